import type { Settings } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { quoteLong } from '../../text/text.js';
import { boxFormatOf } from './files/recognise.js';

/** Read as labels, boxes would get an error about columns. Whoever names a column or a task means it. */
export async function refuseBoxesWithoutTask(settings: Settings): Promise<void> {
  const { task, predictionColumn, truthColumn, scoreColumns, predictions, truth } = settings;
  if (task ?? predictionColumn ?? truthColumn ?? scoreColumns[0]) return;
  for (const path of [predictions, truth]) {
    if (path === undefined || /\.(csv|tsv|parquet|npy)(\.gz)?$/i.test(path)) continue;
    const format = await boxFormatOf(path);
    if (format)
      throw new InputError(
        `${quoteLong(path)} holds an object detector’s boxes, in ${format.startsWith('coco') ? 'COCO' : 'YOLO'}’s format. Set \`task: boxes\`.`,
      );
  }
}
