import type { Keys } from '../../evaluation/config.js';

import { InputError } from '../../text/errors.js';
import { formatCount, listed, plural, quote, quoteList, quoteLong } from '../../text/text.js';
import type { Column } from './columns.js';
import { type DataFile, MOST_FILES } from './files.js';
import type { Guess } from './guesses.js';

import { probabilitiesIn, saysScore } from './probabilities.js';
import { summaryOf, type Trial, worked } from './trial.js';

// What `init` says when it writes nothing: why, the likeliest files, and the command to run next.

const LISTED_FILES = 8;
const LISTED_COLUMNS = 12;

/** An error with more lines to print below it. */
export class Undecided extends InputError {
  constructor(
    reason: string,
    readonly details: string[],
  ) {
    super(reason);
  }
}

export interface Tried {
  guess: Guess;
  outcome: Trial | InputError;
}

interface Search {
  given: Keys;
  tried: Tried[];
  files: DataFile[];
  unopened: number;
  /** Why the flags alone were not enough. */
  asGiven: InputError | null;
}

const FORMATS: Record<Exclude<DataFile['format'], `${string}table`>, string> = {
  conll: 'tags in CoNLL’s format',
  'conll-both': 'true and predicted tags in CoNLL’s format',
  'coco-annotations': 'true boxes in COCO’s format',
  'coco-results': 'predicted boxes in COCO’s format',
  'yolo-truth': 'true boxes in YOLO’s format',
  'yolo-predictions': 'predicted boxes in YOLO’s format',
};

/** Double quotes work in every shell, but leave some characters active. */
function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

function commandFor(keys: Keys): string {
  const flags = Object.entries(keys).flatMap(([name, values]) =>
    values.map((value) => `--${name}${value.startsWith('-') || value === 'true' ? '=' : ' '}${shellWord(value)}`),
  );
  return `  confusion-gate init ${flags.join(' ')}`;
}

function describe({ path, format, columns, rows, isSample }: DataFile): string {
  const matters = ({ name, says }: Column): boolean => says !== null || saysScore(name);
  const inOrder = columns.length > LISTED_COLUMNS ? [...columns.filter(matters), ...columns] : columns;
  const names = [...new Set(inOrder)].map(({ name }) => name);
  const holds = FORMATS[format as keyof typeof FORMATS] ?? (quoteList(names, LISTED_COLUMNS) || 'no header');
  const notes = [
    ...(rows === null || format !== 'table' ? [] : [plural(rows, 'row')]),
    ...(isSample ? ['only a sample'] : []),
  ];
  return `  ${quoteLong(path)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${holds}`;
}

function listing({ tried, files, unopened }: Search): string[] {
  const likeliest = [...tried.flatMap(({ guess }) => [guess.predictions, guess.truth]), ...files];
  const all = [...new Map(likeliest.map((file) => [file.path, file])).values()];
  const more = all.length - LISTED_FILES;
  return [
    ...(all.length > 0 ? ['', 'The likeliest files, with their columns:'] : []),
    ...all.slice(0, LISTED_FILES).map(describe),
    ...(more > 0 ? [`  and ${formatCount(more)} more`] : []),
    ...(unopened > 0 ? [`Only ${MOST_FILES} files were opened, of ${formatCount(MOST_FILES + unopened)}.`] : []),
  ];
}

type Advice = { reason: string; next: string[] };

/** `contenders` are the guesses that work, and those that would be chosen but for a fault. */
function amongWorking(trials: Trial[], contenders: Guess[]): Advice {
  const filesFor = (option: string): string[] => [...new Set(contenders.flatMap(({ keys }) => keys[option] ?? []))];
  const option = ['predictions', 'truth'].find((name) => filesFor(name).length > 1);
  const [{ predictions, doubt = 'The names leave that in doubt.' }] = contenders;
  let reason = `${quoteLong(predictions.path)} may hold the predictions. ${doubt}`;
  if (contenders.length > 1) reason = `${quoteLong(predictions.path)} can be read in several ways.`;
  if (option) reason = `${listed(filesFor(option).map(quoteLong))} could each be the ${option}.`;
  const commands = trials.flatMap(({ keys, result }) => [commandFor(keys), `    gives ${summaryOf(result)}`]);
  return {
    reason,
    next: [trials.length > 1 ? 'Run the command that fits:' : 'If this is right, run it:', ...commands],
  };
}

const NEEDS_TRUTH = [
  'The gate needs a file with the true label of each predicted row, and no other rows.',
  'If your test set has no labels, hold some labelled rows out of training, and predict those.',
  'Then put the file of their labels in place of FILE:',
];

function afterFailure({ guess, outcome }: Tried, given: Keys): Advice {
  const { predictions, truth, keys, fits } = guess;
  const error = (outcome as InputError).message;
  if (predictions === truth || given.truth || (fits && truth.split !== 'train')) {
    const files = listed([...new Set([predictions.path, truth.path])].map(quoteLong));
    return {
      reason: `The gate tried ${files}, and found a fault. ${error}`,
      next: ['Mend that, or add the option as a flag, and run:', commandFor({ ...keys, ...given })],
    };
  }
  const closest = fits
    ? `With ${quoteLong(truth.path)}: ${error}`
    : `${quoteLong(truth.path)} has another number of rows.`;
  return {
    reason: `${quoteLong(predictions.path)} seems to hold the predictions, but no file has the truth for the same rows. ${closest}`,
    next: [...NEEDS_TRUTH, commandFor({ ...keys, truth: ['FILE'], ...given })],
  };
}

function withoutGuess({ given, files, asGiven }: Search): Advice {
  const isOutput = ({ holds, format, columns, isSample }: DataFile): boolean =>
    !isSample &&
    (holds === 'output' || /results|predict/.test(format) || columns.some(({ says }) => says === 'predicted'));
  const hasScores = ({ columns, isSample }: DataFile): boolean =>
    !isSample && probabilitiesIn(columns).some(({ name }) => saysScore(name));
  const output = files.find(isOutput) ?? files.find(hasScores);
  const columns: Keys =
    output && output.format !== 'table'
      ? {}
      : {
          'truth-column': ['NAME'],
          [output && hasScores(output) && !isOutput(output) ? 'score-columns' : 'prediction-column']: ['NAME'],
        };
  const command = commandFor({ predictions: [output?.path ?? 'FILE'], truth: ['FILE'], ...columns, ...given });
  const numbers = output?.columns.find(({ says, holds }) => says === 'predicted' && holds === 'numbers');
  const ofNumbers = numbers
    ? ` ${quote(numbers.name)} holds numbers. To gate a regression, save each row’s error, and use \`task: numbers\`.`
    : '';
  const reason = output
    ? `${quoteLong(output.path)} may hold the predictions, but \`init\` found no true classes that match them.${ofNumbers}`
    : 'No file here seems to hold a model’s predictions. Save them, for example as a CSV file with the columns `id`, `label` and `prediction`.';
  return {
    reason: asGiven?.message ?? reason,
    next: ['Fill in the words in capitals. Leave out `--truth` if one file holds both:', command],
  };
}

export function undecided(search: Search): Undecided {
  const { tried, given } = search;
  const working = tried.map(({ outcome }) => outcome).filter(worked);
  const best = tried.find(({ outcome }) => worked(outcome))?.guess;
  const outranks = ({ predictions, strength }: Guess): boolean =>
    tried.every(
      ({ guess, outcome }) =>
        !worked(outcome) ||
        (guess.predictions === predictions ? strength > guess.strength : strength >= guess.strength),
    );
  const faulty = tried.find(
    ({ guess, outcome }) => !worked(outcome) && (!best || (guess.fits && guess.isSure && outranks(guess))),
  );
  const failure = faulty && afterFailure(faulty, given);
  const contenders = tried.filter((each) => each === faulty || worked(each.outcome)).map(({ guess }) => guess);
  const { reason, next } = best ? amongWorking(working, contenders) : (failure ?? withoutGuess(search));
  const more = best && failure ? ['', failure.reason, ...failure.next] : [];
  return new Undecided(`Nothing was written. ${reason}`, [...listing(search), '', ...next, ...more]);
}
