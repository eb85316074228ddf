import type { PageResult } from '../report/page-data.js';

/** Moves to the section on one class, by its place in `PageResult.classes`. */
export type ShowClass = (place: number) => void;

/** What stands in a table for an answer that is not there. */
export interface EmptyAnswers {
  truth: string;
  prediction: string;
}

export const EMPTY_LABELS: EmptyAnswers = { truth: '(empty)', prediction: '(empty)' };

/** What differs between the tasks on the page. Each has one, in `tasks/NAME/page.ts`. */
export interface TaskPage {
  empty: EmptyAnswers;
  /** The sections that show where the errors lie, such as the matrix. They come first. */
  sections(result: PageResult, showClass: ShowClass): HTMLElement[];
  /** Says how to predict at a threshold on one class's score. A task with no scores has none. */
  thresholdAdvice?(result: PageResult, label: string, threshold: number): string;
}
