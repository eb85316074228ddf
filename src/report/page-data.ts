import type { Counts } from '../data/margins.js';
import { describeMetric } from '../result/metric-words.js';
import {
  type AnyResult,
  type ClassCurves,
  type ClassResult,
  type Curve,
  type Measured,
  type ResultOrError,
  worstModelsFirst,
} from '../result/result.js';
import type { Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { type Block, labelled, text } from './blocks.js';
import { classIn, figureIn, hasRuns, type MetricFigure } from './figures.js';
import { type MatrixData, matrixData, type Place, placeFinder } from './matrix.js';
import { onPage } from './outline.js';
import { brokenRowsOf, numberRows } from './sections/example-rows.js';
import { labelsAndSwaps } from './sections/matrix.js';
import { footer } from './sections/notes.js';
import { pageTables } from './sections/task-tables.js';
import { classLabels } from './unknown-labels.js';
import { modelTable, verdictLine } from './verdict.js';
import { classesWith, worstFirst } from './wording.js';

/** The page holds only so many rows, classes, checks and slices, so its size is bounded. */
const MOST_ROWS = 2000;
const ON_PAGE = { isPage: true, mostRows: MOST_ROWS };

/** What the charts read as it is. */
type AsInResult = 'task' | 'beta' | 'positive' | 'metrics' | 'curves' | 'history' | 'runs' | 'images' | 'pageData';

export interface PageResult extends Pick<Result, AsInResult | 'distributions'> {
  /** The tables, in the groups that stand between the charts. */
  blocks: Record<'figures' | 'rows' | 'details', Block[]>;
  isWeighted: boolean;
  /** Either model has several. */
  hasRuns: boolean;
  /** Spans and boxes have none, and their `tn` is 0 here. */
  hasTrueNegatives: boolean;
  classes: (Counts & { label: string })[];
  /** For each class. */
  failed: boolean[];
  /** The class to show first. */
  focus: number;
  matrix: MatrixData | null;
  /** The overall metric in the matrix's corner. */
  corner: MetricFigure;
  examples: (Place & { ids: string[] })[];
  /** The cell of each row in the table of broken rows, and whether that table lacks some. A whole mask has no cell. */
  broken: { places: Place[]; isCut: boolean };
}

export interface PageData {
  /** For several models. */
  top: Block[];
  pages: { top: Block[]; footer: Block[]; result: PageResult | null }[];
}

export function pageData(all: AnyResult): PageData {
  if (!('models' in all)) return { top: [], pages: [modelPage(all)] };
  const pages = worstModelsFirst(all).flatMap((model) => (model.status === 'not-run' ? [] : [modelPage(model)]));
  return { top: [verdictLine(all), modelTable(all)], pages };
}

function modelPage(outcome: ResultOrError): PageData['pages'][number] {
  if (outcome.status === 'error') return { top: [verdictLine(outcome), text(outcome.error)], footer: [], result: null };
  const result = pageResult(outcome);
  const cut = [
    classLabels(outcome).length > MOST_ROWS && 'classes',
    result.matrix?.cut.truth.length && 'matrix cells',
  ].filter(Boolean);
  const message = `This page leaves out the least notable ${cut.join(' and ')}. The JSON result has them all.`;
  const note = cut.length > 0 ? [text(labelled('Note', message))] : [];
  return {
    top: [verdictLine(outcome), ...onPage('top', outcome, ON_PAGE), ...note],
    footer: footer(outcome, {}),
    result,
  };
}

/** The failed classes, those with curves, and then the worst. */
function rankedLabels(result: Result): string[] {
  const labels = new Set(classLabels(result));
  const quality = ({ support, metrics }: ClassResult): number =>
    support > 0 ? Math.min(metrics.recall ?? 0, metrics.f1 ?? 0) : 2;
  const troubled = worstFirst(result.checks).filter(
    ({ status, withinNoise }) => status !== 'pass' && status !== 'skip' && !withinNoise,
  );
  const ranked = [
    ...troubled.flatMap((check) => check.class ?? []).slice(0, MOST_ROWS / 2),
    ...result.curves.map(({ label }) => label),
    ...(result.positive === null ? [] : [result.positive]),
    ...result.classes.toSorted((a, b) => quality(a) - quality(b) || b.fn - a.fn).map(({ label }) => label),
  ];
  return [...new Set(ranked)].filter((label) => labels.has(label));
}

/** The curves are the first run's, but their areas must be the means that the rest of the report gives. */
function withMeanAreas(curves: ClassCurves, result: Result): ClassCurves {
  const ofRuns = (curve: Curve, measured: Measured | undefined): Curve => {
    const means = classIn(measured, curves.label)?.metrics;
    const areas = Object.entries(curve.areas ?? {}).map(([name, area]) => [name, means?.[name] ?? area]);
    return { ...curve, areas: Object.fromEntries(areas) };
  };
  const { now, baseline, compared } = curves;
  return {
    ...curves,
    now: ofRuns(now, result),
    baseline: baseline && ofRuns(baseline, result.baseline ?? undefined),
    compared: compared && ofRuns(compared, result.baseline?.candidate),
  };
}

function pageResult(result: Result): PageResult {
  const { task, beta, positive, metrics, baseline, history, runs, images, pageData } = result;
  const [terms, ranked, failed] = [taskOf(result), rankedLabels(result), new Set(classesWith(result, 'fail'))];
  const kept = new Set(ranked.slice(0, MOST_ROWS));
  const shown = { ...result, classes: result.classes.filter(({ label }) => kept.has(label)) };
  const labels = shown.classes.map(({ label }) => label);
  const hasMatrix = labels.length > 0 && (terms.matrix === 'counts' || terms.matrix === 'shares');
  const matrix = hasMatrix ? matrixData(result, labels) : null;
  const [placeOf, broken] = [placeFinder(result, labels), terms.matrix === 'counts' ? brokenRowsOf(result) : []];
  // The counts say all that a chart of a flag could.
  const flags = new Set(result.checks.map(({ counts, metric }) => counts && describeMetric(metric)?.column));
  return {
    ...{ task, beta, positive, metrics, history, runs, images, pageData, matrix },
    distributions: result.distributions
      ?.filter(({ column, now }) => !flags.has(column) && now.length > 0)
      .map(({ column, now, baseline }) => ({ column, now, baseline })),
    blocks: {
      figures: [...labelsAndSwaps(shown, ON_PAGE), ...pageTables(result, ON_PAGE)],
      rows: [...onPage('rows', result, ON_PAGE), ...numberRows(result, ON_PAGE)],
      details: onPage('details', shown, ON_PAGE),
    },
    isWeighted: result.effectiveRows !== null,
    hasRuns: hasRuns(result),
    hasTrueNegatives: shown.classes.every(({ tn }) => tn !== null),
    classes: shown.classes.map(({ label, tp, fn, fp, tn }) => ({ label, tp, fn, fp, tn: tn ?? 0 })),
    failed: labels.map((label) => failed.has(label)),
    focus: Math.max(0, labels.indexOf(ranked[0])),
    corner: figureIn(result, { metric: terms.sliceMetrics[0], class: null }),
    examples: result.examples.map((cell) => ({ ...placeOf(cell), ids: cell.ids })),
    curves: result.curves.map((curves) => withMeanAreas(curves, result)),
    broken: {
      places: broken.map(({ truth, prediction }) => placeOf({ truth: truth || null, prediction })),
      isCut: broken.length > 0 && broken.length < (baseline?.broken ?? 0),
    },
  };
}
