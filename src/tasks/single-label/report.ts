import { classMatrix } from '../../report/class-matrix.js';
import { confusionLine } from '../../report/confusions.js';
import { classFlips, totalFlips } from '../../report/flips.js';
import { overall, type TaskReport } from '../../report/task-report.js';
import { ROWS } from '../../result/nouns.js';

export const singleLabelReport: TaskReport = {
  ...ROWS,
  noPrediction: '(empty)',
  hasUnknownLabels: true,
  sliceMetrics: ['accuracy', 'macro_f1'],
  headlines: ({ positive, metrics, baseline }) => {
    const abstains = [metrics, baseline?.metrics].some((each) => (each?.coverage ?? 1) < 1);
    const ofPositive = (...names: string[]): ReturnType<typeof overall> =>
      positive === null ? [] : names.map((metric) => ({ metric, class: positive }));
    return [
      ...ofPositive('recall', 'precision'),
      ...overall(
        'accuracy',
        'macro_f1',
        'mcc',
        'expected_cost',
        ...(abstains ? ['coverage', 'selective_accuracy'] : []),
      ),
      ...(positive === null ? overall('macro_roc_auc') : ofPositive('roc_auc', 'average_precision')),
    ];
  },
  flips: (result, ofClass) => [...totalFlips(result, ROWS.item), ...classFlips(result, ofClass, ROWS)],
  matrix: (result, classes) => classMatrix(result, classes, { noPrediction: '(empty)' }),
  errors: (result, areHidden) => (areHidden ? confusionLine(result, 'Confusions', 'predicted as') : []),
};
