import { cached } from '../data/cached.js';
import type { Condition } from '../data/conditions.js';
import type { ComparedModel, Dataset, Slice } from '../data/dataset.js';
import { allNumeric } from '../data/labels.js';
import { LIMITS } from '../data/limits.js';
import { trueClasses } from '../data/margins.js';
import { ModelOnRows, seenClasses } from '../data/model-on-rows.js';
import { PairedModels } from '../data/paired-models.js';
import { ABSENT, everyRow, gather } from '../data/rows.js';
import { MetricCalculator } from '../metrics/calculator.js';
import { type MetricParameters, plainParameters } from '../metrics/metric.js';
import type { Comparison } from '../stats/noise-test.js';
import { formatCount, InputError } from '../text/text.js';
import type { GateInput, GateSettings } from './gate-input.js';
import { RowSelection } from './row-selection.js';
import type { Bands } from './slice-columns.js';
import { parseBands } from './slice-columns.js';

/** Some of the rows, and how to measure each model on them. */
export interface View {
  slice: Slice | null;
  where: Condition[];
  /** Every row, for floors and ceilings. */
  all: MetricCalculator;
  compared: Comparison | null;
  /** Rows that lack a number were left out. */
  isNarrowed?: boolean;
}

/** The whole test set, and the parts of it that rules and reports ask for. */
export class Views {
  readonly whole: View;
  readonly bands: Bands;
  private readonly kept = new Map<string, View[]>();
  private readonly listed: Set<number> | null;
  private readonly selections = new Map<Dataset, RowSelection>();
  private slices = 0;

  constructor(
    readonly gateInput: GateInput,
    readonly settings: GateSettings,
  ) {
    this.bands = parseBands(settings.bands);
    this.listed = gateInput.classes.declared && new Set(gateInput.classes.declared);
    [this.whole] = this.of([], null);
  }

  /** The rows that meet the conditions: as one view, or as one for each value of `per`. None is empty. */
  of(where: Condition[], per: string | null): View[] {
    return cached(this.kept, JSON.stringify([where, per]), () => {
      const { dataset, baseline } = this.gateInput;
      const parts = this.rowsIn(dataset, where, per);
      if (per !== null) this.countSlices(parts.size);
      const oldRows = baseline && !baseline.match ? this.rowsIn(baseline.dataset, where, per) : null;
      return [...parts]
        .map(([value, rows]) =>
          this.onRows(rows, where, per === null ? null : { column: per, value }, oldRows?.get(value)),
        )
        .filter(({ all }) => all.side.size > 0);
    });
  }

  /** `oldRows` are those of an unpaired baseline. */
  onRows(rows: Uint32Array, where: Condition[] = [], slice: Slice | null = null, oldRows?: Uint32Array): View {
    const { dataset, model, baseline } = this.gateInput;
    const side = new ModelOnRows(dataset, rows, model);
    const isWhole = !slice && where.length === 0 && rows.length === dataset.truth.length;
    const all = new MetricCalculator(side, this.parametersOf(side, isWhole));
    return { where, slice, all, compared: baseline && this.compare(side, baseline, oldRows) };
  }

  /** The view without the rows that lack a column's number. A paired comparison keeps those that have it in both models. */
  having(view: View, column: string | undefined): View {
    const { baseline } = this.gateInput;
    const [now, old] = [view.all.side.having(column), view.compared?.baseline.side.having(column)];
    if (now === view.all.side && old === view.compared?.baseline.side) return view;
    const oldRows = baseline?.match && new Set(old?.rows);
    const shared = oldRows ? now.filter((index) => oldRows.has(now.rows[index])) : now;
    const compared = baseline && old ? this.compare(shared, baseline, old.rows) : null;
    return { ...view, all: new MetricCalculator(now, view.all.parameters), compared, isNarrowed: true };
  }

  /** Null when the other model has none of the rows. `oldRows` are its own, when it is unpaired. */
  compare(all: ModelOnRows, other: ComparedModel, oldRows: Uint32Array = new Uint32Array()): Comparison | null {
    let [now, old] = [all, all];
    if (other.match) {
      const at = gather(other.match, all.rows);
      if (at.includes(ABSENT)) now = all.filter((index) => at[index] !== ABSENT);
      const shared = now === all ? at : at.filter((row) => row !== ABSENT);
      old = new ModelOnRows(all.dataset, now.rows, other.model, new Uint32Array(shared.buffer));
    } else old = new ModelOnRows(other.dataset, oldRows, other.model);
    if (old.size === 0) return null;
    // Both models average over the true classes alone, so a stray label can neither cause nor hide a regression.
    const { support } = old.marginsIn('rows');
    const averaged = trueClasses(now.marginsIn('rows')).filter((code) => support[code] > 0 && this.isListed(code));
    const parameters = this.parameters(averaged, seenClasses(now, old));
    const pair = other.match && new PairedModels(now, old);
    return { now: new MetricCalculator(now, parameters, pair), baseline: new MetricCalculator(old, parameters), pair };
  }

  /** The view with each model on its own test set, where it is usually on the rows that both have. */
  ofTestSets(view: View): View {
    const { baseline } = this.gateInput;
    const { where, slice, all, compared } = view;
    let side = compared?.baseline.side;
    if (baseline?.match && baseline.removed + baseline.relabelled > 0) {
      const rows = this.rowsIn(baseline.testSet(), where, slice?.column ?? null).get(slice?.value ?? '');
      side = rows?.length ? new ModelOnRows(baseline.testSet(), rows, baseline.model) : undefined;
    }
    const old = side && new MetricCalculator(side, all.parameters);
    return { ...view, compared: old ? { now: all, baseline: old, pair: null } : null };
  }

  private rowsIn(dataset: Dataset, where: Condition[], per: string | null): Map<string, Uint32Array> {
    return cached(this.selections, dataset, () => new RowSelection(dataset, this.bands)).rowsPer(where, per);
  }

  private isListed(code: number): boolean {
    return this.listed?.has(code) ?? true;
  }

  private parametersOf(side: ModelOnRows, isWhole: boolean): MetricParameters {
    const { declared, lastOwn } = this.gateInput.classes;
    const [seen, { support }] = [seenClasses(side), side.marginsIn('rows')];
    const scored = declared ?? side.runs[0].scored?.scores.classes ?? [];
    const every = side.dataset.task.averagesEveryClass ? [...everyRow(lastOwn + 1)].slice(1) : null;
    // A class that a slice lacks would count as 0 there, even for a perfect model.
    const fixed = isWhole ? (declared ?? every) : null;
    const averaged = fixed ?? seen.filter((code) => this.isListed(code));
    const averagedScores = scored.filter((code) => isWhole || support[code] > 0);
    return { ...this.parameters(averaged, seen), averagedScores, averagesSeen: fixed === null };
  }

  private parameters(averaged: number[], seen: number[]): MetricParameters {
    const { classes, cost, dataset } = this.gateInput;
    const { declared, names, lastOwn } = classes;
    let scale = seen.every((code) => this.isListed(code)) ? declared : null;
    if (!declared && allNumeric(seen.map((code) => names[code])))
      scale = seen.toSorted((a, b) => Number(names[a]) - Number(names[b]));
    return {
      ...plainParameters(dataset.answers, averaged),
      scale,
      beta: this.settings.beta,
      cost,
      classCount: lastOwn,
    };
  }

  private countSlices(more: number): void {
    const [classes, runs] = [this.gateInput.dataset.answers.size - 1, this.gateInput.model.runs.length];
    this.slices += more;
    if (this.slices * classes * runs <= LIMITS.sliceClasses) return;
    throw new InputError(
      `${formatCount(this.slices)} slices of ${formatCount(classes)} classes${runs > 1 ? ` in ${runs} runs` : ''} are over ${formatCount(LIMITS.sliceClasses)} pairs, which is the limit. Slice by a column with fewer values.`,
    );
  }
}
