import type { BaselineFacts, Classes } from '../../data/evidence.js';
import { normaliseLabel } from '../../data/labels.js';
import type { CodedRows } from '../../data/subsets.js';
import { ABSENT } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { plural, quoteLong } from '../../text/text.js';
import { refuseRenamedClass } from '../labels/renames.js';
import { sizeOf, type WrittenModel } from '../models/written.js';
import { onlyCountRows } from '../tables/ids.js';
import { matchIds } from './id-index.js';

/** A run, and its rows as class codes. */
export interface Coded {
  run: WrittenModel;
  rows: CodedRows;
}

export interface Pairing extends Omit<BaselineFacts, 'brokenRows' | 'fixedRows'> {
  /** For each of the candidate's rows, the baseline's or `ABSENT`. Null when unpaired. */
  match: Int32Array | null;
}

const sameOrder = (rows: number): Int32Array => new Int32Array(rows).map((_, row) => row);

/** A baseline in a column beside the candidate. Saved counts mark the rows that it lacks. */
export function pairBeside(now: Coded, before: CodedRows, classes: Classes): Pairing {
  const { compared } = now.run;
  const lacks = compared?.values.map((value) => normaliseLabel(value) === 'false');
  const match = sameOrder(before.prediction.length).map((row) =>
    compared && lacks?.[compared.codes[row]] ? ABSENT : row,
  );
  refuseRenamedClass(now.rows, before, match, classes, now.run.shown);
  const added = weigh(now.rows, (row) => match[row] === ABSENT);
  return {
    match,
    rows: sizeOf(now.run) - added,
    unpairedBecause: null,
    added,
    removed: 0,
    relabelled: 0,
    maybeTruncated: false,
  };
}

function weigh({ counts, prediction }: CodedRows, test: (row: number) => boolean): number {
  let sum = 0;
  for (let row = 0; row < prediction.length; row++) if (test(row)) sum += counts ? counts[row] : 1;
  return sum;
}

export function pairRuns(now: Coded, before: Coded, classes: Classes): Pairing {
  const [rowsNow, rows] = [sizeOf(now.run), sizeOf(before.run)];
  const byId = matchById(now.run, before.run);
  const sameLength = now.run.form === 'rows' && before.run.form === 'rows' && rowsNow === rows;
  const aligned = byId ?? (sameLength ? sameOrder(rows) : null);
  refuseRenamedClass(now.rows, before.rows, aligned, classes, before.run.shown);

  const kept = new Uint8Array(before.rows.prediction.length);
  for (const row of byId ?? []) if (row !== ABSENT) kept[row] = 1;
  const removed = byId ? weigh(before.rows, (row) => kept[row] === 0) : Math.max(0, rows - rowsNow);
  const added = byId ? weigh(now.rows, (row) => byId[row] === ABSENT) : Math.max(0, rowsNow - rows);
  const differs = (match: Int32Array, row: number): boolean =>
    match[row] !== ABSENT && before.rows.truth[match[row]] !== now.rows.truth[row];
  const relabelled = aligned && before.run.truth ? weigh(now.rows, (row) => differs(aligned, row)) : 0;

  let unpairedBecause: string | null = null;
  if (byId) unpairedBecause = removed * 2 > rows ? "under half of the baseline's rows are in today's test set" : null;
  else if (now.run.form !== 'rows' || before.run.form !== 'rows')
    unpairedBecause = 'counts do not say which rows are the same';
  else if (!sameLength || relabelled > 0)
    unpairedBecause = 'the test set changed, and there are no ids that say which rows are the same';
  if (unpairedBecause && !before.run.truth) {
    throw new InputError(
      `${quoteLong(before.run.shown)}: the baseline's ${plural(rows, 'row')} do not pair with today's ${plural(rowsNow, 'row')}, because ` +
        `${unpairedBecause}, and it has no truth of its own. Give both the same ids, or use a file from \`save-baseline\`.`,
    );
  }
  return {
    match: unpairedBecause ? null : aligned,
    rows,
    unpairedBecause,
    added,
    removed,
    relabelled: byId ? relabelled : 0,
    maybeTruncated: removed > 0 && !now.run.separateTruth && now.run.form !== 'matrix',
  };
}

/** Null when the ids do not identify the examples. */
function matchById({ ids: now }: WrittenModel, { ids: before }: WrittenModel): Int32Array | null {
  if (!now || !before) return null;
  const counters = [now, before].filter(onlyCountRows);
  if (counters.length === 2) return null;
  const match = matchIds(now, before);
  const complete = now.hashes.length === before.hashes.length && !match.includes(ABSENT);
  return !complete && counters.some(({ kind }) => kind === 'index') ? null : match;
}
