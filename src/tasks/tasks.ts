import { cached } from '../data/cached.js';
import type { Metric, Scope } from '../metrics/metric.js';
import { ALIASES } from '../metrics/metric-table.js';
import { ITEMS, ROWS, SUPPORT } from '../metrics/test-set.js';
import type { Settings } from '../options.js';
import { TASK_NAMES, type TaskName } from '../task-names.js';
import * as all from './all.js';
import type { Task } from './task.js';
import type { TaskModule } from './task-module.js';

export const TASKS: Task[] = Object.values(all).sort((a, b) => TASK_NAMES.indexOf(a.name) - TASK_NAMES.indexOf(b.name));

/** The task of a result, or of some settings. */
export function taskOf({ task }: { task?: string }): Task {
  return TASKS.find(({ name }) => name === task) ?? TASKS[0];
}

export type LoadedTask = Task & TaskModule;

export async function loadTask(name: string | undefined, settings: Partial<Settings> = {}): Promise<LoadedTask> {
  const task = taskOf({ task: name });
  return Object.assign(await task.reader(settings), task);
}

/** Its own, and those that measure its test set. */
export function metricsOf({ metrics, holdsItems }: Task): Metric[] {
  const hasClasses = metrics.some(({ ofClass }) => ofClass);
  return [...metrics, ROWS, ...(holdsItems ? [ITEMS] : []), ...(hasClasses ? [SUPPORT] : [])];
}

const byName = new Map<TaskName, Map<string, Metric>>();
const inAnyTask: Record<Scope, Map<string, (Metric | undefined)[]>> = { overall: new Map(), class: new Map() };
const keyOf = (name: string, isOfClass = false): string => `${isOfClass} ${name}`;

/** The metric of that name in `task`, or without one in the first task that has it. */
export function findMetric(name: string, scope: Scope, task?: Task): Metric | undefined {
  // A report asks this for each of thousands of checks.
  const inAny = (): Metric | undefined =>
    TASKS.reduce<Metric | undefined>((found, each) => found ?? findMetric(name, scope, each), undefined);
  if (!task) return cached(inAnyTask[scope], name, () => [inAny()])[0];
  const index = (): Map<string, Metric> =>
    new Map(metricsOf(task).map((metric) => [keyOf(metric.name, metric.ofClass), metric]));
  const wanted = name.replace(
    /^(macro_|weighted_|micro_)?(.*)$/,
    (_, average = '', rest) => average + (ALIASES.get(rest) ?? rest),
  );
  const listed = cached(byName, task.name, index).get(keyOf(wanted, scope === 'class'));
  return listed ?? (scope === 'overall' ? task.metricNamed?.(name) : undefined);
}

export function headlineOf(task: Task): Metric | undefined {
  return task.headline === undefined ? undefined : findMetric(task.headline, 'overall', task);
}
