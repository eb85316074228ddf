import { EMPTY_LABELS, type TaskPage } from '../../page/task-page.js';

/** There is no matrix. The numbers' distributions, which any task may have, take its place. */
export const numbersPage: TaskPage = { empty: EMPTY_LABELS, sections: () => [] };
