// The search for slices on models that were trained again, with and without a bug. slices.js prints these tables.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { lazy } from '../src/data/cached.js';
import { seeded } from './random.js';
import { percent } from './retraining.js';
import { CASES, EVEN_LOSSES, simulate } from './slices-calibration.js';
import { datasetOf, gateOn, times } from './slices-engine.js';

const FOLDER = '.cache/study/slices';
const [SETS, SEEDS] = [4, 10];
/** The families whose answers move little with the seed. */
const STEADY = ['Boosted trees', 'Forest'];
const RUNS = [1, 5];

const shareOf = (outcomes, test) => percent(outcomes.filter(test).length / outcomes.length);
const bitsOf = (digits) => Uint8Array.from(digits, Number);

const testSets = lazy(() => {
  if (!fs.existsSync(`${FOLDER}/set-${SETS - 1}.json`))
    execFileSync('bash', ['scripts/python.sh', 'study/slices_train.py', FOLDER], { stdio: 'inherit' });
  return times(SETS, (number) => {
    const { columns, bugs, ...file } = JSON.parse(fs.readFileSync(`${FOLDER}/set-${number}.json`, 'utf8'));
    const truth = bitsOf(file.truth);
    const answers = Object.entries(file.answers).map(([family, seeds]) => [family, seeds.map(bitsOf)]);
    // After the test set, a model's answers go on with the rows of each bug in turn.
    let start = truth.length;
    for (const bug of bugs) [bug.start, start] = [start, start + bug.rows.length];
    return { columns, truth, bugs, answers: Object.fromEntries(answers), dataset: datasetOf({ truth, columns }) };
  });
});
const families = () => Object.keys(testSets()[0].answers);

/** The baseline's seeds, and as many others. */
function seedsOf({ answers }, family, runs, random) {
  const seeds = random.shuffled(answers[family]);
  return [seeds.slice(0, runs), seeds.slice(SEEDS - runs)];
}
const healthy = ({ truth }, runs) => runs.map((answers) => answers.slice(0, truth.length));

/** The comment names the bug's place when it names one of its columns, and the two share over a quarter of their rows. */
function namesPlace(cause, { columns, truth }, bug) {
  const meets = ({ column, operator, value }, row) => {
    const cell = columns[column][row];
    return operator === '=' ? cell === value : Number(cell) > Number(value) === (operator === '>');
  };
  const isInside = (row) =>
    (cause.class === null || truth[row] === Number(cause.class)) && cause.where.every((each) => meets(each, row));
  return (
    cause.where.some(({ column }) => bug.columns.includes(column)) && 4 * bug.rows.filter(isInside).length > cause.rows
  );
}

function outcomeOf(set, before, now, bug, dataset = set.dataset) {
  const { fails, failsWithoutSearch, cause } = gateOn(dataset, before, now);
  const named = cause();
  const isNamed = named !== null && bug !== undefined && namesPlace(named, set, bug);
  return { fails, failsWithoutSearch, isNamed, isMisnamed: named !== null && !isNamed };
}

const caughtAndNamed = (outcomes) => ['fails', 'isNamed'].map((key) => shareOf(outcomes, (each) => each[key]));

function retrains() {
  const random = seeded(1);
  const rows = families().map((family) => {
    const once = testSets().flatMap((set) => {
      const seeds = healthy(set, set.answers[family]);
      return seeds.flatMap((old) => seeds.filter((own) => own !== old).map((own) => gateOn(set.dataset, [old], [own])));
    });
    const fiveTimes = testSets().flatMap((set) =>
      times(25, () => gateOn(set.dataset, ...seedsOf(set, family, 5, random).map((runs) => healthy(set, runs)))),
    );
    const changed = testSets().flatMap(({ truth, answers: { [family]: seeds } }) =>
      seeds.slice(1).map((own, seed) => truth.filter((_, row) => own[row] !== seeds[seed][row]).length / truth.length),
    );
    return [
      family,
      percent(changed.reduce((a, b) => a + b) / changed.length),
      shareOf(once, ({ failsWithoutSearch }) => failsWithoutSearch),
      ...[once, fiveTimes].map((outcomes) => shareOf(outcomes, ({ fails }) => fails)),
    ];
  });
  return [
    ['Model', 'Answers that change', 'Blocked without the search', 'Blocked, one run', 'Blocked, five runs'],
    ...rows,
  ];
}

/** Each bug in each family, in a model with other seeds than the baseline's. */
const bugOutcomes = lazy(() => {
  const random = seeded(2);
  return testSets().flatMap((set) =>
    families().flatMap((family) =>
      set.bugs.map((bug) => {
        const withBug = (answers) => {
          const [own] = healthy(set, [answers]);
          for (const [place, row] of bug.rows.entries()) own[row] = answers[bug.start + place];
          return own;
        };
        const right = (answers) => bug.rows.filter((row) => answers[row] === set.truth[row]).length;
        const lost = set.answers[family].reduce((sum, answers) => sum + right(answers) - right(withBug(answers)), 0);
        const [once, fiveTimes] = RUNS.map((runs) => {
          const [before, now] = seedsOf(set, family, runs, random);
          return outcomeOf(set, healthy(set, before), now.map(withBug), bug);
        });
        return { kind: bug.kind, family, points: (100 * lost) / SEEDS / bug.rows.length, once, fiveTimes };
      }),
    ),
  );
});

function bugTable(heading, groups) {
  const rows = Object.entries(groups).map(([name, test]) => {
    const own = bugOutcomes().filter(test);
    const [once, fiveTimes] = ['once', 'fiveTimes'].map((runs) => own.map((each) => each[runs]));
    return [
      name,
      String(own.length),
      shareOf(once, ({ failsWithoutSearch }) => failsWithoutSearch),
      ...caughtAndNamed(once),
      shareOf(once, ({ isMisnamed }) => isMisnamed),
      ...caughtAndNamed(fiveTimes),
    ];
  });
  const columns = ['Bugs', 'Caught without the search', 'Caught', 'Named', 'Another place named'];
  return [[heading, ...columns, 'Caught, five runs', 'Named, five runs'], ...rows];
}

// A model that its seed alone gets blocked would make any bug look caught.
const isSteady = ({ family }) => STEADY.includes(family);
const between = (low, high) => (outcome) => isSteady(outcome) && outcome.points >= low && outcome.points < high;
const bugsByCost = () =>
  bugTable('Loss on the rows hit', {
    'Under 10 points': between(-Infinity, 10),
    '10 to 20 points': between(10, 20),
    '20 to 30 points': between(20, 30),
    'Over 30 points': between(30, Infinity),
  });
const bugsBy =
  (key, heading, isCounted = () => true) =>
  () => {
    const isOf = (name) => (outcome) => outcome[key] === name && outcome.points >= 10 && isCounted(outcome);
    return bugTable(heading, Object.fromEntries(bugOutcomes().map(({ [key]: name }) => [name, isOf(name)])));
  };

/** Ways to pick exactly `size` rows. Each gives the columns to add or replace, and the rows. */
const SHAPES = {
  'One value of a category': ({ columns }, size, random) => {
    const rows = random.shuffled([...columns.region.keys()]).slice(0, size);
    const region = columns.region.slice();
    for (const row of rows) region[row] = 'new';
    return { changed: { region }, columns: ['region'], rows };
  },
  'Two values of two categories': ({ columns }, size, random) => {
    const rows = random.shuffled([...columns.region.keys()]);
    const [region, purpose] = [columns.region.slice(), columns.purpose.slice()];
    // Each value alone has eight times the rows.
    for (const row of rows.slice(0, 8 * size)) region[row] = 'new';
    for (const row of rows.slice(7 * size, 15 * size)) purpose[row] = 'new';
    return { changed: { region, purpose }, columns: ['region', 'purpose'], rows: rows.slice(7 * size, 8 * size) };
  },
  'The highest values of a number': (set, size) => byIncome(set, 0, size),
  'A narrow band in the middle of a number': (set, size, random) =>
    byIncome(set, Math.floor((0.2 + 0.6 * random.uniform()) * set.truth.length), size),
};

function byIncome({ columns: { income } }, start, size) {
  const rows = [...income.keys()].sort((a, b) => income[b] - income[a]).slice(start, start + size);
  return { changed: {}, columns: ['income'], rows };
}

/** Makes right answers wrong until the rows have lost so many points. The same rows break first in every run. */
function costing(runs, truth, rows, points, random) {
  const order = random.shuffled(rows);
  return runs.map((answers) => {
    const right = order.filter((row) => answers[row] === truth[row]);
    for (const row of right.slice(0, Math.round((points * rows.length) / 100))) answers[row] = 1 - truth[row];
    return answers;
  });
}

/** Trials with steady models and other seeds, in which a slice loses `points`, and the other rows `evenPoints`. */
function planted({ shape = 'One value of a category', size, points, evenPoints = 0, runs = 1, trials = 40 }) {
  const random = seeded(size * 100 + points);
  return testSets().flatMap((plain) => {
    const bug = SHAPES[shape](plain, size, random);
    const set = { ...plain, columns: { ...plain.columns, ...bug.changed } };
    const dataset = datasetOf(set);
    const hit = new Set(bug.rows);
    const others = [...set.truth.keys()].filter((row) => !hit.has(row));
    return times(trials / SETS, (trial) => {
      const [before, now] = seedsOf(set, STEADY[trial % 2], runs, random).map((own) => healthy(set, own));
      if (evenPoints > 0) costing(now, set.truth, others, evenPoints, random);
      return outcomeOf(set, before, costing(now, set.truth, bug.rows, points, random), bug, dataset);
    });
  });
}

function power() {
  const drops = [5, 10, 20, 30, 50];
  const rows = [20, 50, 100, 200, 500, 1000].map((size) => [
    size.toLocaleString('en'),
    ...drops.map((points) => shareOf(planted({ size, points }), ({ fails }) => fails)),
  ]);
  return [['Rows in the slice', ...drops.map((points) => `${points} points`)], ...rows];
}

function shapes() {
  const rows = Object.keys(SHAPES).map((shape) => [
    shape,
    ...RUNS.flatMap((runs) =>
      caughtAndNamed(planted({ shape, size: 100, points: 30, runs, trials: runs > 1 ? 40 : 100 })),
    ),
  ]);
  return [['The 100 rows are', 'Caught', 'Named', 'Caught, five runs', 'Named, five runs'], ...rows];
}

function evenLosses() {
  const row = (name, outcomes) => [
    name,
    ...caughtAndNamed(outcomes),
    shareOf(outcomes, ({ isMisnamed }) => isMisnamed),
  ];
  const onTop = (size, points) =>
    row(
      `5 points, and ${points} more on ${size} rows`,
      planted({ size, points: points + 5, evenPoints: 5, trials: 100 }),
    );
  const alone = EVEN_LOSSES.map((entry) =>
    row(
      entry.name,
      simulate(entry, 400).map(({ fails, cause }) => ({ fails, isMisnamed: cause() !== null })),
    ).with(2, ''),
  );
  return [
    ['Loss on all rows', 'Fails', 'The bug is named', 'Another place is named'],
    onTop(100, 30),
    onTop(300, 30),
    ...alone,
  ];
}

function calibration() {
  const rows = CASES.map((entry) => [
    `\`${entry.rule.replace(/ \+ noise( per slice)?/, '')}\``,
    entry.name,
    shareOf(simulate(entry, entry.rule.includes('anywhere') ? 400 : 2000), ({ fails }) => fails),
  ]);
  return [['Rule, with `+ noise`', 'Data', 'Fails'], ...rows];
}

export const TABLES = {
  'slices: retrains': retrains,
  'slices: bugs by cost': bugsByCost,
  'slices: bugs by kind': bugsBy('kind', 'Bug', isSteady),
  'slices: bugs by model': bugsBy('family', 'Model'),
  'slices: power': power,
  'slices: shapes': shapes,
  'slices: even losses': evenLosses,
  'slices: calibration': calibration,
};
