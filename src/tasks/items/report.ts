import { type Block, text } from '../../report/blocks.js';
import { changedCells } from '../../report/changed-cells.js';
import { classMatrix } from '../../report/class-matrix.js';
import { confusionLine } from '../../report/confusions.js';
import { classFlips, totalFlips } from '../../report/flips.js';
import type { TaskReport } from '../../report/task-report.js';
import type { Nouns } from '../../result/nouns.js';
import type { Result } from '../../result/schema.js';
import { sumOf } from '../../text/numbers.js';
import { formatCount, type Noun, plural } from '../../text/text.js';

const WORDS = { noPrediction: '(missed)', noTruth: '(extra)' };

/** A new false item breaks no true one, so the count of what broke would hide it. */
function moreExtras(result: Result, [one, many]: Noun): string[] {
  const growth = sumOf(changedCells(result), ({ truth, change }) => (truth === null ? change : 0));
  if (growth < 1 || result.effectiveRows !== null) return [];
  return [`The model also predicts ${plural(growth, `more ${one} that matches`, `more ${many} that match`)} nothing.`];
}

function nearMissLine({ nearMisses, matrix }: Result, [one, many]: Noun, nearMiss: string): Block[] {
  if (!nearMisses) return [];
  const missed = sumOf(matrix, ({ prediction, count }) => (prediction === null ? count : 0));
  const among = plural(missed, `missed ${one}`, `missed ${many}`);
  return [text(`Of the ${among}, ${formatCount(nearMisses)} ${nearMisses === 1 ? 'is' : 'are'} ${nearMiss}.`)];
}

/** What the tasks share whose rows hold items, any of which may be missed or extra. `nearMiss` describes one that is a little off. */
export function itemReport(nouns: Nouns, nearMiss: string): Omit<TaskReport, 'headlines'> {
  const { item } = nouns;
  return {
    ...nouns,
    ...WORDS,
    sliceMetrics: ['micro_f1', 'macro_f1'],
    flips: (result, ofClass) => [
      ...totalFlips(result, item),
      ...classFlips(result, ofClass, nouns),
      ...moreExtras(result, item),
    ],
    matrix: (result, classes) => classMatrix(result, classes, WORDS),
    errors: (result, areHidden) => [
      ...nearMissLine(result, item, nearMiss),
      ...(areHidden ? confusionLine(result, 'Confusions', 'predicted as') : []),
    ],
  };
}
