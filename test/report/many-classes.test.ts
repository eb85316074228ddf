import { expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { pageData } from '../../src/report/page-data.js';
import { lines, times } from '../support/cases.js';
import { compare, file, pairs } from '../support/files.js';
import { openingOf, wordsOutsideTables } from '../support/markdown.js';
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

const opening = (result) => openingOf(render(result));

test('a collapsed model is said once, with where its rows went, and its sample rows are spread', async () => {
  const result = await intents((_, random) => (random.uniform() < 0.6 ? intent(5) : null), {
    thresholds: ['recall[*] >= 0.7', 'precision[*] >= 0.5', 'f1[*] >= 0.6', 'mcc >= 0.8'],
    sliceBy: 'channel',
  });
  const top = opening(result);
  // The loss is even, though by chance one class lost none of its ten `app` rows.
  expect(result.cause).toBeNull();
  expect(wordsOutsideTables(top)).toBeLessThanOrEqual(130);
  expect(top).toMatch(
    /^### ❌ Failed: .* in 7\d of 77 classes, worst for `card\w+`\n\n[\d,]+ rows broke.*Of the broken rows, all are now predicted `card\w+_5`/,
  );
  expect(top.match(/^\| ❌/gm)).toHaveLength(10);
  for (const metric of ['MCC', 'Accuracy', 'Macro F1']) expect(top).toContain(`| ❌ | ${metric} |`);
  expect(top).toMatch(/leaves out \d+ more failures/);
  expect(top).not.toContain('truth ↓');
  expect(new Set(result.baseline.brokenRows.map(({ truth }) => truth)).size).toBe(20);
  expect(render(result)).toContain('Other stands for 67 more classes.');
});

test('a pass counts the drops that it let through, and shows the worst', async () => {
  const result = await intents((code, random) => intent(random.uniform() < 0.88 ? code : code + 1));
  const drops = result.checks.filter(({ withinNoise }) => withinNoise).length;
  expect(opening(result)).toMatch(new RegExp(`^### ✅ Passed, with ${drops} drops too uncertain to block`));
  expect(opening(result).match(/^\| ⚠️/gm)).toHaveLength(5);
  expect(opening(result)).toMatch(/\*\*Confusions that grew most:\*\* `card\w+` predicted as `card\w+` \(\+\d+\), /);
  expect(opening(result)).toContain(`leaves out ${drops - 5} more warnings`);
  expect(wordsOutsideTables(opening(result))).toBeLessThanOrEqual(130);
});

test('the checks that fail on one figure share a row', async () => {
  const top = opening(await intents((code) => (code === 9 ? intent(30) : null), { thresholds: 'recall[*] >= 0.5' }));
  expect(top.match(/^\|.*Recall of `\w+_9`.*/gm)).toEqual([
    expect.stringContaining('| may drop 0.02; at least 0.50 (20 rows short) |'),
  ]);
});

test('classes that are too small to guard stand beside the verdict, and their checks are not counted', async () => {
  const result = await compare(
    times(77, (code) => [intent(code), intent(code), intent(code), code < 10 ? 200 : 3]),
    { minSupport: 1 },
  );
  expect(render(result).split('\n')[0]).toBe('### ✅ Passed 12 checks · 67 of 77 classes are too small to guard');
});

test('two macro F1s are told apart', async () => {
  const cells = [
    ['a', 'a', 'a', 50],
    ['b', 'b', 'b', 45],
    ['b', 'other', 'b', 5],
  ];
  // Over a and b it is (1 + 90 / 95) / 2, and with the third label two thirds of that.
  const comment = render(await compare(cells));
  expect(comment).toContain('| Macro F1 over the true classes | 1.000 | 0.974 |');
  expect(comment).not.toContain('0.649');
  expect(render(await compare(cells, { thresholds: 'macro_f1 >= 0.9' }))).toContain(
    '| ❌ | Macro F1 | | 0.649 | | at least 0.90 |',
  );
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
  expect(render(slight)).toContain('| Accuracy | 0.8000 | 0.7996 | −0.0004 |');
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
  const { cells, cut } = pageData(dense).pages[0].result.matrix;
  const held = new Set(cells.map(({ truth, prediction }) => 180 * truth + prediction));
  expect(
    times(180 * 180, (cell) => cell).filter(
      (cell) => !held.has(cell) && !(cut.truth.includes(Math.floor(cell / 180)) && cut.prediction.includes(cell % 180)),
    ),
  ).toEqual([]);
  expect(held.size).toBe(30_000);
});
