import { markdownTable } from 'markdown-table';
import { sumOf } from '../data/rows.js';
import { type AnyResult, type ResultOrError, worstModelsFirst } from '../result/result.js';
import type { Results } from '../result/schema.js';
import { capitalised, listed, quote } from '../text/text.js';
import { type Block, fold, type Line, piecesOf, small } from './blocks.js';
import { cellProse, escapeMarkup, prose } from './inert.js';
import { isFolded, type OutlinePart, outline, remarksOf } from './outline.js';
import { footer } from './sections/notes.js';
import type { ReportContext } from './sections/section.js';
import { holdsWords, linesOf } from './table.js';
import { isBinary } from './unknown-labels.js';
import { modelTable, verdictLine } from './verdict.js';
import { VERDICTS } from './wording.js';

/** GitHub's 65,536 characters, less room for the comment's marker and the failures that it records. */
const COMMENT_CHARACTERS = 52_000;
/** The comment on a model with two classes has shorter tables, and at most so many lines. */
const BINARY = { rows: 10, lines: 100 };
/** A summary may have 1 MiB, and a character takes at most three bytes. */
const SUMMARY_CHARACTERS = 340_000;
const SUMMARY_ROWS = 1000;
/** The most words outside tables before the first fold. */
const OPENING_WORDS = 130;

function inline(line: Line, write = prose): string {
  return piecesOf(line)
    .map((piece) => {
      if (typeof piece === 'string') return write(piece);
      if ('change' in piece) return write(piece.change);
      if ('icon' in piece) return piece.icon;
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
      return `### ${VERDICTS[block.status].icon} ${prose(block.text)}`;
    case 'text':
      return inline(block.line);
    case 'small':
      return `<sub>${inline(block.line)}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${inline(item)}`).join('\n');
    case 'fold':
      return folded(block.title, joined(block.blocks));
    case 'table': {
      const cells = linesOf(block).map((row) => row.map((cell) => inline(cell, cellProse).replaceAll('|', '\\|')));
      const align = block.columns.map((column) => (holdsWords(column) ? 'l' : 'r'));
      return markdownTable(block.wide ? tightened(cells) : cells, { align, alignDelimiters: false });
    }
  }
}

function joined(blocks: Block[]): string {
  return blocks.map(markdownOf).join('\n\n');
}

/** A summary is HTML, in which backticks mean nothing. */
function folded(title: Line, markdown: string, isOpen = false): string {
  const summary = inline(title, (message) => prose(message, (text) => `<code>${escapeMarkup(text)}</code>`));
  return `<details${isOpen ? ' open' : ''}><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

function wordsIn({ blocks }: OutlinePart): number {
  return joined(blocks.filter(({ kind }) => kind !== 'table')).match(/\S+/g)?.length ?? 0;
}

/** Moves the remarks that do not fit the opening into one fold, the least worth first. */
function withShortOpening(parts: OutlinePart[]): OutlinePart[] {
  const end = parts.findIndex(isFolded);
  if (end < 0) return parts;
  const opening = parts.slice(0, end);
  let words = sumOf(opening, (part) => (part.foldable ? 0 : wordsIn(part)));
  const tooLong = new Set<OutlinePart>();
  for (const part of opening.filter(({ foldable }) => foldable).sort((a, b) => b.worth - a.worth)) {
    if (words + wordsIn(part) > OPENING_WORDS) tooLong.add(part);
    else words += wordsIn(part);
  }
  if (tooLong.size === 0) return parts;
  const moved = parts.filter((part) => tooLong.has(part));
  const [name, blocks] = [listed(moved.map((part) => part.name)), moved.flatMap((part) => part.blocks)];
  const more = { name, worth: Math.max(...moved.map(({ worth }) => worth)), blocks: fold(capitalised(name), blocks) };
  return parts.toSpliced(end, 0, more).filter((part) => !tooLong.has(part));
}

/** It fits in `most` characters by giving up whole sections, never the verdict. */
function modelMarkdown(outcome: ResultOrError, reportContext: ReportContext, most: number): string {
  const isBrief = outcome.status !== 'error' && isBinary(outcome) && reportContext.mostRows === undefined;
  const whole = outline(outcome, isBrief ? { ...reportContext, mostRows: BINARY.rows } : reportContext);
  const parts = withShortOpening(whole).map((part) => ({ ...part, markdown: joined(part.blocks) }));
  const byWorth = parts.toSorted((a, b) => a.worth - b.worth);
  for (let cut = 0; ; cut++) {
    const dropped = byWorth.slice(0, cut);
    const note = `Left out for length: ${listed(dropped.map(({ name }) => name))}. The JSON result has everything.`;
    const kept = parts.filter((part) => !dropped.includes(part)).map(({ markdown }) => markdown);
    const report = `${[...kept, ...(cut > 0 ? [markdownOf(small(note))] : [])].join('\n\n')}\n`;
    const fits = report.length <= most && (!isBrief || report.split('\n').length <= BINARY.lines);
    if (fits || kept.length === 1) return report;
  }
}

/** A model that failed gets this many times the room of one that did not. */
const ROOM_FOR_FAILURE = 4;

function severalMarkdown(results: Results, reportContext: ReportContext, most: number): string {
  const opening = joined([verdictLine(results), ...remarksOf(reportContext), modelTable(results)]);
  const closing = joined(footer(results, reportContext));
  const lacking = markdownOf(small('Some reports are left out for length. The JSON result has everything.'));
  const models = worstModelsFirst(results).filter((model) => model.status !== 'not-run');
  const claim = ({ status }: ResultOrError): number => (status === 'fail' || status === 'error' ? ROOM_FOR_FAILURE : 1);
  let left = most - [opening, lacking, closing, ''].join('\n\n').length;
  const reports = models.flatMap((model, index) => {
    const heading = [{ icon: VERDICTS[model.status].icon }, ` ${quote(model.name ?? '')}`];
    const isOpen = index === 0 && model.status === 'fail';
    const share = (left * claim(model)) / sumOf(models.slice(index), claim) - folded(heading, '', isOpen).length;
    const report = folded(heading, modelMarkdown(model, { mostRows: reportContext.mostRows }, share).trimEnd(), isOpen);
    if (report.length + 2 > left) return [];
    left -= report.length + 2;
    return [report];
  });
  return `${[opening, ...reports, ...(reports.length < models.length ? [lacking] : []), closing].join('\n\n')}\n`;
}

/** The comment. */
export function renderMarkdown(outcome: AnyResult, context: ReportContext = {}, most = COMMENT_CHARACTERS): string {
  return 'models' in outcome ? severalMarkdown(outcome, context, most) : modelMarkdown(outcome, context, most);
}

/** The job summary: the comment with longer tables. */
export function renderSummary(outcome: AnyResult, reportContext: ReportContext): string {
  return renderMarkdown(outcome, { ...reportContext, mostRows: SUMMARY_ROWS }, SUMMARY_CHARACTERS);
}
