import * as z from 'zod/mini';
import type { Outcome } from './result.js';

// A relayed result was written by a fork's code. Whatever is not listed here is dropped.

export interface Relayed {
  pull: number;
  name?: string;
  outcome: Outcome;
}

const text = z.string().check(z.maxLength(20_000));
const number = z.number();
const maybe = z.nullable;
const metricName = z.string().check(z.regex(/^[a-z][a-z\d_]{0,40}$/));
const byMetric = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof metricName, Value> =>
  z.record(metricName, value).check(z.refine((record) => Object.keys(record).length <= 500));
const metrics = byMetric(maybe(number));
const pairs = byMetric(z.tuple([number, number]));
const slice = { column: text, value: text };
const ofClass = { label: text, support: number, tp: number, fn: number, fp: number, tn: number, metrics };
const measured = {
  metrics,
  classes: z.array(z.object(ofClass)),
  matrix: z.array(z.object({ truth: text, prediction: maybe(text), count: number })),
};
const changedRows = z
  .array(z.object({ id: text, truth: text, baseline: maybe(text), prediction: maybe(text) }))
  .check(z.maxLength(100));

const baseline = z.object({
  ...measured,
  rows: number,
  paired: z.boolean(),
  added: number,
  removed: number,
  relabelled: number,
  fixed: maybe(number),
  broken: maybe(number),
  changed: maybe(number),
  candidate: z.object(measured),
  brokenRows: changedRows,
  fixedRows: changedRows,
  commit: maybe(z.object({ sha: text, behind: number, from: z.enum(['artifact', 'repository']) })),
});

const check = z.object({
  rule: text,
  metric: metricName,
  class: maybe(text),
  slice: maybe(z.object(slice)),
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
});

const result = z.object({
  ...measured,
  version: z.literal(1),
  status: z.enum(['pass', 'fail', 'unchecked']),
  name: maybe(text),
  rows: number,
  labels: z.array(text),
  positive: maybe(text),
  beta: number,
  intervals: pairs,
  fractions: pairs,
  classes: z.array(z.object({ ...ofClass, intervals: pairs })),
  baseline: maybe(baseline),
  checks: z.array(check),
  notices: z.array(z.object({ code: text, message: text })).check(z.maxLength(200)),
  advice: z
    .array(z.object({ goal: z.enum(['floors', 'cost']), threshold: maybe(number), message: text }))
    .check(z.maxLength(10)),
  slices: z.array(
    z.object({
      ...slice,
      rows: number,
      small: z.boolean(),
      metrics,
      baseline: maybe(z.object({ rows: number, metrics, change: metrics })),
    }),
  ),
  curves: z.tuple([]),
  examples: z.tuple([]),
  sources: z.array(z.object({ role: text, path: text, rows: number, columns: text })).check(z.maxLength(10)),
});

const error = z.object({ version: z.literal(1), status: z.literal('error'), error: text });

const relayed: z.ZodMiniType<Relayed> = z.object({
  pull: z.int().check(z.positive()),
  name: z.optional(text),
  outcome: z.discriminatedUnion('status', [result, error]),
});

/** Throws the first fault. */
export function parseRelayed(json: string): Relayed {
  const parsed = relayed.safeParse(JSON.parse(json));
  if (!parsed.success)
    throw new Error(`${parsed.error.issues[0].path.join('.') || 'the top level'} has the wrong form`);
  return parsed.data;
}
