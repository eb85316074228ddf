import { stringify } from 'csv-stringify/browser/esm/sync';
import type { ExampleRow } from '../result/result.js';
import { shownColumnsOf, shownIn } from '../result/shown.js';
import { SPREADSHEET_QUOTING, withFormulaGuard } from '../text/formula-guard.js';

/** Broken rows, in the columns of `rows-file`. */
export function brokenRowsCsv(rows: ExampleRow[]): string {
  const shown = shownColumnsOf(rows);
  const records = rows.map((row) => [
    row.id,
    'broke',
    row.truth,
    row.baseline ?? '',
    row.prediction ?? '',
    ...shown.map((column) => shownIn(row, column)),
  ]);
  const header = ['id', 'outcome', 'truth', 'baseline', 'prediction', ...shown];
  return stringify(
    [header, ...records].map((cells) => cells.map(withFormulaGuard)),
    SPREADSHEET_QUOTING,
  );
}
