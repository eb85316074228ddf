import * as Plot from '@observablehq/plot';
import { countsAt } from '../data/ranking.js';
import { measureOf } from '../report/measures.js';
import type { ClassCurves, Curve, CurvePoint } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { formatCount } from '../text/text.js';
import { COLOURS } from './colours.js';
import { element, paragraph } from './dom.js';

type Point = [x: number, y: number];

function pointOn(curve: Curve, [x, y]: string[], { tp, fp }: Pick<CurvePoint, 'tp' | 'fp'>): Point[] {
  const point = [x, y].map((name) => measureOf(name, countsAt(curve, tp, fp)));
  return point.includes(null) ? [] : [point as Point];
}

function chart(title: string, caption: string, [x, y]: string[], marks: Plot.Markish[]): HTMLElement {
  const plot = Plot.plot({
    ariaLabel: title,
    width: 320,
    height: 300,
    marginBottom: 38,
    style: { fontSize: '12px' },
    x: { domain: [0, 1], label: x, ticks: 5 },
    y: { domain: [0, 1], label: y, ticks: 5, grid: true },
    marks,
  });
  return element('figure', {}, element('figcaption', {}, title), plot, paragraph(caption, 'small'));
}

/** Both models are drawn on the rows that both have. `cut` is where the slider stands. */
export function scoreCharts(
  { now, baseline, compared = now, marks = [] }: ClassCurves,
  cut: CurvePoint,
): HTMLElement[] {
  const lines = (pointsOf: (curve: Curve) => Point[], curve: Plot.CurveName = 'linear'): Plot.Markish[] => [
    baseline &&
      Plot.line(pointsOf(baseline), { curve, stroke: COLOURS.orange, strokeDasharray: '5 4', strokeWidth: 2 }),
    Plot.line(pointsOf(compared), { curve, stroke: 'var(--line)', strokeWidth: 2 }),
  ];
  const dots = (axes: string[]): Plot.Markish[] => [
    Plot.dot(
      marks.flatMap((mark) => pointOn(now, axes, mark)),
      { symbol: 'diamond', r: 5, stroke: 'var(--red)', strokeWidth: 2, ariaLabel: () => 'marked threshold' },
    ),
    Plot.dot(pointOn(now, axes, cut), { r: 4, fill: 'currentColor' }),
  ];
  const area = (title: string, name: string): string =>
    `${title} ${decimal(compared.areas?.[name])}${baseline ? `, and ${decimal(baseline.areas?.[name])} for the baseline` : ''}.`;
  const diagonal = (): Plot.Markish =>
    Plot.line(
      [
        [0, 0],
        [1, 1],
      ],
      { strokeOpacity: 0.25, strokeWidth: 1 },
    );
  const [roc, precision] = [
    ['fpr', 'recall'],
    ['recall', 'precision'],
  ];
  const rocPoints = (curve: Curve): Point[] =>
    [{ tp: 0, fp: 0 }, ...curve.points].flatMap((point) => pointOn(curve, roc, point));
  // Tied scores leave few points. As in average precision, each one's height holds back to the one before it.
  const precisionPoints = (curve: Curve): Point[] => {
    const points = curve.points.flatMap((point) => pointOn(curve, precision, point));
    return points.length > 0 ? [[0, points[0][1]], ...points] : [];
  };
  const bins = ({ calibration }: Curve): Point[] => calibration.map(({ probability, share }) => [probability, share]);
  const fullest = Math.max(...compared.calibration.map(({ rows }) => rows));
  const sizes = compared.calibration.map(({ rows }) => formatCount(rows)).join(' · ');
  return [
    chart(
      'ROC',
      `${area('ROC AUC', 'roc_auc')} The diagonal is chance.`,
      ['False positive rate', 'Recall'],
      [diagonal(), ...lines(rocPoints), ...dots(roc)],
    ),
    chart(
      'Precision and recall',
      area('Average precision', 'average_precision'),
      ['Recall', 'Precision'],
      [...lines(precisionPoints, 'step-before'), ...dots(precision)],
    ),
    compared.calibration.length === 0
      ? paragraph('The scores are not probabilities, so there is no calibration curve.')
      : chart(
          'Calibration',
          `On the diagonal, a probability comes true as often as it says; below it, less often. A larger dot is a bin with more rows. From the left, the bins have ${sizes} rows.`,
          ['Predicted probability', 'Share that is the class'],
          [
            diagonal(),
            ...lines(bins),
            ...compared.calibration.map(({ probability, share, rows }) =>
              Plot.dot([[probability, share]], { r: 2 + 7 * Math.sqrt(rows / fullest), fill: 'var(--line)' }),
            ),
          ],
        ),
  ];
}
