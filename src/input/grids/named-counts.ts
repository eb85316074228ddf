import { fileError, type Root } from '../../formats/files.js';
import { plainName } from '../columns/column-names.js';
import { readSmallFile } from '../find-files.js';
import { gridRows } from './grid.js';
import type { Outcomes } from './outcomes.js';

function outcomeNamed(name: string): string | undefined {
  return /^(t|f)(?:rue|alse)?(p|n)(?:os(?:itives?)?|eg(?:atives?)?)?$/.exec(plainName(name))?.slice(1).join('');
}

/** A file of four named counts: as a header and a row, as a line each, or as JSON. Null for any other file. */
export function readOutcomes(option: string, path: string, root?: Root): Outcomes | null {
  const { file, text } = readSmallFile(option, path, root);
  const inLines = [...text.matchAll(/([a-z][a-z _-]*)"?[ \t]*[:=,;\t][ \t]*"?([^\s,;"}]+)/gi)].map(
    ([, name, count]) => [name, count],
  );
  const rows = text.length < 10_000 && !text.trimStart().startsWith('{') ? gridRows(file, text) : [];
  const header = rows.findIndex(({ cells }) => cells.filter(outcomeNamed).length === 4);
  if (header >= 0 && rows.length !== header + 2)
    throw fileError(file, 'four named counts take one line of numbers. Keep the one that is meant.', rows[header].line);
  const pairs =
    header < 0 ? inLines : rows[header].cells.map((name, column) => [name, rows[header + 1].cells[column] ?? '']);
  const named = pairs.flatMap(([name, count]) => (outcomeNamed(name) ? [[outcomeNamed(name), count]] : []));
  const outcomes: Outcomes = Object.fromEntries(named);
  return named.length === 4 && Object.keys(outcomes).length === 4 ? outcomes : null;
}
