import { confusionLine } from '../../report/confusions.js';
import { inAverageRun, totalFlips } from '../../report/flips.js';
import { overall, type TaskReport } from '../../report/task-report.js';
import { falseAlarmsText } from '../../result/check-words.js';
import { ROWS } from '../../result/nouns.js';
import { formatCount, plural, quote } from '../../text/text.js';
import { labelTable } from './label-table.js';

export const multiLabelReport: TaskReport = {
  ...ROWS,
  noPrediction: '(empty)',
  titles: { accuracy: 'accuracy (exact match)' },
  sliceMetrics: ['accuracy', 'macro_f1'],
  headlines: () => overall('accuracy', 'macro_f1', 'micro_f1', 'hamming_loss', 'macro_roc_auc'),
  // A row that was already wrong can lose a label, so a label's count is no part of the broken rows. One of them is said.
  flips: (result, ofClass) => {
    if (!ofClass) return totalFlips(result, ROWS.item);
    const [label, lost, found] = [quote(ofClass.class ?? ''), ofClass.broken ?? 0, ofClass.fixed ?? 0];
    const sentence =
      (ofClass.falseAlarms?.raised ?? 0) > lost
        ? `For ${label}, ${falseAlarmsText(ofClass)}`
        : `${label} is newly missed in ${plural(lost, 'row')}, and newly found in ${found === 0 ? 'none' : formatCount(found)}`;
    return [`${sentence}${inAverageRun(result)}.`];
  },
  matrix: (result, { kept }) => labelTable(result, kept),
  errors: (result) => confusionLine(result, 'Swaps', 'replaced by'),
};
