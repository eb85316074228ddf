import { countsAt } from '../data/ranking.js';
import { measureOf } from '../report/measures.js';
import type { PageResult } from '../report/page-data.js';
import { titleOf } from '../report/wording.js';
import type { CurvePoint } from '../result/result.js';
import { formatCount } from '../text/text.js';
import { remember, viewedPlace } from './address.js';
import { type CurveView, exactShare, viewsOf } from './curve-views.js';
import { element, inline, paragraph, picker, section, switcher } from './dom.js';
import { operatingPointTable } from './operating-points.js';
import { scoreCharts } from './score-charts.js';
import type { TaskPage } from './task-page.js';

function notesOn({ curves, runs, baselineRuns, isWeighted }: PageResult): string {
  return [
    curves.some(({ baseline }) => baseline) &&
      'The solid blue line is this model, and the dashed orange one the baseline.',
    curves.some(({ compared }) => compared) &&
      'The test set changed. Comparisons use the rows that it shares with the baseline, and floors use all rows.',
    'The dot is the threshold: what scores at least this counts as the class. It starts nearest to today’s predictions.',
    runs + baselineRuns > 2 && 'The lines, the slider and the operating points are the first run’s.',
    isWeighted && 'Counts are sums of weights.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function curvesSection(result: PageResult, task: TaskPage): HTMLElement[] {
  const { classes, runs, baselineRuns, hasTrueNegatives } = result;
  const curves = result.curves.filter(({ now }) => now.points.length > 0);
  if (curves.length === 0) return [];
  const slider = element('input', { type: 'range', min: '0', 'aria-label': 'Threshold', autocomplete: 'off' });
  const [threshold, charts, marks] = [
    element('output'),
    element('div', { class: 'charts' }),
    element('div', { id: 'marks' }),
  ];
  const [figures, counts, advice] = ['figures', 'at-threshold', 'setting'].map((id) => element('p', { id }));
  const views = (): CurveView[] => viewsOf(curves[choice.place()]);
  const view = (): CurveView => views()[rows.place()] ?? views()[0];
  // A curve's points run from the highest threshold down, and the slider from the lowest up.
  const stops = (): CurvePoint[] => view().now.points.toReversed();

  const draw = (): void => {
    const point = stops()[slider.valueAsNumber];
    const cut = countsAt(view().now, point.tp, point.fp);
    // Every digit, since a rounded threshold would cut elsewhere.
    threshold.textContent = String(point.threshold);
    slider.ariaValueText = threshold.textContent;
    figures.textContent = ['recall', 'precision', hasTrueNegatives ? 'fpr' : 'f1']
      .map((name) => `${titleOf(name, 'class')} ${exactShare(measureOf(name, cut))}`)
      .join(' · ');
    counts.textContent = Object.entries(cut)
      .filter(([outcome]) => hasTrueNegatives || outcome !== 'tn')
      .map(([outcome, count]) => `${outcome.toUpperCase()} ${formatCount(count)}`)
      .join(' · ');
    advice.replaceChildren(
      ...inline(task.thresholdAdvice?.(result, curves[choice.place()].label, point.threshold) ?? ''),
    );
    charts.replaceChildren(...scoreCharts(view(), point, { hasRuns: runs + baselineRuns > 2, hasTrueNegatives }));
  };
  const goTo = (place: number, wanted: number): void => {
    rows.choose(place);
    slider.valueAsNumber = stops().findIndex((point) => point.threshold === wanted);
    remember({ stop: slider.value });
    draw();
    slider.focus();
  };
  const start = (): void => {
    const entry = classes.find(({ label }) => label === curves[choice.place()].label);
    const today = (view().now === curves[choice.place()].now ? entry : entry?.compared?.now) ?? { tp: 0, fp: 0 };
    const gaps = stops().map(({ tp, fp }) => Math.abs(tp + fp - today.tp - today.fp));
    slider.max = String(gaps.length - 1);
    slider.valueAsNumber = viewedPlace('stop', gaps.length, gaps.indexOf(Math.min(...gaps)));
    rows.node.hidden = views().length === 1;
    marks.replaceChildren(...operatingPointTable(views(), goTo));
    draw();
  };
  const restart = (): void => {
    remember({ stop: null });
    start();
  };
  const choice = picker(
    'scores',
    'Scores of',
    curves.map(({ label }) => label),
    0,
    restart,
  );
  const rows = switcher('scored-rows', 'Count', ['Shared rows', 'All rows'], restart);
  slider.addEventListener('input', draw);
  slider.addEventListener('change', () => remember({ stop: slider.value }));
  start();

  const controls = element(
    'div',
    { class: 'controls' },
    choice.node,
    rows.node,
    element('label', { class: 'picker' }, 'Threshold', slider, threshold),
  );
  return [
    section(
      'curves',
      'Scores and the threshold',
      controls,
      figures,
      counts,
      advice,
      marks,
      charts,
      paragraph(notesOn(result), 'small'),
    ),
  ];
}
