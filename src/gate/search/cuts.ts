import { firstReaching } from '../../data/ranking.js';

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
  /** The ends of ranges: between any two main cuts, and narrow bands that start at each percentile. */
  ranges: number[][];
}

const DECILES = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const END_PERCENTILES = [1, 2, 5];
const BANDS = [2, 5].flatMap((width) =>
  Array.from({ length: 99 - width }, (_, start) => [start + 1, start + 1 + width]),
);

/** `frequencies` are in rising order, and may repeat a value. */
export function cutsOf(frequencies: Frequency[]): Cuts {
  const distinct: Frequency[] = [];
  for (const { value, rows } of frequencies) {
    const last = distinct.at(-1);
    if (last?.value === value) last.rows += rows;
    else if (rows > 0) distinct.push({ value, rows });
  }
  if (distinct.length < 2) return { main: [], low: [], high: [], ranges: [] };
  const commonest = distinct.reduce((best, each) => (each.rows > best.rows ? each : best));
  const rest = distinct.filter((each) => each !== commonest || each.rows === 1);
  const running: number[] = [];
  for (const { rows } of rest) running.push(rows + (running.at(-1) ?? 0));
  const total = running[running.length - 1];
  const percentile = (percent: number): number =>
    rest[firstReaching(running, Math.floor((percent * (total - 1)) / 100) + 1)].value;
  const usable = (values: number[]): number[] =>
    [...new Set(values)].filter((value) => value < distinct[distinct.length - 1].value).sort((a, b) => a - b);
  const main = usable([...(commonest.rows > 1 ? [commonest.value] : []), ...DECILES.map(percentile)]);
  const atEnd = (percents: number[]): number[] => usable(percents.map(percentile)).filter((cut) => !main.includes(cut));
  const ranges = [
    ...main.flatMap((cut, index) => main.slice(index + 1).map((end) => [cut, end])),
    ...BANDS.map((band) => usable(band.map(percentile))).filter((ends) => ends.length === 2),
  ];
  const [low, high] = [atEnd(END_PERCENTILES), atEnd(END_PERCENTILES.map((percent) => 100 - percent))];
  return { main, low, high, ranges: [...new Map(ranges.map((ends) => [String(ends), ends])).values()] };
}
