import { usualPositive } from '../../data/labels.js';
import type { Keys } from '../../evaluation/config.js';
import { mayBeScore } from '../../input/columns/column-names.js';
import { OF_PREDICTION } from '../../input/labels/label-options.js';
import type { Column } from './columns.js';
import { saysPredicted, wordsOf } from './names.js';

/** An option that takes a list cannot name a column with a comma. */
export const canBeListed = (name: string): boolean => /^[^,\n]+$/.test(name) && !name.endsWith('*');

export function probabilitiesIn(columns: Column[]): Column[] {
  return columns.filter(({ name, holds }) => holds === 'probabilities' && canBeListed(name));
}

export const saysScore = (name: string): boolean => mayBeScore(name) || saysPredicted(name);

/** The probability of each class, where each has one column that ends in its name and the first row's add up to 1. */
export function columnsOfClasses(columns: Column[], classes: Iterable<string>): Column[] | null {
  const spaced = (name: string): string => ` ${wordsOf(name).join(' ')}`;
  const found = [...classes].map((label) => {
    const own = probabilitiesIn(columns).filter(({ name }) => spaced(name).endsWith(spaced(label)));
    // `prob_not_spam` ends in `spam` too.
    return own.sort((a, b) => a.name.length - b.name.length)[0];
  });
  if (found.length < 2 || found.some((column) => !column) || new Set(found).size < found.length) return null;
  return Math.abs(found.reduce((sum, { cells }) => sum + Number(cells[0]), 0) - 1) < 0.05 ? found : null;
}

/**
 * What `score-of` must be for the labels to follow from the scores: the one of two classes that has all the higher
 * scores, or `prediction` when no score is below a guess. Null when the labels do not follow.
 */
export function scoreOf(scores: Column, labels: Column): string | null {
  const classes = [...new Set(labels.cells)];
  const scoresOf = (label: string): number[] =>
    scores.cells.filter((_, row) => labels.cells[row] === label).map(Number);
  const isAbove = (high: string, low: string): boolean => Math.min(...scoresOf(high)) >= Math.max(...scoresOf(low));
  const higher = classes.length === 2 ? classes.find((label, at) => isAbove(label, classes[1 - at])) : undefined;
  return higher ?? (scores.cells.every((cell) => Number(cell) >= 1 / classes.length) ? OF_PREDICTION : null);
}

/** The options that add a model's probabilities to its predicted labels. Null when no column, or several, could be meant. */
export function scoreKeys(columns: Column[], predicted: Column | undefined, classes: string[]): Keys | null {
  const each = columnsOfClasses(columns, classes);
  if (each) return { 'score-columns': each.map(({ name }) => name) };
  const lists = columns.filter(({ name, holds }) => holds === 'lists' && mayBeScore(name) && canBeListed(name));
  if (lists.length === 1) return { 'score-columns': [lists[0].name] };
  if (!predicted || classes.length !== 2) return null;
  const fitting = probabilitiesIn(columns)
    .filter(({ name }) => saysScore(name))
    .map((column) => ({ name: column.name, of: scoreOf(column, predicted) }))
    .filter(({ of }) => of !== null);
  const ofAClass = fitting.filter(({ of }) => of !== OF_PREDICTION);
  const [only, another] = ofAClass.length > 0 ? ofAClass : fitting;
  if (!only?.of || another) return null;
  const isUsual = only.of.toLowerCase() === usualPositive(classes);
  return { 'score-columns': [only.name], ...(!isUsual && { 'score-of': [only.of] }) };
}
