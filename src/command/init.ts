import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import type { Keys } from '../evaluation/config.js';
import { Evaluation } from '../evaluation/evaluation.js';
import { DEFAULT_CONFIG } from '../evaluation/plan.js';
import { withSlashes } from '../formats/files.js';
import { pathWithin, repositoryOf } from '../git/repository.js';
import { git } from '../git/run.js';
import { configKeys, OPTIONS, type OptionName, type OptionSpec } from '../options.js';
import { writeOutput } from '../output/write.js';
import { logSafe } from '../report/inert.js';
import { intervalText } from '../report/sections/metrics.js';
import { withStatus } from '../report/wording.js';
import type { Result } from '../result/schema.js';
import { parseSettings } from '../settings.js';
import type { Interval } from '../stats/intervals.js';
import { InputError } from '../text/errors.js';
import { decimal } from '../text/numbers.js';
import { listed, plural, quote, quoteLong, visible } from '../text/text.js';
import { findData } from './find-data.js';
import type { Flags } from './flags.js';

const WORKFLOW = '.github/workflows/confusion-gate.yml';
/** With more classes than this, one floor serves them all. */
const MOST_CLASS_FLOORS = 12;

/** A floor a little under an interval, with the reason for it. None where that would be 0. */
function floorLine(
  name: string,
  value: number | null | undefined,
  interval: Interval | undefined,
  whose = '',
): string[] {
  if (typeof value !== 'number' || !interval) return [];
  const floor = Math.floor(Math.min(value, interval[0]) * 100 - 0.5) / 100;
  const reason = `${whose}${decimal(value)} today, 95% interval ${intervalText(interval)}`;
  return floor > 0 ? [`  - ${JSON.stringify(`${name} >= ${floor}`)} # ${reason}`] : [];
}

function floorsOf({ metrics, intervals, classes }: Result): string[] {
  const present = classes.filter(({ intervals: own }) => own.recall);
  const weakest = present.toSorted((a, b) => a.intervals.recall[0] - b.intervals.recall[0]).slice(0, 1);
  const target = (label: string): string =>
    /^[\p{L}\p{N}_.-]+$/u.test(label) ? label : `"${label.replace(/["\\]/g, '\\$&')}"`;
  const isFew = present.length <= MOST_CLASS_FLOORS && present.every(({ label }) => visible(label) === label);
  return [
    ...['accuracy', 'macro_f1'].flatMap((name) => floorLine(name, metrics[name], intervals[name])),
    ...(isFew ? present : weakest).flatMap(({ label, metrics: own, intervals: { recall } }) =>
      isFew
        ? floorLine(`recall[${target(label)}]`, own.recall, recall)
        : floorLine('recall[*]', own.recall, recall, 'the weakest class: '),
    ),
  ];
}

function configText(keys: Keys, floors: string[]): string {
  const { thresholds = [], ...rest } = keys;
  const values = Object.entries(rest).map(([name, items]) => {
    const { type } = OPTIONS[name as OptionName] as OptionSpec;
    return [
      name,
      items.length > 1
        ? items
        : type === 'flag'
          ? /true/i.test(items[0])
          : type === 'number'
            ? Number(items[0])
            : items[0],
    ];
  });
  const rules = [...thresholds.map((rule) => `  - ${JSON.stringify(rule)}`), ...floors];
  const note = '# With a baseline, the default rules also fail a drop that chance does not explain.';
  return `${stringify(Object.fromEntries(values), { lineWidth: 0 })}${note}\n${rules.length > 0 ? `thresholds:\n${rules.join('\n')}\n` : ''}`;
}

function workflowText(branch: string, config: string): string {
  return `name: Model
on:
  push: { branches: [${JSON.stringify(branch)}] } # saves the baseline
  pull_request: { types: [opened, synchronize, reopened, labeled, unlabeled] }
  merge_group:
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { lfs: true }
      # Unless the predictions are committed, add the step that writes them here.
      - uses: OWNER/confusion-gate@v1
${config === DEFAULT_CONFIG ? '' : `        with: { config: ${JSON.stringify(config)} }\n`}`;
}

function mainBranch(root: string): string {
  const remote = git(root, 'symbolic-ref', '-q', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
  return (
    remote ??
    ['main', 'master'].find((name) => git(root, 'rev-parse', '--verify', '--quiet', name)) ??
    git(root, 'symbolic-ref', '-q', '--short', 'HEAD') ??
    'main'
  );
}

/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
export async function init({ given, fault }: Flags): Promise<string> {
  if (fault) throw fault;
  const extra = Object.keys(given).find((name) => !configKeys(false).some(([key, { only }]) => key === name && !only));
  if (extra)
    throw new InputError(
      `\`init\` writes its flags into the config file, where ${quote(`--${extra}`)} does not belong. Leave it out.`,
    );
  if (existsSync(DEFAULT_CONFIG))
    throw new InputError(
      `${quote(DEFAULT_CONFIG)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`,
    );
  const keys = { ...(await findData(parseSettings(given, 'command'))), ...given };
  const settings = parseSettings(keys, 'command');
  const { result } = await (await Evaluation.start(settings)).judgeAsGiven();
  const [failed] = withStatus(result, 'fail');
  if (failed)
    throw new InputError(
      `This gate would fail at once. ${failed.reason} Change the rule or the baseline, or leave it out.`,
    );

  const root = repositoryOf('.') ?? process.cwd();
  const workflow = withSlashes(path.relative('.', path.join(root, WORKFLOW)));
  const [isKept, branch, floors] = [existsSync(workflow), mainBranch(root), floorsOf(result)];
  await writeOutput('config', DEFAULT_CONFIG, [configText(keys, floors)]);
  if (!isKept)
    await writeOutput('the workflow', workflow, [
      workflowText(branch, pathWithin(root, DEFAULT_CONFIG) ?? DEFAULT_CONFIG),
    ]);
  const lines = [
    `Read ${listed(result.sources.map((source) => quoteLong(source.path)))}: ${plural(result.rows, 'row')}, accuracy ${decimal(result.metrics.accuracy)}.`,
    ...result.notices.map(({ message }) => `Note: ${message}`),
    `Wrote ${quote(DEFAULT_CONFIG)}, with ${plural(floors.length, 'floor')}.`,
    isKept ? `Left ${quoteLong(workflow)} as it is.` : `Wrote ${quoteLong(workflow)}.`,
    '',
    'Left to do:',
    '1. In the workflow, replace OWNER with the account that hosts confusion-gate.',
    '2. Commit the predictions, or add the step that writes them to the workflow.',
    `3. Commit both files to ${quote(branch)}, and make the job \`gate\` a required check.`,
    '',
    `To gate a change here, run ${quote(`confusion-gate --base ${branch}`)}.`,
  ];
  return `${logSafe(lines.map(visible).join('\n'))}\n`;
}
