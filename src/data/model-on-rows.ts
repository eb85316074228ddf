import type { Answers } from './answers.js';
import { cached, lazy } from './cached.js';
import type { Dataset, Model } from './dataset.js';
import { COST, type CostFunction, Margins } from './margins.js';
import { NumberSample } from './number-sample.js';
import { ABSENT, type Codes, EMPTY, everyRow, gather, onRows, sumOf } from './rows.js';
import { ScoredRows } from './scored-rows.js';
import { type Amount, pooledTally, type Tally, TallyCounter } from './tally.js';

/** A tally, and its margins in each amount that has been asked for. */
type Counted = { cells: Tally; amounts: Partial<Record<Amount, Margins>> };

/** A number that each row has in each run, such as its latency or its absolute error. Null when the model lacks it. */
export type RowNumber = (side: ModelOnRows, run: number) => Float64Array | null;

/** One model on some of a dataset's rows. */
export class ModelOnRows {
  readonly runs: (Counted & { scored: ScoredRows | null })[];
  /** The mean of the runs'. */
  readonly cells: Tally;
  readonly amounts: Counted['amounts'];
  readonly margins: Margins;
  /** The number of examples. */
  readonly size: number;
  /** What they weigh. */
  readonly weight: number;
  readonly groups = lazy(() => this.dataset.design.groupsAmong(this.rows));
  /** How many units chance acts on. */
  readonly unitCount = lazy(() => this.groups()?.count ?? this.size);
  readonly weights = lazy(() => this.dataset.design.weights && onRows(this.dataset.design.weights, this.rows));
  private readonly samples = new Map<RowNumber, NumberSample[]>();
  private readonly narrowed = new Map<string, ModelOnRows>();

  /** The model's row `at[i]` belongs to the dataset's row `rows[i]`. */
  constructor(
    readonly dataset: Dataset,
    readonly rows: Uint32Array,
    readonly model: Model,
    readonly at: Uint32Array = rows,
  ) {
    this.runs = model.runs.map(({ labels, scores }) => {
      const scored = scores && ScoredRows.of(scores, this, this.weights());
      return { cells: this.count(labels), amounts: {}, scored };
    });
    const [first, tallies] = [this.runs[0], this.runs.map(({ cells }) => cells)];
    this.cells = tallies.length === 1 ? first.cells : pooledTally(tallies, tallies.length);
    this.amounts = tallies.length === 1 ? first.amounts : {};
    this.margins = this.marginsIn('weight');
    this.size = sumOf(first.cells, (cell) => cell.rows);
    this.weight = sumOf(first.cells, (cell) => cell.weight);
  }

  /** Only runs that differ say how much a model varies with its seed. */
  get hasRuns(): boolean {
    return this.model.distinct.length > 1;
  }

  /** Every row is a unit of one weight, with one answer. Only then are the exact tests exact. */
  get isSimple(): boolean {
    return this.dataset.design.isSimple && !this.hasRuns;
  }

  get hasScores(): boolean {
    return this.runs.every(({ scored }) => scored);
  }

  /** A sample for each run, or none when the model lacks the number. */
  numbers(number: RowNumber): NumberSample[] {
    return cached(this.samples, number, () =>
      this.runs.flatMap((_, run) => {
        const values = number(this, run);
        return values ? new NumberSample(values, this.weights()) : [];
      }),
    );
  }

  /** Each row's number, as the mean over the runs. */
  meanNumbers(number: RowNumber): Float64Array | null {
    const samples = this.numbers(number);
    if (samples.length <= 1) return samples[0]?.values ?? null;
    const sums = new Float64Array(this.rows.length);
    for (const { values } of samples) for (let index = 0; index < sums.length; index++) sums[index] += values[index];
    return sums.map((sum) => sum / samples.length);
  }

  /** Without the rows in which `missing-number: skip` left a run with no number in the column. */
  having(column: string | undefined): ModelOnRows {
    if (column === undefined) return this;
    return cached(this.narrowed, column, () => {
      const columns = this.model.runs.flatMap(({ numbers }) => numbers?.get(column) ?? []);
      if (!columns.some((values) => values.includes(Number.NaN))) return this;
      return this.filter((index) => !columns.some((values) => Number.isNaN(values[this.at[index]])));
    });
  }

  /** The same model on those of the rows whose place passes the test. */
  filter(test: (index: number) => boolean): ModelOnRows {
    const places = everyRow(this.rows.length).filter(test);
    return new ModelOnRows(this.dataset, gather(this.rows, places), this.model, gather(this.at, places));
  }

  /** The margins in rows, or in squared weights. With a `costFunction`, they have its total too. */
  marginsIn(amount: Amount, costFunction?: CostFunction, { cells, amounts }: Counted = this): Margins {
    const { answers, design } = this.dataset;
    const kept = design.isWeighted ? amount : 'weight';
    amounts[kept] ??= marginsOf(cells, answers, kept);
    if (!costFunction) return amounts[kept];
    const priced = amounts[kept].copy();
    priced.values[COST] = sumOf(
      cells,
      (cell) => cell[amount] * answers.cost(cell.truth, cell.prediction, costFunction),
    );
    return priced;
  }

  /** Each unit's sum of the values of its rows, which with `weighs` are multiplied by the rows' weights. */
  unitSums(values: Float64Array, weighs = false): Float64Array {
    const [weights, places] = [weighs && this.weights(), this.groups()?.places];
    const weighted = weights ? values.map((value, index) => value * weights[index]) : values;
    if (!places) return weighted;
    const sums = new Float64Array(this.unitCount());
    for (let index = 0; index < places.length; index++) sums[places[index]] += weighted[index];
    return sums;
  }

  private count(labels: Codes): Tally {
    const { rows, at } = this;
    const { truth, answers } = this.dataset;
    // Answers without classes are nearly all different, and no metric reads their tally.
    const kept = answers.hasClasses ? ~0 : EMPTY;
    const { counts, weights } = this.dataset.design;
    const counter = new TallyCounter();
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const count = counts ? counts[row] : 1;
      const weight = weights ? weights[row] : 1;
      counter.add(truth[row] & kept, labels[at[index]] & kept, ABSENT, count, count * weight, count * weight * weight);
    }
    return counter.finish();
  }
}

function marginsOf(cells: Tally, answers: Answers, amount: Amount): Margins {
  const margins = new Margins(answers.size);
  for (const cell of cells) answers.count(margins, cell.truth, cell.prediction, cell[amount]);
  return margins;
}

/** The classes in the truth or the predictions of any of the sides. */
export function seenClasses(...sides: ModelOnRows[]): number[] {
  const all = sides.map((side) => side.marginsIn('rows'));
  const codes: number[] = [];
  for (let code = EMPTY + 1; code < all[0].size; code++)
    if (all.some(({ support, predicted }) => support[code] + predicted[code] > 0)) codes.push(code);
  return codes;
}
