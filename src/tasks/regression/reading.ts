import { isMissing } from '../../data/labels.js';
import type { AnswerBuilder, LabelForm, Place } from '../../input/cells/answer-format.js';
import { BadValue, decoded, numberOf, shownValue } from '../../input/cells/cells.js';
import { plainColumn } from '../../input/cells/label-column.js';
import { LARGEST_NUMBER, numberBuilder } from '../../input/cells/number-columns.js';
import { plural } from '../../text/text.js';
import type { TaskModule } from '../task-module.js';
import { NumberCoder } from './number-coder.js';
import { plottedRows, rangeTable } from './ranges.js';

/** A model with one output often writes it in a list of one. */
function unwrapped(cell: unknown): unknown {
  const value = decoded(cell);
  if (Array.isArray(value)) return value.length === 1 ? unwrapped(value[0]) : value;
  return typeof value === 'string' ? value.replace(/^\s*\[+([^\]]*)\]+\s*$/, '$1').trim() : value;
}

/** No answer is ever skipped, since a model could then pass by leaving out its hardest rows. */
function answerBuilder(what: string, _: Place, { decimalComma = false, missingNumber }: LabelForm): AnswerBuilder {
  let filled = 0;
  const builder = numberBuilder((cell) => {
    const value = typeof cell === 'number' ? cell : unwrapped(cell);
    const number = numberOf(value, decimalComma);
    if (number !== null && Math.abs(number) <= LARGEST_NUMBER) return number;
    const isEmpty = !Array.isArray(value) && isMissing(String(value ?? ''));
    if (isEmpty && what !== 'truth' && Number.isFinite(missingNumber)) {
      filled++;
      return missingNumber as number;
    }
    const remedy = !isEmpty
      ? 'Write one finite number under 1e100, with no unit and no separator of thousands.'
      : what === 'truth'
        ? 'Give the row its true value, or remove it from every file.'
        : 'Mend the model, or set `missing-number` to the value that it counts as. A prediction cannot be skipped.';
    throw new BadValue(`the ${what} is ${shownValue(cell)}, which is no number. ${remedy}`);
  });
  const message = (): string =>
    `${plural(filled, `${what} is`, `${what}s are`)} missing, and counted as ${missingNumber}.`;
  return {
    ...builder,
    finish: () => plainColumn(builder.finish()),
    notices: () => (filled > 0 ? [{ code: 'missing-predictions', message: message() }] : []),
  };
}

export const regressionReader: TaskModule = {
  holdsLists: false,
  answerBuilder,
  answerCoder: () => new NumberCoder(),
  resultFields: ({ whole }) => ({ tables: [rangeTable(whole)], pageData: plottedRows(whole) }),
};
