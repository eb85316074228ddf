import { matrixSection } from '../../page/matrix.js';
import type { TaskPage } from '../../page/task-page.js';
import { quote } from '../../text/text.js';
import { ITEM_TERMS } from '../items/page.js';
import { imagesSection } from './image-figures.js';

export const boxesPage: TaskPage = {
  empty: ITEM_TERMS.empty,
  sections: (result, showClass) => [matrixSection(result, ITEM_TERMS, showClass), ...imagesSection(result)],
  thresholdAdvice: (_result, _label, threshold) =>
    `To keep the boxes from this score up, set ${quote(`decision-threshold: ${threshold}`)}. It holds for every class.`,
};
