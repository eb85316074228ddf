import { sortLabels } from '../../data/labels.js';
import type { LabelOptions } from '../../input/labels/label-options.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteList } from '../../text/text.js';
import type { BoxFile } from './files/box-file.js';

/** The name of each class id, and what lists them. */
export interface Categories {
  names: Map<string, string>;
  source: string;
}

export const shifted = (id: string, by: number): string => String(Number(id) + by);

export function offByOneAdvice(by: number): string {
  return `The class ids seem to be off by one. ${by > 0 ? 'Add 1 to' : 'Subtract 1 from'} each, or name each in \`label-map\`, in lines such as \`0=person\`.`;
}

function unknownId(boxes: BoxFile, place: number, { names, source }: Categories): InputError {
  const { values, places } = boxes.labels;
  const by = [1, -1].find((step) => values.every((id) => names.has(shifted(id, step))));
  const arePlaces = values.every((id) => /^\d+$/.test(id) && Number(id) <= names.size);
  let advice = 'Add it there, or remove those boxes.';
  if (by !== undefined && boxes.side === 'predictions') advice = offByOneAdvice(by);
  else if (arePlaces && boxes.side === 'predictions')
    advice =
      'The model may number its classes without gaps, as with COCO’s 80 classes and 91 ids. Write the truth’s ids.';
  return new InputError(
    `${places[place]}: ${source} has no class with the id ${quote(values[place])}. Its ids are ${quoteList(sortLabels(names.keys()))}. ${advice}`,
  );
}

/** The label of each of a file's classes. An id that `label-map` renames is left for it to rename. */
export function labelsOf(boxes: BoxFile, shared: Categories | null, { renames }: LabelOptions): string[] {
  const { values } = boxes.labels;
  const categories = boxes.categories ? { names: boxes.categories, source: '`categories`' } : shared;
  if (!categories) return values;
  const names = new Set(categories.names.values());
  const areNames = values.every((label) => names.has(label)) || values.some((label) => !/^-?\d+$/.test(label));
  if (boxes.format === 'table' && areNames) return values;
  return values.map((id, place) => {
    if (!boxes.categories && renames.has(id) && !names.has(id)) return id;
    const name = categories.names.get(id) ?? (boxes.format === 'YOLO' && names.has(id) ? id : undefined);
    if (name === undefined) throw unknownId(boxes, place, categories);
    return name;
  });
}
