import type { Classes } from '../data/evidence.js';
import { trueClasses } from '../data/margins.js';
import type { ScoredRows } from '../data/scores.js';
import { calibrationBins } from '../metrics/probabilities.js';
import type { ClassCurves, Curve, CurvePoint } from '../result/result.js';
import type { Judged } from './checks/checks.js';
import type { View } from './views.js';

const MOST_CLASSES = 12;
const MOST_POINTS = 200;

/** Curves for the positive class, the failed ones, and then those with the lowest recall. */
export function curvesOf({ all, compared }: View, judged: Judged[], { names, positive }: Classes): ClassCurves[] {
  const { scored, margins } = all.side;
  if (!scored) return [];
  const recall = (code: number): number => margins.hits[code] / margins.support[code];
  const failed = judged.filter(({ check }) => check.status === 'fail').map(({ subject }) => subject.code);
  const weakest = trueClasses(margins).sort((a, b) => recall(a) - recall(b));
  const before = compared?.before.side.scored;
  return [...new Set([...(positive === null ? [] : [positive]), ...failed, ...weakest])]
    .filter((code) => scored.hasScore(code) && scored.support[code] > 0)
    .slice(0, MOST_CLASSES)
    .map((code) => ({
      label: names[code],
      now: curveOf(scored, code),
      baseline: before?.hasScore(code) && before.support[code] > 0 ? curveOf(before, code) : null,
    }));
}

function curveOf(rows: ScoredRows, code: number): Curve {
  const { positives, negatives, thresholds, tp, fp } = rows.ranking(code);
  // Evenly spaced along the ROC curve, so that a rare class keeps its detail.
  const points: CurvePoint[] = [];
  let next = 0;
  for (let step = 0; step < tp.length; step++) {
    const travelled = (tp[step] / positives + fp[step] / Math.max(1, negatives)) / 2;
    if (travelled < next && step < tp.length - 1 && tp.length > MOST_POINTS) continue;
    points.push({ threshold: thresholds[step], tp: tp[step], fp: fp[step] });
    next = travelled + 1 / MOST_POINTS;
  }
  const calibration = (rows.scores.probabilities ? calibrationBins(rows, () => code) : [])
    .filter((bin) => bin.rows > 0)
    .map((bin) => ({ rows: bin.rows, probability: bin.expected / bin.rows, share: bin.observed / bin.rows }));
  return { positives, negatives, points, calibration };
}
