import path from 'node:path';
import { glob } from 'tinyglobby';
import { findFiles } from '../../input/find-files.js';
import { openTable } from '../../input/tables/open-table.js';
import { type BoxFormat, boxFormatOf } from '../../tasks/boxes/files/recognise.js';
import { plainName } from '../../text/plain-name.js';
import { type Sample, sampleOf } from './columns.js';
import { hintsOf, type PathHints } from './names.js';

/** Only this many are opened, the likeliest first. */
export const MOST_FILES = 200;
const TABLE = /\.((csv|tsv|jsonl|ndjson|json)(\.gz)?|parquet|arrow|feather|npz|xlsx)$/i;
/** These hold all sorts of things, and so count only when their name says what. */
const BARE = /\.(txt|npy)$/i;
const NOT_DATA = [
  '**/{node_modules,venv,env,site-packages,__pycache__}/**',
  '**/{package,package-lock,tsconfig,dataset_info,dataset_dict,state}.json',
  '**/cache-*.arrow',
];

/** A file, or a folder or a glob that is read as one. */
export interface DataFile extends Sample, PathHints {
  path: string;
  format: 'table' | 'true-box-table' | 'predicted-box-table' | BoxFormat;
}

export function filesHere(pattern: string): Promise<string[]> {
  return glob(pattern, { ignore: NOT_DATA, deep: 5 });
}

/** One part of a table would gate only some of the rows. */
function wholeOf(file: string): string {
  const isPart = /\/(part-\d[^/]*|data-\d+-of-\d+\.arrow)$/.test(file);
  return isPart ? path.posix.dirname(file).replace(/(\/[^/=]+=[^/]*)+$/, '') : file.replace(/-\d+(-of-\d+\.)/, '-*$1');
}

function tableFormatOf({ columns }: Sample): DataFile['format'] {
  const has = (pattern: RegExp): boolean => columns.some(({ name }) => pattern.test(plainName(name)));
  if (![/^x(1|min)$/, /^y(1|min)$/, /^x(2|max)$/, /^y(2|max)$/, /^(image|file|path)/].every(has)) return 'table';
  return has(/^(score|conf|confidence)$/) ? 'predicted-box-table' : 'true-box-table';
}

/** What a file holds. Null when it cannot be opened. `named` are the columns that flags name, which may be paths. */
export async function inspect(written: string, named: string[]): Promise<DataFile | null> {
  const known = { path: written, ...hintsOf(written), columns: [], rows: null };
  const boxes = await boxFormatOf(written);
  if (boxes) return { ...known, format: boxes };
  try {
    const files = await findFiles('predictions', written);
    const reader = await openTable(files[0], { columns: named, labels: [] });
    if (!reader) return null;
    const sample = await sampleOf(reader);
    return { ...known, ...sample, ...(files.length > 1 && { rows: null }), format: tableFormatOf(sample) };
  } catch {
    return null;
  }
}

/** How much a path alone suggests that the file is wanted. */
export function promiseOf({ holds, split, isSample }: PathHints): number {
  return isSample ? -1 : (holds === 'output' ? 4 : holds ? 2 : 0) + Number(split !== null && split !== 'train');
}

/** The data below the working directory, the likeliest first. */
export async function dataFilesHere(named: string[]): Promise<{ files: DataFile[]; unopened: number }> {
  const all = (await filesHere('**/*')).sort();
  const yolo = new Set<string>();
  for (const folder of new Set(all.filter((file) => /\/.*\.txt$/i.test(file)).map((file) => path.posix.dirname(file))))
    if (await boxFormatOf(folder)) yolo.add(folder);
  const tables = all
    .filter(
      (file) => TABLE.test(file) || (BARE.test(file) && !yolo.has(path.posix.dirname(file)) && hintsOf(file).holds),
    )
    .map(wholeOf);
  const paths = [...new Set([...yolo, ...tables])]
    .map((file) => ({ file, promise: promiseOf(hintsOf(file)), depth: file.split('/').length }))
    .sort((a, b) => Number(yolo.has(b.file)) - Number(yolo.has(a.file)) || b.promise - a.promise || a.depth - b.depth);
  const files: (DataFile | null)[] = [];
  for (const { file } of paths.slice(0, MOST_FILES)) files.push(await inspect(file, named));
  return { files: files.filter((file) => file !== null), unopened: Math.max(0, paths.length - MOST_FILES) };
}
