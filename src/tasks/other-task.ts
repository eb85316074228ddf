import { fileError } from '../formats/files.js';
import { findFiles } from '../input/find-files.js';
import type { Settings } from '../options.js';
import { InputError, quote, quoteLong } from '../text/text.js';
import { TASKS } from './tasks.js';

const RECOGNISERS = {
  boxes: async () => (await import('./boxes/files/recognise.js')).boxesHeldBy,
  spans: async () => (await import('./spans/recognise.js')).spansHeldBy,
};

/** Reads a model. If its labels cannot be read, and its files seem to belong to another task, the error names that task. */
export function unlessOtherTask<Model>(settings: Settings, read: () => Promise<Model>): Promise<Model> {
  const { task: chosen = 'single-label', predictions, truth, runs } = settings;
  return read().catch(async (error: unknown) => {
    if (!(error instanceof InputError) || !chosen.endsWith('-label')) throw error;
    for (const pattern of [truth ?? [], predictions ?? runs.slice(0, 1)].flat()) {
      const files = await findFiles('predictions', pattern).catch(() => null);
      if (!files) continue;
      const meant = TASKS.find(({ fileEnding }) => fileEnding && files[0].path.toLowerCase().endsWith(fileEnding));
      if (meant) throw fileError(files[0], `such a file is read only with ${quote(`task: ${meant.name}`)}. Set that.`);
      for (const [task, load] of Object.entries(RECOGNISERS)) {
        const held = await (await load())(files).catch(() => null);
        if (held)
          throw new InputError(
            `${quoteLong(pattern)} seems to hold ${held}. Set ${quote(`task: ${task}`)}. As plain labels it cannot be read: ${error.message}`,
          );
      }
    }
    throw error;
  });
}
