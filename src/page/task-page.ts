import type { PageResult } from '../report/page-data.js';
import type { ClassCurves } from '../result/result.js';

/** The slider starts nearest to the counts of `today`. */
export type CurvesOfToday = ClassCurves & { today: Record<'tp' | 'fp', number> };

/** What a task draws on the page beside its matrix and its tables. One with nothing to draw needs none. */
export interface TaskPage {
  /** Charts of where the errors lie, which follow the task's tables. */
  sections?(result: PageResult): HTMLElement[];
  /** One curve over all classes, which is shown first. */
  allClasses?(result: PageResult): CurvesOfToday | undefined;
  /** Says how to predict at a threshold on one class's score. A task with no scores has none. */
  thresholdAdvice?(result: PageResult, label: string, threshold: number): string;
}
