import type { Notice } from '../data/evidence.js';
import type { Counts } from '../data/margins.js';
import { isClassMetric, needsScores } from '../metrics/metric.js';
import { METRICS } from '../metrics/metric-table.js';
import type { Check, Outcome, Result } from '../result/result.js';
import type { Interval } from '../stats/intervals.js';
import { shorten } from '../text/text.js';
import { type Block, text } from './blocks.js';
import { cellKey, changedCells, countsCompare } from './confusions.js';
import { changedRows, footer } from './sections/details.js';
import { headlineMetrics } from './sections/metrics.js';
import { rankedSlices } from './sections/slices.js';
import { advice, findings, movement, verdictLine } from './sections/verdict.js';
import { worstFirst } from './wording.js';

// The page holds counts, not rows, and only so many of them, so its size is bounded.
const MOST = { classes: 2000, cells: 30_000, checks: 2000, slices: 500, labelLength: 100 };
const RANKING_METRICS = METRICS.filter((metric) => isClassMetric(metric) && needsScores(metric)).map(
  ({ name }) => name,
);

export interface PageClass extends Counts {
  label: string;
  /** Only those that the page cannot compute from the counts. */
  scoreMetrics: Result['metrics'];
  /** Both models on the compared rows. */
  compared: { now: Counts; before: Counts } | null;
}

/** Places in `classes`. The column after the last class is the empty prediction. */
export type PageCell = [row: number, column: number, count: number, change: number, ids: string[]];

export interface PageResult extends Pick<Result, 'rows' | 'beta' | 'metrics' | 'fractions' | 'slices' | 'curves'> {
  classes: PageClass[];
  /** The class to show first. */
  focus: number;
  cells: PageCell[];
  hasChanges: boolean;
  checks: Check[];
  intervals: Record<string, Interval>;
  changedRows: Block[];
  notices: Notice[];
}

export interface PageData {
  top: Block[];
  footer: Block[];
  result: PageResult | null;
}

export function pageData(outcome: Outcome): PageData {
  const top = verdictLine(outcome, {});
  if (outcome.status === 'error') return { top: [...top, text(outcome.error)], footer: [], result: null };
  return {
    top: [...top, ...[findings, advice, movement, headlineMetrics].flatMap((section) => section(outcome, {}))],
    footer: footer(outcome, {}),
    result: pageResult(outcome),
  };
}

function countsIn({ tp, fn, fp, tn }: Counts): Counts {
  return { tp, fn, fp, tn };
}

function pageResult(result: Result): PageResult {
  const { rows, beta, metrics, fractions, intervals, baseline } = result;
  const checks = worstFirst(result.checks);
  const failed = checks.flatMap((check) => (check.status === 'fail' && check.class !== null ? [check.class] : []));
  const byErrors = result.classes.toSorted((a, b) => b.fn + b.fp - a.fn - a.fp).map(({ label }) => label);
  const ranked = [
    ...new Set([
      ...failed,
      ...result.curves.map(({ label }) => label),
      ...(result.positive === null ? [] : [result.positive]),
      ...byErrors,
    ]),
  ];
  const kept = new Set(ranked.slice(0, MOST.classes));
  const classes = result.classes.filter(({ label }) => kept.has(label));
  const places = new Map<string | null, number>([
    ...classes.map(({ label }, place): [string, number] => [label, place]),
    [null, classes.length],
  ]);
  const compared = new Map(
    baseline?.classes.map((before, index) => [
      before.label,
      { now: countsIn(baseline.candidate.classes[index]), before: countsIn(before) },
    ]),
  );
  const ids = new Map(result.examples.map((cell) => [cellKey(cell.truth, cell.prediction), cell.ids]));
  const allCells = changedCells(result);
  const cells = allCells
    .filter(({ truth, prediction }) => places.has(truth) && places.has(prediction))
    .sort((a, b) => b.count + Math.abs(b.change) - a.count - Math.abs(a.change))
    .slice(0, MOST.cells);

  const cut = Object.entries({
    classes: result.classes.length > classes.length,
    'matrix cells': allCells.length > cells.length,
    checks: checks.length > MOST.checks,
    slices: result.slices.length > MOST.slices,
  }).flatMap(([what, isCut]) =>
    isCut
      ? [
          {
            code: 'page-size',
            message: `This page leaves out the least notable ${what}. The JSON result has them all.`,
          },
        ]
      : [],
  );
  return {
    rows,
    beta,
    metrics,
    fractions,
    intervals,
    classes: classes.map((entry) => ({
      label: shorten(entry.label, MOST.labelLength),
      ...countsIn(entry),
      scoreMetrics: Object.fromEntries(
        Object.entries(entry.metrics).filter(([name]) => RANKING_METRICS.includes(name)),
      ),
      compared: compared.get(entry.label) ?? null,
    })),
    focus: places.get(ranked[0]) ?? 0,
    cells: cells.map(({ truth, prediction, count, change }) => [
      places.get(truth) ?? 0,
      places.get(prediction) ?? 0,
      count,
      change,
      ids.get(cellKey(truth, prediction)) ?? [],
    ]),
    hasChanges: countsCompare(result),
    checks: checks.slice(0, MOST.checks),
    slices: rankedSlices(result.slices).slice(0, MOST.slices),
    curves: result.curves.map((curves) => ({ ...curves, label: shorten(curves.label, MOST.labelLength) })),
    changedRows: changedRows(result, {}),
    notices: [...result.notices, ...cut],
  };
}
