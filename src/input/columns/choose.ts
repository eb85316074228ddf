import { plural, quote, quoteList, suggestion } from '../../text/text.js';
import { fileError, type InputFile } from '../files.js';
import { isNumbered, type Reader } from '../formats/reader.js';
import type { IdKind } from '../tables/ids.js';
import {
  isConfidence,
  isCount,
  isFreeText,
  isId,
  isIndex,
  isLabel,
  isPrediction,
  isTruth,
  mayBeId,
  mayBeScore,
  plainName,
} from './column-names.js';
import { COUNTS_COLUMNS, type FileKind, ROLE_NAMES, ROLES, type Role, type RoleName } from './roles.js';

/** What is wanted of a file, and what the options say about its columns. */
export interface ColumnRequest {
  kind: FileKind;
  /** The names that options give, by role. */
  given: Partial<Record<RoleName, string[]>>;
  /** A role that is not here is wanted wherever the file may hold it, and only by its option. */
  needs: Record<'truth' | 'prediction', 'required' | 'optional' | 'none'>;
  /** `baseline-column`, in a baseline's own file. */
  baselineColumn?: string;
  /** Take the baseline that saved counts hold. */
  countsHoldBaseline: boolean;
  isMultiLabel: boolean;
  /** The columns of the files that this one is joined with. */
  otherColumns: string[];
  /** For a baseline: the candidate's columns of labels. */
  labelColumns: string[];
}

/** A column, and what the user calls it. */
export interface Chosen {
  column: number;
  name: string;
}

export interface Choice {
  roles: Record<RoleName, Chosen[]>;
  idKind: IdKind;
  /** What the 0/1 columns of `labels` are, if there are any. */
  labelsAre: 'truth' | 'prediction' | null;
  /** The columns that have no role. */
  spare: string[];
}

const LISTED_COLUMNS = 20;

/** Options first, each applied as it is written. Only what they leave open is guessed: by name, then by elimination. */
export function chooseColumns(file: InputFile, reader: Reader, request: ColumnRequest): Choice {
  return new Chooser(file, reader, request).choose();
}

class Chooser {
  private readonly names: string[];
  private readonly roles = Object.fromEntries(ROLE_NAMES.map((role) => [role, [] as Chosen[]])) as Choice['roles'];
  private readonly taken = new Set<number>();
  /** Named by an option whose columns may have another role too. A guess takes them last. */
  private readonly shared = new Set<number>();

  constructor(
    private readonly file: InputFile,
    private readonly reader: Reader,
    private readonly request: ColumnRequest,
  ) {
    this.names = reader.columns;
  }

  choose(): Choice {
    const { roles, request } = this;
    const { kind, given, needs } = request;
    const wanted = ROLE_NAMES.filter(
      (role) => (ROLES[role] as Role).files.includes(kind) && needs[role as 'truth'] !== 'none',
    );
    if (request.baselineColumn !== undefined)
      this.takeNamed('prediction', request.baselineColumn, 'baseline-column', true);
    const named = wanted
      .filter((role) => roles[role].length === 0)
      .flatMap((role) => (given[role] ?? []).map((name) => ({ role, name })));
    const isGlob = ({ role, name }: (typeof named)[number]): boolean => 'globs' in ROLES[role] && name.endsWith('*');
    const switchedOff = ({ role, name }: (typeof named)[number]): boolean =>
      name === 'none' && (role === 'id' || role === 'count');
    for (const entry of named) if (!isGlob(entry) && !switchedOff(entry)) this.takeNamed(entry.role, entry.name);
    if (roles.count.length > 0) this.takeCountsColumns();
    for (const { role, name } of named.filter(isGlob)) this.takeGlob(role, name);

    const idKind = roles.id.length > 0 || given.id?.[0] === 'none' ? 'id' : this.guessId();
    if (kind === 'scores' && !given.scores?.length)
      this.take(
        'scores',
        this.free((name) => !this.isIdLike(name)),
      );
    const labelsAre = this.guessLabels();
    this.refuseUnusedCount(idKind);
    return { roles, idKind, labelsAre, spare: this.free(() => true).map((column) => this.names[column]) };
  }

  private fail(problem: string): never {
    const columns = isNumbered(this.reader)
      ? `It has no header that is known, and ${plural(this.names.length, 'column')}, numbered from 1.`
      : `Its columns are ${quoteList(this.names, LISTED_COLUMNS)}.`;
    throw fileError(this.file, `${problem} ${columns}`);
  }

  private free(test: (name: string) => boolean): number[] {
    return [...this.names.keys()].filter((column) => !this.taken.has(column) && test(this.names[column]));
  }

  /** The free columns that a guess may take: those that no option names, if there are any. */
  private open(test: (name: string) => boolean): number[] {
    const all = this.free(test);
    const own = all.filter((column) => !this.shared.has(column) && !this.reader.added?.includes(column));
    return own.length > 0 ? own : all;
  }

  private list(columns: number[]): string {
    return quoteList(columns.map((column) => this.names[column]));
  }

  private take(role: RoleName, columns: number[], nameOf = (column: number): string => this.names[column]): void {
    for (const column of columns) {
      this.roles[role].push({ column, name: nameOf(column) });
      ('shares' in ROLES[role] ? this.shared : this.taken).add(column);
    }
  }

  private find(option: string, wanted: string): number | undefined {
    const where = (test: (name: string) => boolean): number[] =>
      [...this.names.keys()].filter((at) => test(this.names[at]));
    const exact = where((name) => name === wanted);
    const found = exact.length > 0 ? exact : where((name) => name !== '' && plainName(name) === plainName(wanted));
    if (found.length > 1)
      this.fail(`${quote(wanted)} names ${found.length} columns. Give ${quote(option)} the number of one.`);
    const byNumber = /^[1-9]\d*$/.test(wanted) && Number(wanted) <= this.names.length ? Number(wanted) - 1 : undefined;
    return found[0] ?? byNumber;
  }

  /** A baseline may be in another format, or from before a column was added. */
  private mustHold(role: RoleName): boolean {
    return this.request.kind !== 'baseline' && !('anyFile' in ROLES[role]);
  }

  private takeNamed(
    role: RoleName,
    wanted: string,
    option: string = ROLES[role].option,
    isRequired = this.mustHold(role),
  ): void {
    const column = this.find(option, wanted);
    const { otherColumns, kind } = this.request;
    // Only where another file has the id under that name may this one's be guessed.
    const isLost =
      role === 'id' &&
      kind !== 'baseline' &&
      !/^\d+$/.test(wanted) &&
      !otherColumns.some((name) => plainName(name) === plainName(wanted));
    if (column === undefined && (isRequired || isLost)) {
      const nearest = isNumbered(this.reader) ? '' : suggestion(wanted, this.names, wanted.length / 2);
      this.fail(`there is no column ${quote(wanted)} for ${quote(option)}.${nearest}`);
    }
    if (column === undefined) return;
    if ('shares' in ROLES[role]) this.take(role, [column], () => wanted);
    else if (this.taken.has(column))
      this.fail(`${quote(option)} names ${quote(wanted)}, which another option has taken.`);
    else this.take(role, [column]);
  }

  private takeGlob(role: RoleName, pattern: string): void {
    const prefix = pattern.slice(0, -1).toLowerCase();
    const hasRole = (name: string): boolean =>
      isId(name) || isIndex(name) || isPrediction(name) || ROLES.truth.names(name);
    const found = this.free((name) => name.toLowerCase().startsWith(prefix) && !hasRole(name)).filter(
      (column) => !this.shared.has(column),
    );
    if (found.length === 0 && this.mustHold(role))
      this.fail(`no column matches ${quote(pattern)} for ${quote(ROLES[role].option)}.`);
    this.take(role, found, (column) => this.names[column].slice(role === 'labels' ? prefix.length : 0));
  }

  private takeCountsColumns(): void {
    const take = (role: keyof typeof COUNTS_COLUMNS): void => {
      if (this.roles[role].length === 0) this.takeNamed(role, COUNTS_COLUMNS[role], undefined, false);
    };
    take('weight');
    if (this.request.countsHoldBaseline) take('baseline');
    if (this.roles.baseline.length > 0) take('compared');
  }

  private isIdLike(name: string): boolean {
    return !isNumbered(this.reader) && (isId(name) || isIndex(name) || mayBeId(name));
  }

  private guessId(): IdKind {
    const { otherColumns, kind, needs } = this.request;
    const taking = (column: number | undefined, idKind: IdKind): IdKind => {
      this.take('id', column === undefined ? [] : [column]);
      const isGroup = this.roles.group.some((group) => group.column === column);
      return isGroup && idKind === 'id' ? 'guess' : idKind;
    };
    const own = this.names.length - (this.reader.added?.length ?? 0);
    const oneLabel = kind !== 'scores' && !(needs.truth === 'required' && needs.prediction === 'required');
    const firstOfTwo =
      oneLabel && own === 2 && !this.taken.has(0) && !this.shared.has(0) && this.roles.scores.length === 0;
    if (isNumbered(this.reader)) return taking(firstOfTwo ? 0 : undefined, 'id');

    const others = new Set(otherColumns.map(plainName));
    const isShared = (column: number): boolean => others.has(plainName(this.names[column]));
    const only = (columns: number[]): number | undefined => {
      const likeliest = columns.length > 1 && columns.some(isShared) ? columns.filter(isShared) : columns;
      if (likeliest.length < 2) return likeliest[0];
      // By itself a file needs no ids, but a wrong pairing of two would go unnoticed.
      if (otherColumns.length === 0) return undefined;
      return this.fail(
        `${this.list(likeliest)} could each be the id. Set \`id-column\`, to \`none\` for pairing by position.`,
      );
    };
    const id = only(this.open(isId));
    if (id !== undefined || this.roles.count.length > 0) return taking(id, 'id');
    const guess = only(this.open(mayBeId).filter((column) => !this.reader.added?.includes(column)));
    if (guess !== undefined) return taking(guess, firstOfTwo ? 'id' : 'guess');
    const index = this.free((name) => name !== '' && isIndex(name))[0] ?? (this.names[0] === '' ? 0 : undefined);
    if (index !== undefined) return taking(index, 'index');
    const mayBeLabel = ROLES.truth.names(this.names[0]) || isPrediction(this.names[0]) || this.request.isMultiLabel;
    return taking(isShared(0) && !this.taken.has(0) && own > 1 && !mayBeLabel ? 0 : undefined, 'shared');
  }

  private byName(role: 'truth' | 'prediction'): void {
    const columns = this.roles[role].length > 0 ? [] : this.open(ROLES[role].names);
    if (columns.length > 1)
      this.fail(`${this.list(columns)} could each be the ${role}. Set ${quote(ROLES[role].option)}.`);
    this.take(role, columns);
  }

  /** The columns that nothing about them rules out as labels. One that a folder's name gives is never among them. */
  private left(): number[] {
    return this.free((name) => !this.isIdLike(name) && !isFreeText(name) && !isConfidence(name)).filter(
      (column) => !this.shared.has(column) && !this.reader.added?.includes(column),
    );
  }

  private byElimination(role: 'truth' | 'prediction'): void {
    const left = this.left();
    const isOther = role === 'truth' ? isPrediction : isTruth;
    if (
      this.roles[role].length === 0 &&
      left.length === 1 &&
      !isOther(this.names[left[0]]) &&
      !mayBeScore(this.names[left[0]])
    )
      this.take(role, left);
  }

  /** Two files whose other columns are the same need no `label-columns`. */
  private guessLabelColumns(role: 'truth' | 'prediction'): void {
    const { isMultiLabel, given, otherColumns, labelColumns } = this.request;
    const isNamed =
      this.roles[role].length > 0 || this.free((name) => ROLES[role].names(name) || isLabel(name)).length > 0;
    if (!isMultiLabel || given.labels?.length || isNamed || (role === 'prediction' && this.roles.scores.length > 0))
      return;
    const others = new Set([...otherColumns, ...labelColumns].map(plainName));
    const same = this.left().filter(
      (column) => others.has(plainName(this.names[column])) && !/text/i.test(this.names[column]),
    );
    if (same.length > 1) this.take('labels', same);
  }

  private guessLabels(): Choice['labelsAre'] {
    const { roles, request } = this;
    const { truth, prediction } = request.needs;
    if (request.kind === 'scores') return null;
    const holdsBoth =
      truth === 'optional' &&
      (roles.scores.length > 0 || roles.prediction.length > 0 || this.free(isPrediction).length > 0);
    const side = truth === 'required' || holdsBoth ? 'truth' : 'prediction';
    this.guessLabelColumns(side);
    const labelsAre = roles.labels.length > 0 && roles[side].length === 0 ? side : null;
    const lacks = (role: 'truth' | 'prediction'): boolean => roles[role].length === 0 && labelsAre !== role;

    if (prediction !== 'none' && lacks('prediction')) this.byName('prediction');
    const needsPrediction =
      prediction === 'required' ||
      (prediction === 'optional' && roles.scores.length === 0 && request.kind === 'baseline');
    if (needsPrediction && truth !== 'required' && lacks('prediction')) this.byElimination('prediction');
    if (lacks('truth') && (truth === 'required' || (truth === 'optional' && this.open(ROLES.truth.names).length === 1)))
      this.byName('truth');
    if (truth === 'required' && lacks('truth')) this.byElimination('truth');
    const several =
      this.left().length > 2
        ? ` For a 0/1 column a label, set ${request.isMultiLabel ? '' : '`multi-label` and '}\`label-columns\`.`
        : '';
    if (truth === 'required' && lacks('truth')) {
      const elsewhere = request.kind === 'truth' ? '' : ', or give the true labels as `truth`';
      this.fail(`no column is known as the truth. Set \`truth-column\`${elsewhere}.${several}`);
    }
    // Beside a separate truth, `label` and one more column could be either way round.
    if (needsPrediction && truth === 'required' && lacks('prediction')) this.byElimination('prediction');
    if (!needsPrediction || !lacks('prediction')) return labelsAre;
    const scores = this.free(mayBeScore);
    const fromScores = scores.length > 0 ? `, or \`score-columns\` to predict from ${this.list(scores)}` : '';
    return this.fail(
      `no column is known as the prediction. Set \`${request.kind === 'baseline' ? 'baseline' : 'prediction'}-column\`${fromScores}.${several}`,
    );
  }

  private refuseUnusedCount(idKind: IdKind): void {
    const [count] = this.free(isCount).filter((column) => !this.shared.has(column));
    const hasIds = this.roles.id.length > 0 && idKind !== 'index';
    if (count === undefined || hasIds || this.roles.truth.length === 0 || this.request.given.count?.length) return;
    this.fail(
      `each row may stand for several. Set ${quote(`count-column: ${this.names[count]}`)} if so, and \`count-column: none\` if not.`,
    );
  }
}
