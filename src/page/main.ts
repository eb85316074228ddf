import type { PageData, PageResult } from '../report/page-data.js';
import * as pages from '../tasks/pages.js';
import { viewedPlace } from './address.js';
import { nodeOf, sectionOf } from './blocks.js';
import { curvesSection } from './curves.js';
import { distributionsSection } from './distributions.js';
import { element } from './dom.js';
import { historySection } from './history.js';
import { matrixSection } from './matrix.js';
import { oneClassSection } from './one-class.js';
import style from './style.css';
import type { TaskPage } from './task-page.js';

function sections(result: PageResult): HTMLElement[] {
  const task = (pages as Record<string, TaskPage>)[result.task] ?? {};
  const { figures, rows, details } = result.blocks;
  return [
    ...matrixSection(result),
    ...figures.map(sectionOf),
    ...(task.sections?.(result) ?? []),
    ...distributionsSection(result),
    ...rows.map(sectionOf),
    ...oneClassSection(result),
    ...curvesSection(result, task),
    ...historySection(result),
    ...details.map(sectionOf),
  ];
}

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

/** The table of models, whose rows are in the order of their pages. */
function modelLinks(current: number): HTMLElement {
  const nav = element('nav', {}, ...data.top.map(nodeOf));
  for (const [index, name] of [...nav.querySelectorAll('tbody .row-name')].slice(0, data.pages.length).entries()) {
    // The other controls' places mean nothing for another model, so the link leaves them out.
    const link = element('a', { href: `#model=${index}` }, ...name.childNodes);
    link.ariaCurrent = index === current ? 'page' : null;
    name.append(link);
  }
  return nav;
}

function draw(): void {
  const current = viewedPlace('model', data.pages.length);
  const { top = [], result = null, footer = [] } = data.pages[current] ?? {};
  document
    .querySelector('main')
    ?.replaceChildren(
      ...(data.top.length > 0 ? [modelLinks(current)] : []),
      element('header', {}, ...top.map(nodeOf)),
      ...(result ? sections(result) : []),
      element('footer', {}, ...footer.map(nodeOf)),
    );
}

document.head.append(element('style', {}, style));
window.addEventListener('hashchange', () => {
  draw();
  document.querySelector<HTMLElement>('nav [aria-current]')?.focus();
});
// WebKit resets the controls of a page that it kept for Back.
window.addEventListener('pageshow', ({ persisted }) => persisted && draw());
draw();
