import { formatCount, plural, quote } from '../../text/text.js';
import { BadValue, decoded } from '../cells/cells.js';
import { extracted } from '../cells/extract.js';
import type { AnswerBuilder, Place } from './sinks.js';

/** Hands a builder only what `extract` finds in each cell. */
export function extracting(builder: AnswerBuilder, pattern: RegExp, place: Place, isBaseline: boolean): AnswerBuilder {
  const what = isBaseline ? 'baseline prediction' : 'prediction';
  let [rows, misses, firstMiss] = [0, 0, ''];
  return {
    push: (cell) => {
      const label = extracted(pattern, cell, what);
      rows++;
      if (label === null && misses++ === 0) firstMiss = `${quote(String(decoded(cell) ?? ''))} in ${place()}`;
      builder.push(label ?? '');
    },
    finish: () => {
      // Any model would beat a baseline that has no answers.
      if (isBaseline && misses === rows)
        throw new BadValue(
          `\`extract\` matches none of the baseline's predictions, such as ${firstMiss}. Make the pattern fit both models' answers, or give a baseline from \`save-baseline\`.`,
        );
      return builder.finish();
    },
    notices: () => {
      const message = `\`extract\` finds no match in ${formatCount(misses)} of ${plural(rows, what)}, which ${misses === 1 ? 'is' : 'are'} read as empty. The first is ${firstMiss}.`;
      return [...(misses > 0 ? [{ code: 'no-match', message }] : []), ...(builder.notices?.() ?? [])];
    },
  };
}
