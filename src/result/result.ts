import { LIMITS } from '../data/limits.js';
import { InputError, messageOf, type Notice, quoteLong } from '../text/text.js';
import type { Check, ErrorResult, Result, Results } from './schema.js';

export type CheckStatus = Check['status'];
/** Metric values by name. `null` is undefined, as from a zero denominator. */
export type Metrics = Result['metrics'];
/** The baseline, measured on the compared rows and averaged over the true classes. */
export type BaselineResult = NonNullable<Result['baseline']>;
export type BaselineCommit = NonNullable<BaselineResult['commit']>;
/** One model, measured on some rows. */
export type Measured = BaselineResult['candidate'];
export type ClassResult = Measured['classes'][number];
export type MatrixCell = Measured['matrix'][number];
export type ExampleRow = BaselineResult['brokenRows'][number];
export type CellExamples = Result['examples'][number];
export type SliceResult = Result['slices'][number];
export type ClassCurves = Result['curves'][number];
export type Curve = ClassCurves['now'];
export type CurvePoint = Curve['points'][number];
export type Mark = NonNullable<ClassCurves['marks']>[number];
export type MarkedPoint = NonNullable<Mark['baseline']>;
export type Advice = Result['advice'][number];
/** A file that was read. `columns` says how, in words. */
export type SourceFile = Result['sources'][number];
/** One save of the main branch's baseline. */
export type Save = Result['history'][number];

/** What one model's evaluation comes to. */
export type ResultOrError = Result | ErrorResult;
export type ModelResult = Results['models'][number];
/** What a whole run comes to. */
export type AnyResult = ResultOrError | Results;

/** The most rows in each list for a column of numbers. */
export const LISTED_NUMBERS = 500;

export function errorResult(error: unknown): ErrorResult {
  const unexpected = `Unexpected error: ${quoteLong(messageOf(error))}. If it happens again, report it as a bug.`;
  return { version: 1, status: 'error', error: error instanceof InputError ? error.message : unexpected };
}

export function statusOf(checks: Check[]): Result['status'] {
  if (checks.some((check) => check.status === 'fail')) return 'fail';
  return checks.some((check) => check.status !== 'skip') ? 'pass' : 'unchecked';
}

const WORST_FIRST = ['error', 'fail', 'unchecked', 'pass', 'not-run'] as const;

export function worstModelsFirst({ models }: Results): ModelResult[] {
  return models.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
}

/** Where no model ran, nothing was checked. */
export function worstStatus(all: { status: (typeof WORST_FIRST)[number] }[]): ResultOrError['status'] {
  const worst = WORST_FIRST.find((status) => all.some((each) => each.status === status));
  return worst === undefined || worst === 'not-run' ? 'unchecked' : worst;
}

/** Turns failed comparisons into accepted ones, or into warnings. Floors and ceilings still count. */
export function waiveComparisons(result: Result, status: 'accepted' | 'warn'): Result {
  const checks = result.checks.map((check) =>
    check.comparison && check.status === 'fail' ? { ...check, status } : check,
  );
  return { ...result, checks, status: statusOf(checks) };
}

export function withNotices(result: Result, ...notices: Notice[]): Result {
  return { ...result, notices: [...notices, ...result.notices] };
}

/** A stored result, with the fields that its release did not yet write. */
export function upgraded(stored: Result): Result {
  const oneRun = { runs: 1, spread: null };
  const filled = <Value>(defaults: Partial<Value>, value: Value): Value => ({ ...defaults, ...value });
  const { baseline, checks } = withRowLists(stored, (rows) => rows.map((row) => filled({ shown: {} }, row)));
  return {
    ...filled<Result>(
      { task: 'single-label', ignored: 0, effectiveRows: null, groups: null, history: [], ...oneRun },
      stored,
    ),
    baseline: baseline && filled<BaselineResult>(oneRun, baseline),
    checks: checks.map((check) =>
      filled<Check>({ at: null, where: null, from: check.comparison ? 'baseline' : null }, check),
    ),
  };
}

/** The result with each of its lists of rows replaced. */
function withRowLists(result: Result, replace: (rows: ExampleRow[]) => ExampleRow[]): Result {
  const { baseline, checks, worstRows, newFalse, distributions } = result;
  const maybe = (rows: ExampleRow[] | undefined): ExampleRow[] | undefined => rows && replace(rows);
  return {
    ...result,
    baseline: baseline && {
      ...baseline,
      brokenRows: replace(baseline.brokenRows),
      fixedRows: replace(baseline.fixedRows),
      listedBrokenRows: maybe(baseline.listedBrokenRows),
    },
    checks: checks.map((check) => (check.wrongRows ? { ...check, wrongRows: replace(check.wrongRows) } : check)),
    worstRows: maybe(worstRows),
    newFalse: newFalse && { ...newFalse, rows: replace(newFalse.rows) },
    distributions: distributions?.map((each) => ({
      ...each,
      worstRows: maybe(each.worstRows),
      worsenedRows: maybe(each.worsenedRows),
    })),
  };
}

/** For wherever a result is printed or kept, since only the page and the rows file may quote text unasked. */
export function withoutQuotes(result: Result): Result {
  return withRowLists(result, (rows) => rows.map(({ quotes: _, ...row }) => row));
}

/** All that a comment needs, for a result that leaves the job. */
export function withoutPageData(result: Result): Result {
  const { baseline, pageData, images, ...rest } = withRowLists(withoutQuotes(result), (rows) =>
    rows.slice(0, LIMITS.exampleRows),
  );
  return { ...rest, curves: [], examples: [], baseline: baseline && { ...baseline, listedBrokenRows: undefined } };
}

/** With each model's result changed. An error, or a model that did not run, stays as it is. */
export function withEachResult(anyResult: AnyResult, change: (result: Result) => Result): AnyResult {
  if (!('models' in anyResult)) return 'checks' in anyResult ? change(anyResult) : anyResult;
  return { ...anyResult, models: anyResult.models.map((model) => ('checks' in model ? change(model) : model)) };
}

export function modelsOf(anyResult: AnyResult): ModelResult[] {
  return 'models' in anyResult ? anyResult.models : [anyResult];
}
