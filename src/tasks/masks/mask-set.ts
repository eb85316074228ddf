import { statSync } from 'node:fs';
import path from 'node:path';
import { firstRepeat } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import { fileError, type InputFile, type Root, withSlashes } from '../../formats/files.js';
import { findFiles, splitGlob } from '../../input/find-files.js';
import type { LabelOptions } from '../../input/labels/label-options.js';
import type { AnsweredRecords } from '../../input/models/read-model.js';
import { openTable } from '../../input/tables/open-table.js';
import { formatCount, InputError, listed, plainName, plural, quote, quoteLong } from '../../text/text.js';
import { type MaskFile, masksInArray } from './decode.js';

const [MASK, OTHER_IMAGE] = [/\.(png|npy)$/i, /\.(jpe?g|tiff?|bmp|gif|webp)$/i];
/** As in Hugging Face's image folders. */
const [METADATA, FILE_NAME] = [/(^|\/)metadata\.(csv|jsonl|parquet)$/, 'file_name'];

/** The masks of the truth or of one run, by their names. */
export interface MaskSet {
  shown: string;
  files: Map<string, MaskFile>;
  /** Each mask's row of the metadata, by its name. */
  fields?: Map<string, Record<string, unknown>>;
  decimalComma?: boolean;
}

export interface MaskRecords extends AnsweredRecords {
  masks: MaskSet;
  /** The pixel value behind each of the answers' labels. */
  values: number[];
}

export interface Truth extends MaskRecords {
  /** In binary masks, the label of both 1 and 255. */
  object?: string;
  labelOptions: LabelOptions;
  /** The first run of the new model, and of a baseline that was read from masks. */
  firstRuns: MaskRecords[];
}

const stemOf = (name: string): string => name.replace(MASK, '').replace(OTHER_IMAGE, '').normalize('NFC');

async function readMetadata(file: InputFile, nameOf: (path: string) => string): Promise<Partial<MaskSet>> {
  const reader = await openTable(file, { columns: [FILE_NAME], labels: [] });
  const key = reader?.columns.find((column) => plainName(column) === plainName(FILE_NAME));
  if (!reader || !key) throw fileError(file, `there is no column ${quote(FILE_NAME)}. Add one that names the masks.`);
  const fields: MaskSet['fields'] = new Map();
  await reader.read([...reader.columns.keys()], (values, position) => {
    const row = Object.fromEntries(reader.columns.map((column, at) => [column, values[at]]));
    const name = nameOf(path.resolve(path.dirname(file.path), withSlashes(String(row[key]).trim())));
    if (fields.has(name)) throw fileError(file, `${quote(name)} has a row already. Keep one of the two.`, position);
    fields.set(name, row);
  });
  return { fields, decimalComma: reader.decimalComma };
}

export async function findMasks(option: string, shown: string, root?: Root): Promise<MaskSet> {
  const found = await findFiles(option, shown, root);
  const [pattern, cwd] = [withSlashes(shown), root?.folder ?? process.cwd()];
  const stats = statSync(path.resolve(cwd, pattern), { throwIfNoEntry: false });
  if (stats?.isFile()) {
    const [[file], length] = [found, masksInArray(found[0])];
    if (length === 0 || length > LIMITS.tallyCells)
      throw fileError(file, `this holds ${plural(length, 'mask')}. Give from 1 to ${formatCount(LIMITS.tallyCells)}.`);
    const maskAt = (index: number): MaskFile => ({ path: file.path, shown: `${file.shown}[${index}]`, index });
    return { shown: file.shown, files: new Map(Array.from({ length }, (_, index) => [String(index), maskAt(index)])) };
  }
  // An image of another kind is a mask to refuse, unless it is the photograph beside a mask.
  const stems = new Set(found.flatMap((file) => (MASK.test(file.path) ? stemOf(file.path) : [])));
  const masks = found.filter(
    ({ path: name }) => MASK.test(name) || (OTHER_IMAGE.test(name) && !stems.has(stemOf(name))),
  );
  if (masks.length === 0)
    throw new InputError(`${quoteLong(shown)} holds no PNG or \`.npy\` file. Check ${quote(option)}.`);
  const folder = path.resolve(cwd, stats ? pattern : splitGlob(pattern, cwd).folder);
  const needsFolders = firstRepeat(masks.map((file) => stemOf(path.basename(file.path)))) !== undefined;
  const nameOf = (file: string): string =>
    stemOf(needsFolders ? withSlashes(path.relative(folder, file)) : path.basename(file));
  const files = new Map<string, MaskFile>();
  for (const file of masks) {
    const twin = files.get(nameOf(file.path));
    if (twin) throw fileError(file, `this has the same name as ${quoteLong(twin.shown)}. Keep one of the two.`);
    files.set(nameOf(file.path), { path: file.path, shown: file.shown });
  }
  const metadata = found.find((file) => METADATA.test(file.shown));
  return { shown: (root?.prefix ?? '') + shown, files, ...(metadata && (await readMetadata(metadata, nameOf))) };
}

export function refuseUnpaired(truth: MaskSet, run: MaskSet): void {
  const lone = (masks: MaskSet, other: MaskSet, partner: string): string[] => {
    const names = [...masks.files].flatMap(([name, { shown }]) => (other.files.has(name) ? [] : quoteLong(shown)));
    const subject = `${plural(names.length, 'mask has', 'masks have')} no ${partner} in ${quoteLong(other.shown)}`;
    return names.length > 0 ? [`${subject}: ${listed(names.slice(0, 3), names.length)}.`] : [];
  };
  const faults = [...lone(truth, run, 'prediction'), ...lone(run, truth, 'truth')];
  const remedy = 'Masks pair by their names without the ending, or by their place in one array. Give both the same.';
  if (faults.length > 0) throw new InputError([...faults, remedy].join(' '));
}
