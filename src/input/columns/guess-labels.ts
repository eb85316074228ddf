import { quote } from '../../text/text.js';
import type { Casting, Choice } from './assignment.js';
import { isConfidence, isFreeText, isLabel, isPrediction, isTruth, mayBeScore, plainName } from './column-names.js';
import { ROLES } from './roles.js';

function byName(casting: Casting, role: 'truth' | 'prediction'): void {
  const columns = casting.open(ROLES[role].names);
  if (columns.length > 1)
    casting.fail(`${casting.list(columns)} could each be the ${role}. Set ${quote(ROLES[role].option)}.`);
  casting.take(role, columns);
}

/** The columns that nothing about them rules out as labels. One that a folder's name gives is never among them. */
function possibleLabels(casting: Casting): number[] {
  return casting
    .free((name) => !casting.isIdLike(name) && !isFreeText(name) && !isConfidence(name))
    .filter((column) => !casting.shared.has(column) && !casting.reader.added?.includes(column));
}

function byElimination(casting: Casting, role: 'truth' | 'prediction'): void {
  const left = possibleLabels(casting);
  const isOther = role === 'truth' ? isPrediction : isTruth;
  if (left.length === 1 && !isOther(casting.names[left[0]]) && !mayBeScore(casting.names[left[0]]))
    casting.take(role, left);
}

/** Two files whose other columns are the same need no `label-columns`. */
function guessLabelColumns(casting: Casting, role: 'truth' | 'prediction'): void {
  const { isMultiLabel, given, otherColumns, labelColumns } = casting.request;
  const isNamed =
    casting.roles[role].length > 0 || casting.free((name) => ROLES[role].names(name) || isLabel(name)).length > 0;
  if (!isMultiLabel || given.labels?.length || isNamed || (role === 'prediction' && casting.roles.scores.length > 0))
    return;
  const others = new Set([...otherColumns, ...labelColumns].map(plainName));
  const same = possibleLabels(casting).filter(
    (column) => others.has(plainName(casting.names[column])) && !/text/i.test(casting.names[column]),
  );
  if (same.length > 1) casting.take('labels', same);
}

export function guessLabels(casting: Casting): Choice['labelsAre'] {
  const { roles, request } = casting;
  const { truth, prediction } = request.needs;
  if (request.kind === 'scores') return null;
  const holdsBoth =
    truth === 'optional' &&
    (roles.scores.length > 0 || roles.prediction.length > 0 || casting.free(isPrediction).length > 0);
  const side = truth === 'required' || holdsBoth ? 'truth' : 'prediction';
  guessLabelColumns(casting, side);
  const labelsAre = roles.labels.length > 0 && roles[side].length === 0 ? side : null;
  const lacks = (role: 'truth' | 'prediction'): boolean => roles[role].length === 0 && labelsAre !== role;

  if (prediction !== 'none' && lacks('prediction')) byName(casting, 'prediction');
  const needsPrediction =
    prediction === 'required' ||
    (prediction === 'optional' && roles.scores.length === 0 && request.kind === 'baseline');
  if (needsPrediction && truth !== 'required' && lacks('prediction')) byElimination(casting, 'prediction');
  if (
    lacks('truth') &&
    (truth === 'required' || (truth === 'optional' && casting.open(ROLES.truth.names).length === 1))
  )
    byName(casting, 'truth');
  if (truth === 'required' && lacks('truth')) byElimination(casting, 'truth');
  const several =
    possibleLabels(casting).length > 2
      ? ` For a 0/1 column a label, set ${request.isMultiLabel ? '' : '`multi-label` and '}\`label-columns\`.`
      : '';
  if (truth === 'required' && lacks('truth')) {
    const elsewhere = request.kind === 'truth' ? '' : ', or give the true labels as `truth`';
    casting.fail(`no column is known as the truth. Set \`truth-column\`${elsewhere}.${several}`);
  }
  // Beside a separate truth, `label` and one more column could be either way round.
  if (needsPrediction && truth === 'required' && lacks('prediction')) byElimination(casting, 'prediction');
  if (!needsPrediction || !lacks('prediction')) return labelsAre;
  const scores = casting.free(mayBeScore);
  const fromScores = scores.length > 0 ? `, or \`score-columns\` to predict from ${casting.list(scores)}` : '';
  return casting.fail(
    `no column is known as the prediction. Set \`${request.kind === 'baseline' ? 'baseline' : 'prediction'}-column\`${fromScores}.${several}`,
  );
}
