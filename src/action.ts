import path from 'node:path';
import * as core from '@actions/core';
import { Evaluation } from './evaluation/evaluation.js';
import { type Plan, planOf } from './evaluation/plan.js';
import { runPlan } from './evaluation/run-plan.js';
import { withSlashes } from './formats/files.js';
import { applyLabel } from './github/accept-label.js';
import { judgeAgainstBase, keepBaseline, saveBaseline } from './github/auto-baseline.js';
import { checkoutNotices } from './github/checkout.js';
import { givenInputs } from './github/inputs.js';
import { Job, scratchFolder } from './github/job.js';
import { inform, loggable } from './github/log.js';
import { comment, uploadPage, uploadRows } from './github/publish.js';
import { relayResults } from './github/relay.js';
import { TRUSTED_EVENTS } from './github/saved-baselines.js';
import { finishStep, setOutputs, setResultOutputs } from './github/step.js';
import type { Settings } from './options.js';
import { bundledFile } from './output/bundled.js';
import type { ReportContext } from './report/sections/section.js';
import { errorResult, withNotices } from './result/result.js';
import type { Result } from './result/schema.js';
import { parseSettings, salvageSettings } from './settings.js';

function savesBaseline(job: Job): boolean {
  return job.hasArtifacts && TRUSTED_EVENTS.includes(job.event);
}

async function resultOf(job: Job, settings: Settings): Promise<Result> {
  const evaluation = await Evaluation.start(settings, { workerScript: bundledFile('worker.js') });
  const doubts = await checkoutNotices(job, settings);
  const isAuto = evaluation.leavesBaselineOpen;
  const judgement = await (isAuto ? judgeAgainstBase(job, evaluation) : evaluation.judgeAsGiven());
  if (isAuto && savesBaseline(job)) await saveBaseline(job, evaluation, judgement);
  await evaluation.saveData(judgement, async () => job.sha ?? null);
  return applyLabel(job, withNotices(judgement.result, ...doubts), settings.acceptPrLabel);
}

async function gateStep(job: Job, plan: Plan): Promise<void> {
  const folder = scratchFolder();
  const { jsonFile = path.join(folder, 'result.json'), markdownFile = path.join(folder, 'comment.md') } = plan.settings;
  const settings = { ...plan.settings, jsonFile, markdownFile };
  const reportContext: ReportContext = {
    name: settings.name,
    commit: job.pull?.head?.sha ?? job.sha,
    runUrl: job.runUrl(),
  };
  const evaluated: Settings[] = [];
  const anyResult = await runPlan(
    { ...plan, settings },
    {
      evaluate: async (model) => {
        const result = await resultOf(job, model);
        evaluated.push(model);
        return result;
      },
      skip: async (model) =>
        savesBaseline(job) && (model.baseline ?? 'auto') === 'auto' ? keepBaseline(job, model) : undefined,
      reportContext: async (known) =>
        Object.assign(reportContext, {
          pageUrl: await uploadPage(job, known, settings),
          rowsUrl: await uploadRows(job, evaluated),
        }),
    },
  );
  setResultOutputs(anyResult);
  setOutputs({ 'json-file': withSlashes(jsonFile), 'markdown-file': withSlashes(markdownFile) });
  await finishStep(anyResult, settings, reportContext);
  setOutputs({ 'comment-url': await comment(job, anyResult, settings, reportContext) });
}

async function relayStep(job: Job, settings: Settings): Promise<void> {
  const posted = await relayResults(job, settings);
  if (posted) {
    setResultOutputs(posted.outcome);
    setOutputs({ 'comment-url': posted.url });
  } else {
    inform('The finished run left no result to post.');
    setOutputs({ status: 'unchecked', metrics: '{}' });
  }
}

export async function runAction(): Promise<void> {
  try {
    const given = givenInputs();
    const job = new Job(salvageSettings(given, 'action').token);
    // Any input about data or rules means that a gate was meant, so a missing `predictions` is still an error.
    const onlyPosts = Object.keys(given).every((name) => ['token', 'comment', 'name'].includes(name));
    if (job.event === 'workflow_run' && onlyPosts) await relayStep(job, parseSettings(given, 'action'));
    else await gateStep(job, await planOf(given, 'action'));
  } catch (error) {
    const outcome = errorResult(error);
    core.setFailed(loggable(outcome.error));
    setResultOutputs(outcome);
  }
}
