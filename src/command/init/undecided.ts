import type { Keys } from '../../evaluation/config.js';
import { TASK_NAMES } from '../../task-names.js';
import { InputError } from '../../text/errors.js';
import { formatCount, quoteList, quoteLong } from '../../text/text.js';
import { type DataFile, DEEPEST } from './files.js';
import { summaryOf, type Trial } from './trial.js';

const LISTED = { files: 10, columns: 12 };

export type Reading = { trial: Trial; doubt?: string };

/** What `init` says when it writes nothing: the files that it saw, what the gate said of them, and the command to run next. */
export class Undecided extends InputError {
  readonly details: string[];

  constructor(given: Keys, readings: Reading[], files: DataFile[], fault?: string) {
    super('Nothing was written, because `init` could not tell what to gate.');
    this.details = [...listing(files), ...(fault ? ['', fault] : []), '', ...nextCommands(given, readings)];
  }
}

/** Double quotes work in every shell, but leave some characters active. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

function commandFor(keys: Keys): string {
  const flags = Object.entries(keys).flatMap(([name, values]) =>
    values.map((value) => `--${name}${value.startsWith('-') || value === 'true' ? '=' : ' '}${shellWord(value)}`),
  );
  return `  confusion-gate init ${flags.join(' ')}`;
}

function listing(files: DataFile[]): string[] {
  const all = [...new Map(files.map((file) => [file.path, file])).values()];
  const more = all.length - LISTED.files;
  const line = ({ path, columns }: DataFile): string =>
    `  ${quoteLong(path)}${columns.length > 0 ? `: ${quoteList(columns, LISTED.columns)}` : ''}`;
  return [
    `It looked for the usual kinds of data file, ${DEEPEST} folders deep, outside hidden folders and installed packages.`,
    ...(all.length > 0 ? ['These are the likeliest, with their columns:'] : []),
    ...all.slice(0, LISTED.files).map(line),
    ...(more > 0 ? [`  and ${formatCount(more)} more`] : []),
  ];
}

function nextCommands(given: Keys, readings: Reading[]): string[] {
  const commands = readings.flatMap(({ trial, doubt }) => [
    commandFor(trial.keys),
    `    gives ${summaryOf(trial)}${doubt ? `, but ${doubt}` : ''}`,
  ]);
  if (readings.length > 0)
    return [readings.length > 1 ? 'Run the one that fits:' : 'If this is right, run it:', ...commands];
  const prediction: Keys = given['score-columns'] ? {} : { 'prediction-column': ['NAME'] };
  return [
    'Fill in the words in capitals, and leave out the flags that you do not need, such as `--truth` if one file holds both:',
    commandFor({ predictions: ['FILE'], truth: ['FILE'], 'truth-column': ['NAME'], ...prediction, ...given }),
    ...(given.task ? [] : [`\`--task\` takes ${TASK_NAMES.join(', ')}.`]),
  ];
}
