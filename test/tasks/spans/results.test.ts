import { expect, test } from 'vitest';
import { render } from '../../../src/index.js';
import { pageData } from '../../../src/report/page-data.js';
import { withoutPageData } from '../../../src/result/result.js';
import { evaluateFiles, jsonl, times } from '../../support/cases.js';
import { command, folderWith, read } from '../../support/files.js';

const WORDS = ['Zelda', 'Quist', 'left', 'Brill', 'for', 'Corvo'];
const TEXT = WORDS.join(' ');
const ANY_WORD = /Zelda|Quist|Brill|Corvo/;

/** Each model's entities, as a type and a range of words. The new one cuts the name short, and makes up a town. */
const TRUTH = [
  ['PER', 0, 2],
  ['LOC', 3, 4],
];
const NOW = [
  ['PER', 0, 1],
  ['LOC', 3, 4],
  ['LOC', 5, 6],
];

const tags = (spans) =>
  WORDS.map((_, at) => {
    const [label, start] = spans.find(([, start, end]) => start <= at && at < end) ?? [];
    return label ? `${at === start ? 'B' : 'I'}-${label}` : 'O';
  });
const texts = (spans) => spans.map(([label, start, end]) => ({ label, text: WORDS.slice(start, end).join(' ') }));
const offsets = (spans) =>
  texts(spans).map(({ label, text }) => [TEXT.indexOf(text), TEXT.indexOf(text) + text.length, label]);
const records = (sentence, form) => (spans) =>
  jsonl(times(20, (row) => ({ id: `s${row}x`, ...sentence, truth: form(TRUTH), prediction: form(spans) })));
const conll = (spans) =>
  times(20, () => WORDS.map((word, at) => `${word} ${tags(TRUTH)[at]} ${tags(spans)[at]}\n`).join('')).join('\n');

const FORMS = [
  ['CoNLL', 'tokens', conll],
  ['tags', 'tokens', records({ tokens: WORDS }, tags)],
  ['offsets', 'text', records({ text: TEXT }, offsets)],
  ['texts', 'text', records({ text: TEXT }, texts)],
];

async function compare(write, options = {}) {
  const folder = folderWith({ old: write(TRUTH), now: write(NOW) });
  const files = { predictions: 'now', baseline: 'old', 'rows-file': 'rows.csv' };
  return { folder, result: await evaluateFiles({}, { task: 'spans', ...files, ...options }, folder) };
}

test.for(FORMS)('%s: words leave the job only if `show-columns` names `%s`', async ([, column, write]) => {
  const { result, folder } = await compare(write);
  for (const format of ['markdown', 'text', 'junit', 'json'])
    expect(render(result, format), format).not.toMatch(ANY_WORD);
  expect(JSON.stringify(withoutPageData(result))).not.toMatch(ANY_WORD);
  for (const quoted of ['[Zelda Quist] left Brill', 'Brill for [Corvo]']) {
    expect(JSON.stringify(pageData(result))).toContain(quoted);
    expect(read(folder, 'rows.csv')).toContain(quoted);
    expect(render((await compare(write, { 'show-columns': column })).result)).toContain(quoted);
  }
});

test('a name that is cut short is one error, and a sentence of a CoNLL file is named by its line', async () => {
  const { result } = await compare(conll);
  const comment = render(result);
  expect(comment).toContain(
    '| missed | 0 | 0 |\n| wrong class | 0 | 0 |\n| wrong boundary | 0 | 20 (+20) |\n| extra | 0 | 20 (+20) |',
  );
  expect(comment).toContain('| `line 8` | extra | `LOC` | `token 6` |');
  expect(result.baseline.brokenRows[1]).toMatchObject({
    id: 'line 8',
    kind: 'wrong boundary',
    shown: { position: 'tokens 1 to 2' },
  });
});

test.for([
  ['--html-file', 'page.html'],
  ['--rows-file', 'rows.csv'],
])('the command quotes sentences for %s alone', async ([flag, name]) => {
  const cwd = folderWith({ old: conll(TRUTH), now: conll(NOW) });
  await command(['--task', 'spans', '--predictions', 'now', '--baseline', 'old', flag, name], { cwd });
  expect(read(cwd, name)).toContain('[Zelda Quist] left Brill');
});

test('a fork’s result does not pass its share of a list off as the whole list', async () => {
  const folder = folderWith({ now: `${conll(NOW)}\n${conll(NOW)}` });
  const result = await evaluateFiles({}, { task: 'spans', predictions: 'now' }, folder);
  expect(render(result)).toMatch(/<summary>Wrong \w+ \(\d+ of \d+\)/);
  expect(render(withoutPageData(result))).toMatch(/<summary>Wrong \w+ \(the first \d+\)/);
});
