import { waiveComparisons, withNotices } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { quote } from '../text/text.js';
import { explain } from './client.js';
import type { Job } from './job.js';
import { warn } from './log.js';

/** A merge group's payload has no pull request, but its branch is named for one. */
function pullNumber({ pull, payload }: Job): number | undefined {
  const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '');
  return pull?.number ?? (queued ? Number(queued[1]) : undefined);
}

/** Accepts failed comparisons when the pull request has the label. It is read live, since a re-run keeps its old payload. */
export async function applyLabel(job: Job, result: Result, label: string): Promise<Result> {
  const number = pullNumber(job);
  if (number === undefined || !result.checks.some((check) => check.comparison && check.status === 'fail'))
    return result;
  let labels: { name: string }[] = [];
  try {
    ({ labels = [] } = (await job.client.rest.pulls.get({ ...job.repo, pull_number: number })).data);
  } catch (error) {
    // The payload's labels may have been taken off since, so they accept nothing.
    warn(
      `The pull request's labels could not be read, so no regression is accepted. ${explain(error, ['pull-requests: read'])}`,
    );
  }
  if (labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())) {
    const message = `The label ${quote(label)} accepts the failed comparisons. Remove it to have them count again.`;
    return withNotices(waiveComparisons(result, 'accepted'), { code: 'accepted', message });
  }
  return withNotices(result, {
    code: 'how-to-accept',
    message: `If the regression is intended, add the label ${quote(label)} to the pull request.`,
  });
}
