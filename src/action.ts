import path from 'node:path';
import * as core from '@actions/core';
import { Evaluation } from './evaluate.js';
import { applyLabel } from './github/accept-label.js';
import { judgeAgainstBase } from './github/auto-baseline.js';
import { givenInputs } from './github/inputs.js';
import { Job, scratchFolder } from './github/job.js';
import { inform, loggable } from './github/log.js';
import { comment, uploadPage } from './github/publish.js';
import { relayResults } from './github/relay.js';
import { TRUSTED_EVENTS, uploadBaseline } from './github/saved-baselines.js';
import { finishStep, setOutputs, setResultOutputs } from './github/step.js';
import { withSlashes } from './input/files.js';
import type { Settings } from './options.js';
import { bundledFile } from './output/bundled.js';
import { reportError, writeReports } from './output/reports.js';
import type { Venue } from './report/sections/section.js';
import { errorResult, type Outcome, type Result } from './result/result.js';
import { parseSettings, salvageSettings } from './settings.js';

async function resultOf(job: Job, settings: Settings): Promise<Result> {
  const evaluation = await Evaluation.start(settings, { workerScript: bundledFile('worker.js') });
  const auto = (settings.baseline ?? 'auto') === 'auto' && !evaluation.candidate.previous;
  const judgement = await (auto ? judgeAgainstBase(job, evaluation, settings) : evaluation.judgeAsGiven());
  if (auto && job.hasArtifacts && TRUSTED_EVENTS.includes(job.event)) await uploadBaseline(evaluation, settings.name);
  await evaluation.saveData(judgement);
  return applyLabel(job, judgement.result, settings.acceptPrLabel);
}

async function gateStep(job: Job, given: Record<string, string>, salvaged: Settings): Promise<void> {
  const folder = scratchFolder();
  const { jsonFile = path.join(folder, 'result.json'), markdownFile = path.join(folder, 'comment.md') } = salvaged;
  const settings = { ...salvaged, jsonFile, markdownFile };
  const venue: Venue = { name: settings.name, commit: job.pull?.head?.sha ?? job.sha, runUrl: job.runUrl() };
  let outcome: Outcome;
  try {
    outcome = await resultOf(job, parseSettings(given, 'action'));
    venue.pageUrl = await uploadPage(job, outcome, settings);
    await writeReports(outcome, settings, venue);
  } catch (error) {
    outcome = await reportError(error, settings);
  }
  setResultOutputs(outcome);
  setOutputs({ 'json-file': withSlashes(jsonFile), 'markdown-file': withSlashes(markdownFile) });
  await finishStep(outcome, settings, venue);
  setOutputs({ 'comment-url': await comment(job, outcome, settings, venue) });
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
    const settings = salvageSettings(given, 'action');
    const job = new Job(settings.token);
    // Any input about data or rules means that a gate was meant, so a missing `predictions` is still an error.
    const onlyPosts = Object.keys(given).every((name) => ['token', 'comment', 'name'].includes(name));
    if (job.event === 'workflow_run' && onlyPosts) await relayStep(job, parseSettings(given, 'action'));
    else await gateStep(job, given, settings);
  } catch (error) {
    const outcome = errorResult(error);
    core.setFailed(loggable(outcome.error));
    setResultOutputs(outcome);
  }
  // An upload that timed out would otherwise keep the step waiting.
  process.stdout.write('', () => process.exit());
}
