import type { Classes } from '../data/dataset.js';
import { COST, Margins, twoClassCells } from '../data/margins.js';
import { countsAtStep, type Ranking, thresholdAt } from '../data/ranking.js';
import { EMPTY } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { divide, isLabelMetric, type MetricRef, type SumsMetric } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import type { Advice } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { listed, quote } from '../text/text.js';
import type { CheckResult, CheckTarget } from './checks/measurement.js';
import { headroomOf, holds } from './rules/rule.js';
import type { View } from './views.js';

const CAVEAT = 'It was chosen on this test set, so confirm it on other data.';

/** A step of one class's ranking, and its expected cost. */
export interface Cut {
  code: number;
  step: number;
  cost: number;
}

/** A binary model, cut at each of its distinct scores. Step −1 predicts no row as positive. */
class ThresholdSweep {
  private readonly ranking: Ranking;
  private readonly margins: Margins;

  /** `subject` is the class whose recall and precision the advice gives. */
  constructor(
    private readonly now: MetricCalculator,
    private readonly classes: Classes,
    private readonly codes: Record<'positive' | 'negative' | 'subject', number>,
  ) {
    this.ranking = (now.side.runs[0].scored as ScoredRows).ranking(codes.positive, true);
    this.margins = new Margins(now.parameters.answers.size);
  }

  /** Of the cuts that meet every floor, the one nearest to today's gives up the least. */
  meetFloors(bounds: CheckResult[]): Advice {
    const { tp, fp } = this.ranking;
    const meets = (step: number, target: CheckTarget): boolean => {
      const value = this.valueAt(step, target);
      return value !== null && holds(target.rule, headroomOf(target.rule, value));
    };
    let best = { step: -1, moved: Infinity };
    for (let step = 0; step < tp.length; step++) {
      const moved = Math.abs(tp[step] + fp[step] - this.now.side.margins.predicted[this.codes.positive]);
      if (moved > best.moved) break;
      if (moved < best.moved && bounds.every(({ target }) => meets(step, target))) best = { step, moved };
    }
    const none = 'No decision threshold meets all the floors on this test set, so the model itself has to improve.';
    if (best.step < 0) return { goal: 'floors', threshold: null, message: none };
    return this.advice('floors', best.step, (setting) => `${setting} would meet all the floors on the whole test set.`);
  }

  cheapest(): Cut & { advice: Advice } {
    const metric = metricNamed('expected_cost', 'overall');
    let best = { step: -1, cost: Infinity };
    for (let step = -1; step < this.ranking.tp.length; step++) {
      const cost = this.valueAt(step, { metric, code: EMPTY }) ?? Infinity;
      if (cost < best.cost) best = { step, cost };
    }
    const costs = `an expected cost of ${decimal(best.cost)} a row against ${decimal(this.now.value(metric))} now`;
    const advice = this.advice('cost', best.step, (setting) => `The cheapest threshold is ${setting}, at ${costs}.`);
    return { ...best, code: this.codes.positive, advice };
  }

  private valueAt(step: number, { metric, code }: MetricRef): number | null {
    const { margins, ranking, codes, now } = this;
    const costFunction = (metric as SumsMetric).costFunction?.(now.parameters);
    margins.values.fill(0);
    const cells = twoClassCells(countsAtStep(ranking, step), codes.positive, codes.negative);
    for (const { truth, prediction, weight } of cells) {
      now.parameters.answers.count(margins, truth, prediction, weight);
      margins.values[COST] += weight * (costFunction?.(truth, prediction) ?? 0);
    }
    return divide((metric as SumsMetric).fraction(margins, now.parameters, code));
  }

  private advice(goal: Advice['goal'], step: number, claim: (setting: string) => string): Advice {
    const [{ names, positive }, code] = [this.classes, this.codes.subject];
    const threshold = thresholdAt(this.ranking, step);
    const withPositive = positive === null ? ` with ${quote(`positive: ${names[this.codes.positive]}`)}` : '';
    const moves = ['recall', 'precision'].map((name) => {
      const metric = metricNamed(name, 'class');
      return `${name} from ${decimal(this.now.value(metric, code))} to ${decimal(this.valueAt(step, { metric, code }))}`;
    });
    const effect = `For ${quote(names[code])} it would take ${listed(moves)}. ${CAVEAT}`;
    return { goal, threshold, message: `${claim(quote(`decision-threshold: ${threshold}`) + withPositive)} ${effect}` };
  }
}

/** Which decision threshold would mend a binary model's failed floors, and which is the cheapest. */
export function thresholdAdvice(whole: View, checked: CheckResult[], classes: Classes): [Advice[], Cut?] {
  const { side, parameters } = whole.all;
  const [{ scored }] = side.runs;
  if (scored?.scores.classes.length !== 2 || side.hasRuns || !parameters.answers.isOneLabel) return [[]];
  const bounds = checked.filter(
    ({ target: { rule, view }, check }) =>
      isLabelMetric(rule.metric) && view === whole && !check.comparison && !rule.warn && check.status !== 'skip',
  );
  const failed = bounds.find(({ check }) => check.status === 'fail' && ['recall', 'precision'].includes(check.metric));
  const subject = classes.positive ?? failed?.target.code ?? scored.scores.classes[1];
  // `positive` also says whose a single score is, so advice to name the other class would turn the scores round.
  const positive = classes.positive ?? (scored.scores.width === 1 ? scored.scores.classes[0] : subject);
  const negative = scored.scores.classes.find((code) => code !== positive);
  if ((!failed && !parameters.cost) || negative === undefined || !scored.hasScore(positive)) return [[]];
  const sweep = new ThresholdSweep(whole.all, classes, { positive, negative, subject });
  const cheapest = parameters.cost ? sweep.cheapest() : undefined;
  return [[...(failed ? [sweep.meetFloors(bounds)] : []), ...(cheapest ? [cheapest.advice] : [])], cheapest];
}
