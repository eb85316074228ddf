import { LIMITS } from '../../data/limits.js';
import { gather } from '../../data/rows.js';
import { decisionThresholdsText } from '../../options.js';
import type { SourceFile } from '../../result/result.js';
import { withoutFormulaGuard } from '../../text/formula-guard.js';
import { InputError, type Notice, plural, quote } from '../../text/text.js';
import { numberIds } from '../cells/id-index.js';
import { takeIds } from '../cells/ids.js';
import type { LabelColumn } from '../cells/label-column.js';
import { type Column, type Frame, ROLE_NAMES, ROLES, type TestSetRole, take, takeColumn } from '../columns/roles.js';
import { type Join, joinRows, uniqueIds } from '../rows/join.js';
import { type AlignedTable, checkedSize, type RawModel } from '../rows/raw-model.js';
import { splitRuns, type Table } from '../tables/table.js';
import { decisionThresholdsFor, runPredictions } from './run-predictions.js';
import { refuseDifferentColumns, refuseDifferentRows, tooManyRuns } from './runs.js';
import type { ReadContext } from './task-reader.js';

/** Lines the tables up in the truth's order, or else the first run's. */
export async function assembleModel(tables: Table[], context: ReadContext): Promise<RawModel> {
  const { candidate } = context;
  const [predictions, [ofTruth], scores] = [candidate ? 'baseline' : 'predictions', 'truth', 'scores'].map((kind) =>
    tables.filter(({ request }) => request.kind === kind).flatMap(splitRuns),
  );
  const [runTables, scoreTables] = predictions.length > 0 ? [predictions, scores] : [scores, []];
  const lead = ofTruth ?? runTables[0];
  if (scoreTables.length > 0 && scoreTables.length !== runTables.length)
    throw new InputError(
      `There are ${plural(runTables.length, 'run')}, but \`scores\` has ${scores.length}. Give a glob that matches one for each.`,
    );
  if (runTables.length > LIMITS.runs || runTables.length * lead.rows > LIMITS.answers)
    throw tooManyRuns(runTables.length);
  refuseDifferentColumns(runTables);

  const nouns = ofTruth ? ['truth', 'prediction'] : ['row in the first run', 'row in this run'];
  const joins: Join[] = [];
  for (const table of runTables) joins.push(await joinRows(lead, table, nouns));
  const models = runTables.map((table, run): AlignedTable => ({ table, order: joins[run].order }));
  const scorings = [...models];
  for (const [run, table] of scoreTables.entries()) {
    const join = await joinRows(runTables[run], table, ['prediction', 'scores']);
    scorings[run] = { table, order: join.order ? gather(join.order, models[run].order) : models[run].order };
    joins.push(join);
  }
  const notices: Notice[] = joins.flatMap((join) => join.notices);
  refuseDifferentRows(models, ofTruth, context.labelOptions);

  const origins = ofTruth ? [{ table: ofTruth, order: null }, models[0]] : [models[0]];
  const testSet = testSetOf(origins, context);
  const { counts, groupNames } = testSet;
  const besideCounts =
    (runTables.length > 1 && 'A second run') ||
    (scorings[0].table.scores && 'A score') ||
    (runTables[0].numbers && 'A rule on a number');
  if (counts && besideCounts)
    throw new InputError(
      `${besideCounts} needs a row for each example, so it cannot be combined with \`count-column\`. Remove one of the two.`,
    );
  // Saved counts guard their labels against a spreadsheet.
  const unguarded = <Labels extends LabelColumn | undefined>(column: Labels): Labels =>
    column && counts ? { ...column, values: column.values.map(withoutFormulaGuard) } : column;
  const unlabelled = context.task.withoutColumn?.(lead.rows);
  const truth = unlabelled ?? unguarded(testSet.truth);
  const inlineBaseline: LabelColumn[] = [];
  const runs = models.map(({ table, order }, run) => {
    const written = take({ prediction: table.prediction, numbers: table.numbers, baseline: table.baseline }, order);
    if (written.baseline) inlineBaseline.push(unguarded(written.baseline));
    const columns = {
      ...take({ scores: scorings[run].table.scores }, scorings[run].order),
      prediction: unlabelled ?? unguarded(written.prediction),
      truth: truth ?? candidate?.truth,
      shown: scorings[run].table.shown,
    };
    return { ...runPredictions(columns, context, notices), numbers: written.numbers ?? [], table };
  });
  const { shown } = runTables[0].request;
  const rows = checkedSize({ shown, counts, runs }, '`count-column`');
  const isCut = runs[0].scores && !notices.some(({ code }) => code === 'uncut-baseline');
  const cuts = isCut && decisionThresholdsFor(context.settings, candidate !== undefined);
  const ofRuns = runs.length > 1 ? `, ${runTables[0].fileRows ? '' : 'the first of '}${runs.length} runs` : '';
  const ofModel = ofRuns + (cuts ? `, cut at ${quote(decisionThresholdsText(cuts))}` : '');
  const sourceOf = (table: Table): SourceFile => {
    const { request, choice, parts } = table;
    const role = candidate && request.kind !== 'baseline' ? `baseline ${request.kind}` : request.kind;
    const files = parts.length > 1 ? `, ${parts.length} files` : '';
    const how = table === ofTruth ? `, paired by ${joins[0].by}` : table === runTables[0] ? ofModel : '';
    return { role, path: request.shown, rows, columns: choice.words + files + how };
  };
  const identified = origins.find(({ table }) => uniqueIds(table));
  return {
    ...testSet,
    shown,
    form: counts ? 'counts' : 'rows',
    ids: identified?.table.ids && takeIds(identified.table.ids, identified.order),
    truth,
    separateTruth: ofTruth !== undefined,
    runs,
    inlineBaseline: runTables[0].baseline && inlineBaseline,
    groups: groupNames && numberIds(groupNames),
    slices: testSet.slices?.map(unguarded) ?? [],
    origins,
    sources: [predictions[0], ofTruth, scores[0]].filter(Boolean).map(sourceOf),
    notices,
  };
}

/** Each column that describes the test set, from the first table that has it. Those that options name are in their order. */
function testSetOf(origins: AlignedTable[], context: ReadContext): Pick<Frame, TestSetRole> {
  const wanted = [...context.sliceColumns, ...context.numericColumns.map(({ name }) => name)];
  const testSet: Frame = {};
  for (const role of ROLE_NAMES.filter((each) => ROLES[each].ofTestSet)) {
    const columns = origins.flatMap(({ table, order }) =>
      ([table[role] ?? []].flat() as (Column & { name?: string })[]).map((column) => ({ column, order })),
    );
    const names = new Set([...(role === 'searched' ? [] : wanted), ...columns.map(({ column }) => column.name)]);
    const firsts = [...names].flatMap((name) => columns.find(({ column }) => column.name === name) ?? []);
    const taken = firsts.map(({ column, order }) => takeColumn(column, order));
    if (taken.length > 0) Object.assign(testSet, { [role]: ROLES[role].several ? taken : taken[0] });
  }
  return testSet;
}
