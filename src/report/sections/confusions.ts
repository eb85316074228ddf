import { renameLine } from '../../data/labels.js';
import { formatCount, listed, quote, visible } from '../../text/text.js';
import { type Block, text } from '../blocks.js';
import { type ChangedCell, confusionsOf, grownConfusions } from '../changed-cells.js';
import { hasManyClasses, nearestClass, unknownLabelsOf } from '../unknown-labels.js';
import { labelText, signedWhole } from '../wording.js';
import type { Section } from './section.js';

const MOST_SPELLINGS = 5;
const MOST_TRIED = 20;

function sentence(title: string, items: string[]): Block[] {
  return items.length > 0 ? [text([{ strong: title }, ` ${listed(items)}.`])] : [];
}

export const confusions: Section = (result) => {
  const isSets = result.task === 'multi-label';
  const isShown = ({ prediction }: ChangedCell): boolean => !isSets || prediction !== null;
  const name = ({ truth, prediction }: ChangedCell): string =>
    `${quote(truth)} ${isSets ? 'missed for' : 'predicted as'} ${labelText(prediction)}`;
  const grown = grownConfusions(result)
    .filter(isShown)
    .slice(0, hasManyClasses(result) ? 5 : 3);
  const largest =
    isSets || hasManyClasses(result) ? confusionsOf(result).filter((cell) => cell.count > 0 && isShown(cell)) : [];
  const top = largest.slice(0, grown.length > 0 ? 3 : 5);
  return [
    ...sentence(
      `${isSets ? 'Swaps' : 'Confusions'} that grew most:`,
      grown.map((cell) => `${name(cell)} (${signedWhole(cell.change)})`),
    ),
    ...sentence(
      isSets ? 'Commonest swaps:' : 'Top confusions:',
      (top.every((cell) => grown.includes(cell)) ? [] : top).map(
        (cell) => `${name(cell)} (${formatCount(cell.count)})`,
      ),
    ),
  ];
};

export const notAClass: Section = (result) => {
  const unknownLabels = unknownLabelsOf(result);
  const known = result.classes.filter(({ support }) => support > 0).map(({ label }) => label);
  const renames = result.classes
    .filter(({ support, fp }) => support === 0 && fp > 0)
    .sort((a, b) => b.fp - a.fp)
    .slice(0, MOST_TRIED)
    .flatMap(({ label }) => {
      const nearest = label.length <= 60 && visible(label) === label && nearestClass(label, known);
      return nearest ? [quote(renameLine(label, nearest), 200)] : [];
    });
  const spellings = unknownLabels
    .slice(0, MOST_SPELLINGS)
    .map(({ label, fp }) => `${quote(label)} (${formatCount(fp)})`);
  const sentences = [
    unknownLabels.length > 0 && `${listed(spellings, unknownLabels.length)}.`,
    renames.length > 0 &&
      `To count near misses as their class, add to \`label-map\`: ${listed(renames.slice(0, MOST_SPELLINGS))}.`,
  ].filter(Boolean);
  return sentences.length > 0 && result.task === 'single-label'
    ? [text([{ strong: 'Not a class:' }, ` ${sentences.join(' ')}`])]
    : [];
};
