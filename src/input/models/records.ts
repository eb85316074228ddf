import type { Notice } from '../../data/notice.js';
import { InputError } from '../../text/errors.js';
import { quote } from '../../text/text.js';
import { type LabelColumn, takeCodes } from '../cells/label-column.js';
import type { FileKind } from '../columns/roles.js';
import { keptRowsNotices, leftOutOf, readKeptRows } from '../rows/kept-rows.js';
import type { Candidate, RawModel } from '../rows/raw-model.js';
import { readTable } from '../tables/read-table.js';
import type { TableRequest } from '../tables/table.js';
import type { Records } from '../tables/table-file.js';
import { assembleModel } from './assemble.js';
import { checkNamedColumns } from './read-model.js';
import { sharedRequest } from './requests.js';
import type { ReadContext } from './task-reader.js';

export { runPatterns } from './requests.js';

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

/**
 * Gives a task's own rows all that a table's have: slices, weights, groups, numbers, searched and shown columns, and
 * `keep-rows`. Each run must have the truth's ids. With `candidate`, the model is its baseline.
 */
export async function modelOfRecords(
  truth: AnsweredRecords,
  runs: AnsweredRecords[],
  context: ReadContext,
  candidate?: Candidate,
): Promise<RawModel> {
  const { settings, task } = context;
  if (settings.runColumn || (settings.countColumn ?? 'none') !== 'none')
    throw new InputError(
      `\`run-column\` and \`count-column\` do not work with ${quote(task.name)}. Give a file for each run as \`runs\`, and weigh ${task.row[1]} with \`weight-column\`.`,
    );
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
  const tables = await readKeptRows([requestOf(truth, 'truth'), ...ofRuns], task, {}, candidate);
  for (const [at, table] of tables.entries())
    table[at === 0 ? 'truth' : 'prediction'] = takeCodes(all[at].answers, table.selection?.kept ?? null);
  if (!candidate) checkNamedColumns(tables, context);
  const model = await assembleModel(tables, context, candidate);
  const hasOwnTruth = !candidate || truthRecordsOf(candidate) !== truth;
  const notices = [...all, ...tables].flatMap((each) => each.notices ?? []);
  return {
    ...model,
    sources: model.sources.slice(0, hasOwnTruth ? 2 : 1),
    notices: [...keptRowsNotices(hasOwnTruth ? tables.slice(0, 1) : []), ...notices],
  };
}
