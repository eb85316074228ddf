import type { Classes } from '../data/evidence.js';
import { collapsedCells, marginsOf } from '../data/margins.js';
import { Meter } from '../metrics/meter.js';
import { metricNamed } from '../metrics/metric-table.js';
import type { Ranking } from '../metrics/ranking.js';
import type { Advice } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { listed, quote } from '../text/text.js';
import { headroomOf, holds, type Judged } from './checks/checks.js';
import type { View } from './views.js';

const CAVEAT = 'It was chosen on this test set, so confirm it on other data.';

/** A binary model, cut at each of its distinct scores. Step −1 predicts no row as positive. */
interface Cuts {
  positive: number;
  ranking: Ranking;
  sampleAt: (step: number) => Meter;
}

/** Which decision threshold would mend a binary model's failed floors, and which is the cheapest. */
export function thresholdAdvice(whole: View, judged: Judged[], classes: Classes): Advice[] {
  const { scored } = whole.all.side;
  if (scored?.scores.classes.length !== 2) return [];
  const bounds = judged.filter(({ subject: { rule, view }, check }) => {
    const ofLabels = rule.metric.reads === 'counts' || rule.metric.reads === 'margins';
    return ofLabels && view === whole && !check.comparison && !rule.warn && check.status !== 'skip';
  });
  const failed = bounds.find(({ check }) => check.status === 'fail' && ['recall', 'precision'].includes(check.metric));
  const positive = classes.positive ?? failed?.subject.code ?? scored.scores.classes[1];
  const negative = scored.scores.classes.find((code) => code !== positive);
  if ((!failed && !whole.all.basis.cost) || negative === undefined || !scored.hasScore(positive)) return [];

  const ranking = scored.ranking(positive);
  const sampleAt = (step: number): Meter => {
    const [tp, fp] = step < 0 ? [0, 0] : [ranking.tp[step], ranking.fp[step]];
    const cells = collapsedCells(
      { tp, fn: ranking.positives - tp, fp, tn: ranking.negatives - fp },
      positive,
      negative,
    );
    return new Meter({ cells, margins: marginsOf(cells, classes.names.length), scored: null }, whole.all.basis);
  };
  const cuts = { positive, ranking, sampleAt };
  return [
    ...(failed ? [meetFloors(cuts, bounds, whole.all, classes)] : []),
    ...(whole.all.basis.cost ? [cheapest(cuts, whole.all, classes)] : []),
  ];
}

/** The shortest decimal that makes the same cut as the score at `step`. */
function thresholdAt({ thresholds }: Ranking, step: number): number {
  if (step < 0) return Math.floor(thresholds[0] * 100 + 2) / 100;
  const [high, low] = [thresholds[step], thresholds[step + 1] ?? -Infinity];
  for (let digits = 2; digits <= 15; digits++) {
    const rounded = Number((Math.floor(high * 10 ** digits + 1e-9) / 10 ** digits).toFixed(digits));
    if (rounded > low && rounded <= high) return rounded;
  }
  return high;
}

function setting(threshold: number, { positive }: Cuts, classes: Classes): string {
  const withPositive = classes.positive === null ? ` with ${quote(`positive: ${classes.names[positive]}`)}` : '';
  return `${quote(`decision-threshold: ${threshold}`)}${withPositive}`;
}

function tradeOff(now: Meter, then: Meter, code: number, { names }: Classes): string {
  const moves = ['recall', 'precision'].map((name) => {
    const metric = metricNamed(name, 'class');
    return `${name} from ${decimal(now.value(metric, code))} to ${decimal(then.value(metric, code))}`;
  });
  return `For ${quote(names[code])} it would take ${listed(moves)}.`;
}

function meetFloors(cuts: Cuts, bounds: Judged[], now: Meter, classes: Classes): Advice {
  const { ranking, positive, sampleAt } = cuts;
  const predictedNow = now.side.margins.predicted[positive];
  // Of the cuts that meet every floor, the one nearest to today's gives up the least.
  let best = { step: -1, moved: Infinity };
  for (let step = 0; step < ranking.tp.length; step++) {
    const moved = Math.abs(ranking.tp[step] + ranking.fp[step] - predictedNow);
    if (moved >= best.moved) break;
    const meter = sampleAt(step);
    const meets = bounds.every(({ subject: { rule, code } }) => {
      const value = meter.value(rule.metric, code);
      return value !== null && holds(rule, headroomOf(rule, value));
    });
    if (meets) best = { step, moved };
  }
  if (best.step < 0) {
    const message = 'No decision threshold meets all the floors on this test set, so the model itself has to improve.';
    return { goal: 'floors', threshold: null, message };
  }
  const threshold = thresholdAt(ranking, best.step);
  const effect = tradeOff(now, sampleAt(best.step), positive, classes);
  const message = `${setting(threshold, cuts, classes)} would meet all the floors on the whole test set. ${effect} ${CAVEAT}`;
  return { goal: 'floors', threshold, message };
}

function cheapest(cuts: Cuts, now: Meter, classes: Classes): Advice {
  const metric = metricNamed('expected_cost', 'overall');
  let best = { step: -1, cost: Infinity };
  for (let step = -1; step < cuts.ranking.tp.length; step++) {
    const cost = cuts.sampleAt(step).value(metric) ?? Infinity;
    if (cost < best.cost) best = { step, cost };
  }
  const threshold = thresholdAt(cuts.ranking, best.step);
  const message =
    `The cheapest threshold is ${setting(threshold, cuts, classes)}, at an expected cost of ${decimal(best.cost)} a row ` +
    `against ${decimal(now.value(metric))} now. ${tradeOff(now, cuts.sampleAt(best.step), cuts.positive, classes)} ${CAVEAT}`;
  return { goal: 'cost', threshold, message };
}
