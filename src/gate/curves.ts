import { cached } from '../data/cached.js';
import type { Classes } from '../data/dataset.js';
import { trueClasses } from '../data/margins.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { countsAtStep, type Ranking, thresholdAt } from '../data/ranking.js';
import { EMPTY, gather } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { type CurveMetric, divide, isCurveMetric, type Reached } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import { pointText } from '../metrics/operating-points.js';
import { calibrationBins } from '../metrics/probabilities.js';
import { curveFraction } from '../metrics/scores.js';
import type { ClassCurves, Curve, CurvePoint, Mark, MarkedPoint } from '../result/result.js';
import { TOLERANCE } from '../text/numbers.js';
import { capitalised } from '../text/text.js';
import type { Cut } from './advice.js';
import type { CheckResult } from './checks/measurement.js';
import type { View } from './views.js';

const MOST_CLASSES = 12;
const MOST_SLICES = 20;
const MOST_POINTS = 200;
const CHEAPEST = 'Expected cost at the cheapest threshold';
const AREAS = ['roc_auc', 'average_precision'].map((name) => metricNamed(name, 'class') as CurveMetric);

/** The first run's curves for the positive class, the failed ones, and then those with the lowest recall. */
export function curvesOf(whole: View, checked: CheckResult[], classes: Classes, cheapest?: Cut): ClassCurves[] {
  const { names, positive } = classes;
  const { margins, hasScores } = whole.all.side;
  if (!hasScores) return [];
  const recall = (code: number): number => margins.hits[code] / margins.support[code];
  const named = checked.filter(({ check }) => check.status === 'fail' || check.at).map(({ target }) => target.code);
  const weakest = trueClasses(margins).sort((a, b) => recall(a) - recall(b));
  const codes = [...new Set([positive ?? EMPTY, ...named, ...weakest])].filter((code) => hasCurve(whole.all, code));
  return codes.slice(0, MOST_CLASSES).map((code) => {
    const metricsIn = curveMetricsOf(checked, code);
    const slices = [...metricsIn]
      .filter(([view, metrics]) => view !== whole && metrics.some(({ curve }) => curve.at) && hasCurve(view.all, code))
      .slice(0, MOST_SLICES)
      .map(([view, metrics]) => ({
        where: [...view.where, ...(view.slice ? [view.slice] : [])],
        ...classCurves(view, code, metrics),
      }));
    const curves = classCurves(whole, code, metricsIn.get(whole) ?? [], cheapest?.code === code ? cheapest : undefined);
    return { label: names[code], ...curves, ...(slices.length > 0 && { slices }) };
  });
}

/** What the rules read off one class's curve, on each set of rows. The rows of the worst check come first. */
function curveMetricsOf(checked: CheckResult[], code: number): Map<View, CurveMetric[]> {
  const metricsIn = new Map<View, CurveMetric[]>();
  const room = ({ check }: CheckResult): number => check.headroom ?? Number.MAX_VALUE;
  for (const { target } of checked.filter((each) => each.target.code === code).sort((a, b) => room(a) - room(b)))
    if (isCurveMetric(target.metric)) cached(metricsIn, target.view, () => []).push(target.metric);
  return metricsIn;
}

function hasCurve({ side }: MetricCalculator, code: number): boolean {
  return Boolean(side.runs[0].scored?.hasScore(code)) && side.margins.support[code] > 0;
}

/** A model's curve, and its marked points by name. */
interface MarkedCurve {
  curve: Curve;
  marks: Map<string, MarkedPoint>;
}

/** Floors read all the rows and comparisons the shared ones, so each operating point is found on each curve. */
function classCurves(view: View, code: number, metrics: CurveMetric[], cheapest?: Cut): Omit<ClassCurves, 'label'> {
  const { all, compared } = view;
  const now = markedCurve(all, code, metrics, cheapest) as MarkedCurve;
  const baseline = compared && markedCurve(compared.baseline, code, metrics);
  const shared = baseline && compared.now.side !== all.side ? markedCurve(compared.now, code, metrics) : null;
  const marks = [...now.marks].map(([name, point]): Mark => {
    const [before, onShared] = [baseline, shared].map((other) => other?.marks.get(name));
    return { name, ...point, ...(before && { baseline: before }), ...(onShared && { compared: onShared }) };
  });
  return { now: now.curve, baseline: baseline?.curve ?? null, ...(shared && { compared: shared.curve }), marks };
}

function markedCurve(model: MetricCalculator, code: number, metrics: CurveMetric[], cut?: Cut): MarkedCurve | null {
  const { side, parameters } = model;
  const rows = side.runs[0].scored;
  if (!rows || !hasCurve(model, code)) return null;
  const measured = ({ curve }: CurveMetric): number | null => divide(curveFraction(curve, code, rows, parameters.beta));
  const ranking = rows.ranking(code, true);
  const marks = new Map<string, MarkedPoint>();
  // The slider starts at today's predictions.
  const today = side.marginsIn('weight', undefined, side.runs[0]).predicted[code] * (1 - TOLERANCE);
  const steps = [ranking.tp.findIndex((tp, step) => tp + ranking.fp[step] >= today)];
  const mark = (name: string, { step, counts: { tp, fp } }: Reached, value: number | null): void => {
    marks.set(name, { tp, fp, value, threshold: step === null ? null : thresholdAt(ranking, step) });
    if (step !== null) steps.push(step);
  };
  for (const metric of metrics) {
    const reached = metric.curve.reachOn?.(ranking, parameters.beta);
    if (!reached || !metric.curve.at) continue;
    mark(`${capitalised(metric.title)} ${pointText(metric.curve.at)}`, reached, measured(metric));
  }
  if (cut) mark(CHEAPEST, { step: cut.step, counts: countsAtStep(ranking, cut.step) }, cut.cost);
  const [{ positives, negatives }, points] = [ranking, pointsOf(ranking, steps)];
  const areas = Object.fromEntries(AREAS.map((metric) => [metric.name, measured(metric)]));
  return { curve: { positives, negatives, points, areas, calibration: calibrationOf(side, rows, code) }, marks };
}

/** `marked` are steps that the points must hold. */
function pointsOf(ranking: Ranking, marked: number[]): CurvePoint[] {
  const { positives, negatives, tp, fp } = ranking;
  // Evenly spaced along the ROC curve, so that a rare class keeps its detail.
  const steps = new Set(marked.filter((step) => step >= 0));
  let next = 0;
  for (let step = 0; step < tp.length; step++) {
    const travelled = (tp[step] / positives + fp[step] / (negatives || 1)) / 2;
    if (travelled < next && step < tp.length - 1 && tp.length > MOST_POINTS) continue;
    steps.add(step);
    next = travelled + 1 / MOST_POINTS;
  }
  return [...steps]
    .sort((a, b) => a - b)
    .map((step) => ({ threshold: thresholdAt(ranking, step), tp: tp[step], fp: fp[step] }));
}

/** `effectiveRows` is Kish's, as if the rows of a group all came out alike, so it never overstates the evidence. */
function calibrationOf(side: ModelOnRows, rows: ScoredRows, code: number): Curve['calibration'] {
  if (!rows.scores.probabilities) return [];
  // What each row's unit weighs: its whole group, or else itself.
  const ofRows = side.weights() ?? (side.groups() && new Float64Array(side.rows.length).fill(1));
  const weights = ofRows && gather(side.unitSums(ofRows), side.groups()?.places ?? null);
  const squares = weights && calibrationBins(rows.drawn(weights), code);
  return calibrationBins(rows, code).flatMap(({ rows: count, weight, expected, observed }, bin) => {
    const effective = squares && { effectiveRows: weight ** 2 / squares[bin].weight };
    return weight > 0 ? { rows: count, ...effective, probability: expected / weight, share: observed / weight } : [];
  });
}
