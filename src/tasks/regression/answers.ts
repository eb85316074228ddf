import { GradedAnswers } from '../../data/answers.js';
import type { ModelOnRows, RowNumber } from '../../data/model-on-rows.js';
import type { NumberSample } from '../../data/number-sample.js';

/** An answer is a number. */
export class NumberAnswers extends GradedAnswers {
  constructor(readonly values: Float64Array) {
    super();
  }

  override loss(truth: number, prediction: number): number {
    return Math.abs(this.values[prediction] - this.values[truth]);
  }

  override textOf(answer: number): string {
    return String(this.values[answer]);
  }
}

function valuesAt({ dataset }: ModelOnRows, codes: ArrayLike<number>, rows: Uint32Array): Float64Array {
  const [{ values }, picked] = [dataset.answers as NumberAnswers, new Float64Array(rows.length)];
  for (let index = 0; index < rows.length; index++) picked[index] = values[codes[rows[index]]];
  return picked;
}

export const trueValue: RowNumber = (side) => valuesAt(side, side.dataset.truth, side.rows);
export const predictedValue: RowNumber = (side, run) => valuesAt(side, side.model.runs[run].labels, side.at);

export function samplesOf(side: ModelOnRows, run: number): [truth: NumberSample, prediction: NumberSample] {
  return [side.numbers(trueValue)[0], side.numbers(predictedValue)[run]];
}
