import { inflateRawSync } from 'node:zlib';
import { cached } from '../data/cached.js';
import { LIMITS } from '../data/limits.js';
import { GrowableArray, sumOf } from '../data/rows.js';
import { fileError, type InputFile, opened, placeIn } from '../formats/files.js';
import { scanJson } from '../formats/json/json-records.js';
import { isRecord } from '../formats/reader.js';
import { placed } from '../input/cells/cells.js';
import { repeatsOf } from '../input/cells/id-index.js';
import { IdBuilder } from '../input/cells/ids.js';
import { LabelBuilder, type LabelColumn, ListBuilder, plainColumn } from '../input/cells/label-column.js';
import type { ReadContext, TaskReader } from '../input/models/task-reader.js';
import { type RawEarlierModel, type RawModel, type RawRun, sizeOf } from '../input/rows/raw-model.js';
import { InputError, quote } from '../text/text.js';
import {
  differences,
  parseBlock,
  parseHeader,
  type SavedBlock,
  type SavedDifferences,
  type SavedHeader,
  type SavedLabels,
} from './baseline-schema.js';
import { checksumTest } from './checksum.js';
import { decrypted } from './encryption.js';
import { type Packed, unpackScores } from './packed-scores.js';

/** Something in the file contradicts the rest. */
function must(holds: unknown): asserts holds {
  if (!holds) throw new RangeError('the lines do not agree');
}

function append(column: GrowableArray<Float64Array>, values: ArrayLike<number>): void {
  column.extend(values.length).set(values);
}

/** Fills one column of answers from the blocks. */
class SavedColumn {
  private builder: LabelBuilder | ListBuilder | undefined;
  private readonly numbers = new GrowableArray(Float64Array);
  private readonly encoded: string[] = [];

  /** The deflated texts of all columns share one `room`. */
  constructor(
    private readonly place: () => string,
    private readonly room: { bytes: number },
  ) {}

  add({ values, codes, sizes, details, plain }: SavedLabels): void {
    must(codes.every((code) => code < values.length));
    const entries = typeof plain?.entries === 'string' ? this.inflated(plain.entries) : plain?.entries;
    if (Array.isArray(entries)) for (const entry of entries) this.encoded.push(entry);
    else if (entries) append(this.numbers, unpackScores(entries));
    else if (sizes) this.addLists(values, codes, sizes, details);
    else {
      this.builder ??= new LabelBuilder('label', this.place);
      must(this.builder instanceof LabelBuilder);
      this.builder.pushAll({ dictionary: values, places: codes }, codes.length);
    }
  }

  private inflated(stored: string): string[] {
    const maxOutputLength = Math.min(this.room.bytes, LIMITS.documentBytes);
    const json = inflateRawSync(Buffer.from(stored, 'base64'), { maxOutputLength });
    this.room.bytes -= json.length;
    return JSON.parse(String(json)).map(String);
  }

  private addLists(values: string[], codes: number[], sizes: number[], packed?: Packed[]): void {
    const details = packed?.map((part) => unpackScores(part));
    this.builder ??= new ListBuilder('label', this.place, details?.length);
    const { builder } = this;
    must(builder instanceof ListBuilder && sumOf(sizes, Number) === codes.length);
    must(details?.every(({ length }) => length === codes.length) ?? true);
    const known = values.map((label) => builder.dictionary.codeOf(label));
    let at = 0;
    for (const size of sizes) {
      for (const end = at + size; at < end; at++) {
        const numbers = details?.map((part) => part[at]);
        builder.add(known[codes[at]], numbers);
      }
      builder.endRow();
    }
  }

  finish(rows: number): LabelColumn {
    const column =
      this.builder?.finish() ?? plainColumn(this.encoded.length > 0 ? this.encoded : this.numbers.finish());
    must(column.codes.length === rows);
    return column;
  }
}

/** Gathers each column of the blocks under a name. The header says in the end which there must be. */
class BaselineBuilder {
  private rows = 0;
  private readonly ids = new IdBuilder();
  private readonly answerColumns = new Map<string, SavedColumn>();
  private readonly numberColumns = new Map<string, GrowableArray<Float64Array>>();
  private readonly room = { bytes: LIMITS.unpackedBytes };
  /** Their labels follow the first run's rows in its column, from `at` on, so that all share one list of values. */
  private readonly differences: (SavedDifferences & { at: number })[] = [];
  private patches = 0;

  constructor(
    readonly header: SavedHeader,
    private readonly place: () => string,
  ) {
    const { rows, runs, history } = header;
    must((runs.length + sumOf(history?.earlier ?? [], (model) => model.runs)) * rows <= 2 * LIMITS.answers);
    must(runs.every(({ width }) => width * rows <= LIMITS.scores));
    for (const [run, { width }] of runs.entries()) this.numbers(`scores ${run}`).reserve(width * rows);
  }

  private answers(name: string): SavedColumn {
    return cached(this.answerColumns, name, () => new SavedColumn(this.place, this.room));
  }

  private numbers(name: string): GrowableArray<Float64Array> {
    return cached(this.numberColumns, name, () => new GrowableArray(Float64Array));
  }

  /** Takes in the header of a further part, which must have the same columns. Only the rows of parts add up. */
  addPart(part: SavedHeader): void {
    const { header } = this;
    const shape = ({ rows, gate, history, differences, idsCountRows, ...columns }: SavedHeader): string =>
      JSON.stringify(columns);
    must(shape(part) === shape(header) && this.rows === header.rows);
    must(!part.groups && part.differences + header.differences === 0);
    header.rows += part.rows;
    header.history = undefined;
  }

  add(line: Record<string, unknown>): void {
    if (this.rows < this.header.rows) this.addBlock(parseBlock(line));
    else {
      const { gaps, labels, ...whose } = differences.parse(line);
      this.differences.push({ ...whose, gaps, labels, at: this.rows + this.patches });
      if (labels) this.answers('prediction 0').add(labels);
      this.patches += labels ? gaps.length : 0;
    }
  }

  private addBlock({ truth, ids = [], slices, numericColumns = [], runs, ...block }: SavedBlock): void {
    this.rows += truth.plain?.rows ?? (truth.sizes ?? truth.codes).length;
    this.answers('truth').add(truth);
    for (const id of ids) this.ids.push(id);
    for (const name of ['counts', 'weights', 'groups'] as const) append(this.numbers(name), block[name] ?? []);
    for (const [at, slice] of slices.entries()) this.answers(`slice ${at}`).add(slice);
    for (const [at, column] of numericColumns.entries())
      append(this.numbers(`column ${at}`), unpackScores(column, true));
    for (const [run, { prediction, scores, numbers = [] }] of runs.entries()) {
      this.answers(`prediction ${run}`).add(prediction);
      if (scores) append(this.numbers(`scores ${run}`), unpackScores(scores));
      for (const [at, column] of numbers.entries())
        append(this.numbers(`run ${run} ${at}`), unpackScores(column, true));
    }
  }

  /** The file has the newest first, and each of its runs agrees with the one before it but for its differences. */
  private earlierModels(first: LabelColumn): RawEarlierModel[] {
    let codes = first.codes.subarray(0, this.rows);
    const models = [...(this.header.history?.earlier ?? []).entries()].reverse().map(([index, model]) => {
      const lines = this.differences.filter((line) => line.model === index);
      const absent = lines.every(({ labels }) => labels) ? null : new Uint8Array(this.rows);
      const runs = Array.from({ length: model.runs }, (_, run) => {
        codes = codes.slice();
        for (const { gaps, labels, at } of lines.filter((line) => line.run === run))
          for (let offset = 0, row = 0; offset < gaps.length; offset++) {
            row += gaps[offset];
            must(row < this.rows);
            if (labels) codes[row] = first.codes[at + offset];
            else if (absent) absent[row] = 1;
          }
        return { ...first, codes };
      });
      return { ...model, retired: model.settled, runs, absent };
    });
    return models.reverse();
  }

  finish(shown: string, task: TaskReader): RawModel {
    const { header, rows, patches } = this;
    must(rows === header.rows && rows > 0 && this.differences.length === header.differences);
    const numbersOf = (name: string): Float64Array => {
      must(this.numbers(name).length === rows);
      return this.numbers(name).finish();
    };
    const named = (names: string[] | undefined, prefix: string): RawRun['numbers'] =>
      names?.map((name, at) => ({ name, values: numbersOf(`${prefix} ${at}`) }));
    const predictions = header.runs.map((_, run) =>
      this.answers(`prediction ${run}`).finish(run ? rows : rows + patches),
    );
    const runs = header.runs.map(({ scores: labels }, run): RawRun => {
      const [prediction, scores] = [predictions[run], this.numbers(`scores ${run}`).finish()];
      const width = scores.length / rows;
      // One score may stand for two classes.
      must(!labels || (width > 0 && labels.length === (width === 1 && !prediction.sets ? 2 : width)));
      return {
        prediction: { ...prediction, codes: prediction.codes.subarray(0, rows) },
        numbers: named(header.numbers, `run ${run}`),
        scores: (labels && task.scores?.withLabels(labels, width, scores)) ?? null,
      };
    });
    const ids = header.ids ? { ...this.ids.finish(), kind: header.ids, wereCounter: header.idsCountRows } : undefined;
    must(!ids || (ids.hashes.length === rows && repeatsOf(ids).count === 0));
    const counts = header.counts ? numbersOf('counts') : undefined;
    const cut = header.gate.decisionThreshold ? `, cut at ${quote(header.gate.decisionThreshold)}` : '';
    const columns = `a saved baseline${runs.length > 1 ? `, ${runs.length} runs` : ''}${cut}`;
    return {
      shown,
      form: header.form,
      truth: this.answers('truth').finish(rows),
      runs,
      counts,
      savedGate: header.gate,
      origins: [],
      notices: [],
      ids,
      weights: header.weights ? numbersOf('weights') : undefined,
      groups: header.groups ? new Uint32Array(numbersOf('groups')) : undefined,
      slices: header.slices.map((name, at) => ({ ...this.answers(`slice ${at}`).finish(rows), name })),
      numericColumns: named(header.numericColumns, 'column'),
      history: header.history && {
        ...header.history,
        own: { ...header.history.own, retired: header.history.own.settled },
        earlier: this.earlierModels(predictions[0]),
      },
      sources: [{ role: 'baseline', path: shown, rows: sizeOf({ counts, runs }), columns }],
    };
  }
}

const JOINED =
  'a second saved baseline starts here, as when two are joined with `cat`. Keep them as two files in one folder, and name that folder.';

/** Opens a saved baseline of any version. Several files are parts of one. */
export async function readSavedBaseline(files: InputFile[], shown: string, context: ReadContext): Promise<RawModel> {
  const { task } = context;
  let builder: BaselineBuilder | undefined;
  let [file, line] = [files[0], 1];
  const readPart = async (part: InputFile): Promise<void> => {
    const isIntact = checksumTest();
    const sealed: Record<string, unknown>[] = [];
    [file, line] = [part, 0];
    await scanJson(await opened(file), (record, at) => {
      const isFirst = line === 0;
      line = at;
      must(isRecord(record));
      const version = Number(record.version);
      if (version > 4)
        throw fileError(file, `this baseline has format version ${version}. Upgrade confusion-gate to read it.`);
      if (!isFirst && 'format' in record) throw fileError(file, JOINED, line);
      must(isIntact(record));
      if (isFirst ? 'encrypted' in record : sealed.length > 0) sealed.push(record);
      else if (!isFirst) builder?.add(record);
      else if (builder) builder.addPart(parseHeader(record));
      else builder = new BaselineBuilder(parseHeader(record), () => placeIn(file.shown, line));
    });
    if (sealed.length > 0) await readPart(decrypted(file, sealed, context));
  };
  try {
    for (const part of files) await readPart(part);
    must(builder);
    const saved = builder.header.task;
    if (saved === task.name || task.readsBaselinesOf?.includes(saved)) return builder.finish(shown, task);
    const option = quote(`task: ${saved}`);
    throw fileError(file, `this baseline was saved with ${option}. Set that, or save the baseline again.`);
  } catch (error) {
    if (error instanceof InputError) throw placed(error, placeIn(file.shown, line));
    throw fileError(file, 'this saved baseline is cut short or corrupt. Save it again from the base branch.', line);
  }
}
