import { type Condition, comparesNumbers, type Operator } from '../../data/conditions.js';
import { normaliseLabel } from '../../data/labels.js';
import { parseDecimal } from '../../text/numbers.js';
import { quote } from '../../text/text.js';

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const wordsWithout = (signs: string): string =>
  String.raw`(${QUOTED}|[^\s#${signs}"'][^\s#${signs}]*(?: (?!and |per )[^\s#${signs}]+)*)`;
const [WORDS, PLAIN_WORDS] = ['<>=!', '<>=!≥≤≠'].map(wordsWithout);
/** A sign such as `≥` is the operator only where there is no other, since a value may hold one: `age_group=≥65`. */
const CONDITION = String.raw`(?:${WORDS}\s*(==?|!=|[<>]=?)\s*${WORDS}|${PLAIN_WORDS}\s*([≥≤≠])\s*${PLAIN_WORDS})`;
export const CONDITIONS = String.raw`${CONDITION}(?:\s+and\s+${CONDITION})*`;

const SPELLINGS: Record<string, Operator> = { '==': '=', '≠': '!=', '≥': '>=', '≤': '<=' };

export function withoutQuotes(text: string): string {
  if (/^'.*'$/.test(text)) return text.slice(1, -1);
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

export const labelIn = (text: string): string => normaliseLabel(withoutQuotes(text.trim()));

/** Reads `age >= 60 and state != NY`. `errorOf` makes the error for anything else. */
export function parseConditions(text: string, errorOf: (problem: string) => Error): Condition[] {
  if (!new RegExp(`^${CONDITIONS}$`, 'i').test(text))
    throw errorOf(
      'this is no condition. Write one such as `split = test` or `age >= 60`, with quotes around a name that holds a sign.',
    );
  return [...text.matchAll(new RegExp(String.raw`(?:^|\s+and\s+)${CONDITION}`, 'gi'))].map((match) => {
    const [column, operator, value] = match.slice(1).filter((part) => part !== undefined);
    const condition = {
      column: withoutQuotes(column),
      operator: SPELLINGS[operator] ?? operator,
      value: labelIn(value),
    };
    if (comparesNumbers(condition) && parseDecimal(condition.value) === null)
      throw errorOf(
        `${quote(operator)} compares numbers, but ${quote(condition.value)} is none. Use \`=\` or \`!=\` for text.`,
      );
    return condition;
  });
}
