import type { TaskName } from '../data/task.js';
import type { Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { multiLabelReader } from './multi-label/reading.js';
import { numbersReader } from './numbers/reading.js';
import { singleLabelReader } from './single-label/reading.js';
import type { TaskModule } from './task-module.js';

/** The larger tasks are loaded only when they are used. */
const TASKS: Record<TaskName, (settings: TaskSettings) => Promise<TaskModule>> = {
  'single-label': async () => singleLabelReader,
  'multi-label': async () => multiLabelReader,
  spans: async ({ iou }) => new (await import('./spans/reading.js')).SpansReader(iou),
  boxes: async (settings) => (await import('./boxes/reading.js')).boxesModule(settings),
  numbers: async () => numbersReader,
};

/** The options that say how a task counts. Reading a table needs none of them. */
export type TaskSettings = Partial<Pick<Settings, 'iou' | 'decisionThreshold'>>;

export function loadTask(name: TaskName, settings: TaskSettings = {}): Promise<TaskModule> {
  return TASKS[name](settings);
}

export function taskNameOf({ task, multiLabel }: Settings): TaskName {
  if (multiLabel && (task ?? 'multi-label') !== 'multi-label')
    throw new InputError(`\`multi-label\` and ${quote(`task: ${task}`)} cannot be combined. Remove one of the two.`);
  return (task as TaskName | undefined) ?? (multiLabel ? 'multi-label' : 'single-label');
}
