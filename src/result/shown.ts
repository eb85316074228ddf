import type { ExampleRow } from './result.js';

export function shownColumnsOf(rows: ExampleRow[]): string[] {
  return [...new Set(rows.flatMap(({ shown }) => Object.keys(shown)))];
}

export function shownIn({ shown }: ExampleRow, column: string): string {
  return Object.hasOwn(shown, column) ? shown[column] : '';
}
