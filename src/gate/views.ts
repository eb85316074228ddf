import { cached } from '../data/cached.js';
import { type Dataset, type Rival, rowsByValue, type Slice } from '../data/dataset.js';
import type { Evidence } from '../data/evidence.js';
import { allNumeric } from '../data/labels.js';
import { LIMITS } from '../data/limits.js';
import { trueClasses } from '../data/margins.js';
import { Side, seenClasses } from '../data/model-on-rows.js';
import { Pair } from '../data/paired-models.js';
import { everyRow } from '../data/rows.js';
import { ABSENT } from '../data/tally.js';
import { Meter } from '../metrics/calculator.js';
import type { Basis } from '../metrics/metric.js';
import type { Comparison } from '../stats/noise-test.js';
import { InputError } from '../text/errors.js';
import { whole } from '../text/text.js';

/** Some of the rows, with the classes that their averages run over settled. */
export interface View {
  slice: Slice | null;
  where: Slice[];
  /** Every row, for floors and ceilings. */
  all: Meter;
  compared: Comparison | null;
}

function rowsWhere({ columns, truth }: Dataset, conditions: Slice[]): Uint32Array {
  return conditions.reduce((rows, { column, value }) => {
    const found = columns.find(({ name }) => name === column);
    const code = found?.values.indexOf(value);
    return rows.filter((row) => found !== undefined && found.codes[row] === code);
  }, everyRow(truth.length));
}

function rowsPer(dataset: Dataset, conditions: Slice[], per: string | null): Map<string, Uint32Array> {
  const rows = rowsWhere(dataset, conditions);
  const column = dataset.columns.find(({ name }) => name === per);
  return column ? rowsByValue(column, rows) : new Map(per === null ? [['', rows]] : []);
}

/** The whole test set, and the parts of it that rules and reports ask for. */
export class Views {
  readonly whole: View;
  private readonly kept = new Map<string, View[]>();
  private readonly listed: Set<number> | null;
  private slices = 0;

  constructor(
    readonly evidence: Evidence,
    private readonly beta: number,
  ) {
    this.listed = evidence.classes.declared && new Set(evidence.classes.declared);
    [this.whole] = this.of([], null);
  }

  /** The rows that meet the conditions: as one view, or as one for each value of `per`. None is empty. */
  of(where: Slice[], per: string | null): View[] {
    return cached(this.kept, JSON.stringify([where, per]), () => {
      const { dataset, model, baseline } = this.evidence;
      const parts = rowsPer(dataset, where, per);
      if (per !== null) this.countSlices(parts.size);
      const rival = baseline?.rival;
      const ownRows = rival && !rival.match ? rowsPer(rival.dataset, where, per) : null;
      const views = [...parts].map(([value, rows]): View => {
        const side = new Side(dataset, rows, model);
        const all = new Meter(side, this.basisOf(side, per === null && where.length === 0));
        const compared = rival ? this.compare(side, rival, ownRows?.get(value)) : null;
        return { slice: per === null ? null : { column: per, value }, where, all, compared };
      });
      return views.filter(({ all }) => all.side.size > 0);
    });
  }

  /** Null when the rival has none of the rows. `ownRows` are those of an unpaired rival. */
  compare(all: Side, rival: Rival, ownRows: Uint32Array = new Uint32Array()): Comparison | null {
    const { match } = rival;
    let [now, old] = [all, all];
    if (match) {
      let at = new Uint32Array(all.rows.length);
      let lacks = false;
      for (let place = 0; place < at.length; place++) {
        at[place] = match[all.rows[place]];
        lacks ||= match[all.rows[place]] === ABSENT;
      }
      if (lacks) {
        now = new Side(
          all.dataset,
          all.rows.filter((row) => match[row] !== ABSENT),
          all.model,
          all.at.filter((_, place) => match[all.rows[place]] !== ABSENT),
        );
        at = now.rows.map((row) => match[row]);
      }
      old = new Side(all.dataset, now.rows, rival.model, at);
    } else old = new Side(rival.dataset, ownRows, rival.model);
    if (old.size === 0) return null;

    // Both models average over the true classes alone, so a stray label can neither cause nor hide a regression.
    const { support } = old.marginsIn('rows');
    const averaged = trueClasses(now.marginsIn('rows')).filter(
      (code) => support[code] > 0 && (this.listed?.has(code) ?? true),
    );
    const basis = this.basis(averaged, averaged, seenClasses(now, old));
    const pair = match && new Pair(now, old);
    return { now: new Meter(now, basis, pair), baseline: new Meter(old, basis), pair };
  }

  private basisOf(side: Side, isWhole: boolean): Basis {
    const { declared, lastOwn } = this.evidence.classes;
    const seen = seenClasses(side);
    // As in scikit-learn, a label that has a column counts even if no row has it.
    const known = isWhole && side.dataset.task.name === 'multi-label' ? [...everyRow(lastOwn + 1)].slice(1) : seen;
    return this.basis(declared ?? known, declared ?? side.runs[0].scored?.scores.classes ?? [], seen);
  }

  private basis(averaged: number[], averagedScores: number[], seen: number[]): Basis {
    const { classes, cost, dataset } = this.evidence;
    const { declared, names, lastOwn } = classes;
    let scale = seen.every((code) => this.listed?.has(code)) ? declared : null;
    if (!declared && allNumeric(seen.map((code) => names[code])))
      scale = seen.toSorted((a, b) => Number(names[a]) - Number(names[b]));
    return { averaged, averagedScores, scale, beta: this.beta, cost, task: dataset.task, classCount: lastOwn };
  }

  private countSlices(more: number): void {
    const classes = this.evidence.dataset.task.size - 1;
    this.slices += more;
    if (this.slices * classes * this.evidence.model.runs.length <= LIMITS.sliceClasses) return;
    const runs = this.evidence.model.runs.length > 1 ? ` in ${this.evidence.model.runs.length} runs` : '';
    throw new InputError(
      `${whole(this.slices)} slices of ${whole(classes)} classes${runs} are over ${whole(LIMITS.sliceClasses)} pairs, which is the limit. Slice by a column with fewer values.`,
    );
  }
}
