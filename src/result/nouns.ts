import type { Noun } from '../text/text.js';
import type { Result } from './schema.js';

/** What a result's counts count. The gate's reasons need these too, so they stand apart from the tasks' reports. */
export interface Nouns {
  /** For `rows`. */
  row: Noun;
  /** For `support`, `broken` and `fixed`. */
  item: Noun;
  /** Said of an item that has no prediction. */
  unanswered: string;
}

const ROW: Noun = ['row', 'rows'];

export const ROWS: Nouns = { row: ROW, item: ROW, unanswered: 'without a prediction' };

export const NOUNS: Record<Result['task'], Nouns> = {
  'single-label': ROWS,
  'multi-label': ROWS,
  spans: { row: ['sentence', 'sentences'], item: ['entity', 'entities'], unanswered: 'missed' },
  boxes: { row: ['image', 'images'], item: ['box', 'boxes'], unanswered: 'missed' },
  numbers: ROWS,
};
