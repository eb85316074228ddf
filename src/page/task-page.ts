import type { PageResult } from '../report/page-data.js';

/** What a task counts: rows, entities or boxes. */
export type Noun = [one: string, many: string];

/** Moves to the section on one class, by its place in `PageResult.classes`. */
export type ShowClass = (place: number) => void;

/** What differs between the tasks on the page. Each has one, in `tasks/NAME/page.ts`. */
export interface TaskPage {
  noun: Noun;
  /** The overall metrics in the table of slices. */
  sliceMetrics: string[];
  /** The sections that show where the errors lie, such as the matrix. They come first. */
  sections(result: PageResult, showClass: ShowClass): HTMLElement[];
  /** Says how to predict at a threshold on one class's score. A task with no scores has none. */
  thresholdAdvice?(result: PageResult, label: string, threshold: number): string;
}
