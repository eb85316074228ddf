import { findMetric } from '../../metrics/metric-table.js';
import type { Check, Result } from '../../result/schema.js';
import { decimal } from '../../text/numbers.js';
import { formatCount, listed, plural, quote } from '../../text/text.js';
import { small, text } from '../blocks.js';
import { hasMoved, scopeOf } from '../wording.js';
import type { Section } from './section.js';

// What the numbers rest on: runs, weights and groups.

export const seeds: Section = ({ runs, baseline, checks, notices }) => {
  const areIdentical =
    notices.some(({ code }) => code === 'identical-runs') && !checks.some(({ resolution }) => resolution);
  if (!baseline || (runs + baseline.runs > 2 && !areIdentical)) return [];
  const moved = checks.filter(({ comparison, change, metric }) => comparison && hasMoved(change) && metric !== 'rows');
  const what = moved.some(({ status }) => status === 'fail')
    ? 'this failure'
    : moved.some(({ status, rule }) => status === 'pass' && /\s(drop|rise)\s*[>≥]/i.test(rule)) && 'the gain';
  return what
    ? [text(`With one run a side, another seed could explain ${what}; to find out, give several as \`runs\`.`)]
    : [];
};

const MOST_RESOLUTIONS = 3;

/** For each rule, the check that sees least. */
function weakestChecks({ checks }: Result): Check[] {
  const weakest = new Map<string, Check>();
  for (const check of checks)
    if ((check.resolution?.smallest ?? -1) > (weakest.get(check.rule)?.resolution?.smallest ?? -1))
      weakest.set(check.rule, check);
  return [...weakest.values()].slice(0, MOST_RESOLUTIONS);
}

function resolutionText(check: Check): string {
  const { smallest = 0, needed } = check.resolution ?? {};
  const title = findMetric(check.metric, check.class === null ? 'overall' : 'class')?.title ?? quote(check.metric);
  const remedy = needed ? ` (${needed} runs a side would bring noise within the limit)` : '';
  return `${decimal(smallest)} in ${title}${scopeOf(check) && ` of ${scopeOf(check)}`}${remedy}`;
}

export const runsAndUnits: Section = (result) => {
  const { runs, baseline, rows, effectiveRows, groups } = result;
  const weakest = weakestChecks(result);
  const sentences = [
    runs + (baseline?.runs ?? 1) > 2 &&
      `Values are means over ${plural(runs, 'run')}${baseline ? ` now and ${formatCount(baseline.runs)} in the baseline` : ''}, ± their standard deviation.`,
    weakest.length > 0 && `The smallest drop that they could show is ${listed(weakest.map(resolutionText))}.`,
    result.checks.some(({ resolution }) => resolution?.needed === null) &&
      `${weakest.some(({ resolution }) => resolution?.needed) ? 'For the others, no' : 'No'} number of runs brings noise within the limit; that takes more rows.`,
    effectiveRows !== null &&
      `Counts are sums of weights. The ${plural(rows, 'row')} are worth ${formatCount(Math.round(effectiveRows))} of equal weight.`,
    groups !== null && `Intervals and tests draw whole groups, of which there are ${formatCount(groups)}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? [small(sentences.join(' '))] : [];
};
