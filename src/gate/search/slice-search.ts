import { cached } from '../../data/cached.js';
import type { NamedColumn, NumericColumn } from '../../data/dataset.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import { EMPTY, labelOf } from '../../data/rows.js';
import { logNormalTail } from '../../stats/distributions.js';
import type { Hypothesis } from '../../stats/noise-test.js';
import { TOLERANCE } from '../../text/numbers.js';
import type { View, Views } from '../views.js';
import { type BinRange, classFeatures, type Feature, featuresOf } from './features.js';
import { LossTable, type SliceSums } from './losses.js';

/** A slice needs this many rows, or `min-support` if that is more. */
const LEAST_ROWS = 20;

/** A slice's one or two conditions. The true class comes first. */
export type Clauses = { feature: Feature; range: BinRange }[];

/** A slice that the search can form. */
export interface CandidateSlice {
  clauses: Clauses;
  sums: SliceSums;
  /** The rows that it is a part of: its class's if it names one and a condition too, and otherwise all. */
  parent: SliceSums;
  isPair: boolean;
}

/** A candidate, with the p-value of its z after the correction for the search. */
export interface RankedSlice extends CandidateSlice {
  p: number;
  /** What the p-value was multiplied by. */
  correction: number;
}

/** So many of the best are kept, in case the best fails a second test. */
const KEPT = 5;

/** `anywhere` and the cause often search the same columns. Null stands for the true class. */
const featuresKept = new WeakMap<ModelOnRows, Map<string | null, Feature[]>>();

/** The slices of one or two conditions on some columns and, for the answers of single labels, the true class. */
export class SliceSearch {
  readonly side: ModelOnRows;
  readonly losses: LossTable;
  readonly leastRows: number;
  /** Whether `best` has met a slice of some column with enough rows. */
  hasConditions = false;
  private readonly features: Feature[];

  /** The hypothesis is about two paired models. */
  constructor(
    readonly hypothesis: Hypothesis,
    columns: (NamedColumn | NumericColumn)[],
    minSupport: number,
  ) {
    const { side } = hypothesis.now;
    this.side = side;
    this.leastRows = Math.max(LEAST_ROWS, minSupport);
    const kept = cached(featuresKept, side, () => new Map());
    const hasClass = side.dataset.answers.isOneLabel && !hypothesis.metric.number;
    this.features = [
      ...(hasClass ? cached(kept, null, () => classFeatures(side, this.leastRows)) : []),
      ...columns.flatMap((column) => cached(kept, column.name, () => featuresOf(column, side, this.leastRows))),
    ];
    this.losses = new LossTable(hypothesis);
  }

  /**
   * The best candidates by a z, the least corrected p first. Half of the level goes to single conditions and half to
   * pairs, each by Bonferroni's correction. A z of null passes a candidate over.
   */
  best(zOf: (candidate: CandidateSlice) => number | null): RankedSlice[] {
    const families = [0, 1].map(() => ({ size: 0, best: [] as (CandidateSlice & { z: number })[] }));
    this.eachCandidate((candidate) => {
      const family = families[Number(candidate.isPair)];
      family.size++;
      this.hasConditions ||= candidate.clauses.some(({ range }) => range.conditions.length > 0);
      // Rounding lets the first of equal slices win, whatever the order in which their weights were added up.
      const z = Math.fround(zOf(candidate) ?? Number.NaN);
      if (z > (family.best[KEPT - 1]?.z ?? -Infinity))
        family.best = [...family.best, { ...candidate, z }].sort((a, b) => b.z - a.z).slice(0, KEPT);
    });
    return families
      .flatMap(({ size, best }) =>
        best.map((each) => ({ ...each, correction: 2 * size, logP: logNormalTail(each.z) + Math.log(2 * size) })),
      )
      .sort((a, b) => Math.min(0, a.logP) - Math.min(0, b.logP) || b.z - a.z)
      .map(({ z, logP, ...each }) => ({ ...each, p: Math.min(1, Math.exp(logP)) }));
  }

  /** A slice that another search found. */
  candidate(clauses: Clauses): CandidateSlice {
    const sumsOf = ([first, second]: Clauses): SliceSums =>
      this.losses.sumsOver(0, first.feature, second?.feature)(first.range, second?.range) as SliceSums;
    const ofClass = parentOf(clauses);
    const parent = ofClass.length > 0 ? sumsOf(ofClass) : this.losses.all;
    return { clauses, sums: sumsOf(clauses), parent, isPair: clauses.length > 1 };
  }

  /** A slice as a view of its rows, with the true class that it names. */
  viewOf(clauses: Clauses, views: Views): { view: View; label: string | null } {
    const where = clauses.flatMap(({ range }) => range.conditions);
    const rows = this.side.rows.filter((_, index) => holds(clauses, index));
    const label = labelOf(clauses[0].range.code ?? EMPTY, views.gateInput.classes.names);
    return { view: views.onRows(rows, where), label };
  }

  private eachCandidate(visit: (candidate: CandidateSlice) => void): void {
    const { losses, leastRows } = this;
    const { all } = losses;
    const isSlice = (sums: SliceSums | null): sums is SliceSums =>
      sums !== null && sums.rows < all.rows && sums.weight > all.weight * TOLERANCE;
    const singles = this.features.map((feature) => ({ feature, alone: losses.sumsOver(leastRows, feature) }));
    for (const { feature, alone } of singles)
      for (const range of feature.ranges) {
        const [sums, isPair] = [alone(range), range.conditions.length > 1];
        if (isSlice(sums)) visit({ clauses: [{ feature, range }], sums, parent: all, isPair });
      }
    const paired = singles.filter(({ feature }) => feature.isPaired);
    for (const [index, { feature, alone }] of paired.entries())
      for (const { feature: other } of paired.slice(index + 1)) {
        const together = losses.sumsOver(leastRows, feature, other);
        for (const range of feature.ranges) {
          const first = { feature, range };
          const parent = (range.code !== undefined && alone(range)) || all;
          for (const second of other.ranges) {
            const sums = together(range, second);
            if (isSlice(sums))
              visit({ clauses: [first, { feature: other, range: second }], sums, parent, isPair: true });
          }
        }
      }
  }
}

/** Whether the compared row at a place is in a slice. */
export function holds(clauses: Clauses, index: number): boolean {
  return clauses.every(({ feature: { bins }, range }) => bins[index] >= range.from && bins[index] < range.to);
}

/** The class that a slice is a part of, if it names one and a condition too. */
export function parentOf(clauses: Clauses): Clauses {
  return clauses.slice(0, Number(clauses.length > 1 && clauses[0].range.code !== undefined));
}
