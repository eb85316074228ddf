import { LIMITS } from '../../data/limits.js';
import { BadValue, placed, weightOf } from '../../input/cells/cells.js';
import { numberIds } from '../../input/cells/id-index.js';
import { IdBuilder } from '../../input/cells/ids.js';
import { LabelBuilder } from '../../input/cells/label-column.js';
import { orderedNumberOf } from '../../input/cells/number-columns.js';
import type { ReadContext } from '../../input/models/task-reader.js';
import { hasWeight, type RawModel } from '../../input/rows/raw-model.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteList, quoteLong, suggestion } from '../../text/text.js';
import type { TrueImages } from './true-images.js';

/** The columns that options and rules name. Each describes an image. */
export function imageColumnNames({ settings, sliceColumns, numericColumns }: ReadContext): string[] {
  const { weightColumn = [], groupColumn = [], showColumns } = settings;
  return [
    ...new Set([sliceColumns, numericColumns.map(({ name }) => name), weightColumn, groupColumn, showColumns].flat()),
  ];
}

const hasColumn = ({ rows }: TrueImages, name: string): boolean => rows.some(({ cells }) => cells?.has(name));

export function missingColumn({ truth }: TrueImages, name: string): InputError {
  const remedy =
    truth.format === 'YOLO'
      ? 'YOLO files have no columns. Give the truth as COCO or as a table.'
      : `Its ${truth.format === 'COCO' ? '`images` have' : 'columns are'} ${quoteList(truth.columns, 20)}.`;
  return new InputError(
    `There is no column ${quote(name)} in ${quoteLong(truth.shown)}, and only the truth describes every image.${suggestion(name, truth.columns)} ${remedy}`,
  );
}

export function refuseMissingColumns(images: TrueImages, context: ReadContext): void {
  const missing = imageColumnNames(context).find(
    (name) => !hasColumn(images, name) && !context.optionalColumns.includes(name),
  );
  if (missing !== undefined) throw missingColumn(images, missing);
}

type ImageColumns = Pick<RawModel, 'ids' | 'slices' | 'numericColumns' | 'weights' | 'groups'>;

/** Those of the columns that the truth has. A baseline's may be from before one was added. */
export function imageColumns(
  images: TrueImages,
  { settings, sliceColumns, numericColumns }: ReadContext,
): ImageColumns {
  let place = '';
  const each = <Value>(name: string, read: (value: unknown, decimalComma: boolean) => Value): Value[] =>
    images.rows.map((image) => {
      const cell = image.cells?.get(name);
      place = image.place;
      try {
        return read(cell?.value ?? null, cell?.decimalComma ?? false);
      } catch (error) {
        throw placed(error, place);
      }
    });
  const has = (name: string | undefined): name is string => name !== undefined && hasColumn(images, name);
  const groupsIn = (name: string): Uint32Array => {
    const builder = new IdBuilder();
    each(name, (value) => {
      if (builder.push(value) === 0) throw new BadValue('the group is empty. Give every image a group.');
    });
    return numberIds(builder.finish('id', name));
  };

  const ids = new IdBuilder();
  for (const { id } of images.rows) ids.push(id);
  const { weightColumn, groupColumn } = settings;
  const weights = has(weightColumn) ? new Float64Array(each(weightColumn, weightOf)) : undefined;
  if (weights && !hasWeight(weights))
    throw new InputError(`${quoteLong(images.truth.shown)}: the weights add up to 0. Check \`weight-column\`.`);
  return {
    ids: ids.finish('id', 'image'),
    weights,
    groups: has(groupColumn) ? groupsIn(groupColumn) : undefined,
    slices: sliceColumns.filter(has).map((name) => {
      const builder = new LabelBuilder(`slice ${quote(name)}`, () => place, LIMITS.sliceValues);
      each(name, (value) => builder.push(value));
      return { ...builder.finish(), name };
    }),
    numericColumns: numericColumns
      .filter(({ name }) => has(name))
      .map(({ name, mayBeEmpty }) => ({
        name,
        width: 1,
        values: new Float64Array(each(name, (value, comma) => orderedNumberOf(value, name, comma, mayBeEmpty))),
      })),
  };
}
