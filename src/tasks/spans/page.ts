import { matrixSection } from '../../page/matrix.js';
import type { TaskPage } from '../../page/task-page.js';
import { ITEM_TERMS } from '../items/page.js';

export const spansPage: TaskPage = {
  empty: ITEM_TERMS.empty,
  sections: (result, showClass) => [matrixSection(result, ITEM_TERMS, showClass)],
};
