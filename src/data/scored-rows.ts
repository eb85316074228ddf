import type { Answers } from './answers.js';
import { cached, lazy } from './cached.js';
import type { Dataset } from './dataset.js';
import { type Order, orderAround, orderOf, type Ranking, rank, UNKNOWN } from './ranking.js';
import { type Codes, type Copies, everyRow, gather, onRows } from './rows.js';
import type { Scores } from './scores.js';

/** Orders and rankings are kept until they hold this many numbers. */
const MOST_KEPT = 30_000_000;
/** With fewer positive rows than this share, placing the others among them is quicker than a sort. */
const RARE = 1 / 16;
/** Columns are copied out of a wide matrix this many at a time, which reads whole cache lines. */
const COLUMN_BATCH = 32;
/** Up to this many scores a row are cheap to copy. */
const NARROW = 2;

/** One class's rows, sorted. */
export interface ClassOrder extends Order {
  isPositive: Uint8Array;
}

type Rows = { dataset: Dataset; rows: Uint32Array; at: Uint32Array };

/** Holds what is made until a budget is spent. */
class Kept<Value> extends Map<number, Value> {
  private numbers = 0;

  constructor(private readonly numbersIn: (value: Value) => number) {
    super();
  }

  override set(key: number, value: Value): this {
    if (this.numbers > MOST_KEPT) return this;
    this.numbers += this.numbersIn(value);
    return super.set(key, value);
  }
}

/** The scores of some rows, beside their truth and their weights. */
export class ScoredRows {
  readonly support = lazy(() => this.answers.supportIn(this.truth, this.weights));
  /** The class with each row's highest score. Of equals, the first. */
  readonly likeliest: () => Uint16Array = lazy(() => this.undrawn?.likeliest() ?? this.highestClasses());
  /** The fractions of each curve, by class. Floors, comparisons, values and intervals all ask for the same. */
  readonly measured = new Map<object, Map<number, [number, number]>>();
  private readonly columnOfClass: Int32Array;
  private readonly orders = new Kept<ClassOrder>(({ steps, thresholds }) => steps.length + thresholds.length);
  private readonly rankings = new Kept<Ranking>(({ tp }) => 3 * tp.length);
  private readonly rowsOfClass = lazy(() => this.answers.supportIn(this.truth));
  private batch = { first: -1, columns: [] as Float64Array[] };

  /** A draw takes each row of `undrawn` as often as `copies` says, and leaves to it all that weights do not change. */
  private constructor(
    readonly scores: Scores,
    private readonly at: Uint32Array,
    readonly truth: Codes,
    private readonly answers: Answers,
    readonly weights: Float64Array | null,
    readonly copies: Copies = null,
    private readonly undrawn?: ScoredRows,
  ) {
    this.columnOfClass = new Int32Array(answers.size).fill(-1);
    for (const [column, code] of scores.classes.entries()) this.columnOfClass[code] = column;
  }

  /** Row `at[i]` of the scores belongs to the dataset's row `rows[i]`. */
  static of(scores: Scores, { dataset, rows, at }: Rows, weights: Float64Array | null): ScoredRows {
    const [codes, { answers }] = [onRows(dataset.truth, rows), dataset];
    if (at === rows || scores.width > NARROW) return new ScoredRows(scores, at, codes, answers, weights);
    // A baseline's rows are in another order, so each of the many passes over them would wait for memory.
    const values = gather(scores.values, at, scores.width);
    return new ScoredRows({ ...scores, values }, everyRow(at.length), codes, answers, weights);
  }

  drawn(copies: Float64Array): ScoredRows {
    const weights = this.weights?.slice();
    if (weights) for (let row = 0; row < weights.length; row++) weights[row] *= copies[row];
    return new ScoredRows(this.scores, this.at, this.truth, this.answers, weights ?? copies, copies, this);
  }

  hasScore(code: number): boolean {
    return this.columnOfClass[code] >= 0;
  }

  /** A class without a column, which only a baseline's true class can be, has the lowest score there is. */
  score(index: number, code: number): number {
    const column = this.columnOfClass[code];
    return column >= 0 ? this.scoreIn(index, column) : this.scores.probabilities ? 0 : -Infinity;
  }

  scoreIn(index: number, column: number): number {
    const { values, width, probabilities } = this.scores;
    if (column < width) return values[this.at[index] * width + column];
    return (probabilities ? 1 : 0) - values[this.at[index]];
  }

  /** 1 for a row of the class, 0 for another, and `UNKNOWN` for one that does not count. */
  isPositive(index: number, code: number): number {
    const { answers, truth } = this;
    return answers.unknownIn?.(truth[index]).includes(code) ? UNKNOWN : Number(answers.holds(truth[index], code));
  }

  /** Without `everyStep`, negative rows that no positive one separates may share a step. */
  order(code: number, everyStep = false): ClassOrder {
    if (this.undrawn) return this.undrawn.order(code, everyStep);
    const key = this.keyOf(code, everyStep);
    return cached(this.orders, key, () => {
      const [{ truth, answers }, scores] = [this, this.column(code)];
      const isPositive = new Uint8Array(truth.length);
      for (let row = 0; row < truth.length; row++) if (answers.holds(truth[row], code)) isPositive[row] = 1;
      for (let row = 0; answers.unknownIn && row < truth.length; row++)
        if (answers.unknownIn(truth[row]).includes(code)) isPositive[row] = UNKNOWN;
      const { steps, thresholds } = key % 2 ? orderOf(scores) : orderAround(scores, isPositive);
      const isImplied = this.columnOfClass[code] === this.scores.width && this.scores.probabilities;
      return { steps, thresholds: isImplied ? thresholds.map((score) => 1 + score) : thresholds, isPositive };
    });
  }

  ranking(code: number, everyStep = false): Ranking {
    return cached(this.rankings, this.keyOf(code, everyStep), () => {
      const order = this.order(code, everyStep);
      return rank(order, order.isPositive, this.weights, this.copies);
    });
  }

  /** Only a rare class gains by an order with fewer steps. */
  private keyOf(code: number, everyStep: boolean): number {
    return 2 * code + Number(everyStep || (this.undrawn ?? this).rowsOfClass()[code] > RARE * this.truth.length);
  }

  private highestClasses(): Uint16Array {
    const { classes } = this.scores;
    const best = new Uint16Array(this.truth.length).fill(classes[0]);
    for (let index = 0; index < best.length; index++)
      for (let column = 0, most = -Infinity; column < classes.length; column++) {
        const score = this.scoreIn(index, column);
        if (score < most || (score === most && classes[column] > best[index])) continue;
        best[index] = classes[column];
        most = score;
      }
    return best;
  }

  /** 1 − score would round the smallest scores into ties, so the implied column is ranked by −score. */
  private column(code: number): Float64Array {
    const { at, scores } = this;
    const { values, width } = scores;
    const column = this.columnOfClass[code];
    if (column < 0) return new Float64Array(at.length);
    if (column === width) {
      const negated = this.column(scores.classes[0]);
      for (let row = 0; row < negated.length; row++) negated[row] = -negated[row];
      return negated;
    }
    // Neighbours are copied too only when the classes are being read in the columns' order.
    const isInOrder = this.columnOfClass[code + 1] === column + 1 && this.columnOfClass[code + 2] === column + 2;
    const held = this.batch.columns[column - this.batch.first];
    if (held) return held;
    const columns = Array.from(
      { length: isInOrder ? Math.min(COLUMN_BATCH, width - column) : 1 },
      () => new Float64Array(at.length),
    );
    for (let row = 0; row < at.length; row++) {
      const start = at[row] * width + column;
      for (let offset = 0; offset < columns.length; offset++) columns[offset][row] = values[start + offset];
    }
    if (width > COLUMN_BATCH) this.batch = { first: column, columns };
    return columns[0];
  }
}
