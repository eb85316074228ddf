import { expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { pageData } from '../../src/report/page-data.js';
import { lines, times } from '../support/cases.js';
import { compare, file, pairs } from '../support/files.js';
import { seeded } from '../support/random.js';

const intent = (code) => `card_payment_not_recognised_by_the_bank_${code % 77}`;

/** 40 rows of each of 77 classes. `answer` may give a row another prediction than the baseline's. */
function intents(answer, options) {
  const random = seeded(77);
  const rows = times(3080, (row) => {
    const old = intent(random.uniform() < 0.85 ? row : row + 1 + random.below(3));
    return `r${row},${intent(row)},${answer(row % 77, random, row) ?? old},${old},${row % 4 ? 'web' : 'app'}`;
  });
  return evaluate({
    predictions: file(lines('id,truth,prediction,old,channel', rows)),
    baselineColumn: 'old',
    ...options,
  });
}

const openingOf = (result) => render(result).split('<details>')[0];

test('a collapsed model is said once, with its cause, and its sample rows are spread', async () => {
  const result = await intents((_, random) => (random.uniform() < 0.6 ? intent(5) : null), {
    thresholds: ['recall[*] >= 0.7', 'precision[*] >= 0.5', 'f1[*] >= 0.6', 'mcc >= 0.8'],
    sliceBy: 'channel',
  });
  const opening = openingOf(result);
  expect(opening.length).toBeLessThanOrEqual(3400);
  expect(opening.match(/^- /gm).length).toBeLessThanOrEqual(5);
  expect(opening).toMatch(/Recall fell in \d\d of 77 classes; the worst are.*went to one class, `card\w+_5`/s);
  expect(opening).not.toContain('truth ↓');
  expect(new Set(result.baseline.brokenRows.map(({ truth }) => truth)).size).toBe(20);
  expect(render(result)).toMatch(/\| other \|.*\*\*[\d,]+\*\* \(−[\d,]+\) right, \d+ \(−\d+\) wrong/);
});

test('an improved model has its drops within noise in one folded line', async () => {
  const result = await intents((code, random) => intent(random.uniform() < 0.88 ? code : code + 1));
  expect(openingOf(result)).toMatch(/^### ✅ The model passed\n/);
  expect(openingOf(result)).not.toMatch(/^- /m);
  expect(render(result)).toMatch(/<summary>\d\d drops past the limit, but within noise/);
});

test.for([
  ['two classes that swapped', (code) => (code < 2 ? intent(1 - code) : null), /_[01]` and `\w+_[01]` swapped/],
  ['no class', (_, random) => (random.uniform() < 0.2 ? '' : null), /went to no class/],
  [
    'one slice',
    (_, random, row) => (row % 4 ? null : intent(random.below(77))),
    /`channel` = `app` holds 100% of the loss in accuracy, with 25% of the rows/,
  ],
])('the cause is found: %s', async ([, answer, cause]) =>
  expect(openingOf(await intents(answer, { sliceBy: 'channel' }))).toMatch(cause),
);

test('the checks that fail on one class share a line', async () => {
  const opening = openingOf(
    await intents((code) => (code === 9 ? intent(30) : null), { thresholds: ['recall[*] >= 0.5', 'f1[*] >= 0.5'] }),
  );
  expect(opening.split('\n').filter((line) => line.startsWith('- ') && line.includes('_9`'))).toHaveLength(1);
});

test('two macro F1s are told apart', async () => {
  expect(
    render(
      await compare([
        ['a', 'a', 'a', 50],
        ['b', 'b', 'b', 45],
        ['b', 'stray', 'b', 5],
      ]),
    ),
  ).toMatch(/Now, all rows and classes.*over the true classes alone/s);
});

test('long names that differ in the middle stay apart, and rounding hides no error', async () => {
  const labels = ['x', 'y'].map((part) => `${'left_'.repeat(5)}${part}${'_right'.repeat(5)}`);
  const [header] = /.*truth ↓.*/.exec(render(await evaluate({ predictions: file(pairs(labels, labels)) })));
  expect(new Set(header.match(/`[^`]+`/g)).size).toBe(2);
  expect(
    render(
      await compare([
        ['a', 'a', 'a', 99_997],
        ['a', 'b', 'a', 3],
      ]),
    ),
  ).toContain('| Accuracy | 1.00000 | 0.99997 |');
  const slight = await compare([
    ['a', 'a', 'a', 7996],
    ['a', 'b', 'a', 4],
    ['a', 'b', 'b', 2000],
  ]);
  expect(render(slight)).toContain('| Accuracy | 0.8000 | 0.7996 | −0.0004 worse |');
});

test("a page's cuts keep the worst classes, and mark the cells that are left out", async () => {
  const rare = await evaluate({
    predictions: file(
      lines(
        'truth,prediction,count',
        times(2500, (code) => (code === 2400 ? `c${code},c0,1` : `c${code},c${code},90\nc${code},c1,5`)),
      ),
    ),
    countColumn: 'count',
  });
  expect(pageData(rare).pages[0].result.classes.map(({ label }) => label)).toContain('c2400');
  const dense = await evaluate({
    predictions: file(
      lines(
        'truth,prediction',
        times(180 * 180, (cell) => `c${cell % 180},c${Math.floor(cell / 180)}`),
      ),
    ),
  });
  const { cells, cut } = pageData(dense).pages[0].result;
  const held = new Set(cells.map(([row, column]) => 180 * row + column));
  expect(
    times(180 * 180, (cell) => cell).filter(
      (cell) => !held.has(cell) && !(cut.rows.includes(Math.floor(cell / 180)) && cut.columns.includes(cell % 180)),
    ),
  ).toEqual([]);
  expect(held.size).toBe(30_000);
});
