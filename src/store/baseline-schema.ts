import * as z from 'zod/mini';
import { LIMITS } from '../data/limits.js';
import { TASK_NAMES } from '../task-names.js';
import { packScores } from './packed-scores.js';

// docs/baselines.md describes this format. Every released version of it must keep opening.

const count = z.int().check(z.nonnegative());
const texts = z.array(z.string());
/** One pass, where a schema for each of a million items would take most of the time that reading does. */
const listOf = <Item>(test: (item: unknown) => boolean): z.ZodMiniCustom<Item[]> =>
  z.custom<Item[]>((list) => Array.isArray(list) && list.every(test));
const isCount = (item: unknown): boolean => Number.isSafeInteger(item) && (item as number) >= 0;
const counts = listOf<number>(isCount);
const amounts = listOf<number>((item) => Number.isFinite(item) && (item as number) >= 0);

const packed = z.object({ type: z.enum(['u8', 'u16', 'u32', 'f32', 'f64']), decimals: count, bytes: z.string() });

/** The distinct labels, and each row's place among them. With `sizes`, a row has that many places in turn. */
const labels = z.object({
  values: texts,
  codes: counts,
  sizes: z.optional(counts),
  /** For spans and boxes: a column for each of the numbers that an item has. */
  details: z.optional(z.array(packed)),
  /** In place of all those: each row's answer as a number, or as a text of the task's. Long texts are one string: their JSON, deflated, in Base64. */
  plain: z.optional(z.object({ rows: count, entries: z.union([packed, texts, z.string()]) })),
});
/** `settled` is the stored name of the checks that a model is retired from. */
const entry = { commit: z.nullable(z.string()), serial: count, settled: texts };

const header = z.object({
  format: z.literal('confusion-gate-baseline'),
  /** Version 3 is version 2 with numbers or items. Version 4 has `plain` answers, or counts of pixels. The lowest that serves is written. */
  version: z.literal([2, 3, 4]),
  rows: count.check(z.maximum(LIMITS.rows)),
  form: z.enum(['rows', 'counts', 'matrix']),
  ids: z.nullable(z.enum(['id', 'index', 'guess'])),
  counts: z.boolean(),
  slices: texts,
  gate: z.object({
    rules: texts,
    alpha: z.number(),
    minSupport: z.number(),
    decisionThreshold: z.optional(z.nullable(z.string())),
    options: z.optional(z.record(z.string(), z.string())),
  }),
  task: z.enum(TASK_NAMES),
  /** The names of each run's own numbers, and of the test set's numeric columns. */
  numbers: z.optional(texts),
  numericColumns: z.optional(texts),
  idsCountRows: z.boolean(),
  weights: z.boolean(),
  groups: z.boolean(),
  runs: z.array(z.object({ scores: z.nullable(texts), width: count })).check(z.minLength(1), z.maxLength(LIMITS.runs)),
  history: z.optional(
    z.object({
      saves: z.array(
        z.object({ commit: z.nullable(z.string()), metrics: z.record(z.string(), z.nullable(z.number())) }),
      ),
      serial: count,
      own: z.object(entry),
      earlier: z.array(z.object({ ...entry, rows: count, runs: count.check(z.positive(), z.maximum(LIMITS.runs)) })),
    }),
  ),
  /** How many lines of differences follow the rows. */
  differences: count,
});

const block = z.object({
  truth: labels,
  ids: z.optional(listOf<string>((item) => typeof item === 'string')),
  counts: z.optional(counts),
  slices: z.array(labels),
  weights: z.optional(amounts),
  groups: z.optional(listOf<number>((item) => isCount(item) && (item as number) < LIMITS.rows)),
  numericColumns: z.optional(z.array(packed)),
  runs: z.array(z.object({ prediction: labels, scores: z.optional(packed), numbers: z.optional(z.array(packed)) })),
});

/** Without `labels`, the rows are those that the model lacks. */
export const differences = z.object({ model: count, run: count, gaps: counts, labels: z.optional(labels) });

export type SavedHeader = z.infer<typeof header>;
export type SavedBlock = z.infer<typeof block>;
export type SavedDifferences = z.infer<typeof differences>;
export type SavedLabels = z.infer<typeof labels>;

/** Version 1 has one run, whose fields stand in the header and the blocks themselves. Its scores are a list for each row. */
const VERSION_1 = { task: 'single-label', idsCountRows: false, weights: false, groups: false, differences: 0 };

export function parseHeader(line: Record<string, unknown>): SavedHeader {
  const runs = [{ scores: line.scores, width: 0 }];
  return header.parse(line.version === 1 ? { ...line, ...VERSION_1, version: 2, runs } : line);
}

export function parseBlock({ prediction, scores, ...line }: Record<string, unknown>): SavedBlock {
  const flat = z
    .optional(z.array(listOf<number>(Number.isFinite)))
    .parse(scores)
    ?.flat();
  return block.parse({ runs: [{ prediction, scores: flat && packScores(Float64Array.from(flat)) }], ...line });
}
