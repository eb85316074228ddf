import { type Counts, countsOf, type Margins } from '../data/margins.js';
import { sumOf } from '../data/rows.js';
import type { ScoredRows } from '../data/scored-rows.js';
import {
  type ClassShare,
  type CountsMetric,
  type CurveMetric,
  type Described,
  divide,
  type Fraction,
  type Metric,
  type MetricParameters,
  type RankedMetric,
  type SumsMetric,
} from './metric.js';
import { curveFraction, ofScores } from './scores.js';

type Weighting = 'macro' | 'weighted';

const WEIGHTINGS: Weighting[] = ['macro', 'weighted'];

/** An undefined value counts as 0: leaving it out would reward a model for never predicting a class. */
function mean(classes: number[], value: (code: number) => number | null, support: Float64Array | null): Fraction {
  let [sum, weights] = [0, 0];
  for (const code of classes) {
    const weight = support ? support[code] : 1;
    sum += weight * (value(code) ?? 0);
    weights += weight;
  }
  // Like scikit-learn, fall back to equal weights when none of the classes has a row.
  return support && weights === 0 ? mean(classes, value, null) : [sum, weights];
}

function pooledCounts(margins: Margins, classes: number[]): Counts {
  const pooled = { tp: 0, fn: 0, fp: 0, tn: 0 };
  for (const code of classes) {
    const { tp, fn, fp, tn } = countsOf(margins, code);
    pooled.tp += tp;
    pooled.fn += fn;
    pooled.fp += fp;
    pooled.tn += tn;
  }
  return pooled;
}

function described({ name, title, better, range }: Metric, kind: Weighting | 'micro'): Described {
  const formula = {
    macro: `sum of ${name} / classes`,
    weighted: `sum of support × ${name} / sum of support`,
    micro: `${name} of the classes' summed counts`,
  }[kind];
  return { name: `${kind}_${name}`, title: `${kind} ${title}`, better, range, formula };
}

export function labelAverages(metric: CountsMetric): SumsMetric[] {
  const means = WEIGHTINGS.map(
    (kind): SumsMetric => ({
      ...described(metric, kind),
      kind: 'sums',
      fraction: (margins, { averaged, beta }) => {
        const value = (code: number): number | null => divide(metric.ofCounts(countsOf(margins, code), beta));
        return mean(averaged, value, kind === 'weighted' ? margins.support : null);
      },
    }),
  );
  const micro: SumsMetric = {
    ...described(metric, 'micro'),
    kind: 'sums',
    fraction: (margins, { averaged, beta }) => {
      const pooled = metric.ofCounts(pooledCounts(margins, averaged), beta);
      return pooled[1] === 0 && averaged.length > 0 ? [0, 1] : pooled;
    },
  };
  return [...means, micro];
}

/** With `strict`, an undefined class that has any weight makes the average undefined, as for scikit-learn's ROC AUC. */
export function scoreAverages(metric: CurveMetric, { strict }: { strict: boolean }): RankedMetric[] {
  return WEIGHTINGS.map((kind) => {
    const classesOf = (rows: ScoredRows, { averagedScores }: MetricParameters): number[] =>
      averagedScores.filter((code) => kind === 'macro' || rows.support()[code] > 0);
    const shares = (rows: ScoredRows, parameters: MetricParameters): ClassShare[] => {
      const classes = classesOf(rows, parameters);
      const weight = (code: number): number => (kind === 'macro' ? 1 : rows.support()[code]);
      const total = sumOf(classes, weight);
      return classes.map((code) => [code, weight(code) / total]);
    };
    return {
      ...described(metric, kind),
      undefinedWhen: 'the truth lacks one of the classes, or holds only one',
      curve: metric.curve,
      average: { isMacro: kind === 'macro', shares },
      ...ofScores((rows, parameters) => {
        const value = (code: number): number | null => divide(curveFraction(metric.curve, code, rows, parameters.beta));
        const classes = classesOf(rows, parameters);
        if (strict && classes.some((code) => value(code) === null)) return [0, 0];
        return mean(classes, value, kind === 'weighted' ? rows.support() : null);
      }),
    };
  });
}
