import { InputError } from '../../text/errors.js';
import { quote } from '../../text/text.js';
import { findFiles } from '../files.js';
import { openFile } from '../formats/formats.js';
import { isOutcomes } from '../grids/grid.js';
import { readMatrix } from '../grids/matrix.js';
import type { ReadContext } from './assemble.js';
import { type RunFiles, readRun } from './read-model.js';
import type { Candidate, WrittenModel } from './written.js';

// Which reader the candidate and the baseline each need.

/** A model's files, named as the options name them. */
export interface ModelFiles extends RunFiles {
  confusionMatrix?: string;
}

export async function readCandidate(context: ReadContext): Promise<Candidate> {
  const { settings, naming, sliceColumns } = context;
  const { predictions, truth, scores, confusionMatrix } = settings;
  if (confusionMatrix !== undefined) {
    const needingRows = {
      predictions,
      truth,
      scores,
      'score-columns': settings.scoreColumns[0],
      'slice-by': sliceColumns[0],
      'baseline-column': settings.baselineColumn,
      'decision-threshold': settings.decisionThreshold,
    };
    const clash = Object.entries(needingRows).find(([, value]) => value !== undefined)?.[0];
    if (clash === undefined) return readMatrix('confusion-matrix', confusionMatrix, naming);
    throw new InputError(
      `${clash === 'slice-by' ? 'A slice' : quote(clash)} needs rows, which \`confusion-matrix\` replaces. Remove one of the two.`,
    );
  }
  if (predictions === undefined && scores === undefined) {
    throw new InputError('There is nothing to evaluate. Set `predictions`, or `confusion-matrix`.');
  }
  const run = await readRun({ predictions, truth, scores }, context);
  if (!run.truth) throw new InputError('`scores` holds no true labels. Give them as `truth`.');
  return { ...run, truth: run.truth };
}

/** The `baseline` option is a saved baseline, or has the same form as the candidate. */
export async function baselineFiles(baseline: string, { settings }: ReadContext): Promise<ModelFiles> {
  if (isOutcomes(baseline)) return { confusionMatrix: baseline };
  if (settings.predictions !== undefined) return { predictions: baseline };
  const [first] = await findFiles('baseline', baseline);
  if ((await openFile(first, { columns: [], labels: [] }))?.saved) return { predictions: baseline };
  return settings.confusionMatrix === undefined ? { scores: baseline } : { confusionMatrix: baseline };
}

export async function readBaseline(
  files: ModelFiles,
  context: ReadContext,
  candidate: Candidate,
): Promise<WrittenModel> {
  if (files.confusionMatrix === undefined) return readRun(files, context, candidate);
  return readMatrix('baseline', files.confusionMatrix, context.naming, files.root);
}
