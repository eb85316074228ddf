import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Head, headOf } from '../../../formats/bytes.js';

/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;

export type BoxFormat = 'coco-annotations' | 'coco-results' | 'yolo-truth' | 'yolo-predictions';

export function cocoFormatOf({ bytes }: Head): BoxFormat | null {
  const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
  const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
  if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
    return 'coco-annotations';
  const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
  return /^[[{]/.test(start) && isResult ? 'coco-results' : null;
}

/** A folder's text files, without the list of classes that labelling tools leave there. */
export function isYoloName(name: string): boolean {
  return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(path.basename(name));
}

/** What a file or a folder holds, if that is COCO's or YOLO's boxes. It never throws. */
export async function boxFormatOf(at: string): Promise<BoxFormat | null> {
  try {
    const stats = statSync(at);
    if (!stats.isDirectory()) return stats.isFile() ? cocoFormatOf(await headOf({ path: at, shown: at })) : null;
    for (const name of readdirSync(at).filter(isYoloName).slice(0, FILES_TRIED)) {
      const { bytes } = await headOf({ path: path.join(at, name), shown: name });
      const [line] = bytes.toString().trim().split(/\r|\n/, 1);
      if (line === '') continue;
      if (!YOLO_LINE.test(line)) return null;
      return line.trim().split(/\s+/).length % 2 === 0 ? 'yolo-predictions' : 'yolo-truth';
    }
    return null;
  } catch {
    return null;
  }
}
