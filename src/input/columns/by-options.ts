import { isNumbered } from '../../formats/reader.js';
import { quote, suggestion } from '../../text/text.js';
import type { Casting } from './assignment.js';
import { isId, isIndex, isPrediction, plainName } from './column-names.js';
import { COUNTS_COLUMNS, ROLE_NAMES, ROLES, type Role, type RoleName } from './roles.js';

/** Gives each column that an option names its role. Globs come last, so that they take no named column. */
export function applyOptions(casting: Casting): void {
  const { roles, request } = casting;
  const { kind, given, needs } = request;
  const wanted = ROLE_NAMES.filter(
    (role) => (ROLES[role] as Role).files.includes(kind) && needs[role as 'truth'] !== 'none',
  );
  if (request.baselineColumn !== undefined)
    takeNamed(casting, 'prediction', request.baselineColumn, 'baseline-column', true);
  const named = wanted
    .filter((role) => roles[role].length === 0)
    .flatMap((role) => (given[role] ?? []).map((name) => ({ role, name })));
  const isGlob = ({ role, name }: (typeof named)[number]): boolean => 'globs' in ROLES[role] && name.endsWith('*');
  const switchedOff = ({ role, name }: (typeof named)[number]): boolean =>
    name === 'none' && (role === 'id' || role === 'count');
  for (const entry of named) if (!isGlob(entry) && !switchedOff(entry)) takeNamed(casting, entry.role, entry.name);
  if (roles.count.length > 0) takeCountsColumns(casting);
  for (const { role, name } of named.filter(isGlob)) takeGlob(casting, role, name);
}

function find(casting: Casting, option: string, wanted: string): number | undefined {
  const where = (test: (name: string) => boolean): number[] =>
    [...casting.names.keys()].filter((at) => test(casting.names[at]));
  const exact = where((name) => name === wanted);
  const found = exact.length > 0 ? exact : where((name) => name !== '' && plainName(name) === plainName(wanted));
  if (found.length > 1)
    casting.fail(`${quote(wanted)} names ${found.length} columns. Give ${quote(option)} the number of one.`);
  const byNumber = /^[1-9]\d*$/.test(wanted) && Number(wanted) <= casting.names.length ? Number(wanted) - 1 : undefined;
  return found[0] ?? byNumber;
}

/** A baseline may be in another format, or from before a column was added. */
function mustHold(casting: Casting, role: RoleName): boolean {
  return casting.request.kind !== 'baseline' && !('anyFile' in ROLES[role]);
}

function takeNamed(
  casting: Casting,
  role: RoleName,
  wanted: string,
  option: string = ROLES[role].option,
  isRequired = mustHold(casting, role),
): void {
  const column = find(casting, option, wanted);
  const { otherColumns, kind } = casting.request;
  // Only where another file has the id under that name may this one's be guessed.
  const isLost =
    role === 'id' &&
    kind !== 'baseline' &&
    !/^\d+$/.test(wanted) &&
    !otherColumns.some((name) => plainName(name) === plainName(wanted));
  if (column === undefined && (isRequired || isLost)) {
    const nearest = isNumbered(casting.reader) ? '' : suggestion(wanted, casting.names, wanted.length / 2);
    casting.fail(`there is no column ${quote(wanted)} for ${quote(option)}.${nearest}`);
  }
  if (column === undefined) return;
  if ('shares' in ROLES[role]) casting.take(role, [column], () => wanted);
  else if (casting.taken.has(column))
    casting.fail(`${quote(option)} names ${quote(wanted)}, which another option has taken.`);
  else casting.take(role, [column]);
}

function takeGlob(casting: Casting, role: RoleName, pattern: string): void {
  const prefix = pattern.slice(0, -1).toLowerCase();
  const hasRole = (name: string): boolean =>
    isId(name) || isIndex(name) || isPrediction(name) || ROLES.truth.names(name);
  const found = casting
    .free((name) => name.toLowerCase().startsWith(prefix) && !hasRole(name))
    .filter((column) => !casting.shared.has(column));
  if (found.length === 0 && mustHold(casting, role))
    casting.fail(`no column matches ${quote(pattern)} for ${quote(ROLES[role].option)}.`);
  casting.take(role, found, (column) => casting.names[column].slice(role === 'labels' ? prefix.length : 0));
}

function takeCountsColumns(casting: Casting): void {
  const take = (role: keyof typeof COUNTS_COLUMNS): void => {
    if (casting.roles[role].length === 0) takeNamed(casting, role, COUNTS_COLUMNS[role], undefined, false);
  };
  take('weight');
  if (casting.request.countsHoldBaseline) take('baseline');
  if (casting.roles.baseline.length > 0) take('compared');
}
