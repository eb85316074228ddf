import type { ReadOptions } from '../input/tables/threads.js';
import type { Settings } from '../options.js';
import type { Result } from '../result/schema.js';
import { InputError, unlessThrows } from '../text/text.js';
import { type BaseModels, modelsIn } from './column-models.js';
import { Evaluation, type Judgement } from './evaluation.js';

/** One model, from files on this machine: for the command and the library. */
export async function evaluateLocally(settings: Settings, readOptions?: ReadOptions): Promise<Result> {
  if (settings.baseline === 'auto' && settings.config === undefined)
    throw new InputError('`baseline: auto` works in the action only. Here, give a file from `save-baseline`.');
  const evaluation = await Evaluation.start(settings, readOptions);
  const judgement = await (settings.base === undefined
    ? evaluation.judgeAsGiven()
    : judgeAtBase(evaluation, settings.base));
  await evaluation.saveData(judgement, currentCommit);
  return judgement.result;
}

/** The models that were committed at the merge base, where `base` asks for that. */
export async function modelsAtBase(settings: Settings): Promise<BaseModels> {
  if (settings.base === undefined) return { models: null };
  const { withMergeBase } = await import('../git/merge-base.js');
  return { models: await withMergeBase(settings.base, settings, (files) => modelsIn(files, settings)) };
}

/** It only names a saved model, so a save goes ahead where git cannot say. */
async function currentCommit(): Promise<string | null> {
  const { checkedOut, repositoryOf } = await import('../git/repository.js');
  const { GitError } = await import('../git/run.js');
  const commit = unlessThrows(GitError, () => checkedOut(repositoryOf('.') ?? '.'));
  return commit?.sha ?? process.env.CI_COMMIT_SHA ?? null;
}

async function judgeAtBase(evaluation: Evaluation, ref: string): Promise<Judgement> {
  if (!evaluation.leavesBaselineOpen)
    throw new InputError('`base` finds the baseline, but another is given too. Remove one of the two.');
  const { withMergeBase } = await import('../git/merge-base.js');
  return withMergeBase(ref, evaluation.settings, async (files, sha) =>
    evaluation.judge({
      baseline: await evaluation.readBaseline(files),
      commit: { sha, behind: 0, from: 'repository' },
    }),
  );
}
