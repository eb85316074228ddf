import type { TaskSpec } from '../../data/task.js';
import { readModel } from '../../input/models/read-model.js';
import { InputError } from '../../text/errors.js';
import { multiLabelReader } from '../multi-label/reading.js';
import { SetCoder } from '../multi-label/set-coder.js';
import type { TaskModule } from '../task-module.js';
import { refuseBlankLines, refuseSummaryRow } from './table-checks.js';

const NUMBERS: TaskSpec = {
  name: 'numbers',
  capabilities: [],
  metricAdvice: 'Name a column of numbers, as in `mean[score] >= 0.8`.',
  headline: 'accuracy',
  defaultRules: [],
};

/** The files hold no labels, so every row's truth and prediction is the empty set. */
export const numbersReader: TaskModule = {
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
  async readModel(files, context, candidate) {
    if (context.numberColumns.length === 0)
      throw new InputError(
        '`task: numbers` has no default rule, so nothing would be measured. Name a column in `thresholds`, as in `mean[score] >= 0.8`.',
      );
    const model = await readModel(files, context, candidate);
    for (const table of model.runs.flatMap((run) => run.table ?? [])) {
      refuseBlankLines(table);
      refuseSummaryRow(table);
    }
    return model;
  },
};
