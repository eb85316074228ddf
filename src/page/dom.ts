import { type Block, type Line, piecesOf } from '../report/blocks.js';
import { spans } from '../text/text.js';

// Users' text only ever becomes text nodes.

export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function inline(line: Line): Child[] {
  return piecesOf(line).flatMap((piece): Child[] => {
    if (typeof piece === 'string')
      return spans(piece).map(({ text, quoted }) => (quoted ? element('code', {}, text) : text));
    if ('aside' in piece) return [` (${piece.aside})`];
    return 'strong' in piece ? [element('strong', {}, ...inline(piece.strong))] : [piece.link];
  });
}

export function paragraph(line: Line, kind = ''): HTMLElement {
  return element('p', { class: kind }, ...inline(line));
}

export function nodeOf(block: Block): HTMLElement {
  switch (block.kind) {
    case 'verdict':
      return element('h1', { class: block.status }, `${block.icon} `, ...inline(block.text));
    case 'text':
    case 'small':
      return paragraph(block.line, block.kind);
    case 'list':
      return element('ul', {}, ...block.items.map((item) => element('li', {}, ...inline(item))));
    case 'fold':
      return element('details', {}, element('summary', {}, block.title), ...block.blocks.map(nodeOf));
    case 'table': {
      const [head, ...body] = block.rows.map((row, index) =>
        element(
          'tr',
          {},
          ...row.map((cell, column) =>
            element(index === 0 ? 'th' : 'td', { class: block.align[column] }, ...inline(cell)),
          ),
        ),
      );
      return element(
        'div',
        { class: 'scroll' },
        element('table', {}, element('thead', {}, head), element('tbody', {}, ...body)),
      );
    }
  }
}

export function section(id: string, title: string, ...children: Child[]): HTMLElement {
  return element('section', { id }, element('h2', {}, title), ...children);
}

/** Radio buttons, which the arrow keys move between. The first is chosen. */
export function switcher<Choice extends string>(
  legend: string,
  choices: readonly Choice[],
  onChoose: (choice: Choice) => void,
): HTMLElement {
  const buttons = choices.map((choice, index) => {
    const input = element('input', { type: 'radio', name: legend, value: choice });
    input.checked = index === 0;
    input.addEventListener('change', () => onChoose(choice));
    return element('label', {}, input, choice);
  });
  return element('fieldset', {}, element('legend', {}, legend), ...buttons);
}

export function picker(
  label: string,
  options: string[],
  onPick: (index: number) => void,
): { node: HTMLElement; select: HTMLSelectElement } {
  const select = element(
    'select',
    { 'aria-label': label },
    ...options.map((option, index) => element('option', { value: String(index) }, option)),
  );
  select.addEventListener('change', () => onPick(select.selectedIndex));
  return { node: element('label', { class: 'picker' }, label, select), select };
}

export function button(
  content: Child[],
  onPress: () => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...content);
  made.addEventListener('click', onPress);
  return made;
}
