import * as z from 'zod/mini';
import { LIMITS } from '../data/limits.js';
import { TASK_NAMES } from '../task-names.js';
import { link, resultTable, text, upTo } from './table-schema.js';

// The one definition of a result. Its types come from here, and so does the check of a result that a fork's code
// wrote, which drops whatever is not listed. docs/reports.md describes it; fields may be added, never removed.

const number = z.number();
const maybe = z.nullable;
/** A number's metric, such as `p95[latency_ms]`, holds a column's name, which is the user's text. */
const metricName = z.string().check(z.regex(/^[a-z][a-z\d_.@]{0,40}(\[.{1,2000}\])?$/s));
const byMetric = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof metricName, Value> =>
  z.record(metricName, value).check(z.refine((record) => Object.keys(record).length <= 500));
const metrics = byMetric(maybe(number));
const pair = z.tuple([number, number]);
const pairs = byMetric(pair);
const slice = z.object({ column: text, value: text });
/** Older results have no `operator`, which is then `=`. */
const conditions = upTo(
  50,
  z.object({ ...slice.shape, operator: z.optional(z.enum(['=', '!=', '<', '<=', '>', '>='])) }),
);
const ofClass = { label: text, support: number, tp: number, fn: number, fp: number, tn: maybe(number), metrics };
const measured = {
  metrics,
  classes: z.array(z.object(ofClass)),
  matrix: z.array(z.object({ truth: maybe(text), prediction: maybe(text), count: number })),
};
const runs = { runs: number, spread: maybe(metrics) };
const cells = z.record(text, text).check(z.refine((record) => Object.keys(record).length <= 20));
const exampleRow = z.object({
  id: text,
  truth: text,
  baseline: maybe(text),
  prediction: maybe(text),
  shown: cells,
  /** Text that the user did not ask to show. Only the page and the rows file have it. */
  quotes: z.optional(cells),
  wrongRuns: z.optional(number),
  /** How wrong each model is on this row, where that is more than right or wrong. */
  loss: z.optional(number),
  baselineLoss: z.optional(maybe(number)),
  /** The kind of error, in the task's words, such as "wrong boundary". */
  kind: z.optional(text),
  link: z.optional(link),
});
const exampleRows = upTo(100, exampleRow);
/** Only the page lists so many. */
const listedRows = z.optional(upTo(LIMITS.listedRows, exampleRow));

const baseline = z.object({
  rows: number,
  paired: z.boolean(),
  added: number,
  removed: number,
  relabelled: number,
  fixed: maybe(number),
  broken: maybe(number),
  changed: maybe(number),
  ...runs,
  ...measured,
  candidate: z.object(measured),
  brokenRows: exampleRows,
  fixedRows: exampleRows,
  listedBrokenRows: listedRows,
  commit: maybe(z.object({ sha: text, behind: number, from: z.enum(['artifact', 'repository']) })),
});

/** A rule's parts, so that no report has to parse its text. */
const form = z.object({
  operator: z.enum(['>=', '>', '<=', '<']),
  change: maybe(z.enum(['drop', 'rise'])),
  noise: z.boolean(),
  /** For a limit such as `10% of baseline`: that share. */
  ofBaseline: z.optional(number),
  /** The second class of `confusion[a -> b]`. */
  into: maybe(text),
  /** The value is the highest slice's less the lowest's, or the lowest's over the highest's. */
  disparity: maybe(z.enum(['gap', 'ratio'])),
  /** The column or columns after `per`. */
  per: maybe(text),
  /** The check's `where` and `class` are the slice that the search found. */
  anywhere: z.boolean(),
});

const sliceValue = z.object({ value: number, rows: number });

const check = z.object({
  rule: text,
  metric: metricName,
  class: maybe(text),
  slice: maybe(slice),
  at: maybe(
    z.object({ metric: metricName, value: number, threshold: maybe(number), baselineThreshold: z.optional(number) }),
  ),
  where: maybe(conditions),
  from: maybe(z.enum(['baseline', 'best'])),
  value: maybe(number),
  baseline: maybe(number),
  change: maybe(number),
  limit: maybe(number),
  p: maybe(number),
  reason: text,
  status: z.enum(['pass', 'fail', 'warn', 'skip', 'accepted']),
  comparison: z.boolean(),
  default: z.boolean(),
  headroom: maybe(number),
  headroomRows: maybe(number),
  /** For a share of rows or items, with one run and no weights: how many of how many, for each model. */
  counts: z.optional(z.object({ now: pair, baseline: maybe(pair) })),
  /** It is past its limit, but within noise. */
  withinNoise: z.optional(z.boolean()),
  resolution: z.optional(z.object({ spread: number, smallest: number, needed: maybe(number) })),
  /** For a number: the rows that worsened most, with the two numbers as `baseline` and `prediction`. */
  wrongRows: z.optional(exampleRows),
  /** Guards and older results have none. Reports show their `reason`. */
  form: z.optional(form),
  /** For a guard: what it saw, in a few words for the heading. */
  summary: z.optional(text),
  /** Among the check's own rows. For a number, the rows that got worse and better. */
  broken: z.optional(maybe(number)),
  fixed: z.optional(maybe(number)),
  /** The commonest new prediction among the broken rows. A null label is no prediction. */
  movedTo: z.optional(maybe(z.object({ label: maybe(text), rows: number }))),
  /** For a class metric that false positives move: how many are new, and how many went. */
  falseAlarms: z.optional(z.object({ raised: number, cleared: number })),
  /** What there is too little of for the test to tell this drop, or any drop, from chance. */
  tooFew: z.optional(z.enum(['rows', 'groups', 'runs'])),
  /** For `from best`: the model that it is compared with, and how far this change alone moved the metric the wrong way. */
  earlier: z.optional(z.object({ commit: maybe(text), isBaseline: z.boolean(), ownShare: maybe(number) })),
  /** For `anywhere`: the rows in the slice that was found. */
  rows: z.optional(number),
  /** For a gap or a ratio: the two slices' names, and what they hold. */
  between: z.optional(z.object({ low: text, high: text })),
  betweenValues: z.optional(z.object({ low: sliceValue, high: sliceValue })),
});

const point = { threshold: number, tp: number, fp: number };
/** A threshold of null splits tied rows. `value` is the metric there. */
const markedPoint = z.object({ ...point, threshold: maybe(number), value: z.optional(maybe(number)) });
const curve = z.object({
  positives: number,
  negatives: number,
  points: z.array(z.object(point)),
  calibration: z.array(
    z.object({ rows: number, effectiveRows: z.optional(number), probability: number, share: number }),
  ),
  areas: z.optional(metrics),
});

const onOtherCurves = { baseline: z.optional(markedPoint), compared: z.optional(markedPoint) };
const mark = z.object({ ...markedPoint.shape, name: text, ...onOtherCurves });

const curvesOnRows = {
  now: curve,
  baseline: maybe(curve),
  /** The new model on the compared rows, where those are not all. */
  compared: z.optional(curve),
  /** Each is a point of `now`, and holds the same operating point on the other two curves. */
  marks: z.optional(z.array(mark)),
};
/** `slices` has the same curves on the rows in which a rule checks an operating point. */
const classCurves = z.object({
  label: text,
  ...curvesOnRows,
  slices: z.optional(z.array(z.object({ where: conditions, ...curvesOnRows }))),
});

const corners = { x1: number, y1: number, x2: number, y2: number };
/** `isMatched` says that a true box is found now, or that a predicted box is a hit. */
const boxes = z.array(
  z.object({ label: text, ...corners, score: maybe(number), isMatched: z.boolean(), isNew: z.optional(z.boolean()) }),
);
const image = z.object({
  id: text,
  name: z.optional(text),
  broken: number,
  fixed: number,
  added: z.optional(number),
  truth: boxes,
  baseline: boxes,
  prediction: boxes,
});

const distribution = z.object({
  column: text,
  now: z.array(number),
  baseline: maybe(z.array(number)),
  worstRows: listedRows,
  worsenedRows: listedRows,
});

const fallen = { class: text, value: number, baseline: number };
const cause = z.object({
  where: conditions,
  class: maybe(text),
  rows: number,
  value: number,
  baseline: number,
  /** The change outside the slice: in the same class, if there is one and a condition too. */
  changeElsewhere: number,
  metric: z.optional(metricName),
  /** The other classes whose recall clearly fell in the same slice. */
  alsoFell: z.optional(upTo(100, z.object(fallen))),
});

const result = z.object({
  version: z.literal(1),
  status: z.enum(['pass', 'fail', 'unchecked']),
  name: maybe(text),
  task: z.enum(TASK_NAMES),
  rows: number,
  ignored: number,
  effectiveRows: maybe(number),
  groups: maybe(number),
  ...runs,
  labels: z.array(text),
  positive: maybe(text),
  beta: number,
  ...measured,
  intervals: pairs,
  fractions: pairs,
  classes: z.array(z.object({ ...ofClass, intervals: pairs })),
  baseline: maybe(baseline),
  /** Where the loss is concentrated. With a `class`, `value` is its recall there; without, `metric` or accuracy. */
  cause: z.optional(maybe(cause)),
  /** The columns in which a cause was sought. With these and no `cause`, the loss is spread out. */
  searchedColumns: z.optional(z.array(text)),
  /** The smallest worsening of the headline metric that the rules would have caught four times in five. Null: none. */
  detectable: z.optional(z.object({ metric: metricName, change: maybe(number) })),
  history: upTo(100, z.object({ commit: maybe(text), metrics })),
  checks: z.array(check),
  notices: upTo(200, z.object({ code: text, message: text })),
  advice: upTo(10, z.object({ goal: z.enum(['floors', 'cost']), threshold: maybe(number), message: text })),
  slices: z.array(
    z.object({
      ...slice.shape,
      rows: number,
      small: z.boolean(),
      metrics,
      baseline: maybe(z.object({ rows: number, metrics, change: metrics })),
      /** The class whose recall fell most clearly in this slice. */
      fell: z.optional(z.object({ ...fallen, rows: number })),
    }),
  ),
  curves: z.array(classCurves),
  /** For spans and boxes: the missed items that an extra one of their class overlaps, but too little. */
  nearMisses: z.optional(number),
  /** For boxes: the images that lost most, the worst first. */
  images: z.optional(upTo(100, image)),
  /** For each column of numbers: its percentiles from 0 to 100, its worst rows, and those that worsened most. */
  distributions: z.optional(z.array(distribution)),
  /** The rows that this model gets wrong, those with the highest loss first. */
  worstRows: listedRows,
  /** For spans and boxes: the false items that the baseline did not predict. `rows` has the first of them. */
  newFalse: z.optional(z.object({ total: number, rows: upTo(LIMITS.listedRows, exampleRow) })),
  tables: z.optional(upTo(20, resultTable)),
  /** Plain JSON that only the task's part of the page reads. Its form may change in any release. */
  pageData: z.optional(z.unknown()),
  examples: z.array(z.object({ truth: text, prediction: maybe(text), ids: z.array(text) })),
  /** Where `rows-file` was written. */
  rowsFile: z.optional(text),
  sources: upTo(20, z.object({ role: text, path: text, rows: number, columns: text })),
});

const error = z.object({ version: z.literal(1), status: z.literal('error'), error: text, name: z.optional(text) });
const notRun = z.object({ version: z.literal(1), status: z.literal('not-run'), name: text });

const several = z.object({
  version: z.literal(1),
  status: z.enum(['pass', 'fail', 'unchecked', 'error']),
  models: upTo(100, z.discriminatedUnion('status', [result, error, notRun])),
});

export const findingsSchema = z.union([several, z.discriminatedUnion('status', [result, error])]);

export type Result = z.infer<typeof result>;
export type ErrorResult = z.infer<typeof error>;
export type Results = z.infer<typeof several>;
export type Check = z.infer<typeof check>;
