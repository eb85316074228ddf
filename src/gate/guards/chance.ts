import { modelOf } from '../../data/dataset.js';
import { CORRECT, Margins, trueClasses } from '../../data/margins.js';
import { ModelOnRows } from '../../data/model-on-rows.js';
import { EMPTY, everyRow, squaredDeviations, sumOf } from '../../data/rows.js';
import { MetricCalculator } from '../../metrics/calculator.js';
import { divide, type Metric, type SumsMetric } from '../../metrics/metric.js';
import { metricNamed } from '../../metrics/metric-table.js';
import { ITEMS } from '../../metrics/test-set.js';
import { valueText } from '../../result/metric-words.js';
import type { Comparison } from '../../stats/noise-test.js';
import { Random } from '../../stats/random.js';
import type { Task } from '../../tasks/task.js';
import { findMetric } from '../../tasks/tasks.js';
import { TOLERANCE } from '../../text/numbers.js';
import type { GuardFailure } from '../checks/measurement.js';

// Any model beats a baseline that is no better than chance, so such a baseline guards nothing.

const NO_BETTER = 'the baseline is no better than chance';
export const FEWEST_ROWS = 100;
const FEWEST_TESTS = 10;
const DEVIATIONS = 2;
const ROC_AUC = metricNamed('roc_auc', 'class');
/** The least share of the new model's lead that the baseline's must be. */
const LEAST_SHARE = 0.1;
/** An error that is this many times another is plainly worse. */
export const FAR_WORSE = 1.5;
/** Shuffled items that still score this much lie alike in every row, so shuffling cannot tell chance. */
const MOST_CHANCE_OF_ITEMS = 0.25;

/** How far a model is ahead of its own predictions shuffled among the rows, and how much a shuffle varies. */
interface Lead {
  value: number;
  chance: number;
  lead: number;
  deviation: number;
}

interface Effort {
  rows: number;
  shuffles: number;
  /** How many times over a lead must suffice. */
  margin: number;
}

/** Nearly every baseline is far enough ahead for a small sample to show it. */
const effortsFor = ({ holdsItems }: Task): Effort[] => [
  { rows: 300, shuffles: 6, margin: 4 },
  { rows: holdsItems ? 2000 : 200_000, shuffles: 30, margin: 1 },
];

/** Where each thing has one class, the margins give the counts of a shuffle and the variance of its accuracy, as for kappa. */
function marginLead({ side, parameters }: MetricCalculator, metric: Metric): Lead {
  const margins = side.marginsIn('rows');
  const { total, support, predicted } = margins;
  const both = (code: number): number => (support[code] * predicted[code]) / total ** 2;
  const agreement = sumOf(support.keys(), both);
  const shared = (code: number): number => (both(code) * (support[code] + predicted[code])) / total;
  const spread = agreement + agreement ** 2 - sumOf(support.keys(), shared);
  const independent = margins.copy();
  independent.values[CORRECT] = agreement * total;
  for (const code of support.keys()) independent.hits[code] = both(code) * total;
  const [value, chance] = [margins, independent].map(
    (sums) => divide((metric as SumsMetric).fraction(sums, parameters, EMPTY)) ?? 0,
  );
  return { value, chance, lead: value - chance, deviation: Math.sqrt(Math.max(0, spread) / total) };
}

/** Evenly spaced rows of the test set, and the same rows of the model. */
function sampleOf({ rows, at }: ModelOnRows, most: number): Uint32Array[] {
  const length = Math.min(most, rows.length);
  return [rows, at].map((all) =>
    Uint32Array.from({ length }, (_, index) => all[Math.floor((index * all.length) / length)]),
  );
}

function shuffle(order: Uint32Array, random: Random): Uint32Array {
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random.uniform() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

function leadOverShuffles(order: Uint32Array, shuffles: number, measure: (order: Uint32Array) => number): Lead {
  const [random, value] = [new Random(), measure(order)];
  const draws = Array.from({ length: shuffles }, () => measure(shuffle(order, random)));
  const chance = sumOf(draws, Number) / shuffles;
  return { value, chance, lead: value - chance, deviation: Math.sqrt(squaredDeviations(draws) / (shuffles - 1)) };
}

function shuffledLead({ side, parameters }: MetricCalculator, metric: Metric, { rows: most, shuffles }: Effort): Lead {
  const [rows, at] = sampleOf(side, most);
  const model = modelOf([{ labels: side.model.runs[0].labels, scores: null }]);
  const valueOn = (some: ModelOnRows): number => new MetricCalculator(some, parameters).value(metric) ?? 0;
  const found = leadOverShuffles(at, shuffles, (order) => valueOn(new ModelOnRows(side.dataset, rows, model, order)));
  if (side.dataset.task.holdsItems && found.chance > MOST_CHANCE_OF_ITEMS)
    return { ...found, chance: 0, lead: found.value, deviation: 0 };
  if (metric.better !== 'lower') return found;
  // Predictions in another unit beat their own shuffle, and yet lose to a guess by far.
  const guess = valueOn(guessesOn(side, most));
  const chance = found.value > FAR_WORSE * guess ? guess : found.chance;
  return { ...found, chance, lead: chance - found.value };
}

/** A model that answers each row with the truth of another. */
export function guessesOn(side: ModelOnRows, most = 2000): ModelOnRows {
  const [[rows], model] = [sampleOf(side, most), modelOf([{ labels: side.dataset.truth, scores: null }])];
  return new ModelOnRows(side.dataset, rows, model, shuffle(rows.slice(), new Random()));
}

/**
 * A class tends to lie at the same place in every image, so another image's prediction beats the margins' chance.
 * Counts cannot be laid on another truth, but their shares of the classes can: this is how far those overlap.
 */
function shareLead({ side }: MetricCalculator, { rows: most, shuffles }: Effort): Lead {
  const [[rows, at], { answers, truth }] = [sampleOf(side, most), side.dataset];
  const sums = Array.from(rows, (row, index) => {
    const margins = new Margins(answers.size);
    answers.count(margins, truth[row], side.model.runs[0].labels[at[index]], 1 / (answers.itemsIn(truth[row]) || 1));
    return { ...margins, classes: trueClasses(margins) };
  });
  const overlap = ({ classes, support }: (typeof sums)[0], other: number): number =>
    sumOf(classes, (code) => Math.min(support[code], sums[other].predicted[code])) / rows.length;
  return leadOverShuffles(everyRow(rows.length), shuffles, (order) =>
    sumOf(order.keys(), (index) => overlap(sums[index], order[index])),
  );
}

/** The mean over the classes, with the deviation of Mann and Whitney's test. */
function areaLead(calculator: MetricCalculator): Lead | null {
  if (!calculator.side.hasScores) return null;
  const { total, support } = calculator.side.marginsIn('rows');
  const classes = trueClasses(calculator.side.margins).filter((code) => calculator.value(ROC_AUC, code) !== null);
  const mean = (of: (code: number) => number): number => sumOf(classes, of) / classes.length;
  const value = mean((code) => calculator.value(ROC_AUC, code) as number);
  const deviation = mean((code) => Math.sqrt((total + 1) / (12 * support[code] * (total - support[code]))));
  return classes.length > 0 ? { value, chance: 0.5, lead: value - 0.5, deviation } : null;
}

const hasOneClassEach = (task: Task): boolean => findMetric('kappa', 'overall', task) !== undefined;

export function chanceMetricsOf(task: Task): Metric[] {
  const names = task.chanceMetrics ?? [task.headline ?? ''];
  return names.flatMap((name) => findMetric(name, 'overall', task) ?? []);
}

function leadOf(calculator: MetricCalculator, metric: Metric, effort: Effort): Lead {
  return hasOneClassEach(calculator.side.dataset.task)
    ? marginLead(calculator, metric)
    : shuffledLead(calculator, metric, effort);
}

const isClear = ({ lead, deviation, value }: Lead, margin = 1): boolean =>
  lead > margin * DEVIATIONS * deviation + TOLERANCE * Math.abs(value);

/** The lead is clear, and a fair share of the new model's, which is measured only then. */
function suffices(old: Lead, fresh: () => Lead | null | undefined, margin = 1): boolean {
  return isClear(old, margin) && old.lead >= margin * LEAST_SHARE * (fresh()?.lead ?? 0);
}

/** Whether a model is clearly ahead of chance, also beside a newer one. With a task that has no truth, it is. */
export function beatsChance(model: MetricCalculator, newer?: MetricCalculator): boolean {
  const { task } = model.side.dataset;
  const metrics = chanceMetricsOf(task);
  const isAhead = (metric: Metric, effort: Effort): boolean =>
    suffices(leadOf(model, metric, effort), () => newer && leadOf(newer, metric, effort), effort.margin);
  return metrics.length === 0 || effortsFor(task).some((effort) => metrics.some((metric) => isAhead(metric, effort)));
}

/** No order of the predictions could do better than another where the truth is the same throughout. */
function canShowLead(calculator: MetricCalculator): boolean {
  const { dataset, rows, size, margins } = calculator.side;
  if (size < FEWEST_ROWS && !(dataset.task.holdsItems && (calculator.value(ITEMS) ?? 0) >= FEWEST_ROWS)) return false;
  if (hasOneClassEach(dataset.task)) return trueClasses(margins).length > 1;
  return dataset.task.holdsItems || rows.some((row) => dataset.truth[row] !== dataset.truth[rows[0]]);
}

/** So far that another training seed would not lose the lead. */
export function isFarAhead(model: MetricCalculator): boolean {
  const { task } = model.side.dataset;
  const [, effort] = effortsFor(task);
  return canShowLead(model) && chanceMetricsOf(task).some((metric) => isClear(leadOf(model, metric, effort), 2));
}

export function chanceFailure({ now, baseline }: Comparison): GuardFailure | null {
  const { task } = baseline.side.dataset;
  const metrics = chanceMetricsOf(task);
  if (metrics.length === 0 || !canShowLead(baseline)) return null;
  const area = areaLead(baseline);
  const freshArea = area && areaLead(now);
  if (area && freshArea && isClear({ ...area, lead: -area.lead }, 2))
    return failure(ROC_AUC, area, 'Its scores are probably those of the other class. Check `score-of`.');
  if (area && freshArea && isClear(freshArea, 2) && area.lead < LEAST_SHARE * freshArea.lead)
    return failure(ROC_AUC, area, 'Its scores may be in another order than its rows.');
  const [, effort] = effortsFor(task);
  const causes =
    'Its rows may be in another order than their ids say, or it was made for other labels, units or data. Mend it, or accept the regression once to replace it.';
  if (!beatsChance(baseline, now) && !(area && suffices(area, () => freshArea)))
    return failure(metrics[0], leadOf(baseline, metrics[0], effort), causes);

  // Where all images have about the same shares, no model shows a lead in them, so the new one must show that it can.
  const fresh = task.holdsItems && hasOneClassEach(task) && shareLead(now, effort);
  if (!fresh || !isClear(fresh, 2) || suffices(shareLead(baseline, effort), () => fresh)) return null;
  const reason = `The classes that the baseline predicts in one ${task.row[0]} fit its truth hardly better than another's, so any model would pass. ${causes}`;
  return { summary: NO_BETTER, reason };
}

/** Tests that are passed or failed have no truth to shuffle, and chance passes none. */
export function passRateFailure({ now, baseline }: Comparison, metric: Metric): GuardFailure | null {
  const [fresh, value] = [now, baseline].map((calculator) => calculator.value(metric));
  if (fresh === null || value === null || value > LEAST_SHARE * fresh || baseline.side.size < FEWEST_TESTS) return null;
  const causes =
    'Its calls may have failed, as when a key has expired. Run it again, or accept the regression once to replace it.';
  return failure(metric, { value, chance: 0 }, causes);
}

function failure(metric: Metric, lead: Pick<Lead, 'value' | 'chance'>, causes: string): GuardFailure {
  const [reached, expected] = [lead.value, lead.chance].map((each) => valueText(metric.name, each));
  const isWorse = reached !== expected && lead.value > lead.chance === (metric.better === 'lower');
  const reason = `The baseline's ${metric.title} of ${reached} is ${isWorse ? 'worse' : 'hardly better'} than the ${expected} of chance, so any model would pass. ${causes}`;
  return { metric: metric.name, baseline: lead.value, limit: lead.chance, summary: NO_BETTER, reason };
}
