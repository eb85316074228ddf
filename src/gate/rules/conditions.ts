import type { Condition, Operator } from '../../data/conditions.js';
import { comparesNumbers } from '../../data/conditions.js';
import { normaliseLabel } from '../../data/labels.js';
import { parseDecimal } from '../../text/numbers.js';
import { quote } from '../../text/text.js';

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const WORDS = String.raw`(?:${QUOTED}|[^\s#<>=!≥≤≠"'][^\s#<>=!≥≤≠]*(?: (?!and |per )[^\s#<>=!≥≤≠]+)*)`;
const CONDITION = String.raw`(${WORDS})\s*(==?|!=|[<>]=?|[≥≤≠])\s*(${WORDS})`;
export const CONDITIONS = String.raw`${CONDITION}(?:\s+and\s+${CONDITION})*`;

const SPELLINGS: Record<string, Operator> = { '==': '=', '≠': '!=', '≥': '>=', '≤': '<=' };

export function withoutQuotes(text: string): string {
  if (/^'.*'$/.test(text)) return text.slice(1, -1);
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

export const labelIn = (text: string): string => normaliseLabel(withoutQuotes(text.trim()));

/** Reads `age >= 60 and state != NY`. `refuse` is told what is wrong with anything else. */
export function parseConditions(text: string, refuse: (problem: string) => never): Condition[] {
  if (!new RegExp(`^${CONDITIONS}$`, 'i').test(text))
    refuse(
      'this is no condition. Write one such as `split = test` or `age >= 60`, with quotes around a name that holds a sign.',
    );
  return [...text.matchAll(new RegExp(String.raw`(?:^|\s+and\s+)${CONDITION}`, 'gi'))].map(
    ([, column, operator, value]) => {
      const condition = {
        column: withoutQuotes(column),
        operator: SPELLINGS[operator] ?? operator,
        value: labelIn(value),
      };
      if (comparesNumbers(condition) && parseDecimal(condition.value) === null)
        refuse(
          `${quote(operator)} compares numbers, but ${quote(condition.value)} is none. Use \`=\` or \`!=\` for text.`,
        );
      return condition;
    },
  );
}
