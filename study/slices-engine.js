// The gate's checks and its cause on columns that are already in memory.
import { modelOf } from '../src/data/dataset.js';
import { everyRow } from '../src/data/rows.js';
import { SamplingDesign } from '../src/data/sampling-design.js';
import { runChecks } from '../src/gate/checks/checks.js';
import { expandRules } from '../src/gate/checks/targets.js';
import { parseRules } from '../src/gate/rules/parse.js';
import { causeOf } from '../src/gate/search/cause.js';
import { Views } from '../src/gate/views.js';
import { SearchedColumnBuilder } from '../src/input/cells/searched-column.js';
import { codeColumn } from '../src/input/coding/class-coder.js';
import { SingleLabel } from '../src/tasks/single-label/counting.js';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A test set of the classes 0 and 1. `columns` has a list of cells for each name, and `find-slices` takes them all. */
export function datasetOf({ truth, columns, weights, groups, isSearched = true }) {
  const read = Object.entries(columns).flatMap(([name, values]) => {
    const builder = new SearchedColumnBuilder(name, false);
    builder.pushAll({ values }, values.length);
    return builder.finish().map((column) => ('codes' in column ? codeColumn(column) : column));
  });
  return {
    task: new SingleLabel(3),
    truth: codesOf(truth),
    design: new SamplingDesign({
      weights: weights && Float64Array.from(weights),
      groups: groups && Uint32Array.from(groups),
    }),
    columns: read.filter((column) => 'codes' in column),
    numericColumns: [],
    searched: isSearched ? read : [],
    idOf: null,
  };
}

const codesOf = (labels) => new Uint16Array(labels).map((label) => label + 1);

/** `before` and `now` have a list of answers for each run. Without `rules`, the default rules apply. */
export function gateOn(dataset, before, now, rules) {
  const [baseline, model] = [before, now].map((runs) =>
    modelOf(runs.map((labels) => ({ labels: codesOf(labels), scores: null }))),
  );
  const views = new Views(
    {
      classes: { names: ['', '0', '1'], declared: null, positive: 2, lastOwn: 2 },
      dataset,
      model,
      baseline: { model: baseline, match: new Int32Array(everyRow(dataset.truth.length)) },
      cost: null,
    },
    2,
  );
  const settings = { alpha: 0.05, minSupport: 1, sliceBy: [] };
  const targets = expandRules(parseRules(rules ?? [], 'study'), views).filter(({ rule }) => !rules || !rule.isDefault);
  const checked = runChecks(targets, views, settings);
  const failed = checked.filter(({ check }) => check.status === 'fail');
  return {
    fails: failed.length > 0,
    failsWithoutSearch: failed.some(({ target }) => !target.rule.anywhere),
    cause: () => causeOf(checked, views, settings).cause,
  };
}
