import * as Plot from '@observablehq/plot';
import { BASELINE_LINE, chart, NEW_LINE } from '../../page/chart.js';
import { element, figure, notes, section } from '../../page/dom.js';
import type { TaskPage } from '../../page/task-page.js';
import type { PlottedRows } from './ranges.js';

/** `heightOf` gives a row's place on the y axis. */
function scatter(title: string, label: string, rows: PlottedRows, heightOf: (point: number[]) => number): HTMLElement {
  const truths = rows.now.map(([truth]) => truth);
  const exact = [Math.min(...truths), Math.max(...truths)].map((truth) => [truth, truth]);
  const at = { x: ([truth]: number[]): number => truth, y: heightOf };
  const plot = chart(title, {
    height: 300,
    marginLeft: 56,
    x: { label: 'Truth', ticks: 4, nice: true },
    y: { label, ticks: 5, nice: true, grid: true },
    marks: [
      Plot.dot(rows.baseline, { ...at, r: 2.5, stroke: BASELINE_LINE.stroke, strokeWidth: 1, opacity: 0.6 }),
      Plot.dot(rows.now, { ...at, r: 2, fill: NEW_LINE.stroke, opacity: 0.7 }),
      Plot.line(exact, { ...at, strokeWidth: 1 }),
    ],
  });
  return figure(title, plot);
}

export const regressionPage: TaskPage = {
  sections({ pageData }) {
    const rows = pageData as PlottedRows | undefined;
    if (!rows) return [];
    const caption = notes(
      'Each blue dot is a row, and an exact prediction lies on the line.',
      rows.baseline.length > 0 && 'The orange rings are the baseline’s.',
      rows.isSample && 'These are a sample of the rows, with the worst added.',
    );
    const charts = [
      scatter('Prediction against truth', 'Prediction', rows, ([, prediction]) => prediction),
      scatter('Residuals', 'Prediction − truth', rows, ([truth, prediction]) => prediction - truth),
    ];
    return [section('predictions', 'Predictions', caption, element('div', { class: 'charts' }, ...charts))];
  },
};
