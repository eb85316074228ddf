import type { PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import { element, nodeOf, paragraph, picker, section, switcher } from './dom.js';
import { classFormulas } from './formulas.js';
import { OUTCOMES, type Varied, whatIfChart, whatIfTable } from './what-if.js';

/** One class against the rest: its two-by-two, its what-if chart and its formulas. */
export function oneClassSection({ classes, focus, beta }: PageResult): {
  node: HTMLElement;
  show: (index: number) => void;
} {
  const [counts, chart, formulas] = ['two-by-two', 'what-if', 'class-formulas'].map((id) => element('div', { id }));
  const draw = (): void => {
    const [entry, varied] = [classes[choice.place()], OUTCOMES[vary.place()]];
    if (!entry) return;
    const isZero = entry[varied.toLowerCase() as Lowercase<Varied>] === 0;
    counts.replaceChildren(nodeOf(twoByTwo(entry.label, entry)));
    chart.replaceChildren(
      ...(isZero
        ? [paragraph(`${varied} is 0, so no multiple of it changes a metric.`)]
        : [whatIfChart(entry, varied), whatIfTable(entry, varied)]),
    );
    formulas.replaceChildren(classFormulas(entry, beta));
  };
  const choice = picker(
    'class',
    'Class',
    classes.map(({ label }) => label),
    focus,
    draw,
  );
  const vary = switcher('vary', 'What if this changed, and the other three did not?', OUTCOMES, draw);
  const node = section(
    'one-class',
    'One class against the rest',
    element('div', { class: 'columns' }, element('div', {}, choice.node, counts), element('div', {}, vary.node, chart)),
    element('details', {}, element('summary', {}, 'The formulas, with this class’s numbers'), formulas),
  );
  draw();
  const show = (index: number): void => {
    choice.choose(index);
    choice.node.querySelector('select')?.focus({ preventScroll: true });
    node.scrollIntoView({ block: 'nearest' });
  };
  return { node, show };
}
