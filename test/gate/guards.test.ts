import { expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { lines, times } from '../support/cases.js';
import { csv, file, newPath, read } from '../support/files.js';

// What is particular to each guard. test/suite/ runs them all on every task.

const failed = ({ checks }) => checks.filter(({ status }) => status === 'fail').map(({ rule }) => rule);
const labelOf = (row) => 'abc'[row % 3];
const rows = (count, make = () => []) =>
  file(
    csv(
      'id,truth,prediction,ms',
      times(count, (row) =>
        Object.assign([`r${row}x`, labelOf(row), labelOf(row + Number(row % 10 === 0)), 100], make(row)),
      ),
    ),
  );

async function saved(options) {
  const saveBaseline = newPath('baseline.jsonl');
  await evaluate({ ...options, saveBaseline });
  return saveBaseline;
}

test('a guard says what it saw, and the line that it offers does loosen it', async () => {
  const options = { predictions: rows(200), truth: rows(200), baseline: rows(300) };
  const baseline = await saved({ predictions: options.baseline });
  const result = await evaluate({ ...options, baseline });
  expect(render(result)).toMatch(/^### .*Failed: the test set lost 100 of its 300 rows/);
  const [, line] = /write `(.*)`/.exec(result.checks[0].reason);
  expect(failed(await evaluate({ ...options, baseline, thresholds: line }))).toEqual([]);
});

test.for([
  [5, []],
  [12, ['support[*] drop <= 50% of baseline']],
])('a class of %i rows in 300 is gone', async ([size, expected]) => {
  const baseline = await saved({ predictions: rows(300, (row) => (row >= 300 - size ? { 1: 'z', 2: 'z' } : {})) });
  const kept = rows(300 - size);
  expect(failed(await evaluate({ predictions: kept, truth: kept, baseline }))).toEqual(expected);
});

test('chance in closed form is the mean accuracy over all shuffles', async () => {
  // The truth is a third each, and the baseline says `a` in three rows of four: 1/3 × 3/4 + 1/3 × 1/4.
  const baseline = rows(120, (row) => ({ 2: row % 4 ? 'a' : 'b' }));
  const { checks } = await evaluate({ predictions: rows(120), baseline });
  expect(checks[0]).toMatchObject({ rule: 'baseline beats chance', status: 'fail', limit: expect.closeTo(1 / 3, 9) });
  expect(failed(await evaluate({ predictions: rows(99), baseline: rows(99, () => ({ 2: 'a' })) }))).not.toContain(
    checks[0].rule,
  );
});

test('a baseline that never predicts a rare class beats chance by its scores, unless they are reversed', async () => {
  const scored = (sign) =>
    file(
      csv(
        'id,truth,prediction,score',
        times(400, (row) => [`r${row}x`, +(row < 20), 0, 0.25 + sign * (row < 20 ? 0.1 : row / 9000)]),
      ),
    );
  const guardsOf = async (sign) =>
    failed(await evaluate({ predictions: scored(sign), baseline: scored(sign), scoreColumns: 'score' }));
  expect([await guardsOf(1), await guardsOf(-1)]).toEqual([[], ['baseline beats chance']]);
});

test('a written comparison that cannot be made fails, unless it is new and the saved baseline lacks its column', async () => {
  const [predictions, thresholds] = [rows(30), 'mean[ms] rise <= 10% of baseline'];
  const excused = await evaluate({ predictions, thresholds, baseline: await saved({ predictions }) });
  expect(excused.status).toBe('pass');
  expect(excused.notices.map(({ code }) => code)).toContain('skipped-rules');
  const allSkipped = { predictions, baseline: predictions, thresholds: 'recall[*] drop <= 0', minSupport: 11 };
  expect(failed(await evaluate(allSkipped))).toEqual([allSkipped.thresholds]);
});

test('without a history, a written `from best` compares with the baseline', async () => {
  const predictions = rows(90, (row) => (row < 30 ? { 2: 'a' } : {}));
  const { checks } = await evaluate({ predictions, baseline: rows(90), thresholds: 'accuracy drop <= 0.05 from best' });
  expect(checks[0]).toMatchObject({ status: 'fail', baseline: 0.9 });
});

test('without a history, `from best` skips a slice that the baseline lacks', async () => {
  const predictions = rows(120, (row) => (row < 90 ? {} : { 3: 200 }));
  const thresholds = 'accuracy drop <= 0.05 from best per ms';
  const { checks } = await evaluate({ predictions, baseline: rows(90), thresholds });
  expect(checks.filter(({ rule }) => rule === thresholds).map(({ status }) => status)).toEqual(['pass', 'skip']);
});

test('rows that `missing-number` skips are left out of that number, and their count is guarded', async () => {
  const compare = (missing, thresholds = 'mean[ms] rise <= 0') =>
    evaluate({
      predictions: rows(100, (row) => (row < missing ? { 3: '' } : {})),
      baseline: rows(100),
      missingNumber: 'skip',
      thresholds,
    });
  expect(await compare(10)).toMatchObject({ status: 'pass', metrics: { 'mean[ms]': 100 } });
  expect(failed(await compare(11))).toEqual(['rows drop <= 10% of baseline']);
  expect(failed(await compare(11, 'warn mean[ms] rise <= 0'))).toEqual([]);
  expect(failed(await compare(100, ['sum[ms] <= 5', 'rows drop <= 100% of baseline']))).toEqual(['sum[ms] <= 5']);
});

test('`negative_flip_rate` of a flag counts only the rows that went from true to false', async () => {
  const flags = (...values) =>
    file(
      csv(
        'id,ok',
        values.map((value, row) => [`r${row}x`, value]),
      ),
    );
  const options = {
    task: 'numbers',
    baseline: flags(true, true, false, false),
    thresholds: 'negative_flip_rate[ok] <= 0',
  };
  const { checks, baseline } = await evaluate({ ...options, predictions: flags(true, false, true, true) });
  expect(checks).toMatchObject([{ status: 'fail', value: 0.25, wrongRows: [{ id: 'r1x' }] }]);
  expect(baseline.changed).toBe(3);
  await expect(evaluate({ ...options, predictions: flags(1, 2, 3, 4) })).rejects.toThrow('`true` and `false`');
});

test('a saved baseline records the options that change the gate, a file by its contents, and no secret', async () => {
  const given = { predictions: rows(30), baselineKey: 'none' };
  const baseline = await saved({ ...given, labelMap: file('a=x\n'), ignoreLabel: 'c' });
  const changes = async (options) =>
    (await evaluate({ ...given, baseline, ...options })).notices.find(({ code }) => code === 'rules-changed')?.message;
  expect(await changes({ labelMap: file('a=x\n'), ignoreLabel: 'c' })).toBeUndefined();
  expect(await changes({ labelMap: file('a=y\n') })).toMatch(
    /`ignore-label` changed from `c` to `none` and `label-map` changed/,
  );
  expect(read(baseline)).not.toContain('baseline-key');
});

test('two saved baselines that were joined with `cat` are told so', async () => {
  const one = read(await saved({ predictions: rows(30) }));
  await expect(
    evaluate({ predictions: rows(30), baseline: file(lines(one.trim(), one.trim()), 'both.jsonl') }),
  ).rejects.toThrow(/line 3: a second saved baseline/);
});

test('a few mistrusted rows unpair the baseline, but do not end the history', async () => {
  const thresholds = 'accuracy drop <= 0.05 from best';
  const wrongUpTo = (last) => (row) => (row > 100 && row <= last ? { 2: 'z' } : {});
  const first = await saved({ predictions: rows(300), thresholds });
  const baseline = await saved({ predictions: rows(300, wrongUpTo(112)), baseline: first, thresholds });
  const edited = (row) => (row > 0 && row < 7 ? { 1: labelOf(row + 1), 2: labelOf(row + 1) } : wrongUpTo(124)(row));
  const result = await evaluate({ predictions: rows(300, edited), baseline, thresholds });
  expect(result.baseline.paired).toBe(false);
  expect(result.checks[0]).toMatchObject({ status: 'fail', earlier: { isBaseline: false } });
});

test('good labels do not excuse a baseline whose scores are shuffled', async () => {
  const scored = (scoreOf) =>
    file(
      csv(
        'id,truth,prediction,score',
        times(400, (row) => [`r${row}x`, row % 2, row % 2, scoreOf(row)]),
      ),
    );
  const [predictions, baseline] = [scored((row) => 0.1 + 0.8 * (row % 2)), scored((row) => (row % 4 < 2 ? 0.1 : 0.9))];
  expect(failed(await evaluate({ predictions, baseline, scoreColumns: 'score' }))).toEqual(['baseline beats chance']);
});

test.for([
  [(image) => image >= 15, true],
  [(image) => image % 4 === 1, false],
])('five empty images of twenty are a run that stopped early only if they are the last', async ([isEmpty, stopped]) => {
  const boxes = (images) =>
    file(
      csv(
        'image,label,x1,y1,x2,y2,score',
        images.map((image) => [`im${100 + image}x`, 'can', 10, 10, 50, 50, 0.9]),
      ),
    );
  const all = times(20, Number);
  const [truth, baseline, predictions] = [all, all, all.filter((image) => !isEmpty(image))].map(boxes);
  expect(failed(await evaluate({ task: 'boxes', truth, baseline, predictions })).includes('no rows lost')).toBe(
    stopped,
  );
});
