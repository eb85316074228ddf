import { LIMITS } from '../../data/limits.js';
import { isFreeText, isId, isIndex } from '../../formats/column-names.js';
import { fileError } from '../../formats/files.js';
import { isNumbered, type Reader } from '../../formats/reader.js';
import { formatCount, plural, quote } from '../../text/text.js';
import type { TableFile } from '../tables/table-file.js';
import { type ColumnChoice, type ColumnRequest, namesOf, RoleAssignment } from './assignment.js';
import { applyOptions } from './by-options.js';
import { guessId, guessLabels } from './guesses.js';
import { ROLE_NAMES, ROLES } from './roles.js';
import { findScoreNames } from './score-names.js';

/** Options first, each applied as it is written. Only what they leave open is guessed: by name, then by elimination. */
export async function chooseColumns(file: TableFile, reader: Reader, request: ColumnRequest): Promise<ColumnChoice> {
  if (reader.columns.length === 0)
    throw fileError(file, 'this has no columns. Check the step that writes it, and give each row its label.');
  const assignment = new RoleAssignment(file, reader, request);
  const { roles } = assignment;
  const { kind, given } = request;
  applyOptions(assignment);
  const idKind = assignment.has('ids') || given.ids[0] === 'none' ? 'id' : guessId(assignment);
  if (kind === 'scores' && given.scores.length === 0) {
    const rest = assignment.unclaimed((name) => !assignment.isIdLike(name));
    assignment.take('scores', rest);
  }
  await findScoreNames(assignment);
  const labelsAre = kind === 'scores' ? null : guessLabels(assignment);
  if (kind === 'truth' && request.searchesAll) {
    const used = new Set([...roles.searched, ...roles.weights, ...roles.groupNames].map(({ column }) => column));
    const unused = assignment.free((name) => !isId(name) && !isIndex(name)).filter(({ column }) => !used.has(column));
    assignment.take('searched', unused);
  }
  if (roles.searched.length > LIMITS.searchedColumns)
    throw fileError(
      file,
      `\`find-slices\` takes ${roles.searched.length} columns here, and the limit is ${LIMITS.searchedColumns}. Name those to search.`,
    );
  if (!isNumbered(reader) && kind !== 'scores' && !request.watchesNone) watchSpare(assignment);
  const words = file.records?.how ?? describe(assignment);
  return { roles, idKind, labelsAre, spare: namesOf(assignment.free(() => true)), words };
}

/** Only a column's name gets it watched, so a file that has none of these costs nothing more to read. */
function watchSpare(assignment: RoleAssignment): void {
  const { reader, request, roles } = assignment;
  // Outside text files, a column such as `image` most often holds the image itself.
  const isLarge = (name: string): boolean =>
    isFreeText(name) || (reader.unit === 'row' && /^(image|img|video|clip|file)$/i.test(name));
  for (const role of ROLE_NAMES) {
    const { watches } = ROLES[role];
    if (watches) roles[role] = assignment.free((name) => watches.names(name) && !isLarge(name)).slice(0, watches.most);
  }
  if (request.given.ids[0] === 'none') roles.possibleKeys = [];
}

function describe({ roles, reader }: RoleAssignment): string {
  const chosen = ROLE_NAMES.filter((role) => ROLES[role].word && roles[role].length > 0).map((role) => {
    const name = reader.columns[roles[role][0].column];
    const more = roles[role].length > 1 ? ` and ${formatCount(roles[role].length - 1)} more` : '';
    return `${ROLES[role].word} ${isNumbered(reader) ? `column ${name}` : quote(name)}${more}`;
  });
  const title = reader.titleLines ? [`${plural(reader.titleLines, 'title line')} skipped`] : [];
  return [...chosen, ...title, ...(reader.header === 'none' ? ['no header'] : [])].join(', ');
}
