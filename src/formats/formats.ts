// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures are bytes

import { fileError, type InputFile, NOT_UTF8, type OpenedFile, opened, unreadable } from './files.js';
import { withPartitions } from './partitions.js';
import { withPaths } from './paths.js';
import { promptfooLayout } from './promptfoo/recognise.js';
import type { Hints, OpenReader, Reader } from './reader.js';
import { conllLayout } from './text/conll-layout.js';

const AS_TABLE = 'Save the labels as CSV, JSON Lines, Parquet or `.npy`.';

/** Each test sees the file's first bytes as Latin-1. */
const REFUSED: [RegExp, string][] = [
  [
    /^version https:\/\/git-lfs/,
    'this is a Git LFS pointer, not the data. Check out with `lfs: true`, or run `git lfs pull`.',
  ],
  [
    /^confusion-gate saved no counts/,
    'the run that should have saved these counts ended in an error. Mend that, and run it again.',
  ],
  [
    /^PK\x03\x04.*opendocument|^\xd0\xcf\x11\xe0/s,
    'this workbook is no `.xlsx`, or has a password. Export the sheet as CSV.',
  ],
  [
    /^\x80[\x02-\x05]|^PK\x03\x04.*data\.pkl/s,
    `this is a pickle, which is never loaded because it can run code. ${AS_TABLE}`,
  ],
  [/^(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, 'this is an archive other than gzip. Unpack it, or use gzip.'],
  [/^(FEA1|\x89HDF|SQLite format 3\0)/, `this is an HDF5, SQLite or Feather 1 file. ${AS_TABLE}`],
  [/^\s*<(!doctype html|html|\?xml)/i, 'this is a web page or XML, as a failed download leaves. Fetch the data again.'],
];

const JSON_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
/** `[UNK]` and `[0, 10)` are labels, so a bracket alone does not make a file JSON. */
const JSON_START = /^\s*(\{\s*"|\[\s*(\{|\[|"[^\n]*\]\s*$|\n))/;

const NOT_TEXT =
  'this is not text, and of binary files only Parquet, Arrow (since 0.15), `.npy`, `.npz` and `.xlsx` are read. Save the rows as one of those, or as CSV or JSON Lines.';

/** Text in UTF-16 or UTF-32 has zeros among its first letters, and other text has hardly any control characters. */
function refuseUnlessText(file: InputFile, start: string): void {
  if (/^(\xfe\xff|\0\0\xfe\xff|(\0{0,3}[\t-\r -~]){2}\0[\0\t-\r -~]{8})/.test(start))
    throw fileError(file, NOT_UTF8, 1);
  const controls = start.match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  if (start.slice(0, 64).split('\0').length > 3 || controls > start.length / 20) throw fileError(file, NOT_TEXT);
}

/** The first match reads the file. A reader is loaded only when a file needs it. */
const BINARY: [RegExp, () => Promise<OpenReader>][] = [
  [/^PAR1/, async () => (await import('./binary/parquet.js')).openParquet],
  [/^(ARROW1|\xff\xff\xff\xff)/, async () => (await import('./binary/arrow.js')).openArrow],
  [/^\x93NUMPY/, async () => (await import('./binary/npy.js')).openNpy],
  [/^PK\x03\x04.*?\.npy/s, async () => (await import('./binary/npz.js')).openNpz],
  [/^PK\x03\x04/, async () => (await import('./binary/workbook.js')).openWorkbook],
];

/** Whatever goes wrong in a binary format is a fault of the file. */
async function openBinary(open: OpenReader, file: OpenedFile, hints: Hints): Promise<Reader | null> {
  if (file.gzipped) throw fileError(file, 'gzip is read around text formats only. Unpack the file first.');
  const explain = (error: unknown): Promise<never> => Promise.reject(unreadable(file, error));
  const reader = await open(file, hints).catch(explain);
  return reader && { ...reader, read: (...args) => reader.read(...args).catch(explain) };
}

async function textFormat(file: OpenedFile, start: string, hints: Hints): Promise<OpenReader> {
  refuseUnlessText(file, start);
  const isNamedJson = JSON_NAME.test(file.path);
  // Labels alone, and columns named by number, are read as any other text.
  if (/^\s*__label__\S+[ \t]+\S/.test(start) && !hints.columns.some((name) => /^\d+$/.test(name)))
    return (await import('./text/fasttext.js')).openFastText;
  if (hints.tagColumns && !isNamedJson && conllLayout(file)) return (await import('./text/conll.js')).openConll;
  if (promptfooLayout(file)) return (await import('./promptfoo/reader.js')).openPromptfoo;
  if (isNamedJson || JSON_START.test(start)) return (await import('./json/json.js')).openJson;
  return (await import('./text/delimited.js')).openDelimited;
}

export function isSavedBaseline({ head: bytes }: OpenedFile): boolean {
  return /^\s*\{[^\n]*"format":\s*"confusion-gate-baseline"/.test(bytes.toString('latin1', 0, 4096));
}

/** Opens a file by what it holds. Gives null when it is empty. */
export async function openFile(given: InputFile, hints: Hints): Promise<Reader | null> {
  const file = await opened(given);
  if (file.head.length === 0) return null;
  const start = file.head.toString('latin1', 0, 4096);
  const refusal = REFUSED.find(([signature]) => signature.test(start));
  if (refusal) throw fileError(file, refusal[1]);
  if (isSavedBaseline(file)) throw fileError(file, 'this is a saved baseline. Give it as `baseline`, by itself.');
  const [, loadBinary] = BINARY.find(([signature]) => signature.test(start)) ?? [];
  const open = await (loadBinary?.() ?? textFormat(file, start, hints));
  const reader = await (loadBinary ? openBinary(open, file, hints) : open(file, hints));
  return reader && withPartitions(await withPaths(reader, file, hints), file);
}
