import type { TaskName } from '../data/task.js';
import type { TaskReader } from '../input/models/task-reader.js';
import { multiLabelReader } from './multi-label/reading.js';
import { singleLabelReader } from './single-label/reading.js';

/** A task is loaded only when it is used. */
const READERS: Record<TaskName, () => Promise<TaskReader>> = {
  'single-label': async () => singleLabelReader,
  'multi-label': async () => multiLabelReader,
};

export function loadTask(name: TaskName): Promise<TaskReader> {
  return READERS[name]();
}
