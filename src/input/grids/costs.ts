import type { Classes } from '../../data/dataset.js';
import type { CostFunction } from '../../data/margins.js';
import { EMPTY } from '../../data/rows.js';
import { parseDecimal } from '../../text/numbers.js';
import { InputError, quote, quoteLong } from '../../text/text.js';
import { classOf, type LabelOptions, labelFinder } from '../labels/label-options.js';
import { readGrid } from './grid.js';
import { OUTCOMES, parseOutcomes } from './outcomes.js';

function costOf(text: string, place: string): number {
  const cost = parseDecimal(text);
  if (cost === null || cost < 0)
    throw new InputError(`${place}: the cost ${quote(text)} is not a number from 0 up. Write one such as 2.5.`);
  return cost;
}

/** What each prediction costs, from `fn=10,fp=1` or from a file. */
export function readCosts(text: string, { names, positive }: Classes, labelOptions: LabelOptions): CostFunction {
  const outcomes = parseOutcomes('costs', text, ['fn', 'fp']);
  if (!outcomes) return matrixCosts(text, names, labelOptions);
  if (positive === null)
    throw new InputError('`costs` with `fn` and `fp` needs a positive class. Set `positive`, or give a file of costs.');
  const [tp, fn, fp, tn] = OUTCOMES.map((outcome) => costOf(outcomes[outcome] ?? '0', '`costs`'));
  return (truth, prediction) => {
    if (truth === positive) return prediction === positive ? tp : fn;
    // An empty prediction is wrong, so it is never free.
    return prediction === positive || prediction === EMPTY ? fp : tn;
  };
}

/** The class of each heading. Another spelling is forgiven only where one heading and one class are spelt alike. */
function headingCodes(headings: string[], names: string[], labelOptions: LabelOptions): (number | undefined)[] {
  const labels = new Map([...new Set(headings)].map((heading) => [heading, classOf(heading, labelOptions)]));
  const [findHeading, findClass] = [labelFinder(labels.values()), labelFinder(names)];
  const codes = new Map<string, number>();
  for (const [code, name] of names.entries()) {
    const heading = findHeading(name);
    if (heading !== undefined && findClass(heading) === name) codes.set(heading, code);
  }
  return headings.map((heading) => codes.get(labels.get(heading) ?? ''));
}

function matrixCosts(path: string, names: string[], labelOptions: LabelOptions): CostFunction {
  const cells = readGrid('costs', path, labelOptions.declared);
  const headings = [cells.map(({ truth }) => truth), cells.map(({ prediction }) => prediction)];
  const [rowCodes, columnCodes] = headings.map((axis) => headingCodes(axis, names, labelOptions));
  const rows = names.map(() => new Map<number, number>());
  for (const [at, { text, place }] of cells.entries()) {
    const [row, column, cost] = [rowCodes[at], columnCodes[at], costOf(text, place)];
    if (row === undefined || column === undefined) continue;
    const earlier = rows[row].get(column) ?? cost;
    if (earlier !== cost)
      throw new InputError(
        `${place}: ${quote(names[row])} predicted as ${quote(names[column])} costs ${cost} here and ${earlier} before, because \`label-map\` merges headings. Give the merged class one row and one column.`,
      );
    rows[row].set(column, cost);
  }
  for (const row of rows) if (row.size > 0 && !row.has(EMPTY)) row.set(EMPTY, Math.max(...row.values()));
  return (truth, prediction) => {
    const cost = rows[truth].get(prediction);
    if (cost !== undefined) return cost;
    const lacking =
      rows[truth].size === 0 ? `row for ${quote(names[truth])}` : `column for ${quote(names[prediction])}`;
    throw new InputError(`${quoteLong(path)}: the costs have no ${lacking}. Give every class a row and a column.`);
  };
}
