import { expect, test } from 'vitest';
import { significant } from '../../src/text/numbers.js';
import { suggestion } from '../../src/text/text.js';

const KNOWN = ['macro_f1', 'linear_kappa', 'recall', 'accuracy', 'supported_cards', 'spam', 'include', 'isValid', '8'];

test.for([
  ['F1_Macro', 'macro_f1'],
  ['recal', 'recall'],
  ['acuracy', 'accuracy'],
  ['sapm', 'spam'],
  ['suported-cards', 'supported_cards'],
])('%s is a slip for %s', ([name, meant]) => expect(suggestion(name, KNOWN)).toBe(` Did you mean \`${meant}\`?`));

test.for([
  'disparate_impact',
  'unsupported_cards',
  'unsuported_cards',
  'not_supported_cards',
  'nospam',
  'exclude',
  'isNotValid',
  'inaccuracy',
  '9',
])('%s gets no suggestion', (name) => expect(suggestion(name, KNOWN)).toBe(''));

test.for([
  [0.00042, [], '0.00042'],
  [0.000421234, [], '0.000421'],
  [1250.4, [], '1,250'],
  [1250.4, [0.4], '1,250.4'],
  [-1234567.8, [], '-1,234,568'],
  [12.3456, [], '12.3'],
  [4.2e-9, [], '4.2e-9'],
  [0, [], '0'],
])('%d, beside gaps of %j, is written %s', ([value, gaps, text]) => expect(significant(value, ...gaps)).toBe(text));
