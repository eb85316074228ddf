import type { Notice } from '../../data/evidence.js';
import { LIMITS } from '../../data/limits.js';
import type { SavedHeader } from '../../store/baseline-reader.js';
import { InputError } from '../../text/errors.js';
import { quote, quoteLong, whole } from '../../text/text.js';
import { type Choice, type ColumnRequest, chooseColumns } from '../columns/columns.js';
import { describeChoice } from '../columns/describe-choice.js';
import { fileError, type InputFile, placeIn, type Unit } from '../files.js';
import { openFile } from '../formats/formats.js';
import { type Hints, isNumbered, type Reader } from '../formats/reader.js';
import { BadValue, countOf, LabelBuilder, type LabelColumn, placed, ScoreBuilder, type ScoreColumns } from './cells.js';
import { type FirstLine, firstLineOf } from './first-line.js';
import { Growing } from './growing.js';
import { IdBuilder, type Ids } from './ids.js';

/** Plain data, so that it can go to a worker thread. */
export interface TableRequest extends ColumnRequest {
  /** The option's value, for messages. */
  shown: string;
  files: InputFile[];
  hints: Hints;
}

/** The wanted columns of one option's files. Plain data, so that it can come from a worker thread. */
export interface Table {
  shown: string;
  rows: number;
  ids: Ids | null;
  truth: LabelColumn | null;
  prediction: LabelColumn | null;
  previous: LabelColumn | null;
  /** In saved counts: whether the baseline has the row. */
  compared: LabelColumn | null;
  counts: Float64Array | null;
  scores: ScoreColumns | null;
  slices: [name: string, column: LabelColumn][];
  /** Each row's line or row number in its part. */
  positions: Uint32Array;
  parts: { shown: string; unit: Unit; firstRow: number }[];
  columns: string[];
  labelColumns: Pick<Choice, 'truth' | 'prediction'>;
  /** The chosen columns, in words. */
  chosen: string;
  firstLines: FirstLine[];
  blanksBefore: number[];
  notices: Notice[];
  saved: SavedHeader | null;
}

export type Progress = (shown: string, rows: number) => void;

const PROGRESS_ROWS = 2 ** 17;

export function placeOfRow({ parts, positions }: Table, row: number): string {
  const part = parts.findLast(({ firstRow }) => firstRow <= row) ?? parts[0];
  return placeIn(part.shown, positions[row], part.unit);
}

export async function readTable(request: TableRequest, progress?: Progress): Promise<Table> {
  const builder = new TableBuilder(request, progress);
  for (const file of request.files) {
    const reader = await openFile(file, request.hints);
    if (reader && reader.rows !== 0) await builder.addPart(file, reader);
  }
  return builder.finish();
}

class TableBuilder {
  private readonly place = (): string =>
    placeIn(this.parts.at(-1)?.shown ?? '', this.position, this.parts.at(-1)?.unit);
  private readonly ids = new IdBuilder();
  private readonly truth = new LabelBuilder('truth', this.place);
  private readonly prediction = new LabelBuilder('prediction', this.place);
  private readonly previous = new LabelBuilder('baseline prediction', this.place);
  private readonly compared = new LabelBuilder('`in_baseline` column', this.place);
  private readonly counts = new Growing(Float64Array);
  private readonly scores = new ScoreBuilder();
  private slices: LabelBuilder[] = [];
  private readonly positions = new Growing(Uint32Array);
  private readonly parts: Table['parts'] = [];
  private readonly remarks: Pick<Table, 'firstLines' | 'blanksBefore' | 'notices'> = {
    firstLines: [],
    blanksBefore: [],
    notices: [],
  };
  private first: { file: InputFile; reader: Reader; choice: Choice } | undefined;
  private position = 0;

  constructor(
    private readonly request: TableRequest,
    private readonly progress: Progress | undefined,
  ) {}

  async addPart(file: InputFile, reader: Reader): Promise<void> {
    const firstRow = this.positions.length;
    if (firstRow + (reader.rows ?? 0) > LIMITS.rows) throw fileError(file, TOO_MANY_ROWS);
    const choice = chooseColumns(file, reader, this.request);
    this.checkLikeFirst(file, reader, choice);
    this.parts.push({ shown: file.shown, unit: reader.unit, firstRow });
    const { id, truth, prediction, previous, compared, count, scores, slices } = choice;
    const wanted = [id, truth, prediction, previous, compared, count, ...scores, ...slices.map(([, column]) => column)];
    const remarks = await reader.read(
      [...new Set(wanted)].filter((column) => column !== undefined),
      (values, position) => {
        this.position = position;
        if (this.positions.length === firstRow)
          this.remarks.firstLines.push(...firstLineOf(reader, choice, values, firstRow, file));
        try {
          this.addRow(values, choice, reader);
        } catch (error) {
          throw placed(error, this.place());
        }
      },
    );
    this.remarks.notices.push(...(remarks?.notices ?? []));
    for (const row of remarks?.blanksBefore ?? []) this.remarks.blanksBefore.push(firstRow + row);
  }

  private checkLikeFirst(file: InputFile, reader: Reader, choice: Choice): void {
    if (!this.first) {
      this.first = { file, reader, choice };
      this.slices = choice.slices.map(
        ([name]) => new LabelBuilder(`slice ${quote(name)}`, this.place, LIMITS.sliceValues),
      );
    }
    const shape = (of: Choice, { columns }: Reader): string =>
      JSON.stringify([
        [of.id, of.truth, of.prediction, of.previous, of.compared, of.count].map((column) => column === undefined),
        of.scores.map((column) => columns[column]),
        of.slices.map(([name]) => name),
      ]);
    if (shape(choice, reader) === shape(this.first.choice, this.first.reader)) return;
    const other = `${quoteLong(this.first.file.shown)} has ${describeChoice(this.first.choice, this.first.reader)}`;
    throw fileError(
      file,
      `this part has ${describeChoice(choice, reader)}, but ${other}. Give every part the same columns.`,
    );
  }

  private addRow(values: unknown[], choice: Choice, reader: Reader): void {
    if (this.positions.length === LIMITS.rows) throw new BadValue(TOO_MANY_ROWS);
    if (choice.id !== undefined && this.ids.push(values[choice.id]) === 0 && choice.idKind === 'id') {
      throw new BadValue('the id is empty. Give every row an id, or set `id-column: none`.');
    }
    if (choice.truth !== undefined) this.truth.push(values[choice.truth]);
    if (choice.prediction !== undefined) this.prediction.push(values[choice.prediction]);
    if (choice.previous !== undefined) this.previous.push(values[choice.previous]);
    if (choice.compared !== undefined) this.compared.push(values[choice.compared]);
    if (choice.count !== undefined) this.counts.push(countOf(values[choice.count]));
    if (choice.scores.length > 0) this.scores.push(values, choice.scores, reader.decimalComma ?? false);
    for (let slice = 0; slice < this.slices.length; slice++) this.slices[slice].push(values[choice.slices[slice][1]]);
    this.positions.push(this.position);
    if (this.positions.length % PROGRESS_ROWS === 0) this.progress?.(this.request.shown, this.positions.length);
  }

  finish(): Table {
    const { shown } = this.request;
    if (!this.first || this.positions.length === 0) {
      throw new InputError(`${quoteLong(shown)} has no rows. Check that the step which writes it ran to its end.`);
    }
    const { choice, reader } = this.first;
    const labels = (column: number | undefined, builder: LabelBuilder): LabelColumn | null =>
      column === undefined ? null : builder.finish();
    const numbered = isNumbered(reader);
    const scoreNames = reader.saved?.scores ?? (numbered ? [] : choice.scores.map((column) => reader.columns[column]));
    return {
      shown,
      rows: this.positions.length,
      ids: choice.id === undefined ? null : this.ids.finish(choice.idKind, reader.columns[choice.id]),
      truth: labels(choice.truth, this.truth),
      prediction: labels(choice.prediction, this.prediction),
      previous: labels(choice.previous, this.previous),
      compared: labels(choice.compared, this.compared),
      counts: choice.count === undefined ? null : this.counts.finish(),
      scores: choice.scores.length === 0 ? null : this.scores.finish(scoreNames),
      slices: choice.slices.map(([name], index) => [name, this.slices[index].finish()]),
      positions: this.positions.finish(),
      parts: this.parts,
      columns: reader.columns,
      labelColumns: { truth: choice.truth, prediction: choice.prediction },
      chosen: describeChoice(choice, reader) + (this.parts.length > 1 ? `, ${this.parts.length} files` : ''),
      ...this.remarks,
      saved: reader.saved ?? null,
    };
  }
}

const TOO_MANY_ROWS = `there are over ${whole(LIMITS.rows)} rows, which is the limit. Evaluate shards with \`save-counts\`, and gate their sum.`;
