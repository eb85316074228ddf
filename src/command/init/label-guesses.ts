import type { Keys } from '../../evaluation/config.js';
import { columnsNamed } from '../../input/columns/by-options.js';
import { isLabel, isPrediction, isTruth } from '../../input/columns/column-names.js';
import { quote } from '../../text/text.js';
import { type Column, shareClasses } from './columns.js';
import type { DataFile } from './files.js';
import type { ColumnGuess } from './guesses.js';
import { saysPredicted, saysTrue, suitsAsTruth } from './names.js';
import { columnsOfClasses, probabilitiesIn, saysScore, scoreOf } from './probabilities.js';

/** A model's answers in a file: a column of labels, or its probabilities. */
interface Answers {
  option: 'prediction-column' | 'score-columns';
  columns: Column[];
  /** From 0 to 4. With 0, nothing but the column's values speaks for it. */
  strength: number;
  doubt?: string;
}

const areFractions = ({ holds }: Column): boolean => holds === 'probabilities' || holds === 'numbers';

/** Lists of numbers may as well be one-hot labels, or the numbers of tags. */
const listsWords = ({ holds, cells }: Column): boolean =>
  holds === 'lists' && cells.some((cell) => /^\[\W?\p{L}/u.test(cell));

function namedIn({ columns }: DataFile, wanted: string): Column[] {
  const names = columns.map(({ name }) => name);
  const isGlob = wanted.endsWith('*');
  if (isGlob) return columns.filter(({ name }) => name.toLowerCase().startsWith(wanted.slice(0, -1).toLowerCase()));
  return columnsNamed(names, wanted).map((at) => columns[at]);
}

function answersIn(file: DataFile, truth: Column, given: Keys): Answers[] {
  const isOutput = file.holds === 'output';
  const others = file.columns.filter((column) => column !== truth);
  for (const option of ['prediction-column', 'score-columns'] as const) {
    const columns = given[option]?.flatMap((list) => list.split(',')).flatMap((name) => namedIn(file, name.trim()));
    if (columns) return columns.length > 0 && !columns.includes(truth) ? [{ option, columns, strength: 4 }] : [];
  }
  const isBeside = others.length < file.columns.length;
  const strengthOf = (column: Column): number | null => {
    if (isPrediction(column.name)) return areFractions(column) ? null : 4;
    const areLists =
      column.holds === 'lists' && truth.holds === 'lists' && !saysScore(column.name.replace(/pred/i, ''));
    if (!(areLists || shareClasses(column, truth)) || saysTrue(column.name)) return null;
    if (saysPredicted(column.name)) return 3;
    // Beside `y_true`, a column such as `svm` may be a model's, or only a feature with the same values.
    if (isBeside) return saysTrue(truth.name) || isOutput ? 0 : null;
    const isTarget = isLabel(column.name) || column.name.toLowerCase() === truth.name.toLowerCase();
    // A file that repeats the features has many columns of the truth's, and only the last is likely to be the target.
    const isLast = column === others.findLast(({ holds }) => holds === truth.holds);
    return isTarget && (isLabel(column.name) || isLast) ? (isOutput ? 2 : 0) : null;
  };
  const labels = others.flatMap((column): Answers[] => {
    const strength = strengthOf(column);
    return strength === null ? [] : [{ option: 'prediction-column', columns: [column], strength }];
  });
  if (labels.some(({ strength }) => strength > 0) || truth.holds !== 'labels') return labels;

  const each = columnsOfClasses(others, truth.values);
  const singles = probabilitiesIn(truth.values.size === 2 ? others : []).filter(
    ({ name }) => saysScore(name) || (isOutput && (isLabel(name) || name === truth.name)),
  );
  const scores = (each ? [each] : singles.map((column) => [column])).map((columns): Answers => {
    // A pipeline writes its own `label` beside its `score`, and that label is no truth.
    const mayBePredicted = isBeside && !saysTrue(truth.name) && (each || scoreOf(columns[0], truth) !== null);
    const doubt = mayBePredicted
      ? `${quote(truth.name)} may be what the model predicted, and not the truth.`
      : undefined;
    const isMeant = isOutput || /prob|pred/i.test(columns[0].name) || (isBeside && saysTrue(truth.name));
    return { option: 'score-columns', columns, strength: isMeant && !mayBePredicted ? 1 : 0, doubt };
  });
  return [...labels, ...scores];
}

/** The columns of `truth` and of `predictions`, which may be one file, that could be held against each other. */
export function labelGuesses(predictions: DataFile, truth: DataFile, given: Keys): ColumnGuess[] {
  const [named] = given['truth-column'] ?? [];
  const mayBeTruth = (column: Column): boolean =>
    isTruth(column.name) || isLabel(column.name)
      ? !areFractions(column)
      : ['labels', 'spans', 'lists'].includes(column.holds);
  const columns = named === undefined ? truth.columns.filter(mayBeTruth) : namedIn(truth, named);
  const pairs = columns.flatMap((column) =>
    answersIn(predictions, column, given).flatMap((answers) => {
      const [answer] = answers.columns;
      const suits = named === undefined ? suitsAsTruth(column.name, answer.name) : 3;
      // A target with a name of its own, such as `Survived`, shows only by its values.
      const isPossible =
        suits > 0 || (answers.strength >= 3 && shareClasses(column, answer) && !saysPredicted(column.name));
      return isPossible ? { ...answers, answer, column, suits } : [];
    }),
  );
  return pairs.flatMap(({ option, columns: answers, strength, doubt, answer, column, suits }) => {
    const rivals = pairs.filter((other) => other.answer === answer && other.column !== column);
    if (rivals.some((other) => other.suits > suits)) return [];
    const areSpans = column.holds === 'spans' || answer.holds === 'spans';
    const task = areSpans
      ? 'spans'
      : option === 'prediction-column' && [column, answer].every(listsWords) && 'multi-label';
    // Without a telling name, one column of 0s and 1s among the features looks like another.
    const isAlone = areSpans ? rivals.length === 0 : truth !== predictions && columns.length === 1;
    return {
      keys: {
        ...(task && !given['multi-label'] && { task: [task] }),
        'truth-column': [column.name],
        [option]: answers.map(({ name }) => name),
      },
      strength: 4 * strength + suits,
      isSure: strength > 0 && (suits > 0 || isAlone),
      doubt,
    };
  });
}
