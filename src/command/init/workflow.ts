import { existsSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_CONFIG } from '../../evaluation/plan.js';
import { withSlashes } from '../../formats/files.js';
import { pathWithin, repositoryOf } from '../../git/repository.js';
import { git } from '../../git/run.js';
import { writeOutput } from '../../output/write.js';
import { quote, quoteLong } from '../../text/text.js';
import { shellWord } from './choose.js';
import type { Trial } from './trial.js';

function mainBranch(root: string): string {
  const remote = git(root, 'symbolic-ref', '-q', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
  return (
    remote ??
    ['main', 'master'].find((name) => git(root, 'rev-parse', '--verify', '--quiet', name)) ??
    git(root, 'symbolic-ref', '-q', '--short', 'HEAD') ??
    'main'
  );
}

/** The variable keeps a failed test from ending the job before the gate runs. */
const promptfooSteps = (results: string): string => `- run: npm install --global promptfoo@0.121.20
      - run: ${JSON.stringify(`promptfoo eval --no-cache --output ${shellWord(results)}`)}
        env: { PROMPTFOO_FAILED_TEST_EXIT_CODE: 0 } # and your providers' keys`;

function workflowText(branch: string, config: string, { keys, isPromptfoo }: Trial): string {
  return `name: Model
on:
  push: { branches: [${JSON.stringify(branch)}] } # saves the baseline
  pull_request: { types: [opened, synchronize, reopened, labeled, unlabeled] }
  merge_group:
  schedule: [{ cron: "17 4 * * 1" }] # renews the baseline
  workflow_dispatch:
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { lfs: true }
      ${isPromptfoo ? promptfooSteps(keys.predictions[0]) : '# Unless the predictions are committed, add the step that writes them here.'}
      - uses: OWNER/confusion-gate@v2
${config === DEFAULT_CONFIG ? '' : `        with: { config: ${JSON.stringify(config)} }\n`}`;
}

/** Writes a workflow, unless the project has it or uses GitLab. It gives what it did, and what is left to do. */
export async function setUpWorkflow(trial: Trial): Promise<string[]> {
  const root = repositoryOf('.');
  const at = (name: string): string => withSlashes(path.relative('.', path.join(root ?? '.', name)));
  const branch = root === null ? 'main' : mainBranch(root);
  const isGitLab = existsSync(at('.gitlab-ci.yml')) && !existsSync(at('.github'));
  const file = at('.github/workflows/confusion-gate.yml');
  const exists = existsSync(file);
  const config = (root && pathWithin(root, DEFAULT_CONFIG)) ?? DEFAULT_CONFIG;
  if (!isGitLab && !exists) await writeOutput('the workflow', file, [workflowText(branch, config, trial)]);
  const done = exists ? `Left ${quoteLong(file)} as it is.` : `Wrote ${quoteLong(file)}.`;
  return [
    isGitLab ? 'Wrote no GitHub workflow, because this project uses GitLab CI.' : done,
    '',
    'Left to do:',
    isGitLab
      ? '1. Add the jobs from confusion-gate’s `docs/gitlab.md` to `.gitlab-ci.yml`.'
      : '1. In the workflow, replace OWNER with the account that hosts confusion-gate.',
    trial.isPromptfoo
      ? '2. Give the step that runs promptfoo your providers’ keys.'
      : '2. Commit the data, or add the steps that fetch the truth and write the predictions.',
    `3. Commit both files to ${quote(branch)}, and ${isGitLab ? 'require pipelines to succeed' : 'make the job `gate` a required check'}.`,
  ];
}
