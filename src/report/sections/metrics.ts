import type { Scope } from '../../metrics/metric-table.js';
import type { Measured } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import type { Interval } from '../../stats/intervals.js';
import { changeOf, decimal, digitsToCompare } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import { type Block, fold, type Line, small, table } from '../blocks.js';
import { hasMoved, judgedChange, titleOf } from '../wording.js';
import type { Section } from './section.js';

const HEADLINES = ['accuracy', 'macro_f1', 'mcc', 'expected_cost'];
const OF_SETS = ['micro_f1', 'hamming_loss'];
const OF_ABSTENTIONS = ['coverage', 'selective_accuracy'];
const MOST_HEADLINES = 10;

/** An overall metric, or one class's. */
interface Entry {
  name: string;
  label: string | null;
}

function metricOf({ name, label }: Entry, measured: Measured): number | null | undefined {
  return (label === null ? measured : measured.classes.find((entry) => entry.label === label))?.metrics[name];
}

export function intervalText(interval: Interval | undefined): string {
  return interval ? `${decimal(interval[0])} to ${decimal(interval[1])}` : '';
}

function metricTable(result: Result, entries: Entry[], title: (entry: Entry, scope: Scope) => string): Block[] {
  const { baseline } = result;
  const compared = (entry: Entry): number | null | undefined => metricOf(entry, baseline?.candidate ?? result);
  // Comparisons use the shared rows and the true classes, so they can differ from what floors see.
  const differs = entries.some((entry) => hasMoved(changeOf(metricOf(entry, result), compared(entry))));
  const rows = entries.map((entry): Line[] => {
    const scope = entry.label === null ? 'overall' : 'class';
    const now = metricOf(entry, result);
    const { intervals } = result.classes.find(({ label }) => label === entry.label) ?? result;
    const withSpread = (
      value: number | null | undefined,
      { spread }: Pick<Result, 'spread'>,
      digits?: number,
    ): string =>
      decimal(value, digits) +
      (entry.label === null && typeof spread?.[entry.name] === 'number' ? ` ± ${decimal(spread[entry.name])}` : '');
    if (!baseline) return [title(entry, scope), withSpread(now, result), intervalText(intervals[entry.name])];
    const [before, after] = [metricOf(entry, baseline), compared(entry) === undefined ? now : compared(entry)];
    const change = changeOf(after, before);
    const digits = digitsToCompare(change ?? 0);
    return [
      title(entry, scope),
      withSpread(before, baseline, digits),
      withSpread(after, result, digits),
      judgedChange(change, entry.name, scope),
      ...(differs ? [decimal(now)] : []),
    ];
  });
  if (!baseline) return [table(1, ['Metric', 'Value', '95% interval'], rows)];
  const why = `Comparisons average over the true classes alone${baseline.paired && baseline.added > 0 ? ', on the rows that both models have' : ''}. Floors use the last column.`;
  return [
    table(1, ['Metric', 'Baseline', 'Now', 'Change', ...(differs ? ['Now, all rows and classes'] : [])], rows),
    ...(differs ? [small(why)] : []),
  ];
}

export const headlineMetrics: Section = (result) => {
  const { positive, checks, metrics, task, baseline } = result;
  const isSets = task === 'multi-label';
  const abstains = [metrics, baseline?.metrics].some((each) => (each?.coverage ?? 1) < 1);
  const ruled = checks.filter((check) => check.class === null).map(({ metric }) => metric);
  const ranking = positive === null ? ['macro_roc_auc'] : [];
  const entries: Entry[] = [
    ...(positive === null ? [] : ['recall', 'precision', 'f1', 'roc_auc', 'average_precision']).map((name) => ({
      name,
      label: positive,
    })),
    ...[...new Set([...HEADLINES, ...(isSets ? OF_SETS : abstains ? OF_ABSTENTIONS : []), ...ranking, ...ruled])]
      .filter((name) => Object.hasOwn(metrics, name))
      .map((name) => ({ name, label: null })),
  ];
  const shown = entries.filter((entry) => metricOf(entry, result) !== undefined).slice(0, MOST_HEADLINES);
  const detail = ({ name, label }: Entry): string =>
    label !== null ? ` of ${quote(label)}` : isSets && name === 'accuracy' ? ' (exact match)' : '';
  return metricTable(result, shown, (entry, scope) => titleOf(entry.name, scope) + detail(entry));
};

export const allMetrics: Section = (result) => {
  const entries = Object.keys(result.metrics).map((name) => ({ name, label: null }));
  return fold(
    'All metrics',
    metricTable(result, entries, ({ name }) => quote(name)),
  );
};
