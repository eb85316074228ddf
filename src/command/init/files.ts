import path from 'node:path';
import { glob } from 'tinyglobby';
import { headOf } from '../../formats/bytes.js';
import type { InputFile } from '../../formats/files.js';
import { conllLayout } from '../../formats/text/conll-layout.js';
import { findFiles } from '../../input/find-files.js';
import { openTable } from '../../input/tables/open-table.js';
import { type BoxFormat, boxFormatOf } from '../../tasks/boxes/files/recognise.js';
import { plainName } from '../../text/plain-name.js';
import { type Sample, sampleOf, shareClasses } from './columns.js';
import { hintsOf, type PathHints } from './names.js';

/** Only this many are opened, the likeliest first. */
export const MOST_FILES = 200;
const TABLE = /\.((csv|tsv|jsonl|ndjson|json)(\.gz)?|parquet|arrow|feather|npz|xlsx)$/i;
/** These hold all sorts of things, and so count only when their name says what. */
const BARE = /\.(txt|npy)$/i;
/** CoNLL files go by many names, and count only when they hold tags. */
const MAY_BE_CONLL =
  /(^|\/)[^./]+$|\.(txt|conll\w*|iob\d?|bio(es)?|bmes|out|pred|gold|annotated|train|dev|test[ab]?)(\.gz)?$/i;
const NOT_DATA = [
  '**/{node_modules,venv,env,site-packages,__pycache__}/**',
  '**/{package,package-lock,tsconfig,dataset_info,dataset_dict,state}.json',
  '**/cache-*.arrow',
];

/** A file, or a folder or a glob that is read as one. */
export interface DataFile extends Sample, PathHints {
  path: string;
  format: 'table' | 'conll' | 'conll-both' | 'true-box-table' | 'predicted-box-table' | BoxFormat;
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

/** Null for a file that is no CoNLL. Two last columns with the same tags are the truth and the predictions. */
async function asConll(file: InputFile): Promise<Pick<DataFile, 'format' | 'rows'> | null> {
  if (!(MAY_BE_CONLL.test(file.shown) || /\.[ct]sv$/i.test(file.shown)) || !conllLayout(await headOf(file), file.path))
    return null;
  const reader = await openTable(file, { columns: [], labels: [], holdsLists: true, tagColumns: 2 });
  const { columns = [], rows = null } = reader ? await sampleOf(reader) : {};
  const [last, before] = columns.toReversed();
  if (last?.holds !== 'spans') return null;
  return { format: before && shareClasses(before, last) ? 'conll-both' : 'conll', rows };
}

async function asTable(file: InputFile, named: string[]): Promise<Sample | null> {
  const read = async (holdsLists: boolean): Promise<Sample | null> => {
    const reader = await openTable(file, { columns: named, labels: [], holdsLists });
    return reader && sampleOf(reader);
  };
  const flat = await read(false);
  // A list of objects is read as columns such as `entities.0.start`, which hides that it holds spans.
  const whole = flat?.columns.some(({ name }) => name.includes('.0.')) ? await read(true) : null;
  return whole?.columns.some(({ holds }) => holds === 'spans') ? whole : flat;
}

/** What a file holds. Null when it cannot be opened. `named` are the columns that flags name, which may be paths. */
export async function inspect(written: string, named: string[], mayBeTable = true): Promise<DataFile | null> {
  const known = { path: written, ...hintsOf(written), columns: [], rows: null };
  const boxes = await boxFormatOf(written);
  if (boxes) return { ...known, format: boxes };
  try {
    const files = await findFiles('predictions', written);
    const conll = await asConll(files[0]);
    if (conll) return { ...known, ...conll };
    const sample = mayBeTable && (await asTable(files[0], named));
    if (!sample) return null;
    return { ...known, ...sample, ...(files.length > 1 && { rows: null }), format: tableFormatOf(sample) };
  } catch {
    return null;
  }
}

/** How much a path alone suggests that the file is wanted. */
function promiseOf({ holds, split, isSample }: PathHints): number {
  return isSample ? -1 : (holds === 'output' ? 4 : holds ? 2 : 0) + Number(split !== null && split !== 'train');
}

function likeliestFirst(paths: string[]): string[] {
  return [...new Set(paths)]
    .map((file) => ({ file, promise: promiseOf(hintsOf(file)), depth: file.split('/').length }))
    .sort((a, b) => b.promise - a.promise || a.depth - b.depth)
    .map(({ file }) => file);
}

/** The data below the working directory, the likeliest first. */
export async function dataFilesHere(named: string[]): Promise<{ files: DataFile[]; unopened: number }> {
  const all = (await filesHere('**/*')).sort();
  const yolo = new Set<string>();
  for (const folder of new Set(all.filter((file) => /\/.*\.txt$/i.test(file)).map((file) => path.posix.dirname(file))))
    if (await boxFormatOf(folder)) yolo.add(folder);
  const rest = all.filter((file) => !yolo.has(path.posix.dirname(file)));
  const mayBeTable = (file: string): boolean => TABLE.test(file) || (BARE.test(file) && hintsOf(file).holds !== null);
  const tables = likeliestFirst(rest.filter(mayBeTable).map(wholeOf));
  const others = likeliestFirst(rest.filter((file) => !mayBeTable(file) && MAY_BE_CONLL.test(file)));
  const files: (DataFile | null)[] = [];
  for (const file of [...yolo, ...tables].slice(0, MOST_FILES)) files.push(await inspect(file, named));
  for (const file of others.slice(0, MOST_FILES)) files.push(await inspect(file, named, false));
  return {
    files: files.filter((file) => file !== null),
    unopened: Math.max(0, yolo.size + tables.length - MOST_FILES),
  };
}
