import { hash } from 'node:crypto';
import { LIMITS } from '../../data/limits.js';
import { opened } from '../../formats/files.js';
import { plainColumn } from '../../input/cells/label-column.js';
import { findFiles } from '../../input/find-files.js';
import {
  type AnsweredRecords,
  modelOfRecords,
  refuseColumnsOfRows,
  truthRecordsOf,
} from '../../input/models/read-model.js';
import { type ModelFiles, namedBaselineFiles, runPatterns, sharedRequest } from '../../input/models/requests.js';
import type { ReadContext } from '../../input/models/task-reader.js';
import type { RawModel } from '../../input/rows/raw-model.js';
import { InputError, plural, quote, quoteList, quoteLong } from '../../text/text.js';
import type { TaskModule } from '../task-module.js';
import { documentsIn, encodedList, encodedTruth, judgmentsIn, rankingCoder } from './answers.js';
import { Queries } from './queries.js';
import { lostQueries, rankingResults, showQueries } from './results.js';
import { isKeyedJson, NoColumn, readKeyedJson, readTable, type Source } from './tables.js';
import { readTrec, trecWidth } from './trec.js';

/** As `rows drop <= 10% of baseline` allows. */
const MOST_LOST = 0.1;

/** `keys` has each row's query as its files write it. A truth notes the new model's other queries as `unjudged`. */
type Read = AnsweredRecords & { keys: string[]; unjudged?: Set<string> };

const refusal = ({ shown }: { shown: string }, problem: string) => new InputError(`${quoteLong(shown)} ${problem}`);

async function readFiles(queries: Queries, source: Source): Promise<void> {
  for (const given of source.files) {
    const file = await opened(given);
    const width = trecWidth(file);
    if (width && source.isCombined) throw new NoColumn('A TREC run holds no judgments. Set `truth` to the qrels.');
    if (width) await readTrec(queries, file, width);
    else if (!source.isCombined && isKeyedJson(file, source)) await readKeyedJson(queries, file);
    else await readTable(queries, file, source);
  }
}

async function read(queries: Queries, source: Source): Promise<Read> {
  await readFiles(queries, source);
  const { byKey, isTruth, layout } = queries;
  const all = [...byKey].filter(([, { values }]) => values.length > 0 || !isTruth);
  if (!all.some(([, { values }]) => values.some((value) => value > 0 || !isTruth)))
    throw refusal(source, `has no ${isTruth ? 'relevant ' : ''}documents. Check the step that writes it.`);
  const encoded: string[] = [];
  for (const [key, query] of all) {
    const documents = query.joined.split('\n').slice(0, -1).concat(query.fresh);
    // No line numbers are kept, so a second reading finds where a document is repeated.
    if (!query.isList && new Set(documents).size < documents.length)
      await readFiles(new Queries(isTruth, Infinity, key), source);
    encoded.push((isTruth ? encodedTruth : encodedList)(documents, query.values));
    Object.assign(query, { joined: '', fresh: [], values: [] });
  }
  // A query's own words may appear only through `show-columns`, so a hash of them stands for its id.
  const [keys, fields] = [all.map(([key]) => key), all.map(([, query]) => query.fields)];
  const areWords = layout.mayBeText && keys.some((key) => /\s|\P{ASCII}/u.test(key));
  const ids = keys.map((key) => (areWords ? hash('sha256', key).slice(0, 12) : key));
  return { ...layout, shown: source.shown, idName: 'query_id', ids, keys, fields, answers: plainColumn(encoded) };
}

/** Gives each of the truth's queries a list. */
function aligned(run: Read, truth: Read, isBaseline: boolean): AnsweredRecords {
  const rowOf = new Map(run.keys.map((key, row) => [key, row]));
  const rows = truth.keys.map((key) => rowOf.get(key) ?? -1);
  const [lists, truths] = [run, truth].map(({ answers }) => answers.encoded ?? []);
  const encoded = rows.map((row) => lists[row] ?? '');
  const sharesNo = (what: string, retrieved = '', judged = ''): InputError =>
    refusal(
      run,
      `shares no ${what} with the truth: ${quote(retrieved)} against ${quote(judged)}. Write the ids alike.`,
    );
  if (rows.every((row) => row < 0)) throw sharesNo('query', run.ids[0], truth.ids[0]);
  const judged = new Set(truths.flatMap((text) => [...judgmentsIn(text).keys()]));
  if (!encoded.some((text) => documentsIn(text).some((document) => judged.has(document))))
    throw sharesNo('document', documentsIn(lists.find(Boolean) ?? '')[0], [...judged][0]);
  for (const key of truth.keys) rowOf.delete(key);
  if (!isBaseline) truth.unjudged = new Set([...(truth.unjudged ?? []), ...rowOf.keys()]);
  const gone = [...rowOf.keys()].filter((key) => !truth.unjudged?.has(key)).length;
  const counted = (queries: number): string => plural(queries, 'query', 'queries');
  const shrunk = `has ${counted(gone)} that neither the truth nor the new model has, so the test set may have shrunk.`;
  if (gone > MOST_LOST * (gone + rows.length)) throw refusal(run, `${shrunk} If that is meant, remove them here too.`);
  const [shown, lacking] = [quoteLong(run.shown), truth.ids.filter((_, row) => !encoded[row])];
  const message = `${shown} scores 0 on ${counted(lacking.length)} for which it has no document: ${quoteList(lacking)}.`;
  const notices = lacking.length > 0 ? [{ code: 'missing-queries', message }] : [];
  const unjudged = `${counted(rowOf.size)} with no judgment, which no metric counts.`;
  if (rowOf.size > 0 && !isBaseline) notices.push({ code: 'unjudged-queries', message: `${shown} has ${unjudged}` });
  const fields = rows.map((row) => run.fields?.[row]);
  return { ...run, ids: truth.ids, fields, answers: plainColumn(encoded), notices };
}

async function readModel(files: ModelFiles, context: ReadContext): Promise<RawModel> {
  // Before reading, since several runs in one table would look like repeated queries.
  refuseColumnsOfRows(context);
  const [{ candidate }, { truthColumn, predictionColumn, baselineColumn, idColumn }] = [context, context.settings];
  const [option, patterns] = [candidate ? 'baseline' : 'predictions', await runPatterns(files, context)];
  const sourceOf = async (name: string, pattern: string, isCombined: boolean, answerColumn?: string) => {
    const [shown, { hints }] = [(files.root?.prefix ?? '') + pattern, sharedRequest(context)];
    return { shown, files: await findFiles(name, pattern, files.root), hints, idColumn, isCombined, answerColumn };
  };
  const isCombined = files.truth === undefined && !candidate?.separateTruth;
  const todays = candidate && truthRecordsOf<Read>(candidate);
  let truth = todays as Read;
  try {
    const source = await sourceOf(files.truth ? 'truth' : option, files.truth ?? patterns[0], isCombined, truthColumn);
    if (files.truth || isCombined) truth = await read(new Queries(true, LIMITS.rows), source);
  } catch (error) {
    // A baseline need not hold a truth.
    if (!(todays && isCombined && error instanceof NoColumn)) throw error;
  }
  let room: number = LIMITS.rows;
  const readRuns = async (column?: string): Promise<AnsweredRecords[]> => {
    const runs: AnsweredRecords[] = [];
    for (const pattern of patterns) {
      const queries = new Queries(false, room);
      const run = await read(queries, await sourceOf(option, pattern, isCombined && truth !== todays, column));
      if (run.shown === truth.shown && run.how.split(' ').at(-1) === truth.how.split(' ').at(-1))
        throw refusal(run, `is read as the truth too. Point ${quote(option)} at the model’s output.`);
      runs.push(aligned(run, truth, truth === todays));
      room = queries.room;
    }
    return runs;
  };
  const runs = await readRuns((candidate && baselineColumn) ?? predictionColumn);
  const model = await modelOfRecords(truth, runs, context);
  const inline =
    !candidate && !namedBaselineFiles(context.settings) && baselineColumn ? await readRuns(baselineColumn) : null;
  const inlineBaseline = inline?.map(({ answers }, run) => ({ ...answers, codes: model.runs[run].prediction.codes }));
  return { ...model, inlineBaseline, separateTruth: !isCombined };
}

export const rankingReader: TaskModule = {
  holdsLists: true,
  answerCoder: rankingCoder,
  readModel,
  lostRows: lostQueries,
  resultFields: rankingResults,
  showRows: showQueries,
};
