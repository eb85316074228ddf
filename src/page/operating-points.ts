import type { MarkedPoint } from '../result/result.js';
import { type CurveView, exactShare } from './curve-views.js';
import { button, type Child, element, scroller } from './dom.js';

/** The marked points of every view, each with its value and its threshold. `goTo` moves the slider to one. */
export function operatingPointTable(
  views: CurveView[],
  goTo: (view: number, threshold: number) => void,
): HTMLElement[] {
  const hasBaseline = views.some(({ marks }) => marks.some(({ baseline }) => baseline));
  const cells = (point: MarkedPoint | undefined, threshold: Child = String(point?.threshold ?? '–')): Child[] =>
    point ? [exactShare(point.value), threshold] : ['', ''];
  const rows = views.flatMap((view, place) =>
    view.marks.map(({ name, now, baseline }): Child[] => {
      const { threshold } = now;
      const isStop = threshold !== null && view.now.points.some((point) => point.threshold === threshold);
      const link = isStop
        ? button([String(threshold)], () => goTo(place, threshold), { class: 'outlined' })
        : undefined;
      const rowsOf = views.length > 1 ? `, on ${view.name.toLowerCase()}` : '';
      return [`◇ ${name}${rowsOf}`, ...cells(now, link), ...(hasBaseline ? cells(baseline) : [])];
    }),
  );
  if (rows.length === 0) return [];
  const header = [
    'Operating point',
    'Value',
    'Threshold',
    ...(hasBaseline ? ['Baseline’s value', 'Baseline’s threshold'] : []),
  ];
  const line = (tag: 'th' | 'td', row: Child[]): HTMLElement =>
    element('tr', {}, ...row.map((cell, column) => element(tag, { class: column === 0 ? 'l row-name' : 'r' }, cell)));
  return [
    scroller(
      element(
        'table',
        {},
        element('thead', {}, line('th', header)),
        element('tbody', {}, ...rows.map((row) => line('td', row))),
      ),
    ),
  ];
}
