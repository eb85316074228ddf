// The gate's checks on rows that are already in memory, without the files, the intervals and the reports.
import { modelOf } from '../src/data/dataset.js';
import { everyRow } from '../src/data/rows.js';
import { SamplingDesign } from '../src/data/sampling-design.js';
import { runChecks } from '../src/gate/checks/checks.js';
import { expandRules } from '../src/gate/checks/targets.js';
import { parseRules } from '../src/gate/rules/parse.js';
import { Views } from '../src/gate/views.js';
import { MultiLabel } from '../src/tasks/multi-label/counting.js';
import { SingleLabel } from '../src/tasks/single-label/counting.js';

/** Each set of labels has its bits for a code. */
function setsOf(labels) {
  const sets = Array.from({ length: 2 ** labels }, (_, bits) =>
    Array.from({ length: labels }, (_, label) => label + 1).filter((code) => (bits >> (code - 1)) & 1),
  );
  const starts = [0];
  for (const set of sets) starts.push(starts.at(-1) + set.length);
  return new MultiLabel(labels + 1, Uint32Array.from(starts), Uint16Array.from(sets.flat()));
}

/**
 * A row has `truth`, `now` and `before`, and may have `weight` and `group`. Classes run from 1. `now` and `before` are
 * a class, or a list of one for each run; with `scored`, they are the probability of class 2. With `others`, the baseline is on those rows.
 * With `number`, they are the values of the column of that name.
 */
export function checksOn(rows, rules, { classes = 2, scored, sets, number, others, withDefaults } = {}) {
  const task = sets ? setsOf(classes) : new SingleLabel(classes + 1);
  const column = (Type, some, name) => (name in some[0] ? Type.from(some.map((row) => row[name])) : null);
  const datasetOf = (some) => ({
    task,
    truth: column(Uint16Array, some, 'truth'),
    design: new SamplingDesign({
      counts: column(Float64Array, some, 'count'),
      weights: column(Float64Array, some, 'weight'),
      groups: column(Uint32Array, some, 'group'),
    }),
    columns: [],
    numericColumns: [],
    searched: [],
    idOf: null,
  });
  const runOf = (values) => ({
    labels: number
      ? new Uint16Array(values.length).fill(1)
      : Uint16Array.from(scored ? values.map((score) => (score > 0.5 ? 2 : 1)) : values),
    numbers: number && new Map([[number, Float64Array.from(values)]]),
    scores: scored ? { classes: [2, 1], width: 1, values: Float64Array.from(values), probabilities: true } : null,
  });
  const modelIn = (some, side) =>
    modelOf(
      Array.isArray(some[0][side])
        ? some[0][side].map((_, run) => runOf(some.map((row) => row[side][run])))
        : [runOf(some.map((row) => row[side]))],
    );
  const model = modelIn(others ?? rows, 'before');
  const other = others
    ? { model, match: null, dataset: datasetOf(others) }
    : { model, match: Int32Array.from(everyRow(rows.length)) };
  const names = Array.from({ length: classes + 1 }, (_, code) => (code ? String(code) : ''));
  const views = new Views(
    {
      classes: { names, declared: null, positive: classes === 2 ? 2 : null, lastOwn: classes },
      dataset: datasetOf(rows),
      model: modelIn(rows, 'now'),
      baseline: other,
      cost: null,
    },
    2,
  );
  const targets = expandRules(parseRules(rules, 'study'), views).filter(({ rule }) => withDefaults || !rule.isDefault);
  return runChecks(targets, views, { alpha: 0.05, minSupport: 1 }).map(({ check }) => check);
}
