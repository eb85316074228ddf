import { demandsChange, subjectOf } from '../../result/check-words.js';
import { betterWay, isNumberMetric, valueText } from '../../result/metric-words.js';
import type { Check, Result } from '../../result/schema.js';
import { significant } from '../../text/numbers.js';
import { formatCount, plural } from '../../text/text.js';
import { labelled, sentences, text } from '../blocks.js';
import { hasRuns, isRightOrWrong, metricIn } from '../figures.js';
import { failedGuard } from '../findings.js';
import { hasMoved } from '../table.js';
import type { Section } from './section.js';

// What chance could have done, and what the tests rest on: runs, weights and groups.

/** What a pass is worth. */
export const detectable: Section = (result) => {
  if (result.status !== 'pass' || !result.detectable) return [];
  const { metric, change } = result.detectable;
  const form = result.checks.find((check) => check.metric === metric && check.comparison)?.form;
  const move = `${betterWay(metric, form) === 'lower' ? 'rise' : 'drop'} in ${metricIn(result, metric)}`;
  const size = change === null ? 'of any size' : `of under ${significant(Number(change.toPrecision(2)))}`;
  return [
    text(`A ${move} ${size} could have passed.${change === null ? '' : ' One of that size fails four times in five.'}`),
  ];
};

/** In multiples of a rule's limit. */
const SLIGHT = 5;

export const seeds: Section = (result) => {
  const { baseline, checks, notices, cause } = result;
  const areIdentical =
    notices.some(({ code }) => code === 'identical-runs') && !checks.some(({ resolution }) => resolution);
  if (!baseline || failedGuard(result) || (hasRuns(result) && !areIdentical)) return [];
  const moved = checks.filter(({ comparison, change, form }) => comparison && hasMoved(change) && form);
  const failed = moved.filter(({ status }) => status === 'fail');
  // Another seed breaks about as many rows as it fixes.
  const isEven = ({ broken = null, fixed = null }: Pick<Check, 'broken' | 'fixed'>): boolean =>
    broken === null || fixed === null || fixed * 2 >= broken;
  // Where a row has a loss, those counts say nothing of its size.
  const isSlight = ({ change, limit }: Check): boolean =>
    isRightOrWrong(result) || Math.abs(change ?? 0) <= SLIGHT * (limit ?? 0);
  const isChance =
    baseline.paired && failed.every(isSlight) && [baseline, ...failed].every(isEven) && !cause?.where.length;
  const what =
    failed.length > 0
      ? failed.some(({ metric }) => !isNumberMetric(metric)) && isChance && 'This failure'
      : moved.some((check) => check.status === 'pass' && demandsChange(check)) && 'The gain';
  const tip = `${what} could come from the training seed. To find out, give several seeds as \`runs\`.`;
  return what ? [text(labelled('Tip', tip))] : [];
};

/** Of the first rule that was tested over runs, the check that sees least. */
function resolutionText({ checks, runs, baseline }: Result): string | undefined {
  const tested = checks.filter(({ resolution }) => resolution);
  const smallest = ({ resolution }: Check): number => resolution?.smallest ?? 0;
  const [weakest] = tested.filter(({ rule }) => rule === tested[0].rule).sort((a, b) => smallest(b) - smallest(a));
  if (!weakest) return undefined;
  const seen = `The smallest ${weakest.form?.change ?? 'drop'} that these runs could show is ${valueText(weakest.metric, smallest(weakest))} in ${subjectOf(weakest)}.`;
  const needed = weakest.resolution?.needed;
  if (needed && needed <= Math.min(runs, baseline?.runs ?? 0)) return seen;
  if (needed) return `${seen} With ${needed} runs a side, noise would be within the limit.`;
  return weakest.tooFew === 'runs'
    ? seen
    : `${seen} No number of runs brings noise within the limit; that takes more rows.`;
}

export const runsAndUnits: Section = (result) => {
  const { runs, baseline, rows, effectiveRows, groups } = result;
  return sentences('small', [
    hasRuns(result) &&
      `Values are means over ${plural(runs, 'run')}${baseline ? ` now and ${formatCount(baseline.runs)} in the baseline` : ''}, ± their standard deviation.`,
    resolutionText(result),
    effectiveRows !== null &&
      `The ${plural(rows, 'weighted row')} carry as much evidence as ${formatCount(Math.round(effectiveRows))} unweighted ones.`,
    groups !== null && `Tests treat each of the ${plural(groups, 'group')} as one sample.`,
  ]);
};
