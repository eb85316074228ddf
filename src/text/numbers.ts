/** Differences smaller than this are floating-point error: 0.93 − 0.92 must count as 0.01. */
export const TOLERANCE = 1e-12;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Stricter than `Number`, which takes an empty string, hexadecimal and `Infinity`. */
export function parseDecimal(text: string): number | null {
  const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : null;
}

/** The whole rows in a share of `rows`, where 0.29 × 100 is 29 and not 28. */
export function wholeRows(share: number, rows: number): number {
  return Math.floor((share + TOLERANCE) * rows);
}

export function changeOf(now: number | null | undefined, before: number | null | undefined): number | null {
  return typeof now === 'number' && typeof before === 'number' ? now - before : null;
}

/** A value that is not quite 0 or 1 gets the digits that show it, so that rounding hides no error. */
export function decimal(value: number | null | undefined, digits = 3): string {
  if (value === null || value === undefined) return '–';
  const rounded = Number(value.toFixed(digits));
  const shown =
    digits > 0 && (rounded === 0 || rounded === 1) ? Math.min(9, digitsToShow(value - rounded, digits)) : digits;
  return value.toFixed(Math.max(digits, shown)).replace(/^-(?=[0.]+$)/, '');
}

export function signed(change: number | null, digits = 3): string {
  if (change === null) return '–';
  if (Math.abs(change) < TOLERANCE) return '0';
  return `${change > 0 ? '+' : '−'}${Math.abs(change).toFixed(Math.max(digits, digitsToShow(change, 0)))}`;
}

/** The fewest decimals, from `least` on, at which a gap of this size shows. */
export function digitsToShow(gap: number, least = 3): number {
  let digits = least;
  const size = Math.abs(gap);
  while (size > TOLERANCE && digits < 12 && size + TOLERANCE < 10 ** -digits) digits++;
  return digits;
}

/** Whether two values would read otherwise at three digits. */
export function looksDifferent(first: number, second: number): boolean {
  return Math.abs(first - second) >= 0.0005 * Math.min(1, Math.abs(first) || 1);
}

/** A number as someone would type it, without floating-point dust. */
export function plainNumber(value: number, significant = 10): string {
  return String(Number(value.toPrecision(significant)));
}

export function withThousands(number: string): string {
  return number.replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** A number of any size, such as 0.00042 or 1,250: three digits, or more where one of the `gaps` needs them to show. */
export function significant(value: number, ...gaps: number[]): string {
  if (value === 0) return '0';
  const orderOf = (number: number): number => Math.floor(Math.log10(Math.abs(number)) + 1e-9);
  const forGaps = gaps
    .filter((gap) => Math.abs(gap) > TOLERANCE * Math.abs(value))
    .map((gap) => orderOf(value) - orderOf(gap) + 1);
  return withThousands(plainNumber(value, Math.min(15, Math.max(3, orderOf(value) + 1, ...forGaps))));
}

/** A share, with the digits that `decimal` would give it. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(decimal(share).split('.')[1].length - 2)}%`;
}

export function isFraction(label: string): boolean {
  return !Number.isInteger(parseDecimal(label) ?? 0);
}

/** The same runs in another order give a mean that differs in its last digits, which is no change. */
export function differenceOf(value: number, other: number): number {
  return Math.abs(value - other) > TOLERANCE * Math.abs(other) ? value - other : 0;
}
