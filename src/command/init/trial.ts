import { readFileSync } from 'node:fs';
import { withColumnModels } from '../../evaluation/column-models.js';
import type { Keys } from '../../evaluation/config.js';
import { Evaluation } from '../../evaluation/evaluation.js';
import { withNameInPaths } from '../../evaluation/model-paths.js';
import { isConfidence, mayBeId, mayBeScore } from '../../formats/column-names.js';
import { areTags } from '../../formats/text/conll-layout.js';
import { beatsChance } from '../../gate/guards/chance.js';
import { withStatus } from '../../report/wording.js';
import { valueText } from '../../result/metric-words.js';
import type { Result } from '../../result/schema.js';
import { parseSettings } from '../../settings.js';
import { taskOf } from '../../tasks/tasks.js';
import { InputError, plural, quoteList, quoteLong } from '../../text/text.js';
import { filesHere, inspect } from './files.js';

/** Options that make a gate which runs, passes and is worth having. */
export interface Trial {
  keys: Keys;
  /** The first model's. */
  result: Result;
  /** Empty unless the file holds several. */
  models: string[];
  /** The names of the columns that `find-slices` can search. Text is searched as `length(NAME)`. */
  searched: string[];
  /** It was read as numbers, but has as few true values as classes would. */
  mayBeClasses: boolean;
  isPromptfoo: boolean;
  /** What was added to the files and the task, in words. */
  notes: string[];
}

export type Outcome = Trial | InputError;

const FEW_VALUES = 20;

/** Read as labels, a line of CoNLL or a sentence's tags would each be a class. */
const holdTags = (labels: string[]): boolean =>
  areTags(labels) || labels.filter((label) => /(^|\s)[BI]-\S/.test(label)).length > 1;

async function trialOf(keys: Keys, isTaskChosen: boolean): Promise<Trial> {
  const plan = await withColumnModels(parseSettings(keys, 'command'), true);
  const models = plan.models?.map(({ name = '' }) => name) ?? [];
  const trials: Trial[] = [];
  for (const settings of plan.models ?? [plan]) {
    const { result, gateInput, whole } = await (await Evaluation.start(withNameInPaths(settings))).judgeAsGiven();
    const [{ dataset }, [failed]] = [gateInput, withStatus(result, 'fail')];
    if (failed) throw new InputError(`This gate would fail at once. ${failed.reason}`);
    if (!isTaskChosen && holdTags(result.labels))
      throw new InputError(
        'The labels are the tags of tokens. To gate entities, save each sentence’s tags as a list. To gate the tokens, set `task`.',
      );
    const varies = (values: ArrayLike<unknown>): boolean =>
      Array.prototype.some.call(values, (value) => !Object.is(value, values[0]));
    const searched = dataset.searched.filter(({ values }) => varies(values)).map(({ name }) => name);
    const mayBeClasses =
      dataset.answers.isGraded && !dataset.task.holdsItems && new Set(dataset.truth).size <= FEW_VALUES;
    if (beatsChance(whole.all))
      trials.push({ keys, result, models, searched, mayBeClasses, isPromptfoo: !!settings.defaultRules, notes: [] });
  }
  if (trials.length > 0) return trials[0];
  throw new InputError(
    'The predictions do not clearly beat chance. Check that these are the right files and columns, and that their rows line up.',
  );
}

/** Runs the gate as the config file would. Bad input is an answer here, so its error is given and not thrown. */
export function attempt(guessed: Keys, given: Keys): Promise<Outcome> {
  return trialOf({ ...guessed, ...given }, 'task' in given).catch((error) =>
    error instanceof InputError ? error : Promise.reject(error),
  );
}

export const worked = (outcome?: Outcome): outcome is Trial => !!outcome && !(outcome instanceof InputError);

/** Such as "200 rows, accuracy 0.975". */
export function summaryOf({ result, models }: Trial): string {
  if (models.length > 0) return `${plural(models.length, 'model')}, ${quoteList(models)}`;
  const { row, headlines } = taskOf(result);
  const figures = headlines.slice(0, 1).map((name) => `${name} ${valueText(name, result.metrics[name])}`);
  return [plural(result.rows, ...row), ...figures].join(', ');
}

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
