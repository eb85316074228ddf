import type { RankedMetric, RunRows } from '../../metrics/metric.js';
import type { BoxAnswers } from './box-answers.js';

export type BoxSize = 'all' | 'small' | 'medium' | 'large';

/** What an average precision runs over: one least overlap or all ten of COCO's, and the boxes of one size. */
export interface PrecisionScope {
  overlap: 0.5 | 0.75 | 'all';
  size: BoxSize;
}

const OVERLAPS = { 0.5: 'an overlap of 0.5', 0.75: 'an overlap of 0.75', all: 'the overlaps 0.5, 0.55, … 0.95' };
const SIZES = { all: '', small: ' up to 32²', medium: ' from 32² to 96²', large: ' from 96²' };

function precisionMetric(name: string, title: string, scope: PrecisionScope, isOfClass = false): RankedMetric {
  // The work is the answers', so that it loads only when it is used.
  const ranked = ({ side, run }: RunRows) => (side.dataset.answers as BoxAnswers).ranked(side, run);
  const { overlap, size } = scope;
  const among = size === 'all' ? '' : `, among boxes of an area${SIZES[size]}`;
  return {
    name,
    title,
    better: 'higher',
    range: [0, 1],
    kind: 'ranked',
    ofClass: isOfClass,
    formula: isOfClass
      ? `mean of the best precision that reaches a recall of 0, 0.01, … 1, at ${OVERLAPS[overlap]}`
      : `sum of AP at ${OVERLAPS[overlap]}${among} / classes with a true box`,
    undefinedWhen: isOfClass
      ? 'the truth has no box of the class'
      : `the truth has no ${size === 'all' ? 'box' : `${size} box, or its boxes are not in pixels`}`,
    fraction: (rows, copies, { averaged }) =>
      ranked(rows).meanPrecision(isOfClass ? [rows.code] : averaged, scope, copies),
    work: (rows) => ranked(rows).work(rows.code, scope),
  };
}

export const DETECTION_METRICS: RankedMetric[] = [
  precisionMetric('map', 'mAP', { overlap: 'all', size: 'all' }),
  precisionMetric('map50', 'mAP50', { overlap: 0.5, size: 'all' }),
  precisionMetric('map75', 'mAP75', { overlap: 0.75, size: 'all' }),
  ...(['small', 'medium', 'large'] as const).map((size) =>
    precisionMetric(`map_${size}`, `mAP of ${size} boxes`, { overlap: 'all', size }),
  ),
  precisionMetric('ap', 'AP', { overlap: 'all', size: 'all' }, true),
  precisionMetric('ap50', 'AP50', { overlap: 0.5, size: 'all' }, true),
];
