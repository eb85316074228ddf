import { readFileSync } from 'node:fs';
import type { Keys } from '../../evaluation/config.js';
import { columnsNamed } from '../../input/columns/by-options.js';
import { isConfidence, mayBeScore } from '../../input/columns/column-names.js';
import { boxFormatOf } from '../../tasks/boxes/files/recognise.js';
import { quoteList, quoteLong } from '../../text/text.js';
import { columnsNamedBy } from './choose.js';
import { filesHere, inspect } from './files.js';
import { saysPredicted } from './names.js';
import { canBeListed, saysScore, scoreKeys } from './probabilities.js';
import { attempt, type Trial, worked } from './trial.js';

// Options that the gate can do without, and that the files allow.

/** The search needs a slice of 20 rows, and as many beside it. */
const LEAST_SEARCHED_ROWS = 40;

interface Extra {
  keys: Keys;
  /** What `init` says of it. */
  note: string;
}

async function probabilities({ keys, result }: Trial): Promise<Extra | null> {
  if (result.task !== 'single-label' || !keys.predictions || keys.scores || keys['score-columns']) return null;
  const { columns = [] } = (await inspect(keys.predictions[0], columnsNamedBy(keys))) ?? {};
  const names = columns.map(({ name }) => name);
  const [named] = keys['prediction-column'] ? columnsNamed(names, keys['prediction-column'][0]) : [];
  const labels = columns.filter(({ holds }) => holds === 'labels');
  const predicted =
    columns[named] ??
    labels.find(({ says }) => says === 'predicted') ??
    labels.find(({ says }) => says === 'label' || labels.length === 1);
  const found = scoreKeys(columns, predicted, result.labels);
  return found && { keys: found, note: `Took ${quoteList(found['score-columns'])} for the model’s scores.` };
}

/** The columns are written out, so that one that is added to the file later does not reach a comment unasked. */
async function slices({ keys, result }: Trial): Promise<Extra | null> {
  if (!keys.truth || keys['find-slices'] || result.rows < LEAST_SEARCHED_ROWS) return null;
  const all = await attempt({ ...keys, 'find-slices': ['*'] });
  const textOf = (name: string): string | undefined => /^length\((.+)\)$/s.exec(name)?.[1];
  const searched = (worked(all) ? all.searched : []).filter(
    (name) => canBeListed(name) && !saysPredicted(name) && !isConfidence(name),
  );
  if (searched.length === 0) return null;
  return {
    keys: { 'find-slices': searched.map((name) => textOf(name) ?? name) },
    note: `The gate will search ${quoteList(searched, searched.length)} for a slice of the rows that got worse. Their values will appear in comments, so remove any private column from \`find-slices\`.`,
  };
}

async function scoreTip({ keys, result }: Trial): Promise<string[]> {
  if (!result.task.endsWith('-label') || !keys.predictions || keys.scores || keys['score-columns']) return [];
  const { columns = [] } = (await inspect(keys.predictions[0], columnsNamedBy(keys))) ?? {};
  const unused = columns.map(({ name }) => name).filter((name) => mayBeScore(name) && !/score/i.test(name));
  const tip = `Could not match ${quoteList(unused)} to the predicted classes. To gate the model’s scores too, set \`score-columns\`.`;
  return unused.length > 0 ? [tip] : [];
}

/** In the model's own file, only the user knows which columns the model did not write. */
async function sliceTip({ keys, result }: Trial): Promise<string[]> {
  const canSearch = result.task.endsWith('-label') && result.rows >= LEAST_SEARCHED_ROWS;
  if (!canSearch || !keys.predictions || keys.truth || keys['find-slices']) return [];
  const named = columnsNamedBy(keys);
  const spare = ((await inspect(keys.predictions[0], named))?.columns ?? [])
    .filter(({ says, holds, values }) => !says && ['labels', 'numbers'].includes(holds) && values.size > 1)
    .map(({ name }) => name)
    .filter((name) => !named.includes(name) && !saysScore(name));
  const tip = `To search for a slice of the rows that got worse, list columns such as ${quoteList(spare)} in \`find-slices\`. Leave out any that the model wrote.`;
  return spare.length > 0 ? [tip] : [];
}

/** YOLO's files number the classes, and Ultralytics keeps their names in a YAML file. */
async function classNames({ keys }: Trial): Promise<Extra | null> {
  if (keys.labels || keys['labels-file'] || (await boxFormatOf(keys.truth?.[0] ?? '')) !== 'yolo-truth') return null;
  const listsNames = (file: string): boolean => file.endsWith('.txt') || /^names:/m.test(readFileSync(file, 'utf8'));
  for (const pattern of ['**/*.{yaml,yml}', '**/classes.txt']) {
    const [file, another] = (await filesHere(pattern)).filter(listsNames);
    if (file && !another)
      return { keys: { 'labels-file': [file] }, note: `Took the classes’ names from ${quoteLong(file)}.` };
  }
  return null;
}

/** Adds each extra with which the gate still works. */
export async function withExtras(chosen: Trial): Promise<{ trial: Trial; notes: string[] }> {
  let trial = chosen;
  const notes: string[] = [];
  for (const find of [probabilities, slices, classNames]) {
    const extra = await find(trial);
    const outcome = extra && (await attempt({ ...trial.keys, ...extra.keys, ...trial.keys }));
    if (!extra || !worked(outcome)) continue;
    trial = outcome;
    notes.push(extra.note);
  }
  return { trial, notes: [...notes, ...(await scoreTip(trial)), ...(await sliceTip(trial))] };
}
