import path from 'node:path';
import { evaluate } from '../../../src/index.js';
import { evaluateFiles, times } from '../../support/cases.js';
import { csv, fixture, read } from '../../support/files.js';
import { seeded } from '../../support/random.js';

export const EXPECTED = JSON.parse(read(fixture('slices/expected.json')));

const loan = (name) => path.resolve('examples/loans', `${name}.csv`);
export const loans = (model, options) =>
  evaluate({
    truth: loan('labels'),
    baseline: loan('baseline'),
    predictions: loan(model),
    positive: 'repaid',
    ...options,
  });

/** Rows of the classes `a` and `b`. Each region has a tenth of them, and `more` gives a row's other columns. */
export function people(count, more = () => ({})) {
  const random = seeded('people');
  return times(count, (row) => {
    const person = {
      id: `r${row}x`,
      label: random.pick(['a', 'b']),
      region: `z${row % 10}`,
      age: 20 + random.below(50),
    };
    return { ...person, ...more(row, random) };
  });
}

export const table = (records) => csv(Object.keys(records[0]).join(','), records.map(Object.values));

/** A model's file. It is right but where `isWrong` says so. */
export const answers = (rows, isWrong = () => false) =>
  table(
    rows.map((row, place) => ({
      id: row.id,
      prediction: isWrong(row, place) ? (row.label === 'a' ? 'b' : 'a') : row.label,
    })),
  );

/** Searches every column, for a model that is wrong on some rows against one that is right on all. */
export const search = (rows, isWrong, options = {}, files = {}) =>
  evaluateFiles(
    { 'truth.csv': table(rows), 'old.csv': answers(rows), 'new.csv': answers(rows, isWrong), ...files },
    { truth: 'truth.csv', baseline: 'old.csv', predictions: 'new.csv', 'find-slices': ['*'], ...options },
  );

export const anywhereOf = ({ checks }) => checks.find(({ rule }) => rule.endsWith('anywhere'));

/** A check's or a cause's slice, as the fixture writes it. */
export const sliceOf = (found) =>
  found &&
  [
    ...(found.class === null ? [] : [`class ${found.class}`]),
    ...(found.where ?? []).map(({ column, operator, value }) => `${column} ${operator} ${value}`),
  ].join(' and ');
