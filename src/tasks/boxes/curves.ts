import { trueClasses } from '../../data/margins.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { sumOf } from '../../data/rows.js';
import type { GateOutput } from '../../gate/gate.js';
import { divide } from '../../metrics/metric.js';
import type { ClassCurves, Curve, CurvePoint, MarkedPoint } from '../../result/result.js';
import type { BoxAnswers } from './box-answers.js';
import { isHit, isIgnored, MATRIX_STEP } from './verdicts.js';

const MOST_CLASSES = 100;
/** A point is kept once recall and precision together have moved this far. */
const SPACING = 0.02;

export type SweptCurves = ClassCurves & { today: CurvePoint };

interface Sweep {
  curve: Curve;
  /** Where the matrix stands, and where F1 is highest. */
  today: CurvePoint;
  best: MarkedPoint;
}

/** The first run's hits and extras at each score, at the overlap of the matrix, summed over some classes. */
function sweep(side: ModelOnRows, codes: number[]): Sweep {
  const ranked = (side.dataset.answers as BoxAnswers).ranked(side, 0);
  const { scores, images, weights, leastKept } = ranked;
  const order = ranked.ofClasses(codes);
  const trueImages = codes.flatMap((code) => ranked.trueImages(code, 0));
  const positives = sumOf(trueImages, (image) => weights[image]);
  const points: CurvePoint[] = [];
  let today = { threshold: 0, tp: 0, fp: 0 };
  let [tp, fp, recall, precision, best, bestF1] = [0, 0, -1, -1, today, -1];
  for (let rank = 0; rank < order.length; rank++) {
    const verdict = ranked.verdictOf(order[rank], 0);
    if (isHit(verdict, MATRIX_STEP)) tp += weights[images[order[rank]]];
    else if (!isIgnored(verdict, MATRIX_STEP)) fp += weights[images[order[rank]]];
    const threshold = scores[order[rank]];
    const next = rank + 1 < order.length ? scores[order[rank + 1]] : -Infinity;
    if (tp + fp === 0 || threshold === next) continue;
    const f1 = (2 * tp) / (tp + fp + positives);
    if (f1 > bestF1) [best, bestF1] = [{ threshold, tp, fp }, f1];
    const moved = Math.abs(tp / positives - recall) + Math.abs(tp / (tp + fp) - precision);
    const isToday = threshold >= leastKept && next < leastKept;
    if (moved < SPACING && !isToday && next > -Infinity) continue;
    points.push({ threshold, tp, fp });
    if (isToday) today = { threshold, tp, fp };
    [recall, precision] = [tp / positives, tp / (tp + fp)];
  }
  // A class without any prediction still gets a point, so that the page shows it beside the baseline.
  if (!points.some(({ threshold }) => threshold === best.threshold)) points.push(best);
  points.sort((a, b) => b.threshold - a.threshold);
  const areaAt = (overlap: 'all' | 0.5): number | null =>
    divide(ranked.meanPrecision(codes, { overlap, size: 'all' }, null));
  const areas = codes.length === 1 ? { ap: areaAt('all'), ap50: areaAt(0.5) } : undefined;
  const curve = { positives, negatives: 0, points, calibration: [], areas };
  return { curve, today, best: { ...best, value: Math.max(0, bestF1) } };
}

/** The curves of some classes together: the new model's, the baseline's, and the first on the rows that they share. */
function curvesOf({ whole: { all, compared } }: GateOutput, label: string, codes: number[]): SweptCurves {
  const now = sweep(all.side, codes);
  const old = compared && sweep(compared.baseline.side, codes);
  const baseline = old?.curve.positives ? old : undefined;
  const shared = compared && baseline && compared.now.side !== all.side ? sweep(compared.now.side, codes) : undefined;
  return {
    label,
    now: now.curve,
    baseline: baseline?.curve ?? null,
    compared: shared?.curve,
    marks: [{ name: 'Best F1', ...now.best, baseline: baseline?.best, compared: shared?.best }],
    today: (shared ?? now).today,
  };
}

/** The failed classes come first, and then those with the lowest recall. */
export function classCurves(output: GateOutput): ClassCurves[] {
  const { whole, checked, gateInput } = output;
  const { margins } = whole.all.side;
  const failed = new Set(checked.filter(({ check }) => check.status === 'fail').map(({ target }) => target.code));
  const rankOf = (code: number): number => margins.hits[code] / margins.support[code] - (failed.has(code) ? 2 : 0);
  return trueClasses(margins)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_CLASSES)
    .map((code) => curvesOf(output, gateInput.classes.names[code], [code]))
    .map(({ today: _, ...curves }) => curves);
}

/** One `decision-threshold` serves all classes. These are the counts behind the micro averages at each value of it. */
export function allClassCurves(output: GateOutput): SweptCurves {
  const { declared, names } = output.gateInput.classes;
  return curvesOf(output, 'All classes', declared ?? [...names.keys()].slice(1));
}
