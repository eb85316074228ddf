import { type AnyResult, modelsOf, withEachResult, withoutQuotes } from '../result/result.js';

/** Indenting a large result would double its size. */
const MOST_INDENTED_CLASSES = 100;

/** The escape leaves the value as it is, and keeps a label from acting as a workflow command when the file is printed. */
export function renderJson(outcome: AnyResult): string {
  const isLarge = modelsOf(outcome).some((model) => 'labels' in model && model.labels.length > MOST_INDENTED_CLASSES);
  return `${JSON.stringify(withEachResult(outcome, withoutQuotes), null, isLarge ? 0 : 2).replaceAll('##[', '#\\u0023[')}\n`;
}
