import type { ResultOrError } from '../result/result.js';
import { type Block, text } from './blocks.js';
import { notAClass } from './sections/not-a-class.js';
import { runsAndUnits, seeds } from './sections/runs-and-units.js';
import { advice, caveats, reasons, sentence } from './sections/summary.js';
import { verdictTable } from './sections/verdict-table.js';
import { verdictLine } from './verdict.js';

const SECTIONS = [reasons, sentence, caveats, verdictTable, notAClass, advice, seeds, runsAndUnits];

/** What the page shares with the comment: the heading, the sentence, the table and the tips. */
export function topOf(outcome: ResultOrError): Block[] {
  const heading = verdictLine(outcome, {});
  if (outcome.status === 'error') return [...heading, text(outcome.error)];
  return [...heading, ...SECTIONS.flatMap((section) => section(outcome, {}))];
}
