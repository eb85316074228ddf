import { type Flags, parseFlags } from './command/flags.js';
import { progressLine } from './command/progress.js';
import { evaluateLocally, modelsAtBase } from './evaluation/local.js';
import { type Plan, planOf, writesPage } from './evaluation/plan.js';
import { runPlan } from './evaluation/run-plan.js';
import type { Settings } from './options.js';
import { bundledFile } from './output/bundled.js';
import { pathsOf, standardStreamOf } from './output/write.js';
import { logSafe } from './report/inert.js';
import { renderJson } from './report/json.js';
import { renderMarkdown } from './report/markdown.js';
import { renderNotices, renderText } from './report/terminal.js';
import { type AnyResult, errorResult, type ResultOrError } from './result/result.js';
import { VERSION } from './version.js';

const EXIT_STATUS: Record<ResultOrError['status'], number> = { pass: 0, unchecked: 0, fail: 1, error: 2 };

/** Standard output, or standard error when a file option has taken that. Nothing when both are taken. */
function freeStream(plan: Plan): NodeJS.WriteStream | undefined {
  const taken = pathsOf('written', [plan, ...(plan.models ?? [])]).map(([, file]) => standardStreamOf(file));
  return [process.stdout, process.stderr].find((stream) => !taken.includes(stream));
}

function printedReport(anyResult: AnyResult, { format, name }: Settings, isTerminal: boolean): string {
  if (format === 'json') return renderJson(anyResult);
  if (format === 'markdown') return logSafe(renderMarkdown(anyResult, { name }));
  const { NO_COLOR, FORCE_COLOR = '0' } = process.env;
  return 'error' in anyResult ? '' : renderText(anyResult, !NO_COLOR && (FORCE_COLOR !== '0' || isTerminal));
}

async function gateCommand({ given, fault }: Flags, isBare: boolean): Promise<void> {
  const { clear, ...progress } = progressLine(process.stderr);
  const plan = await planOf(given, 'command', fault);
  const readOptions = { workerScript: bundledFile('worker.js'), withoutPage: !writesPage(plan), ...progress };
  const anyResult = await runPlan(plan, {
    evaluate: (settings) => evaluateLocally(settings, readOptions),
    findModels: modelsAtBase,
  }).catch(errorResult);
  clear();
  process.exitCode = EXIT_STATUS[anyResult.status];
  const stream = freeStream(plan);
  stream?.write(printedReport(anyResult, plan, stream.isTTY === true));
  const isLost = isBare && 'error' in anyResult && !plan.fault && plan.config === undefined;
  process.stderr.write(
    renderNotices(anyResult) +
      (isLost ? 'Run `confusion-gate init` to set up a gate, or with --help for the flags.\n' : ''),
  );
}

export async function runCommand(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which must not change the exit status.
  process.stdout.on(
    'error',
    (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || process.exit(EXIT_STATUS.error),
  );
  process.stderr.on('error', () => {});
  const isInit = args[0] === 'init';
  const flags = parseFlags(isInit ? args.slice(1) : args);
  const { help, h, version } = flags.given;
  try {
    if (version) process.stdout.write(`${VERSION}\n`);
    else if (help || h) {
      const topic = help?.find((word) => word !== 'true') ?? (isInit ? 'init' : undefined);
      process.stdout.write((await import('./command/help.js')).helpText(topic));
    } else if (isInit) process.stdout.write(await (await import('./command/init.js')).init(flags));
    else await gateCommand(flags, args.length === 0);
  } catch (error) {
    process.exitCode = EXIT_STATUS.error;
    process.stderr.write((await import('./command/init.js')).errorText(error));
  }
}
