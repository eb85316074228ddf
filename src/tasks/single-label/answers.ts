import { Answers } from '../../data/answers.js';
import type { Margins } from '../../data/margins.js';
import type { Cell } from '../../data/tally.js';

/** An answer is a class. */
export class SingleLabel extends Answers {
  override readonly isOneLabel = true;

  override classesOf(answer: number): number[] {
    return [answer];
  }

  override holds(answer: number, code: number): boolean {
    return answer === code;
  }

  override count(sums: Margins, truth: number, prediction: number, amount: number): void {
    const { support, predicted, hits } = sums;
    sums.addOutcome(truth, prediction, amount);
    support[truth] += amount;
    predicted[prediction] += amount;
    if (truth === prediction) hits[truth] += amount;
  }

  override confusions(cells: Cell[]): Cell[] {
    return cells;
  }
}
