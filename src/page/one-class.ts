import type { PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import { visible } from '../text/text.js';
import { element, nodeOf, paragraph, picker, section, switcher } from './dom.js';
import { classFormulas } from './formulas.js';
import { OUTCOMES, type Varied, whatIfChart } from './what-if.js';

/** One class against the rest: its two-by-two, its what-if chart and its formulas. */
export function oneClassSection({ classes, focus, beta }: PageResult): {
  node: HTMLElement;
  show: (index: number) => void;
} {
  let varied: Varied = OUTCOMES[0];
  const [counts, chart, formulas] = ['two-by-two', 'what-if', 'class-formulas'].map((id) => element('div', { id }));
  const draw = (): void => {
    const entry = classes[choice.select.selectedIndex];
    const isZero = entry[varied.toLowerCase() as Lowercase<Varied>] === 0;
    counts.replaceChildren(nodeOf(twoByTwo(entry.label, entry)));
    chart.replaceChildren(
      isZero ? paragraph(`${varied} is 0, so no multiple of it changes a metric.`) : whatIfChart(entry, varied),
    );
    formulas.replaceChildren(classFormulas(entry, beta));
  };
  const choice = picker(
    'Class',
    classes.map(({ label }) => visible(label)),
    draw,
  );
  const vary = switcher('What if this changed, and the other three did not?', OUTCOMES, (outcome) => {
    varied = outcome;
    draw();
  });
  const node = section(
    'one-class',
    'One class against the rest',
    element('div', { class: 'columns' }, element('div', {}, choice.node, counts), element('div', {}, vary, chart)),
    element('details', {}, element('summary', {}, 'The formulas, with this class’s numbers'), formulas),
  );
  choice.select.selectedIndex = focus;
  draw();
  const show = (index: number): void => {
    choice.select.selectedIndex = index;
    draw();
    choice.select.focus({ preventScroll: true });
    node.scrollIntoView({ block: 'nearest' });
  };
  return { node, show };
}
