import type { Keys } from '../../evaluation/config.js';
import { quoteLong } from '../../text/text.js';
import { SAMPLE_ROWS } from './columns.js';
import type { DataFile } from './files.js';
import { type ColumnGuess, labelGuesses } from './label-guesses.js';
import { wordsOf } from './names.js';
import { saysScore } from './probabilities.js';

export interface Guess extends ColumnGuess {
  predictions: DataFile;
  truth: DataFile;
  /** The two files may have the same number of rows. */
  fits: boolean;
}

const FEW_COLUMNS = 5;

/** The format of the truth that goes with each format of predicted boxes. */
const TRUE_BOXES: Partial<Record<DataFile['format'], DataFile['format']>> = {
  'coco-results': 'coco-annotations',
  'yolo-predictions': 'yolo-truth',
  'predicted-box-table': 'true-box-table',
};

function conllGuesses(predictions: DataFile, truth: DataFile): ColumnGuess[] {
  const keys = { task: ['spans'] };
  if (predictions === truth) return predictions.format === 'conll-both' ? [{ keys, strength: 20, isSure: true }] : [];
  // Both sides have one form, so only the names tell them apart.
  const isOutput = predictions.holds === 'output';
  const mayBeOutput = isOutput || (predictions.holds === null && predictions.split === null);
  if (!mayBeOutput || truth.format !== 'conll' || truth.holds === 'output') return [];
  const isTruth = truth.holds === 'truth' || truth.split !== null;
  return isOutput || isTruth ? [{ keys, strength: 18 + Number(isTruth), isSure: true }] : [];
}

function waysToRead(predictions: DataFile, truth: DataFile, given: Keys): ColumnGuess[] {
  if (TRUE_BOXES[predictions.format] === truth.format)
    return [{ keys: { task: ['boxes'] }, strength: 20, isSure: true }];
  if (predictions.format.startsWith('conll')) return conllGuesses(predictions, truth);
  if (predictions.format !== 'table' || truth.format !== 'table') return [];
  // Another model's output is no truth.
  const isOutput = truth.isOnlyOutput || truth.columns.some(({ says }) => says === 'predicted');
  if (truth !== predictions && isOutput && !given.truth) return [];
  const byColumns = labelGuesses(predictions, truth, given);
  const areNamedSo = predictions.holds === 'output' && truth.holds === 'truth' && truth !== predictions;
  const isUnread = given['label-columns'] || [predictions, truth].some(({ columns }) => columns.length <= 2);
  // Files without a header, or with a column for each label, are left to the gate's own choice of columns.
  return byColumns.length === 0 && areNamedSo && isUnread ? [{ keys: {}, strength: 4, isSure: true }] : byColumns;
}

/** What the names of the files hold against them. A file that a flag names is meant. */
function doubtOf(predictions: DataFile, truth: DataFile, given: Keys): string | undefined {
  const guessed = [
    ...(given.predictions ? [] : [predictions]),
    ...(given.truth || truth === predictions ? [] : [truth]),
  ];
  const training = guessed.find(({ split }) => split === 'train');
  if (training)
    return `${quoteLong(training.path)} seems to hold training rows, on which a model does better than on new ones.`;
  if (guessed.includes(predictions) && predictions.isOld) return 'Its name suggests an earlier model.';
  const splitsDiffer = predictions.split && truth.split && predictions.split !== truth.split;
  return splitsDiffer && !given.truth ? `${quoteLong(truth.path)} seems to be of another split.` : undefined;
}

function guessesFor(predictions: DataFile, truth: DataFile, given: Keys): Guess[] {
  const isOne = predictions === truth;
  const [own, other] = [predictions.rows ?? SAMPLE_ROWS, truth.rows ?? SAMPLE_ROWS];
  const bothKnown = predictions.rows !== null && truth.rows !== null;
  const rowsAgree = bothKnown ? own === other : Math.min(own, other) >= SAMPLE_ROWS;
  const fits = rowsAgree || isOne || predictions.format in TRUE_BOXES || 'keep-rows' in given;
  const ofNames = doubtOf(predictions, truth, given);
  return waysToRead(predictions, truth, given).map(({ keys, strength, isSure, doubt }) => ({
    keys: { predictions: [predictions.path], ...(!isOne && { truth: [truth.path] }), ...keys },
    // At equal strength, a file's own truth beats that of another file.
    strength: strength + Number(isOne) / 2,
    isSure: isSure && !ofNames,
    doubt: ofNames ?? doubt,
    predictions,
    truth,
    fits,
  }));
}

/** A wide table in which no name points to a model. */
function isPlainData({ holds, columns }: DataFile, given: Keys): boolean {
  const isNamed = holds === 'output' || given['prediction-column'] || given['score-columns'];
  return !isNamed && columns.length > FEW_COLUMNS && !columns.some(({ name }) => saysScore(name));
}

/** Every way to read one of `predictions` with its own truth or one of `truths`, the likeliest first. */
export function guessesAmong(predictions: DataFile[], truths: DataFile[], given: Keys): Guess[] {
  const guesses = predictions.flatMap((file) => {
    const own = given.truth ? [] : guessesFor(file, file, given);
    if (own.some(({ isSure }) => isSure) || isPlainData(file, given)) return own;
    const others = truths.filter(({ path }) => path !== file.path);
    return [...own, ...others.flatMap((truth) => guessesFor(file, truth, given))];
  });
  const ranked = guesses.map((guess) => {
    const words = wordsOf(guess.predictions.path);
    const sharedWords = wordsOf(guess.truth.path).filter((word) => words.includes(word)).length;
    return {
      guess,
      ranks: [Number(guess.fits), Number(guess.isSure), guess.strength, Number(!guess.doubt), sharedWords],
    };
  });
  ranked.sort((a, b) => b.ranks.map((rank, at) => rank - a.ranks[at]).find(Boolean) ?? 0);
  return ranked.map(({ guess }) => guess);
}
