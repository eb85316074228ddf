import path from 'node:path';
import { isLabel, isPrediction, isTruth } from '../../input/columns/column-names.js';

// What the words in a name suggest. The gate never goes by these: `init` writes what it chose into the config file.

const PREDICTED = /^(y?pred(s|ict|icted|ictions?)?|y?hat|oof)$/;
const TRUE = /^(y?true|truth|groundtruth|actuals?|gold|gt|real|observed|expected)$/;
const FILLER = /^(y|labels?|class|target|ground|value|test|val)$/;
const OUTPUT = /^(submissions?|outputs?|results?|inference|proposed|detections|proba?s?|probabilities|scores|scored)$/;
const LABELLED = /^(labels?|labell?ed|targets?|answers?|solutions?|annotated|annotations?|references?|y|ytest)$/;
const SPLITS = { train: /^train(ing)?$/, validation: /^(val|valid|validation|dev)$/, test: /^test(ing|[ab])?$/ };

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const has = (words: string[], pattern: RegExp): boolean => words.some((word) => pattern.test(word));

export const saysPredicted = (column: string): boolean => isPrediction(column) || has(wordsOf(column), PREDICTED);
export const saysTrue = (column: string): boolean =>
  !saysPredicted(column) && (isTruth(column) || has(wordsOf(column), TRUE));

/** What a column is about: `5c` and `svm` for `pred_5c_svm`. */
function subjectOf(column: string): string[] {
  return wordsOf(column).filter((word) => ![PREDICTED, TRUE, FILLER].some((pattern) => pattern.test(word)));
}

/** How well a column's name suits the truth for a column of predictions, from 0 to 3. */
export function suitsAsTruth(truth: string, predicted: string): number {
  if (saysPredicted(truth)) return 0;
  const [own, other] = [subjectOf(truth), subjectOf(predicted)];
  if (own.length > 0 && own.every((word) => other.includes(word))) return 3;
  if (isTruth(truth) || (saysTrue(truth) && own.length === 0)) return 3;
  return isLabel(truth) ? 2 : Number(saysTrue(truth));
}

export interface PathHints {
  /** What the file's name says that it holds, or else the nearest folder's that says anything. */
  holds: 'output' | 'truth' | null;
  /** It is no truth. A folder such as `results` does not rule that out. */
  isOnlyOutput: boolean;
  split: string | null;
  /** A competition's example of a submission, which is neither the predictions nor the truth. */
  isSample: boolean;
  /** It seems to be from an earlier model. */
  isOld: boolean;
}

export function hintsOf(file: string): PathHints {
  // A number is no part of a word here, as in `val2017` or `preds2`.
  const wordsIn = (name: string): string[] => wordsOf(name.replace(/\d+/g, ' '));
  const words = wordsIn(path.posix.basename(file));
  const split = Object.entries(SPLITS).find(([, pattern]) => has(words, pattern))?.[0] ?? null;
  const holdsBy = (name: string): PathHints['holds'] => {
    const own = wordsIn(name);
    if (has(own, PREDICTED)) return 'output';
    if (has(own, TRUE)) return 'truth';
    return has(own, OUTPUT) ? 'output' : has(own, LABELLED) ? 'truth' : null;
  };
  const holds = file.split('/').map(holdsBy).findLast(Boolean) ?? null;
  return {
    holds,
    isOnlyOutput: holds === 'output' && (holdsBy(path.posix.basename(file)) !== null || /pred|submission/i.test(file)),
    split,
    isSample: /(sample|example|gender).?(sub|solution)|submission.?(sample|example|format)/i.test(file),
    isOld: has(words, /^(old|baseline|previous|backup)$/),
  };
}
