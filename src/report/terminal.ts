import { eastAsianWidth } from 'get-east-asian-width';
import picocolors from 'picocolors';
import { sumOf } from '../data/rows.js';
import { type AnyResult, type ModelResult, modelsOf, worstModelsFirst } from '../result/result.js';
import { quote, unquoted, visible } from '../text/text.js';
import { type Block, type Line, type Piece, piecesOf, type ReportTable } from './blocks.js';
import { logSafe } from './inert.js';
import { outline } from './outline.js';
import { holdsWords, linesOf } from './table.js';
import { modelTable, verdictLine } from './verdict.js';

type Colours = ReturnType<typeof picocolors.createColors>;

/** A nameless model's verdict starts with its status, which a terminal has already said in capitals. */
const STATUS_WORD = /^(Passed|Failed|Unchecked)[:,]? ?(· )?/;

function inline(line: Line, colours: Colours, plain = (message: string): string => message): string {
  const shown = (message: string): string => logSafe(plain(visible(message)));
  const textOf = (piece: Piece): string => {
    if (typeof piece === 'string') return shown(piece);
    if ('change' in piece) return shown(piece.change);
    if ('icon' in piece) return piece.word ?? '';
    if ('aside' in piece) return ` (${shown(piece.aside)})`;
    return 'strong' in piece ? colours.bold(shown(piece.strong)) : piece.url;
  };
  return piecesOf(line).map(textOf).join('');
}

/** Moves each row's changes to a line of their own, which halves a matrix's width. */
function withAsidesBelow(rows: Line[][]): Line[][] {
  const isAside = (piece: Piece): boolean => typeof piece !== 'string' && 'aside' in piece;
  return rows.flatMap((row) => {
    const asides = row.map((cell) => piecesOf(cell).filter(isAside));
    const rest = row.map((cell) => piecesOf(cell).filter((piece) => !isAside(piece)));
    return asides.flat().length > 0 ? [rest, asides] : [rest];
  });
}

/** string-width would also do, but loading it takes a sixth of a small run. Users' control characters are spelt out. */
function widthOf(text: string): number {
  if (/^[ -~−→↓]*$/.test(text)) return text.length;
  return sumOf(text.replace(/\p{Cc}\[\d+m|[\p{Mn}\p{Me}]/gu, ''), (each) => eastAsianWidth(each.codePointAt(0) ?? 0));
}

function aligned(table: ReportTable, colours: Colours): string {
  const { columns, wide } = table;
  const rows = wide ? withAsidesBelow(linesOf(table)) : linesOf(table);
  const cells = rows.map((row) => row.map((cell) => inline(cell, colours, unquoted).trim()));
  const widths = columns.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]))));
  const padded = (text: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - widthOf(text));
    return holdsWords(columns[column]) ? text + padding : padding + text;
  };
  const lines = cells.map((row) => row.map(padded).join('  ').trimEnd());
  return [lines[0], colours.dim(widths.map((width) => '-'.repeat(width)).join('  ')), ...lines.slice(1)].join('\n');
}

function textOf(block: Block, colours: Colours): string {
  switch (block.kind) {
    case 'verdict': {
      const paint =
        block.status === 'pass' ? colours.green : block.status === 'unchecked' ? colours.yellow : colours.red;
      return colours.bold(
        `${paint(block.status.toUpperCase())}  ${inline(block.text.replace(STATUS_WORD, ''), colours)}`.trimEnd(),
      );
    }
    case 'text':
      return inline(block.line, colours);
    case 'small':
      return colours.dim(inline(block.line, colours).replaceAll(' · ', '\n'));
    case 'list':
      return block.items.map((item) => `- ${inline(item, colours)}`).join('\n');
    case 'fold':
      return [colours.bold(inline(block.title, colours)), ...block.blocks.map((each) => textOf(each, colours))].join(
        '\n',
      );
    case 'table':
      return aligned(block, colours);
  }
}

/** The report for a terminal or a log, without the notices. */
export function renderText(anyResult: AnyResult, colour = false): string {
  const colours = picocolors.createColors(colour);
  const blocksOf = (model: ModelResult): Block[] =>
    model.status === 'not-run' ? [] : outline(model, { isTerminal: true }).flatMap((part) => part.blocks);
  const blocks =
    'models' in anyResult
      ? [verdictLine(anyResult), modelTable(anyResult), ...worstModelsFirst(anyResult).flatMap(blocksOf)]
      : blocksOf(anyResult);
  return `${logSafe(blocks.map((block) => textOf(block, colours)).join('\n\n'))}\n`;
}

/** What goes to standard error: a line for each notice, or the error. */
export function renderNotices(anyResult: AnyResult): string {
  const lines = modelsOf(anyResult).flatMap((model) => {
    const whose = 'models' in anyResult ? ` for ${quote(model.name ?? '')}` : '';
    if ('error' in model) return [`Error${whose}: ${model.error}`];
    return 'notices' in model ? model.notices.map(({ message }) => `Note${whose}: ${message}`) : [];
  });
  return lines.map((line) => `${logSafe(visible(line))}\n`).join('');
}
