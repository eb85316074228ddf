import { areProbabilities } from '../../data/scores.js';
import type { BoundScores } from '../../input/labels/score-classes.js';
import { bindEachClass, knownClasses } from '../../input/labels/score-classes.js';
import type { TaskReader } from '../../input/models/task-reader.js';
import { MULTI_LABEL } from './counting.js';
import { LabelSetBuilder } from './label-sets.js';
import { predictSets } from './predict.js';
import { SetCoder } from './set-coder.js';

/** Each label's probability stands by itself, so a row's need not add up. */
function withLabels(labels: string[], width: number, values: Float64Array): BoundScores {
  return { labels, width, values, probabilities: areProbabilities(values, 1) };
}

export const multiLabelReader: TaskReader = {
  spec: MULTI_LABEL,
  holdsLists: true,
  readsBaselinesOf: ['single-label'],
  answerBuilder: (what, place, { declared, separator }) => new LabelSetBuilder(what, place, declared, separator),
  answerCoder: () => new SetCoder(),
  severalLabels: {
    remedy: 'Set `label-separator` to what stands between them.',
    // Without a separator, each row's text would pass for one label.
    isUnsplit: (label, { sets, codes }) => /[|;,]/.test(label) && sets?.members.length === codes.length,
  },
  scores: {
    bind: (columns, labels, labelOptions) =>
      withLabels(bindEachClass(columns, knownClasses(labels, labelOptions)), columns.width, columns.values),
    withLabels,
    predict: predictSets,
  },
};
