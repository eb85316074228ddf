import { distance } from 'fastest-levenshtein';
import { renameLine } from '../data/labels.js';
import { sumOf } from '../data/rows.js';
import type { ClassResult } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { taskOf } from '../tasks/tasks.js';
import { areOpposites, formatCount, listed, quote, quoteList, visible } from '../text/text.js';
import { labelled, text } from './blocks.js';
import type { Section } from './sections/section.js';

// Predictions outside the true classes. From a language model, they are mostly free text.

/** Up to this many keep a column each. */
const FEW_UNKNOWN = 3;
const MOST_CLASSES = 12;
const MOST_NAMED = 3;
const MOST_TRIED = 20;

/** With one label a row: the classes that only the predictions hold, the commonest first. */
function predictedOnly(result: Result): ClassResult[] {
  if (taskOf(result).matrix !== 'counts' || taskOf(result).holdsItems) return [];
  return result.classes.filter(({ support, fp }) => support === 0 && fp > 0).sort((a, b) => b.fp - a.fp);
}

/** The same, where there are too many to show apart. */
export function unknownLabelsOf(result: Result): ClassResult[] {
  const unknownLabels = predictedOnly(result);
  return unknownLabels.length > FEW_UNKNOWN ? unknownLabels : [];
}

/** The labels that get a row and a column. */
export function classLabels(result: Result): string[] {
  const unknownLabels = new Set(unknownLabelsOf(result).map(({ label }) => label));
  return result.labels.filter((label) => !unknownLabels.has(label));
}

export function hasManyClasses(result: Result): boolean {
  return classLabels(result).length > MOST_CLASSES;
}

export function isBinary(result: Result): boolean {
  return taskOf(result).matrix === 'counts' && classLabels(result).length === 2;
}

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;

/** The one class that some text spells but for punctuation or a slip, or names in a few words with no denial. */
function nearestClass(unknown: string, labels: string[]): string | undefined {
  const words = wordsOf(unknown);
  const tests = [
    (candidate: string): boolean => candidate === words,
    (candidate: string): boolean =>
      candidate.length > 6 &&
      !/\d/.test(candidate) &&
      distance(candidate, words) <= (candidate.length > 10 ? 2 : 1) &&
      !areOpposites(candidate, words),
    (candidate: string): boolean =>
      words.includes(candidate) &&
      !/ (not?|non|un|anti|never|without|neither|nor|cannot|t|or) /.test(words.replace(candidate, ' ')),
  ];
  const [found = []] = tests
    .map((test) => labels.filter((label) => test(wordsOf(label))))
    .filter(({ length }) => length > 0);
  return found.length === 1 ? found[0] : undefined;
}

function renamesFor(result: Result): string[] {
  const known = result.classes.filter(({ support }) => support > 0).map(({ label }) => label);
  return predictedOnly(result)
    .slice(0, MOST_TRIED)
    .flatMap(({ label }) => {
      const nearest = label.length <= 60 && visible(label) === label && nearestClass(label, known);
      return nearest ? [quote(renameLine(label, nearest), 200)] : [];
    });
}

/** The one place where the comment explains predictions that are no class. */
export const notAClass: Section = (result) => {
  const renames = renamesFor(result);
  if (unknownLabelsOf(result).length + renames.length === 0) return [];
  const unknown = predictedOnly(result);
  const count = sumOf(unknown, ({ fp }) => fp);
  const amount =
    result.effectiveRows === null
      ? `${formatCount(count)} ${count === 1 ? 'prediction matches' : 'predictions match'}`
      : 'Some predictions match';
  const spellings = unknown.map(({ label }) => label);
  const remedy =
    renames.length > 0
      ? ` To count them as the class that they name, add \`label-map\` lines such as ${listed(renames.slice(0, 2))}.`
      : '';
  return [text(labelled('Not a class', `${amount} no true label: ${quoteList(spellings, MOST_NAMED)}.${remedy}`))];
};
