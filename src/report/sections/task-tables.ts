import type { ResultTable } from '../../result/table-schema.js';
import { type Block, fold, sentences, text } from '../blocks.js';
import type { Section } from './section.js';

// The small tables that a task gives as plain data.

function blocksOf({ columns, rows, caption }: ResultTable): Block[] {
  return rows.length > 0 ? [{ kind: 'table', columns, rows }, ...sentences('small', [caption])] : [];
}

export const tableSentences: Section = ({ tables = [] }) =>
  tables.flatMap(({ sentence }) => sentences('text', [sentence]));

export const openTables: Section = ({ tables = [] }) =>
  tables
    .filter(({ comment, rows }) => comment === 'open' && rows.length > 0)
    .flatMap((each) => [text(`${each.title}:`), ...blocksOf(each)]);

export const foldedTables: Section = ({ tables = [] }) =>
  tables.flatMap((each) => (each.comment === 'folded' ? fold(each.title, blocksOf(each)) : []));

export const pageTables: Section = ({ tables = [] }) =>
  tables
    .filter(({ columns }) => columns.length > 0)
    .flatMap((each) => fold(each.title, [...sentences('text', [each.sentence]), ...blocksOf(each)], each.id));
