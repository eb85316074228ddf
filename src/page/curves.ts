import * as Plot from '@observablehq/plot';
import type { Counts } from '../data/margins.js';
import { measureOf } from '../report/measures.js';
import type { PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import type { ClassCurves, Curve, CurvePoint } from '../result/result.js';
import { plainNumber } from '../text/numbers.js';
import { visible } from '../text/text.js';
import { COLOURS } from './colours.js';
import { element, nodeOf, paragraph, picker, section } from './dom.js';

type Point = [x: number | null, y: number | null];

function countsAt({ positives, negatives }: Curve, { tp, fp }: Pick<CurvePoint, 'tp' | 'fp'>): Counts {
  return { tp, fn: positives - tp, fp, tn: negatives - fp };
}

function chart(
  title: string,
  labels: [string, string],
  curves: ClassCurves,
  pointsOf: (curve: Curve) => Point[],
  extras: Plot.Markish[],
): HTMLElement {
  const plot = Plot.plot({
    ariaLabel: title,
    width: 320,
    height: 300,
    marginBottom: 38,
    style: { fontSize: '12px' },
    x: { domain: [0, 1], label: labels[0], ticks: 5 },
    y: { domain: [0, 1], label: labels[1], ticks: 5, grid: true },
    marks: [
      curves.baseline &&
        Plot.line(pointsOf(curves.baseline), { stroke: COLOURS.orange, strokeDasharray: '5 4', strokeWidth: 2 }),
      Plot.line(pointsOf(curves.now), { stroke: 'var(--line)', strokeWidth: 2 }),
      ...extras,
    ],
  });
  return element('figure', {}, element('figcaption', {}, title), plot);
}

function charts(curves: ClassCurves, cut: Counts): HTMLElement[] {
  const traced =
    (x: string, y: string, start: CurvePoint[] = []) =>
    (curve: Curve): Point[] =>
      [...start, ...curve.points].map((point) => [
        measureOf(x, countsAt(curve, point)),
        measureOf(y, countsAt(curve, point)),
      ]);
  const marker = (x: string, y: string): Plot.Markish =>
    Plot.dot([[measureOf(x, cut), measureOf(y, cut)]], { r: 5, fill: 'currentColor' });
  const diagonal = (): Plot.Markish =>
    Plot.line(
      [
        [0, 0],
        [1, 1],
      ],
      { strokeOpacity: 0.25, strokeWidth: 1 },
    );
  const bins = ({ calibration }: Curve): Point[] => calibration.map(({ probability, share }) => [probability, share]);
  const origin = [{ threshold: Infinity, tp: 0, fp: 0 }];
  return [
    chart('ROC', ['False positive rate', 'Recall'], curves, traced('fpr', 'recall', origin), [
      diagonal(),
      marker('fpr', 'recall'),
    ]),
    chart('Precision and recall', ['Recall', 'Precision'], curves, traced('recall', 'precision'), [
      marker('recall', 'precision'),
    ]),
    curves.now.calibration.length > 0
      ? chart('Calibration', ['Predicted probability', 'Share that is the class'], curves, bins, [
          diagonal(),
          Plot.dot(bins(curves.now), { fill: 'var(--line)' }),
        ])
      : paragraph('The scores are not probabilities, so there is no calibration curve.'),
  ];
}

export function curvesSection({ curves, classes }: PageResult): HTMLElement[] {
  if (curves.length === 0) return [];
  const slider = element('input', { type: 'range', min: '0', 'aria-label': 'Threshold' });
  const [reading, plots, counts] = [
    element('output'),
    element('div', { class: 'charts' }),
    element('div', { id: 'at-threshold' }),
  ];
  const draw = (): void => {
    const chosen = curves[choice.select.selectedIndex];
    // The points run from the highest threshold down, and the slider from the lowest up.
    const point = chosen.now.points[chosen.now.points.length - 1 - slider.valueAsNumber];
    reading.textContent = plainNumber(point.threshold, 4);
    slider.ariaValueText = reading.textContent;
    plots.replaceChildren(...charts(chosen, countsAt(chosen.now, point)));
    counts.replaceChildren(nodeOf(twoByTwo(chosen.label, countsAt(chosen.now, point))));
  };
  const start = (): void => {
    const { label, now } = curves[choice.select.selectedIndex];
    const today = classes.find((entry) => entry.label === label) ?? { tp: 0, fp: 0 };
    const gaps = now.points.map(({ tp, fp }) => Math.abs(tp + fp - today.tp - today.fp)).reverse();
    slider.max = String(gaps.length - 1);
    slider.valueAsNumber = gaps.indexOf(Math.min(...gaps));
    draw();
  };
  const choice = picker(
    'Scores of',
    curves.map(({ label }) => visible(label)),
    start,
  );
  slider.addEventListener('input', draw);
  start();
  const legend = curves.some(({ baseline }) => baseline)
    ? 'The solid blue line is this model, and the dashed orange one the baseline. '
    : '';
  const controls = element(
    'div',
    { class: 'controls' },
    choice.node,
    element('label', { class: 'picker' }, 'Threshold', slider, reading),
  );
  const help = paragraph(
    `${legend}The dot is the threshold: rows that score at least this count as the class. It starts nearest to today’s predictions.`,
    'small',
  );
  return [section('curves', 'Scores and the threshold', controls, plots, help, counts)];
}
