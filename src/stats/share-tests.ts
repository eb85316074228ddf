import { noFlips } from '../data/flips.js';
import { CORRECT, COST, HITS } from '../data/margins.js';
import type { PairedModels } from '../data/paired-models.js';
import { EMPTY, sumOf } from '../data/rows.js';
import { type Changes, changesIn } from '../data/units.js';
import type { SumsMetric } from '../metrics/metric.js';
import { wholeRows } from '../text/numbers.js';
import { excessTail } from './distributions.js';
import { type Draw, sampledP } from './draws.js';
import { designRows, effectiveRows, effectiveUnits } from './effective-rows.js';
import { farringtonManningP, fisherP, type Misses, mcnemarP, tangoP } from './exact-tests.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { Random } from './random.js';

// Tests for a metric that is the share of good or bad rows among fixed ones, such as recall or accuracy.

/** The rows that count against a model in the direction asked about, among `rows` rows. */
export function missesOf(share: number, { direction }: Hypothesis, rows: number): Misses {
  return { misses: (direction > 0 ? share : 1 - share) * rows, rows };
}

const rounded = ({ misses, rows }: Misses): Misses => ({ misses: Math.round(misses), rows: Math.round(rows) });

/** At a limit of zero the exact test holds its level alone. Above it, forgiving rows ignores the chance in their number. */
function pairedP(broken: number, fixed: number, rows: number, limit: number): number {
  const exact = mcnemarP(broken, fixed, wholeRows(limit, rows));
  return limit === 0 ? exact : Math.max(exact, tangoP(broken, fixed, rows, limit));
}

/** How the units changed the share's own sum. A change above 0 counts against the new model. */
function changesOf({ code, now, direction }: Hypothesis, metric: SumsMetric, pair: PairedModels): Changes {
  const costFunction = metric.costFunction?.(now.parameters);
  // A share of misses, without a cost function of its own, falls as the hits rise.
  const sign = !costFunction && metric.tracks === 'misses' ? -direction : direction;
  if (costFunction) return changesIn(pair.shifts(costFunction), COST, sign);
  if (!pair.isSimple)
    return code === EMPTY ? changesIn(pair.shifts(), CORRECT, sign) : changesIn(pair.classShifts(code), HITS, sign);
  // The flips hold the same, and are there already.
  const { broken, fixed } = code === EMPTY ? pair.flips() : (pair.flips().classes.get(code) ?? noFlips());
  return [
    { amount: -sign, copies: broken },
    { amount: sign, copies: fixed },
  ];
}

export function pairedShareTest(hypothesis: Hypothesis, metric: SumsMetric, pair: PairedModels): NoiseTest {
  const { code, now, old } = hypothesis;
  const changes = changesOf(hypothesis, metric, pair);
  const [, total] = now.fraction(metric, code);
  const units = effectiveUnits(now, metric, code);
  const sound = units - missesOf(old, hypothesis, units).misses;
  const rows = effectiveRows(now, metric, code);
  return signFlipTest({ changes, total, units, rows, sound, isSimple: pair.isSimple }, hypothesis);
}

/** A share on paired rows. A change above 0 counts against the new model. */
export interface PairedShare {
  changes: Changes;
  /** The weight of the share's rows, and what they are worth in units and in rows. */
  total: number;
  units: number;
  rows: number;
  /** The units that the baseline has right, and that so could break. */
  sound: number;
  isSimple: boolean;
}

/** Each unit's change gets a random sign. On a simple sample that is McNemar's test, which needs no draws. */
export function signFlipTest(
  { changes, total, units, rows, sound, isSimple }: PairedShare,
  { now, limit, excess }: Pick<Hypothesis, 'now' | 'limit' | 'excess'>,
): NoiseTest {
  const broken = sumOf(changes, ({ amount, copies }) => Math.max(0, amount) * copies);
  const fixed = sumOf(changes, ({ amount, copies }) => Math.max(0, -amount) * copies);
  const squares = (): number => sumOf(changes, ({ amount, copies }) => copies * (amount / total) ** 2);
  const variance = (): number => Math.max(0, squares() - ((broken - fixed) / total) ** 2 / units);

  if (isSimple) {
    const p = (against: number, mended: number): number =>
      pairedP(Math.round(against), Math.round(mended), Math.round(total), limit);
    const [smallest, ifAllBroke] = [p(broken + fixed, 0), p(sound, 0)];
    return { smallest, p: () => p(broken, fixed), variance, isQuick: true, ifAllBroke };
  }
  const swap = (): Draw => {
    const random = new Random();
    return () => {
      let sum = 0;
      for (const { amount, copies } of changes) sum += amount * (2 * random.heads(copies) - copies);
      return sum / total;
    };
  };
  // Swapping alone cannot know of heavy rows that would have been fixed, had the test set held one.
  const { design } = now.side.dataset;
  const scored = (against: number, mended: number): number =>
    design.isWeighted ? tangoP((against / total) * rows, (mended / total) * rows, rows, limit) : 0;
  // Where gains are larger than losses, the excess may be just a few more of them that this test set lacks.
  const [gain, loss] = [-1, 1].map((side) =>
    sumOf(changes, ({ amount, copies }) => copies * Math.max(0, side * amount) ** 2),
  );
  const skew = fixed > 0 && broken > 0 ? Math.max(0, gain / fixed - loss / broken) / total : 0;
  const unseenGains = skew > 0 && excess > 0 ? excessTail(excess, variance() + excess * skew) : 0;
  return {
    smallest: Math.max(0.5 ** sumOf(changes, ({ copies }) => copies), scored(broken + fixed, 0)),
    p: (level) => Math.max(scored(broken, fixed), unseenGains, sampledP(swap(), 2 * changes.length, excess, level)),
    variance,
    ifAllBroke: Math.max(
      design.isClustered ? 0.5 ** Math.ceil(units) : pairedP(Math.ceil(sound), 0, Math.ceil(units), limit),
      scored((sound / units) * total, 0),
    ),
  };
}

export function unpairedShareTest(hypothesis: Hypothesis, metric: SumsMetric): NoiseTest {
  const { now, baseline, value, old, code, limit } = hypothesis;
  const current = missesOf(value, hypothesis, designRows(now, metric, code));
  const before = missesOf(old, hypothesis, designRows(baseline, metric, code));
  return twoShareTest(current, before, limit, now.side.isSimple && baseline.side.isSimple);
}

/** Two shares on different rows: Fisher's test on simple samples, and Farrington and Manning's. */
export function twoShareTest(now: Misses, baseline: Misses, limit: number, isSimple: boolean): NoiseTest {
  const p = (misses: number, old: number): number => {
    const current = { misses, rows: now.rows };
    const before = { misses: old, rows: baseline.rows };
    const exact = isSimple ? fisherP(rounded(current), rounded(before), wholeRows(limit, now.rows)) : 0;
    return isSimple && limit === 0 ? exact : Math.max(exact, farringtonManningP(current, before, limit));
  };
  const all = now.misses + baseline.misses;
  const worst = Math.min(all, now.rows);
  return {
    smallest: p(worst, all - worst),
    p: () => p(now.misses, baseline.misses),
    variance: () => sumOf([now, baseline], ({ misses, rows }) => (misses * (rows - misses)) / rows ** 3),
    isQuick: true,
    ifAllBroke: p(now.rows, baseline.misses),
  };
}
