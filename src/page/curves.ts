import { countsAt } from '../data/ranking.js';
import type { Block, Cell } from '../report/blocks.js';
import { measureOf } from '../report/figures.js';
import type { PageResult } from '../report/page-data.js';
import { tableOf } from '../report/table.js';
import { titleOf } from '../report/wording.js';
import { conditionsText } from '../result/check-words.js';
import type { ClassCurves, CurvePoint } from '../result/result.js';
import { decimal, digitsToShow, parseDecimal } from '../text/numbers.js';
import { formatCount, unquoted } from '../text/text.js';
import { remember, viewed } from './address.js';
import { nodeOf } from './blocks.js';
import { BOTH_LINES } from './chart.js';
import { element, inline, live, notes, picker, section } from './dom.js';
import { type CurveView, scoreCharts } from './score-charts.js';
import type { CurvesOfToday, TaskPage } from './task-page.js';

/** One view, or two where the test set has rows that the baseline lacks. Comparisons use the first, and floors the last. */
function viewsOn({ now, baseline, compared, marks = [] }: Omit<ClassCurves, 'label'>, scope = ''): CurveView[] {
  const all = marks.map((mark) => ({ name: mark.name, now: mark, baseline: compared ? undefined : mark.baseline }));
  const everyRow = { name: `All rows${scope}`, now, baseline: compared ? null : baseline, marks: all };
  if (!compared) return [everyRow];
  const shared = marks.flatMap((mark) =>
    mark.compared ? [{ name: mark.name, now: mark.compared, baseline: mark.baseline }] : [],
  );
  return [{ name: `Shared rows${scope}`, now: compared, baseline, marks: shared }, everyRow];
}

export function viewsOf(curves: ClassCurves): CurveView[] {
  const ofSlices = (curves.slices ?? []).flatMap((slice) => viewsOn(slice, ` where ${conditionsText(slice.where)}`));
  return [...viewsOn(curves), ...ofSlices];
}

/** Four decimals, or more where rounding would give a round number, which could seem to meet a floor that it misses. */
export function exactShare(value: number | null | undefined): string {
  return typeof value === 'number' ? decimal(value, digitsToShow(value - Number(value.toFixed(3)), 4)) : decimal(value);
}

/** The marked points of every view, each with its value, and a threshold that moves the slider there. */
function operatingPoints(views: CurveView[]): Block[] {
  const rows = views.flatMap((view, place) => view.marks.map((mark) => ({ ...mark, view, place })));
  const thresholdCell = ({ now: { threshold }, view, place }: (typeof rows)[number]): Cell => {
    const stop = view.now.points.find((point) => point.threshold === threshold);
    const link = stop && { to: 'threshold', view: { rows: place, threshold: stop.threshold } };
    return { value: String(threshold ?? '–'), link };
  };
  return tableOf(rows, [
    { title: 'Operating point', kind: 'text', cell: ({ name }) => `◇ ${name}` },
    views.length > 1 && { title: 'Rows', kind: 'text', cell: ({ view }) => view.name },
    { title: 'Value', kind: 'value', cell: ({ now }) => exactShare(now.value) },
    { title: 'Threshold', kind: 'value', cell: thresholdCell },
    { title: 'Baseline’s value', kind: 'value', cell: ({ baseline }) => baseline && exactShare(baseline.value) },
    {
      title: 'Baseline’s threshold',
      kind: 'value',
      cell: ({ baseline }) => baseline && String(baseline.threshold ?? '–'),
    },
  ]);
}

function nearest(points: CurvePoint[], gapOf: (point: CurvePoint) => number): CurvePoint {
  return points.reduce((a, b) => (Math.abs(gapOf(b)) <= Math.abs(gapOf(a)) ? b : a));
}

function readings({ now }: CurveView, point: CurvePoint, hasTrueNegatives: boolean): HTMLElement[] {
  const cut = countsAt(now, point.tp, point.fp);
  const figures = ['recall', 'precision', hasTrueNegatives ? 'fpr' : 'f1'].map(
    (name) => `${titleOf(name, 'class')} ${exactShare(measureOf(name, cut))}`,
  );
  const counts = Object.entries(cut)
    .filter(([outcome]) => hasTrueNegatives || outcome !== 'tn')
    .map(([outcome, count]) => `${outcome.toUpperCase()} ${formatCount(count)}`);
  return [
    element('p', { id: 'figures' }, figures.join(' · ')),
    element('p', { id: 'at-threshold' }, counts.join(' · ')),
  ];
}

/** A slider that starts at the threshold in the address, or else nearest to `usual`. `draw` shows where it stands. */
function slider(points: CurvePoint[], usual: number, draw: (point: CurvePoint) => HTMLElement[]): HTMLElement[] {
  // A curve's points run from the highest threshold down, and the slider from the lowest up.
  const stops = points.toReversed();
  const wanted = parseDecimal(viewed('threshold') ?? '') ?? usual;
  const input = element('input', { id: 'threshold', type: 'range', 'aria-label': 'Threshold', autocomplete: 'off' });
  input.max = String(stops.length - 1);
  input.valueAsNumber = stops.indexOf(nearest(points, ({ threshold }) => threshold - wanted));
  const [output, body] = [element('output'), element('div')];
  const update = (): void => {
    // Every digit, since a rounded threshold would cut elsewhere.
    output.value = String(stops[input.valueAsNumber].threshold);
    input.ariaValueText = output.value;
    body.replaceChildren(...draw(stops[input.valueAsNumber]));
  };
  // Browsers limit how often the address may change, so it waits until the slider is let go.
  input.addEventListener('input', update);
  input.addEventListener('change', () => remember({ threshold: output.value }));
  update();
  return [element('label', {}, 'Threshold ', input, output), body];
}

function classCurves(curves: CurvesOfToday, result: PageResult, task: TaskPage): HTMLElement[] {
  const { label, now, today } = curves;
  const views = viewsOf(curves).filter((view) => view.now.points.length > 0);
  const usual = nearest(now.points, ({ tp, fp }) => tp + fp - today.tp - today.fp).threshold;
  const names = views.map(({ name }) => unquoted(name));
  const rows = picker('rows', 'Count', names);
  const body = live({}, ['rows'], () => {
    const view = views[rows.place()];
    return slider(view.now.points, usual, (point) => [
      ...readings(view, point, result.hasTrueNegatives),
      element('p', { id: 'setting' }, ...inline(task.thresholdAdvice?.(result, label, point.threshold) ?? '')),
      element('div', { class: 'charts' }, ...scoreCharts(view, point, result.hasTrueNegatives)),
    ]);
  });
  const marks = element('div', { id: 'marks' }, ...operatingPoints(views).map(nodeOf));
  return views.length > 1 ? [marks, rows.node, body] : [marks, body];
}

export function curvesSection(result: PageResult, task: TaskPage): HTMLElement[] {
  const todayOf = (label: string): CurvesOfToday['today'] =>
    result.classes.find((each) => each.label === label) ?? { tp: 0, fp: 0 };
  const ofClasses = result.curves.map((each) => ({ ...each, today: todayOf(each.label) }));
  const curves = [task.allClasses?.(result) ?? [], ofClasses].flat().filter(({ now }) => now.points.length > 0);
  if (curves.length === 0) return [];
  const labels = curves.map(({ label }) => label);
  const choice = picker('scores', 'Scores of', labels, 0, { rows: null, threshold: null });
  const body = live({}, ['scores'], () => classCurves(curves[choice.place()], result, task));
  const caption = notes(
    curves.some(({ baseline }) => baseline) && BOTH_LINES,
    curves.some(({ compared }) => compared) &&
      'The test set changed. Comparisons use the rows that it shares with the baseline, and floors use all rows.',
    'The dot is the threshold: what scores at least this counts as the class. It starts nearest to today’s predictions.',
    result.hasRuns && 'The areas are means over the runs, except in a slice. Everything else here is the first run’s.',
    result.isWeighted && 'Counts are sums of weights.',
  );
  return [section('curves', 'Scores and the threshold', choice.node, body, caption)];
}
