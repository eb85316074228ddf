import { readFileSync } from 'node:fs';
import type { Settings } from '../options.js';
import { renderHtml } from '../report/html.js';
import { renderJson } from '../report/json.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Venue } from '../report/sections/section.js';
import { errorResult, type Outcome } from '../result/result.js';
import { bundledFile } from './bundled.js';
import { refuseOverwrites } from './overwrites.js';
import { writeOutput } from './write.js';

export function renderPage(outcome: Outcome): string {
  return renderHtml(outcome, readFileSync(bundledFile('page.js'), 'utf8'));
}

/** Writes every report file that is asked for, even when one cannot be written. Then it throws the first fault. */
export async function writeReports(outcome: Outcome, settings: Settings, venue: Venue = {}): Promise<void> {
  const reports: [option: string, path: string | undefined, render: () => string][] = [
    ['json-file', settings.jsonFile, () => renderJson(outcome)],
    ['markdown-file', settings.markdownFile, () => renderMarkdown(outcome, { name: settings.name, ...venue })],
    ['junit-file', settings.junitFile, () => renderJunit(outcome, settings.name)],
    ['html-file', settings.htmlFile, () => renderPage(outcome)],
  ];
  const writes = reports.map(async ([option, path, render]) => path && writeOutput(option, path, [render()]));
  const failed = (await Promise.allSettled(writes)).find((write) => write.status === 'rejected');
  if (failed) throw failed.reason;
}

/** Puts an error in the report files, so that none of them keeps an earlier run's pass. */
export async function reportError(error: unknown, settings: Settings): Promise<Outcome> {
  const outcome = errorResult(error);
  try {
    await refuseOverwrites(settings);
    await writeReports(outcome, settings);
  } catch {
    // The first error is the one to show, and it is often this same one.
  }
  return outcome;
}
