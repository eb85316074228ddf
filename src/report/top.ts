import type { ResultOrError } from '../result/result.js';
import { type Block, text } from './blocks.js';
import { causes } from './sections/causes.js';
import { notAClass } from './sections/confusions.js';
import { findings, withinNoise } from './sections/findings.js';
import { headlineMetrics } from './sections/metrics.js';
import { runsAndUnits, seeds } from './sections/runs-and-units.js';
import { advice, caveats, movement, operatingPoints } from './sections/summary.js';
import { verdictLine } from './verdict.js';

/** What the page shares with the comment: the heading, the sentence, the table and the tips. */
export function topOf(outcome: ResultOrError): Block[] {
  const heading = verdictLine(outcome, {});
  if (outcome.status === 'error') return [...heading, text(outcome.error)];
  const sections = [
    findings,
    causes,
    caveats,
    seeds,
    operatingPoints,
    advice,
    movement,
    headlineMetrics,
    runsAndUnits,
    notAClass,
    withinNoise,
  ];
  return [...heading, ...sections.flatMap((section) => section(outcome, {}))];
}
