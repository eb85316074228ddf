import { statSync } from 'node:fs';
import type { Settings } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';

async function refuseBoxes(paths: string[]): Promise<void> {
  for (const path of paths) {
    const format = await (await import('./files/recognise.js')).boxFormatOf(path);
    if (format)
      throw new InputError(
        `${quoteLong(path)} holds an object detector’s boxes, in ${format.startsWith('coco') ? 'COCO' : 'YOLO'}’s format. Set \`task: boxes\`.`,
      );
  }
}

/**
 * Reads a model, and says so if its files are boxes. Whoever names a column or a task means it. A classifier's rows may
 * have COCO's fields too, so those are doubted only once they cannot be read. YOLO's lines would pass for labels.
 */
export async function unlessBoxes<Model>(settings: Settings, read: () => Promise<Model>): Promise<Model> {
  const { task, predictionColumn, truthColumn, scoreColumns, predictions = [], truth = [] } = settings;
  if (task ?? predictionColumn ?? truthColumn ?? scoreColumns[0]) return read();
  const paths = [predictions, truth].flat();
  const model = await read().catch(async (error) => {
    await refuseBoxes(paths);
    throw error;
  });
  await refuseBoxes(paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory()));
  return model;
}
