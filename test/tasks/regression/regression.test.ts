import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../../src/index.js';
import { seeded, times } from '../../suite/generator.js';
import { csv, file, fixture, newPath, read } from '../../support/files.js';

const task = 'regression';
const table = (truth, prediction, weights?) =>
  file(
    csv(
      'id,truth,prediction,w',
      truth.map((value, row) => [`r${row}x`, value, prediction[row], weights?.[row] ?? 1]),
    ),
  );

function expectMetrics(metrics, expected) {
  for (const [name, value] of Object.entries(expected))
    if (value === null) expect(metrics[name], name).toBeNull();
    else expect(metrics[name], name).toBeCloseTo(value, 9);
}

test.for(Object.entries(JSON.parse(read(fixture('regression.json')))))(
  'the metrics are those of scikit-learn and SciPy: %s',
  async ([, { truth, prediction, weights, expected }]) => {
    const predictions = table(truth, prediction, weights);
    const weightColumn = weights ? 'w' : undefined;
    expectMetrics((await evaluate({ task, predictions, weightColumn, thresholds: 'p90_ae <= 99' })).metrics, expected);
  },
);

test('a constant truth that rounding would blur has an R² of 0', async () => {
  const { metrics } = await evaluate({ task, predictions: table([0.1, 0.1, 0.1], [0.2, 0.2, 0.2]) });
  expect(metrics).toMatchObject({ r2: 0, pearson: null });
});

describe.skipIf(!process.env.CONFUSION_GATE_DATA)('solubility', () => {
  const inData = (name) => path.join(process.env.CONFUSION_GATE_DATA, 'solubility', name);
  test.for(['ESOL', 'RF', 'Weave', 'GC'])('%s gives its figures, and trips no guard as a baseline', async (model) => {
    const { options, [model]: expected } = JSON.parse(read(inData('expected.json')));
    const given = { task, predictions: inData(options.file), idColumn: options.id, truthColumn: options.truth };
    const { rows, metrics } = await evaluate({ ...given, predictionColumn: model });
    expectMetrics({ ...metrics, rows }, expected);
    const { checks } = await evaluate({
      ...given,
      predictionColumn: model === 'RF' ? 'ESOL' : 'RF',
      baselineColumn: model,
    });
    expect(checks.map(({ metric }) => metric)).toEqual(['mae', 'rmse']);
  });
});

describe('cells that are no numbers', () => {
  const withCell = (cell, options = {}) => evaluate({ task, predictions: table([1, 2, 3], [1, cell, 3]), ...options });

  test.for(['', 'NaN', 'inf', '-Infinity', 'n/a', '2 kg', '1e200', '[1, 2]'])(
    '`%s` is an error with its line',
    (cell) => expect(withCell(cell)).rejects.toThrow(/line 3: the prediction is .*no number/),
  );

  test('`missing-number` gives a missing prediction a value, and says so, but never skips one', async () => {
    const { metrics, notices } = await withCell('', { missingNumber: 8 });
    expect(metrics.mae).toBe(2);
    expect(notices.map(({ message }) => message)).toContain('1 prediction is missing, and counted as 8.');
    await expect(withCell('', { missingNumber: 'skip' })).rejects.toThrow('cannot be skipped');
    const predictions = table([1, '', 3], [1, 2, 3]);
    await expect(evaluate({ task, predictions, missingNumber: 0 })).rejects.toThrow('line 3: the truth is');
  });

  test('a list of one, and a decimal comma, are read', async () => {
    expect((await withCell('[3.5]')).metrics.mae).toBe(0.5);
    const predictions = file('truth;prediction\n1,5;2,25\n2;2\n');
    expect((await evaluate({ task, predictions })).metrics.mae).toBe(0.375);
  });
});

test.for([
  [
    [1.5, 2.25, 3.75],
    [1.5, 2.3, 3.6],
  ],
  [
    [1, 2, 3],
    [1.2, 2.3, 2.9],
  ],
])('decimals that are given as labels are told of this task: %j', ([truth, prediction]) =>
  expect(evaluate({ predictions: table(truth, prediction) })).rejects.toThrow('`task: regression`'),
);

test('a comparison of bias is about its size', async () => {
  const truth = [1, 2, 3, 4];
  const shifted = (by) =>
    table(
      truth,
      truth.map((value) => value + by),
    );
  const check = async (by) =>
    (await evaluate({ task, predictions: shifted(by), baseline: shifted(1), thresholds: 'bias rise <= 0.5' }))
      .checks[0];
  expect(await check(-2)).toMatchObject({ status: 'fail', baseline: 1, value: 2 });
  expect((await check(-2)).reason).toMatch(/^The size of the bias rose from 1 to 2/);
  expect(await check(-1)).toMatchObject({ status: 'pass', change: 0 });
});

test('the ranges of the truth have their counts, MAE and bias', async () => {
  const truth = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const predictions = table(truth, [1, 2, 3, 4, 5, 6, 7, 8, 5, 4]);
  const { tables, labels, classes } = await evaluate({ task, predictions, baseline: table(truth, truth) });
  expect({ labels, classes }).toEqual({ labels: [], classes: [] });
  const [name, ...cells] = tables[0].rows[4];
  expect(name).toBe('8.2 or more');
  expect(cells.map((cell) => cell.value ?? cell)).toEqual([0, 1, 1, 0, 0, 0, 5, 0, -5]);
});

test('the example fails where the area was clipped, a retrain passes, and a saved baseline gives the same', async () => {
  const config = 'examples/rents/confusion-gate.yml';
  const result = await evaluate({ config });
  expect(result.status).toBe('fail');
  expect(render(result)).toMatch(/MAE rose most where the truth is [\d,]+ or more.*too low/);
  expect((await evaluate({ config, predictions: 'examples/rents/retrained.csv' })).status).toBe('pass');
  const saveBaseline = newPath('baseline.jsonl');
  await evaluate({ config, predictions: 'examples/rents/baseline.csv', baseline: 'none', saveBaseline });
  expect((await evaluate({ config, baseline: saveBaseline })).baseline.metrics).toEqual(result.baseline.metrics);
});

/** A truth, and predictions that miss it by `error`. */
function simulated(seed, rows, error, truthOf = ({ normal }) => 300 + 100 * normal()) {
  const random = seeded(seed);
  const truth = times(rows, () => truthOf(random));
  return [truth, truth.map((value) => value + error * random.normal())];
}
const scaled = (values, factor) => values.map((value) => value * factor);
const guardOf = ({ checks }) => checks.find(({ rule }) => rule === 'baseline beats chance');

describe('units', () => {
  const [truth, good] = simulated(1, 500, 20);
  const [, worse] = simulated(1, 500, 25);

  test.for([1000, 0.001, 2.2])('a baseline whose predictions are %d times too large guards nothing', async (factor) => {
    for (const prediction of [worse, truth.map(() => 300)]) {
      const baseline = table(truth, scaled(good, factor));
      const guard = guardOf(await evaluate({ task, predictions: table(truth, prediction), baseline }));
      expect(guard).toMatchObject({ status: 'fail', reason: expect.stringMatching(/MAE of .* is worse than/) });
    }
  });

  test.for([
    [0.001, 500],
    [1 / 2.5, 500],
    [0.001, 30],
  ])('a truth that shrinks to %d of its size does not let a worse model pass on %d rows', async ([factor, rows]) => {
    const [now, old] = [
      [scaled(truth, factor), scaled(worse, factor)],
      [truth, good],
    ].map(([first, second]) => table(first.slice(0, rows), second));
    const guard = guardOf(await evaluate({ task, predictions: now, baseline: old }));
    expect(guard).toMatchObject({ status: 'fail', reason: expect.stringContaining('another unit') });
  });

  test.for([
    ['long-tailed', ({ normal }) => Math.exp(1.5 * normal())],
    ['mostly 0', ({ uniform, normal }) => (uniform() < 0.7 ? 0 : Math.exp(normal()))],
    ['a rating', ({ below }) => 1 + Math.max(below(5), below(5))],
  ])('a fresh draw of a truth that is %s has no other unit', async ([, truthOf]) => {
    for (let seed = 0; seed < 40; seed += 2) {
      const [predictions, baseline] = [seed, seed + 1].map((each) => table(...simulated(each, 200, 0.2, truthOf)));
      expect(guardOf(await evaluate({ task, predictions, baseline })), `seed ${seed}`).toBeUndefined();
    }
  });
});

describe('a truth that is mostly 0', () => {
  /** Claims, each row's expected claim as one seed learns it, and that without its last transform. */
  function claims(seed, modelSeed = seed) {
    const [random, { normal }] = [seeded(seed), seeded(modelSeed + 100)];
    const risks = times(3000, () => 0.3 * random.uniform() ** 4);
    const truth = risks.map((risk) => (random.uniform() < risk ? 1000 * Math.exp(random.normal()) : 0));
    return [truth, risks.map((risk) => 1650 * risk * Math.exp(0.1 * normal()))];
  }
  const [truth, expected] = claims(1);
  const gate = (now, write = table) => evaluate({ task, predictions: write(...now), baseline: write(truth, expected) });
  const withoutIds = (values, prediction) =>
    file(
      csv(
        'truth,prediction',
        values.map((value, row) => [value, prediction[row]]),
      ),
    );

  test.for([
    ['always says 0', () => 0],
    ['forgets to undo its logarithm', Math.log1p],
  ])('fails a model that %s, although its MAE falls', async ([, ruin]) => {
    const result = await gate([truth, expected.map(ruin)]);
    expect(result.metrics.mae).toBeLessThan(result.baseline.metrics.mae);
    expect(guardOf(result)).toMatchObject({ status: 'fail', summary: 'the new model is no better than chance' });
  });

  test.for([0.001, 0])('fails when it shrinks to %d of its size', async (factor) =>
    expect(guardOf(await gate([scaled(truth, factor), scaled(expected, factor)])).reason).toMatch(/unit/),
  );

  test('trips no guard for another seed or a fresh test set', async () => {
    for (const seed of [2, 3, 4, 5])
      for (const now of [claims(1, seed), claims(seed)]) expect(guardOf(await gate(now, withoutIds))).toBeUndefined();
  });
});

test.for(['mape <= 10% per w', 'mape rise <= 0.1 per w'])(
  'one true 0 does not excuse a slice from %s',
  async (rule) => {
    const [truth, halves] = [times(60, (row) => row), times(60, (row) => row % 2)];
    const doubled = truth.map((value, row) => (halves[row] ? value : 2 * value));
    const [predictions, baseline] = [doubled, truth].map((each) => table(truth, each, halves));
    const { checks } = await evaluate({ task, predictions, baseline, thresholds: rule });
    expect(checks.filter((check) => check.rule === rule).map(({ status }) => status)).toEqual(['fail', 'pass']);
  },
);

test.for([
  [[51.1, 51.11, 51.12, 51.13, 51.14, 51.15], 'under 51.11|51.11 to 51.12|51.12 to 51.13|51.13 to 51.14|51.14 or more'],
  [[...times(18, () => 0), 3, 8], 'under 3|3 or more'],
])('close or tied truths get ranges that can be told apart: %#', async ([truth, names]) => {
  const { tables } = await evaluate({ task, predictions: table(truth, truth) });
  expect(tables[0].rows.map(([name]) => name).join('|')).toBe(names);
});

test('with runs, the predictions beside a row differ as its outcome says', async () => {
  const [truth] = simulated(1, 50, 0);
  const runsOf = (seeds) =>
    seeds.map((seed) =>
      table(
        truth,
        simulated(seed, 50, 9, () => 0)[1].map((error, row) => truth[row] + error),
      ),
    );
  const rowsFile = newPath('rows.csv');
  const result = await evaluate({ task, runs: runsOf([2, 3, 4]), baselineRuns: runsOf([5, 6, 7]), rowsFile });
  const lines = read(rowsFile).trim().split('\n').slice(1);
  expect(lines).toHaveLength(50);
  for (const [, outcome, value, before, now] of lines.map((line) => line.split(',')))
    expect(outcome).toBe(Math.abs(now - value) > Math.abs(before - value) ? 'worse' : 'better');
  expect(render(result)).toMatch(/got worse on average.*Baseline’s mean error/s);
});

test('an error that only changes its sign is no change', async () => {
  const { baseline } = await evaluate({ task, predictions: table([0.3], [0.1]), baseline: table([0.3], [0.5]) });
  expect(baseline).toMatchObject({ broken: 0, fixed: 0 });
});

test('numbers that are given as labels are told of this task, with decimal commas or with none', async () => {
  const commas = file('id;truth;prediction\na;1,5;1,6\nb;2,25;2,3\n');
  await expect(evaluate({ predictions: commas })).rejects.toThrow('`task: regression`');
  const [truth, prediction] = simulated(1, 300, 20).map((values) => values.map(Math.round));
  expect(render(await evaluate({ predictions: table(truth, prediction) }))).toContain('`task: regression`');
  expect(render(await evaluate({ predictions: table(truth, truth) }))).not.toContain('`task: regression`');
});
