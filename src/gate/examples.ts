import { cached } from '../data/cached.js';
import type { ModelOnRows } from '../data/model-on-rows.js';
import type { PairedModels } from '../data/paired-models.js';
import { EMPTY, labelOf } from '../data/tally.js';
import { answerText } from '../data/task.js';
import type { CellExamples, ExampleRow } from '../result/result.js';
import { shorten } from '../text/text.js';
import type { Judged } from './checks/judged.js';
import type { View } from './views.js';

const MOST_ROWS = 20;
const CELLS = 2000;
const IDS_PER_CELL = 5;
const LONGEST_ID = 120;
const LONGEST_ANSWER = 1000;

/** The share of a side's runs in which its row at `place` passes the test. */
function shareOf({ model, at }: ModelOnRows, place: number, test: (answer: number) => boolean): number {
  let runs = 0;
  for (const { labels } of model.runs) if (test(labels[at[place]])) runs++;
  return runs / model.runs.length;
}

/** The commonest answer among those that pass the test. */
function usualAnswer({ model, at }: ModelOnRows, place: number, test: (answer: number) => boolean): number {
  const all = model.runs.map(({ labels }) => labels[at[place]]);
  const answers = all.some(test) ? all.filter(test) : all;
  const times = (answer: number): number => answers.filter((other) => other === answer).length;
  return answers.reduce((best, answer) => (times(answer) > times(best) ? answer : best));
}

/** Picks the rows that reports show, and remembers which they are. */
export class Examples {
  /** The dataset's row for each. */
  readonly rows = new Map<ExampleRow, number>();

  constructor(private readonly names: string[]) {}

  /** Those that broke in most runs, taken in turn from the failed classes, or else from all by how many broke. */
  changed(pair: PairedModels | null, kind: 'broken' | 'fixed', judged: Judged[]): ExampleRow[] {
    if (!pair?.now.dataset.idOf) return [];
    const { now, baseline } = pair;
    const { truth, task } = now.dataset;
    const byClass = new Map<number, { total: number; best: { place: number; gap: number }[] }>();
    for (const place of pair.differing()) {
      const answer = truth[now.rows[place]];
      const isRight = (other: number): boolean => other === answer;
      const gap = (shareOf(baseline, place, isRight) - shareOf(now, place, isRight)) * (kind === 'broken' ? 1 : -1);
      if (gap <= 0) continue;
      const wrong = usualAnswer(kind === 'broken' ? now : baseline, place, (other) => other !== answer);
      const code = Array.from(task.classesOf(answer)).find((each) => !task.holds(wrong, each)) ?? EMPTY;
      const ofClass = cached(byClass, code, () => ({ total: 0, best: [] }));
      ofClass.total += gap;
      if (gap <= (ofClass.best[MOST_ROWS - 1]?.gap ?? 0)) continue;
      ofClass.best = [...ofClass.best, { place, gap }].sort((a, b) => b.gap - a.gap).slice(0, MOST_ROWS);
    }
    const failed = new Set(
      judged.flatMap(({ target, check }) => (check.status === 'fail' && kind === 'broken' ? [target.code] : [])),
    );
    return [...byClass]
      .sort(([a, first], [b, second]) => second.total - first.total || a - b)
      .flatMap(([code, { best }]) => best.map((row, turn) => ({ ...row, turn, rank: failed.has(code) ? 0 : 1 })))
      .sort((a, b) => a.rank - b.rank || b.gap - a.gap || a.turn - b.turn)
      .slice(0, MOST_ROWS)
      .map(({ place }) => this.example(now, baseline, place, kind === 'fixed'));
  }

  /** The rows that count against a check of a rule with `where`. */
  wrong({ target: { view, code, rule }, check }: Judged): ExampleRow[] {
    const pair = check.comparison ? view.compared?.pair : null;
    const side = pair?.now ?? view.all.side;
    const { truth, task, idOf } = side.dataset;
    const into = this.names.indexOf(rule.into ?? '');
    const found: ExampleRow[] = [];
    for (let place = 0; idOf && place < side.rows.length && found.length < MOST_ROWS; place++) {
      const answer = truth[side.rows[place]];
      const isWrong = (other: number): boolean => {
        if (rule.into !== null) return answer === code && other === into;
        if (rule.metric.name === 'coverage') return other === EMPTY;
        if (code === EMPTY) return other !== answer;
        return (
          task.holds(answer, code) !== task.holds(other, code) && (!rule.metric.tracks || task.holds(answer, code))
        );
      };
      if (shareOf(side, place, isWrong) > (pair ? shareOf(pair.baseline, place, isWrong) : 0))
        found.push(this.example(side, pair?.baseline, place, false));
    }
    return found;
  }

  private example(now: ModelOnRows, baseline: ModelOnRows | undefined, place: number, isFixed: boolean): ExampleRow {
    const { truth, task, idOf } = now.dataset;
    const row = now.rows[place];
    const text = (answer: number): string | null =>
      answer === EMPTY ? null : shorten(answerText(task, answer, this.names) ?? '', LONGEST_ANSWER);
    const example: ExampleRow = {
      id: shorten(idOf?.(row) ?? '', LONGEST_ID),
      truth: text(truth[row]) ?? '',
      baseline: baseline ? text(usualAnswer(baseline, place, (answer) => (answer === truth[row]) !== isFixed)) : null,
      prediction: text(usualAnswer(now, place, (answer) => (answer === truth[row]) === isFixed)),
      shown: {},
      ...(now.runs.length > 1 && {
        wrongRuns: Math.round(now.runs.length * shareOf(now, place, (answer) => answer !== truth[row])),
      }),
    };
    this.rows.set(example, row);
    return example;
  }

  /** A few ids for each of the largest cells, those that newly came into the cell first. */
  ofCells({ all, compared }: View): CellExamples[] {
    const { dataset, cells } = all.side;
    const { idOf, truth, task } = dataset;
    if (!idOf || task.name !== 'single-label') return [];
    const largest = cells
      .toSorted((a, b) => b.rows - a.rows)
      .slice(0, CELLS)
      .map((cell) => ({ cell, rows: [] as number[] }));
    const open = new Map(largest.map((entry) => [entry.cell.truth * task.size + entry.cell.prediction, entry]));
    const fill = (side: ModelOnRows, baseline?: ModelOnRows): void => {
      const old = baseline?.model.runs[0].labels;
      for (const { labels } of side.model.runs) {
        for (let place = 0; place < side.rows.length && open.size > 0; place++) {
          const prediction = labels[side.at[place]];
          if (baseline && old?.[baseline.at[place]] === prediction) continue;
          const row = side.rows[place];
          const entry = open.get(truth[row] * task.size + prediction);
          if (!entry || entry.rows.includes(row)) continue;
          if (entry.rows.push(row) >= Math.min(IDS_PER_CELL, entry.cell.rows * side.runs.length))
            open.delete(truth[row] * task.size + prediction);
        }
      }
    };
    if (compared?.pair) fill(compared.pair.now, compared.pair.baseline);
    fill(all.side);
    return largest.map(({ cell, rows }) => ({
      truth: this.names[cell.truth],
      prediction: labelOf(cell.prediction, this.names),
      ids: rows.map((row) => shorten(idOf(row), LONGEST_ID)),
    }));
  }
}
