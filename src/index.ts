import { gateInputOf } from './evaluation/gate-input.js';
import { evaluateLocally } from './evaluation/local.js';
import { planOf } from './evaluation/plan.js';
import { runPlan } from './evaluation/run-plan.js';
import { gate } from './gate/gate.js';
import { labelOptionsOf } from './input/labels/label-options.js';
import { modelOfArrays } from './input/models/arrays.js';
import type { Options } from './options.js';
import { renderPage } from './output/reports.js';
import { renderJson } from './report/json.js';
import { renderJunit } from './report/junit.js';
import { renderMarkdown } from './report/markdown.js';
import { renderNotices, renderText } from './report/terminal.js';
import { type AnyResult, upgraded } from './result/result.js';
import type { Result, Results } from './result/schema.js';
import { parseSettings } from './settings.js';
import { multiLabelReader } from './tasks/multi-label/reading.js';
import { singleLabelReader } from './tasks/single-label/reading.js';
import { taskOf } from './tasks/tasks.js';
import { InputError, quote, quoteList } from './text/text.js';

// Everything here is promised to every later release, so there is little of it.

export type { Options } from './options.js';
export type { Check, Result, Results } from './result/schema.js';

type Label = string | number | bigint | boolean;
type Labels = Label | readonly Label[] | ReadonlySet<Label>;

/** With `modelColumn`, and for promptfoo's results with several providers, there is a result for each model. */
export function evaluate(options: Options & { modelColumn: string }): Promise<Result | Results>;
/** Evaluates files as the command does, and writes those that the options ask for. It rejects when it cannot evaluate. */
export function evaluate(options: Options & { config?: undefined }): Promise<Result>;
/** A config file with `models` gives a result for each, unless `name` picks one. */
export function evaluate(options: Options & { config: string }): Promise<Result | Results>;
export function evaluate(options: Options): Promise<Result>;
export async function evaluate(options: Options): Promise<AnyResult> {
  return runPlan(await planOf(options, 'library'), { evaluate: evaluateLocally });
}

const FOR_ARRAYS = ['labels', 'positive', 'beta', 'task'] as const;

/** Measures two arrays of labels, or with `task: 'multi-label'` of lists of them, paired by position. A null prediction is wrong. */
export function computeMetrics(
  truth: ArrayLike<Labels>,
  predictions: ArrayLike<Labels | null | undefined>,
  options: Pick<Options, (typeof FOR_ARRAYS)[number]> = {},
): Result {
  const settings = parseSettings(options, 'library');
  // This function returns at once, so it has only the tasks that need no loading.
  const readers = { 'single-label': singleLabelReader, 'multi-label': multiLabelReader };
  const reader = readers[taskOf(settings).name as keyof typeof readers];
  const other = Object.keys(options).find((key) => !FOR_ARRAYS.some((name) => name === key));
  if (other || !reader)
    throw new InputError(
      `\`computeMetrics\` measures labels, and takes ${quoteList([...FOR_ARRAYS])}. For ${quote(other ?? `task: ${settings.task}`)}, call \`evaluate\`.`,
    );
  const labelOptions = labelOptionsOf(settings);
  const task = { ...taskOf(settings), ...reader };
  const candidate = modelOfArrays(truth, predictions, task, labelOptions);
  return gate(gateInputOf(candidate, {}, { task, labelOptions, trusted: true }).gateInput, [], settings).result;
}

const RENDERERS = {
  markdown: (anyResult: AnyResult): string => renderMarkdown(anyResult),
  text: (anyResult: AnyResult): string => renderText(anyResult) + renderNotices(anyResult),
  json: renderJson,
  junit: (anyResult: AnyResult): string => renderJunit(anyResult),
  html: renderPage,
};

/** Renders a result, such as one parsed from `json-file`. */
export function render(
  result: Result | Results,
  format: 'markdown' | 'text' | 'json' | 'junit' | 'html' = 'markdown',
): string {
  if (!Object.hasOwn(RENDERERS, format))
    throw new InputError(`There is no format ${quote(format)}. Use ${Object.keys(RENDERERS).join(', ')}.`);
  return RENDERERS[format]('checks' in result && format !== 'json' ? upgraded(result) : result);
}
