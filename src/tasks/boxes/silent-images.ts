import type { ModelOnRows } from '../../data/model-on-rows.js';
import { EMPTY, everyRow, sumOf } from '../../data/rows.js';
import type { LostRows } from '../../gate/gate-input.js';
import { type LabelColumn, membersOf } from '../../input/cells/label-column.js';
import { type RawModel, rowsOf, selectRows } from '../../input/rows/raw-model.js';
import { fisherP, mcnemarP } from '../../stats/exact-tests.js';
import type { Comparison } from '../../stats/noise-test.js';
import { formatCount, InputError, plural, quoteLong } from '../../text/text.js';

// A detector writes nothing for an image in which it finds nothing, so its file does not say which images it was run on.
// An image is silent if it has true boxes and no prediction. A run that stopped early has more than chance explains.

/** A guard must hardly ever block a harmless retrain. A smaller loss still counts as missed boxes. */
const LEVEL = 0.001;
const SHORTEST_GAP = 5;
/** With a smaller share of the images, a comparison would say little about the test set. */
const LEAST_COVERED = 0.25;

/** 1 for each silent image. */
function silenceOf({ model, at, dataset, rows }: ModelOnRows, run: number): Uint32Array {
  const { labels } = model.runs[run % model.runs.length];
  return rows.map((row, index) => Number(labels[at[index]] === EMPTY && dataset.truth[row] !== EMPTY));
}

/** The sign test on the units that lost or gained images, or how likely it is that just the last images fell silent. */
function pairedP({ dataset, rows }: ModelOnRows, now: Uint32Array, old: Uint32Array, misses: number): number {
  let [net, lost, gained] = [0, 0, 0];
  const add = (index: number): void => {
    net += now[index] - old[index];
  };
  dataset.design.eachUnit(rows, add, () => {
    lost += Number(net > 0);
    gained += Number(net < 0);
    net = 0;
  });
  const filled = everyRow(rows.length).filter((index) => dataset.truth[rows[index]] !== EMPTY);
  const tail = filled.length - 1 - filled.findLastIndex((index) => now[index] <= old[index]);
  const tailP = fisherP({ misses: tail, rows: tail }, { misses: misses - tail, rows: filled.length - tail }, 0);
  return Math.min(mcnemarP(lost, gained, 0), tailP);
}

export function lostImages({ now: { side }, baseline: { side: old }, pair }: Comparison): LostRows | null {
  for (const run of side.runs.keys()) {
    const [silent, oldSilent] = [silenceOf(side, run), silenceOf(old, run)];
    const [misses, oldMisses] = [sumOf(silent, Number), sumOf(oldSilent, Number)];
    const p = pair
      ? pairedP(side, silent, oldSilent, misses)
      : fisherP({ misses, rows: side.size }, { misses: oldMisses, rows: old.size }, 0);
    if (p > LEVEL / side.runs.length) continue;
    const removed = Math.max(1, Math.round(misses - (oldMisses * side.size) / old.size));
    const reason =
      `${plural(misses, 'image has', 'images have')} no prediction at all${side.runs.length > 1 ? ` in run ${run + 1}` : ''}, against ${formatCount(oldMisses)} in the baseline, so the run may have stopped early. ` +
      'If the model now writes fewer boxes on purpose, accept the regression.';
    return { now: side.size - misses, before: old.size - oldMisses, removed, reason };
  }
  return null;
}

/**
 * If a baseline stopped early, or images were added since, it seems to miss all their boxes, and any model passes. So a
 * run of silent images that is longer than its other silent images explain counts as images that the baseline lacks.
 */
export function withoutUnseenImages(baseline: RawModel): RawModel {
  const rows = everyRow(rowsOf(baseline));
  const filled = rows.filter((row) => membersOf(baseline.truth as LabelColumn, row).length);
  let [silent, length, longest, last] = [0, 0, 0, 0];
  for (const [at, row] of filled.entries()) {
    length = baseline.runs.every(({ prediction }) => membersOf(prediction, row).length) ? 0 : length + 1;
    silent += Number(length > 0);
    if (length > longest) [longest, last] = [length, at];
  }
  const usualShare = (silent - longest + 1) / (filled.length - longest + 2);
  if (longest < SHORTEST_GAP || filled.length * usualShare ** longest > LEVEL) return baseline;

  const gap = `${quoteLong(baseline.shown)} has no prediction for ${formatCount(longest)} images in a row that have true boxes, so it probably never saw them.`;
  if (filled.length - longest < LEAST_COVERED * filled.length)
    throw new InputError(`${gap} Predict again with the old model, or set \`baseline: none\` for this change.`);
  const [from, to] = [filled[last - longest + 1], filled[last]];
  const model = selectRows(baseline, Int32Array.from(rows.filter((row) => row < from || row > to)));
  const notice = { code: 'short-baseline', message: `${gap} The comparison leaves those out.` };
  return { ...model, notices: [...model.notices, notice] };
}
