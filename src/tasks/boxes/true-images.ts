import { cached } from '../../data/cached.js';
import { sortLabels } from '../../data/labels.js';
import { InputError, listed, plural, quote, quoteList, quoteLong } from '../../text/text.js';
import type { BoxFile, WrittenImage } from './files/box-file.js';

const WITHOUT_OBJECT = {
  COCO: 'List every image under `images`, even one without an object',
  YOLO: 'Give an image without an object an empty file there',
  table: 'Give an image without an object a row there, with an empty label and empty corners',
};

/** Gives each image that is kept its row. They are in the order of their ids, which settles tied scores. */
export function trueImages(truth: BoxFile): WrittenImage[] {
  const ids = sortLabels(truth.images.map(({ id }) => id));
  const images = ids.map((id) => truth.imageWithId(id) as WrittenImage).filter(({ isLeftOut }) => !isLeftOut);
  for (const [row, image] of images.entries()) image.row = row;
  return images;
}

/** What is left of a file's name in every tool: `images/0042.jpg` is `42` in Ultralytics' results. */
function stemOf({ id, fileName }: WrittenImage): string {
  return (fileName || id)
    .replace(/^.*[/\\]/, '')
    .replace(/\.(jpe?g|png|bmp|gif|tiff?|webp|heic|avif|dng)$/i, '')
    .replace(/^0+(?=\d+$)/, '');
}

/**
 * The true image for each of a file's images. Ultralytics makes up its ids from the files' names, so they can be the
 * truth's ids of other images. Then there is a second reading, by name.
 */
export function imageReadings(boxes: BoxFile, truth: BoxFile): WrittenImage[][] {
  const byStem = new Map<string, WrittenImage[]>();
  for (const image of truth.images) cached(byStem, stemOf(image), () => []).push(image);
  const byId = boxes.images.map(({ id }) => truth.imageWithId(id));
  const byName = boxes.images.map((image) => {
    const found = byStem.get(stemOf(image)) ?? [];
    return found.length === 1 ? found[0] : found.find(({ fileName }) => fileName === (image.fileName || image.id));
  });
  const lacking = (found: unknown[]): WrittenImage[] => boxes.images.filter((_, index) => !found[index]);
  const namesWin = [boxes, truth].every(({ images }) => images.every(({ fileName }) => fileName));
  const found = lacking(byName).length < lacking(byId).length + Number(namesWin) ? byName : byId;
  const unknown = lacking(found);
  const isAmbiguous = byName.every(Boolean) && byName.some((image, index) => image !== found[index]);
  if (unknown.length === 0) return (isAmbiguous ? [found, byName] : [found]) as WrittenImage[][];

  const [ours, theirs] = [boxes, truth].map(({ images }) => images.map(({ id }) => id));
  const examples = unknown.slice(0, 3).map(({ id, place }) => `${quote(id)} (${place})`);
  throw new InputError(
    unknown.length === boxes.images.length
      ? `${quoteLong(boxes.shown)} and ${quoteLong(truth.shown)} have no image in common. The first has ${quoteList(ours, 3)}, and the second ${quoteList(theirs, 3)}. Check that both are of the same split, and name the images alike.`
      : `${quoteLong(truth.shown)} lacks ${plural(unknown.length, 'image')} of the predictions: ${listed(examples, unknown.length)}. ${WITHOUT_OBJECT[truth.format]}, or remove those predictions.`,
  );
}
