import type { BaselineFacts, CellExamples, ChangedRow } from '../data/evidence.js';
import { baselinePrediction, type CodedBaseline, type CodedRows } from '../data/subsets.js';
import { ABSENT, type Cell, labelOf } from '../data/tally.js';
import type { WrittenModel } from '../input/models/written.js';
import { idAt } from '../input/tables/ids.js';
import { shorten } from '../text/text.js';

const CHANGED_ROWS = 20;
const CELLS = 2000;
const IDS_PER_CELL = 5;
const LONGEST_ID = 120;

function idOf({ ids }: WrittenModel, row: number): string {
  return ids ? shorten(idAt(ids, row), LONGEST_ID) : `row ${row + 1}`;
}

/** A few ids for each of the largest cells. Rows that are counts have none. */
export function cellExamples(run: WrittenModel, rows: CodedRows, cells: Cell[], names: string[]): CellExamples[] {
  if (run.form !== 'rows') return [];
  const largest = cells.toSorted((a, b) => b.count - a.count).slice(0, CELLS);
  const examples = largest.map(
    ({ truth, prediction }): CellExamples => ({
      truth: names[truth],
      prediction: labelOf(prediction, names),
      ids: [],
    }),
  );
  const open = new Map(largest.map((cell, index) => [cell.truth * names.length + cell.prediction, index]));
  for (let row = 0; row < rows.truth.length && open.size > 0; row++) {
    const key = rows.truth[row] * names.length + rows.prediction[row];
    const index = open.get(key);
    if (index === undefined) continue;
    if (examples[index].ids.push(idOf(run, row)) === Math.min(IDS_PER_CELL, largest[index].count)) open.delete(key);
  }
  return examples;
}

/** A sample of the rows that broke and of those that were fixed, from the classes that have most of them. */
export function changedRows(
  run: WrittenModel,
  rows: CodedRows,
  baseline: CodedBaseline,
  names: string[],
): Pick<BaselineFacts, 'brokenRows' | 'fixedRows'> {
  const kinds = [0, 1].map(() => names.map(() => ({ total: 0, rows: [] as number[] })));
  const length = run.form === 'rows' && baseline.match ? rows.truth.length : 0;
  for (let row = 0; row < length; row++) {
    const [truth, before] = [rows.truth[row], baselinePrediction(baseline, row)];
    if (before === ABSENT || (before === truth) === (rows.prediction[row] === truth)) continue;
    const ofClass = kinds[before === truth ? 0 : 1][truth];
    if (ofClass.total++ < CHANGED_ROWS / 2) ofClass.rows.push(row);
  }
  const [brokenRows, fixedRows] = kinds.map((classes) =>
    classes
      .sort((a, b) => b.total - a.total)
      .flatMap((ofClass) => ofClass.rows)
      .slice(0, CHANGED_ROWS)
      .map(
        (row): ChangedRow => ({
          id: idOf(run, row),
          truth: names[rows.truth[row]],
          baseline: labelOf(baselinePrediction(baseline, row), names),
          prediction: labelOf(rows.prediction[row], names),
        }),
      ),
  );
  return { brokenRows, fixedRows };
}
