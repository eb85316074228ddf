import { readFileSync } from 'node:fs';
import { camelCase, type Settings } from '../options.js';
import { renderHtml } from '../report/html.js';
import { renderJson } from '../report/json.js';
import { renderJunit } from '../report/junit.js';
import { renderMarkdown } from '../report/markdown.js';
import type { ReportContext } from '../report/sections/section.js';
import type { AnyResult } from '../result/result.js';
import type { ErrorResult } from '../result/schema.js';
import { bundledFile } from './bundled.js';
import { overwritesOf, writeOutput } from './write.js';

export function renderPage(anyResult: AnyResult): string {
  return renderHtml(anyResult, readFileSync(bundledFile('page.js'), 'utf8'));
}

/** Writes every report file that is asked for, even when one cannot be written. Then it throws the first fault. */
export async function writeReports(
  anyResult: AnyResult,
  settings: Settings,
  reportContext: ReportContext = {},
  forPage: AnyResult = anyResult,
): Promise<void> {
  const named = { name: settings.name, ...reportContext };
  const reports: [option: string, path: string | undefined, render: () => string][] = [
    ['json-file', settings.jsonFile, () => renderJson(anyResult)],
    ['markdown-file', settings.markdownFile, () => renderMarkdown(anyResult, named)],
    ['junit-file', settings.junitFile, () => renderJunit(anyResult, settings.name)],
    ['html-file', settings.htmlFile, () => renderPage(forPage)],
  ];
  const failures: unknown[] = [];
  // One after another, since they may share a pipe.
  for (const [option, path, render] of reports)
    try {
      if (path) await writeOutput(option, path, [render()]);
    } catch (error) {
      failures.push(error);
    }
  if (failures.length > 0) throw failures[0];
}

/**
 * Puts an error in every file that may be written, so that none keeps an earlier run's pass or counts. An older
 * baseline stays, since it is still what it says.
 */
export async function reportError(outcome: ErrorResult, settings: Settings, others: Settings[] = []): Promise<void> {
  // The first error is the one to show, and a fault here is often that same one.
  const ignore = (): [] => [];
  const refused = await overwritesOf([settings], others).catch(ignore);
  const safe: Settings = {
    ...settings,
    ...Object.fromEntries(refused.map(({ option }) => [camelCase(option), undefined])),
  };
  await writeReports(outcome, safe).catch(ignore);
  // Were the file removed, a glob of shards would pass over it.
  for (const [option, path, lack] of [
    ['rows-file', safe.rowsFile, 'listed no rows'],
    ['save-counts', safe.saveCounts, 'saved no counts'],
  ] as const)
    if (path)
      await writeOutput(option, path, [`confusion-gate ${lack}, because the run ended in an error.\n`]).catch(ignore);
}
