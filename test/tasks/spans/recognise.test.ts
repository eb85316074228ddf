import { test } from 'vitest';
import { expectCase } from '../../support/cases.js';

test.for([
  ['truth,prediction\nB-PER,B-PER\nO,O\n', { notice: /set `task: spans`/ }],
  ['Ann\tB-PER\tO\n"\tO\tO\n\nBo\tB-PER\tO\nleft\tO\tO\n', { error: /CoNLL columns.*`task: spans`/ }],
  [
    '{"truth": ["B-PER", "O"], "prediction": ["O", "O"]}\n{"truth": ["O"], "prediction": ["O"]}\n',
    { error: /lists of tags.*`task: spans`/ },
  ],
])('tags without their task name it: %#', ([p, expect]) =>
  expectCase({ files: { p }, options: { predictions: 'p' }, expect }),
);
