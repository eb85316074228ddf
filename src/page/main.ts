import { list, note } from '../report/blocks.js';
import type { PageData, PageResult } from '../report/page-data.js';
import { curvesSection } from './curves.js';
import { element, nodeOf, picker } from './dom.js';
import { formulasSection } from './formulas.js';
import { historySection } from './history.js';
import { matrixSection } from './matrix.js';
import { oneClassSection } from './one-class.js';
import style from './style.css';
import { checksSection, classesSection, labelsSection, slicesSection } from './tables.js';

function sections(result: PageResult): HTMLElement[] {
  const oneClass = oneClassSection(result);
  return [
    ...list(result.notices.map(({ message }) => note(message))).map(nodeOf),
    (result.task === 'multi-label' ? labelsSection : matrixSection)(result, oneClass.show),
    ...result.examples.map(nodeOf),
    oneClass.node,
    ...curvesSection(result),
    ...historySection(result),
    ...checksSection(result),
    classesSection(result, oneClass.show),
    ...slicesSection(result),
    formulasSection(result),
  ];
}

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

function draw(): void {
  // The other controls' places mean nothing for another model.
  const choice = picker(
    'model',
    'Model',
    data.pages.map(({ name }) => name),
    0,
    () => {
      history.replaceState(null, '', `#model=${choice.place()}`);
      draw();
      document.querySelector<HTMLElement>('nav select')?.focus();
    },
  );
  const { top = [], result = null, footer = [] } = data.pages[choice.place()] ?? {};
  document
    .querySelector('main')
    ?.replaceChildren(
      ...(data.top.length > 0 ? [element('nav', {}, ...data.top.map(nodeOf), choice.node)] : []),
      element('header', {}, ...top.map(nodeOf)),
      ...(result ? sections(result) : []),
      element('footer', {}, ...footer.map(nodeOf)),
    );
}

document.head.append(element('style', {}, style));
window.addEventListener('hashchange', draw);
// WebKit resets the controls of a page that it kept for Back.
window.addEventListener('pageshow', ({ persisted }) => persisted && draw());
draw();
