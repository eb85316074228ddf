import type { SeveralLabels } from '../../input/coding/label-checks.js';
import { quote } from '../../text/text.js';

// Without the right `label-separator`, each row's text would pass for one label.

const PUNCTUATION = /[|;,]/;
const ANY_SEPARATOR = /[\s|;,/+&]+/;

const wordsOf = (label: string): string[] => label.replace(/^\[|\]$/g, '').split(ANY_SEPARATOR);

export const unsplitLabels: SeveralLabels = {
  remedy: (label, { separator }) => {
    const mark = PUNCTUATION.exec(label)?.[0] ?? /[/+&]/.exec(label)?.[0] ?? 'space';
    const also = separator === undefined ? '' : ', and use the same separator in every row';
    return `Set ${quote(`label-separator: ${mark === '|' || mark === ',' || mark === '&' ? `"${mark}"` : mark}`)} to split it${also}.`;
  },
  sign: ({ isUnsplit }, other, known, { separator }) => {
    if (!isUnsplit) return () => false;
    const uses = new Map<string, number>();
    for (const label of known) for (const word of new Set(wordsOf(label))) uses.set(word, (uses.get(word) ?? 0) + 1);
    // Where no row of either column has two labels, words that recur from label to label are the likelier labels.
    const mayBeWords = separator === undefined && other.isUnsplit;
    const isLabel = (word: string): boolean => known.has(word) || known.has(`[${word}]`);
    return (label) => {
      const words = wordsOf(label);
      const recurs = (word: string): boolean => (uses.get(word) ?? 0) > 1;
      return (
        PUNCTUATION.test(label) || (words.length > 1 && (words.every(isLabel) || (!!mayBeWords && words.some(recurs))))
      );
    };
  },
};
