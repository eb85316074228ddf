import { parsedFiles } from '../formats/promptfoo/parsed-files.js';
import type { Settings } from '../options.js';
import { refuseOverwrites } from '../output/overwrites.js';
import { reportError, writeReports } from '../output/reports.js';
import type { ReportContext } from '../report/sections/section.js';
import { type AnyResult, errorResult, type ModelResult, withNotices, worstStatus } from '../result/result.js';
import type { Result, Results } from '../result/schema.js';
import { InputError } from '../text/errors.js';
import { type ModelLists, modelsFor, type PlannedModel } from './column-models.js';
import { lostModelResult } from './lost-model.js';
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
  /** Sees the error that ended the whole run, before it becomes a result. */
  onError?: (error: unknown) => void;
}

const isSkipped = ({ name, notRun }: Settings): boolean => notRun.includes(name ?? '');

/** A config file's models, each of which may be a table of several. */
async function listedModels(listed: Settings[], host: Host): Promise<PlannedModel[]> {
  const found: (PlannedModel | PlannedModel[])[] = [];
  for (const settings of listed)
    if (isSkipped(settings)) found.push({ settings });
    else found.push(await modelsFor(settings, false, host).catch((fault) => ({ settings, fault })));
  return found.flat();
}

async function resultOf({ settings, notices = [], fault, lostRows }: PlannedModel, host: Host): Promise<Result> {
  if (fault) throw fault;
  if (lostRows === undefined) return withNotices(await host.evaluate(settings), ...notices);
  const result = lostModelResult(settings, lostRows);
  return host.excuse?.(result, settings) ?? result;
}

async function outcomeOf(model: PlannedModel, all: Settings[], host: Host): Promise<ModelResult> {
  const { settings } = model;
  const name = settings.name ?? '';
  try {
    if (isSkipped(settings)) {
      const outcome = { version: 1, status: 'not-run', name } as const;
      await host.skip?.(settings);
      await writeReports(together([outcome]), settings);
      return outcome;
    }
    const result = await resultOf(model, host);
    await writeReports(result, settings, {}, host.forPage?.(result));
    return result;
  } catch (error) {
    const outcome = { ...errorResult(error), name };
    await reportError(outcome, settings, all);
    return outcome;
  }
}

const together = (models: ModelResult[]): Results => ({ version: 1, status: worstStatus(models), models });

/** The settings of a run of several models. They keep only the files that hold all of them. */
function sharedBy(settings: Settings): Settings {
  return { ...withoutOpenPaths(settings), saveBaseline: undefined, saveCounts: undefined, rowsFile: undefined };
}

/** Evaluates every model and writes the reports. One model's error hides no other's result. */
export async function runPlan(plan: Plan, host: Host): Promise<AnyResult> {
  let all = [plan.models ? sharedBy(plan.settings) : withoutOpenPaths(withNameInPaths(plan.settings))];
  try {
    if (plan.fault) throw plan.fault;
    const found = await (plan.models ? listedModels(plan.models, host) : modelsFor(plan.settings, true, host));
    const isSeveral = Array.isArray(found);
    const models = [found].flat().map((model) => ({ ...model, settings: withNameInPaths(model.settings) }));
    for (const model of models) model.notices = [...(plan.notices ?? []), ...(model.notices ?? [])];
    if (!isSeveral) refuseOpenPaths(models[0].settings);
    all = [...(isSeveral ? [sharedBy(plan.settings)] : []), ...models.map(({ settings }) => settings)];
    if (!isSeveral && plan.settings.notRun.length > 0)
      throw new InputError('`not-run` names some of several models, but there is only one. Remove it.');
    await refuseOverwrites(all);
    const outcomes: ModelResult[] = [];
    for (const model of isSeveral ? models : []) outcomes.push(await outcomeOf(model, all, host));
    const anyResult = isSeveral ? together(outcomes) : await resultOf(models[0], host);
    await writeReports(anyResult, all[0], await host.reportContext?.(anyResult), host.forPage?.(anyResult));
    return anyResult;
  } catch (error) {
    const outcome = errorResult(error);
    for (const each of all) await reportError(outcome, each, all);
    host.onError?.(error);
    return outcome;
  } finally {
    parsedFiles.clear();
  }
}
