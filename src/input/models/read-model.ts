import { gather } from '../../data/rows.js';
import { isAmong } from '../../formats/column-names.js';
import { InputError, type Notice, quote, quoteList, quoteLong, suggestion } from '../../text/text.js';
import { onlyCountRows } from '../cells/ids.js';
import { type LabelColumn, takeCodes } from '../cells/label-column.js';
import { namesOf } from '../columns/assignment.js';
import { type FileKind, namerOf, ROLE_NAMES, ROLES } from '../columns/roles.js';
import { joinByHiddenIds } from '../rows/join.js';
import { keptRowsNotices, leftOutOf, readKeptRows } from '../rows/kept-rows.js';
import { type Candidate, type RawModel, selectRows } from '../rows/raw-model.js';
import { tableSuspicions } from '../suspicions/suspicions.js';
import { readTable } from '../tables/read-table.js';
import type { Table, TableRequest } from '../tables/table.js';
import type { Records } from '../tables/table-file.js';
import { assembleModel } from './assemble.js';
import { type ModelFiles, requestsFor, sharedRequest } from './requests.js';
import type { ReadContext } from './task-reader.js';

/** Reads and lines up a model's files. */
export async function readModel(files: ModelFiles, context: ReadContext): Promise<RawModel> {
  const { settings, labelOptions, candidate } = context;
  const tables = await readKeptRows(await requestsFor(files, context), context);
  if (!candidate) checkNamedColumns(tables, context);
  const needsScores = settings.decisionThreshold ? '`decision-threshold`' : settings.scoreOf && '`score-of`';
  if (!candidate && needsScores && !tables.some(({ scores }) => scores))
    throw new InputError(`${needsScores} needs scores. Set \`score-columns\` or \`scores\`.`);
  const model = await assembleModel(tables, context);
  const suspicions = await tableSuspicions({ model, tables, labelOptions, candidate });
  const ofTables = [...keptRowsNotices(tables), ...tables.flatMap((table) => table.notices)];
  model.notices = [...ofTables, ...model.notices, ...suspicions];
  return candidate ? inCandidateOrder(model, candidate) : model;
}

/** A baseline that would pair by position may hold ids under another name too. */
async function inCandidateOrder(model: RawModel, candidate: Candidate): Promise<RawModel> {
  const pairsById = model.ids && candidate.ids && ![model.ids, candidate.ids].every(onlyCountRows);
  if (pairsById || model.form !== 'rows' || candidate.form !== 'rows') return model;
  for (const { table, order } of candidate.origins) {
    const join = await joinByHiddenIds(table, model.origins[0].table);
    if (!join) continue;
    model.notices.push(...join.notices);
    if (!join.order) return model;
    return { ...selectRows(model, gather(join.order, candidate.unfiltered ? null : order)), ids: undefined };
  }
  return model;
}

/** The truth or one run, as a task has read it from files that are no table of a row each. */
export interface AnsweredRecords extends Records {
  /** The option's value, for messages. */
  shown: string;
  /** One for each of `ids`. */
  answers: LabelColumn;
  notices?: Notice[];
}

/** The very truth that `modelOfRecords` was given, with whatever else the task keeps on it. */
export function truthRecordsOf<Truth extends AnsweredRecords>({ origins }: Candidate): Truth {
  return origins[0].table.request.files[0].records as Truth;
}

export function refuseColumnsOfRows({ settings, task }: ReadContext): void {
  if (settings.runColumn || (settings.countColumn ?? 'none') !== 'none')
    throw new InputError(
      `\`run-column\` and \`count-column\` do not work with ${quote(task.name)}. Give a file for each run as \`runs\`, and weigh ${task.row[1]} with \`weight-column\`.`,
    );
}

/**
 * Gives a task's own rows all that a table's have: slices, weights, groups, numbers, searched and shown columns, and
 * `keep-rows`. Each run must have the truth's ids.
 */
export async function modelOfRecords(
  truth: AnsweredRecords,
  runs: AnsweredRecords[],
  context: ReadContext,
): Promise<RawModel> {
  const { task, candidate } = context;
  refuseColumnsOfRows(context);
  const shared = sharedRequest(context);
  const requestOf = (records: AnsweredRecords, kind: FileKind, leftOut?: Uint8Array): TableRequest => ({
    ...shared,
    kind,
    shown: records.shown,
    files: [{ path: '', shown: records.shown, records }],
    keepRows: { ...shared.keepRows, leftOut },
    // The task has used these options itself, if they mean anything to it.
    given: { ...shared.given, ids: [records.idName], labels: [], baseline: [], counts: [], run: [], scores: [] },
  });
  const all = [truth, ...runs];
  const { selection } = await readTable(requestOf(truth, 'truth'), task);
  // A run need not have a number for a row that the truth leaves out.
  const ofRuns = runs.map((run) =>
    requestOf(run, candidate ? 'baseline' : 'predictions', selection && leftOutOf(selection)),
  );
  const tables = await readKeptRows([requestOf(truth, 'truth'), ...ofRuns], { ...context, readOptions: {} });
  for (const [at, table] of tables.entries())
    table[at === 0 ? 'truth' : 'prediction'] = takeCodes(all[at].answers, table.selection?.kept ?? null);
  if (!candidate) checkNamedColumns(tables, context);
  const model = await assembleModel(tables, context);
  const hasOwnTruth = !candidate || truthRecordsOf(candidate) !== truth;
  const notices = [...all, ...tables].flatMap((each) => each.notices ?? []);
  return {
    ...model,
    sources: model.sources.slice(0, hasOwnTruth ? 2 : 1),
    notices: [...keptRowsNotices(hasOwnTruth ? tables.slice(0, 1) : []), ...notices],
  };
}

/** The roles that any one file may hold must be in one. */
function checkNamedColumns(tables: Table[], { optionalColumns }: ReadContext): void {
  for (const role of ROLE_NAMES.filter((each) => ROLES[each].anyFile)) {
    const chosen = tables.flatMap(({ choice }) => namesOf(choice.roles[role]));
    const isFound = (name: string): boolean =>
      ROLES[role].shares || (role === 'labels' && !name.endsWith('*'))
        ? isAmong(chosen, name) || (role === 'slices' && optionalColumns.includes(name))
        : chosen.length > 0 || name === 'none';
    const missing = tables[0].request.given[role].find((name) => !isFound(name));
    if (missing === undefined) continue;
    if (role === 'numbers' && tables.some((table) => table.request.kind === 'truth' && isAmong(table.columns, missing)))
      throw new InputError(
        `Only the truth has the column ${quote(missing)}, so every model would get the same value. Write it beside each model's predictions.`,
      );
    const files = tables.slice(0, 3).map(({ shown }) => quoteLong(shown));
    const columns = [...new Set(tables.flatMap((table) => table.columns))];
    throw new InputError(
      `There is no column ${quote(missing)} for ${namerOf(role)} in ${files.join(' or ')}.${suggestion(missing, columns)} The columns are ${quoteList(columns, 20)}.`,
    );
  }
}
