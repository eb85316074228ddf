import type { Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { unlessBoxes } from './boxes/without-task.js';

/** Reads a model. Files that plainly belong to a task which was not chosen get an error that names that task. */
export function unlessOtherTask<Model>(settings: Settings, read: () => Promise<Model>): Promise<Model> {
  const adviseOnSpans = async (error: unknown): Promise<never> => {
    const readsLabels = settings.task?.endsWith('-label') ?? true;
    if (!(error instanceof InputError) || !readsLabels) throw error;
    throw await (await import('./spans/recognise.js')).withSpansAdvice(error, settings);
  };
  return unlessBoxes(settings, () => read().catch(adviseOnSpans));
}
