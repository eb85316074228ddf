import { stringify } from 'csv-stringify/sync';
import { baselinePrediction } from '../data/subsets.js';
import { ABSENT, TallyCounter } from '../data/tally.js';
import type { Counted } from '../input/models/compare.js';
import { writeOutput } from '../output/write.js';
import { InputError } from '../text/errors.js';
import { quote } from '../text/text.js';
import { withFormulaGuard } from './formula-guard.js';

/** Writes the tally as CSV: a row for each truth, prediction, baseline prediction and combination of slices. */
export async function writeCounts(path: string, counted: Counted): Promise<void> {
  const { evidence, rows, baseline } = counted;
  if (evidence.baseline?.unpairedBecause) {
    throw new InputError(
      `\`save-counts\` cannot hold this baseline, because ${evidence.baseline.unpairedBecause}. ` +
        "Give the baseline's predictions for these same rows, or leave the baseline out.",
    );
  }
  const own = ['truth', 'prediction', ...(baseline ? ['baseline', 'in_baseline'] : [])];
  const clash = rows.slices.find(({ name }) => [...own, 'count'].includes(name));
  if (clash)
    throw new InputError(`\`save-counts\` has a column ${quote(clash.name)} of its own. Rename the slice column.`);

  const { names } = evidence.classes;
  const records = [...talliesBySlices(counted)].flatMap(({ values, counter }) =>
    counter.finish().map((cell) => {
      const compared = baseline ? [names[cell.baseline] ?? '', String(cell.baseline !== ABSENT)] : [];
      return [names[cell.truth], names[cell.prediction], ...compared, ...values, String(cell.count)];
    }),
  );
  const header = [...own, ...rows.slices.map(({ name }) => name), 'count'];
  const table = [header, ...records].map((record) => record.map(withFormulaGuard));
  await writeOutput('save-counts', path, [stringify(table, { quoted_match: /[\r\t;|]/ })]);
}

function talliesBySlices({ evidence, rows, baseline }: Counted): Iterable<{ values: string[]; counter: TallyCounter }> {
  const tallies = new Map<string, { values: string[]; counter: TallyCounter }>();
  for (let row = 0; row < rows.truth.length; row++) {
    let key = '';
    for (const { codes } of rows.slices) key += String.fromCharCode(codes[row]);
    let tally = tallies.get(key);
    if (!tally) {
      const values = rows.slices.map((slice) => slice.values[slice.codes[row]]);
      tally = { values, counter: new TallyCounter(evidence.classes.names.length) };
      tallies.set(key, tally);
    }
    tally.counter.add(
      rows.truth[row],
      rows.prediction[row],
      baselinePrediction(baseline, row),
      rows.counts?.[row] ?? 1,
    );
  }
  return tallies.values();
}
