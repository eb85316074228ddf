import type { ModelOnRows } from '../../data/model-on-rows.js';
import type { PairedModels } from '../../data/paired-models.js';
import { RowLosses } from '../../data/row-losses.js';
import { sumOf } from '../../data/rows.js';
import { columnNumber } from '../../metrics/numbers.js';
import type { ExampleRow } from '../../result/result.js';
import { plainNumber } from '../../text/numbers.js';
import type { CheckTarget } from '../checks/measurement.js';
import { needsBaseline, type Rule, worseWay } from '../rules/rule.js';

// The rows behind a rule on a column of numbers.

export interface NumberRow {
  row: number;
  example: ExampleRow;
}

export function numberLosses(rule: Rule, now: ModelOnRows, baseline?: ModelOnRows): RowLosses {
  const { column = '', needs } = rule.metric;
  return new RowLosses(now, baseline, columnNumber(column), needs === 'pair' ? -1 : worseWay(rule));
}

export function numberRowsAt({ side, now, before }: RowLosses, indexes: number[]): NumberRow[] {
  return indexes.map((index) => {
    const row = side.rows[index];
    const baseline = before && !Number.isNaN(before[index]) ? plainNumber(before[index]) : null;
    const id = side.dataset.idOf?.(row) ?? '';
    return { row, example: { id, truth: '', baseline, prediction: plainNumber(now[index]), shown: {} } };
  });
}

/** The rows that count against the check, the worst first. Unpaired models have none to show, and nor has a gap. */
export function numberRowsAgainst({ rule, view }: CheckTarget, most = Infinity): NumberRow[] {
  const pair = needsBaseline(rule) ? view.compared?.pair : undefined;
  if ((needsBaseline(rule) && !pair) || rule.disparity) return [];
  const losses = numberLosses(rule, pair?.now ?? view.all.side, pair?.baseline);
  // A limit on a sum gives each row an even share.
  const limit = rule.metric.number?.statistic === 'sum' ? rule.limit / losses.side.weight : rule.limit;
  return numberRowsAt(losses, pair ? losses.worsened(most) : losses.worst(most, limit));
}

/** From 0 to 100. With runs, each is the mean of the runs'. */
export function percentilesOf(side: ModelOnRows | undefined, column: string): number[] | null {
  const samples = side?.having(column).numbers(columnNumber(column)) ?? [];
  if (!samples[0]?.values.length) return null;
  const at = (share: number): number => sumOf(samples, (sample) => sample.quantile(share) ?? 0) / samples.length;
  return Array.from({ length: 101 }, (_, percent) => at(percent / 100));
}

/** The rows in which any number differs. */
export function changedNumbers({ now, baseline }: PairedModels): number {
  const columns = [...now.model.distinctInNumbers.keys()].map(
    (column) => new RowLosses(now, baseline, columnNumber(column)),
  );
  return sumOf(now.rows.keys(), (index) => Number(columns.some((losses) => losses.worsening(index) !== 0)));
}
