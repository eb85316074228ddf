import { renameLine, sortLabels, usualPositive } from '../../data/labels.js';
import { InputError } from '../../text/errors.js';
import { isFraction, sumOf } from '../../text/numbers.js';
import { quote, quoteList, quoteLong } from '../../text/text.js';
import { EXTRACT_REMEDY, SCORES_REMEDY } from '../cells/cells.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { LabelOptions } from '../labels/label-options.js';
import type { Candidate } from '../rows/raw-model.js';

// Signs that a column does not hold what it is taken for. A label that `labels` lists is never doubted.

/** A column, with the class of each of its values. */
export interface ClassifiedColumn {
  column: LabelColumn;
  classes: string[];
}

/** A spreadsheet's last row would double every total. */
export function refuseTotalRow({ truth, counts }: Candidate): void {
  const total = truth.values.findIndex((label) => /^\s*(grand )?total\s*$/i.test(label));
  if (!counts || total < 0) return;
  const inTotal = sumOf(counts.keys(), (row) => (truth.codes[row] === total ? counts[row] : 0));
  if (2 * inTotal === sumOf(counts, Number))
    throw new InputError(`${truth.places[total]}: this row is the total of the others. Remove it.`);
}

/** What a task does about a label that looks like several. */
export interface SeveralLabels {
  remedy: (label: string, labelOptions: LabelOptions) => string;
  /** A further sign of that, in `column`. `other` is the other of the truth and the prediction. */
  sign?: (
    column: LabelColumn,
    other: LabelColumn,
    known: Set<string>,
    labelOptions: LabelOptions,
  ) => (label: string) => boolean;
}

function holdsSeveral(label: string, known: Set<string>): boolean {
  if (/^\[.*,.*\]$|^\[[\d. ]+ [\d. ]+\]$|^[[({]['"].*['"],?[\])}]$/.test(label)) return true;
  if (/^(tensor|array|tf\.Tensor)\(\[[^\]]+[, ][^\]]+\]/.test(label)) return true;
  if (/^[01]([ ,;|][01]){2,}$/.test(label)) return true;
  const parts = label.split(/\s*[|;,]\s*/);
  return parts.length > 1 && parts.every((part) => known.has(part));
}

export function refuseMisreadLabels(
  truth: ClassifiedColumn,
  prediction: ClassifiedColumn,
  labelOptions: LabelOptions,
  several: SeveralLabels | undefined,
  shown: string,
): void {
  const vouched = new Set(labelOptions.declared);
  const trueLabels = new Set(truth.classes);
  if (vouched.size > 0 && !truth.classes.some((label) => vouched.has(label)))
    throw new InputError(
      `\`labels\` lists ${quoteList([...vouched])}, but the truth holds ${quoteList(sortLabels(trueLabels))}. List the classes one a line, under their names after \`label-map\`.`,
    );
  const known = new Set([...truth.classes, ...prediction.classes].filter((label) => label !== ''));
  const refuseFirst = ({ column, classes }: ClassifiedColumn, problemOf: (label: string) => string | false): void => {
    for (const [index, label] of classes.entries()) {
      const problem = !vouched.has(label) && problemOf(label);
      if (problem)
        throw new InputError(
          `${column.places[index]}: ${quote(label)} looks like ${problem} If it really is one class, list the classes in \`labels\`.`,
        );
    }
  };

  // Half stars are classes. Decimals that the truth mostly lacks are not.
  const foreign = prediction.classes.filter((label) => isFraction(label) && !trueLabels.has(label));
  const doubtsFractions = !truth.classes.some(isFraction) || 2 * foreign.length > prediction.classes.length;
  const isScore = (label: string): boolean =>
    (doubtsFractions && isFraction(label)) || /^\[.*\d\.\d.*[, ].*\d\.\d.*\]$/.test(label);
  refuseFirst(
    prediction,
    (label) => !trueLabels.has(label) && isScore(label) && `a score, not a label. ${SCORES_REMEDY}`,
  );
  for (const named of several ? [truth, prediction] : []) {
    const sign = several?.sign?.(named.column, (named === truth ? prediction : truth).column, known, labelOptions);
    const isSeveral = (label: string): boolean => holdsSeveral(label, known) || sign?.(label) === true;
    refuseFirst(named, (label) => isSeveral(label) && `several labels. ${several?.remedy(label, labelOptions)}`);
  }

  const predicted = [...new Set(prediction.classes)].filter((label) => label !== '');
  const overlaps = predicted.some((label) => trueLabels.has(label) || vouched.has(label));
  if (overlaps || predicted.length === 0 || usualPositive([...known]) !== null) return;
  if (trueLabels.size === 0)
    throw new InputError(
      `${quoteLong(shown)}: no row has a true label. Check \`truth-column\`, or list the labels in \`labels\`.`,
    );
  const [ours, theirs] = [sortLabels(predicted), sortLabels(trueLabels)];
  const hasSentences = ours.some((label) => /\s/.test(label));
  throw new InputError(
    `${quoteLong(shown)}: the predictions (${quoteList(ours)}) and the truth (${quoteList(theirs)}) have no label in common. ` +
      `Rename them with \`label-map\`, in lines such as ${quote(renameLine(ours[0], theirs[0]), 130)}, or check \`prediction-column\` and \`truth-column\`.${hasSentences ? ` ${EXTRACT_REMEDY}` : ''}`,
  );
}
