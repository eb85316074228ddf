import { describe, expect, test } from 'vitest';
import { evaluate, render } from '../../src/index.js';
import { evaluateFiles, jsonl, lines, times } from '../support/cases.js';
import { catsAndDogs, compare, file, newPath, read } from '../support/files.js';
import { activeParts, codeTexts, toHtml } from '../support/markdown.js';

const FRAUD = {
  predictions: 'examples/fraud/baseline.csv',
  truth: 'examples/fraud/labels.csv',
  scoreColumns: 'score',
  positive: 'fraud',
  weightColumn: 'weight',
};

describe('operating points', () => {
  test.for([
    'recall at fpr=1%',
    'precision at recall=90%',
    'recall at precision=50%',
    'precision at top=100',
    'fpr at recall=0.5',
  ])('the threshold of %s gives its value', async (point) => {
    const result = await evaluate({ ...FRAUD, thresholds: `${point} >= 0` });
    const [{ metric, value, at }] = result.checks;
    expect((await evaluate({ ...FRAUD, decisionThreshold: at.threshold })).classes[0].metrics[metric]).toBeCloseTo(
      value,
      12,
    );
    expect(render(result)).toContain(`(threshold \`${at.threshold}\`)`);
    expect(result.checks[0].reason).toContain(`The threshold there is \`${at.threshold}\``);
    expect(result.curves[0].marks).toMatchObject([{ threshold: at.threshold }]);
  });

  test('every stop of a curve is reproduced by its threshold', async () => {
    const predictions = file(
      lines(
        'truth,score',
        times(240, (row) => `${Number(row % 3 === 0 || row > 200)},${1 / (1 + Math.exp(20 - row / 5))}`),
      ),
    );
    const [{ now }] = (await evaluate({ predictions, scoreColumns: 'score' })).curves;
    const rows = read(predictions)
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').map(Number));
    expect(now.points.length).toBeGreaterThan(100);
    for (const { threshold, tp, fp } of now.points) {
      const above = rows.filter(([, score]) => score >= Number(String(threshold)));
      expect({ tp: above.filter(([truth]) => truth).length, all: above.length }).toEqual({ tp, all: tp + fp });
    }
  });

  test('rows tied at the edge of top count in proportion, and a point out of reach is undefined', async () => {
    const { checks } = await evaluate({
      predictions: file(lines('truth,score', '0,0.9', '1,0.4', '0,0.4', '1,0.4', '0,0.1')),
      scoreColumns: 'score',
      thresholds: ['precision at top=2 >= 0', 'recall at precision=0.9 >= 0', 'auroc >= 0'],
    });
    expect(checks).toMatchObject([
      { value: expect.closeTo(1 / 3, 9), at: { threshold: null } },
      { value: null, status: 'fail' },
      { metric: 'roc_auc' },
    ]);
  });
});

test('the default rules see a worse ranking behind the same labels', async () => {
  const model = (isGood) =>
    file(
      lines(
        'id,truth,prediction,score',
        times(
          400,
          (row) => `r${row},${Number(row < 40)},0,${(isGood || row % 2) && row < 40 ? 0.45 : (row % 37) / 100}`,
        ),
      ),
    );
  const { checks } = await evaluate({ predictions: model(false), baseline: model(true), scoreColumns: 'score' });
  expect(checks.filter(({ status }) => status === 'fail').map(({ metric }) => metric)).toEqual([
    'roc_auc',
    'average_precision',
  ]);
});

test('one customer with many rows is one piece of evidence', async () => {
  const files = {
    'p.csv': lines(
      'customer,truth,prediction,old',
      times(400, (row) => `c${Math.floor(row / 20)},a,${row < 40 ? 'b' : 'a'},a`),
    ),
  };
  const [rows, groups] = await Promise.all(
    [{}, { 'group-column': 'customer' }].map((more) =>
      evaluateFiles(files, { predictions: 'p.csv', 'baseline-column': 'old', ...more }),
    ),
  );
  expect({ rowsStatus: rows.status, groupsStatus: groups.status, groups: groups.groups }).toEqual({
    rowsStatus: 'fail',
    groupsStatus: 'pass',
    groups: 20,
  });
  expect(groups.intervals.accuracy[0]).toBeLessThan(rows.intervals.accuracy[0] - 0.1);
  expect(render(groups)).toContain('too few groups');
});

test('a demanded gain must be there, and beyond noise where it says so', async () => {
  const gained = async (rows, thresholds) =>
    compare(
      [
        ['a', 'a', 'b', rows],
        ['a', 'a', 'a', 100 - rows],
      ],
      { thresholds },
    );
  const status = async (...given) => (await gained(...given)).checks[0].status;
  expect({
    atTheDemand: await status(3, 'accuracy rise >= 0.03'),
    underTheDemand: await status(3, 'accuracy rise >= 5% of baseline'),
    withinNoise: await status(3, 'accuracy rise >= 0 + noise'),
    beyondNoise: await status(9, 'accuracy rise >= 0 + noise'),
  }).toEqual({ atTheDemand: 'pass', underTheDemand: 'fail', withinNoise: 'fail', beyondNoise: 'pass' });
  expect(render(await gained(9, 'accuracy rise >= 0 + noise'))).toContain('could come from the training seed');
  expect((await evaluate({ predictions: file(catsAndDogs(1)), thresholds: 'accuracy rise >= 0.1' })).status).toBe(
    'unchecked',
  );
});

describe('a language model', () => {
  const TEXTS = [
    '@octocat see #1',
    '[a](https://example.com) ![b](https://example.com/b.png)',
    '<img src=x onerror=alert(1)></details>',
    'one\n::error::two\r\n# three',
    '\u202egnp.exe',
    '##[error]x | `y`',
    'long '.repeat(900),
  ];
  const files = {
    't.jsonl': jsonl(
      times(40, (row) => ({
        id: `r${row}`,
        label: row % 2 ? 'spam' : 'ham',
        text: TEXTS[row] ?? 'fine',
        golden: row < 3,
        lang: row % 2 ? 'de' : 'en',
      })),
    ),
    'old.jsonl': jsonl(times(40, (row) => ({ id: `r${row}`, prediction: row % 2 ? 'spam' : 'ham' }))),
    'p.jsonl': jsonl(
      times(40, (row) => ({
        id: `r${row}`,
        prediction:
          ['spam', 'Unsure', 'Ham.', 'It is spam', 'not ham', 'spam or ham', 'unsure'][row] ??
          (row % 2 ? 'spam' : 'ham'),
      })).reverse(),
    ),
  };
  const gate = (options) =>
    evaluateFiles(files, {
      truth: 't.jsonl',
      predictions: 'p.jsonl',
      baseline: 'old.jsonl',
      abstain: 'unsure',
      ...options,
    });

  test('has its text shown, cut and inert, and never logged or saved', async () => {
    const saved = newPath('main.jsonl');
    const result = await gate({
      'show-columns': 'text',
      'save-baseline': `../${saved.split(/[\\/]/).slice(-2).join('/')}`,
    });
    const shown = Object.fromEntries(result.baseline.brokenRows.map(({ id, shown }) => [id, shown.text]));
    expect(shown).toEqual({
      ...Object.fromEntries(TEXTS.map((text, row) => [`r${row}`, text])),
      r6: `${TEXTS[6].slice(0, 199)}…`,
    });
    const html = toHtml(render(result));
    expect(activeParts(html)).toEqual([]);
    expect(codeTexts(html)).toEqual(
      expect.arrayContaining([...TEXTS.slice(0, 3), 'one\\n::error::two\\u{d}\\n# three', '\\u{202e}gnp.exe']),
    );
    expect(render(result, 'text') + render(result, 'junit') + read(saved)).not.toContain('octocat');
  });

  test('may abstain, and its free text is one column with its near misses named', async () => {
    const result = await gate();
    expect(result.metrics).toMatchObject({ accuracy: 33 / 40, coverage: 38 / 40, selective_accuracy: 33 / 38 });
    expect(render(result)).toContain('| `ham` | `spam` | not a class | (empty) |');
    expect(/add `label-map` lines such as (.*)/.exec(render(result))[1]).toBe('`Ham.=ham` and `It is spam=spam`.');
  });

  test('is held to its golden rows and to one confusion', async () => {
    const result = await gate({
      thresholds: [
        'accuracy >= 1 where golden=true and lang=en',
        'confusion[ham -> spam] <= 1%',
        'confusion[ham -> spam] rise <= 0.1',
      ],
    });
    expect(result.checks.slice(0, 3)).toMatchObject([
      { status: 'fail', value: 0, wrongRows: [{ id: 'r0' }, { id: 'r2' }] },
      { status: 'fail', value: 1 / 20 },
      { status: 'pass', baseline: 0 },
    ]);
    expect(render(result, 'text')).toContain('`r0` and `r2`.');
    await expect(gate({ thresholds: 'accuracy >= 1 where golden=yes' })).rejects.toThrow('no row has');
  });
});
