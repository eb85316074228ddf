import type { Classes } from '../../data/dataset.js';
import { byLowerCase } from '../../data/labels.js';
import type { CostFunction } from '../../data/margins.js';
import { EMPTY } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { parseDecimal } from '../../text/numbers.js';
import { quote, quoteLong } from '../../text/text.js';
import { classOf, type LabelOptions } from '../labels/label-options.js';
import { readGrid } from './grid.js';
import { type Outcomes, parseOutcomes } from './outcomes.js';

function costOf(text: string, place: string): number {
  const cost = parseDecimal(text);
  if (cost === null || cost < 0)
    throw new InputError(`${place}: the cost ${quote(text)} is not a number from 0 up. Write one such as 2.5.`);
  return cost;
}

/** What each prediction costs, from `fn=10,fp=1` or from a file. */
export function readCosts(text: string, classes: Classes, labelOptions: LabelOptions): CostFunction {
  const outcomes = parseOutcomes('costs', text, ['fn', 'fp']);
  return outcomes ? outcomeCosts(outcomes, classes) : matrixCosts(text, classes, labelOptions);
}

function outcomeCosts(outcomes: Outcomes, { positive }: Classes): CostFunction {
  if (positive === null)
    throw new InputError('`costs` with `fn` and `fp` needs a positive class. Set `positive`, or give a file of costs.');
  const [tp, fn, fp, tn] = [outcomes.tp, outcomes.fn, outcomes.fp, outcomes.tn].map((text = '0') =>
    costOf(text, '`costs`'),
  );
  return (truth, prediction) => {
    if (truth === positive) return prediction === positive ? tp : fn;
    // An empty prediction is wrong, so it is never free.
    return prediction === positive || prediction === EMPTY ? fp : tn;
  };
}

/** The class of each heading. Letter case is forgiven only where one heading and one class are spelt alike. */
function headingCodes(
  headings: string[],
  names: string[],
  labelOptions: LabelOptions,
): Map<string, number | undefined> {
  const codes = new Map<string | null | undefined, number>(names.map((name, code) => [name, code]));
  const labels = new Map([...new Set(headings)].map((heading) => [heading, classOf(heading, labelOptions)]));
  const [written, classes] = [byLowerCase(labels.values()), byLowerCase(names)];
  const recased = (lower: string): number | undefined =>
    written.get(lower) ? codes.get(classes.get(lower)) : undefined;
  return new Map([...labels].map(([heading, label]) => [heading, codes.get(label) ?? recased(label.toLowerCase())]));
}

/** For each true class, the cost of each prediction. */
function readCostRows(path: string, names: string[], labelOptions: LabelOptions): Map<number, number>[] {
  const cells = readGrid('costs', path, labelOptions.declared);
  const [rowCodes, columnCodes] = (['truth', 'prediction'] as const).map((axis) =>
    headingCodes(
      cells.map((cell) => cell[axis]),
      names,
      labelOptions,
    ),
  );
  const rows = names.map(() => new Map<number, number>());
  for (const { truth, prediction, text, place } of cells) {
    const [row, column] = [rowCodes.get(truth), columnCodes.get(prediction)];
    const cost = costOf(text, place);
    if (row === undefined || column === undefined) continue;
    const earlier = rows[row].get(column) ?? cost;
    if (earlier !== cost) {
      throw new InputError(
        `${place}: ${quote(names[row])} predicted as ${quote(names[column])} costs ${cost} here and ${earlier} before, because \`label-map\` merges headings. Give the merged class one row and one column.`,
      );
    }
    rows[row].set(column, cost);
  }
  return rows;
}

function matrixCosts(path: string, { names }: Classes, labelOptions: LabelOptions): CostFunction {
  const rows = readCostRows(path, names, labelOptions);
  for (const row of rows) if (row.size > 0 && !row.has(EMPTY)) row.set(EMPTY, Math.max(...row.values()));
  return (truth, prediction) => {
    const cost = rows[truth].get(prediction);
    if (cost !== undefined) return cost;
    const lacking =
      rows[truth].size === 0 ? `row for ${quote(names[truth])}` : `column for ${quote(names[prediction])}`;
    throw new InputError(`${quoteLong(path)}: the costs have no ${lacking}. Give every class a row and a column.`);
  };
}
