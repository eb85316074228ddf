import { namedBaseline } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteList, quoteLong, suggestion } from '../../text/text.js';
import type { ColumnRequest } from '../columns/columns.js';
import { findFiles, type Root } from '../files.js';
import { openFile } from '../formats/formats.js';
import { mentionedLabels } from '../labels/naming.js';
import { settleFirstLines } from '../tables/first-line.js';
import type { Table, TableRequest } from '../tables/table.js';
import { readTables } from '../tables/threads.js';
import { assembleRun, type ReadContext, type Tables } from './assemble.js';
import type { Candidate, WrittenModel } from './written.js';

/** Where one model's rows are. */
export interface RunFiles {
  predictions?: string;
  truth?: string;
  scores?: string;
  root?: Root;
}

type Part = keyof Tables;

/** Reads and lines up a run's files. With `candidate`, the run is its baseline. */
export async function readRun(files: RunFiles, context: ReadContext, candidate?: Candidate): Promise<WrittenModel> {
  const requests = await requestsFor(files, context, candidate);
  const read = await readTables([...requests.values()], context.reading);
  const tables: Tables = Object.fromEntries([...requests.keys()].map((part, index) => [part, read[index]]));
  const knownLabels = [...mentionedLabels(context.naming), ...(candidate?.truth.values ?? [])];
  const firstLines = settleFirstLines(read, knownLabels);
  const run = assembleRun(tables, context, candidate);
  if (!candidate) checkNamedColumns(run, read, context);
  if (files.truth) refuseOwnTruth(requests, tables);
  return { ...run, notices: [...read.flatMap((table) => table.notices), ...firstLines, ...run.notices] };
}

async function requestsFor(
  files: RunFiles,
  context: ReadContext,
  candidate?: Candidate,
): Promise<Map<Part, TableRequest>> {
  const { settings, naming, sliceColumns } = context;
  const { idColumn, truthColumn, predictionColumn, baselineColumn, countColumn, scoreColumns } = settings;
  const hints = {
    columns: [
      idColumn,
      truthColumn,
      predictionColumn,
      baselineColumn,
      countColumn,
      ...scoreColumns,
      ...sliceColumns,
    ].filter((name): name is string => name !== undefined && name !== 'none'),
    labels: mentionedLabels(naming),
  };
  const baselineFile = namedBaseline(settings) !== undefined;
  const shared = { idColumn, truthColumn, countColumn, sliceColumns, scoreColumns: [], otherColumns: [] };
  const scored = files.scores !== undefined || scoreColumns.length > 0;
  const wants: Record<Part, ColumnRequest> = {
    predictions: {
      ...shared,
      role: candidate ? 'baseline' : 'predictions',
      truth: files.truth ? 'none' : candidate ? 'optional' : 'required',
      prediction: scored ? 'optional' : 'required',
      predictionColumn,
      baselineColumn: candidate || !baselineFile ? baselineColumn : undefined,
      baselineBeside: !candidate && !baselineFile,
      scoreColumns: files.scores ? [] : scoreColumns,
    },
    truth: { ...shared, role: 'truth', truth: 'required', prediction: 'none' },
    scores: { ...shared, role: 'scores', truth: 'none', prediction: 'none', scoreColumns, sliceColumns: [] },
  };

  const requests = new Map<Part, TableRequest>();
  for (const part of ['predictions', 'truth', 'scores'] as const) {
    const pattern = files[part];
    if (pattern === undefined) continue;
    const found = await findFiles(candidate ? 'baseline' : part, pattern, files.root);
    requests.set(part, { ...wants[part], shown: (files.root?.prefix ?? '') + pattern, files: found, hints });
  }
  // Which column is the id can depend on what the other files have.
  const all = [...requests.values()];
  const columns: string[][] = [];
  if (all.length > 1) for (const request of all) columns.push(await firstColumns(request));
  for (const [index, request] of all.entries()) request.otherColumns = columns.filter((_, at) => at !== index).flat();
  return requests;
}

async function firstColumns({ files, hints }: TableRequest): Promise<string[]> {
  for (const file of files) {
    const reader = await openFile(file, hints);
    if (reader) return reader.columns;
  }
  return [];
}

function checkNamedColumns(
  { slices, counts, scores }: WrittenModel,
  tables: Table[],
  { settings, sliceColumns }: ReadContext,
): void {
  const columns = [...new Set(tables.flatMap((table) => table.columns))];
  const refuse = (option: string, name: string): never => {
    const files = tables.map(({ shown }) => quoteLong(shown)).join(' or ');
    throw new InputError(
      `There is no column ${quote(name)} for ${option} in ${files}.${suggestion(name, columns, name.length / 2)} The columns are ${quoteList(columns, 20)}.`,
    );
  };
  const missing = sliceColumns.find((name) => !slices.some(([found]) => found === name));
  if (missing !== undefined) refuse('`slice-by` or `per`', missing);
  if (settings.countColumn && settings.countColumn !== 'none' && !counts)
    refuse('`count-column`', settings.countColumn);
  if (settings.decisionThreshold !== undefined && !scores) {
    throw new InputError('`decision-threshold` needs scores. Set `score-columns` or `scores`.');
  }
}

/** One file given as both, with one column read as both, would always be right. */
function refuseOwnTruth(requests: Map<Part, TableRequest>, { predictions, truth }: Tables): void {
  const paths = (part: Part): string | undefined =>
    requests
      .get(part)
      ?.files.map(({ path }) => path)
      .join();
  if (paths('predictions') !== paths('truth') || predictions?.labelColumns.prediction !== truth?.labelColumns.truth)
    return;
  throw new InputError(
    `${quoteLong(truth?.shown ?? '')}: the same column is read as the truth and as the prediction. ` +
      "Point `predictions` at the model's output, or set `prediction-column`.",
  );
}
