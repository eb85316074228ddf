import { formatCount, plural, quote } from '../../text/text.js';
import type { AnswerBuilder, AnswerFormat, Place } from '../cells/answer-format.js';
import { BadValue, decoded } from '../cells/cells.js';
import { extracted } from '../cells/extract.js';
import type { TableRequest } from './table.js';

/** The task's format, which with `extract` is handed only what that finds in each prediction. */
export function withExtract(task: AnswerFormat, { extract, kind }: TableRequest): AnswerFormat {
  if (!extract) return task;
  const answerBuilder: AnswerFormat['answerBuilder'] = (what, place, form) => {
    const builder = task.answerBuilder(what, place, form);
    return what === 'truth'
      ? builder
      : extracting(builder, extract, place, kind === 'baseline' || what !== 'prediction');
  };
  return { ...task, answerBuilder };
}

function extracting(builder: AnswerBuilder, pattern: RegExp, place: Place, isBaseline: boolean): AnswerBuilder {
  const what = isBaseline ? 'baseline prediction' : 'prediction';
  let [rows, misses, firstMiss] = [0, 0, ''];
  return {
    push: (cell) => {
      const label = extracted(pattern, cell, what);
      rows++;
      if (label === null && misses++ === 0) firstMiss = `${quote(String(decoded(cell) ?? ''))} in ${place()}`;
      builder.push(label ?? '');
    },
    pushFlags: builder.pushFlags?.bind(builder),
    finish: () => {
      // Any model would beat a baseline that has no answers.
      if (isBaseline && rows > 0 && misses === rows)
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
