// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures are bytes

import { fileError, type InputFile } from '../files.js';
import { headOf } from './bytes.js';
import type { Hints, OpenReader, Reader } from './reader.js';

const AS_TABLE = 'Save the labels as CSV, JSON Lines, Parquet or `.npy`.';

/** Each test sees the file's first bytes as Latin-1. */
const REFUSED: [RegExp, string][] = [
  [
    /^version https:\/\/git-lfs/,
    'this is a Git LFS pointer, not the data. Check out with `lfs: true`, or run `git lfs pull`.',
  ],
  [
    /^PK\x03\x04.*(\[Content_Types\]|xl\/|opendocument)|^\xd0\xcf\x11\xe0/s,
    'this is a workbook. Export the sheet as CSV.',
  ],
  [/^PK\x03\x04.*\.npy/s, 'this is an `.npz` archive. Save each array by itself with `numpy.save`.'],
  [
    /^\x80[\x02-\x05]|^PK\x03\x04.*data\.pkl/s,
    `this is a pickle, which is never loaded because it can run code. ${AS_TABLE}`,
  ],
  [/^(PK\x03\x04|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, 'this is an archive other than gzip. Unpack it, or use gzip.'],
  [/^(ARROW1|\x89HDF|SQLite format 3\0)/, `this is an Arrow, HDF5 or SQLite file. ${AS_TABLE}`],
  [/^\s*<(!doctype html|html|\?xml)/i, 'this is a web page or XML, as a failed download leaves. Fetch the data again.'],
];

interface Format {
  matches: (start: string, name: string) => boolean;
  binary?: boolean;
  load: () => Promise<OpenReader>;
}

const BOM = /^\xef\xbb\xbf/;
const JSON_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
/** `[UNK]` and `[0, 10)` are labels, so a bracket alone does not make a file JSON. */
const JSON_START = /^\s*(\{\s*"|\[\s*(\{|\[|"[^\n]*\]\s*$|\n))/;

/** The first match reads the file. A reader is loaded only when a file needs it. */
const FORMATS: Format[] = [
  {
    matches: (start) => start.startsWith('PAR1'),
    binary: true,
    load: async () => (await import('./parquet.js')).openParquet,
  },
  {
    matches: (start) => start.startsWith('\x93NUMPY'),
    binary: true,
    load: async () => (await import('./npy.js')).openNpy,
  },
  {
    matches: (start) => /^\s*\{[^\n]*"format":\s*"confusion-gate-baseline"/.test(start),
    load: async () => (await import('../../store/baseline-reader.js')).openSavedBaseline,
  },
  {
    matches: (start, name) => JSON_NAME.test(name) || JSON_START.test(start),
    load: async () => (await import('./json.js')).openJson,
  },
  { matches: () => true, load: async () => (await import('./text/delimited.js')).openDelimited },
];

/** Opens a file by what it holds. Gives null when it is empty. */
export async function openFile(file: InputFile, hints: Hints): Promise<Reader | null> {
  const head = await headOf(file);
  if (head.bytes.length === 0) return null;
  const start = head.bytes.toString('latin1', 0, 4096).replace(BOM, '');
  const refusal = REFUSED.find(([signature]) => signature.test(start));
  if (refusal) throw fileError(file, refusal[1]);
  const format = FORMATS.find(({ matches }) => matches(start, file.path)) as Format;
  if (format.binary && head.gzipped)
    throw fileError(file, 'gzip is read around text formats only. Unpack the file first.');
  return (await format.load())(file, head, hints);
}
