import { cached } from '../data/cached.js';
import { normaliseLabel } from '../data/labels.js';
import { type InputFile, opened, placeIn } from '../formats/files.js';
import { isSavedBaseline } from '../formats/formats.js';
import { readAt, textOf } from '../input/cells/cells.js';
import { columnsNamed } from '../input/columns/by-options.js';
import { findFiles, findRuns } from '../input/find-files.js';
import type { ModelFiles } from '../input/models/requests.js';
import { openTable } from '../input/tables/open-table.js';
import { RowFilter } from '../input/tables/row-filter.js';
import { MOST_MODELS, namedBaseline, type Settings } from '../options.js';
import { InputError, quote, quoteList, quoteLong, suggestion } from '../text/text.js';
import { keptRowsOf, leavesBaselineOpen } from './evaluation.js';
import { hasPlaceholder, namesInPaths, withNameInPaths, withoutSharedReports } from './model-paths.js';
import type { Plan } from './plan.js';
import { withPromptfooDefaults } from './promptfoo-defaults.js';

// One table may hold several models, which `model-column` tells apart.

/** The models of a baseline, by their values in the column, and the rows of each where those are known. */
export type ModelRows = Map<string, number | null>;

export interface BaseModels {
  models: ModelRows | null;
  /** Each was saved by itself, so its own evaluation finds or misses it. */
  areApart?: boolean;
}

/** How a caller finds the models of a baseline that the options leave open, and keeps today's for a later run. */
export interface ModelLists {
  findModels?: (settings: Settings) => Promise<BaseModels>;
  saveModels?: (settings: Settings, models: ModelRows) => Promise<void>;
}

async function filesOf({ predictions, runs = [], root }: ModelFiles, option: string): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const written of predictions === undefined ? await findRuns('runs', runs, root) : [predictions])
    files.push(...(await findFiles(option, written, root)));
  return files;
}

/** The models among the rows that `keep-rows` keeps. Null for a baseline without the column, which is then one model. */
export async function modelsIn(
  given: ModelFiles,
  settings: Settings,
  option: 'predictions' | 'baseline' = 'baseline',
): Promise<ModelRows | null> {
  const [{ modelColumn = '' }, conditions] = [settings, keptRowsOf(settings)];
  const hints = { columns: [modelColumn, ...conditions.map(({ column }) => column)], labels: [] };
  const models: ModelRows = new Map();
  for (const file of await filesOf(given, option)) {
    if (option === 'baseline' && isSavedBaseline(await opened(file))) return null;
    const reader = await openTable(file, hints);
    if (!reader || reader.rows === 0) continue;
    const [column] = columnsNamed(reader.columns, modelColumn);
    if (column === undefined && option === 'baseline') return null;
    if (column === undefined)
      throw new InputError(
        `There is no column ${quote(modelColumn)} for \`model-column\` in ${quoteLong(file.shown)}.${suggestion(modelColumn, reader.columns)} The columns are ${quoteList(reader.columns, 20)}.`,
      );
    const names = new Map<unknown, string>();
    await new RowFilter({ conditions }).apply(reader, file).read([column], ({ [column]: cell }, position) => {
      const name = cached(names, cell, () => modelName(cell, placeIn(file.shown, position, reader.unit)));
      models.set(name, (models.get(name) ?? 0) + 1);
      if (models.size > MOST_MODELS)
        throw new InputError(
          `${quoteLong(file.shown)}: ${quote(modelColumn)} has over ${MOST_MODELS} values, which is the limit for \`model-column\`. Check that it is the column of models.`,
        );
    });
  }
  return models.size > 0 ? models : null;
}

function modelName(cell: unknown, place: string): string {
  const name = readAt(place, () => normaliseLabel(textOf(cell, 'model')));
  if (name !== '') return name;
  throw new InputError(`${place}: the model is empty. Name every row's model.`);
}

async function baseModels(settings: Settings, prefix: string, { findModels }: ModelLists): Promise<BaseModels> {
  if (findModels && leavesBaselineOpen(settings)) return findModels(settings);
  const baseline = namedBaseline(settings);
  const written = baseline ?? settings.baselineRuns[0];
  if (!hasPlaceholder(written))
    return { models: await modelsIn({ predictions: baseline, runs: settings.baselineRuns }, settings) };
  const names = (await namesInPaths('baseline', written)).filter((name) => name.startsWith(prefix));
  return { models: new Map(names.map((name) => [name.slice(prefix.length), null])) };
}

/** The plan for one set of options: one model, or those that a column names. With `mayPick`, `name` may pick one. */
export async function withColumnModels(given: Plan, mayPick: boolean, lists: ModelLists = {}): Promise<Plan> {
  const { predictions, runs } = withNameInPaths(given);
  // A file that cannot be opened is reported when it is read.
  const [first] = await filesOf({ predictions, runs }, 'predictions').catch(() => []);
  const usual = first ? await withPromptfooDefaults(given, first) : given;
  const modelColumn = usual.modelColumn ?? 'none';
  const whole = { ...usual, modelColumn: undefined };
  if (modelColumn === 'none') return whole;
  if (predictions === undefined && runs.length === 0)
    throw new InputError('`model-column` needs a table of rows. Set `predictions`, or remove it.');
  const settings = { ...usual, predictions, runs, modelColumn };
  const all = await modelsIn(settings, settings, 'predictions');
  if (!all) return whole;

  const { name } = given;
  const isPicked = mayPick && name !== undefined && all.has(name);
  const prefix = name === undefined || isPicked ? '' : `${name}: `;
  const today: ModelRows = isPicked ? new Map([...all].filter(([value]) => value === name)) : all;
  const { models: before, areApart } = await baseModels(settings, prefix, lists);
  // Options that read one model out of the file by hand keep the result, the comment and the saved baseline of one model.
  const isByHand = !given.modelColumn && (given.idColumn ?? given.predictionColumn ?? given.keepRows[0]) !== undefined;
  if (isByHand && all.size === 1 && !areApart) return whole;
  if (leavesBaselineOpen(settings)) {
    // A model that was only not run must still be missed later.
    const skipped = [...(before ?? [])].filter(([value]) => settings.notRun.includes(prefix + value));
    await lists.saveModels?.(settings, new Map([...skipped, ...today]));
  }

  const planned = (value: string, model: Plan): Plan => {
    if (!today.has(value)) return { ...model, rowsBefore: before?.get(value) };
    if (!before || areApart || before.has(value)) return model;
    const message = `The baseline has no model ${quote(value)}, so there is nothing to compare it with.`;
    const notices = [...(model.notices ?? []), { code: 'new-model', message }];
    return { ...model, baseline: 'none', baselineRuns: [], baselineScores: undefined, base: undefined, notices };
  };
  if (!isPicked) {
    const values = [...new Set([...[...today.keys()].sort(), ...(before?.keys() ?? [])])];
    const shared = withoutSharedReports(settings);
    const models = values.map((value) => planned(value, { ...shared, name: prefix + value, modelValue: value }));
    return { ...given, models };
  }
  const { notices = [], ...picked } = planned(name, { ...settings, modelValue: name });
  const others = [...all.keys()].filter((value) => value !== name);
  const message = `\`name\` picks the model ${quote(name)}, and leaves out ${quoteList(others)}.`;
  return { ...picked, notices: others.length > 0 ? [...notices, { code: 'picked-model', message }] : notices };
}
