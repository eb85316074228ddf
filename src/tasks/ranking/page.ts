import { element, figure, live, notes, paragraph, picker, section } from '../../page/dom.js';
import { tableNode } from '../../page/table.js';
import type { TaskPage } from '../../page/task-page.js';
import type { Column } from '../../result/table-schema.js';
import { quote, quoteLong } from '../../text/text.js';
import type { ShownList, ShownQuery } from './results.js';

const COLUMNS: Column[] = [
  { title: 'Rank', kind: 'count', empty: 'not found' },
  { title: 'Document', kind: 'quoted' },
  { title: 'Grade', kind: 'count', empty: 'unjudged' },
];

function listNode(title: string, list: ShownList): HTMLElement {
  const rows = list.map((row) => row.map((value) => ({ value, strong: (row[2] ?? 0) > 0 })));
  return figure(title, tableNode({ kind: 'table', columns: COLUMNS, rows }));
}

export const rankingPage: TaskPage = {
  sections({ pageData }) {
    const queries = (pageData ?? []) as ShownQuery[];
    if (queries.length === 0) return [];
    const ids = queries.map(({ id }) => id);
    const chosen = picker('query', 'Query', ids);
    const body = live({}, ['query'], () => {
      const { shown, baseline, now } = queries[chosen.place()];
      const texts = Object.entries(shown).map(([name, text]) => paragraph(`${quote(name)}: ${quoteLong(text)}`));
      const lists = [...(baseline ? [listNode('Baseline', baseline)] : []), listNode('Now', now)];
      return [...texts, element('div', { class: 'images' }, ...lists)];
    });
    const key = 'Each list has its top ten, and then up to five more of the relevant documents. Those are in bold.';
    return [section('lists', 'One query’s documents', chosen.node, body, notes(key))];
  },
};
