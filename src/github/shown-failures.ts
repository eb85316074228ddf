import { hash } from 'node:crypto';
import { type AnyResult, modelsOf } from '../result/result.js';
import type { Check } from '../result/schema.js';
import type { Comment } from './client.js';
import type { Job } from './job.js';

// A comment's second line records the failed comparisons that it shows, and those that it showed when a label was added.

export interface ShownFailures {
  /** The pull request's head. */
  head: string;
  /** Each failure's headroom, by its key. It is null where nothing was measured. */
  headrooms: Record<string, number | null>;
  /** The ids of the label events that happened while these were shown. */
  events?: number[];
}

interface LabelEvent {
  id: number;
  created_at: string;
  label: { name: string };
}

/** Past this, a rule's worst failure stands for all of its own. */
const MOST_FAILURES = 150;
/** What `renderMarkdown` leaves free. */
const MOST_CHARACTERS = 13_000;
const ROUNDING = 1e-9;

/** A key for the check itself, and one for all the checks of its rule. */
function keysOf(model: string | null, check: Check): string[] {
  const { rule, metric, slice, where, form } = check;
  const exact = [model, rule, metric, check.class, slice, where, form?.into];
  return [exact, [model, rule]].map((parts) => hash('sha256', JSON.stringify(parts)).slice(0, 10));
}

function headroomsOf(outcome: AnyResult): ShownFailures['headrooms'] {
  const failures = modelsOf(outcome).flatMap((model) =>
    ('checks' in model ? model.checks : [])
      .filter(({ comparison, status }) => comparison && (status === 'fail' || status === 'accepted'))
      .map((check) => ({ keys: keysOf(model.name ?? null, check), headroom: check.headroom })),
  );
  const worstLast = failures.sort((a, b) => (b.headroom ?? 0) - (a.headroom ?? 0));
  const byKey = new Map(worstLast.map(({ keys, headroom }) => [keys[+(failures.length > MOST_FAILURES)], headroom]));
  return Object.fromEntries([...byKey].slice(0, MOST_FAILURES));
}

/** Whether a failure was shown, and is not worse now by more than its limit. An unmeasured one could hide anything. */
export function covers(shown: ShownFailures, model: string | null, check: Check, head: string): boolean {
  const seen = keysOf(model, check)
    .map((key) => shown.headrooms[key])
    .find((headroom) => headroom !== undefined);
  if (seen === undefined) return false;
  if (seen === null || check.headroom === null) return shown.head === head;
  return seen - check.headroom <= Math.abs(check.limit ?? 0) + ROUNDING;
}

/** The last time that each of these labels was added. */
export async function labelEvents(job: Job, pull: number, labels: { name: string }[]): Promise<LabelEvent[]> {
  if (labels.length === 0) return [];
  const { client, repo } = job;
  const request = { ...repo, issue_number: pull, per_page: 100 };
  const timeline = await client.paginate(client.rest.issues.listEventsForTimeline, request);
  // Gitea says the same in other words.
  const added = (timeline as (LabelEvent & Record<string, unknown>)[]).filter(
    ({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'),
  );
  return labels.flatMap(({ name }) => added.findLast(({ label }) => label?.name === name) ?? []);
}

/** Whoever may push to the repository may also edit a bot's comment. Only GraphQL says who did, and Gitea has none. */
async function wasEditedByAnother({ client }: Job, { node_id: id, user }: Comment): Promise<boolean> {
  if (id === undefined) return false;
  const query = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { editor { login } } } }';
  const editor = (await client.graphql<{ node: { editor: { login: string } | null } }>(query, { id })).node.editor
    ?.login;
  return editor !== undefined && ![editor, `${editor}[bot]`].includes(user?.login ?? '');
}

/** What the comment showed at each of these events, where that is known. */
export async function shownAt(job: Job, comment: Comment, events: LabelEvent[]): Promise<ShownFailures[]> {
  const line = /^.*\r?\n<!-- failures (\[.*\]) -->/.exec(comment.body ?? '')?.[1];
  if (!line || events.length === 0 || (await wasEditedByAnother(job, comment))) return [];
  const recorded: ShownFailures[] = JSON.parse(line);
  const isCurrent = (event: LabelEvent): boolean => Date.parse(event.created_at) > Date.parse(comment.updated_at);
  return recorded.flatMap((shown, index) => {
    const during = events.filter((event) => (index === 0 ? isCurrent(event) : shown.events?.includes(event.id)));
    return during.length > 0 ? [{ ...shown, events: during.map(({ id }) => id) }] : [];
  });
}

/** The line for a comment that shows `outcome`, after those `earlier`, of which the newest is first. */
export function recordLine(outcome: AnyResult, head: string, earlier: ShownFailures[]): string {
  const all = [{ head, headrooms: headroomsOf(outcome) }, ...earlier];
  while (JSON.stringify(all).length > MOST_CHARACTERS) all.pop();
  return `<!-- failures ${JSON.stringify(all)} -->`;
}
