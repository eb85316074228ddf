import { renameLine } from '../../data/labels.js';
import type { Result } from '../../result/schema.js';
import { sumOf } from '../../text/numbers.js';
import { formatCount, listed, quote, quoteList, visible } from '../../text/text.js';
import { text } from '../blocks.js';
import { nearestClass, predictedOnly, unknownLabelsOf } from '../unknown-labels.js';
import type { Section } from './section.js';

const MOST_NAMED = 3;
const MOST_TRIED = 20;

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
  const spellings = quoteList(
    unknown.map(({ label }) => label),
    MOST_NAMED,
  );
  const remedy =
    renames.length > 0
      ? ` To count them as the class that they name, add \`label-map\` lines such as ${listed(renames.slice(0, 2))}.`
      : '';
  return [text([{ strong: 'Not a class:' }, ` ${amount} no true label: ${spellings}.${remedy}`])];
};
