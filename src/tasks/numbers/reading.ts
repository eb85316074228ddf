import type { TaskSpec } from '../../data/task.js';
import type { TaskReader } from '../../input/models/task-reader.js';
import { multiLabelReader } from '../multi-label/reading.js';
import { SetCoder } from '../multi-label/set-coder.js';

const NUMBERS: TaskSpec = {
  name: 'numbers',
  capabilities: [],
  metricAdvice: 'Name a column of numbers, as in `mean[score] >= 0.8`.',
  headline: 'accuracy',
  defaultRules: [],
};

/** The files hold no labels, so every row's truth and prediction is the empty set. */
export const numbersReader: TaskReader = {
  ...multiLabelReader,
  spec: NUMBERS,
  answerCoder: () => new SetCoder(NUMBERS),
  withoutColumn: (rows) => ({
    values: [],
    places: [],
    codes: new Uint16Array(rows),
    sets: { starts: new Uint32Array(2), members: new Uint16Array() },
  }),
  readsBaselinesOf: [],
  scores: undefined,
};
