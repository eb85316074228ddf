import type { ModelOnRows } from '../../data/model-on-rows.js';
import { ascending } from '../../data/ranking.js';
import { everyRow } from '../../data/rows.js';
import { rowExcesses } from '../../stats/mean-test.js';
import type { Hypothesis } from '../../stats/noise-test.js';
import { holdsOnlyFlags, rowChanges } from '../../stats/number-tests.js';
import { sumOf } from '../../text/numbers.js';

/** How much worse each paired row got, from −1 to 1. A place that is not listed has 0. */
export interface Losses {
  places: Uint32Array;
  losses: Float64Array;
  /** A row is right or wrong. Other losses are less what the limit allows the row, and only rank the slices. */
  isShare: boolean;
}

/** So many of the largest losses are capped, or this share of those above 0, so that a few timeouts hide no slice. */
const [FEWEST_CAPPED, CAPPED_SHARE] = [10, 0.05];

function capped(excesses: Float64Array): Losses {
  const worse = excesses.filter((excess) => excess > 0);
  const rank = Math.max(0, worse.length - Math.max(FEWEST_CAPPED, Math.ceil(CAPPED_SHARE * worse.length)));
  const cap = worse[ascending(worse)[rank]] ?? 1;
  const losses = excesses.map((excess) => Math.max(-1, Math.min(1, excess / cap)));
  return { places: everyRow(losses.length), losses, isShare: false };
}

/** By the metric's own number for each row if it has one, and otherwise by the task's loss. */
export function lossesOf(hypothesis: Hypothesis): Losses {
  const { now, baseline, pair, metric, limit, ofBaseline } = hypothesis;
  const { rows, dataset } = now.side;
  const { number } = metric;
  if (number?.statistic === 'mean' && !ofBaseline && holdsOnlyFlags(hypothesis, number))
    return { places: everyRow(rows.length), losses: rowChanges(hypothesis, number), isShare: true };
  if (number) return capped(rowExcesses(hypothesis, number));

  const { answers, truth, task } = dataset;
  const lossAt = ({ model, at }: ModelOnRows, index: number): number =>
    sumOf(model.runs, ({ labels }) => answers.rowLoss(truth[rows[index]], labels[at[index]])) / model.runs.length;
  const indexes = pair?.differing() ?? new Uint32Array();
  const losses = Float64Array.from(indexes, (index) => lossAt(now.side, index) - lossAt(baseline.side, index));
  if (metric.tracks && !task.holdsItems && !ofBaseline) return { places: indexes, losses, isShare: true };
  // The loss has a unit of its own, such as wrong entities. All of it stands for all that the metric lacks of 1.
  const sizeOf = (answer: number): number => (task.holdsItems ? answers.itemsIn(answer) : 1);
  const perSize =
    sumOf(now.side.cells, (cell) => cell.weight * answers.rowLoss(cell.truth, cell.prediction)) /
    sumOf(now.side.cells, (cell) => cell.weight * sizeOf(cell.truth));
  const allowed = (limit * perSize) / (1 - (now.value(metric) ?? 0)) || 0;
  const excesses = new Float64Array(rows.length).map((_, index) => -allowed * sizeOf(truth[rows[index]]));
  for (const [next, index] of indexes.entries()) excesses[index] += losses[next];
  return capped(excesses);
}
