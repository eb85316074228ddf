import { statusOf, withNotices } from '../result/result.js';
import type { Check, Result } from '../result/schema.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import { ownComments } from './comment.js';
import type { Job } from './job.js';
import { covers, labelEvents, shownAt } from './shown-failures.js';
import { warn } from './step.js';

type Accepts = (check: Check) => boolean;

/** A merge group's payload has no pull request, but its branch is named for one. */
function pullNumber({ pull, payload }: Job): number | undefined {
  const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '');
  return pull?.number ?? (queued ? Number(queued[1]) : undefined);
}

/** Null when the pull request lacks the label. It is read live, since a re-run keeps its old payload. */
async function acceptedBy(job: Job, number: number, wanted: string, model: string | null): Promise<Accepts | null> {
  const { labels = [] } = (await job.client.rest.pulls.get({ ...job.repo, pull_number: number })).data;
  const label = labels.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!label) return null;
  const { pull, payload, step } = job;
  // A pull request enters the queue only once its own check has passed.
  if (!pull) return () => true;
  const [comment] = step.comment === 'never' ? [] : await ownComments(job, number, step.name);
  const [added] = comment ? await labelEvents(job, number, [label]) : [];
  if (!comment || (added && Date.parse(added.created_at) < Date.parse(comment.created_at)))
    return () => payload.action === 'labeled' && payload.label?.name === label.name;
  const [shown] = await shownAt(job, comment, added ? [added] : []);
  return (check) => shown !== undefined && covers(shown, model, check, pull.head.sha);
}

/** Accepts the failed comparisons that the comment showed when the label was added. */
export async function applyLabel(job: Job, result: Result, label: string): Promise<Result> {
  const number = pullNumber(job);
  const isFailure = (check: Check): boolean => check.comparison && check.status === 'fail';
  if (number === undefined || !result.checks.some(isFailure)) return result;
  const accepts = await acceptedBy(job, number, label, result.name).catch((error) =>
    // The payload's labels may have been taken off since, so they accept nothing.
    warn(
      `The pull request's labels could not be read, so no regression is accepted. ${explain(error, 'pull-requests: read')}`,
    ),
  );
  const checks = result.checks.map((check): Check => {
    return accepts && isFailure(check) && accepts(check) ? { ...check, status: 'accepted' } : check;
  });
  const isUncompared = checks.some(({ rule }) => rule === 'baseline found');
  const message = !accepts
    ? `${isUncompared ? 'To merge without a comparison' : 'If the regression is intended'}, add the label ${quote(label)} to the pull request.`
    : checks.some(isFailure)
      ? `The label ${quote(label)} covers only the failures that this comment showed when it was added. To accept the others, remove it and add it again.`
      : `The label ${quote(label)} accepts the failed comparisons. Remove it to have them count again.`;
  const code = checks.some(isFailure) ? 'how-to-accept' : 'accepted';
  return withNotices({ ...result, checks, status: statusOf(checks) }, { code, message });
}
