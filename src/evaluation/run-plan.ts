import { parsedFiles } from '../formats/promptfoo/parsed-files.js';
import { guardCheck, lostRowsFailure } from '../gate/guards/named-guards.js';
import type { Settings } from '../options.js';
import { reportError, writeReports } from '../output/reports.js';
import { overwritesOf } from '../output/write.js';
import type { ReportContext } from '../report/sections/section.js';
import {
  type AnyResult,
  errorResult,
  type ModelResult,
  statusOf,
  waiveComparisons,
  worstStatus,
} from '../result/result.js';
import type { Result, Results } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { InputError, quote } from '../text/text.js';
import { type ModelLists, withColumnModels } from './column-models.js';
import { readRules } from './evaluation.js';
import { refuseOpenPaths, withNameInPaths, withoutOpenPaths } from './model-paths.js';
import type { Plan } from './plan.js';

/** What is particular to a caller. */
export interface Host extends ModelLists {
  evaluate: (settings: Settings) => Promise<Result>;
  /** Accepts or waives the failure of a model that only the baseline has, as `evaluate` does a comparison's. */
  excuse?: (result: Result, settings: Settings) => Promise<Result>;
  /** Sees each model that is marked as not run. */
  skip?: (settings: Settings) => Promise<void>;
  /** What the page shows of a result, where `evaluate` withheld some of it from the other reports. */
  forPage?: (anyResult: AnyResult) => AnyResult;
  /** The place of the reports, once the findings are known. */
  reportContext?: (anyResult: AnyResult) => Promise<ReportContext>;
}

const isSkipped = ({ name, notRun }: Settings): boolean => notRun.includes(name ?? '');

/** A config file's models may each be a table of several. */
async function withAllModels(plan: Plan, host: Host): Promise<Plan> {
  if (!plan.models) return withColumnModels(plan, true, host);
  const found: Plan[] = [];
  for (const model of plan.models)
    if (isSkipped(model)) found.push(model);
    else found.push(await withColumnModels(model, false, host).catch((fault) => ({ ...model, fault })));
  return { ...plan, models: found.flatMap((model) => model.models ?? model) };
}

async function resultOf(model: Plan, host: Host): Promise<Result> {
  if (model.fault) throw model.fault;
  if (model.rowsBefore === undefined) return host.evaluate(model);
  const result = lostModelResult(model, model.rowsBefore);
  return host.excuse?.(result, model) ?? result;
}

async function outcomeOf(model: Plan, all: Settings[], host: Host): Promise<ModelResult> {
  const { name = '' } = model;
  try {
    if (isSkipped(model)) {
      const outcome = { version: 1, status: 'not-run', name } as const;
      await host.skip?.(model);
      await writeReports(together([outcome]), model);
      return outcome;
    }
    const result = await resultOf(model, host);
    await writeReports(result, model, {}, host.forPage?.(result));
    return result;
  } catch (error) {
    const outcome = { ...errorResult(error), name };
    await reportError(outcome, model, all);
    return outcome;
  }
}

const together = (models: ModelResult[]): Results => ({ version: 1, status: worstStatus(models), models });

/** A run of several models keeps only the files that hold all of them. */
function withOwnPaths(plan: Plan): Settings {
  if (!plan.models) return withoutOpenPaths(withNameInPaths(plan));
  return { ...withoutOpenPaths(plan), saveBaseline: undefined, saveCounts: undefined, rowsFile: undefined };
}

/** Evaluates every model and writes the reports. One model's error hides no other's result. It reports any other, and throws it. */
export async function runPlan(given: Plan, host: Host): Promise<AnyResult> {
  let all = [withOwnPaths(given)];
  try {
    if (given.fault) throw given.fault;
    const plan = await withAllModels(given, host);
    const models = plan.models?.map(withNameInPaths);
    if (!models) refuseOpenPaths(withNameInPaths(plan));
    all = [withOwnPaths(plan), ...(models ?? [])];
    if (!models && plan.notRun.length > 0)
      throw new InputError('`not-run` names some of several models, but there is only one. Remove it.');
    const [overwrite] = await overwritesOf(all);
    if (overwrite) throw new InputError(overwrite.problem);
    const outcomes: ModelResult[] = [];
    for (const model of models ?? []) outcomes.push(await outcomeOf(model, all, host));
    const anyResult = models ? together(outcomes) : await resultOf(all[0], host);
    await writeReports(anyResult, all[0], await host.reportContext?.(anyResult), host.forPage?.(anyResult));
    return anyResult;
  } catch (error) {
    for (const each of all) await reportError(errorResult(error), each, all);
    throw error;
  } finally {
    parsedFiles.clear();
  }
}

// biome-ignore format: a list of what is not there needs no line for each
const NOTHING_MEASURED = {
  rows: 0, ignored: 0, effectiveRows: null, groups: null, runs: 1, spread: null, labels: [], positive: null,
  metrics: {}, intervals: {}, fractions: {}, classes: [], matrix: [], baseline: null, history: [], notices: [],
  advice: [], slices: [], curves: [], examples: [], sources: [],
};

/** The result of a model that the baseline has, and today's table lacks. */
function lostModelResult(settings: Settings, lostRows: number | null): Result {
  const { name = '', beta, acceptRegression } = settings;
  const reason =
    `The baseline has the model ${quote(name)}, but the predictions have no row of it. ` +
    'If it was removed or renamed on purpose, accept the regression. If it was only skipped, name it in `not-run`.';
  const failure = lostRowsFailure({ now: 0, before: lostRows ?? 0, removed: lostRows ?? 0, reason });
  const task = taskOf(settings);
  const written = readRules(settings, task).find(({ guard }) => guard === 'no rows lost');
  const unknown = lostRows === null && { baseline: null, change: null, headroom: null };
  const checks = [guardCheck('no rows lost', { ...failure, ...unknown }, written)];
  const status = statusOf(checks);
  const result: Result = { version: 1, status, name, task: task.name, beta, checks, ...NOTHING_MEASURED };
  return acceptRegression ? waiveComparisons(result, 'accepted') : result;
}
