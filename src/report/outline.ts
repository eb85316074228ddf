import type { ResultOrError } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { type Block, labelled, text } from './blocks.js';
import { detectable, runsAndUnits, seeds } from './sections/chance.js';
import { allChecks } from './sections/check-table.js';
import { againstTheRest, classTable } from './sections/classes.js';
import { changedRows, sampleRows, wrongIds, wrongRows } from './sections/example-rows.js';
import { errors, matrix } from './sections/matrix.js';
import { allMetrics } from './sections/metrics.js';
import { advice, caveats, footer, nextStep, notices, reasons } from './sections/notes.js';
import type { ReportContext, Section } from './sections/section.js';
import { notableSlices, sliceTable } from './sections/slices.js';
import { identical, isIdentical, sentence } from './sections/summary.js';
import { foldedTables, openTables, tableSentences } from './sections/task-tables.js';
import { trend } from './sections/trend.js';
import { verdictTable } from './sections/verdict-table.js';
import { notAClass } from './unknown-labels.js';
import { verdictLine } from './verdict.js';

export interface OutlinePart {
  name: string;
  /** When a report is too long, the part with the lowest worth goes first. */
  worth: number;
  /** It is folded when the comment's opening has too many words. */
  foldable?: boolean;
  blocks: Block[];
}

interface Entry extends Omit<OutlinePart, 'blocks'> {
  section: Section;
  /** Whether it is in the short report for identical predictions. */
  short?: 'also' | 'only';
  notInTerminal?: boolean;
  /** Where the page has it. */
  page?: 'top' | 'rows' | 'details';
}

/** The sections after the verdict, in their order. */
const SECTIONS: Entry[] = [
  { name: 'the reasons', worth: 21, section: reasons, page: 'top' },
  { name: 'the caveats', worth: 20, section: caveats, short: 'also', notInTerminal: true, page: 'top' },
  { name: 'the summary', worth: 19, section: sentence, page: 'top' },
  { name: 'the summary', worth: 19, section: identical, short: 'only' },
  { name: 'the table of rules', worth: 20, section: verdictTable, page: 'top' },
  { name: 'what could have passed', worth: 18, section: detectable, page: 'top' },
  { name: 'what the tables show', worth: 18, section: tableSentences, foldable: true },
  { name: 'the tables', worth: 12, section: openTables },
  { name: 'the matrix', worth: 12, section: matrix },
  { name: 'the largest confusions', worth: 18, section: errors, foldable: true },
  { name: 'the sample rows', worth: 11, section: sampleRows, notInTerminal: true },
  { name: 'the ids of wrong rows', worth: 17, section: wrongIds, foldable: true },
  { name: 'the slices', worth: 10, section: notableSlices, foldable: true },
  { name: 'unknown labels', worth: 15, section: notAClass, foldable: true, page: 'top' },
  { name: 'the threshold advice', worth: 14, section: advice, foldable: true, page: 'top' },
  { name: 'the tip on seeds', worth: 16, section: seeds, foldable: true, page: 'top' },
  { name: 'the notes', worth: 13, section: notices, short: 'also', notInTerminal: true, foldable: true, page: 'top' },
  { name: 'the next step', worth: 19, section: nextStep },
  { name: 'how chance was tested', worth: 9, section: runsAndUnits, foldable: true, page: 'top' },
  { name: 'the rows behind the failed rules', worth: 9, section: wrongRows, notInTerminal: true, page: 'rows' },
  { name: 'the folded tables', worth: 8, section: foldedTables, notInTerminal: true },
  { name: 'the list of rows', worth: 5, section: changedRows, notInTerminal: true, page: 'rows' },
  { name: 'the trend', worth: 8, section: trend, short: 'also' },
  { name: 'the table of checks', worth: 6, section: allChecks, notInTerminal: true, page: 'details' },
  { name: 'the two-by-twos', worth: 3, section: againstTheRest, notInTerminal: true },
  { name: 'the class table', worth: 4, section: classTable, notInTerminal: true, page: 'details' },
  { name: 'the slice table', worth: 2, section: sliceTable, notInTerminal: true, page: 'details' },
  { name: 'all metrics', worth: 1, section: allMetrics, notInTerminal: true, page: 'details' },
];

/** The parts of a report, the verdict first and the footer last. */
export function outline(outcome: ResultOrError, reportContext: ReportContext): OutlinePart[] {
  const verdict = { name: 'the verdict', worth: Infinity, blocks: [verdictLine(outcome, reportContext.name)] };
  const remarks = { name: 'the remarks', worth: 21, blocks: remarksOf(reportContext) };
  const last = { name: 'the footer', worth: 17, blocks: footer(outcome, reportContext) };
  if (outcome.status === 'error')
    return [verdict, { name: 'the error', worth: 22, blocks: [text(outcome.error)] }, remarks, last];

  const { isTerminal } = reportContext;
  const isShort = !isTerminal && isIdentical(outcome);
  const sections = SECTIONS.filter(({ short }) => (isShort ? short : short !== 'only'))
    .filter(({ notInTerminal }) => !isTerminal || !notInTerminal)
    .map(({ name, worth, foldable, section }) => ({ name, worth, foldable, blocks: section(outcome, reportContext) }));
  const parts = [verdict, remarks, ...sections].filter(({ blocks }) => blocks.length > 0);
  return [...parts.filter((part) => !isFolded(part)), ...parts.filter(isFolded), last];
}

export function onPage(part: Entry['page'], result: Result, reportContext: ReportContext): Block[] {
  return SECTIONS.flatMap(({ page, section }) => (page === part ? section(result, reportContext) : []));
}

export function isFolded({ blocks }: OutlinePart): boolean {
  return blocks[0]?.kind === 'fold';
}

export function remarksOf({ remarks = [] }: ReportContext): Block[] {
  return remarks.map((remark) => text(labelled('Note', remark)));
}
