import { commonMoveOf } from '../../result/check-words.js';
import { taskReportOf } from '../../tasks/reports.js';
import { fold } from '../blocks.js';
import { leadingCheck } from '../findings.js';
import { classLabels, hasManyClasses } from '../unknown-labels.js';
import { keptClasses } from './kept-classes.js';
import type { Section } from './section.js';

/** Among many classes it is mostly zeros, so it is folded. */
export const matrix: Section = (result) => {
  const kept = keptClasses(result);
  const blocks = taskReportOf(result).matrix(result, { all: classLabels(result), kept });
  return hasManyClasses(result) ? fold(`The matrix, for the ${kept.length} classes that matter most`, blocks) : blocks;
};

export const errors: Section = (result) => {
  const lead = leadingCheck(result);
  const isInSentence =
    result.status === 'fail' && lead !== undefined && lead.class !== null && commonMoveOf(lead) !== null;
  return taskReportOf(result).errors(result, hasManyClasses(result) && !isInSentence);
};
