import type { Keys } from '../../evaluation/config.js';
import { DATA_OPTIONS } from '../../evaluation/plan.js';
import { isPrediction, isTruth, mayBeScore, namesTruth } from '../../formats/column-names.js';
import { describeMetric } from '../../result/metric-words.js';
import { TASK_NAMES } from '../../task-names.js';
import { taskOf } from '../../tasks/tasks.js';
import { formatCount, InputError, listed, quoteList, quoteLong } from '../../text/text.js';
import { type DataFile, DEEPEST, dataFilesHere, inspect, isHeldOut, wordsOf } from './files.js';
import { attempt, type Outcome, summaryOf, type Trial, worked } from './trial.js';

// `init` chooses only files. The gate finds their columns, and a task fits if the gate runs with it and beats chance.

/** Each trial may read its files whole, so the search has bounds. */
const MOST = { predictions: 12, truths: 8, readings: 4, bytes: 256 * 2 ** 20, milliseconds: 60_000 };

type Pair = [predictions: DataFile, truth?: DataFile];

const isWeak = ({ result: { labels, metrics } }: Trial): boolean =>
  Number(metrics.accuracy) < 0.5 && labels.every((label) => /^-?\d+$/.test(label));
const hasPredictions = ({ columns }: DataFile): boolean => columns.some(isPrediction);
const holdsBoth = (file: DataFile): boolean => hasPredictions(file) && file.columns.some(namesTruth);
const seemsTruth = ({ holds, columns }: DataFile): boolean => holds === 'truth' || columns.some(namesTruth);
const seemsOutput = (file: DataFile): boolean =>
  file.holds === 'output' || hasPredictions(file) || (file.holds === null && file.columns.some(mayBeScore));

function truthsFor(predictions: DataFile, files: DataFile[]): DataFile[] {
  const words = wordsOf(predictions.path).slice(0, -1);
  const needsName = !seemsOutput(predictions) && files.some(({ holds }) => holds === 'truth');
  const promise = ({ path, holds, doubt, columns }: DataFile): number =>
    2 * (Number(holds === 'truth') + Number(columns.some(namesTruth)) - Number(doubt !== undefined)) +
    Number(isHeldOut(path)) +
    Number(wordsOf(path).some((word) => words.includes(word)));
  return files
    .filter((file) => file !== predictions && !file.isOutput && !hasPredictions(file))
    .filter(({ holds }) => holds === 'truth' || !needsName)
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, MOST.truths);
}

/** Labels come first, as in the gate, and then probabilities: a task for numbers would take either. */
async function outcomesOf([{ path, columns, task: only }, truth]: Pair, given: Keys): Promise<Outcome[]> {
  const keys: Keys = { predictions: [path], ...(truth && { truth: [truth.path] }), ...(only && { task: [only] }) };
  // A competition's submission has only the id and the target, under the name that the test set gives it.
  const target = columns.length <= 2 ? columns.slice(-1).filter((name) => truth?.columns.includes(name)) : [];
  if (target.length > 0 && !truth?.columns.some(namesTruth)) keys['truth-column'] = target;
  const scores = [columns.filter(mayBeScore), columns.filter(isPrediction), target].find(({ length }) => length > 0);
  const outcomes = [await attempt(keys, given)];
  if (!outcomes.some(worked) && scores) outcomes.push(await attempt({ ...keys, 'score-columns': scores }, given));
  // Whole numbers that are mostly wrong as classes may be amounts.
  if (!given.task && !only && !outcomes.some((each) => worked(each) && !isWeak(each)))
    for (const task of TASK_NAMES.slice(1)) outcomes.push(await attempt({ ...keys, task: [task] }, given));
  // One label a row is a set of labels too, which makes no second reading.
  const summaries = outcomes.map((each) => worked(each) && summaryOf(each));
  return outcomes.filter((_, at) => summaries.indexOf(summaries[at]) === at);
}

/** Why a reading that works may still not be the one that is meant. A file that a flag names is meant. */
function doubtOf([file, truth]: Pair, { keys, result, mayBeClasses }: Trial, given: Keys): string | undefined {
  const doubted = [given.predictions ? undefined : file, given.truth ? undefined : truth].find((each) => each?.doubt);
  if (doubted) return `${quoteLong(doubted.path)} ${doubted.doubt}`;
  if (mayBeClasses && !given.task) return 'these may be classes, which the two sides number differently';
  const [headline = ''] = taskOf(result).headlines;
  const isPerfect = result.metrics[headline] === (describeMetric(headline)?.better === 'lower' ? 0 : 1);
  if (truth && isPerfect && !(given.predictions && given.truth)) return 'one file may be a copy of the other';
  // A pipeline writes its own `label` beside its `score`, and the one column that is left may be a feature.
  const { columns } = truth ?? file;
  const isNamed = truth ? seemsTruth(truth) : hasPredictions(file) || columns.some(isTruth);
  if (columns.length > 0 && !isNamed && !keys['truth-column'] && !(truth && taskOf(result).holdsItems))
    return 'no name says which column is the truth';
  return given.predictions || seemsOutput(file) ? undefined : 'no name says that these are predictions';
}

/** Settles the files and the task that the flags leave open, or throws an error that shows the choices. */
export async function chooseData(given: Keys): Promise<Trial> {
  const asGiven = DATA_OPTIONS.some((name) => given[name]) ? await attempt({}, given) : undefined;
  if (worked(asGiven)) return asGiven;
  if (asGiven && !given.predictions) throw asGiven;
  const [predictions, truth] = await Promise.all([given.predictions, given.truth].map((to) => to && inspect(to[0])));
  const isSettled = predictions && (truth || holdsBoth(predictions));
  const files = isSettled ? [] : await dataFilesHere();
  const usable = files.filter(({ path, bytes }) => !Object.values(given).flat().includes(path) && bytes <= MOST.bytes);
  const others = usable.filter((file) => !seemsOutput(file) && file.holds !== 'truth');

  const readings: Reading[] = [];
  const faults: { pair: Pair; error: InputError }[] = [];
  const end = Date.now() + MOST.milliseconds;
  const sure = (): Reading[] => readings.filter(({ doubt }) => !doubt);
  for (const file of predictions
    ? [predictions]
    : [...usable.filter(seemsOutput), ...others].slice(0, MOST.predictions))
    for (const other of truth ? [truth] : [undefined, ...(holdsBoth(file) ? [] : truthsFor(file, usable))]) {
      if (Date.now() > end || sure().length >= (seemsOutput(file) ? MOST.readings : 1)) break;
      const pair: Pair = [file, other];
      const outcomes = await outcomesOf(pair, given);
      const found = outcomes.filter(worked).map((trial) => ({ trial, doubt: doubtOf(pair, trial, given) }));
      readings.push(...found);
      const isLikely = (other ? seemsTruth(other) : holdsBoth(file)) && (file.isOutput || hasPredictions(file));
      if (isLikely && !file.doubt && found.length === 0) faults.push({ pair, error: outcomes[0] as InputError });
      // A file's own truth beats that of another file.
      if (!other && found.some(({ doubt }) => !doubt)) break;
    }
  // A fault in a file that holds both sides is no reason to gate another.
  const fault = faults.find(({ pair: [, other] }) => !other || readings.length === 0);
  if (sure().length === 1 && !fault && Date.now() <= end) return sure()[0].trial;
  if (isSettled && readings.length === 0) throw fault?.error ?? asGiven;
  const seen = [predictions ?? [], truth ?? [], files.filter(seemsOutput), files].flat();
  const tried = listed(fault?.pair.flatMap((file) => (file ? quoteLong(file.path) : [])) ?? []);
  const said = fault && `With ${tried}, the gate says: ${fault.error.message}`;
  throw new Undecided(given, (sure().length > 0 ? sure() : readings).slice(0, MOST.readings), seen, said);
}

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
