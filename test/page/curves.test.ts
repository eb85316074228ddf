import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { exactShare, viewsOf } from '../../src/page/curves.js';
import { calibrationVerdict } from '../../src/page/score-charts.js';
import { pageData } from '../../src/report/page-data.js';
import { singleLabelPage } from '../../src/tasks/single-label/page.js';
import { times } from '../support/cases.js';
import { csv, file } from '../support/files.js';
import { seeded } from '../support/random.js';

/** Spam has the given scores, and ten rows of ham have 0.05, 0.15, … 0.95. */
const scored = (spam, header = 'id,truth,score') =>
  file(
    csv(header, [
      ...spam.map((score, row) => [`s${row}`, 'spam', score]),
      ...times(10, (row) => [`h${row}`, 'ham', (2 * row + 1) / 20]),
    ]),
  );
const SCORED = { scoreColumns: 'score', positive: 'spam', minSupport: 1 };
const pageOf = (result) => pageData(result).pages[0].result;

test('on a changed test set, each check has a marker with its own value and threshold', async () => {
  const result = await evaluate({
    ...SCORED,
    predictions: scored([0.99, 0.5, 0.4, 0.3, 0.9, 0.88]),
    baseline: scored([0.99, 0.92, 0.91, 0.3]),
    thresholds: ['recall at fpr=10% >= 0.1', 'recall at fpr=10% drop <= 0.1'],
  });
  // One false positive is allowed, so the spam above 0.85 is found: 3 of 6 rows, 1 of the 4 shared, and 3 of 4 before.
  const [shared, all] = viewsOf(result.curves[0]);
  expect(all.marks).toMatchObject([{ now: { value: 3 / 6, threshold: 0.88 }, baseline: undefined }]);
  expect(shared.marks).toMatchObject([
    { now: { value: 1 / 4, threshold: 0.99 }, baseline: { value: 3 / 4, threshold: 0.91 } },
  ]);
  expect(result.checks.filter(({ at }) => at)).toMatchObject([
    { value: 3 / 6, at: { threshold: 0.88 } },
    { value: 1 / 4, baseline: 3 / 4, at: { threshold: 0.99, baselineThreshold: 0.91 } },
  ]);
});

test.for(['where fold=b', 'per fold'])('a floor %s has its operating point, for both models', async (scope) => {
  const folds = (spam) =>
    file(
      csv(
        'id,truth,score,fold',
        Object.entries({ a: [0.99, 0.98], b: spam }).flatMap(([fold, scores]) => [
          ...scores.map((score, row) => [`${fold}s${row}`, 'spam', score, fold]),
          ...times(10, (row) => [`${fold}h${row}`, 'ham', (2 * row + 1) / 20, fold]),
        ]),
      ),
    );
  const { curves } = await evaluate({
    ...SCORED,
    predictions: folds([0.97, 0.5, 0.4, 0.3]),
    baseline: folds([0.97, 0.92, 0.91, 0.3]),
    thresholds: `recall at fpr=10% >= 0.5 ${scope}`,
  });
  // One false positive is allowed, so the spam above 0.85 is found: 1 of 4 now, and 3 of 4 before.
  expect(viewsOf(curves[0])[1]).toMatchObject({
    name: 'All rows where `fold` = `b`',
    marks: [{ now: { value: 1 / 4, threshold: 0.97 }, baseline: { value: 3 / 4, threshold: 0.91 } }],
  });
});

test.for([
  ['weights', { weightColumn: 'weight' }, 1],
  ['groups', { groupColumn: 'group' }, 20],
])('with %s, the caption spares a calibrated model and names an overconfident one', async ([, options, copies]) => {
  const captionOf = async (seed, pull) => {
    const random = seeded(seed);
    const rows = times(2000 / copies, (group) => {
      const score = random.uniform();
      const truth = random.uniform() < score + pull * (0.5 - score) ? 'spam' : 'ham';
      return times(copies, () => [truth, score, random.uniform() < 0.05 ? 200 : 1, group]);
    });
    const predictions = file(csv('truth,score,weight,group', rows.flat()));
    const { curves } = await evaluate({ ...SCORED, ...options, predictions });
    return calibrationVerdict(curves[0].now.calibration);
  };
  for (let seed = 0; seed < 10; seed++) expect(await captionOf(seed, 0)).toMatch(/^These rows do not show/);
  expect(await captionOf(0, 1.5)).toMatch(/^The model is overconfident/);
});

test('with runs, the areas are their mean', async () => {
  const result = await evaluate({ ...SCORED, runs: [scored([0.99, 0.98]), scored([0.5, 0.52])] });
  expect(pageOf(result).curves[0].now.areas.roc_auc).toBe((1 + 0.5) / 2);
});

test('a threshold on the class that is not positive comes with a warning', async () => {
  const page = pageOf(await evaluate({ ...SCORED, predictions: scored([0.9, 0.4]) }));
  expect(singleLabelPage.thresholdAdvice(page, 'spam', 0.3)).toBe(
    'To predict at this threshold, set `decision-threshold: 0.3`.',
  );
  expect(singleLabelPage.thresholdAdvice(page, 'ham', 0.3)).toMatch(/^Do not use this threshold.*score of `spam`/);
});

test('with one score and no positive class, the advice for the other class works as it is written', async () => {
  const options = {
    predictions: scored([0.99, 0.9, 0.8], 'id,truth,prob_spam'),
    scoreColumns: 'prob_spam',
    thresholds: ['recall[ham] >= 0.8', 'recall[spam] >= 0.9'],
  };
  const [{ threshold, message }] = (await evaluate(options)).advice;
  const [, positive] = /`positive: (\w+)`/.exec(message);
  expect(message).toContain('For `ham` it would take recall from 0.500 to 0.800');
  expect((await evaluate({ ...options, decisionThreshold: threshold, positive })).status).toBe('pass');
});

test.for([
  [0.9498, '0.9498'],
  [0.949_96, '0.94996'],
  [0.95, '0.9500'],
  [null, '–'],
])('the slider shows %s as %s', ([value, shown]) => expect(exactShare(value)).toBe(shown));

test.for([
  [{ rows: 500, probability: 0.95, share: 0.8 }, /^The model is overconfident: where it says 0.950, 80.0%/],
  [{ rows: 500, probability: 0.05, share: 0.2 }, /^The model is overconfident in ruling the class out/],
  [{ rows: 500, probability: 0.7, share: 0.9 }, /^The model is underconfident:/],
  [{ rows: 10, probability: 0.95, share: 0.8 }, /^These rows do not show/],
])('the calibration of %o', ([bin, verdict]) => expect(calibrationVerdict([bin])).toMatch(verdict));
