import type { ModelResult } from '../result/result.js';
import type { Column, Figure, Link } from '../result/table-schema.js';

// What a report says, before it is Markdown, terminal text or a page. Every string is a message, as in text/text.ts.

export type Tone = 'better' | 'worse' | null;

/** An `aside` is a change, in brackets. A terminal shows an icon's `word` in its place. The page colours a `tone`. */
export type Piece =
  | string
  | { strong: string }
  | { aside: string; tone?: Tone }
  | { icon: string; word?: string }
  | { link: string; url: string }
  | { change: string; tone: Tone };
export type Line = string | Piece[];

/** A link may also make choices in the page's address, in `view`. */
export type PageLink = Link & { view?: Record<string, number> };
/** With `shown`, the value only sorts. A `mark` stands after it, and on the page a `detail` under it. */
export type TableFigure = Figure & { shown?: Line; mark?: string; detail?: string; link?: PageLink };
export type Cell = Line | number | null | TableFigure;

/** The one model of a table, which Markdown, text and the page all draw. A result's own tables have this form too. */
export interface ReportTable {
  kind: 'table';
  columns: Column[];
  rows: Cell[][];
  /** What the rows are, as in "Filter the classes". On the page, a table with a name sorts, filters and saves. */
  name?: string;
  /** Which rows the page marks. */
  failed?: boolean[];
  /** A matrix that must be set tight, or its right margin would be out of sight. */
  wide?: boolean;
}

export type Block =
  | { kind: 'verdict'; status: ModelResult['status']; text: string }
  | { kind: 'text' | 'small'; line: Line }
  | { kind: 'list'; items: Line[] }
  /** On the page, a fold with an `id` is a section that links can lead to. One that `isClosed` stays a fold. */
  | { kind: 'fold'; title: string; id?: string; isClosed?: boolean; blocks: Block[] }
  | ReportTable;

export const text = (line: Line): Block => ({ kind: 'text', line });
export const small = (line: Line): Block => ({ kind: 'small', line });
export const labelled = (label: string, message: string): Line => [{ strong: `${label}:` }, ` ${message}`];
export const list = (items: Line[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);
export const fold = (title: string, blocks: Block[], id?: string, isClosed?: boolean): Block[] =>
  blocks.length > 0 ? [{ kind: 'fold', title, id, isClosed, blocks }] : [];

/** One paragraph of the sentences that there are. */
export function sentences(kind: 'text' | 'small', all: (string | false | null | undefined)[]): Block[] {
  const line = all.filter(Boolean).join(' ');
  return line === '' ? [] : [{ kind, line }];
}

export function piecesOf(line: Line): Piece[] {
  return typeof line === 'string' ? [line] : line;
}
