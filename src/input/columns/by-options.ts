import { isAmong, isId, isIndex, namesAnswer } from '../../formats/column-names.js';
import { isNumbered } from '../../formats/reader.js';
import { plainName, quote, suggestion } from '../../text/text.js';
import type { RoleAssignment } from './assignment.js';
import { COUNTS_COLUMNS, namerOf, ROLE_NAMES, ROLES, type RoleName } from './roles.js';

/** Gives each column that an option names its role. Globs come last, so that they take no named column. */
export function applyOptions(assignment: RoleAssignment): void {
  const { kind, given, needs, baselineColumn, countsHoldBaseline } = assignment.request;
  if (baselineColumn !== undefined) takeNamed(assignment, 'prediction', baselineColumn, true, '`baseline-column`');
  const wanted = ROLE_NAMES.filter((role) => ROLES[role].files.includes(kind) && needs[role as 'truth'] !== 'none');
  const globs: [RoleName, string][] = [];
  for (const role of wanted.filter((each) => !assignment.has(each) && each !== 'numbers'))
    for (const name of given[role]) {
      if (ROLES[role].several === 'together' && name.endsWith('*')) globs.push([role, name]);
      else if (name !== 'none' || (role !== 'ids' && role !== 'counts')) takeNamed(assignment, role, name);
    }
  const takeSaved = (role: keyof typeof COUNTS_COLUMNS): void => {
    if (assignment.has('counts') && !assignment.has(role)) takeNamed(assignment, role, COUNTS_COLUMNS[role], false);
  };
  takeSaved('weights');
  if (countsHoldBaseline) takeSaved('baseline');
  if (assignment.has('baseline')) takeSaved('compared');
  for (const [role, pattern] of globs) takeGlob(assignment, role, pattern);
  // An option may give a number another role too, but no guess may.
  for (const name of wanted.includes('numbers') ? given.numbers : []) takeNamed(assignment, 'numbers', name);
  for (const { column } of assignment.roles.numbers) assignment.taken.add(column);
  // The truth may hold a copy of such a column, or have its label under that name.
  for (const { column } of assignment.free((name) => kind === 'truth' && isAmong(given.numbers, name)))
    assignment.shared.add(column);
}

/** The columns that an option's value could mean: by their name as written, else as a plain name, else by number. */
export function columnsNamed(names: string[], wanted: string): number[] {
  const where = (test: (name: string) => boolean): number[] => [...names.keys()].filter((at) => test(names[at]));
  const exact = where((name) => name === wanted);
  const found = exact.length > 0 ? exact : where((name) => name !== '' && plainName(name) === plainName(wanted));
  const isNumber = /^[1-9]\d*$/.test(wanted) && Number(wanted) <= names.length;
  return found.length === 0 && isNumber ? [Number(wanted) - 1] : found;
}

function mustHold({ request }: RoleAssignment, role: RoleName, wanted: string): boolean {
  // A baseline may be in another format, or from before a column was added.
  if (request.kind === 'baseline') return false;
  // Only where another file has the id under that name may this one's be guessed.
  return role === 'ids' ? !/^\d+$/.test(wanted) && !isAmong(request.otherColumns, wanted) : !ROLES[role].anyFile;
}

function takeNamed(
  assignment: RoleAssignment,
  role: RoleName,
  wanted: string,
  isRequired = mustHold(assignment, role, wanted),
  option = namerOf(role),
): void {
  const { reader } = assignment;
  const [column, ...more] = columnsNamed(reader.columns, wanted);
  if (more.length > 0)
    assignment.fail(
      `${quote(wanted)} names ${more.length + 1} columns. Give ${option} the number of one, counted from 1.`,
    );
  if (column === undefined) {
    if (!isRequired) return;
    const nearest = isNumbered(reader) ? '' : suggestion(wanted, reader.columns);
    const cause = reader.absentPaths?.get(wanted);
    assignment.fail(`there is no column ${quote(wanted)} for ${option}.${cause ? ` ${cause}` : nearest}`);
  }
  if (role === 'scores') releaseFlags(assignment, (flag) => flag === column);
  const { shares } = ROLES[role];
  if (!shares && assignment.taken.has(column))
    assignment.fail(
      `${option} names ${quote(wanted)}, but another option names that column too. Give each option a column of its own.`,
    );
  assignment.take(role, [{ column, name: shares ? wanted : reader.columns[column] }]);
}

function takeGlob(assignment: RoleAssignment, role: RoleName, pattern: string): void {
  const prefix = pattern.slice(0, -1).toLowerCase();
  const matches = (name: string): boolean =>
    name.toLowerCase().startsWith(prefix) && !isId(name) && !isIndex(name) && !namesAnswer(name);
  if (role === 'scores' && assignment.unclaimed(matches).length === 0)
    releaseFlags(assignment, (flag) => matches(assignment.reader.columns[flag]));
  const found = assignment.unclaimed(matches);
  if (found.length === 0 && mustHold(assignment, role, pattern))
    assignment.fail(`no column matches ${quote(pattern)} for ${namerOf(role)}.`);
  // A label is its column's name without the prefix, unless `labels` lists it with that.
  const keepsPrefix = role !== 'labels' || found.some(({ name }) => assignment.request.declared?.includes(name));
  const bare = found.map(({ column, name }) => ({ column, name: name.slice(prefix.length) }));
  assignment.take(role, keepsPrefix ? found : bare);
}

/** Columns that both `label-columns` and `score-columns` name are flags in the truth, and scores in a model's own file. */
function releaseFlags({ roles, taken, request }: RoleAssignment, test: (column: number) => boolean): void {
  if (request.needs.truth === 'required') return;
  for (const { column } of roles.labels) if (test(column)) taken.delete(column);
  roles.labels = roles.labels.filter(({ column }) => !test(column));
}
