import type { Model } from '../../data/dataset.js';
import { normaliseLabel } from '../../data/labels.js';
import type { BaselineFacts } from '../../data/provenance.js';
import { ABSENT, type Codes, everyRow, sumOf } from '../../data/rows.js';
import { InputError, plural, quoteLong } from '../../text/text.js';
import { matchIds } from '../cells/id-index.js';
import { onlyCountRows } from '../cells/ids.js';
import { type RawModel, rowsOf, sizeOf } from '../rows/raw-model.js';

/** A model as it was written, and its rows as codes. */
export interface CodedModel {
  written: RawModel;
  /** Empty for a baseline without truth. */
  truth: Codes;
  model: Model;
}

export interface Pairing extends BaselineFacts {
  /** For each of the candidate's rows, the baseline's or `ABSENT`. Null when unpaired. */
  match: Int32Array | null;
  /** Where rows are mistrusted: the match of those whose truth is unchanged, on which the history goes on. */
  sameTruth?: Int32Array;
}

const sameOrder = (rows: number): Int32Array => new Int32Array(everyRow(rows).buffer);

/** A baseline in a column beside the candidate. Saved counts mark the rows that it lacks. */
export function pairInline({ written }: CodedModel): Pairing & { match: Int32Array } {
  const { compared } = written;
  const lacks = compared?.values.map((value) => normaliseLabel(value) === 'false');
  const match = sameOrder(rowsOf(written)).map((row) => (compared && lacks?.[compared.codes[row]] ? ABSENT : row));
  const added = examplesWhere(written, (row) => match[row] === ABSENT);
  const rows = sizeOf(written) - added;
  return { match, rows, unpairedBecause: null, added, removed: 0, relabelled: 0, maybeTruncated: false };
}

function examplesWhere(model: RawModel, test: (row: number) => boolean): number {
  let sum = 0;
  for (let row = 0, rows = rowsOf(model); row < rows; row++) if (test(row)) sum += model.counts ? model.counts[row] : 1;
  return sum;
}

/** Rows without ids are taken for the same, with a few labels corrected, where their truths agree this well. */
const LEAST_KAPPA = 0.9;

function kappaOf(truth: Codes, other: Codes, differing: number): number {
  const counts = new Float64Array((truth as Uint32Array).reduce((most, code) => Math.max(most, code), 0) + 1);
  for (const code of truth) counts[code]++;
  const byChance = sumOf(other, (code) => counts[code] ?? 0) / truth.length;
  return 1 - differing / (truth.length - byChance);
}

/** Repeats that the baseline lacks pair with another of their test, since they would otherwise go unchecked. */
function matchRepeats(match: Int32Array, tests: Uint32Array): void {
  const ofTest = new Map<number, number>();
  for (const [row, at] of match.entries()) if (at !== ABSENT) ofTest.set(tests[row], at);
  for (const [row, at] of match.entries()) if (at === ABSENT) match[row] = ofTest.get(tests[row]) ?? ABSENT;
}

/** With `idsAreGiven`, `id-column` or a task's own files vouch for ids that only seem to count rows. */
export function pairModels(now: CodedModel, baseline: CodedModel, idsAreGiven: boolean, hasRepeats = false): Pairing {
  const [ours, theirs] = [now.written, baseline.written];
  const [rowsNow, rows] = [sizeOf(ours), sizeOf(theirs)];
  const byId = matchById(ours, theirs, idsAreGiven);
  if (byId && hasRepeats && ours.groups) matchRepeats(byId, ours.groups);
  const areRows = ours.form === 'rows' && theirs.form === 'rows';
  const sameLength = areRows && rowsNow === rows;
  const aligned = byId ?? (sameLength ? sameOrder(rows) : null);

  const kept = new Uint8Array(rowsOf(theirs));
  for (const row of byId ?? []) if (row !== ABSENT) kept[row] = 1;
  const removed = byId ? examplesWhere(theirs, (row) => kept[row] === 0) : Math.max(0, rows - rowsNow);
  const added = byId ? examplesWhere(ours, (row) => byId[row] === ABSENT) : Math.max(0, rowsNow - rows);
  const differs = (match: Int32Array, row: number): boolean =>
    match[row] !== ABSENT && baseline.truth[match[row]] !== now.truth[row];
  const relabelled = aligned && theirs.truth ? examplesWhere(ours, (row) => differs(aligned, row)) : 0;

  let unpairedBecause: string | null = null;
  if (byId) unpairedBecause = removed * 2 > rows ? "under half of the baseline's rows are in today's test set" : null;
  else if (!areRows) unpairedBecause = 'counts do not say which rows are the same';
  else if (!sameLength || (relabelled > 0 && kappaOf(now.truth, baseline.truth, relabelled) < LEAST_KAPPA))
    unpairedBecause = 'the test set changed, and there are no ids that say which rows are the same';
  if (unpairedBecause && !theirs.truth) {
    throw new InputError(
      `${quoteLong(theirs.shown)}: the baseline's ${plural(rows, 'row')} do not pair with today's ${plural(rowsNow, 'row')}, because ` +
        `${unpairedBecause}, and it has no truth of its own. Give both the same ids, or use a file from \`save-baseline\`.`,
    );
  }
  return {
    match: unpairedBecause ? null : aligned,
    rows,
    unpairedBecause,
    added,
    removed,
    relabelled: byId || !unpairedBecause ? relabelled : 0,
    maybeTruncated: removed > 0 && !ours.separateTruth && ours.form !== 'matrix',
  };
}

/** Null when the ids do not identify the examples. */
export function matchById({ ids: now }: RawModel, { ids: old }: RawModel, idsAreGiven: boolean): Int32Array | null {
  if (!now || !old) return null;
  const counters = [now, old].filter((ids) => onlyCountRows(ids) && !(idsAreGiven && ids.kind === 'id'));
  if (counters.length === 2) return null;
  const match = matchIds(now, old);
  const complete = now.hashes.length === old.hashes.length && !match.includes(ABSENT);
  return !complete && counters.some(({ kind }) => kind === 'index') ? null : match;
}
