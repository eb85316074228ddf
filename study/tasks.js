// The studies that every task gets from its generator in test/suite/tasks.
import { answered, TASKS, testSet, variantsOf } from '../test/suite/data.ts';
import { CLASSES, seeded, times } from '../test/suite/generator.ts';
import { alarms, blocks, inProject, percent, repeated, scaled, shareOf } from './trials.js';

const [ERROR_RATE, WORSE_RATE, FAR_WORSE_RATE] = [0.1, 0.2, 0.9];
/** A retrained model finds this share of the rows as hard as chance has it, so about 4% of its answers change. */
const CHURN = 0.2;
const POPULATION = 3000;
/** A count stands for independent examples, but the generator's copies of a row all go wrong together. */
const WITH_VARIANTS = TASKS.flatMap((task) => [task, ...variantsOf(task)]).filter(
  ({ options }) => !options?.['count-column'],
);

const withId = (row, index) => ({ ...row, id: `r${index}x` });
const compare = (task, ...models) => inProject(task, (project) => project.compare(...models));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Models of one large test set. Smaller sets are drawn from it with replacement, so its metrics are the true ones. */
function populationOf(task, random) {
  const rows = testSet(task, POPULATION, random);
  const [old, again, worse, farWorse] = [ERROR_RATE, ERROR_RATE, WORSE_RATE, FAR_WORSE_RATE].map((errorRate, index) =>
    answered(task, rows, errorRate, random, index && CHURN),
  );
  return { old, again, worse, farWorse };
}

/** The same rows of each model, drawn with replacement. */
function drawn(random, size, ...models) {
  const picked = times(size, () => random.below(models[0].length));
  return models.map((model) => picked.map((row, index) => withId(model[row], index)));
}

/** The default comparisons and those of the generator, each written again with its true change as the limit. */
async function rulesAtTruth(task, old, worse) {
  const { checks } = await compare(task, old, worse, { thresholds: (task.rules ?? []).map((rule) => `warn ${rule}`) });
  const plain = checks.filter(
    ({ form, slice, where, at, change }) =>
      form?.noise && form.change && !form.disparity && !slice && !where && !at && change,
  );
  return plain.map(({ metric, class: label, form, change }) => {
    const limit = Math.max(0, form.change === 'drop' ? -change : change);
    return `warn ${metric}${label === null ? '' : `[${label}]`} ${form.change} <= ${limit.toFixed(9)} + noise`;
  });
}

/** Each rule's share of false alarms, with its limit at the true change. */
export async function falseAlarms(task, [old, worse], size, trials, random) {
  const thresholds = await rulesAtTruth(task, old, worse);
  const options = { thresholds };
  const bare = { ...task, options: { ...task.options, thresholds: [] } };
  const results = await repeated(trials, () => compare(bare, ...drawn(random, size, old, worse), options));
  const speaksUp = (rule) => (result) => result.checks.some((check) => check.rule === rule && alarms(check));
  return new Map(thresholds.map((rule) => [rule.split(' ')[1], shareOf(results, speaksUp(rule))]));
}

/** The drop that a retrained model's result calls detectable, and how often that drop is blocked. */
export async function power(task, { old, again, farWorse }, size, trials, random) {
  const retrains = await repeated(trials, () => compare(task, ...drawn(random, size, old, again)));
  const detectable = median(retrains.flatMap((result) => result.detectable?.change ?? []));
  const order = random.shuffled(times(POPULATION, (row) => row));
  const mixed = (share) => again.map((row, index) => (order[index] < share * POPULATION ? farWorse[index] : row));
  const headlineOf = (model) =>
    inProject(task, async (project) => (await project.evaluate(project.files(model))).metrics[task.headline]);
  const before = await headlineOf(old);
  const lossAt = async (share) => ((await headlineOf(mixed(share))) - before) * (task.worsens === 'drop' ? -1 : 1);
  // The loss is not linear in the share for every metric, so each step draws a line from none to the last guess.
  const none = await lossAt(0);
  let share = 0.1;
  for (let step = 0; step < 4; step++)
    share = Math.min(1, (share * (detectable - none)) / ((await lossAt(share)) - none));
  const planted = mixed(share);
  const drops = await repeated(trials, () => compare(task, ...drawn(random, size, old, planted)));
  return { detectable, caught: shareOf(drops, blocks) };
}

const ROWS = 200;

export async function* tasks(isWanted) {
  yield ['Task', 'Detectable', 'Caught', 'Limit at the true change'];
  for (const task of WITH_VARIANTS.filter(({ name }) => isWanted(name))) {
    const random = seeded(ROWS);
    const population = populationOf(task, random);
    const { detectable, caught } = await power(task, population, ROWS, scaled(100), random);
    const ofRules = await falseAlarms(task, [population.old, population.worse], ROWS, scaled(200), random);
    const rates = [...ofRules].map(([metric, rate]) => `${metric} ${percent(rate)}`);
    yield [task.name, detectable?.toPrecision(2), percent(caught), rates.join(', ')];
  }
}

/** Each trial has a test set and two equally good models of its own. */
export async function* retrains(isWanted) {
  yield ['Task', 'Retrain blocked'];
  for (const task of WITH_VARIANTS.filter(({ name }) => isWanted(name))) {
    const random = seeded(5);
    const results = await repeated(scaled(200), () =>
      compare(task, ...HARMLESS.Retrained(task, testSet(task, ROWS, random), random)),
    );
    yield [task.name, percent(shareOf(results, blocks))];
  }
}

const GUARDED_ROWS = 150;

/** Each gives an old and a new model that no guard should stop. */
const HARMLESS = {
  Retrained: (task, rows, random) => [0, CHURN].map((churn) => answered(task, rows, ERROR_RATE, random, churn)),
  'Labels corrected': (task, rows, random) => {
    const [old, now] = HARMLESS.Retrained(task, rows, random);
    return [old.map((row) => (random.uniform() < 0.02 ? { ...row, truth: random.pick(rows).truth } : row)), now];
  },
  Grown: (task, rows, random) => {
    const [old, now] = HARMLESS.Retrained(task, rows, random);
    return [old.slice(0, 0.8 * rows.length), now];
  },
  'Drawn anew': (task, _, random) =>
    ['r', 's'].map((prefix) => {
      const label = () => (random.uniform() < 0.05 ? CLASSES[0] : random.pick(CLASSES.slice(1)));
      const rows = testSet(task, GUARDED_ROWS, random, { id: (index) => `${prefix}${index}x`, label });
      return answered(task, rows, ERROR_RATE, random);
    }),
  // One row in twenty is of the rare class, and the model misses 60% of those.
  'Weak on a rare class': (task, _, random) => {
    const rows = testSet(task, 4 * GUARDED_ROWS, random, { label: (index) => CLASSES[index % 20 ? 0 : 1] });
    const errorRate = task.lacks?.classes ? 0.4 : (__, index) => (index % 20 ? 0.03 : 0.6);
    return [0, CHURN].map((churn) => answered(task, rows, errorRate, random, churn));
  },
};

export async function* guards(isWanted) {
  const trials = scaled(60);
  yield ['Task', ...Object.keys(HARMLESS).map((name) => `${name}, of ${trials}`)];
  const isGuard = ({ status, form }) => status === 'fail' && !form?.noise;
  for (const task of TASKS.filter(({ name }) => isWanted(name))) {
    const random = seeded(7);
    const counts = [];
    for (const change of Object.values(HARMLESS)) {
      const results = await repeated(trials, () =>
        compare(task, ...change(task, testSet(task, GUARDED_ROWS, random), random), {}, 'saved'),
      );
      counts.push(results.filter(({ checks }) => checks.some(isGuard)).length);
    }
    yield [task.name, ...counts];
  }
}

/** How often each overall metric's interval holds the true value. It must always hold the measured one. */
export async function coverage(task, drawSet, truth, trials) {
  const results = await repeated(trials, () =>
    inProject(task, (project) => project.evaluate(project.files(drawSet()))),
  );
  const holds = ([low, high], value) => low <= value && value <= high;
  return new Map(
    Object.keys(results[0].intervals).map((metric) => {
      const own = results.filter(({ intervals }) => metric in intervals);
      if (!own.every(({ intervals, metrics }) => holds(intervals[metric], metrics[metric])))
        throw new Error(`An interval of ${metric} excludes its own value.`);
      return [metric, shareOf(own, ({ intervals }) => holds(intervals[metric], truth[metric]))];
    }),
  );
}

/** So many classes of so many rows each. A wrong answer is any other class, so macro F1 is truly the accuracy. */
export function classesCoverage(classes, rowsEach, errorRate, trials) {
  const random = seeded(classes);
  const drawSet = () =>
    times(classes * rowsEach, (index) => {
      const shift = random.uniform() < errorRate ? 1 + random.below(classes - 1) : 0;
      return withId({ truth: `c${index % classes}`, prediction: `c${(index + shift) % classes}` }, index);
    });
  const accuracy = 1 - errorRate;
  const truth = { accuracy, macro_f1: accuracy, mcc: (classes * accuracy - 1) / (classes - 1) };
  const task = TASKS.find(({ name }) => name === 'single-label');
  return coverage(task, drawSet, truth, trials).then((rates) => new Map([...rates].filter(([name]) => name in truth)));
}

export async function* intervals(isWanted) {
  const trials = scaled(200);
  const worded = (rates) => [...rates].map(([metric, rate]) => `${metric} ${percent(rate)}`).join(', ');
  yield ['Data', `The 95% interval holds the truth, of ${trials}`];
  // biome-ignore format: classes, rows in each, and the error rate
  for (const shape of [[100, 3, 0.08], [100, 3, 0.5], [300, 1, 0.2], [10, 5, 0.1], [3, 10, 0.03], [2, 100, 0.2]]) {
    const name = `${shape[0]} classes of ${shape[1]} rows, ${percent(shape[2])} wrong`;
    if (isWanted(name)) yield [name, worded(await classesCoverage(...shape, trials))];
  }
  for (const task of WITH_VARIANTS.filter(({ name }) => isWanted(name))) {
    const random = seeded(3);
    const { old } = populationOf(task, random);
    const { metrics } = await inProject(task, (project) => project.evaluate(project.files(old)));
    yield [`${task.name}, 50 rows`, worded(await coverage(task, () => drawn(random, 50, old)[0], metrics, trials))];
  }
}
