import { fileError, type InputFile } from '../../formats/files.js';
import type { Reader } from '../../formats/reader.js';
import { quote } from '../../text/text.js';
import type { IdKind } from '../cells/ids.js';
import { Casting, type Choice, type ColumnRequest } from './assignment.js';
import { applyOptions } from './by-options.js';
import { isCount } from './column-names.js';
import { guessId } from './guess-id.js';
import { guessLabels } from './guess-labels.js';

/** Options first, each applied as it is written. Only what they leave open is guessed: by name, then by elimination. */
export function chooseColumns(file: InputFile, reader: Reader, request: ColumnRequest): Choice {
  if (reader.columns.length === 0)
    throw fileError(file, 'this has no columns. Check the step that writes it, and give each row its label.');
  const casting = new Casting(file, reader, request);
  const { roles } = casting;
  const { kind, given } = request;
  applyOptions(casting);
  const idKind = roles.id.length > 0 || given.id?.[0] === 'none' ? 'id' : guessId(casting);
  if (kind === 'scores' && !given.scores?.length)
    casting.take(
      'scores',
      casting.free((name) => !casting.isIdLike(name)),
    );
  const labelsAre = guessLabels(casting);
  refuseUnusedCount(casting, idKind);
  return { roles, idKind, labelsAre, spare: casting.free(() => true).map((column) => casting.names[column]) };
}

function refuseUnusedCount(casting: Casting, idKind: IdKind): void {
  const [count] = casting.free(isCount).filter((column) => !casting.shared.has(column));
  const hasIds = casting.roles.id.length > 0 && idKind !== 'index';
  if (count === undefined || hasIds || casting.roles.truth.length === 0 || casting.request.given.count?.length) return;
  casting.fail(
    `each row may stand for several. Set ${quote(`count-column: ${casting.names[count]}`)} if so, and \`count-column: none\` if not.`,
  );
}
