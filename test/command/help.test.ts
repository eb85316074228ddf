import { expect, test } from 'vitest';
import { helpText } from '../../src/command/help.js';
import { optionsFor } from '../../src/options.js';

const flagsIn = (text) => text.match(/(?<=^ {2}--)[a-z-]+/gm).filter((name) => name !== 'help');
const EVERY_FLAG = optionsFor('command')
  .map(([name]) => name)
  .sort();

test('the first screen fits a terminal of 80 by 24, with the prompt', () => {
  expect(helpText().split('\n').length).toBeLessThanOrEqual(24);
  expect(`${helpText('all')}${helpText('init')}`.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test('the topics that it names have each flag once, and so has `all`', () => {
  const topics = /topics are init,\s([^.]+)/.exec(helpText())[1].split(/,\s/);
  expect(topics.flatMap((topic) => flagsIn(helpText(topic))).sort()).toEqual(EVERY_FLAG);
  expect(flagsIn(helpText('all')).sort()).toEqual(EVERY_FLAG);
  expect(flagsIn(helpText('iou'))).toEqual(['iou']);
});
