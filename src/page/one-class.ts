import * as Plot from '@observablehq/plot';
import type { Counts } from '../data/margins.js';
import { divide, readsCount } from '../metrics/metric.js';
import { COUNTS_METRICS } from '../metrics/metric-table.js';
import type { ReportTable } from '../report/blocks.js';
import { measureOf } from '../report/figures.js';
import type { PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import { hasMoved, table } from '../report/table.js';
import { titleOf } from '../report/wording.js';
import { changeOf, decimal } from '../text/numbers.js';
import { capitalised, formatCount, listed } from '../text/text.js';
import { chart, NEW_LINE } from './chart.js';
import { element, figure, folded, live, notes, paragraph, picker, section, switcher } from './dom.js';
import { tableNode } from './table.js';

const OUTCOMES = ['fn', 'fp', 'tp', 'tn'] as const;
const OF_POSITIVES = ['recall', 'precision', 'f1'];
const WITH_NEGATIVES = [...OF_POSITIVES, 'specificity', 'npv', 'mcc'];
const STEPS = 40;
const FACTORS = [0.25, 0.5, 1, 2, 4];

/**
 * The metrics as one count runs from a quarter to four times its value. Each has a chart of its own, since several
 * often take the same values.
 */
function whatIf(counts: Counts, varied: keyof Counts, hasTrueNegatives: boolean): HTMLElement[] {
  const [today, outcome] = [counts[varied], varied.toUpperCase()];
  if (today === 0) return [paragraph(`${outcome} is 0, so no multiple of it changes a metric.`)];
  const valueAt = (name: string, factor: number): number | null =>
    measureOf(name, { ...counts, [varied]: today * factor });
  const names = hasTrueNegatives ? WITH_NEGATIVES : OF_POSITIVES;
  const moving = names.filter((name) => hasMoved(changeOf(valueAt(name, 0.25), valueAt(name, 4))));
  const still = names.filter((name) => !moving.includes(name));
  const values = moving.flatMap((name) => FACTORS.flatMap((factor) => valueAt(name, factor) ?? []));
  const factors = Array.from({ length: STEPS + 1 }, (_, step) => 4 ** ((2 * step) / STEPS - 1));

  const multiple = (name: string): HTMLElement => {
    const title = titleOf(name, 'class');
    const point = (factor: number): (number | null)[] => [factor, valueAt(name, factor)];
    const plot = chart(`${title} as ${outcome} varies`, {
      width: 160,
      height: 130,
      marginTop: 10,
      marginBottom: 24,
      marginLeft: 48,
      x: { type: 'log', ticks: [0.25, 1, 4], tickFormat: (factor: number) => formatCount(today * factor), label: null },
      y: { domain: [Math.min(...values), Math.max(...values)], nice: 3, ticks: 3, grid: true },
      marks: [Plot.line(factors.map(point), NEW_LINE), Plot.dot([point(1)], { r: 4, fill: 'currentColor' })],
    });
    return figure(`${title} ${decimal(valueAt(name, 1))}`, plot);
  };
  const unmoved = still.length > 0 && `It does not move ${listed(still.map((name) => titleOf(name, 'class')))}.`;
  const header = ['Metric', ...FACTORS.map((factor) => `${outcome} ${formatCount(today * factor)}`)];
  const rows = names.map((name) => [titleOf(name, 'class'), ...FACTORS.map((factor) => valueAt(name, factor))]);
  return [
    element('div', { class: 'panels' }, ...moving.map(multiple)),
    notes(`${outcome} runs from a quarter to four times its value. The dot is today: ${formatCount(today)}.`, unmoved),
    folded('The charts’ values', tableNode(table(1, header, rows, 'share'))),
  ];
}

/** What stands for the two-by-two where there are no true negatives. */
function threeCounts(counts: Counts): ReportTable {
  const rows = Object.entries({
    'Found (TP)': counts.tp,
    'Not found (FN)': counts.fn,
    'Wrongly predicted (FP)': counts.fp,
  });
  const metrics = OF_POSITIVES.map((name) => [titleOf(name, 'class'), decimal(measureOf(name, counts))]);
  return table(1, ['Measure', 'Value'], [...rows, ...metrics], 'count');
}

function classFormulas(counts: Counts, beta: number, hasTrueNegatives: boolean): ReportTable {
  const terms: Record<string, number> = { TP: counts.tp, FN: counts.fn, FP: counts.fp, TN: counts.tn, β: beta };
  const rows = COUNTS_METRICS.filter((metric) => hasTrueNegatives || !readsCount(metric, 'tn')).map(
    ({ title, formula, ofCounts }) => [
      capitalised(title),
      formula,
      formula.replace(/[TF][PN]|β/g, (term) => (term === 'β' ? String(beta) : formatCount(terms[term]))),
      decimal(divide(ofCounts(counts, beta))),
    ],
  );
  return table(3, ['Metric', 'Formula', 'With these numbers', 'Value'], rows);
}

/** One class against the rest: its counts, its what-if charts and its formulas. */
export function oneClassSection({ classes, focus, beta, hasTrueNegatives }: PageResult): HTMLElement[] {
  if (classes.length === 0) return [];
  const outcomes = OUTCOMES.filter((outcome) => hasTrueNegatives || outcome !== 'tn');
  const [labels, names] = [classes.map(({ label }) => label), outcomes.map((outcome) => outcome.toUpperCase())];
  const choice = picker('class', 'Class', labels, focus);
  const vary = switcher('vary', 'What if this count changed, and the others did not?', names);
  const chosen = (): Counts => classes[choice.place()];
  const counts = live({ id: 'two-by-two' }, ['class'], () => [
    tableNode(hasTrueNegatives ? twoByTwo(labels[choice.place()], chosen()) : threeCounts(chosen())),
  ]);
  const charts = live({ id: 'what-if' }, ['class', 'vary'], () =>
    whatIf(chosen(), outcomes[vary.place()], hasTrueNegatives),
  );
  const formulas = live({ id: 'class-formulas' }, ['class'], () => [
    tableNode(classFormulas(chosen(), beta, hasTrueNegatives)),
  ]);
  const halves = [element('div', {}, choice.node, counts), element('div', {}, vary.node, charts)];
  const more = folded('The formulas, with this class’s numbers', formulas);
  return [section('one-class', 'One class against the rest', element('div', { class: 'columns' }, ...halves), more)];
}
