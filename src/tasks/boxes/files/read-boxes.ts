import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { type InputFile, opened, type Root, withSlashes } from '../../../formats/files.js';
import { placed } from '../../../input/cells/cells.js';
import { fileAt, findFiles } from '../../../input/find-files.js';
import type { ReadContext } from '../../../input/models/task-reader.js';
import { InputError, quoteLong } from '../../../text/text.js';
import { readDataYaml } from '../class-names.js';
import { BoxFile } from './box-file.js';
import { readCocoAnnotations, readCocoResults } from './coco.js';
import { cocoFormatOf, isYoloName } from './recognise.js';
import { readBoxTable } from './table.js';
import { readYolo } from './yolo.js';

/** In a folder of parts a name such as `_SUCCESS` is no data, but cameras call their images `_DSC0001`. */
async function filesOf(option: string, pattern: string, root?: Root): Promise<InputFile[]> {
  const folder = fileAt(withSlashes(pattern), root).path;
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(withSlashes) : [];
  const texts = names.filter((name) => isYoloName(name) && !name.includes('/.') && !name.startsWith('.')).sort();
  if (texts.length === 0) return findFiles(option, pattern, root);
  return texts.map((name) => fileAt(path.posix.join(withSlashes(pattern), name), root));
}

/** Reads one option's boxes, in whichever format they come. `room` is how many it may hold. */
export async function readBoxes(
  option: BoxFile['option'],
  pattern: string,
  root: Root | undefined,
  context: ReadContext,
  room?: number,
): Promise<BoxFile> {
  const boxes = new BoxFile((root?.prefix ?? '') + pattern, option, context, room);
  const files = await filesOf(option, pattern, root);
  const texts = files.filter((file) => isYoloName(file.path));
  // A table may be a `.txt` file too, but it starts with the names of its columns.
  const isYolo = texts.length > 0 && !/\b(x1|x_?min|b?boxes)\b/i.test((await opened(texts[0])).head.toString('latin1'));
  try {
    if (isYolo) readYolo(boxes, texts, readDataYaml(context.settings)?.hasKeypoints);
    for (const given of isYolo ? [] : files) {
      const file = await opened(given);
      const format = cocoFormatOf(file);
      if (format === 'annotations' && files.length > 1)
        throw boxes.error(`this matches the COCO annotations ${quoteLong(file.shown)}, and more. Name one file.`);
      if (format === 'annotations') await readCocoAnnotations(boxes, file);
      else if (format === 'results') await readCocoResults(boxes, file);
      else await readBoxTable(boxes, file);
    }
  } catch (error) {
    throw placed(error, boxes.place());
  }
  const problem = boxes.filter.fault();
  if (problem) throw boxes.error(problem);
  if (boxes.size > 0) return boxes;
  throw new InputError(`${quoteLong(boxes.shown)} has no boxes. Check that the step which writes it ran to its end.`);
}
