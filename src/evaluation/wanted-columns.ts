import { comparesNumbers } from '../data/conditions.js';
import type { Dataset } from '../data/dataset.js';
import { numberColumnsOf, type Rule, sliceNames } from '../gate/rules/rule.js';
import { parseBands, partsOf, possibleColumns } from '../gate/slice-columns.js';
import type { ReadContext } from '../input/models/task-reader.js';
import type { Settings } from '../options.js';
import { InputError, quote } from '../text/text.js';

/** The columns that the options and the rules name, by how each is read. */
export function wantedColumns(
  settings: Settings,
  rules: Rule[],
): Pick<ReadContext, 'sliceColumns' | 'numericColumns' | 'numberColumns' | 'optionalColumns'> {
  const banded = [...parseBands(settings.bands).keys()];
  const conditions = rules.flatMap(({ where }) => where);
  const ordered = conditions.filter(comparesNumbers).map(({ column }) => column);
  const matched = conditions.filter((each) => !comparesNumbers(each)).map(({ column }) => column);
  const readings = sliceNames(settings, rules).map(possibleColumns);
  const [numeric, parts] = [new Set([...banded, ...ordered]), readings.filter(({ length }) => length > 1).flat()];
  return {
    sliceColumns: [...new Set([...readings.flat().filter((name) => !banded.includes(name)), ...matched])],
    numericColumns: [...numeric].map((name) => ({ name, mayBeEmpty: !ordered.includes(name) })),
    numberColumns: numberColumnsOf(rules),
    optionalColumns: parts.filter((name) => !numeric.has(name) && !matched.includes(name)),
  };
}

/** A name with ` and ` in it can only be checked once the files are read. */
export function refuseMissingColumns(settings: Settings, rules: Rule[], dataset: Dataset): void {
  for (const name of sliceNames(settings, rules)) {
    const missing = partsOf(dataset, name, parseBands(settings.bands)).find((part) => typeof part === 'string');
    if (missing !== undefined)
      throw new InputError(
        `There is no column ${quote(name)} for \`slice-by\` or \`per\`, and no column ${quote(missing)} to cross. Check the name.`,
      );
  }
}
