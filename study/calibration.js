// Simulations in which the true drop is known, to hold each noise test to its contract.
import { checksOn } from './engine.js';
import { seeded } from './random.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const plain = (make) => (random, size) => times(size, () => make(random));

/** A row of class 1 that breaks, is fixed, stays wrong or stays right. */
function flipped({ uniform }, broken, fixed) {
  const draw = uniform();
  const [now, before] =
    draw < broken ? [2, 1] : draw < broken + fixed ? [1, 2] : draw < broken + fixed + 0.05 ? [2, 2] : [1, 1];
  return { truth: 1, now, before };
}

const flips = (drop, fixed) => plain((random) => flipped(random, drop + fixed, fixed));

/** The same as counts, which many rows need. */
const countedFlips = (drop, fixed) => (random, size) => {
  const cells = [1, 2].flatMap((now) => [1, 2].map((before) => ({ truth: 1, now, before, count: 0 })));
  for (let row = 0; row < size; row++) {
    const { now, before } = flipped(random, drop + fixed, fixed);
    cells[2 * now + before - 3].count++;
  }
  return cells;
};

/** `size` groups, each of which `make` gives a size and a maker of rows. */
const grouped = (make) => (random, size) =>
  times(size, (group) => {
    const [rows, row] = make(random);
    return times(rows, () => ({ ...row(), group }));
  }).flat();
const unevenSize = ({ normal }) => Math.ceil(3 * Math.exp(normal()));

/** Rows are hard for both models alike. `errors` has each true class's error rates, before and now. */
const classified = (shares, errors) =>
  plain(({ uniform, normal }) => {
    let [truth, left] = [1, uniform()];
    for (; left > shares[truth - 1] && truth < shares.length; truth++) left -= shares[truth - 1];
    const [hardness, other] = [uniform(), ((truth + Math.floor(uniform() * (shares.length - 1))) % shares.length) + 1];
    const [before, now] = errors[truth - 1].map((rate) => (hardness + 0.05 * normal() < rate ? other : truth));
    return { truth, now, before };
  });

function scoredRow({ normal }, isPositive, { shared = 0, step = 0, gaps = [2.2, 1.8] } = {}) {
  const common = shared + 0.7 * normal();
  const [before, now] = gaps.map((gap) => {
    const logit = common + 0.7 * normal() + (isPositive ? gap : 0) - 2;
    return 1 / (1 + Math.exp(-(step ? step * Math.round(logit / step) : logit)));
  });
  return { truth: isPositive ? 2 : 1, now, before };
}

const scores = (share, options) => plain((random) => scoredRow(random, random.uniform() < share, options));
const heavyTailed = (make) => (random, size) =>
  make(random, size).map((row) => ({ ...row, weight: Math.exp(1.5 * random.normal()) }));
const groupedScores = grouped((random) => {
  const [isPositive, shared] = [random.uniform() < 0.2, 0.7 * random.normal()];
  const gaps = [2.2, 1.8 + 0.7 * random.normal()];
  return [unevenSize(random), () => scoredRow(random, isPositive, { shared, gaps })];
});

/** Each run has an error rate of its own. */
const runs =
  (before, now, drop) =>
  ({ uniform, normal }, size) => {
    const [old, own] = [times(before, () => 0.15 + 0.02 * normal()), times(now, () => 0.15 + drop + 0.02 * normal())];
    return times(size, () => {
      const hardness = uniform();
      const answers = (rates) => rates.map((rate) => ((uniform() < 0.8 ? hardness : uniform()) < rate ? 2 : 1));
      return { truth: 1, before: answers(old), now: answers(own) };
    });
  };

const labelSets = plain(({ uniform }) => {
  const truth = Math.floor(uniform() * 8);
  const answer = (rate) => [1, 2, 4].reduce((set, bit) => (uniform() < rate ? set ^ bit : set), truth);
  return { truth, before: answer(0.06), now: answer(0.1) };
});

const accuracy = (name, size, drop, draw, more) => ({ name, metric: 'accuracy', size, drop, draw, ...more });
/** Of the light rows, 15% break. The counts in `name` are the expected ones. */
const heavyGains = (name, share, weight, fixed) =>
  accuracy(
    name,
    1000,
    ((1 - share) * 0.15 - share * weight * fixed) / (1 - share + share * weight),
    plain((random) =>
      random.uniform() < share ? { ...flipped(random, 0, fixed), weight } : { ...flipped(random, 0.15, 0), weight: 1 },
    ),
  );
const scored = (name, metric, size, draw, more) => ({ name, metric, size, draw, scored: true, ...more });
const EVEN = classified(
  [0.5, 0.3, 0.2],
  [
    [0.1, 0.14],
    [0.15, 0.2],
    [0.2, 0.26],
  ],
);

/** Without `drop`, the true drop is measured on a very large draw. */
// biome-ignore format: an entry reads best on one line
export const CASES = [
  accuracy('30 rows', 30, 0.2, flips(0.2, 0.02)),
  accuracy('200 rows, none fixed', 200, 0.05, flips(0.05, 0)),
  accuracy('1,000 rows', 1000, 0.1, countedFlips(0.1, 0.01)),
  accuracy('5,000 rows', 5000, 0.02, countedFlips(0.02, 0.002)),
  accuracy('5,000 rows, many fixed', 5000, 0.02, countedFlips(0.02, 0.05)),
  accuracy('100,000 rows', 100_000, 0.01, countedFlips(0.01, 0.001)),
  accuracy('100 rows, unpaired', 100, 0.2, flips(0.2, 0.02), { unpaired: true }),
  accuracy('5,000 rows, unpaired', 5000, 0.02, countedFlips(0.02, 0.02), { unpaired: true }),
  accuracy('2,000 rows, weights with a heavy tail', 2000, 0.05, heavyTailed(flips(0.05, 0.02))),
  accuracy('2,000 rows, unpaired, the same weights', 2000, 0.1, heavyTailed(flips(0.1, 0.02)), { unpaired: true }),
  heavyGains('1,000 rows, 20 weigh 20 and 3 of those are fixed', 0.02, 20, 0.15),
  heavyGains('1,000 rows, 10 weigh 50 and 2 of those are fixed', 0.01, 50, 0.2),
  accuracy('200 groups of uneven size', 200, 0.06, grouped((random) => { const broken = 0.16 * random.uniform(); return [unevenSize(random), () => flipped(random, broken, 0.02)]; })),
  accuracy('200 groups, unpaired', 200, 0.06, grouped((random) => { const broken = 0.16 * random.uniform(); return [unevenSize(random), () => flipped(random, broken, 0.02)]; }), { unpaired: true }),
  accuracy('100 groups that change as one', 100, 0.15, grouped((random) => { const row = flipped(random, 0.2, 0.05); return [unevenSize(random), () => row]; })),
  accuracy('40 groups, 3% wholly fixed', 40, 0.97 * 0.08 - 0.03, grouped((random) => { const isFixed = random.uniform() < 0.03; return [20, () => (isFixed ? flipped(random, 0, 1) : flipped(random, 0.08, 0))]; })),
  accuracy('1,000 rows, 5 runs a side', 1000, 0.05, runs(5, 5, 0.05)),
  accuracy('1,000 rows, 5 runs before and 1 now', 1000, 0.08, runs(5, 1, 0.08)),
  accuracy('1,000 rows, 2 runs a side', 1000, 0.1, runs(2, 2, 0.1)),
  accuracy('1,000 rows, a demanded gain', 1000, 0.05, countedFlips(-0.05, 0.07), { isGain: true }),
  { name: '1,500 rows', metric: 'macro_f1', size: 1500, classes: 3, draw: EVEN },
  { name: '1,500 rows', metric: 'precision[3]', size: 1500, classes: 3, draw: EVEN },
  { name: '3,000 rows, unpaired', metric: 'macro_f1', size: 3000, classes: 3, draw: EVEN, unpaired: true },
  { name: '3,000 rows, weights with a heavy tail', metric: 'mcc', size: 3000, classes: 3, draw: heavyTailed(EVEN) },
  { name: '1,000 rows, a rare class improves', metric: 'macro_f1', size: 1000, classes: 3, draw: classified([0.5, 0.49, 0.01], [[0.02, 0.2], [0.02, 0.2], [0.5, 0.2]]) },
  { name: '600 label sets', metric: 'macro_f1', size: 600, classes: 3, sets: true, draw: labelSets },
  scored('1,000 rows', 'roc_auc', 1000, scores(0.3)),
  scored('3,000 rows, 1% positive', 'roc_auc', 3000, scores(0.01, { gaps: [2.6, 1.6] })),
  scored('1,000 rows, tied scores', 'roc_auc', 1000, scores(0.3, { step: 1.5 })),
  scored('2,000 rows, weights with a heavy tail', 'roc_auc', 2000, heavyTailed(scores(0.3))),
  scored('300 groups of uneven size', 'roc_auc', 300, groupedScores),
  scored('2,000 rows, unpaired', 'roc_auc', 2000, scores(0.3), { unpaired: true }),
  scored('1,000 rows, a demanded gain', 'roc_auc', 1000, scores(0.3, { gaps: [1.8, 2.2] }), { isGain: true }),
  scored('600 rows', 'average_precision', 600, scores(0.3)),
  scored('3,000 rows, 1% positive', 'average_precision', 3000, scores(0.01, { gaps: [2.6, 1.6] })),
  scored('600 rows, tied scores', 'average_precision', 600, scores(0.3, { step: 1.5 })),
  scored('1,000 rows, weights with a heavy tail', 'average_precision', 1000, heavyTailed(scores(0.3))),
  scored('200 groups of uneven size', 'average_precision', 200, groupedScores),
  scored('1,000 rows', 'recall at fpr=5%', 1000, scores(0.2)),
  scored('600 rows', 'log_loss', 600, scores(0.3), { loss: 'rise' }),
  scored('60 rows', 'log_loss', 60, scores(0.3, { gaps: [2.6, 1.4] }), { loss: 'rise' }),
];

function statusOf(rows, limit, { metric, isGain, loss = 'drop', ...options }, others) {
  const rule = `${metric} ${isGain ? 'rise >=' : `${loss} <=`} ${limit.toFixed(9)} + noise`;
  return checksOn(rows, [rule], { ...options, others })[0].status;
}

function trueDrop({ metric, draw, loss = 'drop', ...options }, random, population) {
  const size = 'group' in draw(random, 1)[0] ? population / 4 : population;
  return Math.abs(checksOn(draw(random, size), [`${metric} ${loss} <= 0`], options)[0].change);
}

/** The share of trials in which the test speaks up, with the limit at each of these shares of the true drop. */
export function simulate(entry, trials, { shares = [1, 0.5], population = 1_000_000 } = {}) {
  const random = seeded(CASES.indexOf(entry) + 1);
  const drop = entry.drop ?? trueDrop(entry, random, population);
  const alarms = shares.map(() => 0);
  for (let trial = 0; trial < trials; trial++) {
    const [rows, others] = [entry.draw(random, entry.size), entry.unpaired && entry.draw(random, entry.size)];
    for (const [index, share] of shares.entries())
      alarms[index] += statusOf(rows, share * drop, entry, others || undefined) === (entry.isGain ? 'pass' : 'fail');
  }
  return { drop, rates: alarms.map((count) => count / trials) };
}

/** The share of trials in which any of several rules at limit 0 fails one of two equally good models. */
export function familyAlarms(trials, isUnpaired) {
  const [random, draw] = [
    seeded(99),
    classified(
      [0.5, 0.33, 0.17],
      times(3, () => [0.17, 0.17]),
    ),
  ];
  const rules = ['recall[*]', 'precision[*]', 'macro_f1', 'accuracy', 'mcc'].map((name) => `${name} drop <= 0 + noise`);
  const fails = () =>
    checksOn(draw(random, 1000), rules, { classes: 3, others: isUnpaired ? draw(random, 900) : undefined }).some(
      ({ status }) => status === 'fail',
    );
  return times(trials, fails).filter(Boolean).length / trials;
}
