import type { Classes } from '../../data/evidence.js';
import type { CodedRows } from '../../data/subsets.js';
import { ABSENT, EMPTY } from '../../data/tally.js';
import { InputError } from '../../text/errors.js';
import { sumOf } from '../../text/numbers.js';
import { quote, quoteLong } from '../../text/text.js';

// After a rename, the baseline's predictions of the class would all count as wrong, and any model would look better.

type Rename = [from: number, to: number];

function histogram(codes: Uint16Array, counts: Float64Array | null, size: number): Float64Array {
  const sums = new Float64Array(size);
  for (let row = 0; row < codes.length; row++) sums[codes[row]] += counts ? counts[row] : 1;
  return sums;
}

/** A label that is gone, most of whose rows now have one class that the baseline did not know. */
function renameAlong(
  oldLabels: Uint16Array,
  truth: Uint16Array,
  match: Int32Array,
  gone: Set<number>,
  fresh: Set<number>,
): Rename | null {
  const moves = new Map([...gone].map((code) => [code, new Map<number, number>()]));
  for (let row = 0; row < match.length; row++) {
    const targets = match[row] === ABSENT ? undefined : moves.get(oldLabels[match[row]]);
    targets?.set(truth[row], (targets.get(truth[row]) ?? 0) + 1);
  }
  for (const [from, targets] of moves) {
    const total = sumOf(targets.values(), Number);
    for (const [to, rows] of targets) if (fresh.has(to) && rows * 2 > total) return [from, to];
  }
  return null;
}

/** `match` lines the rows up, where anything does. A baseline without truth is judged by its predictions. */
export function refuseRenamedClass(
  now: CodedRows,
  before: CodedRows,
  match: Int32Array | null,
  { names, declared }: Classes,
  shown: string,
): void {
  const hasTruth = before.truth.length > 0;
  const oldLabels = hasTruth ? before.truth : before.prediction;
  const [today, earlier] = [
    histogram(now.truth, now.counts, names.length),
    histogram(oldLabels, before.counts, names.length),
  ];
  const codes = [...names.keys()].filter((code) => code !== EMPTY);
  const listed = new Set(declared);
  const gone = new Set(codes.filter((code) => earlier[code] > 0 && today[code] === 0 && !listed.has(code)));
  const fresh = new Set(codes.filter((code) => earlier[code] === 0 && today[code] > 0));
  if (gone.size === 0 || fresh.size === 0) return;

  let rename = match && renameAlong(oldLabels, now.truth, match, gone, fresh);
  // One stray prediction on a class that the baseline never found is no rename.
  if (rename && !hasTruth && earlier[rename[0]] * 2 <= today[rename[1]]) rename = null;
  if (!rename && hasTruth) {
    const bySize = new Map([...fresh].map((code) => [today[code], code]));
    const disjoint = codes.every((code) => earlier[code] === 0 || today[code] === 0);
    const from = [...gone].find((code) => disjoint || (!match && earlier[code] > 1 && bySize.has(earlier[code])));
    if (from !== undefined) rename = [from, bySize.get(earlier[from]) ?? [...fresh][0]];
  }
  if (!rename) return;
  const [from, to] = rename.map((code) => names[code]);
  throw new InputError(
    `${quoteLong(shown)}: the baseline's class ${quote(from)} seems to be called ${quote(to)} now, so the two cannot be compared. ` +
      `Add ${quote(`${from}=${to}`, 130)} to \`label-map\`. If they are two classes, list both in \`labels\`.`,
  );
}
