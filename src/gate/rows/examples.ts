import { cached } from '../../data/cached.js';
import { LIMITS } from '../../data/limits.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import type { PairedModels } from '../../data/paired-models.js';
import { RowLosses } from '../../data/row-losses.js';
import { EMPTY, labelOf } from '../../data/rows.js';
import { type BaselineResult, type CellExamples, type ExampleRow, LISTED_NUMBERS } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { shorten } from '../../text/text.js';
import type { CheckResult } from '../checks/measurement.js';
import type { GateInput } from '../gate-input.js';
import { numberColumnsOf, type Rule } from '../rules/rule.js';
import type { View } from '../views.js';
import { type NumberRow, numberLosses, numberRowsAgainst, numberRowsAt, percentilesOf } from './number-rows.js';
import { errorsAgainst, type Loss, outcomesAt, type RowOutcome } from './row-outcomes.js';

const MOST_ROWS = LIMITS.exampleRows;
export const LONGEST_ID = 120;
const LONGEST_ANSWER = 1000;
const CELLS = 2000;
const IDS_PER_CELL = 5;

type ChangedRows = Pick<BaselineResult, 'brokenRows' | 'fixedRows' | 'listedBrokenRows'>;

export function exampleRowOf(outcome: RowOutcome, { dataset, classes, model }: GateInput): ExampleRow {
  const { answers } = dataset;
  const { row, truth, baseline, prediction, loss, worsening } = outcome;
  const text = (decided: number | null): string | null =>
    decided === null ? null : answers.textOf(decided, classes.names);
  return {
    id: dataset.idOf?.(row) ?? '',
    truth: text(truth) ?? '',
    baseline: text(baseline),
    prediction: text(prediction),
    shown: {},
    ...(answers.isGraded
      ? { loss, baselineLoss: baseline === null ? null : loss - worsening }
      : model.runs.length > 1 && { wrongRuns: Math.round(model.runs.length * loss) }),
  };
}

/** For each class, the rows that changed in most runs. */
class ClassQueues {
  private readonly queues = new Map<number, { total: number; inAllRuns: number; outcomes: RowOutcome[] }>();

  constructor(private readonly most: number) {}

  add(code: number, outcome: RowOutcome): void {
    const queue = cached(this.queues, code, () => ({ total: 0, inAllRuns: 0, outcomes: [] }));
    const size = Math.abs(outcome.worsening);
    queue.total += size;
    if (queue.inAllRuns === this.most) return;
    if (size === 1) queue.inAllRuns++;
    queue.outcomes.push(outcome);
  }

  /** One row from each class in turn, and the classes in `first` before all others. */
  inTurn(first: Set<number>): RowOutcome[] {
    const bySize = (a: RowOutcome, b: RowOutcome): number => Math.abs(b.worsening) - Math.abs(a.worsening);
    return [...this.queues]
      .sort(([a, ofA], [b, ofB]) => ofB.total - ofA.total || a - b)
      .flatMap(([code, { outcomes }]) =>
        outcomes
          .sort(bySize)
          .slice(0, this.most)
          .map((outcome, turn) => ({ outcome, turn, rank: first.has(code) ? 0 : 1 })),
      )
      .sort((a, b) => a.rank - b.rank || bySize(a.outcome, b.outcome) || a.turn - b.turn)
      .slice(0, this.most)
      .map(({ outcome }) => outcome);
  }
}

/** Where all wrong rows are equally wrong, the first will do, and millions of losses need not be held. */
function* wrongPlaces({ dataset: { truth, design }, model, rows, at }: ModelOnRows): Generator<number> {
  const [{ labels }] = model.runs;
  for (let index = 0; index < rows.length; index++)
    if (labels[at[index]] !== truth[rows[index]] && design.weightOf(rows[index]) !== 0) yield index;
}

/** Picks the rows that reports show, and remembers which they are. */
export class Examples {
  readonly outcomes = new Map<ExampleRow, RowOutcome | NumberRow>();

  constructor(private readonly gateInput: GateInput) {}

  changed(pair: PairedModels | null, checked: CheckResult[]): ChangedRows {
    const { answers, idOf } = this.gateInput.dataset;
    if (!pair || !idOf) return { brokenRows: [], fixedRows: [] };
    const lists = answers.isGraded ? this.largestChanges(pair) : this.changesByClass(pair, checked);
    const [listed, fixedRows] = lists.map((outcomes) => outcomes.map((outcome) => this.example(outcome)));
    return { brokenRows: listed.slice(0, MOST_ROWS), fixedRows, listedBrokenRows: listed };
  }

  /** Where rows are only right or wrong, those that broke say more, so the wrong ones are listed only in their place. */
  worst({ all: { side }, compared }: View): Pick<Result, 'worstRows'> {
    const { answers, idOf, task } = side.dataset;
    if (!idOf || task.metrics.length === 0 || (compared?.pair && !answers.isGraded && !task.holdsItems)) return {};
    const areAlike = answers.isOneLabel && side.runs.length === 1;
    const places = areAlike ? wrongPlaces(side) : new RowLosses(side).worst(LIMITS.listedRows);
    return { worstRows: this.firstIn(side, places, LIMITS.listedRows, ({ loss }) => loss > 0) };
  }

  /** Both models' percentiles in each column that a rule names, and its rows. The first such rule says which way is worse. */
  distributions({ all, compared }: View, rules: Rule[]): Pick<Result, 'distributions'> {
    const pair = compared?.pair;
    const distributions = numberColumnsOf(rules).map((column) => {
      const rule = rules.find(({ metric }) => metric.column === column) as Rule;
      const shared = numberLosses(rule, pair?.now ?? all.side, pair?.baseline);
      const whole = shared.side === all.side ? shared : numberLosses(rule, all.side);
      const listed = (losses: RowLosses, indexes: number[]): ExampleRow[] =>
        numberRowsAt(losses, indexes).map((source) => this.kept(source.example, source));
      const limit = whole.now.every((value) => value === 0 || value === 1) ? 0.5 : null;
      return {
        column,
        now: percentilesOf(all.side, column) ?? [],
        baseline: percentilesOf(compared?.baseline.side, column),
        worstRows: listed(whole, whole.worst(LISTED_NUMBERS, limit)),
        worsenedRows: listed(shared, shared.worsened(LISTED_NUMBERS)),
      };
    });
    return distributions.length > 0 ? { distributions } : {};
  }

  /** The rows that count against a check. */
  wrong({ target, check }: CheckResult): ExampleRow[] {
    if (target.metric.column !== undefined)
      return numberRowsAgainst(target, MOST_ROWS).map((source) => this.kept(source.example, source));
    const pair = check.comparison ? target.view.compared?.pair : null;
    const side = pair?.now ?? target.view.all.side;
    if (!side.dataset.idOf) return [];
    const losses = side.dataset.answers.isGraded ? new RowLosses(side, pair?.baseline) : null;
    const places = (pair ? losses?.worsened(MOST_ROWS) : losses?.worst(MOST_ROWS)) ?? side.rows.keys();
    const counts = ({ loss, worsening }: RowOutcome): boolean => (pair ? worsening : loss) > 0;
    return this.firstIn(side, places, MOST_ROWS, counts, errorsAgainst(target, this.gateInput));
  }

  /** One image can hold a hundred wrong boxes, so a list is often full long before its rows end. */
  private firstIn(
    { rows }: ModelOnRows,
    places: Iterable<number>,
    most: number,
    counts: (outcome: RowOutcome) => boolean,
    lossOf?: Loss,
  ): ExampleRow[] {
    const found: RowOutcome[] = [];
    for (const index of places)
      if (found.push(...outcomesAt(this.gateInput, rows[index], lossOf, true).filter(counts)) >= most) break;
    return found.slice(0, most).map((outcome) => this.example(outcome));
  }

  /** Those that broke in most runs, taken in turn from the failed classes, or else from all by how many broke. */
  private changesByClass(pair: PairedModels, checked: CheckResult[]): RowOutcome[][] {
    const { answers } = this.gateInput.dataset;
    const [broken, fixed] = [new ClassQueues(LIMITS.listedRows), new ClassQueues(MOST_ROWS)];
    for (const index of pair.differing())
      for (const outcome of outcomesAt(this.gateInput, pair.now.rows[index])) {
        if (outcome.worsening === 0 || outcome.baseline === null) continue;
        const wrong = outcome.worsening > 0 ? outcome.prediction : outcome.baseline;
        const missed = Array.from(answers.labelsOf(outcome.truth)).find((code) => !answers.holds(wrong, code));
        (outcome.worsening > 0 ? broken : fixed).add(missed ?? EMPTY, outcome);
      }
    const failed = new Set(checked.flatMap(({ target, check }) => (check.status === 'fail' ? [target.code] : [])));
    return [broken.inTurn(failed), fixed.inTurn(new Set())];
  }

  private largestChanges({ now, baseline }: PairedModels): RowOutcome[][] {
    const losses = new RowLosses(now, baseline);
    const outcomesOf = (index: number): RowOutcome[] => outcomesAt(this.gateInput, now.rows[index]);
    return [losses.worsened(LIMITS.listedRows).flatMap(outcomesOf), losses.improved(MOST_ROWS).flatMap(outcomesOf)];
  }

  private example(outcome: RowOutcome): ExampleRow {
    return this.kept(exampleRowOf(outcome, this.gateInput), outcome);
  }

  private kept(example: ExampleRow, source: RowOutcome | NumberRow): ExampleRow {
    example.id = shorten(example.id, LONGEST_ID);
    for (const key of ['truth', 'baseline', 'prediction'] as const)
      example[key] &&= shorten(example[key], LONGEST_ANSWER);
    this.outcomes.set(example, source);
    return example;
  }
}

/** A few ids for each of the largest cells, first those that did not break, since the broken rows have a list. */
export function cellExamples({ all, compared }: View, names: string[]): CellExamples[] {
  const { dataset, cells } = all.side;
  const { idOf, truth, answers } = dataset;
  if (!idOf || !answers.isOneLabel) return [];
  const largest = cells
    .toSorted((a, b) => b.rows - a.rows)
    .slice(0, CELLS)
    .map((cell) => ({ cell, rows: [] as number[] }));
  const open = new Map(largest.map((entry) => [entry.cell.truth * answers.size + entry.cell.prediction, entry]));
  const fill = (side: ModelOnRows, baseline?: ModelOnRows): void => {
    const old = baseline?.model.runs[0].labels;
    for (const { labels } of side.model.runs) {
      for (let index = 0; index < side.rows.length && open.size > 0; index++) {
        const prediction = labels[side.at[index]];
        if (baseline && old?.[baseline.at[index]] === truth[side.rows[index]]) continue;
        const row = side.rows[index];
        const entry = open.get(truth[row] * answers.size + prediction);
        if (!entry || entry.rows.includes(row)) continue;
        if (entry.rows.push(row) >= Math.min(IDS_PER_CELL, entry.cell.rows * side.runs.length))
          open.delete(truth[row] * answers.size + prediction);
      }
    }
  };
  if (compared?.pair) fill(compared.pair.now, compared.pair.baseline);
  fill(all.side);
  return largest.map(({ cell, rows }) => ({
    truth: names[cell.truth],
    prediction: labelOf(cell.prediction, names),
    ids: rows.map((row) => shorten(idOf(row), LONGEST_ID)),
  }));
}
