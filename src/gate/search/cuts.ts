import { sumOf } from '../../text/numbers.js';

/** A number that a column holds, and the rows that have it. */
export interface Frequency {
  value: number;
  rows: number;
}

/** Where a column of numbers is cut. A cut lies just above its number. */
export interface Cuts {
  /** The commonest value, such as 0 for no capital gain, and the deciles of the rest. */
  main: number[];
  /** Nearer to each end, where a bug that hits only extreme values would be lost in a tenth of the rows. */
  low: number[];
  high: number[];
}

const DECILES = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const END_PERCENTILES = [1, 2, 5];

/** `frequencies` are in rising order, and may repeat a value. */
export function cutsOf(frequencies: Frequency[]): Cuts {
  const distinct: Frequency[] = [];
  for (const { value, rows } of frequencies) {
    const last = distinct.at(-1);
    if (last?.value === value) last.rows += rows;
    else if (rows > 0) distinct.push({ value, rows });
  }
  if (distinct.length < 2) return { main: [], low: [], high: [] };
  const commonest = distinct.reduce((best, each) => (each.rows > best.rows ? each : best));
  const rest = distinct.filter((each) => each !== commonest || each.rows === 1);
  const total = sumOf(rest, ({ rows }) => rows);
  const percentile = (percent: number): number => {
    let left = Math.floor((percent * (total - 1)) / 100);
    let place = 0;
    for (; left >= rest[place].rows; place++) left -= rest[place].rows;
    return rest[place].value;
  };
  const usable = (values: number[]): number[] =>
    [...new Set(values)].filter((value) => value < distinct[distinct.length - 1].value).sort((a, b) => a - b);
  const main = usable([...(commonest.rows > 1 ? [commonest.value] : []), ...DECILES.map(percentile)]);
  const atEnd = (percents: number[]): number[] => usable(percents.map(percentile)).filter((cut) => !main.includes(cut));
  return { main, low: atEnd(END_PERCENTILES), high: atEnd(END_PERCENTILES.map((percent) => 100 - percent)) };
}
