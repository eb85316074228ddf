import type { Change, Flips } from '../../data/flips.js';
import { countDecisionFlip, countMove } from '../../data/flips.js';
import type { Cell } from '../../data/tally.js';
import type { ClassSums, Decision, Task, TaskSpec } from '../../data/task.js';

export const SINGLE_LABEL: TaskSpec = {
  name: 'single-label',
  capabilities: ['classes', 'true-negatives', 'one-label'],
  metricAdvice: 'Use `accuracy` or `macro_f1`.',
  headline: 'accuracy',
  defaultRules: ['accuracy drop <= 0.01 + noise'],
};

/** An answer is a class. */
export class SingleLabel implements Task {
  readonly spec = SINGLE_LABEL;

  constructor(readonly size: number) {}

  classesOf(answer: number): number[] {
    return [answer];
  }

  labelsOf(decided: number): number[] {
    return this.classesOf(decided);
  }

  decisions(truth: number, prediction: number): Decision[] {
    return [{ truth, prediction }];
  }

  countFlips(flips: Flips, change: Change): void {
    countDecisionFlip(flips, this, change);
    if (change.baseline === change.truth) countMove(flips, change);
  }

  holds(answer: number, code: number): boolean {
    return answer === code;
  }

  count({ support, predicted, hits }: ClassSums, truth: number, prediction: number, amount: number): void {
    support[truth] += amount;
    predicted[prediction] += amount;
    if (truth === prediction) hits[truth] += amount;
  }

  confusions(cells: Cell[]): Cell[] {
    return cells;
  }
}
