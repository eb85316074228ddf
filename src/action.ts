import path from 'node:path';
import * as core from '@actions/core';
import { Evaluation } from './evaluation/evaluation.js';
import { type Plan, planOf, writesPage } from './evaluation/plan.js';
import { type Host, runPlan } from './evaluation/run-plan.js';
import { withSlashes } from './formats/files.js';
import { applyLabel } from './github/accept-label.js';
import { keepBaseline } from './github/artifacts.js';
import { findModels, judgeAgainstBase, saveBaseline, saveModels } from './github/auto-baseline.js';
import { checkoutNotices } from './github/checkout.js';
import { Job, scratchFolder } from './github/job.js';
import { forPage, isTruthPrivate, withoutRows } from './github/privacy.js';
import { comment, uploadPage, uploadRows } from './github/publish.js';
import { finishStep, loggable, setOutputs } from './github/step.js';
import type { Settings } from './options.js';
import { bundledFile } from './output/bundled.js';
import type { ReportContext } from './report/sections/section.js';
import { errorResult, waiveComparisons, withNotices } from './result/result.js';
import type { Result } from './result/schema.js';
import { parseSettings } from './settings.js';

/** Every input that was given, known or not. `core.getInput` could not show a misspelt one. */
function givenInputs(): Record<string, string> {
  const inputs = Object.entries(process.env).filter(([key, value]) => key.startsWith('INPUT_') && value?.trim());
  return Object.fromEntries(inputs.map(([key, value]) => [key.slice('INPUT_'.length).toLowerCase(), value ?? '']));
}

async function evaluateModel(job: Job, settings: Settings): Promise<Result> {
  const evaluation = await Evaluation.start(settings, {
    workerScript: bundledFile('worker.js'),
    withoutPage: !writesPage(job.step),
  });
  const doubts = await checkoutNotices(job, settings);
  const isPrivate = await isTruthPrivate(job, settings, evaluation.candidate);
  const isAuto = evaluation.leavesBaselineOpen;
  const judgement = await (isAuto ? judgeAgainstBase(job, evaluation) : evaluation.judgeAsGiven());
  if (isAuto && job.savesBaseline) await saveBaseline(job, evaluation, judgement, isPrivate);
  await evaluation.saveData(judgement, async () => job.sha ?? null);
  const whole = await applyLabel(job, withNotices(judgement.result, ...doubts), settings.acceptPrLabel);
  return isPrivate && settings.showColumns.length === 0 ? withoutRows(whole, evaluation.candidate) : whole;
}

async function gateStep(plan: Plan): Promise<void> {
  const folder = scratchFolder();
  const { jsonFile = path.join(folder, 'result.json'), markdownFile = path.join(folder, 'comment.md') } = plan;
  const settings = { ...plan, jsonFile, markdownFile };
  const job = new Job(settings);
  const context: ReportContext = { name: settings.name, commit: job.pull?.head?.sha ?? job.sha, runUrl: job.runUrl() };
  const evaluated: Settings[] = [];
  const host: Host = {
    evaluate: async (model) => {
      const result = await evaluateModel(job, model);
      evaluated.push(model);
      return result;
    },
    findModels: (table) => findModels(job, table),
    saveModels: (table, models) => saveModels(job, table, models),
    excuse: async (lost, { acceptPrLabel }) =>
      job.event === 'push' ? waiveComparisons(lost, 'warn') : applyLabel(job, lost, acceptPrLabel),
    skip: (model) => keepBaseline(job, model),
    forPage,
    reportContext: async (known) => {
      context.pageUrl = await uploadPage(job, forPage(known));
      context.rowsUrl = await uploadRows(job, evaluated);
      return context;
    },
  };
  const anyResult = await runPlan(settings, host).catch(errorResult);
  await finishStep(anyResult, settings, context);
  const url = await comment(job, anyResult, context);
  setOutputs(anyResult, {
    'json-file': withSlashes(jsonFile),
    'markdown-file': withSlashes(markdownFile),
    'comment-url': url,
  });
}

async function relayStep(settings: Settings): Promise<void> {
  const { outcome, url } = await (await import('./github/relay.js')).relayResults(new Job(settings));
  setOutputs(outcome, { 'comment-url': url });
}

export async function runAction(): Promise<void> {
  try {
    const given = givenInputs();
    // Any input about data or rules means that a gate was meant, so a missing `predictions` is still an error.
    const onlyPosts = Object.keys(given).every((name) => ['token', 'comment', 'name'].includes(name));
    if (process.env.GITHUB_EVENT_NAME === 'workflow_run' && onlyPosts) await relayStep(parseSettings(given, 'action'));
    else await gateStep(await planOf(given, 'action'));
  } catch (error) {
    const outcome = errorResult(error);
    core.setFailed(loggable(outcome.error));
    setOutputs(outcome);
  }
}
