import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { evaluate } from '../../src/index.js';
import { camelCase, OPTIONS } from '../../src/options.js';
import { fixture, folderWith } from './files.js';

export const lines = (...rows) => `${rows.flat().join('\n')}\n`;
export const jsonl = (records) => lines(records.map((record) => JSON.stringify(record)));
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const stored = (name) => fs.readFileSync(fixture(`shapes/${name}`));

/** Evaluates some files, by options that are named as flags are, and whose paths are among those files. */
export function evaluateFiles(files, options, folder = folderWith(files)) {
  const located = (name, value) => (OPTIONS[name].files && !/=|^none$/.test(value) ? path.join(folder, value) : value);
  return evaluate(
    Object.fromEntries(
      Object.entries(options).map(([name, value]) => [
        camelCase(name),
        Array.isArray(value) ? value.map((each) => located(name, each)) : located(name, value),
      ]),
    ),
  );
}

/** `expect` has values by their paths in the result, and may have a pattern for the `error` or for a `notice`. */
export async function expectCase({ files, options, expect: { error, notice, ...fields } }) {
  if (error) return expect(evaluateFiles(files, options)).rejects.toThrow(error);
  const result = await evaluateFiles(files, options);
  if (notice) expect(result.notices.map(({ message }) => message).join('\n')).toMatch(notice);
  for (const [at, value] of Object.entries(fields))
    expect(
      at.split('.').reduce((inner, key) => inner?.[key], result),
      at,
    ).toEqual(typeof value === 'number' ? expect.closeTo(value, 9) : value);
}
