import { existsSync } from 'node:fs';
import { DEFAULT_CONFIG } from '../evaluation/plan.js';
import { areTags } from '../formats/text/conll-layout.js';
import { mainFiles } from '../git/committed.js';
import { configKeys } from '../options.js';
import { writeOutput } from '../output/write.js';
import { logSafe } from '../report/inert.js';
import { renderNotices } from '../report/terminal.js';
import { withStatus } from '../report/wording.js';
import { errorResult } from '../result/result.js';
import { parseSettings } from '../settings.js';
import { InputError } from '../text/errors.js';
import { listed, plural, quote, quoteLong, visible } from '../text/text.js';
import type { Flags } from './flags.js';
import { chooseData } from './init/choose.js';
import { configText, floorsOf } from './init/config-text.js';
import { withExtras } from './init/extras.js';
import { type Project, projectHere, staysUncommitted, workflowText } from './init/project.js';
import { summaryOf, type Trial } from './init/trial.js';
import { Undecided } from './init/undecided.js';

/** Which of the files no commit will hold. */
type Uncommitted = Record<'predictions' | 'truth', boolean>;

const printable = (lines: string[]): string => `${logSafe(lines.map(visible).join('\n'))}\n`;

function refuseFlags({ given, fault }: Flags): void {
  if (fault) throw fault;
  const extra = Object.keys(given).find((name) => !configKeys(false).some(([key, { only }]) => key === name && !only));
  if (extra)
    throw new InputError(
      `\`init\` writes its flags into the config file, where ${quote(`--${extra}`)} does not belong. Leave it out.`,
    );
  parseSettings(given, 'command');
}

function refuseUselessGate({ keys, result }: Trial): void {
  const [failed] = withStatus(result, 'fail');
  if (failed)
    throw new InputError(
      `This gate would fail at once. ${failed.reason} Change the rule or the baseline, or leave it out.`,
    );
  if (result.task === 'single-label' && !keys.task && areTags(result.labels))
    throw new InputError(
      `${quoteLong(result.sources[0].path)} has one token’s tag in each row, and floors on tokens would say little about entities. ` +
        'For `task: spans`, save a list of tags for each sentence, or CoNLL columns with a blank line after each sentence. To gate the tokens anyway, add `--task single-label`.',
    );
}

function nextSteps({ root, branch, workflow }: Project, uncommitted: Uncommitted): string[] {
  const place = workflow === null ? 'the pipeline' : 'the workflow';
  const steps = [
    workflow === null
      ? 'Add the jobs from confusion-gate’s `docs/gitlab.md` to `.gitlab-ci.yml`.'
      : 'In the workflow, replace OWNER with the account that hosts confusion-gate.',
    uncommitted.predictions
      ? `Add the step that writes the predictions to ${place}, because git does not track them.`
      : `Commit the predictions, or add the step that writes them to ${place}.`,
    ...(uncommitted.truth ? [`Add a step that fetches the truth to ${place}, because git does not track it.`] : []),
    `Commit both files to ${quote(branch)}, and ${workflow === null ? 'require pipelines to succeed' : 'make the job `gate` a required check'}.`,
  ];
  const locally =
    root === null || uncommitted.predictions
      ? 'To gate a change here, run `confusion-gate --save-baseline baseline.jsonl` before it, and `confusion-gate --baseline baseline.jsonl` after it.'
      : `To gate a change here, run ${quote(`confusion-gate --base ${branch}`)}.`;
  return ['Left to do:', ...steps.map((step, at) => `${at + 1}. ${step}`), '', locally];
}

async function writeWorkflow(project: Project, uncommitted: Uncommitted): Promise<string> {
  const { workflow } = project;
  if (workflow === null) return 'Wrote no GitHub workflow, because this project uses GitLab CI.';
  if (existsSync(workflow)) return `Left ${quoteLong(workflow)} as it is.`;
  await writeOutput('the workflow', workflow, [workflowText(project, uncommitted.predictions)]);
  return `Wrote ${quoteLong(workflow)}.`;
}

/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
export async function init(flags: Flags): Promise<string> {
  refuseFlags(flags);
  if (existsSync(DEFAULT_CONFIG))
    throw new InputError(
      `${quote(DEFAULT_CONFIG)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`,
    );
  const { trial, notes } = await withExtras(await chooseData(flags.given));
  const { keys, result } = trial;
  refuseUselessGate(trial);

  const [project, settings, floors] = [projectHere(), parseSettings(keys, 'command'), floorsOf(result)];
  const uncommitted = {
    predictions: await staysUncommitted(project, mainFiles(settings)?.written),
    truth: await staysUncommitted(project, settings.truth),
  };
  await writeOutput('config', DEFAULT_CONFIG, [configText(keys, floors)]);
  const lines = [
    `Read ${listed(result.sources.map((source) => quoteLong(source.path)))}: ${summaryOf(result)}.`,
    ...notes,
    ...result.notices.map(({ message }) => `Note: ${message}`),
    `Wrote ${quote(DEFAULT_CONFIG)}, with ${plural(floors.length, 'floor')}.`,
    await writeWorkflow(project, uncommitted),
    '',
    ...nextSteps(project, uncommitted),
  ];
  return printable(lines);
}

export function errorText(error: unknown): string {
  return renderNotices(errorResult(error)) + (error instanceof Undecided ? printable(error.details) : '');
}
