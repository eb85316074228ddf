import { rowsByValue } from '../../data/dataset.js';
import { everyRow } from '../../data/rows.js';
import { isAmong, mayFlagSplit, mayNameModel, mayNameSplit } from '../../formats/column-names.js';
import { formatCount, InputError, plainName, plural, quote, quoteList, quoteLong } from '../../text/text.js';
import { flagOf } from '../cells/cells.js';
import { numberIds, repeatsOf } from '../cells/id-index.js';
import { takeIds } from '../cells/ids.js';
import { type RawSlice, rowTexts, takeCodes } from '../cells/label-column.js';
import { namesOf } from '../columns/assignment.js';
import type { AlignedTable, RawModel } from '../rows/raw-model.js';
import { placeOfRow } from '../tables/table.js';

// Training rows, or another model's rows, hide a regression, so they are refused. Plain repeats only get a notice.

const TRAINING = /^\W*train(ing)?([\W_]?(set|data|split))?\W*$/i;
const TESTS = [/test|hold|held/i, /^\W*(val|dev|eval|oo[fst])/i];
const MODEL = /^(model|provider)(id|name)?$/;
/** Without labels to compare, only up to this share of repeats looks like a slip. */
const FEW_REPEATS = 0.1;
/** A copy of the test set may lack a few examples, such as those whose request failed. */
const LEAST_COVER = 0.9;

/** The columns in which each value has nearly all the examples, likeliest first. `examples` numbers each row's from 0. */
export function copiesAmong(columns: RawSlice[], examples: Uint32Array, count: number): RawSlice[] {
  const rank = ({ name, values }: RawSlice): number =>
    2 * Number(mayNameModel(name)) + Number(values.some((value) => Number.isNaN(Number(value))));
  const covers = (rows: Uint32Array): boolean => new Set(rows.map((row) => examples[row])).size >= LEAST_COVER * count;
  return columns
    .filter((column) => {
      const subsets = [...rowsByValue(column, everyRow(examples.length)).values()];
      return subsets.length > 1 && subsets.every(covers);
    })
    .sort((a, b) => rank(b) - rank(a));
}

/** The line of `keep-rows` that keeps one value of a column. */
function keepRowsAdvice(column: string, value: string): string {
  const word = (text: string): string => (/^[\w./:+-]+$/.test(text) ? text : JSON.stringify(text));
  const condition = `${word(column)} = ${word(value.trim())}`;
  return quote(`keep-rows: ${/^"|: | #/.test(condition) ? `'${condition.replaceAll("'", "''")}'` : condition}`, 200);
}

/** With `key`, the column that names the examples, the copies can be runs too. */
export function copiesAdvice({ name, values }: RawSlice, key?: string): string {
  const sorted = values.toSorted();
  return (
    `each value of ${quote(name)} (${quoteList(sorted, 3)}) seems to have its own copy of the test set. ` +
    `To gate each as a model, set ${quote(`model-column: ${name}`)}. To gate one, set ${keepRowsAdvice(name, sorted[0])}.` +
    (key
      ? ` If they are runs of one model, set ${quote(`run-column: ${name}`)} and ${quote(`id-column: ${key}`)}.`
      : '')
  );
}

/** The value that marks the test rows, in a column that marks training rows too. */
function testValue({ name, values }: RawSlice): string | undefined {
  if (values.length === 2 && mayFlagSplit(name) && values.every((value) => flagOf(value) !== null))
    return values.find((value) => flagOf(value) === Number(!/train/i.test(name)));
  const others = values.filter((value) => !TRAINING.test(value));
  if (others.length === values.length || !mayNameSplit(name)) return undefined;
  const named = TESTS.flatMap((pattern) => others.filter((value) => pattern.test(value)));
  return named[0] ?? (/split/i.test(name) ? others[0] : undefined);
}

/** The notice on a table's repeated examples, if it has any that no option allows for. */
export function pooledRows({ table, order }: AlignedTable, model: RawModel): string[] {
  const refuse = (column: RawSlice, problem: string): never => {
    throw new InputError(
      `${quoteLong(table.request.shown)}: ${problem} If all the rows belong together, set ${quote(`slice-by: ${column.name}`)}.`,
    );
  };
  const { ids, possibleKeys = [], possibleSubsets = [], slices = [] } = table;
  const isSliced = ({ name }: RawSlice): boolean => isAmong(namesOf(model.slices), name);
  for (const column of possibleSubsets.filter((each) => !isSliced(each))) {
    const test = testValue(column);
    if (test !== undefined)
      refuse(
        column,
        `the column ${quote(column.name)} marks some rows as training rows. To measure the test rows alone, set ${keepRowsAdvice(column.name, test)}.`,
      );
    if (!ids && !model.counts && column.values.length > 1 && MODEL.test(plainName(column.name)))
      refuse(column, copiesAdvice(column));
  }

  const truthOf = model.truth ? rowTexts(model.truth, String) : (): string => '';
  for (const key of model.counts ? [] : [ids ?? [], possibleKeys].flat()) {
    if (isAmong(namesOf(table.choice.roles.groupNames), key.column) || repeatsOf(key).count === 0) continue;
    // Rows of one user or document mostly differ in their truth. Copies of one example never do.
    const examples = numberIds(takeIds(key, order));
    const truths: string[] = [];
    const agrees = (example: number, row: number): boolean => {
      truths[example] ??= truthOf(row);
      return truths[example] === truthOf(row);
    };
    if (!examples.every(agrees)) continue;
    const [count, classes] = [truths.length, new Set(truths).size];
    // A column with a value for each class is the class by another name.
    if (count === classes && 2 * count <= table.rows && !model.truth?.sets && !model.truth?.numbers) continue;
    const subsets = [...slices, ...possibleSubsets].map((column) => takeCodes(column, order));
    const copies = copiesAmong(subsets, examples, count);
    if (copies.some(isSliced)) return [];
    const name = key.column || String(table.columns.indexOf('') + 1);
    const asGroups = `If the repeats are meant, set ${quote(`group-column: ${name}`)}, which allows for them in tests.`;
    if (copies.length > 0) refuse(copies[0], `${copiesAdvice(copies[0], name)} ${asGroups}`);
    const sizes = new Uint32Array(count);
    for (const example of examples) sizes[example]++;
    const isEven = sizes.every((size) => size === sizes[0]);
    if (model.groups || (classes === 1 && !isEven && count < (1 - FEW_REPEATS) * table.rows)) continue;
    const remedy =
      table.parts.length > 1
        ? 'If each file is a run of one model, give them as `runs`.'
        : 'If that is a mistake, remove them, or choose the rows with `keep-rows`.';
    const message =
      `${plural(table.rows - count, 'row repeats', 'rows repeat')} a value of ${key.column ? quote(name) : 'the index'}, first in ${placeOfRow(table, repeatsOf(key).examples[0][0])}, ` +
      `so the ${formatCount(table.rows)} rows may be only ${plural(count, 'example')}. ${remedy} ${asGroups}`;
    // Whole copies may be those of several models, under a column of any name.
    if (isEven && classes > 1) throw new InputError(message);
    return [message];
  }
  return [];
}
