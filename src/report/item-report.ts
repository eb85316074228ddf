import type { Noun } from '../text/text.js';
import { classMatrix } from './class-matrix.js';
import { confusionLine } from './confusions.js';
import { classFlips, totalFlips } from './flips.js';
import type { TaskReport } from './task-report.js';

/** What the tasks share whose rows hold items, any of which may be missed or extra. */
export function itemReport(row: Noun, item: Noun): Omit<TaskReport, 'headlines'> {
  return {
    row,
    item,
    sliceMetrics: ['micro_f1', 'macro_f1'],
    flips: (result, ofClass) => [...totalFlips(result, item), ...classFlips(result, ofClass, item, 'missed')],
    matrix: (result, classes) => classMatrix(result, classes, { noPrediction: '(missed)', noTruth: '(extra)' }),
    errors: (result, areHidden) => (areHidden ? confusionLine(result, 'Confusions', 'predicted as') : []),
  };
}
