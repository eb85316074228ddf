import { ABSENT, everyRow, sumOf } from '../../data/rows.js';
import type { LabelColumn } from '../../input/cells/label-column.js';
import { matchById } from '../../input/coding/pairing.js';
import { readModel } from '../../input/models/read-model.js';
import type { ModelFiles } from '../../input/models/requests.js';
import type { ReadContext } from '../../input/models/task-reader.js';
import { type Candidate, type RawModel, rowsOf, withAnswers } from '../../input/rows/raw-model.js';
import { InputError, quote, quoteLong } from '../../text/text.js';
import { neighbourFinder } from '../items/items.js';
import { refuseOtherLengths, textsOf, withSentences } from './sentences.js';
import { liesInside, spanColumn, spansIn } from './span-columns.js';
import type { Truth } from './span-files.js';
import { filesOf, refuseOtherSavedForm, type SpanFile, sharedForm } from './span-files.js';
import { extentOf, type Span, type SpansByRow } from './spans.js';
import { taggedSpans } from './tags.js';

/** For each of a baseline's rows, the candidate's or `ABSENT`. */
function matchRows(baseline: RawModel, candidate: Candidate, { settings }: ReadContext): Int32Array {
  const byId = matchById(baseline, candidate, (settings.idColumn ?? 'none') !== 'none');
  const length = rowsOf(baseline);
  return byId ?? Int32Array.from({ length }, (_, row) => (length === rowsOf(candidate) ? row : ABSENT));
}

function writtenSpans(file: SpanFile, truth: Truth, match?: Int32Array): SpansByRow {
  if (truth.form === 'tags') return taggedSpans(file, truth, match);
  const piece = file.values.findIndex((label) => label !== 'O');
  const isPiece = (label: string): boolean =>
    /^(O$|[BIESLU]-)/.test(label) && !truth.labelOptions.declared?.includes(label);
  if (piece >= 0 && file.values.every(isPiece))
    throw new InputError(
      `${file.places[piece]}: a span's label is the tag ${quote(file.values[piece])}, so these are tokens and not whole entities. ` +
        'Give a transformers pipeline an `aggregation_strategy`. If these are types, list them in `labels`.',
    );
  const spansOf = spansIn(file);
  // A written span's third number is its text's hash.
  return (row) =>
    spansOf(row).map(({ label, start, end, tokens: hash }) =>
      truth.form === 'texts' ? { label, start: hash, end: 0, tokens: 0 } : { label, start, end, tokens: 0 },
    );
}

/** A few predictions can all be parts of true entities by chance. */
const FEWEST_NESTED = 5;

/** GermEval and others give outer and inner entities a column each, which a lone CoNLL file has for truth and prediction. */
function refuseNestedLayers(file: SpanFile, truth: Truth): void {
  if (!file.isConll || file.table !== truth.file.table) return;
  const [outer, inner] = [truth.file, file].map((each) => writtenSpans(each, truth));
  const holds = (span: Span, part: Span): boolean =>
    liesInside(part, span) && !(liesInside(span, part) && span.label === part.label);
  const isNested = (row: number): boolean => {
    const near = neighbourFinder(outer(row), extentOf);
    return inner(row).every((part) => near(part).some((span) => holds(span, part)));
  };
  const rows = everyRow(file.codes.length);
  if (rows.every(isNested) && sumOf(rows, (row) => inner(row).length) >= FEWEST_NESTED)
    throw new InputError(
      `${quoteLong(file.table.shown)}: every entity in the last column lies inside another in the column before it, so these are nested layers, and not a truth and a prediction. Give the truth as \`truth\`, and set \`truth-column\` and \`prediction-column\` to the number of one layer’s column.`,
    );
}

type SpanModel = { model: RawModel; truth: Truth };

/** A model with the spans that count in place of its cells. A baseline comes with the truth of `today`. */
export async function readSpanModel(paths: ModelFiles, context: ReadContext, today?: Truth): Promise<SpanModel> {
  const { settings, labelOptions, readOptions, candidate } = context;
  const { rowsFile, showColumns } = settings;
  const written = await readModel(paths, context);
  const match = candidate && matchRows(written, candidate, context);
  const files = filesOf(written);
  const form = sharedForm(files, today?.form);
  const words = today?.words ?? new Map();
  for (const file of form === 'texts' ? files : []) for (const [hash, text] of file.texts) words.set(hash, text);
  // Sentences cost a second reading of their file. Offsets need them, and otherwise only what quotes them does.
  const areQuoted = !readOptions.withoutPage || rowsFile !== undefined || showColumns.length > 0;
  const sources =
    form === 'offsets' || areQuoted ? files.flatMap((file) => withSentences(file, form, showColumns)) : [];
  const sentences = written.truth && sources[0];
  let texts: string[] = [];
  if (form === 'offsets') {
    texts = sentences ? await textsOf(sentences) : Array.from(match ?? [], (row) => today?.texts[row] ?? '');
    const [reference, rows] = sentences ? [sentences] : [today?.sentences, match];
    if (reference) for (const source of sources) await refuseOtherLengths(source, reference, texts, rows);
  }

  const own = written.truth && { file: files.shift() as SpanFile, form, labelOptions, sentences, texts, words };
  const [truth, trueRows] = own ? [own] : [today as Truth, match];
  if (own) refuseNestedLayers(files[0], own);
  const trueSpans = writtenSpans(truth.file, truth);
  const truthOf: SpansByRow = (row) => (trueRows?.[row] === ABSENT ? [] : trueSpans(trueRows?.[row] ?? row));
  const trueColumn = own && spanColumn(own.file, trueSpans, own);
  const columns = files.map((file) =>
    spanColumn(file, writtenSpans(file, truth, trueRows), { ...truth, texts }, truthOf),
  );
  const runs = written.runs.map((run, index) => ({ ...run, prediction: columns[index] }));
  const inlineBaseline = written.inlineBaseline && columns.slice(runs.length);
  return { model: { ...written, truth: trueColumn, runs, inlineBaseline }, truth };
}

export function adoptSavedSpans(saved: RawModel, context: ReadContext, candidate: Candidate, today: Truth): RawModel {
  refuseOtherSavedForm(saved, today.form);
  // An earlier release saved offsets with their spaces.
  const texts = Array.from(matchRows(saved, candidate, context), (row) => today.texts[row]);
  const counted = (column: LabelColumn, truth?: SpansByRow): LabelColumn =>
    spanColumn(column, spansIn(column), { ...today, texts }, truth);
  return withAnswers(saved, counted, (column) => counted(column, spansIn(saved.truth as LabelColumn)));
}
