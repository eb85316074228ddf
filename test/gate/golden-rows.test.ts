import { describe, expect, test } from 'vitest';
import { render } from '../../src/index.js';
import { evaluateFiles, jsonl, times } from '../support/cases.js';
import { newPath, read } from '../support/files.js';
import { activeParts, codeTexts, toHtml } from '../support/markdown.js';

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
