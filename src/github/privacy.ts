import { areAsCommitted, mainFiles } from '../git/committed.js';
import { GitError } from '../git/run.js';
import { idAt } from '../input/cells/ids.js';
import { type Candidate, rowsOf } from '../input/rows/raw-model.js';
import type { Settings } from '../options.js';
import { type AnyResult, withEachResult, withNotices } from '../result/result.js';
import type { Check, Result } from '../result/schema.js';
import { codeSpan, quote, spans, unlessThrows } from '../text/text.js';
import type { Job } from './job.js';
import { ourCheckout, workingFiles } from './workspace.js';

// Anyone can read a public repository's comments, logs and artifacts, so these must not give away a hidden test set.

const WITHHELD =
  'No rows are listed, because this repository is public and the truth is not in it. To list them, set `show-columns`.';

/** A repository that does not say is taken for public. */
async function isPublic(job: Job): Promise<boolean> {
  const ask = async (): Promise<{ private: boolean }> => (await job.client.rest.repos.get(job.repo)).data;
  return (job.payload.repository ?? (await ask().catch(() => null)))?.private !== true;
}

/** Whether the repository is public and its git does not hold the truth. Counts without ids name no row. */
export async function isTruthPrivate(job: Job, settings: Settings, { form, ids }: Candidate): Promise<boolean> {
  if ((form !== 'rows' && !ids) || settings.baselineKey?.toLowerCase() === 'none' || !(await isPublic(job)))
    return false;
  const patterns = settings.truth === undefined ? mainFiles(settings) : [settings.truth];
  const files = await workingFiles(patterns).catch(() => []);
  return !unlessThrows(GitError, () => areAsCommitted(ourCheckout(job, patterns[0]), files));
}

/** A row's id between backticks gives way to a placeholder. A class's name stays, though it may equal an id such as `1`. */
function withoutIds(result: Result, candidate: Candidate): Result {
  const messages = [...result.notices.map(({ message }) => message), ...result.checks.map(({ reason }) => reason)];
  const sentences = result.tables?.flatMap(({ sentence, caption }) => [sentence ?? '', caption ?? '']) ?? [];
  const quoted = new Set(
    [...messages, ...sentences].flatMap(spans).flatMap(({ text, quoted }) => (quoted ? codeSpan(text) : [])),
  );
  for (const label of result.labels) quoted.delete(quote(label));
  const named: string[] = [];
  for (let row = 0; candidate.ids && quoted.size > 0 && row < rowsOf(candidate); row++) {
    const id = quote(idAt(candidate.ids, row));
    if (quoted.has(id)) named.push(id);
  }
  const hide = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? named.reduce((text, id) => text.replaceAll(id, '(hidden)'), value) : value;
  return JSON.parse(JSON.stringify(result), hide);
}

/** The results that rows were withheld from, by the checks of what was left, which added notices do not replace. */
const wholeResults = new WeakMap<Check[], Result>();

/** Whatever stands for a row has an `id`, so a list that a later task adds is emptied too. */
export function withoutRows(whole: Result, candidate: Candidate): Result {
  const { pageData: _, tables, ...result } = whole;
  const emptied = (_: string, value: unknown): unknown =>
    Array.isArray(value) && value[0]?.id !== undefined ? [] : value;
  const rest: Result = JSON.parse(JSON.stringify({ ...result, examples: [] }, emptied));
  const shown = withoutIds({ ...rest, tables: tables?.filter(({ namesRows }) => !namesRows) }, candidate);
  wholeResults.set(shown.checks, whole);
  const wouldList = result.baseline?.brokenRows.length || result.checks.some(({ wrongRows }) => wrongRows?.length);
  return wouldList ? withNotices(shown, { code: 'rows-withheld', message: WITHHELD }) : shown;
}

/** Only the page gets the rows back, since it is asked for by name. So a new kind of report cannot leak by default. */
export function forPage(outcome: AnyResult): AnyResult {
  return withEachResult(outcome, (result) => wholeResults.get(result.checks) ?? result);
}
