// What a report says, before it is Markdown or terminal text. Every string is a message, as in text/text.ts.

/** An `aside` is a change, in brackets. A terminal shows an icon's `word` in its place. The page colours a `change` by its `tone`. */
export type Piece =
  | string
  | { strong: string }
  | { aside: string }
  | { icon: string; word?: string }
  | { link: string; url: string }
  | { change: string; tone: 'better' | 'worse' | null };
export type Line = string | Piece[];

export interface Table {
  kind: 'table';
  /** `l` or `r` for each column. */
  align: string;
  /** The first row is the header. */
  rows: Line[][];
  /** A matrix that must be set tight, or its right margin would be out of sight. */
  wide?: boolean;
}

export type Block =
  /** `afterStatus` is for a terminal, whose line starts with the status: the text without its first word. */
  | { kind: 'verdict'; status: string; icon: string; text: string; afterStatus?: string }
  | { kind: 'text' | 'small'; line: Line }
  | { kind: 'list'; items: Line[] }
  /** A title is the product's own words. Only `name` may be the user's. */
  | { kind: 'fold'; title: string; name?: string; blocks: Block[] }
  | Table;

export const text = (line: Line): Block => ({ kind: 'text', line });
export const small = (line: Line): Block => ({ kind: 'small', line });
export const note = (message: string): Line => [{ strong: 'Note:' }, ` ${message}`];
export const list = (items: Line[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);
export const fold = (title: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ kind: 'fold', title, blocks }] : [];

/** The first `left` columns are words, and the others numbers. */
export function table(left: number, header: Line[], rows: Line[][]): Table {
  return { kind: 'table', align: 'l'.repeat(left).padEnd(header.length, 'r'), rows: [header, ...rows] };
}

export function piecesOf(line: Line): Piece[] {
  return typeof line === 'string' ? [line] : line;
}
