import type { Classes } from '../data/dataset.js';
import { trueClasses } from '../data/margins.js';
import { countsAtStep, thresholdAt } from '../data/ranking.js';
import type { ScoredRows } from '../data/scored-rows.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { divide, type MetricParameters, type RankingMetric, rankingFraction } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import { pointText, reachedOn } from '../metrics/operating-points.js';
import { calibrationBins } from '../metrics/probabilities.js';
import type { ClassCurves, Curve } from '../result/result.js';
import { capitalised } from '../text/text.js';
import type { RankingStep } from './advice.js';
import type { CheckResult } from './checks/measurement.js';
import type { View } from './views.js';

const MOST_CLASSES = 12;
const MOST_POINTS = 200;
const AREAS = ['roc_auc', 'average_precision'].map((name) => metricNamed(name, 'class') as RankingMetric);

type Mark = NonNullable<ClassCurves['marks']>[number];

/** The first run's curves for the positive class, the failed ones, and then those with the lowest recall. */
export function curvesOf(
  whole: View,
  checked: CheckResult[],
  { names, positive }: Classes,
  cheapest: RankingStep | null,
): ClassCurves[] {
  const { all, compared } = whole;
  const { margins, runs } = all.side;
  const { scored } = runs[0];
  if (!scored) return [];
  const recall = (code: number): number => margins.hits[code] / margins.support[code];
  const named = checked.filter(({ check }) => check.status === 'fail' || check.at).map(({ target }) => target.code);
  const weakest = trueClasses(margins).sort((a, b) => recall(a) - recall(b));
  const curve = (calculator: MetricCalculator | undefined, code: number, steps: number[] = []): Curve | null => {
    const rows = calculator?.side.runs[0].scored;
    return rows?.hasScore(code) && calculator && calculator.side.margins.support[code] > 0
      ? curveOf(rows, code, all.parameters, steps)
      : null;
  };
  return [...new Set([...(positive === null ? [] : [positive]), ...named, ...weakest])]
    .filter((code) => scored.hasScore(code) && margins.support[code] > 0)
    .slice(0, MOST_CLASSES)
    .map((code) => {
      const ranking = scored.ranking(code, true);
      const reached = checked.flatMap(({ target: { metric, view, code: own } }) => {
        const found =
          metric.reads === 'ranking' &&
          view === whole &&
          own === code &&
          reachedOn(metric, code, scored, all.parameters.beta);
        return found && metric.at ? [{ ...found, name: `${capitalised(metric.title)} ${pointText(metric.at)}` }] : [];
      });
      if (cheapest?.code === code)
        reached.push({
          name: 'The cheapest threshold',
          step: cheapest.step,
          counts: countsAtStep(ranking, cheapest.step),
        });
      const marks = reached.map(
        ({ name, step, counts: { tp, fp } }): Mark => ({
          name,
          tp,
          fp,
          threshold: step === null ? null : thresholdAt(ranking, step),
        }),
      );
      const baseline = curve(compared?.baseline, code);
      const shared = baseline && compared?.now.side !== all.side && curve(compared?.now, code);
      return {
        label: names[code],
        now: curve(
          all,
          code,
          reached.flatMap(({ step }) => step ?? []),
        ) as Curve,
        baseline,
        ...(shared && { compared: shared }),
        marks: [...new Map(marks.map((mark) => [mark.name, mark])).values()],
      };
    });
}

/** `marked` are steps that the points must hold. */
function curveOf(rows: ScoredRows, code: number, parameters: MetricParameters, marked: number[]): Curve {
  const ranking = rows.ranking(code, true);
  const { positives, negatives, tp, fp } = ranking;
  // Evenly spaced along the ROC curve, so that a rare class keeps its detail.
  const steps = new Set(marked.filter((step) => step >= 0));
  let next = 0;
  for (let step = 0; step < tp.length; step++) {
    const travelled = (tp[step] / positives + fp[step] / (negatives || 1)) / 2;
    if (travelled < next && step < tp.length - 1 && tp.length > MOST_POINTS) continue;
    steps.add(step);
    next = travelled + 1 / MOST_POINTS;
  }
  const points = [...steps]
    .sort((a, b) => a - b)
    .map((step) => ({ threshold: thresholdAt(ranking, step), tp: tp[step], fp: fp[step] }));
  const calibration = (rows.scores.probabilities ? calibrationBins(rows, code) : [])
    .filter((bin) => bin.weight > 0)
    .map((bin) => ({ rows: bin.rows, probability: bin.expected / bin.weight, share: bin.observed / bin.weight }));
  const areas = Object.fromEntries(
    AREAS.map((metric) => [metric.name, divide(rankingFraction(metric, code, rows, parameters))]),
  );
  return { positives, negatives, points, calibration, areas };
}
