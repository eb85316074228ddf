import { lazy } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import { ascending } from '../data/ranking.js';
import { gather, sumOf } from '../data/rows.js';
import { signatureOf } from '../data/units.js';
import type { MetricCalculator } from '../metrics/calculator.js';
import { divide, fractionOn } from '../metrics/metric.js';
import { bootstrapTest } from './draws.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { Random } from './random.js';

/** From this many units on, drawing each by itself varies their total too little to matter, and is far quicker. */
const INDEPENDENT_FROM = 10_000;

/** A number that a row's id fixes, or without ids, all that the sides hold for it. */
function rowSignature(sides: ModelOnRows[]): (index: number) => number {
  const [{ dataset, rows, weight, size }] = sides;
  const { design, answers, truth } = dataset;
  const { idHashes } = design;
  if (idHashes) return (index) => idHashes[rows[index]];
  return (index) => {
    let [sum, parts] = [0, 0];
    const add = (value: number): void => {
      sum += value * signatureOf(parts++);
    };
    add(sumOf(answers.classesOf(truth[rows[index]]), signatureOf));
    add((design.weightOf(rows[index]) * size) / (weight || 1));
    for (const { model, at } of sides)
      for (const { labels, scores, numbers } of model.runs) {
        if (answers.isGraded) add(answers.rowLoss(truth[rows[index]], labels[at[index]]));
        scores?.values.subarray(at[index] * scores.width, (at[index] + 1) * scores.width).forEach(add);
        for (const values of numbers?.values() ?? []) add(values[at[index]]);
      }
    return sum;
  };
}

/** Draws the units of some sides on the same rows, and gives how often each row is in the draw. */
function rowSampler(sides: ModelOnRows[], random: Random): () => Float64Array {
  const [{ rows, groups }, signatureAt] = [sides[0], rowSignature(sides)];
  const signatures = sides[0].unitSums(new Float64Array(rows.length).map((_, index) => signatureAt(index)));
  // Units are drawn by their rank, so that the order of the rows changes nothing.
  const ranks = new Uint32Array(signatures.length);
  for (const [rank, unit] of ascending(signatures).entries()) ranks[unit] = rank;
  const rankOf = gather(ranks, groups()?.places ?? null);
  // Each draw reads `times` out of order, and as bytes it fits the processor's cache.
  const [times, copies] = [new Uint8Array(ranks.length), new Float64Array(rows.length)];
  return () => {
    if (times.length >= INDEPENDENT_FROM) random.ones(times);
    else {
      times.fill(0);
      for (let draw = 0; draw < times.length; draw++) times[Math.floor(random.uniform() * times.length)]++;
    }
    for (let index = 0; index < copies.length; index++) copies[index] = times[rankOf[index]];
    return copies;
  };
}

/** Draws of a detector's AP vary too little: without this, its rules fail 6 to 7% of the time at a level of 5%. */
const WIDENING = 1.25;

/** The bootstrap over rows, for any metric. Paired models get the same draw. */
export function rowBootstrapTest(hypothesis: Hypothesis, units: number, classes = 1): NoiseTest {
  const { now, baseline, pair, metric, code, direction, old, ofBaseline } = hypothesis;
  const random = new Random();
  const drawNow = lazy(() => rowSampler(pair ? [now.side, baseline.side] : [now.side], random));
  const drawBaseline = lazy(() => rowSampler([baseline.side], random));
  const mean = ({ side, parameters }: MetricCalculator, copies: Float64Array): number | null => {
    const values = side.runs.map((_, run) => divide(fractionOn(metric, { side, run, code }, copies, parameters)));
    return values.includes(null) ? null : sumOf(values, Number) / values.length;
  };
  const draw = (): number | null => {
    const copies = drawNow()();
    const [after, before] = [mean(now, copies), mean(baseline, pair ? copies : drawBaseline()())];
    if (after === null || before === null) return null;
    // A limit that is a share of the baseline's value varies with that value.
    return direction * (after - before) - ofBaseline * (Math.abs(before) - Math.abs(old));
  };
  const workOn = (side: ModelOnRows): number =>
    (metric.kind === 'ranked' && metric.work?.({ side, run: 0, code })) || classes * side.rows.length;
  const work = sumOf([now, baseline], ({ side }) => side.runs.length * workOn(side));
  return bootstrapTest(draw, work, hypothesis, units, metric.needs === 'scores' ? 1 : WIDENING);
}
