import { type Counts, countsOf, type Margins } from '../data/margins.js';
import { sumOf } from '../text/numbers.js';
import {
  type CountsMetric,
  divide,
  type Fraction,
  type MarginsMetric,
  type RankingMetric,
  type ScoresMetric,
} from './metric.js';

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
  const all = classes.map((code) => countsOf(margins, code));
  const total = (key: keyof Counts): number => sumOf(all, (counts) => counts[key]);
  return { tp: total('tp'), fn: total('fn'), fp: total('fp'), tn: total('tn') };
}

function described(
  { name, title, better, range }: CountsMetric | RankingMetric,
  kind: Weighting | 'micro',
): Pick<MarginsMetric, 'name' | 'title' | 'better' | 'range' | 'formula'> {
  const formula = {
    macro: `sum of ${name} / classes`,
    weighted: `sum of support × ${name} / sum of support`,
    micro: `${name} of the classes' summed counts`,
  }[kind];
  return { name: `${kind}_${name}`, title: `${kind} ${title}`, better, range, formula };
}

export function labelAverages(metric: CountsMetric): MarginsMetric[] {
  const means = WEIGHTINGS.map(
    (kind): MarginsMetric => ({
      ...described(metric, kind),
      reads: 'margins',
      fraction: (margins, { averaged, beta }) =>
        mean(
          averaged,
          (code) => divide(metric.fraction(countsOf(margins, code), beta)),
          kind === 'weighted' ? margins.support : null,
        ),
    }),
  );
  const micro: MarginsMetric = {
    ...described(metric, 'micro'),
    reads: 'margins',
    fraction: (margins, { averaged, beta }) => {
      const pooled = metric.fraction(pooledCounts(margins, averaged), beta);
      return pooled[1] === 0 && averaged.length > 0 ? [0, 1] : pooled;
    },
  };
  return [...means, micro];
}

/** With `strict`, an undefined class that has any weight makes the average undefined, as for scikit-learn's ROC AUC. */
export function scoreAverages(metric: RankingMetric, { strict }: { strict: boolean }): ScoresMetric[] {
  return WEIGHTINGS.map((kind) => ({
    ...described(metric, kind),
    reads: 'scores',
    undefinedWhen: 'the truth lacks one of the classes, or holds only one',
    fraction: (rows, { averagedScores }) => {
      const value = (code: number): number | null => divide(metric.fraction(rows.rankSums(code)));
      const classes = averagedScores.filter((code) => kind === 'macro' || rows.support[code] > 0);
      if (strict && classes.some((code) => value(code) === null)) return [0, 0];
      return mean(classes, value, kind === 'weighted' ? rows.support : null);
    },
  }));
}
