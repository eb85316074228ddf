import { readFileSync } from 'node:fs';
import { isConfidence, mayBeId, mayBeScore } from '../../formats/column-names.js';
import { quoteList, quoteLong } from '../../text/text.js';
import { filesHere, inspect } from './files.js';
import { attempt, type Trial, worked } from './trial.js';

// Options that the gate can do without. Each is added where the files allow it, and the gate still runs with it.

/** Scores that go with the predictions rank the rows at least about as well as those do. */
const AUC_SLACK = 0.02;

/** An option that takes a list cannot name a column with a comma. */
const canBeListed = (name: string): boolean => /^[^,\n]+$/.test(name) && !name.endsWith('*');

async function extended(trial: Trial, option: string, items: string[], note = ''): Promise<Trial> {
  const outcome = items.length > 0 ? await attempt({ ...trial.keys, [option]: items }, trial.keys) : undefined;
  return worked(outcome) ? { ...outcome, notes: [...trial.notes, note] } : trial;
}

export async function withScores(trial: Trial): Promise<Trial> {
  const { keys, result } = trial;
  if (!keys.predictions || keys.scores || keys['score-columns']) return trial;
  const columns = (await inspect(keys.predictions[0])).columns.filter((name) => mayBeScore(name) && canBeListed(name));
  const scored = await extended(trial, 'score-columns', columns, `Took ${quoteList(columns)} for the model’s scores.`);
  const { roc_auc: auc, macro_roc_auc: macroAuc, balanced_accuracy: ofLabels } = scored.result.metrics;
  const agree = (auc ?? macroAuc ?? 0) >= (ofLabels ?? 1) - AUC_SLACK;
  return agree && scored.result.notices.length <= result.notices.length ? scored : trial;
}

/** The columns are written out, so that one that is added to the file later does not reach a comment unasked. */
export async function withSlices(trial: Trial): Promise<Trial> {
  if (!trial.keys.truth || trial.keys['find-slices']) return trial;
  const searched = (await extended(trial, 'find-slices', ['*'])).searched.filter(
    (name) => canBeListed(name) && !/pred/i.test(name) && !isConfidence(name) && !mayBeId(name),
  );
  const columns = searched.map((name) => /^length\((.+)\)$/s.exec(name)?.[1] ?? name);
  const note = `The gate will search ${quoteList(searched, searched.length)} for a slice of the rows that got worse. Their values will appear in comments, so remove any private column from \`find-slices\`.`;
  return extended(trial, 'find-slices', columns, note);
}

/** YOLO's files number the classes, and Ultralytics keeps their names in a YAML file. */
export async function withClassNames(trial: Trial): Promise<Trial> {
  if (trial.keys.labels || trial.keys['labels-file'] || !/^\d+$/.test(trial.result.labels.join(''))) return trial;
  const files = (await filesHere('**/*.{yaml,yml}')).filter((file) => /^names:/m.test(readFileSync(file, 'utf8')));
  if (files.length !== 1) return trial;
  return extended(trial, 'labels-file', files, `Took the classes’ names from ${quoteLong(files[0])}.`);
}
