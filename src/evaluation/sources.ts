import { opened } from '../formats/files.js';
import { isSavedBaseline } from '../formats/formats.js';
import { findFiles } from '../input/find-files.js';
import { readMatrix } from '../input/grids/matrix.js';
import { withoutIgnored } from '../input/models/ignored.js';
import { readModel } from '../input/models/read-model.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { ReadContext } from '../input/models/task-reader.js';
import type { Candidate, RawModel } from '../input/rows/raw-model.js';
import { decisionThresholdsText, namedBaseline, type OptionName, valuesOf } from '../options.js';
import { unlessOtherTask } from '../tasks/other-task.js';
import type { TaskModule } from '../tasks/task-module.js';
import { TASKS } from '../tasks/tasks.js';
import { InputError, plainName, quote, quoteList, quoteLong } from '../text/text.js';
import { DATA_OPTIONS } from './plan.js';

// Which reader the candidate and the baseline each need.

export type TaskContext = ReadContext & { task: TaskModule };

// biome-ignore format: an entry reads best on one line
const NEEDING_ROWS: OptionName[] = [
  'predictions', 'runs', 'truth', 'scores', 'score-columns', 'baseline-column', 'decision-threshold', 'weight-column',
  'group-column', 'run-column', 'show-columns', 'find-slices', 'bands', 'keep-rows', 'extract',
];
const EXCLUSIVE: [OptionName, OptionName][] = [
  ['predictions', 'runs'],
  ['runs', 'run-column'],
];
const MOST_SHOWN = 5;

function refuseClashes({ settings, task, sliceColumns, numericColumns, numberColumns }: ReadContext): void {
  const has = (name: OptionName): boolean => valuesOf(settings, name).length > 0;
  const needy =
    has('confusion-matrix') &&
    (NEEDING_ROWS.filter(has).map((name) => quote(name))[0] ??
      (numberColumns.length > 0 ? 'A rule on a number' : sliceColumns.length + numericColumns.length > 0 && 'A slice'));
  if (needy) throw new InputError(`${needy} needs rows, which \`confusion-matrix\` replaces. Remove one of the two.`);
  const both =
    EXCLUSIVE.find((pair) => pair.every(has)) ??
    (namedBaseline(settings) && has('baseline-runs') && ['baseline', 'baseline-runs']);
  if (both) throw new InputError(`${quoteList(both)} cannot be combined. Remove one of the two.`);
  const foreign = TASKS.flatMap(({ options }) => options).find((name) => has(name) && !task.options.includes(name));
  if (foreign) {
    const others = TASKS.filter(({ options }) => options.includes(foreign)).map(({ name }) => quote(`task: ${name}`));
    throw new InputError(
      `${quote(foreign)} has no meaning for the task ${quote(task.name)}. Remove it, or set ${others.join(' or ')}.`,
    );
  }
  if (settings.findSlices.includes('*') && !has('truth'))
    throw new InputError(
      '`find-slices: "*"` needs a separate `truth` file, because a column that the model wrote, such as its confidence, would select the errors. Name the columns to search.',
    );
  if (settings.showColumns.length > MOST_SHOWN)
    throw new InputError(`\`show-columns\` takes up to ${MOST_SHOWN} columns. Name fewer.`);
}

async function readFiles(files: ModelFiles, context: TaskContext): Promise<RawModel> {
  const { confusionMatrix, root } = files;
  if (confusionMatrix === undefined) return (context.task.readModel ?? readModel)(files, context);
  return readMatrix(confusionMatrix, context, root);
}

export async function readCandidate(context: TaskContext): Promise<Candidate> {
  const { settings, labelOptions } = context;
  refuseClashes(context);
  if (DATA_OPTIONS.every((name) => valuesOf(settings, name).length === 0))
    throw new InputError('There is nothing to evaluate. Set `predictions`, or `confusion-matrix`.');

  const model = withoutIgnored(await unlessOtherTask(settings, () => readFiles(settings, context)), labelOptions);
  if (!model.truth) throw new InputError('`scores` holds no true labels. Give them as `truth`.');
  const message =
    '`save-counts` does not keep the scores, so a run on the counts cannot check ROC AUC or any other metric of scores.';
  const lost = settings.saveCounts !== undefined && model.runs[0].scores ? [{ code: 'unsaved-scores', message }] : [];
  return { ...model, truth: model.truth, notices: [...model.notices, ...lost] };
}

/** Null if the files are no saved baseline. Any that cannot be opened are then reported by their own reader. */
async function readSaved(files: ModelFiles, context: TaskContext, candidate: Candidate): Promise<RawModel | null> {
  const { task, settings, labelOptions, numberColumns } = context;
  const written = files.confusionMatrix ?? files.predictions ?? files.scores;
  const found = written === undefined ? [] : await findFiles('baseline', written, files.root).catch(() => []);
  if (!found[0] || !(await opened(found[0]).then(isSavedBaseline, () => false))) return null;
  const { readSavedBaseline } = await import('../store/baseline-reader.js');
  const shown = (files.root?.prefix ?? '') + written;
  const stored = await readSavedBaseline(found, shown, { ...context, candidate });
  // A rule may spell a column otherwise than the rule did that saved it, as it may with any other file.
  for (const { numbers = [] } of stored.runs)
    for (const name of numberColumns.filter((each) => !numbers.some((saved) => saved.name === each))) {
      const alike = numbers.find((saved) => plainName(saved.name) === plainName(name));
      if (alike) numbers.push({ ...alike, name });
    }
  const model = task.adoptSaved?.(stored, context, candidate) ?? stored;
  // A saved baseline keeps the predictions that it made, unless the option says otherwise.
  const cuts = settings.baselineDecisionThreshold;
  if (!cuts || cuts === 'none' || !task.scores) return model;
  for (const run of model.runs)
    if (run.scores) run.prediction = task.scores.predict({ scores: run.scores, cuts, labelOptions, shown });
  for (const source of model.sources) source.columns += `, cut anew at ${quote(decisionThresholdsText(cuts))}`;
  return model;
}

export async function readBaseline(files: ModelFiles, context: TaskContext, candidate: Candidate): Promise<RawModel> {
  const { baselineDecisionThreshold: cuts, baselineScores } = context.settings;
  const saved = await readSaved(files, context, candidate);
  if (baselineScores !== undefined && (saved || files.confusionMatrix !== undefined))
    throw new InputError(
      '`baseline-scores` goes with a file of predictions, and not with a saved baseline or a matrix. Remove it.',
    );
  const model = saved ?? (await readFiles(files, { ...context, candidate }));
  // A box carries its own score.
  if (cuts && cuts !== 'none' && !model.runs[0].scores && !context.task.holdsItems)
    throw new InputError(
      `${quoteLong(model.shown)} has no scores for \`baseline-decision-threshold\` to cut. Set it to \`none\`.`,
    );
  return withoutIgnored(model, context.labelOptions, candidate);
}
