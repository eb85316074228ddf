import type { NamedColumn } from '../../data/dataset.js';
import { normaliseLabel, renameLine, sortLabels, usualPositive } from '../../data/labels.js';
import { EMPTY } from '../../data/rows.js';
import { isFraction } from '../../text/numbers.js';
import { InputError, listed, type Notice, quote, quoteList, quoteLong } from '../../text/text.js';
import { EXTRACT_REMEDY, SCORES_REMEDY } from '../cells/cells.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { ClassCoder, ClassifiedColumn } from './class-coder.js';
import type { CodedModel } from './pairing.js';

// Signs that labels are not what they are taken for. A label that `labels` lists is never doubted.

function holdsSeveral(label: string, known: Set<string>): boolean {
  if (/^\[.*,.*\]$|^\[[\d. ]+ [\d. ]+\]$|^[[({]['"].*['"],?[\])}]$/.test(label)) return true;
  if (/^(tensor|array|tf\.Tensor)\(\[[^\]]+[, ][^\]]+\]/.test(label)) return true;
  if (/^[01]([ ,;|][01]){2,}$/.test(label)) return true;
  const parts = label.split(/\s*[|;,]\s*/);
  return parts.length > 1 && parts.every((part) => known.has(part));
}

export function refuseMisreadLabels(coder: ClassCoder, written: LabelColumn, shown: string): void {
  const { truth, labelOptions } = coder;
  const [prediction, several] = [coder.namePredictions(written), coder.coding.severalLabels];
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
  const isDecimal = (label: string): boolean => isFraction(label.replace(',', '.')) && !holdsSeveral(label, known);
  const foreign = prediction.classes.filter((label) => isDecimal(label) && !trueLabels.has(label));
  const doubtsFractions = !truth.classes.some(isDecimal) || 2 * foreign.length > prediction.classes.length;
  const isScore = (label: string): boolean =>
    (doubtsFractions && isDecimal(label)) || /^\[.*\d\.\d.*[, ].*\d\.\d.*\]$/.test(label);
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

/**
 * After a rename, the baseline's predictions of the class would all count as wrong, and any model would look better.
 * The sign is a class that is gone, and a new one of about its size. A baseline without truth is judged by its predictions.
 */
export function refuseRenamedClass(coder: ClassCoder, now: CodedModel, baseline: CodedModel): void {
  const [{ names, declared }, answers] = [coder.classes, coder.answers()];
  const oldLabels = baseline.truth.length > 0 ? baseline.truth : baseline.model.runs[0].labels;
  const today = answers.supportIn(now.truth, now.written.counts);
  const earlier = answers.supportIn(oldLabels, baseline.written.counts);
  const codes = [...names.keys()].filter((code) => code !== EMPTY);
  const fresh = codes.filter((code) => earlier[code] === 0 && today[code] > 0);
  for (const from of fresh.length > 0 ? codes : []) {
    if (earlier[from] < 2 || today[from] > 0 || declared?.includes(from)) continue;
    const distance = (code: number): number => Math.abs(Math.log2(today[code] / earlier[from]));
    const to = fresh.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (distance(to) >= 1) continue;
    throw new InputError(
      `${quoteLong(baseline.written.shown)}: the baseline's class ${quote(names[from])} seems to be called ${quote(names[to])} now, so the two cannot be compared. ` +
        `Add ${quote(renameLine(names[from], names[to]), 130)} to \`label-map\`. If they are two classes, list both in \`labels\`.`,
    );
  }
}

function folded(label: string): string {
  return label.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

/** Each of `some` that differs from one of `others` only in case, width or a final point, with that other. */
function alike(some: string[], others: string[]): string[] {
  const first = new Map(others.toReversed().map((label) => [folded(label), label]));
  return some.flatMap((label) => {
    const other = first.get(folded(label)) ?? label;
    return other === label ? [] : [`${quote(other)} beside ${quote(label)}`];
  });
}

/** Spellings that are kept apart, but may be slips. */
export function lookAlikeNotices({ candidate, classes, labelOptions }: ClassCoder, slices: NamedColumn[]): Notice[] {
  const [{ truth, runs }, { declared, renames }] = [candidate, labelOptions];
  const vouched = new Set(declared);
  const written = new Set(
    [...truth.values, ...runs.flatMap(({ prediction }) => prediction.values)].map(normaliseLabel),
  );
  const notice = (lead: string, pairs: string[]): Notice[] => {
    const message = `${lead}: ${listed(pairs.slice(0, 3), pairs.length)}. If they are the same, spell them alike.`;
    return pairs.length > 0 ? [{ code: 'look-alikes', message }] : [];
  };
  const undeclared = classes.names.filter((label) => !vouched.has(label));
  const inSlices = slices.flatMap(({ values }) => alike(values, values));
  const unused = [...renames.keys()].filter((label) => !written.has(label));
  const unrenamed = [...written].filter((label) => !renames.has(label));
  return [
    ...notice('These count as different classes', alike(undeclared, classes.names)),
    ...notice('These count as different slices', inSlices),
    ...notice('`label-map` renames exact spellings only', alike(unused, unrenamed)),
  ];
}
