import * as names from '../../formats/column-names.js';
import { isNumbered } from '../../formats/reader.js';
import { plainName, quoteList } from '../../text/text.js';
import type { IdKind } from '../cells/ids.js';
import { type ChosenColumn, namesOf, type RoleAssignment } from './assignment.js';
import { namerOf } from './roles.js';

// The columns that no option names.

type Side = 'truth' | 'prediction';

const USUAL_NAMES = { truth: names.namesTruth, prediction: names.isPrediction };

export function guessId(assignment: RoleAssignment): IdKind {
  const { reader, roles, taken, shared } = assignment;
  const { otherColumns, kind, needs, takesFlagColumns } = assignment.request;
  const first = { column: 0, name: reader.columns[0] };
  const taking = (chosen: ChosenColumn | false, idKind: IdKind): IdKind => {
    if (chosen) assignment.take('ids', [chosen]);
    const isGroup = chosen && roles.groupNames.some(({ column }) => column === chosen.column);
    return isGroup && idKind === 'id' ? 'guess' : idKind;
  };
  // Beside labels, a file is read as it would be without its numbers.
  const numbers = needs.prediction === 'none' ? 0 : roles.numbers.length;
  const width = reader.columns.length - (reader.added?.length ?? 0) - numbers;
  const oneLabel = kind !== 'scores' && !(needs.truth === 'required' && needs.prediction === 'required');
  const firstOfTwo = oneLabel && width === 2 && !taken.has(0) && !shared.has(0) && !assignment.has('scores');
  if (isNumbered(reader)) return taking(firstOfTwo && first, 'id');

  const isInBoth = ({ name }: ChosenColumn): boolean => names.isAmong(otherColumns, name);
  const only = (columns: ChosenColumn[]): ChosenColumn | false => {
    const likeliest = columns.some(isInBoth) ? columns.filter(isInBoth) : columns;
    // By itself a file needs no ids, but a wrong pairing of two would go unnoticed.
    if (likeliest.length < 2 || otherColumns.length === 0) return likeliest.length === 1 && likeliest[0];
    return assignment.fail(
      `${quoteList(namesOf(likeliest))} could each be the id. Name the right one in \`id-column\`, or set \`id-column: none\` to pair the rows by position.`,
    );
  };
  const id = only(assignment.open(names.isId));
  if (id || assignment.has('counts')) return taking(id, 'id');
  const guess = only(assignment.open(names.mayBeId).filter(({ column }) => !reader.added?.includes(column)));
  if (guess) return taking(guess, firstOfTwo ? 'id' : 'guess');
  const [index = first.name === '' && first] = assignment.free((name) => name !== '' && names.isIndex(name));
  if (index) return taking(index, 'index');
  const mayBeLabel = names.namesAnswer(first.name) || takesFlagColumns;
  return taking(isInBoth(first) && !taken.has(0) && width > 1 && !mayBeLabel && first, 'shared');
}

/** The columns that nothing about them rules out as labels. */
function possibleLabels(assignment: RoleAssignment): ChosenColumn[] {
  const { others = [] } = assignment.request.taskColumns ?? {};
  const isOther = (name: string): boolean =>
    names.isFreeText(name) || names.isConfidence(name) || names.isAmong(others, name);
  return assignment.unclaimed((name) => !assignment.isIdLike(name) && !isOther(name));
}

/** The column of each class in `labels`, if all have one. */
function declaredColumns(assignment: RoleAssignment): ChosenColumn[] {
  const declared = new Set(assignment.request.declared);
  const columns = assignment.free((name) => declared.has(name));
  return !isNumbered(assignment.reader) && columns.length === declared.size ? columns : [];
}

/** Columns that `labels` names, or that are all two files share, need no `label-columns`. */
function flagColumns(assignment: RoleAssignment, side: Side): ChosenColumn[] {
  const { takesFlagColumns, given, otherColumns, labelColumns = [] } = assignment.request;
  const isNamed = assignment.free((name) => USUAL_NAMES[side](name) || names.isLabel(name)).length > 0;
  const isSettled = isNamed || assignment.has(side) || (side === 'prediction' && assignment.has('scores'));
  if (!takesFlagColumns || given.labels.length > 0 || isSettled) return [];
  const declared = declaredColumns(assignment);
  if (declared.length > 0) return declared;
  const others = new Set([...otherColumns, ...labelColumns].map(plainName));
  const inBoth = possibleLabels(assignment).filter(
    ({ name }) => others.has(plainName(name)) && !/text/i.test(name) && !names.namesAnswer(name),
  );
  return inBoth.length > 1 ? inBoth : [];
}

/** Gives what the 0/1 columns of `labels` are, if there are any. */
export function guessLabels(assignment: RoleAssignment): Side | null {
  const { kind, needs, taskColumns, takesFlagColumns } = assignment.request;
  const isKnown = (role: Side): boolean => assignment.has(role) || assignment.free(USUAL_NAMES[role]).length > 0;
  const byTaskName = (role: Side, owner: Side | 'either'): void => {
    const columns = taskColumns ? assignment.free((name) => names.ownerOf(name, taskColumns) === owner) : [];
    if (columns.length === 1 && needs[role] !== 'none' && !isKnown(role)) assignment.take(role, columns);
  };
  byTaskName('truth', 'truth');
  byTaskName('prediction', 'prediction');
  // A name that could be either's is the truth only beside a known prediction.
  if (kind === 'truth' || isKnown('prediction')) byTaskName('truth', 'either');

  const holdsBoth = needs.truth === 'optional' && (assignment.has('scores') || isKnown('prediction'));
  const side = needs.truth === 'required' || holdsBoth ? 'truth' : 'prediction';
  assignment.take('labels', flagColumns(assignment, side));
  const labelsAre = assignment.has('labels') && !assignment.has(side) ? side : null;
  const lacks = (role: Side): boolean => needs[role] !== 'none' && !assignment.has(role) && labelsAre !== role;

  const byName = (role: Side): void => {
    const columns = lacks(role) ? assignment.open(USUAL_NAMES[role]) : [];
    if (columns.length < 2) assignment.take(role, columns);
    else if (role === 'prediction' || needs.truth === 'required')
      assignment.fail(`${quoteList(namesOf(columns))} could each be the ${role}. Set ${namerOf(role)}.`);
  };
  const byElimination = (role: Side, remedy: string): void => {
    if (!lacks(role)) return;
    const left = possibleLabels(assignment);
    const isOther = role === 'truth' ? names.isPrediction : names.isTruth;
    if (left.length === 1 && !isOther(left[0].name) && !names.mayBeScore(left[0].name)) assignment.take(role, left);
    const mayBeFlags = left.length > (takesFlagColumns ? 1 : 2) || declaredColumns(assignment).length > 0;
    const asFlags = ` If each label has a column of 0s and 1s, set ${takesFlagColumns ? '' : '`task: multi-label` and '}\`label-columns\`.`;
    if (lacks(role))
      assignment.fail(`no column is known as the ${role}. Set ${remedy}.${mayBeFlags && !taskColumns ? asFlags : ''}`);
  };
  byName('prediction');
  if (needs.truth === 'required') {
    byName('truth');
    byElimination('truth', `\`truth-column\`${kind === 'truth' ? '' : ', or give a file of true labels as `truth`'}`);
  }
  if (needs.prediction === 'required' || (kind === 'baseline' && !assignment.has('scores'))) {
    const scores = namesOf(assignment.free(names.mayBeScore));
    const fromScores = scores.length > 0 ? `, or set \`score-columns\` to predict from ${quoteList(scores)}` : '';
    byElimination('prediction', namerOf(kind === 'baseline' ? 'baseline' : 'prediction') + fromScores);
  }
  // A file that need not hold the truth gives a lone `label` to the prediction.
  byName('truth');
  return labelsAre;
}
