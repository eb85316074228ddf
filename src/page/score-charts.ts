import * as Plot from '@observablehq/plot';
import { countsAt } from '../data/ranking.js';
import { sumOf } from '../data/rows.js';
import { measureOf } from '../report/figures.js';
import { titleOf } from '../report/wording.js';
import type { Curve, CurvePoint, MarkedPoint } from '../result/result.js';
import { decimal, percent } from '../text/numbers.js';
import { formatCount } from '../text/text.js';
import { BASELINE_LINE, bothLines, chart, NEW_LINE } from './chart.js';
import { figure, notes, paragraph } from './dom.js';

/** A class's curves on one set of rows, so that the lines, the marks and the slider all count the same rows. */
export interface CurveView {
  name: string;
  now: Curve;
  baseline: Curve | null;
  marks: { name: string; now: MarkedPoint; baseline: MarkedPoint | undefined }[];
}

type Point = [x: number, y: number];
/** The metrics, or the titles, of the two axes. */
type Axes = [x: string, y: string];

const ROC: Axes = ['fpr', 'recall'];
const PRECISION_RECALL: Axes = ['recall', 'precision'];

function pointsOn(curve: Curve, axes: Axes, cuts: (Pick<CurvePoint, 'tp' | 'fp'> | undefined)[]): Point[] {
  const points = cuts.map((cut) => axes.map((name) => cut && measureOf(name, countsAt(curve, cut.tp, cut.fp))));
  return points.filter((point): point is Point => point.every((value) => typeof value === 'number'));
}

/** Tied scores leave few points. As in average precision, each one's height holds back to the one before it. */
function precisionPoints(curve: Curve): Point[] {
  const points = pointsOn(curve, PRECISION_RECALL, curve.points);
  return points.length > 0 ? [[0, points[0][1]], ...points] : [];
}

const DIAGONAL = Plot.line([0, 1], { x: Plot.identity, y: Plot.identity, strokeOpacity: 0.25, strokeWidth: 1 });

function dots({ now, baseline, marks }: CurveView, axes: Axes, cut: CurvePoint): Plot.Markish[] {
  const diamonds = (points: Point[], stroke: string, label: string): Plot.Markish =>
    Plot.dot(points, { symbol: 'diamond', r: 5, stroke, fill: 'var(--tint)', strokeWidth: 2, ariaLabel: () => label });
  const [own, before] = (['now', 'baseline'] as const).map((model) => marks.map((mark) => mark[model]));
  return [
    baseline && diamonds(pointsOn(baseline, axes, before), BASELINE_LINE.stroke, 'the baseline’s operating point'),
    diamonds(pointsOn(now, axes, own), NEW_LINE.stroke, 'operating point'),
    Plot.dot(pointsOn(now, axes, [cut]), { r: 4, fill: 'currentColor' }),
  ];
}

function square(title: string, caption: string, [x, y]: Axes, marks: Plot.Markish[]): HTMLElement {
  const axis = { domain: [0, 1], ticks: 5 };
  const plot = chart(title, { height: 300, x: { ...axis, label: x }, y: { ...axis, label: y, grid: true }, marks });
  return figure(title, plot, notes(caption));
}

type Bin = Curve['calibration'][number];

/** The standard errors from which a gap is more than chance. */
const CLEAR = 3;

/** By how many standard errors the bins' probabilities lie above the share of rows that are the class. */
function excess(bins: Bin[]): number {
  const size = ({ rows, effectiveRows = rows }: Bin): number => effectiveRows;
  const variance = sumOf(bins, (bin) => size(bin) * Math.max(...[bin.probability, bin.share].map((p) => p * (1 - p))));
  return variance === 0 ? 0 : sumOf(bins, (bin) => size(bin) * (bin.probability - bin.share)) / Math.sqrt(variance);
}

/** One bin seldom has the rows to show anything, so the high and the low probabilities are each judged together. */
export function calibrationVerdict(all: Bin[]): string {
  const sentences = [true, false].flatMap((isHigh) => {
    const bins = all.filter(({ probability }) => probability >= 0.5 === isHigh);
    const gap = excess(bins);
    if (Math.abs(gap) <= CLEAR) return [];
    const { probability, share } = bins.reduce((a, b) => (gap * excess([b]) > gap * excess([a]) ? b : a));
    const kind = `${gap > 0 === isHigh ? 'overconfident' : 'underconfident'}${isHigh ? '' : ' in ruling the class out'}`;
    return [
      `The model is ${kind}: where it says ${decimal(probability)}, ${percent(share)} of the rows are the class.`,
    ];
  });
  return sentences.join(' ') || 'These rows do not show that the model is overconfident or underconfident.';
}

function calibrationChart(view: CurveView): HTMLElement {
  const bins = view.now.calibration;
  if (bins.length === 0) return paragraph('The scores are not probabilities, so there is no calibration curve.');
  const sizes = bins.map(({ rows }) => formatCount(rows)).join(' · ');
  const caption = `${calibrationVerdict(bins)} On the diagonal, a probability comes true as often as it says. From the left, the bins have ${sizes} rows.`;
  const fullest = Math.max(...bins.map(({ rows }) => rows));
  const dot = ({ probability, share, rows }: Bin): Plot.Markish =>
    Plot.dot([[probability, share]], { r: 2 + 7 * Math.sqrt(rows / fullest), fill: NEW_LINE.stroke });
  const lines = bothLines(view, ({ calibration }) => calibration.map(({ probability, share }) => [probability, share]));
  const axes: Axes = ['Predicted probability', 'Share that is the class'];
  return square('Calibration', caption, axes, [DIAGONAL, lines, bins.map(dot)]);
}

/** `cut` is where the slider stands. With no true negatives there is only the precision-recall chart. */
export function scoreCharts(view: CurveView, cut: CurvePoint, hasTrueNegatives: boolean): HTMLElement[] {
  const { now, baseline } = view;
  const area = (name: string): string =>
    `${titleOf(name, 'class')} ${decimal(now.areas?.[name])}${baseline ? `, and ${decimal(baseline.areas?.[name])} for the baseline` : ''}.`;
  const areas = Object.keys(now.areas ?? {}).filter((name) => name !== 'roc_auc');
  const steps = [bothLines(view, precisionPoints, 'step-before'), dots(view, PRECISION_RECALL, cut)];
  const precisionRecall = square('Precision and recall', areas.map(area).join(' '), ['Recall', 'Precision'], steps);
  if (!hasTrueNegatives) return [precisionRecall];
  const marks = [
    DIAGONAL,
    bothLines(view, (curve) => pointsOn(curve, ROC, [{ tp: 0, fp: 0 }, ...curve.points])),
    dots(view, ROC, cut),
  ];
  const roc = square('ROC', `${area('roc_auc')} The diagonal is chance.`, ['False positive rate', 'Recall'], marks);
  return [roc, precisionRecall, calibrationChart(view)];
}
