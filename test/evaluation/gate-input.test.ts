import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { evaluateFiles, lines, times } from '../support/cases.js';

test('reversed scores are named in both models', async () => {
  const reversed = (shift) =>
    lines(
      'id,label,prediction,score',
      times(40, (row) => (row % 2 ? `r${row}x,1,1,0.${10 + row + shift}` : `r${row}x,0,0,0.${55 + row + shift}`)),
    );
  const options = { predictions: 'new.csv', baseline: 'old.csv', 'score-columns': 'score' };
  const { notices } = await evaluateFiles({ 'old.csv': reversed(0), 'new.csv': reversed(1) }, options);
  const named = notices
    .filter(({ code }) => code === 'scores-reversed')
    .map(({ message }) => message.match(/\w+\.csv/)[0]);
  expect(named).toEqual(['new.csv', 'old.csv']);
});

test('ignore-label may not leave only rows that weigh nothing', () => {
  const table = lines('id,label,prediction,w', 'r1,a,a,0', 'r2,b,b,0', 'r3,skip,a,1');
  const options = { predictions: 'p.csv', 'weight-column': 'w', 'ignore-label': 'skip' };
  return expect(evaluateFiles({ 'p.csv': table }, options)).rejects.toThrow(/add up to 0.*ignore-label/);
});

test.for([
  [{ iou: 0.5 }, '`iou` has no meaning for the task `single-label`. Remove it, or set `task: spans` or `task: boxes`.'],
  [{ task: 'numbers', positive: 'a' }, '`positive` has no meaning for the task `numbers`'],
])('%j is refused', ([options, message]) =>
  expect(evaluateFiles({ 'p.csv': 'label,prediction\na,a\n' }, { predictions: 'p.csv', ...options })).rejects.toThrow(
    message,
  ),
);

test('the option `multi-label` is told to be a task', () =>
  expect(evaluate({ predictions: 'p.csv', multiLabel: true })).rejects.toThrow('Set `task: multi-label`'));
