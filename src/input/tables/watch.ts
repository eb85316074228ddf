import { LIMITS } from '../../data/limits.js';
import { BadValue } from '../cells/cells.js';
import { IdBuilder, type IdKind, type Ids } from '../cells/ids.js';
import { LabelBuilder, type RawSlice } from '../cells/label-column.js';
import type { ColumnChoice, WatchedColumns } from '../columns/assignment.js';
import { scanColumns } from './scan.js';
import type { Columns, Sink } from './sinks.js';
import type { Table } from './table.js';

const LONGEST_KEY = 500;

/** Fills a column that nobody asked for, and so drops it at the first cell that does not suit it. */
export class Watcher<Column> {
  private isDropped = false;

  constructor(
    private readonly builder: Pick<IdBuilder | LabelBuilder, 'push' | 'pushAll' | 'expect'>,
    private readonly column: () => Column,
    /** Judges the length of an id, or of the shortest in a batch. */
    private readonly suits: (length: number) => boolean = () => true,
  ) {}

  push(cell: unknown): void {
    this.attempt(() => this.builder.push(cell));
  }

  /** The column, or none. */
  finish(): Column[] {
    return this.isDropped ? [] : [this.column()];
  }

  asSink(reads: Sink['reads'], listIn: (columns: Columns) => Column[]): Sink {
    return {
      reads,
      push: (values, [column]) => this.push(values[column]),
      pushAll: (cells, rows) => this.attempt(() => this.builder.pushAll(cells ?? { values: [] }, rows)),
      expect: (times) => this.isDropped || this.builder.expect(times),
      finish: (into) => listIn(into).push(...this.finish()),
    };
  }

  private attempt(fill: () => unknown): void {
    try {
      this.isDropped ||= !this.suits(fill() as number);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.isDropped = true;
    }
  }
}

/** A column of few values, each of which may mark a part of the table: a model, a run or a split. */
export function partWatcher(name: string): Watcher<RawSlice> {
  const builder = new LabelBuilder(name, () => '', LIMITS.runs);
  return new Watcher(builder, () => ({ ...builder.finish(), name }));
}

export function idWatcher(name: string, kind: IdKind, suits?: (length: number) => boolean): Watcher<Ids> {
  const builder = new IdBuilder();
  return new Watcher(builder, () => builder.finish(kind, name), suits);
}

export function watchersFor({ watched: { keys, parts } }: ColumnChoice): Sink[] {
  const reads =
    (kind: keyof WatchedColumns, name: string): Sink['reads'] =>
    ({ watched }) =>
      watched[kind].filter((each) => each.name === name).map(({ column }) => column);
  return [
    ...keys.map(({ name }) =>
      idWatcher(name, 'guess', (length) => length > 0 && length <= LONGEST_KEY).asSink(
        reads('keys', name),
        (into) => into.watchedKeys,
      ),
    ),
    ...parts.map(({ name }) => partWatcher(name).asSink(reads('parts', name), (into) => into.watchedParts)),
  ];
}

/** Reads some more columns of a table, and gives those that suit their watchers. */
export async function scanWatched<Column>(
  table: Table,
  names: string[],
  watcherOf: (name: string) => Watcher<Column>,
): Promise<Column[]> {
  const watchers = names.map(watcherOf);
  const keep = (values: unknown[]): void => {
    for (let at = 0; at < watchers.length; at++) watchers[at].push(values[at]);
  };
  if (names.length > 0) await scanColumns(table, names, keep);
  return watchers.flatMap((watcher) => watcher.finish());
}
