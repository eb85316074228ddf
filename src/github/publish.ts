import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../options.js';
import { renderPage } from '../output/reports.js';
import type { ReportContext } from '../report/sections/section.js';
import type { AnyResult } from '../result/result.js';
import { upload } from './artifacts.js';
import { explain, isDenied } from './client.js';
import { postComment } from './comment.js';
import { type Job, keyOf, scratchFolder } from './job.js';
import { inform, warn } from './log.js';
import { leaveResult } from './relay.js';

// What goes to GitHub once the verdict is known. A failure here warns, and never changes the verdict.

/** Uploads the HTML report unzipped, and gives its address. */
export async function uploadPage(
  job: Job,
  outcome: AnyResult,
  { htmlFile, name }: Settings,
): Promise<string | undefined> {
  if (htmlFile === undefined) return undefined;
  if (!job.hasArtifacts) {
    inform('This server cannot take the HTML report as an artifact. It is in `html-file`, for a later step to keep.');
    return undefined;
  }
  const file = path.join(scratchFolder(), `confusion-gate-report-${keyOf(name)}.html`);
  writeFileSync(file, renderPage(outcome));
  const id = await upload('The HTML report', path.basename(file), [file], { skipArchive: true });
  return id === undefined ? undefined : `${job.runUrl()}/artifacts/${id}`;
}

/** Gives the comment's address, when there is one. */
export async function comment(
  job: Job,
  outcome: AnyResult,
  { comment: when, name }: Settings,
  reportContext: ReportContext,
): Promise<string | undefined> {
  const { pull, runId, attempt } = job;
  if (!pull || when === 'never') return undefined;
  try {
    return await postComment(job, {
      pull: pull.number,
      stamp: { runId, attempt, sha: pull.head?.sha ?? '' },
      outcome,
      reportContext,
      when,
    });
  } catch (error) {
    const readOnly = pull.head?.repo?.id !== pull.base?.repo?.id || process.env.GITHUB_ACTOR === 'dependabot[bot]';
    const relay =
      isDenied(error) && readOnly
        ? ' A fork or Dependabot gets a read-only token; a `workflow_run` workflow can post for it.'
        : '';
    warn(
      `The comment could not be posted; the job summary has the report. ${explain(error, ['pull-requests: write'])}${relay}`,
    );
    if (isDenied(error) && job.hasArtifacts) await leaveResult(pull.number, name, outcome);
    return undefined;
  }
}
