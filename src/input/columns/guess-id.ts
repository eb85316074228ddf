import { isNumbered } from '../../formats/reader.js';
import type { IdKind } from '../cells/ids.js';
import type { Casting } from './assignment.js';
import { isId, isIndex, isPrediction, mayBeId, plainName } from './column-names.js';
import { ROLES } from './roles.js';

export function guessId(casting: Casting): IdKind {
  const { otherColumns, kind, needs } = casting.request;
  const taking = (column: number | undefined, idKind: IdKind): IdKind => {
    casting.take('id', column === undefined ? [] : [column]);
    const isGroup = casting.roles.group.some((group) => group.column === column);
    return isGroup && idKind === 'id' ? 'guess' : idKind;
  };
  const own = casting.names.length - (casting.reader.added?.length ?? 0);
  const oneLabel = kind !== 'scores' && !(needs.truth === 'required' && needs.prediction === 'required');
  const firstOfTwo =
    oneLabel && own === 2 && !casting.taken.has(0) && !casting.shared.has(0) && casting.roles.scores.length === 0;
  if (isNumbered(casting.reader)) return taking(firstOfTwo ? 0 : undefined, 'id');

  const others = new Set(otherColumns.map(plainName));
  const isShared = (column: number): boolean => others.has(plainName(casting.names[column]));
  const only = (columns: number[]): number | undefined => {
    const likeliest = columns.length > 1 && columns.some(isShared) ? columns.filter(isShared) : columns;
    if (likeliest.length < 2) return likeliest[0];
    // By itself a file needs no ids, but a wrong pairing of two would go unnoticed.
    if (otherColumns.length === 0) return undefined;
    return casting.fail(
      `${casting.list(likeliest)} could each be the id. Set \`id-column\`, to \`none\` for pairing by position.`,
    );
  };
  const id = only(casting.open(isId));
  if (id !== undefined || casting.roles.count.length > 0) return taking(id, 'id');
  const guess = only(casting.open(mayBeId).filter((column) => !casting.reader.added?.includes(column)));
  if (guess !== undefined) return taking(guess, firstOfTwo ? 'id' : 'guess');
  const index = casting.free((name) => name !== '' && isIndex(name))[0] ?? (casting.names[0] === '' ? 0 : undefined);
  if (index !== undefined) return taking(index, 'index');
  const mayBeLabel =
    ROLES.truth.names(casting.names[0]) || isPrediction(casting.names[0]) || casting.request.isMultiLabel;
  return taking(isShared(0) && !casting.taken.has(0) && own > 1 && !mayBeLabel ? 0 : undefined, 'shared');
}
