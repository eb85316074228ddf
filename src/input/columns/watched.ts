import { isNumbered } from '../../formats/reader.js';
import type { ChosenColumn, RoleAssignment, WatchedColumns } from './assignment.js';
import { isFreeText, isId, isIndex, lastKey, mayBeId } from './column-names.js';

// Only a column's name gets it watched, so a file that has none of these costs nothing more to read.

const MOST_KEYS = 3;
const MOST_PARTS = 6;

const words = (list: string): RegExp => new RegExp(`(^| )(${list.split(/\s+/).join('|')})( |$)`);
const EXAMPLE = words('idx index row key hash uuid guid uid qid docid url uri path file filename image img video clip');
const MODEL = words(`model provider system engine method algorithm classifier estimator variant version filter prompt
  config run seed trial repeat rep repetition iteration epoch step checkpoint ckpt`);
const SPLIT = words(
  'split set subset dataset partition fold phase stage mode usage part sample source type role group',
);
const SPLIT_FLAG = words('train training test holdout');

/** `vars.testIdx` is `vars test idx`. */
function spaced(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

export const mayNameModel = (name: string): boolean => MODEL.test(spaced(name));
export const mayFlagSplit = (name: string): boolean =>
  SPLIT_FLAG.test(spaced(name)) && /^(is|in)?( ?[a-z]+)( set)?$/.test(spaced(name));
export const mayNameSplit = (name: string): boolean => SPLIT.test(spaced(name)) || mayFlagSplit(name);

function mayNameExample(name: string): boolean {
  const key = lastKey(name);
  const isKey = isId(key) || isIndex(key) || mayBeId(key) || EXAMPLE.test(spaced(key));
  return isKey && !mayNameModel(name) && !/label|class|pred|target|categor/i.test(name);
}

/** The columns without a role that could show that rows are pooled. */
export function watchedColumns(assignment: RoleAssignment): WatchedColumns {
  const { reader, request, names } = assignment;
  // Outside text files, a column such as `image` most often holds the image itself.
  const isLarge = (name: string): boolean =>
    isFreeText(name) || (reader.unit === 'row' && /^(image|img|video|clip|file)$/i.test(name));
  const first = (most: number, test: (name: string) => boolean): ChosenColumn[] =>
    (isNumbered(reader) || request.kind === 'scores' ? [] : assignment.free((name) => test(name) && !isLarge(name)))
      .slice(0, most)
      .map((column) => ({ column, name: names[column] }));
  return {
    keys: first(request.given.id?.[0] === 'none' ? 0 : MOST_KEYS, mayNameExample),
    parts: [
      ...first(MOST_PARTS, mayNameSplit),
      ...first(MOST_PARTS, (name) => mayNameModel(name) && !mayNameSplit(name)),
    ],
  };
}
