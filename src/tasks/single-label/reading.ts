import { EMPTY } from '../../data/rows.js';
import { decoded, FIELD_REMEDY, flagOf, MULTI_LABEL_REMEDY, textOf } from '../../input/cells/cells.js';
import { indicated, isIndicator } from '../../input/cells/indicators.js';
import { LabelBuilder } from '../../input/cells/label-column.js';
import { printedList, withoutBatch } from '../../input/cells/printed-list.js';
import { recode } from '../../input/coding/class-coder.js';
import type { TaskReader } from '../../input/models/task-reader.js';
import { InputError } from '../../text/text.js';
import { SingleLabel } from './answers.js';
import { classScores } from './scores.js';

/** `[1]` and `(0, 1)` can be labels as they stand. */
function isNoLabel(list: unknown[], text: string): boolean {
  if (list.length === 1) return typeof list[0] === 'string';
  return (
    (list.length > 0 && list.every(Array.isArray) && text.startsWith('[')) || (!/^[({]/.test(text) && isIndicator(list))
  );
}

/** Reads a cell as one label, which may stand in a list of one, or be one-hot. */
function oneLabelReader(what: string, declared: string[] | null): (value: unknown) => string {
  let width: number | undefined;
  return (cell) => {
    const value = decoded(cell);
    const printed = typeof value === 'string' && !declared?.includes(value) ? printedList(value.trim(), what) : null;
    const list = withoutBatch(printed) as unknown[] | null;
    const items = list && isNoLabel(list, String(value)) ? list : value;
    if (!Array.isArray(items)) return textOf(items, what);
    if (items.length === 0) return '';
    width ??= items.length;
    if (items.length === 1 && width === 1) return textOf(items[0], what);
    const ones = isIndicator(items) ? [...items.keys()].filter((index) => flagOf(items[index])) : [];
    return ones.length === 1 && items.length === width
      ? indicated(width, declared, what)[ones[0]]
      : textOf(items, what);
  };
}

export const singleLabelReader: TaskReader = {
  holdsLists: false,
  answerBuilder: (what, place, { declared }) =>
    new LabelBuilder(what, place, undefined, oneLabelReader(what, declared)),
  answerCoder: () => ({
    truthCodes: (column, classes) => {
      const empty = classes.indexOf(EMPTY);
      if (empty >= 0)
        throw new InputError(
          `${column.places[empty]}: the truth is empty. Label the row, or remove it from every file.`,
        );
      return recode(column.codes, classes);
    },
    predictionCodes: (column, classes) => recode(column.codes, classes),
    answers: (size) => new SingleLabel(size),
  }),
  severalLabels: { remedy: (label) => (/^\{\s*['"][^'"]*['"]\s*:/.test(label) ? FIELD_REMEDY : MULTI_LABEL_REMEDY) },
  scores: classScores,
};
