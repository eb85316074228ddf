import { parseDecimal } from '../text/numbers.js';
import { normaliseLabel } from './labels.js';

export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** Picks rows by a column. `=` and `!=` compare labels, and the others numbers. */
export interface Condition {
  column: string;
  operator: Operator;
  value: string;
}

export function comparesNumbers({ operator }: Condition): boolean {
  return operator !== '=' && operator !== '!=';
}

/** For a condition that compares numbers. No number, which is NaN, meets none. */
export function orderTest({ operator, value }: Condition): (number: number) => boolean {
  const limit = Number(value);
  if (operator === '<') return (number) => number < limit;
  if (operator === '<=') return (number) => number <= limit;
  return operator === '>' ? (number) => number > limit : (number) => number >= limit;
}

/** Whether a cell meets a condition. Null when that takes a number, and the cell holds none. */
export function conditionTest(condition: Condition): (cell: string) => boolean | null {
  if (!comparesNumbers(condition))
    return (cell) => (normaliseLabel(cell) === condition.value) === (condition.operator === '=');
  const test = orderTest(condition);
  return (cell) => {
    const number = parseDecimal(cell.trim());
    return number === null ? null : test(number);
  };
}
