import { countsAt, countsAtStep, type Ranking } from '../data/ranking.js';
import { plainNumber, TOLERANCE, wholeRows } from '../text/numbers.js';
import { plural } from '../text/text.js';
import {
  type CountsMetric,
  type CurveMetric,
  divide,
  type Fraction,
  type OperatingPoint,
  type Reached,
  type ScoreCurve,
  UNDEFINED,
} from './metric.js';
import { metricNamed } from './metric-table.js';
import { ofCurve } from './scores.js';

type Reach = NonNullable<ScoreCurve['reachOn']>;

function topRows(ranking: Ranking, { value, isShare }: OperatingPoint): Reached {
  const all = ranking.rows.at(-1) ?? 0;
  const wanted = Math.min(all, isShare ? Math.max(1, wholeRows(value, all)) : value);
  const step = ranking.rows.findIndex((rows) => rows >= wanted);
  const [before, after] = [countsAtStep(ranking, step - 1), countsAtStep(ranking, step)];
  if (ranking.rows[step] === wanted) return { counts: after, step };
  const rowsBefore = ranking.rows[step - 1] ?? 0;
  const share = (wanted - rowsBefore) / (ranking.rows[step] - rowsBefore);
  const between = (key: 'tp' | 'fp'): number => before[key] + share * (after[key] - before[key]);
  return { counts: countsAt(ranking, between('tp'), between('fp')), step: null };
}

/** The metric's best over the thresholds that meet the point. Of equals, that with the most hits, then the highest. */
function bestMeeting(metric: CountsMetric, { metric: name, value: limit }: OperatingPoint): Reach {
  const held = metricNamed(name, 'class') as CountsMetric;
  const [side, direction] = [held, metric].map(({ better }) => (better === 'lower' ? -1 : 1));
  return (ranking, beta) => {
    let best: Reached | null = null;
    let most = -Infinity;
    for (let step = -1; step < ranking.tp.length; step++) {
      const counts = countsAtStep(ranking, step);
      const reading = divide(held.ofCounts(counts, beta));
      const misses = reading !== null && side * (reading - limit) < -TOLERANCE;
      // Lower thresholds only add false positives.
      if (misses && held.among === 'others') break;
      const value = reading === null || misses ? null : divide(metric.ofCounts(counts, beta));
      if (value === null || direction * value < most) continue;
      if (direction * value > most || counts.tp > (best?.counts.tp ?? 0)) best = { counts, step };
      most = direction * value;
    }
    return best;
  };
}

export function pointText({ metric, value, isShare }: OperatingPoint): string {
  if (metric === 'top') return `in the top ${isShare ? `${plainNumber(value * 100)}% of rows` : plural(value, 'row')}`;
  return `at ${plainNumber(value * 100)}% ${metric === 'fpr' ? 'false positives' : metric}`;
}

export function atOperatingPoint(metric: CountsMetric, at: OperatingPoint): CurveMetric {
  const { name, title, better, range, formula } = metric;
  const reachOn: Reach = at.metric === 'top' ? (ranking) => topRows(ranking, at) : bestMeeting(metric, at);
  const fraction = (ranking: Ranking, beta: number): Fraction => {
    const reached = reachOn(ranking, beta);
    return reached ? metric.ofCounts(reached.counts, beta) : UNDEFINED;
  };
  const undefinedWhen = 'no threshold reaches that point';
  return { name, title, better, range, formula, undefinedWhen, ...ofCurve({ at, fraction, reachOn }) };
}
