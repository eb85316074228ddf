import { everyRow } from '../../data/rows.js';
import { ABSENT } from '../../data/tally.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { type RawModel, rowsOf, selectRows } from '../../input/rows/raw-model.js';
import { plural, quoteLong } from '../../text/text.js';
import { spansIn } from './span-columns.js';
import type { TrueSpans } from './true-spans.js';

/**
 * Unpairs the sentences that have another length in a baseline's own truth. Held against today's truth,
 * its spans there would be shifted, and any model would look better. `match` has today's row for each of its rows.
 */
export function withoutRetokenised(baseline: RawModel, today: TrueSpans, match: Int32Array): RawModel {
  const columns = [baseline.truth as LabelColumn, ...baseline.runs.map(({ prediction }) => prediction)].map(spansIn);
  const isAlike = (row: number): boolean => {
    const [span] = match[row] === ABSENT ? [] : columns.flatMap((spansOf) => spansOf(row));
    return !span || span.tokens === today.tokensKept(match[row]).filter(Boolean).length;
  };
  const rows = rowsOf(baseline);
  const kept = Int32Array.from(everyRow(rows).filter(isAlike));
  if (kept.length === rows) return baseline;
  const areFew = (rows - kept.length) * 10 <= rows;
  const message =
    `${quoteLong(baseline.shown)} has ${plural(rows - kept.length, 'sentence')} with another number of tokens than today. ` +
    (areFew ? 'The comparison leaves those out.' : 'So each model is measured against its own truth.');
  const model = areFew ? selectRows(baseline, kept) : { ...baseline, ids: undefined };
  return { ...model, notices: [...model.notices, { code: 'retokenised', message }] };
}
