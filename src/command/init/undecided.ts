import type { Keys } from '../../evaluation/config.js';
import { isLabel } from '../../input/columns/column-names.js';
import { InputError } from '../../text/errors.js';
import { formatCount, listed, plural, quoteList, quoteLong } from '../../text/text.js';
import type { Column } from './columns.js';
import { type DataFile, MOST_FILES } from './files.js';
import type { Guess } from './guesses.js';
import { saysPredicted, saysTrue } from './names.js';
import { saysScore } from './probabilities.js';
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
  const matters = ({ name }: Column): boolean =>
    [saysPredicted, saysTrue, isLabel, saysScore].some((says) => says(name));
  const inOrder = columns.length > LISTED_COLUMNS ? [...columns.filter(matters), ...columns] : columns;
  const names = [...new Set(inOrder)].map(({ name }) => name);
  const holds = FORMATS[format as keyof typeof FORMATS] ?? (quoteList(names, LISTED_COLUMNS) || 'no header');
  const notes = [...(rows === null ? [] : [plural(rows, 'row')]), ...(isSample ? ['only a sample'] : [])];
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

function amongWorking(trials: Trial[]): Advice {
  const filesFor = (option: string): string[] => [...new Set(trials.flatMap(({ keys }) => keys[option] ?? []))];
  const option = ['predictions', 'truth'].find((name) => filesFor(name).length > 1);
  let reason = `${quoteLong(trials[0].keys.predictions[0])} may hold the predictions, but the names leave that in doubt.`;
  if (trials.length > 1) reason = `${quoteLong(trials[0].keys.predictions[0])} can be read in several ways.`;
  if (option) reason = `${listed(filesFor(option).map(quoteLong))} could each be the ${option}.`;
  const commands = trials.flatMap(({ keys, result }) => [commandFor(keys), `    gives ${summaryOf(result)}`]);
  return {
    reason,
    next: [trials.length > 1 ? 'Run the command that fits:' : 'If this is right, run it:', ...commands],
  };
}

const NEEDS_TRUTH =
  'The gate needs a true label for each prediction. If the test set has none, predict a part of the labelled rows that the model was not trained on.';

function afterFailure({ guess, outcome }: Tried, given: Keys): Advice {
  const { predictions, truth, keys, fits, isSure } = guess;
  const error = (outcome as InputError).message;
  if (predictions === truth || given.truth || (fits && isSure)) {
    const files = listed([...new Set([predictions.path, truth.path])].map(quoteLong));
    return {
      reason: `The likeliest choice is ${files}, but the gate cannot read that yet. ${error}`,
      next: ['Mend that, or add the option as a flag, and run:', commandFor({ ...keys, ...given })],
    };
  }
  return {
    reason: `${quoteLong(predictions.path)} seems to hold the predictions, but no file has the truth for the same rows. With ${quoteLong(truth.path)}: ${error}`,
    next: [
      `${NEEDS_TRUTH} Then put the file of true labels in place of FILE:`,
      commandFor({ ...keys, truth: ['FILE'], ...given }),
    ],
  };
}

function withoutGuess({ given, files, asGiven }: Search): Advice {
  const isOutput = ({ holds, format, columns, isSample }: DataFile): boolean =>
    !isSample &&
    (holds === 'output' || /results|predict/.test(format) || columns.some(({ name }) => saysPredicted(name)));
  const output = files.find(isOutput);
  const columns: Keys =
    output && output.format !== 'table' ? {} : { 'truth-column': ['NAME'], 'prediction-column': ['NAME'] };
  const command = commandFor({ predictions: [output?.path ?? 'FILE'], truth: ['FILE'], ...columns, ...given });
  const reason = output
    ? `${quoteLong(output.path)} may hold the predictions, but no file seems to have true classes to go with them.`
    : 'No file here seems to hold a model’s predictions. Save them, for example as a CSV file with the columns `id`, `label` and `prediction`.';
  return {
    reason: asGiven?.message ?? reason,
    next: ['Fill in the words in capitals. Leave out `--truth` if one file holds both:', command],
  };
}

export function undecided(search: Search): Undecided {
  const { tried, given } = search;
  const working = tried.map(({ outcome }) => outcome).filter(worked);
  const failure = tried[0] && !worked(tried[0].outcome) ? afterFailure(tried[0], given) : null;
  const { reason, next } = working.length > 0 ? amongWorking(working) : (failure ?? withoutGuess(search));
  // The likeliest choice is no less likely for having a fault.
  const first = working.length > 0 && failure ? ['', failure.reason, ...failure.next] : [];
  return new Undecided(`Nothing was written. ${reason}`, [...listing(search), '', ...next, ...first]);
}
