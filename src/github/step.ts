import * as core from '@actions/core';
import { cached } from '../data/cached.js';
import type { OUTPUTS, Settings } from '../options.js';
import { logSafe } from '../report/inert.js';
import { renderSummary } from '../report/markdown.js';
import type { ReportContext } from '../report/sections/section.js';
import { renderNotices, renderText } from '../report/terminal.js';
import { verdictOf } from '../report/verdict.js';
import { withStatus } from '../report/wording.js';
import { type AnyResult, type CheckStatus, type Metrics, type ModelResult, modelsOf } from '../result/result.js';
import { messageOf, plural, quoteLong, shorten, visible } from '../text/text.js';

// What the step itself shows: its outputs, summary, log, annotations and exit status.

/** GitHub shows ten annotations of a kind. One is kept for the verdict, and some warnings for other causes. */
const MOST_ERRORS = 9;
const MOST_WARNINGS = 5;
/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST = 4000;

export const loggable = (message: string): string => shorten(logSafe(visible(message)), LONGEST);
export const warn = (message: string): void => core.warning(loggable(message));
export const inform = (message: string): void => core.info(loggable(message));

export function setOutputs(anyResult: AnyResult, more: Partial<Record<keyof typeof OUTPUTS, string>> = {}): void {
  const metricsOf = (model: ModelResult): Metrics => ('metrics' in model ? model.metrics : {});
  const metrics =
    'models' in anyResult
      ? Object.fromEntries(anyResult.models.map((model) => [model.name, metricsOf(model)]))
      : metricsOf(anyResult);
  for (const [name, value] of Object.entries({ status: anyResult.status, metrics, ...more }))
    core.setOutput(name, value);
}

type Annotation = [title: string, message: string];

/** One for each rule of each model: its worst check, and how many more there are. */
function annotations(outcome: AnyResult, status: CheckStatus): Annotation[] {
  return modelsOf(outcome).flatMap((model) => {
    const reasons = new Map<string, string[]>();
    for (const { rule, reason } of 'checks' in model ? withStatus(model, status) : [])
      cached(reasons, 'models' in outcome ? `${model.name}: ${rule}` : rule, () => []).push(reason);
    return [...reasons].map(([title, [worst, ...more]]): Annotation => {
      return [title, more.length > 0 ? `${worst} This rule has ${plural(more.length, 'more check')} like it.` : worst];
    });
  });
}

function annotate(show: typeof core.error, all: Annotation[], most: number): void {
  for (const [title, message] of all.slice(0, most)) show(loggable(message), { title: loggable(title).slice(0, 250) });
}

export async function finishStep(outcome: AnyResult, { fail }: Settings, reportContext: ReportContext): Promise<void> {
  if ('error' in outcome) core.setFailed(loggable(outcome.error));
  else {
    core.info(renderText(outcome) + renderNotices(outcome));
    const errors = modelsOf(outcome).flatMap((model): Annotation[] =>
      'error' in model ? [[model.name ?? '', model.error]] : [],
    );
    const failures = annotations(outcome, 'fail');
    annotate(core.error, [...errors, ...(fail ? failures : [])], MOST_ERRORS);
    annotate(core.warning, [...(fail ? [] : failures), ...annotations(outcome, 'warn')], MOST_WARNINGS);
    if (outcome.status === 'error' || (outcome.status === 'fail' && fail)) core.setFailed(loggable(verdictOf(outcome)));
  }
  try {
    await core.summary.addRaw(renderSummary(outcome, reportContext)).write();
  } catch (error) {
    warn(`The job summary could not be written: ${quoteLong(messageOf(error))}.`);
  }
}
