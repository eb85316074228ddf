import { listed, whole } from '../../text/text.js';
import { type Block, text } from '../blocks.js';
import { type ChangedCell, confusionsOf } from '../confusions.js';
import { labelText, signedWhole } from '../wording.js';
import { MOST_CLASSES } from './matrix.js';
import type { Section } from './section.js';

function sentence(title: string, cells: ChangedCell[], amount: (cell: ChangedCell) => string): Block[] {
  const items = cells.map(
    (cell) => `${labelText(cell.truth)} predicted as ${labelText(cell.prediction)} (${amount(cell)})`,
  );
  return items.length > 0 ? [text([{ strong: title }, ` ${listed(items)}.`])] : [];
}

export const confusions: Section = (result) => {
  const cells = confusionsOf(result);
  const grown = cells.filter(({ change }) => change > 0).sort((a, b) => b.change - a.change);
  const largest = result.labels.length > MOST_CLASSES ? cells.filter(({ count }) => count > 0) : [];
  return [
    ...sentence('Confusions that grew most:', grown.slice(0, 3), ({ change }) => signedWhole(change)),
    ...sentence('Top confusions:', largest.slice(0, 5), ({ count }) => whole(count)),
  ];
};
