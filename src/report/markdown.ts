import { markdownTable } from 'markdown-table';
import type { Outcome } from '../result/result.js';
import { listed } from '../text/text.js';
import { type Block, type Line, piecesOf, small } from './blocks.js';
import { prose } from './inert.js';
import { outline } from './outline.js';
import type { Venue } from './sections/section.js';

/** GitHub's 65,536 characters, less room for the comment's marker. */
const COMMENT_CHARACTERS = 65_000;
/** A summary may have 1 MiB, and a character takes at most three bytes. */
const SUMMARY_CHARACTERS = 340_000;
const SUMMARY_ROWS = 1000;

function inline(line: Line): string {
  return piecesOf(line)
    .map((piece) => {
      if (typeof piece === 'string') return prose(piece);
      if ('aside' in piece) return ` (${prose(piece.aside)})`;
      return 'strong' in piece ? `**${prose(piece.strong)}**` : `[${prose(piece.link)}](<${encodeURI(piece.url)}>)`;
    })
    .join('');
}

/** A matrix's margins set the width of its columns, so they go in small type and without brackets. */
function tightened(rows: string[][]): string[][] {
  const bare = (cell: string): string => cell.replace(/[()]/g, '');
  const tight = (cell: string): string => cell && `<sub>${bare(cell)}</sub>`;
  return rows.map((cells, row) => {
    const [first, ...middle] = cells.slice(0, -2);
    const [total, recall] = cells.slice(-2);
    if (row === 0) return [tight(first), ...middle, tight(total), tight(recall)];
    return row === rows.length - 1 ? cells.map(tight) : [first, ...middle, total, recall.replace(/\(.*\)/, tight)];
  });
}

function markdownOf(block: Block): string {
  switch (block.kind) {
    case 'verdict':
      return `### ${block.icon} ${prose(block.text)}`;
    case 'text':
      return inline(block.line);
    case 'small':
      return `<sub>${inline(block.line)}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${inline(item)}`).join('\n');
    case 'fold':
      return `<details><summary>${block.title}</summary>\n\n${joined(block.blocks)}\n\n</details>`;
    case 'table': {
      const cells = block.rows.map((row) => row.map((cell) => inline(cell).replaceAll('|', '\\|')));
      return markdownTable(block.wide ? tightened(cells) : cells, { align: [...block.align], alignDelimiters: false });
    }
  }
}

function joined(blocks: Block[]): string {
  return blocks.map(markdownOf).join('\n\n');
}

/** The comment. It fits in `most` characters by giving up whole sections, never the verdict. */
export function renderMarkdown(outcome: Outcome, venue: Venue = {}, most = COMMENT_CHARACTERS): string {
  const parts = outline(outcome, venue, 'markdown').map((part) => ({ ...part, markdown: joined(part.blocks) }));
  const byWorth = parts.toSorted((a, b) => a.worth - b.worth);
  for (let cut = 0; ; cut++) {
    const dropped = byWorth.slice(0, cut);
    const note = small(
      `Left out for length: ${listed(dropped.map(({ name }) => name))}. The JSON result has everything.`,
    );
    const kept = parts.filter((part) => !dropped.includes(part)).map(({ markdown }) => markdown);
    const report = `${[...kept, ...(cut > 0 ? [markdownOf(note)] : [])].join('\n\n')}\n`;
    if (report.length <= most || kept.length === 1) return report;
  }
}

/** The job summary: the comment with longer tables. */
export function renderSummary(outcome: Outcome, venue: Venue): string {
  return renderMarkdown(outcome, { ...venue, mostRows: SUMMARY_ROWS }, SUMMARY_CHARACTERS);
}
