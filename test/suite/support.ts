import { folderWith } from '../support/files.js';
import { answered, Project, testSet } from './data.js';
import { seeded } from './generator.js';

export const NO_NONSENSE = /\bNaN\b|Infinity|undefined`|\[object/;

export const failed = ({ checks }) => checks.filter(({ status }) => status === 'fail');
export const headlineOf = (task, { metrics }) => metrics[task.headline];

/** A test set, a model that is wrong on a tenth of it, and one that is wrong on four tenths. */
export function modelsOf(task, size = 200, seed = 1) {
  const random = seeded(seed);
  const rows = testSet(task, size, random);
  const [old, worse] = [0.1, 0.4].map((errorRate) => answered(task, rows, errorRate, random));
  const comparison = `${task.headline} ${task.worsens} <= 3% of baseline + noise`;
  return { project: new Project(task, folderWith()), random, rows, old, worse, comparison };
}
