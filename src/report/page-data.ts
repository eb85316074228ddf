import { cached } from '../data/cached.js';
import type { Counts } from '../data/margins.js';
import { isClassMetric, needsScores } from '../metrics/metric.js';
import { COUNTS_METRICS, METRICS } from '../metrics/metric-table.js';
import type { AnyResult, ClassResult, Metrics, ResultOrError } from '../result/result.js';
import type { Check, Result } from '../result/schema.js';
import type { Interval } from '../stats/intervals.js';
import { changeOf } from '../text/numbers.js';
import { listed, shorten } from '../text/text.js';
import type { Block } from './blocks.js';
import { cellKey, changedCells, countsCompare } from './changed-cells.js';
import { footer } from './sections/details.js';
import { changedRows, wrongRows } from './sections/example-rows.js';
import { modelTable, worstModelsFirst } from './sections/models.js';
import { rankedSlices } from './sections/slices.js';
import { topOf } from './top.js';
import { classLabels } from './unknown-labels.js';
import { qualifiesVerdict, verdictLine } from './verdict.js';
import { distinctLength, sliceName, worstFirst } from './wording.js';

// The page holds counts, not rows, and only so many of them, so its size is bounded.
const MOST = { classes: 2000, cells: 30_000, checks: 2000, slices: 500, labelLength: 100 };
const COUNTED = new Set(COUNTS_METRICS.map(({ name }) => name));
const RANKING_METRICS = METRICS.filter((metric) => isClassMetric(metric) && needsScores(metric)).map(
  ({ name }) => name,
);
export const TABLE_METRICS = ['recall', 'precision', 'specificity', 'f1', 'mcc'];

export interface PageClass extends Counts {
  label: string;
  /** Those of the class table. With runs they are means, which the mean counts would not give. */
  metrics: Metrics;
  intervals: Record<string, Interval>;
  failed: boolean;
  /** Both models on the compared rows. */
  compared: Record<'now' | 'before', Counts> | null;
}

/** Places in `classes`. The columns after the last class are those of `PageResult.extras`. */
export type PageCell = [row: number, column: number, count: number, change: number, ids: string[]];

export interface PageResult
  extends Pick<
    Result,
    | 'task'
    | 'beta'
    | 'metrics'
    | 'fractions'
    | 'intervals'
    | 'slices'
    | 'curves'
    | 'history'
    | 'runs'
    | 'checks'
    | 'notices'
  > {
  isWeighted: boolean;
  /** The sum of all cells, and its change. */
  total: [count: number, change: number];
  accuracyChange: number | null;
  classes: PageClass[];
  /** The columns that are no class: their names, sums and changes. */
  extras: [name: string, count: number, change: number][];
  /** The class to show first. */
  focus: number;
  cells: PageCell[];
  /** The rows and the columns that have a cell which the page does not hold. */
  cut: Record<'rows' | 'columns', number[]>;
  hasChanges: boolean;
  /** The slices in which a check failed, by name. */
  failedSlices: string[];
  examples: Block[];
}

export interface ModelPage {
  name: string;
  top: Block[];
  footer: Block[];
  result: PageResult | null;
}

export interface PageData {
  /** For several models. */
  top: Block[];
  pages: ModelPage[];
}

export function pageData(all: AnyResult): PageData {
  if (!('models' in all)) return { top: [], pages: [modelPage(all)] };
  const pages = worstModelsFirst(all).flatMap((model) => (model.status === 'not-run' ? [] : [modelPage(model)]));
  return { top: [...verdictLine(all, {}), modelTable(all)], pages };
}

function modelPage(outcome: ResultOrError): ModelPage {
  const [name, top] = [outcome.name ?? '', topOf(outcome)];
  if (outcome.status === 'error') return { name, top, footer: [], result: null };
  return {
    name,
    top,
    footer: footer(outcome, {}),
    result: pageResult(outcome),
  };
}

function countsIn({ tp, fn, fp, tn }: Counts): Counts {
  return { tp, fn, fp, tn };
}

/** The failed classes, those with curves, and then the worst. */
function rankedLabels(result: Result, checks: Check[]): string[] {
  const labels = new Set(classLabels(result));
  const quality = ({ support, metrics }: ClassResult): number =>
    support > 0 ? Math.min(metrics.recall ?? 0, metrics.f1 ?? 0) : 2;
  const ranked = [
    ...checks
      .flatMap((check) =>
        check.status === 'pass' || check.status === 'skip' || check.withinNoise ? [] : (check.class ?? []),
      )
      .slice(0, MOST.classes / 2),
    ...result.curves.map(({ label }) => label),
    ...(result.positive === null ? [] : [result.positive]),
    ...result.classes.toSorted((a, b) => quality(a) - quality(b) || b.fn - a.fn).map(({ label }) => label),
  ];
  return [...new Set(ranked)].filter((label) => labels.has(label));
}

function matrixData(result: Result, labels: string[]): Pick<PageResult, 'cells' | 'cut' | 'extras' | 'total'> {
  const places = new Map(labels.map((label, place) => [label, place]));
  const known = new Set(classLabels(result));
  const ids = new Map(result.examples.map((cell) => [cellKey(cell.truth, cell.prediction), cell.ids]));
  const extras = new Map<string, { column: number; sums: PageResult['total'] }>();
  const total: PageResult['total'] = [0, 0];
  const merged = new Map<string, PageCell>();
  for (const { truth, prediction, count, change } of changedCells(result)) {
    const name = prediction === null ? '(empty)' : !known.has(prediction) && 'not a class';
    const extra =
      name &&
      cached(extras, name, () => ({ column: labels.length + extras.size, sums: [0, 0] as PageResult['total'] }));
    for (const sums of extra ? [total, extra.sums] : [total]) [sums[0], sums[1]] = [sums[0] + count, sums[1] + change];
    const [row, column] = [places.get(truth), extra ? extra.column : places.get(prediction ?? '')];
    if (row === undefined || column === undefined) continue;
    const cell = cached(merged, `${row} ${column}`, (): PageCell => [row, column, 0, 0, []]);
    [cell[2], cell[3], cell[4]] = [
      cell[2] + count,
      cell[3] + change,
      [...cell[4], ...(ids.get(cellKey(truth, prediction)) ?? [])].slice(0, 5),
    ];
  }
  const size = ([row, column, count, change]: PageCell): number =>
    row === column ? Number.MAX_VALUE : count + Math.abs(change);
  const cells = [...merged.values()].sort((a, b) => size(b) - size(a));
  const [rows, columns] = [0, 1].map((axis) => [
    ...new Set(cells.slice(MOST.cells).map((cell) => cell[axis] as number)),
  ]);
  return {
    cells: cells.slice(0, MOST.cells),
    cut: { rows, columns },
    extras: [...extras].map(([name, { sums }]) => [name, ...sums]),
    total,
  };
}

function pageResult(result: Result): PageResult {
  const { task, beta, metrics, fractions, intervals, baseline, history, runs } = result;
  const checks = worstFirst(result.checks);
  const failures = checks.filter(({ status }) => status === 'fail');
  const failed = new Set(failures.map((check) => check.class));
  const ranked = rankedLabels(result, checks);
  const kept = new Set(ranked.slice(0, MOST.classes));
  const classes = result.classes.filter(({ label }) => kept.has(label));
  const labels = classes.map(({ label }) => label);
  const length = distinctLength(labels, MOST.labelLength);
  const compared = new Map(
    baseline?.classes.map((before, index) => [
      before.label,
      { now: countsIn(baseline.candidate.classes[index]), before: countsIn(before) },
    ]),
  );
  const matrix = matrixData(result, labels);
  const tabled = <Value>(values: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(values).filter(([name]) => (COUNTED.has(name) ? TABLE_METRICS : RANKING_METRICS).includes(name)),
    );
  const cut = Object.entries({
    classes: ranked.length > classes.length,
    'matrix cells': matrix.cut.rows.length > 0,
    checks: checks.length > MOST.checks,
    slices: result.slices.length > MOST.slices,
  }).flatMap(([what, isCut]) => (isCut ? [what] : []));
  const message = `This page leaves out the least notable ${listed(cut)}. The JSON result has them all.`;
  return {
    task,
    beta,
    metrics,
    fractions,
    intervals,
    history,
    runs,
    ...matrix,
    isWeighted: result.effectiveRows !== null,
    accuracyChange: changeOf(baseline?.candidate.metrics.accuracy, baseline?.metrics.accuracy),
    classes: classes.map((entry) => ({
      label: shorten(entry.label, length),
      ...countsIn(entry),
      metrics: tabled(entry.metrics),
      intervals: tabled(entry.intervals),
      failed: failed.has(entry.label),
      compared: compared.get(entry.label) ?? null,
    })),
    focus: Math.max(0, labels.indexOf(ranked[0])),
    hasChanges: countsCompare(result),
    checks: checks.slice(0, MOST.checks).map(({ wrongRows: _, ...check }) => check),
    slices: rankedSlices(result.slices).slice(0, MOST.slices),
    failedSlices: [...new Set(failures.flatMap(({ slice }) => (slice ? [sliceName(slice)] : [])))].slice(
      0,
      MOST.slices,
    ),
    curves: result.curves.map((curves) => ({ ...curves, label: shorten(curves.label, length) })),
    examples: [wrongRows, changedRows].flatMap((section) => section(result, {})),
    notices: [
      ...result.notices.filter((notice) => !qualifiesVerdict(notice)),
      ...(cut.length > 0 ? [{ code: 'page-size', message }] : []),
    ],
  };
}
