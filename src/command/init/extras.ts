import { readFileSync } from 'node:fs';
import type { Keys } from '../../evaluation/config.js';
import { columnsNamed } from '../../input/columns/by-options.js';
import { isConfidence, isLabel } from '../../input/columns/column-names.js';
import { boxFormatOf } from '../../tasks/boxes/files/recognise.js';
import { quoteList, quoteLong } from '../../text/text.js';
import { columnsNamedBy } from './choose.js';
import { filesHere, inspect } from './files.js';
import { saysPredicted } from './names.js';
import { canBeListed, scoreKeys } from './probabilities.js';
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
    labels.find(({ name }) => saysPredicted(name)) ??
    labels.find(({ name }) => isLabel(name) || labels.length === 1);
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
  return { trial, notes };
}
