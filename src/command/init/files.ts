import { statSync } from 'node:fs';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { cached } from '../../data/cached.js';
import { opened } from '../../formats/files.js';
import { promptfooLayout } from '../../formats/promptfoo/recognise.js';
import { isNumbered } from '../../formats/reader.js';
import { findFiles } from '../../input/find-files.js';
import { openTable } from '../../input/tables/open-table.js';
import { TASKS } from '../../tasks/tasks.js';

// The words in a path order the search and raise doubts. Only a run of the gate confirms a reading.

export const DEEPEST = 8;
/** Only this many are opened, the likeliest first. */
const MOST_FILES = 200;
const TABLE = /\.((csv|tsv|jsonl|ndjson|json)(\.gz)?|parquet|arrow|feather|np[yz]|xlsx)$/i;
const PLAIN = /\.(txt|conll\w*|iob\d?|bio|out|pred|gold|annotated|trec|run|qrels?|dev|test[ab]?)(\.gz)?$/i;
/** A project's own files of this kind start with a capital, as `LICENSE` and `Makefile` do. */
const NO_ENDING = /(^|\/)[^./A-Z][^./]*$/;
/** A folder of these may hold a file for each image. */
const PER_IMAGE = /\/.*\.(txt|png|npy)$/i;
const [FEW_IMAGES, MANY_IMAGES] = [5, 20];
const NOT_DATA = [
  '**/{node_modules,venv,env,site-packages,__pycache__}/**',
  '**/{package,package-lock,tsconfig,dataset_{info,dict},state}.json',
  '**/{cache-*.arrow,requirements*.txt}',
];

const OUTPUT =
  /^(y?pred\w*|y?hat|oof|submissions?|outputs?|results?|inference|detections|retrieved|runs?|proba?s?|scores)$/;
const TRUTH = /^(y?true|(ground)?truth|actuals?|gold|gt|expected|labels?|answers?|solutions?|annotat\w+|qrels?)$/;
const HELD_OUT = /^(y?test(ing|[ab])?|val|valid|validation|dev|holdout)$/;
const SAMPLE = /(sample|example|gender).?(sub|solution)|submission.?(sample|example|format)/i;

/** A file, or a folder or a glob that is read as one. */
export interface DataFile {
  path: string;
  /** What its name says that it holds, or else the nearest folder's that says anything. */
  holds: 'output' | 'truth' | null;
  /** Its own name says output. A folder such as `results` may hold the truth too. */
  isOutput: boolean;
  /** Why it may not be the file to gate. */
  doubt?: string;
  /** Empty where it has no header, or is no table. */
  columns: string[];
  /** Of a folder or a glob, its first file's. Infinite until it has been opened. */
  bytes: number;
  /** The only task that reads such a file. */
  task?: string;
}

/** A number is no part of a word here, as in `val2017` or `preds2`. */
export const wordsOf = (name: string): string[] =>
  (name.replace(/([a-z])([A-Z])/g, '$1 $2').match(/\p{L}+/gu) ?? []).map((word) => word.toLowerCase());

const has = (name: string, pattern: RegExp): boolean => wordsOf(name).some((word) => pattern.test(word));
const holdsBy = (name: string): DataFile['holds'] => (has(name, OUTPUT) ? 'output' : has(name, TRUTH) ? 'truth' : null);
export const isHeldOut = (file: string): boolean => has(file, HELD_OUT);

function doubtAbout(file: string): string | undefined {
  if (SAMPLE.test(file)) return 'may be only a sample';
  if (has(path.posix.basename(file), /^y?train(ing)?$/)) return 'may hold training rows';
  return has(file, /^(old|baseline|previous|backup)$/) ? 'may be from an earlier model' : undefined;
}

function byName(file: string): DataFile {
  const parts = file.split('/').map(holdsBy);
  // Tools write their predictions to folders such as `runs/detect/val/labels`.
  const isOutput = parts.at(-1) === 'output' || (parts.includes('output') && file.endsWith('/labels'));
  const holds = isOutput ? 'output' : (parts.findLast(Boolean) ?? null);
  return { path: file, holds, isOutput, doubt: doubtAbout(file), columns: [], bytes: Infinity };
}

export async function inspect(written: string): Promise<DataFile> {
  const seen = byName(written);
  try {
    const [file] = await findFiles('predictions', written);
    seen.bytes = statSync(file.path).size;
    seen.task = TASKS.find(({ fileEnding }) => fileEnding && file.path.toLowerCase().endsWith(fileEnding))?.name;
    if (promptfooLayout(await opened(file))) return { ...seen, holds: 'output', isOutput: true };
    const reader = await openTable(file, { columns: [], labels: [] });
    return { ...seen, columns: reader && !isNumbered(reader) ? reader.columns : [] };
  } catch {
    // A task may read what is no table, and otherwise the gate says what is wrong with it.
    return seen;
  }
}

export const filesHere = (pattern: string): Promise<string[]> => glob(pattern, { ignore: NOT_DATA, deep: DEEPEST });

/** One part of a table would gate only some of the rows. */
function wholeOf(file: string): string {
  const isPart = /\/(part-\d[^/]*|data-\d+-of-\d+\.arrow)$/.test(file);
  return isPart ? path.posix.dirname(file).replace(/(\/[^/=]+=[^/]*)+$/, '') : file.replace(/-\d+(-of-\d+\.)/, '-*$1');
}

/** The data below the working directory, the likeliest first. */
export async function dataFilesHere(): Promise<DataFile[]> {
  const all = (await filesHere('**/*')).sort();
  const byFolder = new Map<string, string[]>();
  for (const file of all.filter((each) => PER_IMAGE.test(each)))
    cached(byFolder, path.posix.dirname(file), () => []).push(file);
  const folders = [...byFolder].flatMap(([folder, { length }]) => (length >= FEW_IMAGES ? folder : []));
  const ofImages = new Set([...byFolder.values()].filter(({ length }) => length > MANY_IMAGES).flat());
  const rest = all.filter((file) => !ofImages.has(file));
  const plain = rest.filter((file) => PLAIN.test(file) || NO_ENDING.test(file));
  const paths = new Set([...folders, ...rest.filter((file) => TABLE.test(file)).map(wholeOf), ...plain]);
  const promise = ({ path: file, holds, doubt }: DataFile): number =>
    (holds === 'output' ? 4 : holds ? 2 : 0) + Number(isHeldOut(file)) - (doubt ? 3 : 0);
  const files = [...paths]
    .map(byName)
    .map((file) => ({ file, rank: promise(file), depth: file.path.split('/').length }))
    .sort((a, b) => b.rank - a.rank || a.depth - b.depth)
    .map(({ file }) => file);
  for (const [at, file] of files.slice(0, MOST_FILES).entries()) files[at] = await inspect(file.path);
  return files;
}
