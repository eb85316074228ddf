import { normaliseLabel } from '../../data/labels.js';
import { LIMITS } from '../../data/limits.js';
import type { Root } from '../../formats/files.js';
import { namedBaseline, type Settings, valuesOf } from '../../options.js';
import { extractPattern } from '../cells/extract.js';
import { missingNumberOf } from '../cells/number-columns.js';
import { namesOf } from '../columns/assignment.js';
import { type FileKind, ROLE_NAMES, ROLES, type RoleName } from '../columns/roles.js';
import { findFiles, findRuns } from '../find-files.js';
import { isOutcomes } from '../grids/outcomes.js';
import { mentionedLabels, OF_PREDICTION } from '../labels/label-options.js';
import { openTable } from '../tables/open-table.js';
import type { TableRequest } from '../tables/table.js';
import { tooManyRuns } from './runs.js';
import type { ReadContext } from './task-reader.js';

/** Where one model's rows are. */
export type ModelFiles = Partial<Pick<Settings, 'predictions' | 'runs' | 'truth' | 'scores' | 'confusionMatrix'>> & {
  root?: Root;
};

/** What the options name as the baseline, in the form of the candidate's files. It may yet be a saved one. */
export function namedBaselineFiles(settings: Settings): ModelFiles | null {
  const { baselineRuns, baselineColumn, baselineScores: scores, predictions, runs } = settings;
  const baseline = namedBaseline(settings);
  if (baselineRuns.length > 0) return { runs: baselineRuns, scores };
  if (baseline === undefined) {
    if (scores === undefined || settings.baseline === 'none') return null;
    return baselineColumn === undefined ? { scores } : { predictions, runs, scores };
  }
  if (isOutcomes(baseline) || settings.confusionMatrix !== undefined) return { confusionMatrix: baseline, scores };
  return (predictions ?? runs[0] ?? scores) ? { predictions: baseline, scores } : { scores: baseline };
}

/** The path or glob of each of a model's runs. */
export async function runPatterns(files: ModelFiles, { candidate }: ReadContext): Promise<string[]> {
  const { predictions, runs = [], root } = files;
  const found = await findRuns(candidate ? 'baseline-runs' : 'runs', runs, root);
  if (found.length > LIMITS.runs) throw tooManyRuns(found.length);
  return predictions === undefined ? found : [predictions];
}

/** What the options ask of every file. */
export function sharedRequest(context: ReadContext): Omit<TableRequest, 'kind' | 'shown' | 'files'> {
  const { settings, task, labelOptions, keepRows, numericColumns } = context;
  const { modelColumn: column, modelValue: value } = settings;
  const byOption = ROLE_NAMES.map((role) => [role, ROLES[role].option ? valuesOf(settings, ROLES[role].option) : []]);
  const given: Record<RoleName, string[]> = {
    ...Object.fromEntries(byOption),
    slices: context.sliceColumns,
    numbers: context.numberColumns,
    numericColumns: numericColumns.map(({ name }) => name),
    searched: settings.findSlices.filter((name) => name !== '*'),
    conditions: [...new Set(keepRows.map((condition) => condition.column))],
  };
  return {
    given,
    needs: { truth: 'none', prediction: 'none' },
    hints: {
      columns: ROLE_NAMES.flatMap((role) => given[role]).filter((name) => name !== 'none'),
      labels: mentionedLabels(labelOptions),
      conditions: keepRows,
      model: column === undefined || value === undefined ? undefined : { column, operator: '=', value },
      holdsLists: task.holdsLists,
      ...task.formatHints?.(settings),
    },
    keepRows: { conditions: keepRows },
    otherColumns: [],
    task: task.name,
    taskColumns: task.columnNames,
    searchesAll: settings.findSlices.includes('*'),
    mayBeEmpty: numericColumns.flatMap(({ name, mayBeEmpty }) => (mayBeEmpty ? name : [])),
    takesFlagColumns: task.options.includes('label-columns'),
    missingNumber: missingNumberOf(settings.missingNumber),
    marks: labelOptions.renames,
    mapsNumbers: task.withoutColumn !== undefined,
    declared: labelOptions.declared,
    separator: settings.labelSeparator,
    unknownFlags: settings.unknownFlag.map((flag) => normaliseLabel(flag.replace(/^(""|'')$/, ''))),
    extract: settings.extract === undefined ? undefined : extractPattern(settings.extract),
  };
}

export async function requestsFor(files: ModelFiles, context: ReadContext): Promise<TableRequest[]> {
  const { settings, task, labelOptions, candidate } = context;
  const { root, truth, scores } = files;
  const labelColumns = candidate?.origins.flatMap(({ table }) => namesOf(table.choice.roles.labels));
  const shared = { ...sharedRequest(context), labelColumns };
  const requests: TableRequest[] = [];
  const add = async (kind: FileKind, option: string, pattern: string, own?: Partial<TableRequest>): Promise<void> => {
    const found = await findFiles(candidate && option !== 'baseline-scores' ? 'baseline' : option, pattern, root);
    const request = { ...shared, ...own, kind, shown: (root?.prefix ?? '') + pattern, files: found };
    requests.push(task.withoutColumn ? { ...request, needs: shared.needs } : request);
  };

  const hasBaselineFile = namedBaselineFiles(settings) !== null || settings.baselineScores !== undefined;
  // A baseline that is one column of the new model's file has none of its scores and numbers.
  const sharesFile = candidate && settings.baselineColumn && !root && files.predictions === settings.predictions;
  const given = { ...shared.given };
  const fromScores = (scores !== undefined || given.scores.length > 0) && labelOptions.scoreOf !== OF_PREDICTION;
  if (scores || sharesFile) given.scores = [];
  if (sharesFile) given.numbers = [];
  if (hasBaselineFile) given.baseline = [];
  for (const pattern of await runPatterns(files, context))
    await add(candidate ? 'baseline' : 'predictions', 'predictions', pattern, {
      given,
      needs: {
        truth: truth ? 'none' : candidate ? 'optional' : 'required',
        prediction: fromScores ? 'optional' : 'required',
      },
      baselineColumn: candidate && settings.baselineColumn,
      countsHoldBaseline: !candidate && !hasBaselineFile,
    });
  if (truth !== undefined) await add('truth', 'truth', truth, { needs: { truth: 'required', prediction: 'none' } });
  if (scores !== undefined) {
    const option = candidate && settings.baselineScores ? 'baseline-scores' : 'scores';
    for (const pattern of files.runs?.length ? await findRuns(option, [scores], root) : [scores])
      await add('scores', option, pattern);
  }

  // Which column is the id can depend on what the other files have.
  for (const request of requests.length > 1 ? requests : []) {
    const columns = await firstColumns(request);
    for (const other of requests.filter((each) => each !== request && (each.kind !== request.kind || !truth)))
      other.otherColumns = [...other.otherColumns, ...columns];
  }
  return requests;
}

async function firstColumns({ files, hints }: TableRequest): Promise<string[]> {
  for (const file of files) {
    const reader = await openTable(file, hints);
    if (reader) return reader.columns;
  }
  return [];
}
