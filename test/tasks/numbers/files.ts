import { evaluateFiles } from '../../support/cases.js';
import { csv, folderWith } from '../../support/files.js';

/** A CSV of some columns, after the ids `r0x`, `r1x` and so on. */
export function table(columns) {
  const lists = Object.values(columns);
  return csv(
    ['id', ...Object.keys(columns)].join(),
    lists[0].map((_, row) => [`r${row}x`, ...lists.map((list) => list[row])]),
  );
}

const fileOf = (model) => (typeof model === 'string' ? model : table(Array.isArray(model) ? { x: model } : model));

/** Gates a model without labels. A model is a file's text, its columns, or the values of the column `x`. */
export function gateNumbers(now, before, thresholds, options = {}, files = {}, folder = folderWith()) {
  folderWith({ 'new.csv': fileOf(now), ...(before && { 'old.csv': fileOf(before) }), ...files }, folder);
  return evaluateFiles(
    {},
    { task: 'numbers', predictions: 'new.csv', ...(before && { baseline: 'old.csv' }), thresholds, ...options },
    folder,
  );
}

export const firstCheck = async (...given) => (await gateNumbers(...given)).checks[0];
