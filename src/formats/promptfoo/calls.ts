import { createHash } from 'node:crypto';
import { cached } from '../../data/cached.js';
import { isRecord } from '../reader.js';

/** One of promptfoo's results, as far as it is used: a test that one provider answered with one prompt. */
export interface WrittenCall {
  promptIdx?: number;
  testIdx?: number;
  provider?: { id?: string; label?: string };
  prompt?: { raw?: string; label?: string };
  testCase?: { description?: string; vars?: unknown; assert?: unknown; provider?: unknown };
  vars?: unknown;
  response?: { cached?: boolean };
  failureReason?: number;
  gradingResult?: { reason?: string } | null;
  cost?: number | null;
  latencyMs?: number | null;
}

/** What the gate needs of a call, and promptfoo does not write. */
export interface AddedFields {
  model: string;
  /** The same for the repeats of a test. It is a hash, since the variables are part of the prompt. */
  test: string;
  call: string;
  description: string;
  errored: boolean;
}

export type Call = WrittenCall & AddedFields;

const ERROR = 2;
export const NO_ASSERTIONS = 'No assertions';
const LONGEST_LABEL = 60;
/** promptfoo labels a prompt from a file as `[label: ]path[:function][: template]`. */
const PROMPT_FILE = /^[^{\n]*?([^\s/\\:]+\.(?:txt|md|j2|jsonl?|ya?ml|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?)(?:: |$)/;

/** A name that outlives an edit of the prompt, and quotes none of it. An inline prompt's label is its template. */
function promptName({ label = '', raw }: WrittenCall['prompt'] = {}): string {
  const isTemplate = label === raw || label.length > LONGEST_LABEL || /[{\n]|^Prompt \d+ - /.test(label);
  return PROMPT_FILE.exec(label)?.[1] ?? (isTemplate ? 'prompt' : label);
}

/** A name that comes again gets a number, from 2. */
function numbered(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} ${count}` : name;
  });
}

/** The name of each pair of provider and prompt, by its `promptIdx`. */
function modelNames(calls: WrittenCall[]): Map<number | undefined, string> {
  const typical = new Map<number | undefined, WrittenCall>();
  // A test may bring a provider of its own.
  for (const call of calls)
    if (!typical.has(call.promptIdx) || typical.get(call.promptIdx)?.testCase?.provider)
      typical.set(call.promptIdx, call);
  const pairs = [...typical.values()].sort((a, b) => Number(a.promptIdx) - Number(b.promptIdx));
  const prompts = [...new Map(pairs.map(({ prompt }) => [prompt?.label, promptName(prompt)]))];
  const promptNames = numbered(prompts.map(([, name]) => name));
  const names = numbered(
    pairs.map(({ provider, prompt }) => {
      // An HTTP provider's id is its address, which may hold a key.
      const name = provider?.label || String(provider?.id ?? 'provider').replace(/(?<=\/\/)[^/]*@|\?.*/gs, '');
      const index = prompts.findIndex(([label]) => label === prompt?.label);
      return prompts.length > 1 ? `${name} (${promptNames[index]})` : name;
    }),
  );
  return new Map(pairs.map(({ promptIdx }, at) => [promptIdx, names[at]]));
}

/** Each call's test: its variables, and where different tests share those, its description or else its assertions too. */
function testKeys(calls: WrittenCall[]): string[] {
  const inOrder = (vars: unknown): unknown => (isRecord(vars) ? Object.entries(vars).sort(byName) : vars);
  const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
  let keys = calls.map(({ testCase, vars }) => JSON.stringify(inOrder(testCase?.vars ?? vars ?? {})));
  for (const field of ['description', 'assert'] as const) {
    const details = calls.map(({ testCase }) => JSON.stringify(testCase?.[field] ?? null));
    const first = new Map<string, string>();
    const shared = new Set(keys.filter((key, at) => cached(first, key, () => details[at]) !== details[at]));
    keys = keys.map((key, at) => (shared.has(key) ? key + details[at] : key));
  }
  return keys;
}

/** Adds the fields, and takes out the numbers that measure no call. */
export function callsOf(written: WrittenCall[]): Call[] {
  const models = modelNames(written);
  // A test's calls share its `testIdx`, and its repeats have later ones.
  const tests = [...new Map(written.map((call) => [call.testIdx, call])).values()];
  tests.sort((a, b) => Number(a.testIdx) - Number(b.testIdx));
  const hashes = testKeys(tests).map((key) => createHash('sha256').update(key).digest('hex').slice(0, 12));
  const ids = numbered(hashes);
  const places = new Map(tests.map(({ testIdx }, at) => [testIdx, at]));
  return written.map((call) => {
    const index = places.get(call.testIdx) as number;
    const errored = call.failureReason === ERROR;
    return Object.assign(call, {
      model: models.get(call.promptIdx) as string,
      test: hashes[index],
      call: ids[index],
      description: call.testCase?.description || `test ${Number(call.testIdx) + 1}`,
      errored,
      ...(call.gradingResult?.reason === NO_ASSERTIONS && { score: null }),
      // Some providers give a cached answer its first cost, and others none.
      cost: errored || (call.response?.cached && !call.cost) ? null : call.cost,
      latencyMs: errored || call.response?.cached ? null : call.latencyMs,
    });
  });
}
