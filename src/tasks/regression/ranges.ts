import type { ModelOnRows } from '../../data/model-on-rows.js';
import { RowLosses } from '../../data/row-losses.js';
import type { View } from '../../gate/views.js';
import type { Column, ResultTable } from '../../result/table-schema.js';
import { significant, withThousands } from '../../text/numbers.js';
import { predictedValue, samplesOf, trueValue } from './answers.js';

// What the comment and the page show of a regression.

const RANGES = 5;

interface Range {
  /** The weight of its rows, by the range that they are predicted in. */
  predicted: number[];
  weight: number;
  absoluteErrors: number;
  errors: number;
}

/** The values that cut the truth into equally full ranges, with no more digits than tell them apart. Ties give fewer. */
function edgesOf(side: ModelOnRows): number[] {
  const [truth] = side.numbers(trueValue);
  const cuts = Array.from({ length: RANGES + 1 }, (_, cut) => truth.quantile(cut / RANGES) ?? 0);
  const gaps = cuts.slice(1).map((cut, before) => (cut - cuts[before]) / 10);
  // No value lies under the least, so where many rows have that, such as 0, the next value parts them from the rest.
  const second = truth.values.reduce((least, value) => (value > cuts[0] && value < least ? value : least), Infinity);
  const rounded = (cut: number): number => Number(significant(cut, ...gaps).replaceAll(',', ''));
  const edges = cuts.slice(1, -1).map((cut) => (cut > cuts[0] ? rounded(cut) : second));
  return [...new Set(edges)].filter((edge) => edge > cuts[0] && edge < Infinity).sort((a, b) => a - b);
}

/** With runs, the mean of the runs'. */
function rangesOf(side: ModelOnRows, edges: number[]): Range[] {
  const zeros = (): number[] => new Array(edges.length + 1).fill(0);
  const ranges = zeros().map(() => ({ predicted: zeros(), weight: 0, absoluteErrors: 0, errors: 0 }));
  const rangeOf = (value: number): number => {
    let range = 0;
    for (let at = 0; at < edges.length; at++) range += Number(value >= edges[at]);
    return range;
  };
  for (const run of side.runs.keys()) {
    const [{ values: truth }, { values: prediction }] = samplesOf(side, run);
    for (let index = 0; index < truth.length; index++) {
      const weight = side.dataset.design.weightOf(side.rows[index]) / side.runs.length;
      const range = ranges[rangeOf(truth[index])];
      range.predicted[rangeOf(prediction[index])] += weight;
      range.weight += weight;
      range.absoluteErrors += weight * Math.abs(prediction[index] - truth[index]);
      range.errors += weight * (prediction[index] - truth[index]);
    }
  }
  return ranges;
}

function rangeName(edges: number[], range: number): string {
  const [low, high] = [range - 1, range].map((at) => withThousands(String(edges[at] ?? '')));
  return low && high ? `${low} to ${high}` : low ? `${low} or more` : high ? `under ${high}` : 'any value';
}

const mean = (range: Range, sum: 'absoluteErrors' | 'errors'): number | null =>
  range.weight > 0 ? range[sum] / range.weight : null;

function worstRangeSentence(now: Range[], before: Range[], edges: number[]): string | undefined {
  const maes = now.map((range, at) => [before[at], range].map((each) => mean(each, 'absoluteErrors') ?? Number.NaN));
  const [worst] = maes.filter(([old, value]) => value > old).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  if (!worst || edges.length === 0) return undefined;
  const [old, value] = worst.map((mae) => significant(mae, worst[1] - worst[0]));
  const range = maes.indexOf(worst);
  const bias = mean(now[range], 'errors') ?? 0;
  const side =
    2 * Math.abs(bias) > worst[1]
      ? ` Predictions there are ${significant(Math.abs(bias))} too ${bias > 0 ? 'high' : 'low'} on average.`
      : '';
  return `MAE rose most where the truth is ${rangeName(edges, range)}, from ${old} to ${value}.${side}`;
}

export function rangeTable({ all, compared }: View): ResultTable {
  const side = compared?.now.side ?? all.side;
  const edges = edgesOf(side);
  const [now, before] = [rangesOf(side, edges), compared && rangesOf(compared.baseline.side, edges)];
  const models = before ? [before, now] : [now];
  const margin = (name: string): Column[] =>
    (before ? [`${name} before`, `${name} now`] : [name]).map((title) => ({ title, kind: 'value' }));
  return {
    id: 'ranges',
    title: 'True range against predicted range',
    sentence: before ? worstRangeSentence(now, before, edges) : undefined,
    caption: `A value on a border belongs to the higher range. ${compared?.pair ? 'Changes from the baseline are in brackets. ' : ''}A positive bias means that predictions are too high.`,
    columns: [
      { title: 'Truth ↓ Predicted →', kind: 'text' },
      ...now.map((_, range): Column => ({ title: rangeName(edges, range), kind: 'count' })),
      ...margin('MAE'),
      ...margin('Bias'),
    ],
    rows: now.map(({ predicted }, range) => [
      rangeName(edges, range),
      ...predicted.map((value, other) => ({
        value,
        change: before && compared?.pair && value - before[range].predicted[other],
        strong: other === range,
      })),
      ...models.map((ranges) => mean(ranges[range], 'absoluteErrors')),
      ...models.map((ranges) => mean(ranges[range], 'errors')),
    ]),
    comment: 'open',
  };
}

export interface PlottedRows {
  /** Each is a truth and a prediction. */
  now: number[][];
  baseline: number[][];
  isSample: boolean;
}

const [MOST_PLOTTED, WORST_PLOTTED] = [1500, 20];

/** Evenly spaced rows, and the worst, which a sample would miss. */
function pointsOf(side: ModelOnRows): number[][] {
  const [truth, prediction] = [trueValue, predictedValue].map((number) => side.meanNumbers(number) as Float64Array);
  const length = Math.min(MOST_PLOTTED, truth.length);
  const spaced = Array.from({ length }, (_, point) => Math.floor((point * truth.length) / length));
  return [...new Set([...spaced, ...new RowLosses(side).worst(WORST_PLOTTED)])].map((index) => [
    truth[index],
    prediction[index],
  ]);
}

export function plottedRows({ all, compared }: View): PlottedRows {
  const baseline = compared ? pointsOf(compared.baseline.side) : [];
  return { now: pointsOf(all.side), baseline, isSample: all.side.rows.length > MOST_PLOTTED };
}
