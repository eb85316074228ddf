import { type Line, type PageLink, piecesOf } from '../report/blocks.js';
import { spans, visible } from '../text/text.js';
import { type Choices, remember, viewedPlace, watching } from './address.js';

// Users' text only ever becomes text nodes.

type Child = Node | string;
type Attributes = Record<string, string>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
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
    if ('change' in piece) return [element('span', { class: piece.tone ?? '' }, piece.change)];
    if ('icon' in piece) return [piece.icon];
    if ('aside' in piece) return [' (', element('span', { class: piece.tone ?? '' }, piece.aside), ')'];
    return 'strong' in piece ? [element('strong', {}, ...inline(piece.strong))] : [piece.link];
  });
}

export function paragraph(line: Line, kind = ''): HTMLElement {
  return element('p', { class: kind }, ...inline(line));
}

/** The small print under a chart: those of the sentences that apply. */
export function notes(...all: (string | false | null | undefined)[]): HTMLElement {
  return paragraph(all.filter(Boolean).join(' '), 'small');
}

export function folded(title: Line, ...children: Child[]): HTMLDetailsElement {
  return element('details', {}, element('summary', {}, ...inline(title)), ...children);
}

export function figure(caption: Line, ...children: Child[]): HTMLElement {
  return element('figure', {}, element('figcaption', {}, ...inline(caption)), ...children);
}

export function section(id: string, title: Line, ...children: Child[]): HTMLElement {
  return element('section', { id }, element('h2', {}, ...inline(title)), ...children);
}

/** A part that is drawn anew whenever one of the address's `keys` is chosen. */
export function live(attributes: Attributes, keys: string[], draw: () => Child[]): HTMLElement {
  const holder = element('div', attributes);
  return watching(holder, keys, () => holder.replaceChildren(...draw()));
}

/** A control whose state is in the address. The browser must not restore another of its own. */
interface Control {
  node: HTMLElement;
  place: () => number;
}

/** Radio buttons, which the arrow keys move between. */
export function switcher(key: string, legend: string, choices: readonly string[], usual = 0): Control {
  const place = (): number => viewedPlace(key, choices.length, usual);
  const labels = choices.map((choice, index) => {
    const input = element('input', { type: 'radio', name: key, value: choice, autocomplete: 'off' });
    input.checked = index === place();
    input.addEventListener('change', () => remember({ [key]: index }));
    return element('label', {}, input, choice);
  });
  return { node: element('fieldset', {}, element('legend', {}, legend), ...labels), place };
}

/** `resets` are the choices that go with each pick. */
export function picker(key: string, label: string, choices: string[], usual = 0, resets: Choices = {}): Control {
  const place = (): number => viewedPlace(key, choices.length, usual);
  const options = choices.map((choice, index) => new Option(visible(choice), String(index)));
  const select = element('select', { 'aria-label': label, autocomplete: 'off' }, ...options);
  select.addEventListener('change', () => remember({ ...resets, [key]: select.selectedIndex }));
  watching(select, [key], () => Object.assign(select, { selectedIndex: place() }));
  return { node: element('label', {}, `${label} `, select), place };
}

export function button(content: Child[], onPress: () => void, attributes: Attributes = {}): HTMLElement {
  const made = element('button', { type: 'button', ...attributes }, ...content);
  made.addEventListener('click', onPress);
  return made;
}

/** Brings an element into sight. A `filter` is typed into its table's filter, or chosen in its picker. */
export function follow({ to, filter, view }: PageLink): void {
  if (view) remember(view);
  const target = document.getElementById(to);
  if (!target) return;
  for (let fold = target.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  const control = filter === undefined ? null : target.querySelector<HTMLInputElement>('input[type=search], select');
  if (control) {
    control.value = control.type === 'search' ? `"${filter}"` : (filter ?? '');
    control.dispatchEvent(new Event(control.type === 'search' ? 'input' : 'change'));
  } else if (!target.matches('input')) target.tabIndex = -1;
  (control ?? target).focus({ preventScroll: true });
  target.scrollIntoView({ block: 'start' });
}
