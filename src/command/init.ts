import { existsSync } from 'node:fs';
import { DEFAULT_CONFIG } from '../evaluation/plan.js';
import { configKeys } from '../options.js';
import { writeOutput } from '../output/write.js';
import { logSafe } from '../report/inert.js';
import { renderNotices } from '../report/terminal.js';
import { errorResult } from '../result/result.js';
import { parseSettings } from '../settings.js';
import { InputError, plural, quote, quoteLong, visible } from '../text/text.js';
import type { Flags } from './flags.js';
import { chooseData, Undecided } from './init/choose.js';
import { configText, floorsOf } from './init/config-text.js';
import { summaryOf, withClassNames, withScores, withSlices } from './init/trial.js';
import { setUpWorkflow } from './init/workflow.js';

const printable = (lines: string[]): string => `${logSafe(lines.map(visible).join('\n'))}\n`;

/** Writes the config and a workflow, and gives what to print. It overwrites nothing. */
export async function init({ given, fault }: Flags): Promise<string> {
  if (fault) throw fault;
  const extra = Object.keys(given).find((name) => !configKeys(false).some(([key, { only }]) => key === name && !only));
  if (extra)
    throw new InputError(
      `\`init\` writes its flags into the config file, where ${quote(`--${extra}`)} does not belong. Leave it out.`,
    );
  parseSettings(given, 'command');
  if (existsSync(DEFAULT_CONFIG))
    throw new InputError(
      `${quote(DEFAULT_CONFIG)} exists already, and \`init\` overwrites nothing. Edit it, or remove it to start again.`,
    );
  const trial = await chooseData(given).then(withScores).then(withSlices).then(withClassNames);
  const { keys, result, models, notes, isPromptfoo } = trial;
  // One model's floors would not suit the others.
  const floors = models.length > 0 ? [] : floorsOf(result);
  await writeOutput('config', DEFAULT_CONFIG, [configText(keys, floors)]);
  const saved = models.length > 0 ? '"baseline/{name}.jsonl"' : 'baseline.jsonl';
  return printable([
    ...result.sources.map(
      ({ path, columns }) =>
        `Read ${quoteLong(path)}${isPromptfoo ? ', which holds promptfoo’s results' : columns && `: ${columns}`}.`,
    ),
    `That gives ${summaryOf(trial)}.`,
    ...notes,
    ...result.notices.map(({ message }) => `Note: ${message}`),
    `Wrote ${quote(DEFAULT_CONFIG)}${floors.length > 0 ? `, with ${plural(floors.length, 'rule')}` : ''}.`,
    ...(await setUpWorkflow(trial)),
    '',
    `To gate a change here, run \`confusion-gate --save-baseline ${saved}\` before it, and \`confusion-gate --baseline ${saved}\` after it.`,
  ]);
}

export function errorText(error: unknown): string {
  return renderNotices(errorResult(error)) + (error instanceof Undecided ? printable(error.details) : '');
}
