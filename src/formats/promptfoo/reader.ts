import { statSync } from 'node:fs';
import { cached } from '../../data/cached.js';
import { LIMITS, mebibytes } from '../../data/limits.js';
import { sumOf } from '../../data/rows.js';
import { formatCount, plural, quoteLong } from '../../text/text.js';
import { chunksOf, fileError, type OpenedFile, unreadable } from '../files.js';
import { isRecord, type OpenReader, type Reader } from '../reader.js';
import { type AddedFields, type Call, callsOf, NO_ASSERTIONS } from './calls.js';
import { parsedFiles } from './parsed-files.js';
import { promptfooLayout } from './recognise.js';

const ADDED: (keyof AddedFields)[] = ['model', 'test', 'call', 'description', 'errored'];
const TOO_LARGE = `this is over ${mebibytes(LIMITS.documentBytes)}, which is the limit. Have promptfoo write \`results.jsonl\` instead.`;
// biome-ignore format: an entry reads best on one line
const NOTICES: [code: string, applies: (call: Call) => boolean, words: string][] = [
  ['failed-calls', (call) => call.errored, 'ended in an error. Such a call counts as failed, and has no cost or latency.'],
  ['no-assertions', (call) => call.gradingResult?.reason === NO_ASSERTIONS, 'had no assertion. Such a call passes, and has no score.'],
];

async function resultsIn(file: OpenedFile): Promise<unknown> {
  if (promptfooLayout(file) === 'records') {
    const records: unknown[] = [];
    const { scanJson } = await import('../json/json-records.js');
    await scanJson(file, (record) => records.push(record));
    // With its keys sorted, the whole file starts as a record would.
    return records.flatMap((record) =>
      isRecord(record) && isRecord(record.results) ? record.results.results : record,
    );
  }
  const chunks: Buffer[] = [];
  // A plain file comes in one piece, which needs no copy.
  for await (const chunk of chunksOf(file, file.gzipped, file.gzipped ? 2 ** 24 : LIMITS.documentBytes)) {
    chunks.push(chunk);
    if (sumOf(chunks, ({ length }) => length) > LIMITS.documentBytes) throw fileError(file, TOO_LARGE);
  }
  const text = String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
  try {
    return JSON.parse(text).results.results;
  } catch {
    // The parser's message quotes the file, and so perhaps a prompt.
    throw unreadable(file, 'not valid JSON');
  }
}

export function callsIn(file: OpenedFile): Promise<Call[]> {
  const { size, ctimeMs } = statSync(file.path);
  return cached(parsedFiles, `${file.path} ${size} ${ctimeMs}`, async () => {
    const results = await resultsIn(file);
    if (Array.isArray(results) && results.every((each) => isRecord(each) && 'testIdx' in each)) return callsOf(results);
    throw fileError(file, 'not every result here has a `testIdx`. Write the file again with a current promptfoo.');
  });
}

/** The columns are the fields of a result. Whatever lies deeper is reached by a path, such as `metadata.suite`. */
export const openPromptfoo: OpenReader = async (file) => {
  const calls = await callsIn(file);
  const columns = [...new Set([...Object.keys(calls[0] ?? {}), 'response', 'error', 'metadata'])] as (keyof Call)[];
  const read: Reader['read'] = async (wanted, onRow) => {
    const values: unknown[] = [];
    const kept = calls.filter((call, row) => {
      for (const column of wanted) values[column] = call[columns[column]] ?? null;
      return onRow(values, row + 1) !== false;
    });
    const notices = NOTICES.flatMap(([code, applies, words]) => {
      const { length } = kept.filter(applies);
      const message = `In ${quoteLong(file.shown)}, ${formatCount(length)} of ${plural(kept.length, 'call')} ${words}`;
      return length > 0 ? { code, message } : [];
    });
    return { notices, blanksBefore: [] };
  };
  const added = ADDED.map((name) => columns.indexOf(name));
  return { columns, added, header: 'certain', unit: 'row', rows: calls.length, read };
};
