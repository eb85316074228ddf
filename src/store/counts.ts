import { stringify } from 'csv-stringify/sync';
import { cached } from '../data/cached.js';
import { LIMITS } from '../data/limits.js';
import { ABSENT } from '../data/rows.js';
import { TallyCounter } from '../data/tally.js';
import type { GateInput } from '../gate/gate-input.js';
import { COUNTS_COLUMNS } from '../input/columns/roles.js';
import { writeOutput } from '../output/write.js';
import { FOR_SPREADSHEETS } from '../text/formula-guard.js';
import { formatCount, InputError, quote } from '../text/text.js';

/** Why counts cannot stand for these rows, and what to do. */
function unmeasurable({ dataset, model, baseline }: GateInput): string | null {
  const instead = 'Remove `save-counts`, and give the shards’ rows to one run as a glob.';
  if (!dataset.answers.isOneLabel)
    return `works for one label a row only, since counts lose what else a row holds. ${instead}`;
  if (dataset.numericColumns.length + dataset.searched.length > 0)
    return `cannot hold the columns of \`find-slices\` or \`bands\`, or those that a condition compares as numbers. ${instead}`;
  if (model.distinctInNumbers.size > 0) return `cannot hold the numbers that the rules name. ${instead}`;
  if (model.runs[0].scores && baseline?.model.runs[0].scores)
    return `cannot hold scores, so a run on the counts would not compare ROC AUC. ${instead} To do without that rule, write the predicted labels and leave the scores out.`;
  if (dataset.design.groups) return `cannot hold groups, and the tests need to know which rows are in one. ${instead}`;
  if ([model, baseline?.model].some((each) => each && each.runs.length > 1))
    return `cannot hold several runs, since counts do not say which rows are the same in each. ${instead}`;
  if (!baseline?.unpairedBecause) return null;
  return `cannot hold this baseline, because ${baseline.unpairedBecause}. Give the baseline's predictions for these same rows, or leave the baseline out.`;
}

/** Writes the tally as CSV: a row for each truth, prediction, baseline prediction, weight and combination of slices. */
export async function writeCounts(path: string, gateInput: GateInput): Promise<void> {
  const { dataset, baseline, classes } = gateInput;
  const problem = unmeasurable(gateInput);
  if (problem) throw new InputError(`\`save-counts\` ${problem}`);
  const first = ['truth', 'prediction', ...(baseline ? [COUNTS_COLUMNS.baseline, COUNTS_COLUMNS.compared] : [])];
  const last = [...(dataset.design.isWeighted ? [COUNTS_COLUMNS.weights] : []), 'count'];
  const clash = dataset.columns.find(({ name }) => [...first, ...last].includes(name));
  if (clash)
    throw new InputError(`\`save-counts\` has a column ${quote(clash.name)} of its own. Rename the slice column.`);

  const { names } = classes;
  const records = [...talliesOf(gateInput)].flatMap(({ values, counter }) =>
    counter.finish().map((cell) => {
      const compared = baseline ? [names[cell.baseline] ?? '', String(cell.baseline !== ABSENT)] : [];
      return [names[cell.truth], names[cell.prediction], ...compared, ...values, String(cell.rows)];
    }),
  );
  const header = [...first, ...dataset.columns.map(({ name }) => name), ...last];
  await writeOutput('save-counts', path, [stringify([header, ...records], FOR_SPREADSHEETS)]);
}

function talliesOf({ dataset, model, baseline }: GateInput): Iterable<{ values: string[]; counter: TallyCounter }> {
  const { truth, columns } = dataset;
  const { counts, weights } = dataset.design;
  const tallies = new Map<string, { values: string[]; counter: TallyCounter }>();
  for (let row = 0; row < truth.length; row++) {
    let key = '';
    for (const { codes } of columns) key += String.fromCharCode(codes[row]);
    const weight = weights ? [String(weights[row])] : [];
    const { counter } = cached(tallies, key + weight.join(), () => ({
      values: [...columns.map(({ values, codes }) => values[codes[row]]), ...weight],
      counter: new TallyCounter(),
    }));
    if (tallies.size > LIMITS.tallyCells)
      throw new InputError(
        `\`save-counts\` would have over ${formatCount(LIMITS.tallyCells)} lines, which is the limit. Round the weights, or slice by fewer columns.`,
      );
    const partner = baseline?.match?.[row] ?? ABSENT;
    const old = baseline && partner !== ABSENT ? baseline.model.runs[0].labels[partner] : ABSENT;
    counter.add(truth[row], model.runs[0].labels[row], old, counts?.[row] ?? 1);
  }
  return tallies.values();
}
