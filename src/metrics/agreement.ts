import type { CostFunction, Margins } from '../data/margins.js';
import { dot, EMPTY } from '../data/rows.js';
import type { Fraction, MetricParameters } from './metric.js';

export function matthews({ total: rows, correct, support, predicted }: Margins): Fraction {
  const spread = (rows * rows - dot(predicted, predicted)) * (rows * rows - dot(support, support));
  return [correct * rows - dot(support, predicted), Math.sqrt(Math.max(0, spread))];
}

export function kappa(margins: Margins): Fraction {
  const chance = dot(margins.support, margins.predicted);
  return [margins.correct * margins.total - chance, margins.total * margins.total - chance];
}

/** The steps between two classes on the scale, to the given power. */
export function stepCost({ scale }: MetricParameters, power: 1 | 2): CostFunction | undefined {
  if (!scale) return undefined;
  const position = new Map(scale.map((code, index) => [code, index]));
  return (truth, prediction) => Math.abs((position.get(truth) ?? 0) - (position.get(prediction) ?? 0)) ** power;
}

export function weightedKappa(margins: Margins, { scale }: MetricParameters, power: 1 | 2): Fraction {
  if (!scale || margins.predicted[EMPTY] > 0) return [0, 0];
  const { support, predicted } = margins;
  const byChance =
    (stepsUp(support, predicted, scale, power) + stepsUp(predicted, support, scale, power)) / margins.total;
  return [byChance - margins.cost, byChance];
}

/** The sum of low[i] × high[j] × (j − i)^power over i < j, in one pass, so that many classes need no dense matrix. */
function stepsUp(low: Float64Array, high: Float64Array, scale: number[], power: 1 | 2): number {
  let [below, steps, squares, sum] = [0, 0, 0, 0];
  for (const code of scale) {
    squares += 2 * steps + below;
    steps += below;
    sum += high[code] * (power === 1 ? steps : squares);
    below += low[code];
  }
  return sum;
}
