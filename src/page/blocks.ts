import type { Block } from '../report/blocks.js';
import { VERDICTS } from '../report/wording.js';
import { element, folded, inline, paragraph, section } from './dom.js';
import { tableNode } from './table.js';

export function nodeOf(block: Block): HTMLElement {
  switch (block.kind) {
    case 'verdict':
      return element('h1', {}, `${VERDICTS[block.status].icon} `, ...inline(block.text));
    case 'text':
    case 'small':
      return paragraph(block.line, block.kind);
    case 'list':
      return element('ul', {}, ...block.items.map((item) => element('li', {}, ...inline(item))));
    case 'fold':
      return Object.assign(folded(block.title, ...block.blocks.map(nodeOf)), block.id && { id: block.id });
    case 'table':
      return tableNode(block);
  }
}

/** What a comment folds away, the page shows under a heading, unless nothing can lead to it. */
export function sectionOf(block: Block): HTMLElement {
  return block.kind === 'fold' && block.id && !block.isClosed
    ? section(block.id, block.title, ...block.blocks.map(nodeOf))
    : nodeOf(block);
}
