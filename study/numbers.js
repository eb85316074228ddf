// Holds `+ noise` on numbers to its contract, with the true change at the limit. To print the table by itself:
//   npx esbuild study/numbers.js --bundle --platform=node --format=esm --packages=external --outfile=.cache/numbers.mjs
//   node .cache/numbers.mjs [a pattern for the cases' names]
import { markdownTable } from 'markdown-table';
import { checksOn } from './engine.js';
import { seeded } from './random.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const plain = (make) => (random, size) => times(size, () => ({ truth: 1, ...make(random) }));

// In each of these, the new model's numbers are 1.2 times as large as the old one's, in distribution.
const FACTOR = 1.2;
const scaled = (make) => (random) => {
  const [before, now] = make(random);
  return { before, now: FACTOR * now };
};
/** A row's length moves both models' latency, and each has a jitter of its own. */
const latency = ({ normal }, length = normal()) => times(2, () => Math.exp(0.6 * length + 0.4 * normal()));
const skewed = plain(scaled(latency));
const lognormal = plain(scaled(({ normal }) => times(2, () => Math.exp(1.5 * normal()))));
const pareto = plain(scaled(({ uniform }) => times(2, () => uniform() ** (-1 / 1.5))));
const weighted = (random, size) => skewed(random, size).map((row) => ({ ...row, weight: Math.exp(random.normal()) }));
const grouped = (random, size) =>
  times(size / 10, (group) => {
    const jitter = latency(random);
    const row = scaled(() => latency(random).map((value, model) => value * jitter[model]));
    return times(10, () => ({ truth: 1, group, ...row(random) }));
  }).flat();
/** Each run is on a machine with a speed of its own. */
const onMachines = (old, own) => (random, size) => {
  const speeds = [old, own].map((runs) => times(runs, () => Math.exp(0.05 * random.normal())));
  return plain(({ normal }) => {
    const length = Math.exp(0.6 * normal());
    const [before, now] = speeds.map((each) => each.map((speed) => speed * length * Math.exp(0.1 * normal())));
    return { before, now: now.map((value) => FACTOR * value) };
  })(random, size);
};

/** Most rows get slower, and a few get far quicker: the change is 1.2 times the mean of the lognormal, less a lognormal. */
const rareGains = (sigma) =>
  plain(({ normal }) => ({ before: Math.exp(sigma * normal() - sigma ** 2 / 2), now: FACTOR }));
const flags = (broken, fixed, neither) =>
  plain(({ uniform }) => {
    const draw = uniform();
    const [before, now] =
      draw < broken ? [1, 0] : draw < broken + fixed ? [0, 1] : times(2, () => +(uniform() > neither));
    return { before, now };
  });
/** Whole marks, of which half are 3 or less, so that the median can jump. The new model's are lower by one. */
const marks = plain(({ normal }) => {
  const quality = normal();
  const [before, now] = times(2, () => Math.max(2, Math.min(5, Math.ceil(3 + quality + normal()))));
  return { before, now: now - 1 };
});

const rise = (share) => ({ change: 'rise', limit: 100 * share, unit: '% of baseline' });
const entries = (statistic, data, sizes, draw, more = rise(FACTOR - 1)) =>
  sizes.map((size) => ({ statistic, data, size, draw, unit: '', ...more }));
const [BOTH, ALL] = [
  [50, 2000],
  [50, 2000, 10_000],
];

// biome-ignore format: an entry reads best on one line
export const NUMBER_CASES = [
  entries('mean', 'skewed', ALL, skewed),
  entries('mean', 'lognormal with σ = 1.5', BOTH, lognormal),
  entries('mean', 'Pareto with no finite variance', ALL, pareto),
  entries('mean', 'rare large gains, σ = 1', BOTH, rareGains(1), { change: 'rise', limit: FACTOR - 1 }),
  entries('mean', 'rare large gains, σ = 1.5', ALL, rareGains(1.5), { change: 'rise', limit: FACTOR - 1 }),
  entries('mean', 'skewed, unpaired', [50], skewed, { ...rise(FACTOR - 1), unpaired: true }),
  entries('mean', 'skewed, three times as large', [50], (random, size) => skewed(random, size).map((row) => ({ ...row, now: (3 * row.now) / FACTOR })), rise(2)),
  entries('sum', 'skewed, weighted', [200], weighted),
  entries('mean', 'skewed, in groups of 10', [300], grouped),
  entries('mean', '5 runs a side', [200], onMachines(5, 5)),
  entries('mean', '5 runs before and 1 now', [200], onMachines(5, 1)),
  entries('mean', 'flags', BOTH, flags(0.15, 0.05, 0.2), { change: 'drop', limit: 0.1 }),
  entries('mean', 'rare flags that double', [2000], flags(0.02, 0.04, 1), rise(1)),
  entries('p95', 'skewed', ALL, skewed),
  entries('p95', 'Pareto with no finite variance', ALL, pareto),
  entries('p95', 'rare large gains, σ = 1.5', BOTH, rareGains(1.5), { change: 'drop', limit: Math.exp(1.5 * 1.6448536 - 1.125) - FACTOR }),
  entries('median', 'rare large gains, σ = 1.5', BOTH, rareGains(1.5), { change: 'rise', limit: FACTOR - Math.exp(-1.125) }),
  entries('p95', 'skewed, weighted', [10_000], weighted),
  entries('median', 'whole marks', [50, 10_000], marks, { change: 'drop', limit: 1 }),
].flat();

export const nameOf = ({ statistic, data, size }) => `${statistic}, ${data}, ${size} rows`;

/** The share of trials in which the check fails, with the limit at `share` of the true change. */
export function failures(entry, trials, share) {
  const { statistic, change, limit, unit, size, draw, unpaired } = entry;
  const random = seeded(1000 + NUMBER_CASES.indexOf(entry));
  const rule = `${statistic}[x] ${change} <= ${(share * limit).toFixed(9)}${unit} + noise`;
  const fails = () =>
    checksOn(draw(random, size), [rule], { number: 'x', others: unpaired && draw(random, size) })[0].status === 'fail';
  return times(trials, fails).filter(Boolean).length / trials;
}

/** The table of docs/numbers.md, with its heading as the first row. */
export function numberCalibration(isWanted = () => true) {
  const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
  const rows = NUMBER_CASES.filter((entry) => isWanted(nameOf(entry))).map((entry) => {
    const { statistic, data, size } = entry;
    const trials = size < 2000 ? 2000 : size === 2000 && statistic === 'mean' ? 1000 : 500;
    const rates = [failures(entry, trials, 1), failures(entry, size < 2000 ? 200 : 25, 0)];
    const counts = [size, trials].map((count) => count.toLocaleString('en'));
    return [`\`${statistic}\``, data, ...counts, ...rates.map(percent)];
  });
  return [['Statistic', 'Data', 'Rows', 'Draws', 'Limit at the true change', 'Limit at 0'], ...rows];
}

if (/numbers\.m?js$/.test(process.argv[1] ?? '')) {
  const table = numberCalibration((name) => new RegExp(process.argv[2] ?? '').test(name));
  console.log(markdownTable(table, { align: ['l', 'l', 'r', 'r', 'r', 'r'], alignDelimiters: false }));
}
