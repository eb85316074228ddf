import type { Settings } from '../options.js';
import { refuseOverwrites } from '../output/overwrites.js';
import { reportError, writeReports } from '../output/reports.js';
import type { ReportContext } from '../report/sections/section.js';
import { type AnyResult, errorResult, type ModelResult, withNotices, worstStatus } from '../result/result.js';
import type { Result, Results } from '../result/schema.js';
import type { Plan } from './plan.js';

/** What is particular to a caller. */
export interface Host {
  evaluate: (settings: Settings) => Promise<Result>;
  /** Sees each model that is marked as not run. */
  skip?: (settings: Settings) => Promise<void>;
  /** The place of the reports, once the findings are known. */
  reportContext?: (anyResult: AnyResult) => Promise<ReportContext>;
  /** Sees the error that ended the whole run, before it becomes a result. */
  onError?: (error: unknown) => void;
}

async function outcomeOf(settings: Settings, all: Settings[], host: Host): Promise<ModelResult> {
  const name = settings.name ?? '';
  try {
    if (settings.notRun.includes(name)) {
      await host.skip?.(settings);
      await writeReports(
        { version: 1, status: 'unchecked', models: [{ version: 1, status: 'not-run', name }] },
        settings,
      );
      return { version: 1, status: 'not-run', name };
    }
    const result = await host.evaluate(settings);
    await writeReports(result, settings);
    return result;
  } catch (error) {
    const outcome = { ...errorResult(error), name };
    await reportError(outcome, settings, all);
    return outcome;
  }
}

/** Evaluates every model and writes the reports. One model's error hides no other's result. */
export async function runPlan({ settings, models, notices, fault }: Plan, host: Host): Promise<AnyResult> {
  const all = [settings, ...(models ?? [])];
  try {
    if (fault) throw fault;
    await refuseOverwrites(all);
    const outcomes: Results['models'] = [];
    for (const model of models ?? []) outcomes.push(await outcomeOf(model, all, host));
    const anyResult: AnyResult = models
      ? { version: 1, status: worstStatus(outcomes), models: outcomes }
      : withNotices(await host.evaluate(settings), ...notices);
    await writeReports(anyResult, settings, await host.reportContext?.(anyResult));
    return anyResult;
  } catch (error) {
    const outcome = errorResult(error);
    for (const each of all) await reportError(outcome, each, all);
    host.onError?.(error);
    return outcome;
  }
}
