import { cached } from '../data/cached.js';
import { type CostFunction, countsOf, termSums, trueClasses } from '../data/margins.js';
import { EMPTY, sumOf } from '../data/rows.js';
import { kappa, matthews, stepCost, weightedKappa } from './agreement.js';
import { labelAverages, scoreAverages } from './averages.js';
import { type CountsMetric, type CurveMetric, type Metric, readsCount, type Scope, type SumsMetric } from './metric.js';
import { meanOf, OF_FLIPS } from './numbers.js';
import { brierScore, calibrationError, isInTop, logLoss, scoreNumber } from './probabilities.js';
import { ofCurve, ofScores, precisionArea, precisionSlopes, rocArea, rocSlopes } from './scores.js';

// The metrics of classes, from which tasks take theirs.

const GAIN = { better: 'higher', range: [0, 1] } as const;
const LOSS = { better: 'lower', range: [0, 1] } as const;
const AGREEMENT = { better: 'higher', range: [-1, 1] } as const;
const UNBOUNDED = [0, Infinity] as const;

const NO_ROWS = 'the truth has no row of the class';
const NO_REST = 'the truth has no row of another class';
const ONE_SIDED = 'the truth has no row of the class, or only rows of it';
const NEVER_PREDICTED = 'the class is never predicted';
const ALWAYS_PREDICTED = 'the class is always predicted';
const UNSEEN = 'the class is in neither the truth nor the predictions';
const NO_VARIETY = 'the truth or the predictions hold only one class';

// biome-ignore format: an entry reads best as a few full lines
export const COUNTS_METRICS: CountsMetric[] = ([
  { name: 'precision', title: 'precision', ...GAIN, proportion: true, undefinedWhen: NEVER_PREDICTED,
    formula: 'TP / (TP + FP)', ofCounts: ({ tp, fp }) => [tp, tp + fp] },
  { name: 'recall', title: 'recall', ...GAIN, proportion: true, tracks: 'hits', undefinedWhen: NO_ROWS,
    formula: 'TP / (TP + FN)', ofCounts: ({ tp, fn }) => [tp, tp + fn] },
  { name: 'specificity', title: 'specificity', ...GAIN, proportion: true, among: 'others', undefinedWhen: NO_REST,
    formula: 'TN / (TN + FP)', ofCounts: ({ tn, fp }) => [tn, tn + fp] },
  { name: 'npv', title: 'NPV', ...GAIN, proportion: true, undefinedWhen: ALWAYS_PREDICTED,
    formula: 'TN / (TN + FN)', ofCounts: ({ tn, fn }) => [tn, tn + fn] },
  { name: 'fpr', title: 'false positive rate', ...LOSS, proportion: true, among: 'others', undefinedWhen: NO_REST,
    formula: 'FP / (FP + TN)', ofCounts: ({ fp, tn }) => [fp, fp + tn] },
  { name: 'fnr', title: 'false negative rate', ...LOSS, proportion: true, tracks: 'misses', undefinedWhen: NO_ROWS,
    formula: 'FN / (FN + TP)', ofCounts: ({ fn, tp }) => [fn, fn + tp] },
  { name: 'fdr', title: 'false discovery rate', ...LOSS, proportion: true, undefinedWhen: NEVER_PREDICTED,
    formula: 'FP / (FP + TP)', ofCounts: ({ fp, tp }) => [fp, fp + tp] },
  { name: 'false_omission_rate', title: 'false omission rate', ...LOSS, proportion: true,
    undefinedWhen: ALWAYS_PREDICTED,
    formula: 'FN / (FN + TN)', ofCounts: ({ fn, tn }) => [fn, fn + tn] },
  { name: 'f1', title: 'F1', ...GAIN, undefinedWhen: UNSEEN,
    formula: '2 × TP / (2 × TP + FP + FN)', ofCounts: ({ tp, fp, fn }) => [2 * tp, 2 * tp + fp + fn] },
  { name: 'fbeta', title: 'F-beta', ...GAIN, undefinedWhen: UNSEEN,
    formula: '(1 + β²) × TP / ((1 + β²) × TP + β² × FN + FP)',
    ofCounts: ({ tp, fp, fn }, beta) => [(1 + beta ** 2) * tp, (1 + beta ** 2) * tp + beta ** 2 * fn + fp] },
  { name: 'jaccard', title: 'Jaccard index', ...GAIN, proportion: true, undefinedWhen: UNSEEN,
    formula: 'TP / (TP + FP + FN)', ofCounts: ({ tp, fp, fn }) => [tp, tp + fp + fn] },
  { name: 'mcc', title: 'MCC', ...AGREEMENT,
    undefinedWhen: 'the truth or the predictions never hold the class, or hold nothing else',
    formula: '(TP × TN − FP × FN) / √((TP + FP) × (TP + FN) × (TN + FP) × (TN + FN))',
    ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))] },
  { name: 'informedness', title: 'informedness', ...AGREEMENT, undefinedWhen: ONE_SIDED,
    formula: 'TP / (TP + FN) + TN / (TN + FP) − 1',
    ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fn) * (tn + fp)] },
  { name: 'markedness', title: 'markedness', ...AGREEMENT, undefinedWhen: 'the class is never or always predicted',
    formula: 'TP / (TP + FP) + TN / (TN + FN) − 1',
    ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fp) * (tn + fn)] },
  { name: 'g_mean', title: 'G-mean', ...GAIN, undefinedWhen: ONE_SIDED,
    formula: '√(TP / (TP + FN) × TN / (TN + FP))',
    ofCounts: ({ tp, fn, fp, tn }) => [Math.sqrt(tp * tn), Math.sqrt((tp + fn) * (tn + fp))] },
  { name: 'lr_plus', title: 'positive likelihood ratio', better: 'higher', range: UNBOUNDED,
    undefinedWhen: 'the class has no false positive, or no row',
    formula: '(TP / (TP + FN)) / (FP / (FP + TN))', ofCounts: ({ tp, fn, fp, tn }) => [tp * (fp + tn), fp * (tp + fn)] },
  { name: 'lr_minus', title: 'negative likelihood ratio', better: 'lower', range: UNBOUNDED,
    undefinedWhen: 'the class has no true negative, or no row',
    formula: '(FN / (TP + FN)) / (TN / (FP + TN))', ofCounts: ({ tp, fn, fp, tn }) => [fn * (fp + tn), tn * (tp + fn)] },
  { name: 'dor', title: 'diagnostic odds ratio', better: 'higher', range: UNBOUNDED,
    undefinedWhen: 'the class has no false positive, or no false negative',
    formula: '(TP × TN) / (FP × FN)', ofCounts: ({ tp, fn, fp, tn }) => [tp * tn, fp * fn] },
  { name: 'prevalence', title: 'prevalence', better: 'neither', isOfTruth: true, range: [0, 1], proportion: true,
    formula: '(TP + FN) / (TP + FN + FP + TN)', ofCounts: ({ tp, fn, fp, tn }) => [tp + fn, tp + fn + fp + tn] },
  { name: 'selection_rate', title: 'selection rate', better: 'neither', range: [0, 1], proportion: true, among: 'all',
    formula: '(TP + FP) / (TP + FN + FP + TN)', ofCounts: ({ tp, fn, fp, tn }) => [tp + fp, tp + fn + fp + tn] },
] satisfies Omit<CountsMetric, 'kind' | 'fraction'>[]).map((metric) => ({
  fraction: (sums, { beta }, code) => metric.ofCounts(countsOf(sums, code), beta),
  ...metric, kind: 'sums', ofClass: true,
}));

// biome-ignore format: an entry reads best as a few full lines
const MARGINS: SumsMetric[] = ([
  { name: 'accuracy', title: 'accuracy', ...GAIN, proportion: true, tracks: 'hits',
    formula: 'correct rows / rows', fraction: ({ correct, total }) => [correct, total] },
  { name: 'error_rate', title: 'error rate', ...LOSS, proportion: true, tracks: 'misses',
    formula: 'wrong rows / rows', fraction: ({ correct, total }) => [total - correct, total] },
] satisfies Omit<SumsMetric, 'kind'>[]).map((metric) => ({ ...metric, kind: 'sums' }));

const answered: CostFunction = (_, prediction) => Number(prediction !== EMPTY);

// biome-ignore format: an entry reads best as a few full lines
export const ONE_LABEL_METRICS: SumsMetric[] = ([
  { name: 'balanced_accuracy', title: 'balanced accuracy', ...GAIN, formula: 'sum of recall / true classes',
    fraction: (margins) => {
      const classes = trueClasses(margins);
      return [sumOf(classes, (code) => margins.hits[code] / margins.support[code]), classes.length];
    } },
  { name: 'mcc', title: 'MCC', ...AGREEMENT, undefinedWhen: NO_VARIETY, fraction: matthews,
    formula: '(correct × rows − Σ support × predicted) / √((rows² − Σ predicted²) × (rows² − Σ support²))' },
  { name: 'kappa', title: "Cohen's kappa", ...AGREEMENT, fraction: kappa,
    undefinedWhen: 'the truth and the predictions hold one and the same class',
    formula: '(correct × rows − Σ support × predicted) / (rows² − Σ support × predicted)' },
  ...([['linear', 1, 'steps'], ['quadratic', 2, 'squared steps']] as const).map(
    ([kind, power, steps]): Omit<SumsMetric, 'kind'> => ({
      name: `${kind}_kappa`, title: `${kind} kappa`, ...AGREEMENT, needs: 'order',
      undefinedWhen: 'a prediction is empty or has no place in the order, or there is only one class',
      formula: `(${steps} off by chance − ${steps} off) / ${steps} off by chance`,
      costFunction: (parameters) => stepCost(parameters, power), fraction: (margins, parameters) => weightedKappa(margins, parameters, power),
    })),
  { name: 'g_mean', title: 'G-mean', ...GAIN, formula: '(product of recall) ^ (1 / true classes)',
    fraction: (margins) => {
      const logs = trueClasses(margins).map((code) => Math.log(margins.hits[code] / margins.support[code]));
      return [Math.exp(sumOf(logs, (log) => log / logs.length)), 1];
    } },
  { name: 'no_information_rate', title: 'no-information rate', better: 'neither', range: [0, 1], proportion: true,
    isOfTruth: true,
    formula: 'rows of the largest class / rows',
    fraction: ({ support, total }) => [support.reduce((most, count) => Math.max(most, count), 0), total] },
  { name: 'expected_cost', title: 'expected cost', better: 'lower', range: UNBOUNDED, needs: 'costs',
    formula: 'total cost / rows', costFunction: ({ cost }) => cost ?? undefined,
    fraction: ({ cost, total }) => [cost, total] },
  { name: 'coverage', title: 'coverage', ...GAIN, proportion: true, tracks: 'hits', formula: 'answered rows / rows',
    costFunction: () => answered, fraction: ({ cost, total }) => [cost, total] },
  { name: 'selective_accuracy', title: 'selective accuracy', ...GAIN, proportion: true,
    undefinedWhen: 'no row is answered', formula: 'correct rows / answered rows',
    fraction: ({ correct, total, predicted }) => [correct, total - predicted[EMPTY]] },
] satisfies Omit<SumsMetric, 'kind'>[]).map((metric) => ({ ...metric, kind: 'sums' }));

/** The share of one true class that is predicted as another. */
export function confusionOf(from: number, into: number): SumsMetric {
  const costFunction: CostFunction = (truth, prediction) => Number(truth === from && prediction === into);
  return {
    name: 'confusion',
    title: 'confusion',
    ...LOSS,
    undefinedWhen: NO_ROWS,
    kind: 'sums',
    tracks: 'misses',
    formula: 'rows of one class predicted as the other / its rows',
    costFunction: () => costFunction,
    fraction: (margins) => [margins.cost, margins.support[from]],
  };
}

const AVERAGED = ['precision', 'recall', 'specificity', 'f1', 'fbeta', 'jaccard'];

// biome-ignore format: an entry reads best as a few full lines
const [ROC_AUC, AVERAGE_PRECISION]: CurveMetric[] = [
  { name: 'roc_auc', title: 'ROC AUC', ...GAIN, undefinedWhen: ONE_SIDED,
    formula: 'pairs ranked right, a tie as half / (positive rows × negative rows)',
    ...ofCurve({ fraction: rocArea, slopes: rocSlopes }) },
  { name: 'average_precision', title: 'average precision', ...GAIN,
    undefinedWhen: NO_ROWS,
    formula: "sum of the precision at each positive row's score / positive rows",
    ...ofCurve({ fraction: precisionArea, slopes: precisionSlopes }) },
];

// biome-ignore format: an entry reads best as a few full lines
const PROBABILITIES: Metric[] = ([
  { name: 'log_loss', title: 'log loss', better: 'lower', range: UNBOUNDED,
    formula: 'Σ −ln(probability of the true class) / rows', ...meanOf(scoreNumber(logLoss)) },
  { name: 'brier', title: 'Brier score', better: 'lower', range: [0, 2],
    formula: 'Σ (probability − outcome)², halved for two classes / rows', ...meanOf(scoreNumber(brierScore)) },
  { name: 'ece', title: 'calibration error', ...LOSS,
    formula: 'Σ over ten bins of abs(rows right − summed confidence) / rows', ...ofScores(calibrationError) },
] satisfies Metric[]).map((metric) => ({
  ...metric, needs: 'scores', undefinedWhen: 'the scores are not probabilities',
}));

function flipSums(kind: 'changed' | 'broken'): SumsMetric['sumsOf'] {
  return ({ pair }) => (pair ? termSums(pair.now.margins.total, pair.flips().weights[kind]) : null);
}

// biome-ignore format: an entry reads best as a few full lines
const FLIPS: SumsMetric[] = [
  { name: 'churn', title: 'churn', ...OF_FLIPS,
    formula: 'rows whose prediction changed / shared rows', sumsOf: flipSums('changed') },
  { name: 'negative_flip_rate', title: 'negative flip rate', ...OF_FLIPS,
    formula: 'rows that were right and are now wrong / shared rows', sumsOf: flipSums('broken') },
];

const tops = new Map<number, SumsMetric>();

export function topAccuracy(k: number): SumsMetric {
  return cached(tops, k, () => ({
    name: `top_${k}_accuracy`,
    title: `top-${k} accuracy`,
    needs: 'scores',
    top: k,
    ...GAIN,
    proportion: true,
    formula: `rows whose class is among the ${k} highest scores / rows`,
    ...meanOf(isInTop(k)),
  }));
}

export const PROBABILITY_METRICS: Metric[] = [...PROBABILITIES, ...[1, 2, 3, 5].map(topAccuracy)];

const averagesOf = (metrics: CountsMetric[]): SumsMetric[] =>
  metrics.filter(({ name }) => AVERAGED.includes(name)).flatMap(labelAverages);

/** Those of a task in which each class has all four counts, around the task's own. */
export function countedMetrics(overall: Metric[]): Metric[] {
  return [...COUNTS_METRICS, ...MARGINS, ...overall, ...averagesOf(COUNTS_METRICS)];
}

/** The same where each row is one decision, and may have a score for each class. */
export function labelMetrics(overall: Metric[], ofProbabilities: Metric[]): Metric[] {
  const averages = [
    ...scoreAverages(ROC_AUC, { strict: true }),
    ...scoreAverages(AVERAGE_PRECISION, { strict: false }),
  ];
  return [...countedMetrics(overall), ROC_AUC, AVERAGE_PRECISION, ...averages, ...ofProbabilities, ...FLIPS];
}

const OF_POSITIVES = COUNTS_METRICS.filter((metric) => !readsCount(metric, 'tn'));

/** Where items are found, nothing counts as a true negative. */
export const ITEM_METRICS: Metric[] = [...OF_POSITIVES, ...averagesOf(OF_POSITIVES)];

export const ALIASES = new Map([
  ['sensitivity', 'recall'],
  ['tpr', 'recall'],
  ['ppv', 'precision'],
  ['tnr', 'specificity'],
  ['auc', 'roc_auc'],
  ['auroc', 'roc_auc'],
  ['pr_auc', 'average_precision'],
  ['auprc', 'average_precision'],
]);

/** For names that the source itself spells. */
export function metricNamed(name: string, scope: Scope): Metric {
  const metric = (
    scope === 'class' ? [...COUNTS_METRICS, ROC_AUC, AVERAGE_PRECISION] : [...MARGINS, ...ONE_LABEL_METRICS]
  ).find((each) => each.name === name);
  if (!metric) throw new Error(`The metric table has no ${scope} metric ${name}`);
  return metric;
}
