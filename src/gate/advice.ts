import type { Classes } from '../data/evidence.js';
import { Margins, twoClassCells } from '../data/margins.js';
import { countsAtStep, type Ranking, thresholdAt } from '../data/ranking.js';
import { EMPTY } from '../data/tally.js';
import type { Meter } from '../metrics/calculator.js';
import { divide, isLabelMetric, labelFraction, type MetricRef, penaltyOf } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import type { Advice } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { listed, quote } from '../text/text.js';
import type { Judged } from './checks/judged.js';
import { headroomOf, holds } from './rules/rule.js';
import type { View } from './views.js';

const CAVEAT = 'It was chosen on this test set, so confirm it on other data.';

/** A binary model, cut at each of its distinct scores. Step −1 predicts no row as positive. */
interface Cuts {
  positive: number;
  ranking: Ranking;
  valueAt: (step: number, ref: MetricRef) => number | null;
}

/** A step of one class's ranking. */
export interface Cut {
  code: number;
  step: number;
}

/** Which decision threshold would mend a binary model's failed floors, and which is the cheapest. */
export function thresholdAdvice(
  whole: View,
  judged: Judged[],
  classes: Classes,
): { advice: Advice[]; cheapest: Cut | null } {
  const { side, basis } = whole.all;
  const [{ scored }] = side.runs;
  const none = { advice: [], cheapest: null };
  if (scored?.scores.classes.length !== 2 || side.model.distinct.length > 1 || basis.task.name !== 'single-label')
    return none;
  const bounds = judged.filter(
    ({ subject: { rule, view }, check }) =>
      isLabelMetric(rule.metric) && view === whole && !check.comparison && !rule.warn && check.status !== 'skip',
  );
  const failed = bounds.find(({ check }) => check.status === 'fail' && ['recall', 'precision'].includes(check.metric));
  const positive = classes.positive ?? failed?.subject.code ?? scored.scores.classes[1];
  const negative = scored.scores.classes.find((code) => code !== positive);
  if ((!failed && !basis.cost) || negative === undefined || !scored.hasScore(positive)) return none;

  const ranking = scored.ranking(positive, true);
  const margins = new Margins(basis.task.size);
  const valueAt = (step: number, { metric, code }: MetricRef): number | null => {
    const penalty = penaltyOf(metric, basis);
    margins.values.fill(0);
    for (const { truth, prediction, weight } of twoClassCells(countsAtStep(ranking, step), positive, negative))
      margins.add(basis.task, truth, prediction, weight, penalty);
    return isLabelMetric(metric) ? divide(labelFraction(metric, code, margins, basis)) : null;
  };
  const cuts = { positive, ranking, valueAt };
  const least = basis.cost && cheapest(cuts, whole.all, classes);
  return {
    advice: [...(failed ? [meetFloors(cuts, bounds, whole.all, classes)] : []), ...(least ? [least.advice] : [])],
    cheapest: least && { code: positive, step: least.step },
  };
}

function setting(threshold: number, { positive }: Cuts, classes: Classes): string {
  const withPositive = classes.positive === null ? ` with ${quote(`positive: ${classes.names[positive]}`)}` : '';
  return `${quote(`decision-threshold: ${threshold}`)}${withPositive}`;
}

function tradeOff(now: Meter, { positive: code, valueAt }: Cuts, step: number, { names }: Classes): string {
  const moves = ['recall', 'precision'].map((name) => {
    const metric = metricNamed(name, 'class');
    return `${name} from ${decimal(now.value(metric, code))} to ${decimal(valueAt(step, { metric, code }))}`;
  });
  return `For ${quote(names[code])} it would take ${listed(moves)}.`;
}

function meetFloors(cuts: Cuts, bounds: Judged[], now: Meter, classes: Classes): Advice {
  const { ranking, positive, valueAt } = cuts;
  const predictedNow = now.side.margins.predicted[positive];
  // Of the cuts that meet every floor, the one nearest to today's gives up the least.
  let best = { step: -1, moved: Infinity };
  for (let step = 0; step < ranking.tp.length; step++) {
    const moved = Math.abs(ranking.tp[step] + ranking.fp[step] - predictedNow);
    if (moved > best.moved) break;
    if (moved === best.moved) continue;
    const meets = bounds.every(({ subject }) => {
      const value = valueAt(step, subject);
      return value !== null && holds(subject.rule, headroomOf(subject.rule, value));
    });
    if (meets) best = { step, moved };
  }
  if (best.step < 0) {
    const message = 'No decision threshold meets all the floors on this test set, so the model itself has to improve.';
    return { goal: 'floors', threshold: null, message };
  }
  const threshold = thresholdAt(ranking, best.step);
  const effect = tradeOff(now, cuts, best.step, classes);
  const message = `${setting(threshold, cuts, classes)} would meet all the floors on the whole test set. ${effect} ${CAVEAT}`;
  return { goal: 'floors', threshold, message };
}

function cheapest(cuts: Cuts, now: Meter, classes: Classes): { advice: Advice; step: number } {
  const metric = metricNamed('expected_cost', 'overall');
  let best = { step: -1, cost: Infinity };
  for (let step = -1; step < cuts.ranking.tp.length; step++) {
    const cost = cuts.valueAt(step, { metric, code: EMPTY }) ?? Infinity;
    if (cost < best.cost) best = { step, cost };
  }
  const threshold = thresholdAt(cuts.ranking, best.step);
  const message =
    `The cheapest threshold is ${setting(threshold, cuts, classes)}, at an expected cost of ${decimal(best.cost)} a row ` +
    `against ${decimal(now.value(metric))} now. ${tradeOff(now, cuts, best.step, classes)} ${CAVEAT}`;
  return { advice: { goal: 'cost', threshold, message }, step: best.step };
}
