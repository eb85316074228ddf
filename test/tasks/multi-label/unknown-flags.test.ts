import { expect, test } from 'vitest';
import { evaluateFiles, jsonl, lines, times } from '../../support/cases.js';
import { folderWith } from '../../support/files.js';
import { seeded } from '../../support/random.js';

const FILES = {
  't.csv': lines('id,edema,mass', 'a,1.0,0.0', 'b,1.0,', 'c,-1.0,1.0', 'd,0.0,0.0', 'e,0.0,-1.0'),
  'p.csv': lines('id,edema,mass', 'a,1,1', 'b,0,1', 'c,1,1', 'd,0,0', 'e,0,1'),
};
const PLAIN = { truth: 't.csv', predictions: 'p.csv', task: 'multi-label', 'label-columns': 'edema,mass' };
const OPTIONS = { ...PLAIN, 'unknown-flag': ['-1', '""'] };
const counts = ({ classes }) => classes.map(({ tp, fn, fp, tn }) => ({ tp, fn, fp, tn }));

test('an unknown flag leaves its row out of that label alone', async () => {
  const result = await evaluateFiles(FILES, OPTIONS);
  expect(counts(result)).toEqual([
    { tp: 1, fn: 1, fp: 0, tn: 2 },
    { tp: 1, fn: 0, fp: 1, tn: 1 },
  ]);
  // Rows c, d and e match in all their known flags. Two of the seven known flags are wrong.
  expect(result.metrics).toMatchObject({ accuracy: 3 / 5, hamming_loss: 2 / 7 });
});

test('the error for such a flag names the option, and following it works', async () => {
  await expect(evaluateFiles(FILES, PLAIN)).rejects.toThrow('add `""` to `unknown-flag`');
  await expect(evaluateFiles(FILES, { ...PLAIN, 'unknown-flag': '""' })).rejects.toThrow('add `-1` to `unknown-flag`');
  const config =
    'truth: t.csv\npredictions: p.csv\ntask: multi-label\nlabel-columns: edema,mass\nunknown-flag: [-1, ""]\n';
  expect((await evaluateFiles({ ...FILES, 'gate.yml': config }, { config: 'gate.yml' })).metrics.accuracy).toBe(3 / 5);
});

test('a change under an unknown flag is no change, also against a saved baseline', async () => {
  const folder = folderWith({
    ...FILES,
    'new.csv': lines('id,edema,mass', 'a,1,1', 'b,0,0', 'c,0,1', 'd,0,0', 'e,0,0'),
  });
  await evaluateFiles({}, { ...OPTIONS, 'save-baseline': 'saved.jsonl' }, folder);
  for (const baseline of ['p.csv', 'saved.jsonl']) {
    const result = await evaluateFiles({}, { ...OPTIONS, predictions: 'new.csv', baseline }, folder);
    expect(result.baseline).toMatchObject({ changed: 0, relabelled: 0 });
  }
});

test("a label's metrics, of scores too, are those of its known rows alone", async () => {
  const random = seeded('unknown flags');
  const rows = times(80, (row) => ({
    id: `r${row}x`,
    flags: times(3, () => random.pick([0, 1, 1, -1])),
    scores: times(3, () => random.below(20) / 20),
  }));
  const gate = (some, options) =>
    evaluateFiles(
      {
        't.jsonl': jsonl(some.map(({ id, flags }) => ({ id, label: flags }))),
        'p.jsonl': jsonl(some.map(({ id, scores }) => ({ id, scores }))),
      },
      { truth: 't.jsonl', predictions: 'p.jsonl', task: 'multi-label', 'score-columns': 'scores', ...options },
    );
  const { classes } = await gate(rows, { 'unknown-flag': '-1' });
  for (const label of [0, 1, 2]) {
    const known = rows
      .filter(({ flags }) => flags[label] >= 0)
      .map((row) => ({ ...row, flags: row.flags.map((flag) => Math.max(0, flag)) }));
    expect(classes[label].metrics).toEqual((await gate(known)).classes[label].metrics);
  }
});

test('where `label-map` merges two labels, a row has the merged one if it has either', async () => {
  const result = await evaluateFiles(FILES, { ...OPTIONS, 'label-map': 'edema=mass' });
  // Rows a, b and c have one of the two, d has neither, and e is unknown.
  expect(counts(result)).toEqual([{ tp: 3, fn: 0, fp: 0, tn: 1 }]);
});
