import type { ResultOrError } from '../result/result.js';
import { type Block, note, text } from './blocks.js';
import { causes } from './sections/causes.js';
import { allChecks } from './sections/check-table.js';
import { againstTheRest, classTable } from './sections/classes.js';
import { confusions, notAClass } from './sections/confusions.js';
import { footer, notices } from './sections/details.js';
import { changedRows, wrongIds, wrongRows } from './sections/example-rows.js';
import { findings, withinNoise } from './sections/findings.js';
import { matrix } from './sections/matrix.js';
import { allMetrics, headlineMetrics } from './sections/metrics.js';
import { runsAndUnits, seeds } from './sections/runs-and-units.js';
import type { ReportContext, Section } from './sections/section.js';
import { notableSlices, sliceTable } from './sections/slices.js';
import { advice, caveats, identical, isIdentical, movement, operatingPoints } from './sections/summary.js';
import { trend } from './sections/trend.js';
import { verdictLine } from './verdict.js';

export interface Part {
  name: string;
  /** When a report is too long, the part with the lowest worth goes first. */
  worth: number;
  blocks: Block[];
}

interface Entry {
  name: string;
  worth: number;
  section: Section;
  /** Whether it is in the short report for identical predictions. */
  short?: 'also' | 'only';
  markdownOnly?: boolean;
}

/** The sections after the verdict, in their order on the page. */
const SECTIONS: Entry[] = [
  { name: 'the findings', worth: 20, section: findings, short: 'also' },
  { name: 'the cause', worth: 18, section: causes },
  { name: 'the caveats', worth: 19, section: caveats, short: 'also', markdownOnly: true },
  { name: 'the ids of wrong rows', worth: 17, section: wrongIds },
  { name: 'the note on seeds', worth: 16, section: seeds },
  { name: 'the summary', worth: 18, section: identical, short: 'only' },
  { name: 'the operating points', worth: 13, section: operatingPoints },
  { name: 'the threshold advice', worth: 13, section: advice },
  { name: 'the changes', worth: 14, section: movement },
  { name: 'the metrics', worth: 15, section: headlineMetrics },
  { name: 'the note on evidence', worth: 14, section: runsAndUnits },
  { name: 'the matrix', worth: 12, section: matrix },
  { name: 'the confusions', worth: 13, section: confusions },
  { name: 'what is no class', worth: 11, section: notAClass },
  { name: 'the worst slices', worth: 10, section: notableSlices },
  { name: 'the notices', worth: 14, section: notices, short: 'also', markdownOnly: true },
  { name: 'the rows against the rules', worth: 9, section: wrongRows, markdownOnly: true },
  { name: 'the drops within noise', worth: 7, section: withinNoise },
  { name: 'the trend', worth: 8, section: trend, short: 'also' },
  { name: 'the table of checks', worth: 6, section: allChecks },
  { name: 'the two-by-twos', worth: 3, section: againstTheRest, markdownOnly: true },
  { name: 'the class table', worth: 4, section: classTable, markdownOnly: true },
  { name: 'the slice table', worth: 2, section: sliceTable, markdownOnly: true },
  { name: 'the changed rows', worth: 5, section: changedRows, markdownOnly: true },
  { name: 'all metrics', worth: 1, section: allMetrics, markdownOnly: true },
];

/** The parts of a report, the verdict first and the footer last. */
export function outline(outcome: ResultOrError, reportContext: ReportContext, medium: 'markdown' | 'terminal'): Part[] {
  const verdict = { name: 'the verdict', worth: Infinity, blocks: verdictLine(outcome, reportContext) };
  const remarks = { name: 'the remarks', worth: 21, blocks: remarksOf(reportContext) };
  const last = { name: 'the footer', worth: 17, blocks: footer(outcome, reportContext) };
  if (outcome.status === 'error')
    return [verdict, { name: 'the error', worth: 22, blocks: [text(outcome.error)] }, remarks, last];

  const short = medium === 'markdown' && outcome.status !== 'fail' && isIdentical(outcome);
  const [first, ...rest] = SECTIONS.filter((entry) => (short ? entry.short : entry.short !== 'only'))
    .filter(({ markdownOnly }) => medium === 'markdown' || !markdownOnly)
    .map(({ name, worth, section }) => ({ name, worth, blocks: section(outcome, reportContext) }));
  const parts = [verdict, first, remarks, ...rest].filter(({ blocks }) => blocks.length > 0);
  return [...parts.filter((part) => !isFolded(part)), ...parts.filter(isFolded), last];
}

export function isFolded({ blocks }: Part): boolean {
  return blocks[0]?.kind === 'fold';
}

export function remarksOf({ remarks = [] }: ReportContext): Block[] {
  return remarks.map((remark) => text(note(remark)));
}
