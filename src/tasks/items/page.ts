import type { MatrixTerms } from '../../page/matrix-model.js';

/** Spans and boxes have no true negatives, and so no accuracy. */
export const ITEM_TERMS: MatrixTerms = {
  empty: { truth: '(extra)', prediction: '(missed)' },
  cornerMetric: 'micro_f1',
};
