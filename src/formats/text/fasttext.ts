import { parseDecimal } from '../../text/numbers.js';
import type { OpenReader, RowHandler } from '../reader.js';
import { eachLine } from './line-blocks.js';

const PREFIX = '__label__';

/** A line of a test file has labels among its words. A line of output has only labels, best first, or a probability after each. */
function cellsOf(line: string, holdsLists: boolean): unknown[] {
  const words = line.trim().split(/\s+/);
  const isLabel = (word: string): boolean => word.startsWith(PREFIX);
  const labels = words.filter(isLabel).map((word) => word.slice(PREFIX.length));
  const isScored =
    words.length % 2 === 0 && words.every((word, at) => (at % 2 === 0 ? isLabel(word) : parseDecimal(word) !== null));
  const scores = isScored ? labels.map((label, at) => ({ label, score: Math.min(1, Number(words[2 * at + 1])) })) : [];
  const isRanked = isScored || labels.length === words.length;
  return [holdsLists || (labels.length > 1 && !isRanked) ? labels : (labels[0] ?? ''), scores[0]?.score, scores];
}

export const openFastText: OpenReader = async (file, { holdsLists = false }) => {
  const read = async (_wanted: number[], onRow: RowHandler): Promise<undefined> => {
    await eachLine(file, (text, line) => {
      // fastText writes an empty line where no label passes its threshold.
      if (text.trim() !== '' || holdsLists) onRow(cellsOf(text, holdsLists), line);
    });
  };
  return { columns: ['label', 'score', 'scores'], added: [1, 2], header: 'certain', unit: 'line', read };
};
