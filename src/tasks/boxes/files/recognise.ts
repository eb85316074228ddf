import path from 'node:path';
import { type InputFile, type OpenedFile, opened } from '../../../formats/files.js';

/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;

export function cocoFormatOf({ head: bytes }: OpenedFile): 'annotations' | 'results' | null {
  const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
  const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
  if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
    return 'annotations';
  const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
  return /^[[{]/.test(start) && isResult ? 'results' : null;
}

/** A folder's text files, without the list of classes that labelling tools leave there. */
export function isYoloName(name: string): boolean {
  return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(path.basename(name));
}

/** What some files hold, in words, if that is COCO's or YOLO's boxes. */
export async function boxesHeldBy(files: InputFile[]): Promise<string | null> {
  if (cocoFormatOf(await opened(files[0]))) return 'an object detector’s boxes, in COCO’s format';
  for (const file of files.filter((each) => isYoloName(each.path)).slice(0, FILES_TRIED)) {
    const [line] = (await opened(file)).head.toString().trim().split(/\r|\n/, 1);
    if (line !== '') return YOLO_LINE.test(line) ? 'an object detector’s boxes, in YOLO’s format' : null;
  }
  return null;
}
