import { type Block, table } from '../report/blocks.js';
import type { PageClass, PageResult } from '../report/page-data.js';
import { twoByTwo } from '../report/sections/classes.js';
import { titleOf } from '../report/wording.js';
import { decimal } from '../text/numbers.js';
import { formatCount } from '../text/text.js';
import { element, folded, nodeOf, picker, section, switcher } from './dom.js';
import { classFormulas } from './formulas.js';
import type { ShowClass } from './task-page.js';
import { whatIf } from './what-if.js';

const OUTCOMES = ['fn', 'fp', 'tp', 'tn'] as const;

/** What stands for the two-by-two where there are no true negatives. */
function threeCounts({ tp, fn, fp, metrics }: PageClass): Block {
  const counts = Object.entries({ 'Found (TP)': tp, 'Not found (FN)': fn, 'Wrongly predicted (FP)': fp });
  return table(
    1,
    ['Measure', 'Value'],
    [
      ...counts.map(([name, count]) => [name, formatCount(count)]),
      ...['recall', 'precision', 'f1'].map((name) => [titleOf(name, 'class'), decimal(metrics[name])]),
    ],
  );
}

/** One class against the rest: its counts, its what-if charts and its formulas. */
export function oneClassSection({ classes, focus, beta, hasTrueNegatives }: PageResult): {
  nodes: HTMLElement[];
  show: ShowClass;
} {
  const outcomes = OUTCOMES.filter((outcome) => hasTrueNegatives || outcome !== 'tn');
  const [counts, charts, formulas] = ['two-by-two', 'what-if', 'class-formulas'].map((id) => element('div', { id }));
  const draw = (): void => {
    const entry = classes[choice.place()];
    if (!entry) return;
    counts.replaceChildren(nodeOf(hasTrueNegatives ? twoByTwo(entry.label, entry) : threeCounts(entry)));
    charts.replaceChildren(...whatIf(entry, outcomes[vary.place()], hasTrueNegatives));
    formulas.replaceChildren(classFormulas(entry, beta, hasTrueNegatives));
  };
  const choice = picker(
    'class',
    'Class',
    classes.map(({ label }) => label),
    focus,
    draw,
  );
  const vary = switcher(
    'vary',
    'What if this count changed, and the others did not?',
    outcomes.map((outcome) => outcome.toUpperCase()),
    draw,
  );
  const node = section(
    'one-class',
    'One class against the rest',
    element(
      'div',
      { class: 'columns' },
      element('div', {}, choice.node, counts),
      element('div', {}, vary.node, charts),
    ),
    folded('The formulas, with this class’s numbers', formulas),
  );
  draw();
  const show = (place: number): void => {
    choice.choose(place);
    choice.node.querySelector('select')?.focus({ preventScroll: true });
    node.scrollIntoView({ block: 'nearest' });
  };
  return { nodes: classes.length > 0 ? [node] : [], show };
}
