import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { render } from '../../src/index.js';
import { dist } from '../support/files.js';
import { answered, TASKS } from './data.js';
import { failed, headlineOf, modelsOf, NO_NONSENSE } from './support.js';

// Every general feature, for every task.

describe.for(TASKS)('$name', (task) => {
  const { project, random, rows, old, worse, comparison } = modelsOf(task);
  const { headline, worsens } = task;
  const isSouth = (row) => row.columns.region === 'south';
  const inSouth = old.map((row) => (isSouth(row) ? answered(task, [row], 0.8, random)[0] : row));
  const measured = async (some, options = {}) =>
    headlineOf(task, await project.evaluate({ ...project.files(some), ...options }));

  /** Where the task lacks the feature, the same steps must end in its error. */
  const feature = (name, title, steps) =>
    test(title, () => (task.lacks?.[name] ? expect(steps()).rejects.toThrow(task.lacks[name]) : steps()));

  test('a worse model fails, and every report says so', async () => {
    const rowsFile = project.newPath('.csv');
    const result = await project.compare(old, worse, { 'rows-file': rowsFile });
    expect(failed(result).map(({ metric }) => metric)).toContain(headline);
    for (const format of ['markdown', 'text', 'junit']) {
      expect(render(result, format)).toMatch(/fail/i);
      expect(render(result, format)).not.toMatch(NO_NONSENSE);
    }
    // Only the bundle has the page's script.
    expect((await import(dist('index.js'))).render(result, 'html')).toContain(headline);
    expect(JSON.parse(render(result, 'json')).checks).toMatchObject(
      result.checks.map(({ p, value }) => ({ p, value })),
    );
    const broken = rows.filter(({ ease }) => ease >= 0.1 && ease < 0.4).map(({ id }) => id);
    const listed = parse(fs.readFileSync(rowsFile), { columns: true }).map(({ id }) => id);
    expect(listed).toEqual(expect.arrayContaining(broken));
  });

  test('a retrained model passes, and so does a better one', async () => {
    expect((await project.compare(old, answered(task, rows, 0.1, random, 0.2))).status).toBe('pass');
    expect((await project.compare(worse, old)).status).toBe('pass');
  });

  feature('slices', 'a slice is measured as a test set of its own rows', async () => {
    const thresholds = [
      `${comparison} per region`,
      `${comparison} where region = south`,
      `${headline} gap <= 0 per region`,
    ];
    const result = await project.compare(old, inSouth, { thresholds, 'slice-by': 'region' });
    const [south, north] = [
      await measured(inSouth.filter(isSouth)),
      await measured(inSouth.filter((row) => !isSouth(row))),
    ];
    const of = (rule) =>
      result.checks.filter((check) => check.rule === rule).map(({ status, value }) => [status, value]);
    expect(of(thresholds[0]).sort()).toEqual([
      ['fail', expect.closeTo(south, 9)],
      ['pass', expect.closeTo(north, 9)],
    ]);
    expect(of(thresholds[1])).toEqual([['fail', expect.closeTo(south, 9)]]);
    expect(of(thresholds[2])).toEqual([['fail', expect.closeTo(Math.abs(north - south), 9)]]);
    expect(result.slices.find(({ value }) => value === 'south').metrics[headline]).toBeCloseTo(south, 9);
  });

  feature('slices', 'a gap that opens is beyond noise, also beside a tiny slice', async () => {
    const tiny = answered(task, rows.slice(0, 4), 1, random).map((row) => ({
      ...row,
      columns: { ...row.columns, region: 'isle' },
    }));
    const thresholds = [
      `${headline} gap rise <= 0.02 + noise per region`,
      `${headline} gap <= 0.02 + noise per region`,
    ];
    const statuses = async (before, now) => {
      const { checks } = await project.compare(before, now, { thresholds });
      return thresholds.map((text) => checks.find(({ rule }) => rule === text).status);
    };
    expect(await statuses([...tiny, ...old.slice(4)], [...tiny, ...inSouth.slice(4)])).toEqual(['fail', 'fail']);
    expect(await statuses(old, answered(task, rows, 0.1, random, 0.2))).not.toContain('fail');
  });

  feature('search', 'the search finds the slice that broke, and none in a retrained model', async () => {
    const options = {
      'find-slices': ['region', 'age'],
      thresholds: task.options.thresholds ? `${comparison} anywhere` : [],
    };
    const result = await project.compare(old, inSouth, options);
    const where = [{ column: 'region', operator: '=', value: 'south' }];
    expect(failed(result).find(({ form }) => form?.anywhere)).toMatchObject({ where });
    expect(result.cause).toMatchObject({ where, rows: rows.filter(isSouth).length });
    expect(render(result)).not.toMatch(NO_NONSENSE);
    expect((await project.compare(old, answered(task, rows, 0.1, random, 0.2), options)).status).toBe('pass');
  });

  feature('weights', 'a row of weight 2 counts as two rows', async () => {
    const weighted = inSouth.map((row) => ({ ...row, columns: { ...row.columns, weight: isSouth(row) ? 2 : 1 } }));
    const doubled = [...inSouth, ...inSouth.filter(isSouth).map((row) => ({ ...row, id: `${row.id}2` }))];
    expect(await measured(weighted, { 'weight-column': 'weight' })).toBeCloseTo(await measured(doubled), 9);
    const { effectiveRows } = await project.evaluate({ ...project.files(weighted), 'weight-column': 'weight' });
    expect(effectiveRows).toBeCloseTo(doubled.length ** 2 / (inSouth.length + 3 * inSouth.filter(isSouth).length), 6);
  });

  feature('groups', 'one group that broke is not beyond noise, though its rows would be', async () => {
    const grouped = inSouth.map((row) =>
      isSouth(row) ? { ...row, columns: { ...row.columns, patient: 'one' } } : row,
    );
    const files = await project.change(old, grouped);
    expect((await project.evaluate({ ...files, 'group-column': 'patient' })).status).toBe('pass');
    expect((await project.evaluate(files)).status).toBe('fail');
  });

  feature('runs', 'runs are averaged, and their spread is noise', async () => {
    const gate = (before, now) =>
      project.evaluate({
        truth: project.files(old).truth,
        runs: now.map((run) => project.predictions(run)),
        'baseline-runs': before.map((run) => project.predictions(run)),
      });
    const again = (errorRate) => answered(task, rows, errorRate, random, 0.1);
    const unsteady = await gate([old, again(0.1)], [old, worse]);
    expect(unsteady.status).toBe('pass');
    expect(headlineOf(task, unsteady)).toBeCloseTo(((await measured(old)) + (await measured(worse))) / 2, 9);
    expect((await gate([old, again(0.1), again(0.1)], [worse, again(0.4), again(0.4)])).status).toBe('fail');
  });

  feature('history', 'two declines that each pass fail together from best', async () => {
    const best = await measured(old);
    const step = `${headline} ${worsens} <= ${(0.8 * Math.abs((await measured(worse)) - best)).toFixed(6)}`;
    const options = { thresholds: [step, `${step} from best`] };
    const between = answered(task, rows, 0.25, random);
    const accepted = { ...options, 'accept-regression': true, baseline: await project.save(old, options) };
    const baseline = await project.save(between, accepted);
    const { checks } = await project.evaluate({ ...project.files(worse), ...options, baseline });
    expect(options.thresholds.map((text) => checks.find(({ rule }) => rule === text))).toMatchObject([
      { status: 'pass' },
      { status: 'fail', baseline: expect.closeTo(best, 9) },
    ]);
  });

  feature('numbers', 'every call is slower, and one that times out does not hide it', async () => {
    const slower = (factor, timeouts) =>
      old.map((row, index) => ({ ...row, numbers: { ms: index < timeouts ? 1e6 : factor * row.numbers.ms } }));
    const thresholds = ['mean[ms] rise <= 10% of baseline + noise'];
    const rulesFailed = async (now, form) =>
      failed(await project.compare(old, now, { thresholds }, form)).map(({ rule }) => rule);
    expect(await rulesFailed(slower(1.01, 0))).toEqual([]);
    expect(await rulesFailed(slower(1.5, 0), 'saved')).toEqual(thresholds);
    expect(await rulesFailed(slower(1.5, 1))).toEqual(thresholds);
  });

  feature(task.lacks?.search ? 'search' : 'numbers', 'the search finds the slice that got slower', async () => {
    const slower = old.map((row) => ({ ...row, numbers: { ms: row.numbers.ms * (isSouth(row) ? 1.4 : 1) } }));
    const thresholds = 'mean[ms] rise <= 10% of baseline + noise anywhere';
    const result = await project.compare(old, slower, { thresholds, 'find-slices': ['region', 'age'] });
    expect(failed(result)).toMatchObject([{ rule: thresholds, where: [{ column: 'region', value: 'south' }] }]);
  });

  test('a pass says what it could have seen, which is less than the drop that fails', async () => {
    const { detectable } = await project.compare(old, old);
    expect(detectable).toMatchObject({ metric: headline, change: expect.any(Number) });
    expect(detectable.change).toBeLessThan(Math.abs((await measured(worse)) - (await measured(old))));
  });

  test(`a comparison may demand a gain`, async () => {
    const thresholds = `${headline} ${worsens === 'drop' ? 'rise' : 'drop'} >= 0.01 + noise`;
    expect((await project.compare(worse, old, { thresholds })).status).toBe('pass');
    expect(failed(await project.compare(old, old, { thresholds })).map(({ rule }) => rule)).toEqual([thresholds]);
  });
});
