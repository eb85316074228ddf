import { isId, isIndex, mayBeId, type TaskColumnNames } from '../../formats/column-names.js';
import { fileError, type InputFile } from '../../formats/files.js';
import { isNumbered, type Reader } from '../../formats/reader.js';
import { quoteList } from '../../text/text.js';
import type { IdKind } from '../cells/ids.js';
import { type FileKind, ROLE_NAMES, ROLES, type RoleName } from './roles.js';

/** What is wanted of a file, and what the options say about its columns. */
export interface ColumnRequest {
  kind: FileKind;
  taskColumns?: TaskColumnNames;
  /** The names that options give, by role. */
  given: Record<RoleName, string[]>;
  /** A role that is not here is wanted wherever the file may hold it, and only by its option. */
  needs: Record<'truth' | 'prediction', 'required' | 'optional' | 'none'>;
  /** `baseline-column`, in a baseline's own file. */
  baselineColumn?: string;
  /** Take the baseline that saved counts hold. */
  countsHoldBaseline?: boolean;
  /** The task can read a 0/1 column for each label. */
  takesFlagColumns: boolean;
  /** The `labels` option, which may name those columns. */
  declared: string[] | null;
  /** `find-slices` has `*`. */
  searchesAll: boolean;
  watchesNone?: boolean;
  /** The columns of the files that this one is joined with. */
  otherColumns: string[];
  /** For a baseline: the candidate's columns of labels. */
  labelColumns?: string[];
}

/** A column, and what the user calls it. */
export interface ChosenColumn {
  column: number;
  name: string;
}

export interface ColumnChoice {
  roles: Record<RoleName, ChosenColumn[]>;
  idKind: IdKind;
  /** What the 0/1 columns of `labels` are, if there are any. */
  labelsAre: 'truth' | 'prediction' | null;
  /** The columns that have no role. */
  spare: string[];
  /** How the file is read, for the report's footer. */
  words: string;
}

type NameTest = (name: string) => boolean;

export const namesOf = (columns: { name: string }[]): string[] => columns.map(({ name }) => name);

/** A file's columns while they are being given their roles. */
export class RoleAssignment {
  readonly roles = Object.fromEntries(ROLE_NAMES.map((role) => [role, [] as ChosenColumn[]])) as ColumnChoice['roles'];
  readonly taken = new Set<number>();
  /** Named by an option whose columns may have another role too. A guess takes them last. */
  readonly shared = new Set<number>();

  constructor(
    private readonly file: InputFile,
    readonly reader: Reader,
    readonly request: ColumnRequest,
  ) {}

  fail(problem: string): never {
    const { columns } = this.reader;
    const listed = isNumbered(this.reader)
      ? `No header was recognised, so its columns go by their numbers, from 1 to ${columns.length}.`
      : `Its columns are ${quoteList(columns, 20)}.`;
    throw fileError(this.file, `${problem} ${listed}`);
  }

  has(role: RoleName): boolean {
    return this.roles[role].length > 0;
  }

  free(test: NameTest): ChosenColumn[] {
    return this.reader.columns.flatMap((name, column) =>
      !this.taken.has(column) && test(name) ? { column, name } : [],
    );
  }

  /** The free columns that are the file's own, and that no option names. */
  unclaimed(test: NameTest): ChosenColumn[] {
    return this.free(test).filter(({ column }) => !this.shared.has(column) && !this.reader.added?.includes(column));
  }

  /** The columns that a guess by name may take. */
  open(test: NameTest): ChosenColumn[] {
    const unclaimed = this.unclaimed(test);
    return unclaimed.length > 0 ? unclaimed : this.free(test);
  }

  take(role: RoleName, columns: ChosenColumn[]): void {
    for (const chosen of columns) {
      this.roles[role].push(chosen);
      (ROLES[role].shares ? this.shared : this.taken).add(chosen.column);
    }
  }

  isIdLike(name: string): boolean {
    return !isNumbered(this.reader) && (isId(name) || isIndex(name) || mayBeId(name));
  }
}
