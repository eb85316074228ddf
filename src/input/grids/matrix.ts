import { fileError, type Root } from '../../formats/files.js';
import { plainName, quote, quoteLong } from '../../text/text.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import { countOf, readAt } from '../cells/cells.js';
import { LabelBuilder } from '../cells/label-column.js';
import { readSmallFile } from '../find-files.js';
import { modelOfArrays } from '../models/arrays.js';
import type { ReadContext } from '../models/task-reader.js';
import { type Candidate, checkedSize } from '../rows/raw-model.js';
import { type GridCell, gridRows, readGrid } from './grid.js';
import { isOutcomes, OUTCOMES, type Outcomes, parseOutcomes } from './outcomes.js';

const OPPOSITES = new Map(Object.entries({ 1: '0', 0: '1', true: 'false', negative: 'positive' }));
const HEADINGS: AnswerFormat = { answerBuilder: (what, place) => new LabelBuilder(what, place) };

/** Reads a confusion matrix in either form as a run whose rows are its cells. */
export function readMatrix(text: string, { labelOptions, candidate }: ReadContext, root?: Root): Candidate {
  const [{ declared }, option] = [labelOptions, candidate ? 'baseline' : 'confusion-matrix'];
  const outcomes = parseOutcomes(option, text, OUTCOMES) ?? readOutcomes(option, text, root);
  // With `labels`, the second is the positive class unless `positive` says otherwise.
  const positive = labelOptions.positive ?? declared?.[1] ?? 'positive';
  const negative = declared?.find((label) => label !== positive) ?? OPPOSITES.get(positive) ?? 'negative';
  const cellOf = (outcome: keyof Outcomes): GridCell => ({
    truth: outcome === 'tp' || outcome === 'fn' ? positive : negative,
    prediction: outcome === 'tp' || outcome === 'fp' ? positive : negative,
    text: outcomes?.[outcome] ?? '',
    place: isOutcomes(text) ? quote(option) : quoteLong(text),
  });
  const all = outcomes ? OUTCOMES.map(cellOf) : readGrid(option, text, declared, root);
  // A zero on the diagonal is kept, so that its class stays known.
  const cells = all.filter((cell) => countIn(cell) > 0 || cell.truth === cell.prediction);
  const [shown, counts] = [(root?.prefix ?? '') + text, Float64Array.from(cells, countIn)];
  const rows = checkedSize({ shown, counts, runs: [] }, 'the matrix');
  const [truth, predictions] = [cells.map((cell) => cell.truth), cells.map((cell) => cell.prediction)];
  const model = modelOfArrays(truth, predictions, HEADINGS, labelOptions, (index) => cells[index].place);
  const source = { role: option, path: shown, rows, columns: 'truth in rows, predictions in columns' };
  return { ...model, shown, counts, form: 'matrix', positive: outcomes ? positive : undefined, sources: [source] };
}

const countIn = ({ text, place }: GridCell): number => readAt(place, () => countOf(text));

function outcomeNamed(name: string): string | undefined {
  return /^(t|f)(?:rue|alse)?(p|n)(?:os(?:itives?)?|eg(?:atives?)?)?$/.exec(plainName(name))?.slice(1).join('');
}

/** A file of four named counts: as a header and a row, as a line each, or as JSON. Null for any other file. */
function readOutcomes(option: string, path: string, root?: Root): Outcomes | null {
  const { file, text } = readSmallFile(option, path, root);
  const rows = text.length < 10_000 && !text.trimStart().startsWith('{') ? gridRows(file, text) : [];
  const header = rows.findIndex(({ cells }) => cells.filter(outcomeNamed).length === 4);
  if (header >= 0 && rows.length !== header + 2)
    throw fileError(file, 'four named counts take one line of numbers. Keep the one that is meant.', rows[header].line);
  const pairs =
    header < 0
      ? Array.from(text.matchAll(/([a-z][a-z _-]*)"?[ \t]*[:=,;\t][ \t]*"?([^\s,;"}]+)/gi), (match) => match.slice(1))
      : rows[header].cells.map((name, column) => [name, rows[header + 1].cells[column]]);
  const named = pairs.flatMap(([name, count]) => (outcomeNamed(name) ? [[outcomeNamed(name), count]] : []));
  const outcomes: Outcomes = Object.fromEntries(named);
  return named.length === 4 && Object.keys(outcomes).length === 4 ? outcomes : null;
}
