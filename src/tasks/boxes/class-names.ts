import { parse } from 'yaml';
import { firstRepeat, normaliseLabel, sortLabels } from '../../data/labels.js';
import { fileError } from '../../formats/files.js';
import { isRecord } from '../../formats/reader.js';
import { readSmallFile } from '../../input/find-files.js';
import type { Settings } from '../../options.js';
import { InputError, messageOf, quote, quoteList, quoteLong } from '../../text/text.js';
import type { BoxFile, Categories } from './files/box-file.js';

export const isDataYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

/** Where `labels-file` is Ultralytics' `data.yaml`: the name of each class number, and whether labels hold keypoints. */
export function readDataYaml({ labelsFile = '' }: Settings): (Categories & { hasKeypoints: boolean }) | null {
  if (!isDataYaml(labelsFile)) return null;
  const { file, text } = readSmallFile('labels-file', labelsFile);
  let data: unknown;
  try {
    data = parse(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    throw fileError(
      file,
      `this is not valid YAML (${quoteLong(messageOf(error).split(':\n')[0])}). Check the indentation.`,
    );
  }
  const { names, kpt_shape: keypoints } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const entries = typeof names === 'object' && names !== null ? Object.entries(names) : [];
  if (entries.length === 0 || entries.some(([, name]) => typeof name !== 'string' || name.trim() === ''))
    throw fileError(
      file,
      '`names` must list the classes, as in `names: [person, car]`, or in lines such as `0: person`.',
    );
  const found = new Map(entries.map(([id, name]) => [normaliseLabel(id), normaliseLabel(name)]));
  const twice = firstRepeat([...found.values()]);
  if (twice !== undefined) throw fileError(file, `\`names\` lists ${quote(twice)} twice. Rename one.`);
  return { names: found, source: quoteLong(labelsFile), hasKeypoints: Boolean(keypoints) };
}

export const shifted = (id: string, by: number): string => String(Number(id) + by);

export function offByOneAdvice(by: number): string {
  return `The class ids seem to be off by one. ${by > 0 ? 'Add 1 to' : 'Subtract 1 from'} each, or name each in \`label-map\`, in lines such as \`0=person\`.`;
}

/** The names of the truth's class numbers. Null where nothing names them, or `labels` lists the numbers themselves. */
export function categoriesOf(truth: BoxFile): Categories | null {
  const { settings, labelOptions } = truth.context;
  const named = truth.categories ?? readDataYaml(settings);
  const [ids, { declared }] = [truth.labels.values, labelOptions];
  const isNumber = (label: string): boolean => /^\d+$/.test(label);
  if (named || !declared || !ids.every(isNumber)) return named;
  const categories = { names: new Map(declared.map((name, id) => [String(id), name])), source: '`labels`' };
  if (!ids.some((id) => declared.includes(id))) return categories;
  // The names are digits too. YOLO's numbers are always places in a list, but a table's may be its labels.
  if (truth.format !== 'YOLO' || !ids.every((id) => categories.names.has(id))) return null;
  if (settings.labelsFile || !declared.every(isNumber)) return categories;
  if (declared.join() === sortLabels(declared).join()) return null;
  throw new InputError(
    '`labels` lists digits in another order, which may be the class numbers or their names. Give names in `labels-file`, or list the numbers in order.',
  );
}

function unknownId({ labels, isTruth }: BoxFile, index: number, { names, source, rootId }: Categories): InputError {
  const { values, places } = labels;
  const id = values[index];
  const by = [1, -1].find((step) => values.every((each) => names.has(shifted(each, step))));
  let advice = 'Add it there, or remove those boxes.';
  if (!isTruth && by !== undefined) advice = offByOneAdvice(by);
  else if (!isTruth && values.every((each) => /^\d+$/.test(each) && Number(each) <= names.size))
    advice =
      'The model may number its classes without gaps, as with COCO’s 80 classes and 91 ids. Write the truth’s ids.';
  const problem =
    id === rootId
      ? `the class id ${quote(id)} is the truth’s empty root category ${quote(names.get(id) ?? '')}`
      : `${source} has no class with the id ${quote(id)}. Its ids are ${quoteList(sortLabels(names.keys()))}`;
  return new InputError(`${places[index]}: ${problem}. ${advice}`);
}

/** The label of each of a file's classes. An id that `label-map` renames is left for it to rename. */
export function labelsOf(boxes: BoxFile, shared: Categories | null): string[] {
  const [{ values }, { renames }] = [boxes.labels, boxes.context.labelOptions];
  const categories = boxes.categories ?? shared;
  if (!categories) return values;
  const names = new Set(categories.names.values());
  const areNames = values.every((label) => names.has(label)) || values.some((label) => !/^-?\d+$/.test(label));
  if (boxes.format === 'table' && areNames) return values;
  // A model that was trained without the root category counts the others from the root's id.
  const lacksRoot = !boxes.categories && values.every((id) => categories.names.has(shifted(id, 1)));
  return values.map((id, index) => {
    if (!boxes.categories && renames.has(id) && !names.has(id)) return id;
    const name = categories.names.get(id) ?? (boxes.format === 'YOLO' && names.has(id) ? id : undefined);
    if (name === undefined || (lacksRoot && id === categories.rootId)) throw unknownId(boxes, index, categories);
    return name;
  });
}
