import { type Flags, parseFlags } from './command/flags.js';
import { helpText } from './command/help.js';
import { progressLine } from './command/progress.js';
import { evaluateSettings } from './evaluate.js';
import type { Settings } from './options.js';
import { bundledFile } from './output/bundled.js';
import { reportError, writeReports } from './output/reports.js';
import { logSafe } from './report/inert.js';
import { renderJson } from './report/json.js';
import { renderMarkdown } from './report/markdown.js';
import { renderNotices, renderText } from './report/terminal.js';
import type { Outcome } from './result/result.js';
import { parseSettings, salvageSettings } from './settings.js';
import { VERSION } from './version.js';

const EXIT_STATUS: Record<Outcome['status'], number> = { pass: 0, unchecked: 0, fail: 1, error: 2 };

async function outcomeOf({ given, fault }: Flags): Promise<Outcome> {
  const progress = progressLine(process.stderr);
  try {
    if (fault) throw fault;
    const settings = parseSettings(given, 'command');
    const result = await evaluateSettings(settings, {
      workerScript: bundledFile('worker.js'),
      progress: progress.show,
    });
    await writeReports(result, settings);
    return result;
  } catch (error) {
    return reportError(error, salvageSettings(given, 'command'));
  } finally {
    progress.clear();
  }
}

function standardOutput(outcome: Outcome, { format, name }: Settings): string {
  if (format === 'json') return renderJson(outcome);
  if (format === 'markdown') return logSafe(renderMarkdown(outcome, { name }));
  const { NO_COLOR, FORCE_COLOR = '0' } = process.env;
  return outcome.status === 'error'
    ? ''
    : renderText(outcome, !NO_COLOR && (FORCE_COLOR !== '0' || process.stdout.isTTY === true));
}

export async function runCommand(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which must not change the exit status.
  process.stdout.on(
    'error',
    (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || process.exit(EXIT_STATUS.error),
  );
  const flags = parseFlags(args);
  if (flags.given.help || flags.given.h || flags.given.version) {
    process.stdout.write(flags.given.version ? `${VERSION}\n` : helpText());
    return;
  }
  const outcome = await outcomeOf(flags);
  process.exitCode = EXIT_STATUS[outcome.status];
  process.stdout.write(standardOutput(outcome, salvageSettings(flags.given, 'command')));
  process.stderr.write(renderNotices(outcome) + (args.length === 0 ? 'Run with --help for the flags.\n' : ''));
}
