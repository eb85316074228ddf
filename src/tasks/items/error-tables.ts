import { cached } from '../../data/cached.js';
import type { Dataset } from '../../data/dataset.js';
import { LIMITS } from '../../data/limits.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { ABSENT, EMPTY, sumOf } from '../../data/rows.js';
import type { GateOutput } from '../../gate/gate.js';
import { exampleRowOf } from '../../gate/rows/examples.js';
import type { RowOutcome } from '../../gate/rows/row-outcomes.js';
import type { ExampleRow } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import type { Column, Figure, ResultTable } from '../../result/table-schema.js';
import { formatCount, listed } from '../../text/text.js';
import type { ErrorChanges, ItemAnswers, Pair, PairKind } from './answers.js';

export type Examples = Map<ExampleRow, RowOutcome>;

/** A row on which the first runs of the two models differ. */
export interface ChangedRow extends ErrorChanges {
  row: number;
  answers: { prediction: number; baseline: number };
  /** The newly false items that are no attempt at a broken one, so that no list of broken items has them. */
  added: Pair[];
}

/** Gives each example its kind, and yields it with its error: today's, or for one that was fixed, the baseline's. */
export function* withErrors(examples: Examples, dataset: Dataset): Generator<[ExampleRow, RowOutcome, Pair]> {
  const answers = dataset.answers as ItemAnswers;
  const known = new Map<string, Map<number, Pair>>();
  for (const [example, outcome] of examples) {
    const truth = dataset.truth[outcome.row];
    const answer = outcome.answers[outcome.truth === outcome.prediction ? 'baseline' : 'prediction'] as number;
    const byItem = cached(known, `${truth} ${answer}`, () => {
      const found = new Map<number, Pair>();
      for (const error of answers.errors(truth, answer)) found.set(error.trueItem, error).set(error.item, error);
      return found;
    });
    const item = outcome.index === ABSENT ? outcome.item : answers.matching(truth, answer)[outcome.index].trueItem;
    const error = byItem.get(item as number) as Pair;
    example.kind = answers.errorNames[error.kind];
    yield [example, outcome, error];
  }
}

export function changedRows({ whole: { compared } }: GateOutput): ChangedRow[] {
  if (!compared?.pair) return [];
  const { now, baseline: old, differing } = compared.pair;
  const { truth, answers } = now.dataset;
  return Array.from(differing(), (index) => {
    const [prediction, baseline] = [now, old].map(({ model, at }) => model.runs[0].labels[at[index]]);
    const row = now.rows[index];
    const changes = (answers as ItemAnswers).errorChanges(truth[row], prediction, baseline);
    const added = changes.newlyFalse.filter(({ trueItem }) => !changes.broken.has(trueItem));
    return { ...changes, added, row, answers: { prediction, baseline } };
  });
}

function countKinds({ dataset, cells }: ModelOnRows): Record<PairKind, number> {
  const counts = { hit: 0, missed: 0, class: 0, place: 0, both: 0, extra: 0 };
  for (const { truth, prediction, weight } of cells)
    for (const { kind } of (dataset.answers as ItemAnswers).errors(truth, prediction)) counts[kind] += weight;
  return counts;
}

/** Each kind of error before and now. A count leads to the page's list that has rows of its kind. */
function kindsTable({ whole: { all, compared }, result }: GateOutput, newFalse: ExampleRow[]): ResultTable {
  const [now, before] = [countKinds((compared?.now ?? all).side), compared && countKinds(compared.baseline.side)];
  const lists = { broken: result.baseline?.listedBrokenRows, 'new-false': newFalse, worst: result.worstRows };
  const rowOf = ([kind, name]: [PairKind, string]): (string | number | Figure)[] => {
    const to = Object.entries(lists).find(([, rows]) => rows?.some((row) => row.kind === name))?.[0];
    const title = to ? { value: name, link: { to, filter: name } } : name;
    return before ? [title, before[kind], { value: now[kind], change: now[kind] - before[kind] }] : [title, now[kind]];
  };
  const kinds = Object.entries((all.side.dataset.answers as ItemAnswers).errorNames) as [PairKind, string][];
  const grown = kinds
    .map(([kind, name]) => ({ name, growth: before ? now[kind] - before[kind] : 0 }))
    .filter(({ growth }) => growth >= 1)
    .sort((a, b) => b.growth - a.growth)
    .map(({ name, growth }) => `${name} (+${formatCount(growth)})`);
  return {
    id: 'error-kinds',
    title: 'Kinds of error',
    sentence: grown.length > 0 ? `What grew: ${listed(grown)}.` : undefined,
    columns: [
      { title: 'Error', kind: 'text' },
      ...(before ? ['Baseline', 'Now'] : ['Now']).map((title): Column => ({ title, kind: 'count', better: 'lower' })),
    ],
    rows: kinds.filter(([kind]) => kind !== 'both' || now.both + (before?.both ?? 0) > 0).map(rowOf),
    comment: result.status === 'fail' ? 'open' : 'folded',
  };
}

/** The tables of errors. With `show`, the task describes the first new false items as it does the broken ones. */
export async function errorResults(
  output: GateOutput,
  changed: ChangedRow[],
  show: (newFalse: Examples) => Promise<void>,
): Promise<Pick<Result, 'tables' | 'newFalse' | 'nearMisses'>> {
  const newFalse: Examples = new Map();
  const wrong = { index: ABSENT, truth: EMPTY, baseline: null, loss: 1, worsening: 1 };
  for (const { row, added, answers } of changed)
    for (const { item, prediction } of added.slice(0, LIMITS.listedRows - newFalse.size)) {
      const outcome = { ...wrong, row, item, prediction, answers };
      // Only the first run is known to have it.
      newFalse.set(Object.assign(exampleRowOf(outcome, output.gateInput), { wrongRuns: undefined }), outcome);
    }
  await show(newFalse);
  const [rows, total] = [[...newFalse.keys()], sumOf(changed, ({ added }) => added.length)];
  const results = { tables: [kindsTable(output, rows)], ...(total > 0 && { newFalse: { total, rows } }) };
  const { cells, dataset } = output.whole.all.side;
  const answers = dataset.answers as ItemAnswers;
  if (!answers.errorNames.place) return results;
  const nearMisses = sumOf(cells, (cell) => cell.weight * answers.nearMisses(cell.truth, cell.prediction));
  return { ...results, nearMisses };
}
