import { LIMITS } from '../../data/limits.js';
import { fileError, type InputFile } from '../../formats/files.js';
import type { Reader } from '../../formats/reader.js';
import { quote } from '../../text/text.js';
import type { IdKind } from '../cells/ids.js';
import { type ColumnChoice, type ColumnRequest, RoleAssignment } from './assignment.js';
import { applyOptions } from './by-options.js';
import { isCount, isId, isIndex } from './column-names.js';
import { guessId } from './guess-id.js';
import { guessLabels } from './guess-labels.js';
import { findScoreNames } from './score-names.js';
import { watchedColumns } from './watched.js';

/** Options first, each applied as it is written. Only what they leave open is guessed: by name, then by elimination. */
export async function chooseColumns(file: InputFile, reader: Reader, request: ColumnRequest): Promise<ColumnChoice> {
  if (reader.columns.length === 0)
    throw fileError(file, 'this has no columns. Check the step that writes it, and give each row its label.');
  const assignment = new RoleAssignment(file, reader, request);
  const { roles } = assignment;
  const { kind, given } = request;
  applyOptions(assignment);
  const idKind = roles.id.length > 0 || given.id?.[0] === 'none' ? 'id' : guessId(assignment);
  if (kind === 'scores' && !given.scores?.length)
    assignment.take(
      'scores',
      assignment.free((name) => !assignment.isIdLike(name)).filter((column) => !assignment.shared.has(column)),
    );
  await findScoreNames(assignment);
  const labelsAre = guessLabels(assignment);
  refuseUnusedCount(assignment, idKind);
  if (kind === 'truth' && request.searchesAll) searchUnused(assignment);
  if (roles.searched.length > LIMITS.searchedColumns)
    throw fileError(
      file,
      `\`find-slices\` takes ${roles.searched.length} columns here, and the limit is ${LIMITS.searchedColumns}. Name those to search.`,
    );
  const spare = assignment.free(() => true).map((column) => assignment.names[column]);
  return { roles, idKind, labelsAre, spare, watched: watchedColumns(assignment) };
}

function searchUnused(assignment: RoleAssignment): void {
  const { searched, weight, group } = assignment.roles;
  const used = new Set([...searched, ...weight, ...group].map(({ column }) => column));
  assignment.take(
    'searched',
    assignment.free((name) => !isId(name) && !isIndex(name)).filter((column) => !used.has(column)),
  );
}

function refuseUnusedCount(assignment: RoleAssignment, idKind: IdKind): void {
  const [count] = assignment.free(isCount).filter((column) => !assignment.shared.has(column));
  const hasIds = assignment.roles.id.length > 0 && idKind !== 'index';
  if (count === undefined || hasIds || assignment.roles.truth.length === 0 || assignment.request.given.count?.length)
    return;
  assignment.fail(
    `the column ${quote(assignment.names[count])} may say how many examples each row stands for. Set ${quote(`count-column: ${assignment.names[count]}`)} if so, and \`count-column: none\` if not.`,
  );
}
