import { guardCheck, lostRowsFailure } from '../gate/guards/named-guards.js';
import type { Settings } from '../options.js';
import { statusOf, waiveComparisons } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { quote } from '../text/text.js';
import { readRules } from './evaluation.js';

// biome-ignore format: a list of what is not there needs no line for each
const NOTHING_MEASURED = {
  rows: 0, ignored: 0, effectiveRows: null, groups: null, runs: 1, spread: null, labels: [], positive: null,
  metrics: {}, intervals: {}, fractions: {}, classes: [], matrix: [], baseline: null, history: [], notices: [],
  advice: [], slices: [], curves: [], examples: [], sources: [],
};

/** The result of a model that the baseline has, and today's table lacks. */
export function lostModelResult(settings: Settings, lostRows: number | null): Result {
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
