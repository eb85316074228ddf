import { type Block, type Line, piecesOf } from '../report/blocks.js';
import { spans, visible } from '../text/text.js';
import { remember, viewedPlace } from './address.js';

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
    if ('icon' in piece) return [piece.icon];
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

/** A control whose state is in the address. The browser must not restore another of its own. */
export interface Control {
  node: HTMLElement;
  place: () => number;
  choose: (place: number) => void;
}

/** Radio buttons, which the arrow keys move between. */
export function switcher(key: string, legend: string, choices: readonly string[], onChoose: () => void): Control {
  const inputs = choices.map((choice) =>
    element('input', { type: 'radio', name: key, value: choice, autocomplete: 'off' }),
  );
  const choose = (place: number): void => {
    inputs[place].checked = true;
    remember({ [key]: place });
    onChoose();
  };
  for (const [place, input] of inputs.entries()) input.addEventListener('change', () => choose(place));
  inputs[viewedPlace(key, choices.length, 0)].checked = true;
  const labels = inputs.map((input) => element('label', {}, input, input.value));
  return {
    node: element('fieldset', {}, element('legend', {}, legend), ...labels),
    place: () => inputs.findIndex(({ checked }) => checked),
    choose,
  };
}

export function picker(key: string, label: string, options: string[], usual: number, onPick: () => void): Control {
  const select = element(
    'select',
    { 'aria-label': label, autocomplete: 'off' },
    ...options.map((option, index) => element('option', { value: String(index) }, visible(option))),
  );
  const choose = (place: number): void => {
    select.selectedIndex = place;
    remember({ [key]: place });
    onPick();
  };
  select.selectedIndex = viewedPlace(key, options.length, usual);
  select.addEventListener('change', () => choose(select.selectedIndex));
  return { node: element('label', { class: 'picker' }, label, select), place: () => select.selectedIndex, choose };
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
