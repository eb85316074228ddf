import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withSlashes } from '../formats/files.js';
import type { Settings } from '../options.js';
import { renderPage } from '../output/reports.js';
import { isStream } from '../output/write.js';
import type { ReportContext } from '../report/sections/section.js';
import { type AnyResult, withEachResult, withoutPageData } from '../result/result.js';
import { quote } from '../text/text.js';
import type { Write } from './artifacts.js';
import { artifactName, FILES, upload } from './artifacts.js';
import { explain, isDenied } from './client.js';
import { postComment } from './comment.js';
import type { Job } from './job.js';
import { inform, warn } from './step.js';

// What goes to GitHub once the verdict is known. A failure here warns, and never changes the verdict.

/** Gives the artifact's address. A single file is not zipped, so that its link opens it. */
async function linkTo(job: Job, option: string, name: string, files: Write[]): Promise<string | undefined> {
  if (files.length === 0) return undefined;
  if (!job.hasArtifacts) {
    inform(`This server cannot take ${quote(option)} as an artifact. A later step can keep the file.`);
    return undefined;
  }
  const writeAll: Write = (folder) => Promise.all(files.map((write) => write(folder)));
  const id = await upload(quote(option), name, writeAll, { skipArchive: files.length === 1 });
  return id === undefined ? undefined : `${job.runUrl()}/artifacts/${id}`;
}

export function uploadPage(job: Job, outcome: AnyResult): Promise<string | undefined> {
  const file = `${artifactName('report', job.step.name)}.html`;
  const write: Write = (folder) => writeFile(path.join(folder, file), renderPage(outcome));
  return linkTo(job, 'html-file', file, job.step.htmlFile === undefined ? [] : [write]);
}

/** Uploads the rows files of the models that were evaluated, as one artifact. */
export function uploadRows(job: Job, evaluated: Settings[]): Promise<string | undefined> {
  const copies = evaluated.flatMap(({ name, rowsFile }): Write[] => {
    // What went to a pipe cannot be read back.
    if (!rowsFile || isStream(withSlashes(rowsFile))) return [];
    const copy = artifactName('rows', name) + (/\.gz$/i.test(rowsFile) ? '.csv.gz' : '.csv');
    return [(folder) => copyFile(withSlashes(rowsFile), path.join(folder, copy))];
  });
  return linkTo(job, 'rows-file', artifactName('rows', evaluated.map(({ name }) => name).join()), copies);
}

/** Leaves a result for `relay.ts`, without what only the HTML report shows. */
async function leaveResult(pull: number, name: string | undefined, whole: AnyResult): Promise<void> {
  const outcome = withEachResult(whole, withoutPageData);
  const write: Write = (folder) => writeFile(path.join(folder, FILES.result), JSON.stringify({ pull, name, outcome }));
  await upload('The result for a `workflow_run` workflow to post', artifactName('result', name), write);
}

/** Gives the comment's address, when there is one. */
export async function comment(job: Job, outcome: AnyResult, context: ReportContext): Promise<string | undefined> {
  const { pull, runId, attempt } = job;
  if (!pull || job.step.comment === 'never') return undefined;
  try {
    return await postComment(job, pull.number, { runId, attempt, sha: pull.head?.sha ?? '' }, outcome, context);
  } catch (error) {
    const readOnly = pull.head?.repo?.id !== pull.base?.repo?.id || process.env.GITHUB_ACTOR === 'dependabot[bot]';
    const relay = ' A fork or Dependabot gets a read-only token; a `workflow_run` workflow can post for it.';
    const cause = explain(error, 'pull-requests: write') + (isDenied(error) && readOnly ? relay : '');
    warn(`The comment could not be posted; the job summary has the report. ${cause}`);
    if (isDenied(error) && job.hasArtifacts) await leaveResult(pull.number, context.name, outcome);
    return undefined;
  }
}
