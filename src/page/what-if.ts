import * as Plot from '@observablehq/plot';
import type { Counts } from '../data/margins.js';
import { fold, table } from '../report/blocks.js';
import { measureOf } from '../report/measures.js';
import { titleOf } from '../report/wording.js';
import { decimal } from '../text/numbers.js';
import { formatCount } from '../text/text.js';
import { COLOURS } from './colours.js';
import { nodeOf } from './dom.js';

export const OUTCOMES = ['FN', 'FP', 'TP', 'TN'] as const;
export type Varied = (typeof OUTCOMES)[number];

const SHOWN = ['recall', 'precision', 'f1', 'specificity', 'npv', 'mcc'];
const STEPS = 40;
const FACTORS = [0.25, 0.5, 1, 2, 4];

/** The metrics as one count runs from a quarter to four times its value. */
export function whatIfChart(counts: Counts, varied: Varied): Element {
  const key = varied.toLowerCase() as keyof Counts;
  const today = counts[key];
  const points = SHOWN.flatMap((name) =>
    Array.from({ length: STEPS + 1 }, (_, step) => {
      const factor = 4 ** ((2 * step) / STEPS - 1);
      return { metric: titleOf(name, 'class'), factor, value: measureOf(name, { ...counts, [key]: today * factor }) };
    }),
  );
  const amount = (factor: number): string =>
    Number.isInteger(today * factor) ? formatCount(today * factor) : decimal(today * factor, 1);
  const axes = { x: 'factor', y: 'value' };
  const domain = SHOWN.map((name) => titleOf(name, 'class'));
  return Plot.plot({
    ariaLabel: `The metrics as ${varied} varies`,
    width: 560,
    height: 300,
    marginTop: 30,
    marginRight: 30,
    marginBottom: 46,
    style: { fontSize: '12px' },
    x: {
      type: 'log',
      ticks: FACTORS,
      tickFormat: (factor: number) => `${amount(factor)}\n×${factor}`,
      label: varied,
      labelAnchor: 'right',
      labelOffset: 44,
    },
    y: { grid: true, label: null, nice: true },
    color: { domain, range: Object.values(COLOURS) },
    symbol: { domain, legend: true },
    marks: [
      Plot.ruleX([1], { strokeDasharray: '4 3' }),
      Plot.text([`today: ${formatCount(today)}`], { x: 1, frameAnchor: 'top', dy: -24 }),
      Plot.line(points, { ...axes, stroke: 'metric' }),
      Plot.dot(
        points.filter(({ factor }) => FACTORS.includes(factor)),
        { ...axes, fill: 'metric', symbol: 'metric', r: 4 },
      ),
      Plot.tip(
        points,
        Plot.pointer({
          ...axes,
          title: ({ metric, factor, value }) => `${metric} ${decimal(value)} at ${varied} ${amount(factor)}`,
        }),
      ),
    ],
  });
}

/** The chart's values, for those without a mouse. */
export function whatIfTable(counts: Counts, varied: Varied): HTMLElement {
  const key = varied.toLowerCase() as keyof Counts;
  const header = ['Metric', ...FACTORS.map((factor) => `${varied} ${formatCount(counts[key] * factor)}`)];
  const rows = SHOWN.map((name) => [
    titleOf(name, 'class'),
    ...FACTORS.map((factor) => decimal(measureOf(name, { ...counts, [key]: counts[key] * factor }))),
  ]);
  return nodeOf(fold('The chart’s values', [table(1, header, rows)])[0]);
}
