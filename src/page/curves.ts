import { countsAt } from '../data/ranking.js';
import { measureOf } from '../report/measures.js';
import type { PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import { titleOf } from '../report/wording.js';
import type { CurvePoint } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { remember, viewedPlace } from './address.js';
import { button, element, nodeOf, paragraph, picker, section } from './dom.js';
import { scoreCharts } from './score-charts.js';

export function curvesSection({ curves, classes, runs, isWeighted }: PageResult): HTMLElement[] {
  if (curves.length === 0) return [];
  const slider = element('input', { type: 'range', min: '0', 'aria-label': 'Threshold', autocomplete: 'off' });
  const [readOptions, plots, counts, marked] = [
    element('output'),
    element('div', { class: 'charts' }),
    element('div', { id: 'at-threshold' }),
    element('div', { id: 'marks' }),
  ];
  const figures = element('p', { id: 'figures' });
  // A curve's points run from the highest threshold down, and the slider from the lowest up.
  const stops = (): CurvePoint[] => curves[choice.place()].now.points.toReversed();
  const draw = (): void => {
    const [chosen, point] = [curves[choice.place()], stops()[slider.valueAsNumber]];
    const cut = countsAt(chosen.now, point.tp, point.fp);
    // Every digit, since a rounded threshold would cut elsewhere.
    readOptions.textContent = String(point.threshold);
    slider.ariaValueText = readOptions.textContent;
    figures.textContent = ['recall', 'precision', 'fpr']
      .map((name) => `${titleOf(name, 'class')} ${decimal(measureOf(name, cut))}`)
      .join(' · ');
    plots.replaceChildren(...scoreCharts(chosen, point));
    counts.replaceChildren(nodeOf(twoByTwo(chosen.label, cut)));
  };
  const start = (): void => {
    const { label, marks = [] } = curves[choice.place()];
    const today = classes.find((entry) => entry.label === label) ?? { tp: 0, fp: 0 };
    const gaps = stops().map(({ tp, fp }) => Math.abs(tp + fp - today.tp - today.fp));
    slider.max = String(gaps.length - 1);
    slider.valueAsNumber = viewedPlace('stop', gaps.length, gaps.indexOf(Math.min(...gaps)));
    marked.replaceChildren(
      ...marks.map(({ name, threshold }) => {
        const stop = stops().findIndex((point) => point.threshold === threshold);
        const go = (): void => {
          remember({ stop });
          start();
          slider.focus();
        };
        const words = `◇ ${name}${threshold === null ? '' : `: ${threshold}`}`;
        return stop < 0 ? paragraph(words) : button([words], go, { class: 'more' });
      }),
    );
    draw();
  };
  const choice = picker(
    'scores',
    'Scores of',
    curves.map(({ label }) => label),
    0,
    () => {
      remember({ stop: null });
      start();
    },
  );
  slider.addEventListener('input', draw);
  slider.addEventListener('change', () => remember({ stop: slider.value }));
  start();

  const notes = [
    curves.some(({ baseline }) => baseline) &&
      'The solid blue line is this model, and the dashed orange one the baseline.',
    curves.some(({ compared }) => compared) &&
      'The test set changed, so both lines and their areas are on the shared rows. The slider counts every row.',
    'The dot is the threshold: rows that score at least this count as the class. It starts nearest to today’s predictions.',
    runs > 1 && 'These are the first run’s scores.',
    isWeighted && 'Counts are sums of weights.',
  ];
  const controls = element(
    'div',
    { class: 'controls' },
    choice.node,
    element('label', { class: 'picker' }, 'Threshold', slider, readOptions),
  );
  return [
    section(
      'curves',
      'Scores and the threshold',
      controls,
      figures,
      marked,
      plots,
      paragraph(notes.filter(Boolean).join(' '), 'small'),
      counts,
    ),
  ];
}
