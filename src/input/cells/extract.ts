import { formatCount, InputError, messageOf, plural, quote, quoteLong } from '../../text/text.js';
import type { AnswerBuilder, Place } from './answer-format.js';
import { BadValue, decoded, textOf } from './cells.js';

/** The `extract` option as a pattern. It takes the ways of Python's `re` too, since that is where most are first tried. */
export function extractPattern(written: string): RegExp {
  const [, flags = '', rest] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(written) as RegExpExecArray;
  const python: Record<string, string> = { '(?P<': '(?<', '\\A': '(?<![^])', '\\Z': '(?![^])' };
  const source = rest.replace(/\\.|\(\?P</gs, (token) => python[token] ?? token);
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, /\\[pP]\{/.test(source) ? `${flags}u` : flags);
  } catch (error) {
    throw new InputError(`\`extract\` is not a valid regular expression: ${quoteLong(messageOf(error))}.`);
  }
  // With an empty alternative it matches anything, and the match has an entry for each group.
  if (new RegExp(`${source}|`, pattern.flags).exec('')?.length === 1)
    throw new InputError(
      `\`extract\` has no capture group. Put parentheses around the label alone. If the whole match is the label, write ${quote(`extract: (${rest})`, 130)}.`,
    );
  return pattern;
}

/** The text of the first group that took part in the first match, or null without a match. */
function extracted(pattern: RegExp, cell: unknown, what: string): string | null {
  const value = decoded(cell);
  const match = pattern.exec(textOf(Array.isArray(value) && value.length < 2 ? value[0] : value, what));
  return match && (match.find((group, index) => index > 0 && group !== undefined) ?? '');
}

/** A task's builder, which is handed only what `extract` finds in each cell. A truth without a match stays whole. */
export function withExtract(builder: AnswerBuilder, pattern: RegExp, what: string, place: Place): AnswerBuilder {
  let [rows, misses] = [0, 0];
  // Only its place is kept, since a report quotes no answer unasked.
  let first: string | undefined;
  const ofTruth = (cell: unknown): unknown => {
    const text = decoded(cell);
    const label = typeof text === 'string' && extracted(pattern, text, what);
    if (label && label.trim() !== text.trim()) first ??= place();
    return label || cell;
  };
  const ofPrediction = (cell: unknown): string => {
    const label = extracted(pattern, cell, what);
    rows++;
    if (label === null && misses++ === 0) first = place();
    return label ?? '';
  };
  return {
    push: (cell) => builder.push(what === 'truth' ? ofTruth(cell) : ofPrediction(cell)),
    pushFlags: builder.pushFlags?.bind(builder),
    finish: () => {
      // Any model would beat a baseline that has no answers.
      if (what === 'baseline prediction' && rows > 0 && misses === rows)
        throw new BadValue(
          `\`extract\` matches none of the baseline's predictions. Make the pattern fit both models' answers, or give a baseline from \`save-baseline\`.`,
        );
      return builder.finish();
    },
    notices: (column) => {
      const missed = `\`extract\` finds no match in ${formatCount(misses)} of ${plural(rows, what)}, which ${misses === 1 ? 'is' : 'are'} read as empty. The first is in ${first}.`;
      const notice =
        what === 'truth'
          ? { code: 'extracted-truth', message: `\`extract\` shortens the truth too, first in ${first}.` }
          : { code: 'no-match', message: missed };
      return [...(first ? [notice] : []), ...(builder.notices?.(column) ?? [])];
    },
  };
}
