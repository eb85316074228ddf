import { evaluateSettings } from './evaluate.js';
import { gate } from './gate/gate.js';
import { namingOf } from './input/labels/naming.js';
import { runOfArrays } from './input/models/arrays.js';
import { countEvidence } from './input/models/compare.js';
import type { Options } from './options.js';
import { renderPage, reportError, writeReports } from './output/reports.js';
import { renderJson } from './report/json.js';
import { renderJunit } from './report/junit.js';
import { renderMarkdown } from './report/markdown.js';
import { renderNotices, renderText } from './report/terminal.js';
import type { Outcome, Result } from './result/result.js';
import { parseSettings, salvageSettings } from './settings.js';
import { InputError } from './text/errors.js';
import { quote } from './text/text.js';

// Everything here is promised to every later release, so there is little of it.

export type { Options } from './options.js';
export type { Check, Result } from './result/result.js';

type Label = string | number | bigint | boolean;

/** Evaluates files as the command does, and writes those that the options ask for. It rejects when it cannot evaluate. */
export async function evaluate(options: Options): Promise<Result> {
  try {
    const settings = parseSettings(options, 'library');
    const result = await evaluateSettings(settings);
    await writeReports(result, settings);
    return result;
  } catch (error) {
    await reportError(error, salvageSettings(options, 'library'));
    throw error;
  }
}

/** Measures two arrays of labels, paired by position. A null prediction is wrong. */
export function computeMetrics(
  truth: ArrayLike<Label>,
  predictions: ArrayLike<Label | null | undefined>,
  options: Pick<Options, 'labels' | 'positive' | 'beta'> = {},
): Result {
  const settings = parseSettings(options, 'library');
  const other = Object.keys(options).find((key) => !['labels', 'positive', 'beta'].includes(key));
  if (other)
    throw new InputError(
      `\`computeMetrics\` takes \`labels\`, \`positive\` and \`beta\`. For ${quote(other)}, call \`evaluate\`.`,
    );
  const naming = namingOf(settings.labels, [], settings.positive);
  return gate(countEvidence(runOfArrays(truth, predictions), null, { naming, trusted: true }).evidence, [], settings);
}

const RENDERERS = {
  markdown: (outcome: Outcome): string => renderMarkdown(outcome),
  text: (outcome: Outcome): string => renderText(outcome) + renderNotices(outcome),
  json: renderJson,
  junit: (outcome: Outcome): string => renderJunit(outcome),
  html: renderPage,
};

/** Renders a result, such as one parsed from `json-file`. */
export function render(result: Result, format: 'markdown' | 'text' | 'json' | 'junit' | 'html' = 'markdown'): string {
  if (!Object.hasOwn(RENDERERS, format))
    throw new InputError(`There is no format ${quote(format)}. Use ${Object.keys(RENDERERS).join(', ')}.`);
  return RENDERERS[format](result);
}
