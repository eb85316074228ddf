import { Answers } from '../../data/answers.js';
import { readModel } from '../../input/models/read-model.js';
import { InputError } from '../../text/text.js';
import type { TaskModule } from '../task-module.js';

/** The files hold no answers. A saved baseline writes an empty list for each. */
export const numbersReader: TaskModule = {
  holdsLists: true,
  answerCoder: () => ({ predictionCodes: ({ codes }) => new Uint16Array(codes.length), answers: () => new Answers() }),
  withoutColumn: (rows) => ({
    values: [],
    places: [],
    codes: new Uint16Array(rows),
    sets: { starts: new Uint32Array(2), members: new Uint16Array() },
  }),
  readModel(files, context) {
    if (context.numberColumns.length === 0)
      throw new InputError(
        '`task: numbers` has no default rule, so nothing would be measured. Name a column in `thresholds`, as in `mean[score] >= 0.8`.',
      );
    return readModel(files, context);
  },
};
