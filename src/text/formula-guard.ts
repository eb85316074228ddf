import { parseDecimal } from './numbers.js';

// A spreadsheet runs a cell that starts like a formula. Saved counts put an apostrophe before such a label,
// and reading counts takes it off again.

const FORMULA = /^'*[=+\-@\t\r]/;

function withFormulaGuard(label: string): string {
  return FORMULA.test(label) && parseDecimal(label) === null ? `'${label}` : label;
}

export function withoutFormulaGuard(label: string): string {
  return label.startsWith("'") && FORMULA.test(label) ? label.slice(1) : label;
}

/** For csv-stringify. Some spreadsheets split at the quoted characters too, which would start a new cell that has no guard. */
export const FOR_SPREADSHEETS = { cast: { string: withFormulaGuard }, quoted_match: /[\r\t;|]/ };
