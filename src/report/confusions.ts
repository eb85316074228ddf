import type { Result } from '../result/schema.js';
import { formatCount, listed } from '../text/text.js';
import { type Block, text } from './blocks.js';
import { type ChangedCell, confusionsOf, grownConfusions } from './changed-cells.js';
import { labelText, signedWhole } from './wording.js';

const MOST_NAMED = 3;

/** One list: the mix-ups of two classes that grew most, or where none grew, the commonest. */
export function confusionLine(result: Result, noun: string, verb: string): Block[] {
  const ofTwoClasses = ({ truth, prediction, count }: ChangedCell): boolean =>
    truth !== null && prediction !== null && count > 0;
  const grown = grownConfusions(result).filter(ofTwoClasses);
  const items = (grown.length > 0 ? grown : confusionsOf(result).filter(ofTwoClasses))
    .slice(0, MOST_NAMED)
    .map(
      ({ truth, prediction, count, change }) =>
        `${labelText(truth)} ${verb} ${labelText(prediction)} (${grown.length > 0 ? signedWhole(change) : formatCount(count)})`,
    );
  const title = grown.length > 0 ? `${noun} that grew most:` : `Commonest ${noun.toLowerCase()}:`;
  return items.length > 0 ? [text([{ strong: title }, ` ${listed(items)}.`])] : [];
}
