import { gather } from '../../data/rows.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteList, quoteLong, suggestion } from '../../text/text.js';
import { onlyCountRows } from '../cells/ids.js';
import { namesOf } from '../columns/assignment.js';
import { isAmong } from '../columns/column-names.js';
import { namerOf, ROLE_NAMES, ROLES } from '../columns/roles.js';
import { joinByHiddenIds } from '../rows/join.js';
import { keptRowsNotices, readKeptRows } from '../rows/kept-rows.js';
import { type Candidate, type RawModel, selectRows } from '../rows/raw-model.js';
import { tableSuspicions } from '../suspicions/suspicions.js';
import type { Table } from '../tables/table.js';
import { assembleModel } from './assemble.js';
import { type ModelFiles, requestsFor } from './requests.js';
import type { ReadContext } from './task-reader.js';

/** Reads and lines up a model's files. With `candidate`, the model is its baseline. */
export async function readModel(files: ModelFiles, context: ReadContext, candidate?: Candidate): Promise<RawModel> {
  const { settings, task, readOptions, labelOptions } = context;
  const tables = await readKeptRows(await requestsFor(files, context, candidate), task, readOptions, candidate);
  if (!candidate) checkNamedColumns(tables, context);
  const needsScores = settings.decisionThreshold ? '`decision-threshold`' : settings.scoreOf && '`score-of`';
  if (!candidate && needsScores && !tables.some(({ scores }) => scores))
    throw new InputError(`${needsScores} needs scores. Set \`score-columns\` or \`scores\`.`);
  const model = await assembleModel(tables, context, candidate);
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

/** The roles that any one file may hold must be in one. */
export function checkNamedColumns(tables: Table[], { optionalColumns }: ReadContext): void {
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
