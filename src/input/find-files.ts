import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import querystring from 'node:querystring';
import { LIMITS, mebibytes } from '../data/limits.js';
import { fileError, type InputFile, NOT_UTF8, type Root, withSlashes } from '../formats/files.js';
import { datasetShards } from '../formats/saved-dataset.js';
import { formatCount, InputError, quote, quoteLong, suggestion, unlessThrows } from '../text/text.js';

export function isGlob(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/**
 * A pattern's leading folders, each with its slash, and the glob below them. A folder that exists is taken as it is
 * written, and so are parentheses that offer no choice, as in `p (1).csv`.
 */
export function splitGlob(pattern: string, cwd: string): { folder: string; glob: string } {
  let folder = '';
  for (const name of pattern.split('/').slice(0, -1)) {
    const isPlain = !isGlob(name) && !/\|.*\)|[@+!]\(/.test(name);
    const deeper = folder + name;
    if (!isPlain && !statOf(path.resolve(cwd, deeper))?.isDirectory()) break;
    folder = `${deeper}/`;
  }
  return { folder, glob: pattern.slice(folder.length).replace(/(?<![@+!*?])\(([^()|]*)\)/g, '[(]$1[)]') };
}

const MOST_NAMES = 10_000;

/** The patterns that braces spell out. A choice of extensions, as in `*.{csv,tsv}`, spells no name. */
export async function expandBraces(glob: string): Promise<string[]> {
  const [, start, extensions = ''] = /^(.*?)(\*\.\{[^{}/]*\})?$/s.exec(glob) ?? [];
  if (!start.includes('{')) return [glob];
  const names = (await import('brace-expansion')).expand(start, { max: MOST_NAMES + 1 });
  if (names.length > MOST_NAMES)
    throw new InputError(`${quoteLong(glob)} spells out over ${formatCount(MOST_NAMES)} names. Use a \`*\`.`);
  return names.map((name) => name + extensions);
}

/** Each name that braces spell out must exist, but for a commit's copy under `root`, which may predate some. */
async function matchesOf(option: string, pattern: string, onlyFiles: boolean, root?: Root): Promise<string[]> {
  const cwd = root?.folder ?? process.cwd();
  const exists = statOf(path.resolve(cwd, pattern));
  if (!exists && !isGlob(pattern)) throw missingFile(option, pattern, root);
  const tinyglobby = await import('tinyglobby');
  const matches = async (name: string): Promise<string[]> => {
    const stats = statOf(path.resolve(cwd, name));
    if (stats && !(onlyFiles && stats.isDirectory())) return [path.posix.normalize(name)];
    const { folder, glob } = stats ? { folder: name, glob: '**' } : splitGlob(name, cwd);
    const found = await tinyglobby.glob(glob, { cwd: path.resolve(cwd, folder), expandDirectories: false, onlyFiles });
    return found.map((each) => path.posix.join(folder, each));
  };
  const folder = exists ? pattern : splitGlob(pattern, cwd).folder;
  const names = await expandBraces(pattern.slice(folder.length));
  const found: string[][] = [];
  for (const name of names) {
    found.push(await matches(folder + name));
    if (names.length > 1 && !root && found.at(-1)?.length === 0)
      throw new InputError(
        `${quote(option)} names ${quoteLong(folder + name)}, but there is no such file. Check that the job which writes it ran.`,
      );
  }
  return [...new Set(found.flat())].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Spark and its kin leave `_SUCCESS`, `_temporary/` and `.crc` files beside the parts. */
function isPart(relativePath: string): boolean {
  return !/(^|\/)[_.][^./]|\.crc$/.test(relativePath);
}

/** The files of a path, a glob or a folder, with `part-2` before `part-10`. */
export async function findFiles(option: string, written: string, root?: Root): Promise<InputFile[]> {
  const pattern = withSlashes(written);
  const whole = fileAt(pattern, root);
  const stats = statOf(whole.path);
  if (stats?.isFile()) return [whole];
  if (stats && !stats.isDirectory())
    throw new InputError(`${quote(option)} is ${quoteLong(written)}, which is a pipe or a device. Save it to a file.`);
  const folder = stats ? whole.path : fileAt(splitGlob(pattern, root?.folder ?? '').folder, root).path;
  const files = (await matchesOf(option, pattern, true, root)).flatMap((name) => {
    const file = fileAt(name, root);
    const within = withSlashes(path.relative(folder, file.path));
    return isPart(within) ? { ...file, partitions: partitionsOf(within) } : [];
  });
  if (files.length === 0) throw noMatch(option, written);
  return datasetShards(files);
}

export function fileAt(name: string, root?: Root): InputFile {
  return { path: path.resolve(root?.folder ?? '', name), shown: (root?.prefix ?? '') + name };
}

/** Spark and Hive keep a column in `name=value` folders, with `%XX` for some characters and their own word for null. */
function partitionsOf(relativePath: string): InputFile['partitions'] {
  return Array.from(relativePath.matchAll(/(?<=^|\/)([^=/]+)=([^/]*)\//g), ([, name, value]) => [
    querystring.unescape(name),
    value === '__HIVE_DEFAULT_PARTITION__' ? null : querystring.unescape(value),
  ]);
}

/** The files and folders that some paths or globs match, each once. */
export async function findRuns(option: string, patterns: string[], root?: Root): Promise<string[]> {
  const found = new Map<string, string>();
  for (const pattern of patterns.map(withSlashes)) {
    const exists = statOf(fileAt(pattern, root).path);
    const all = exists ? [] : await matchesOf(option, pattern, false, root);
    // A glob with `**` matches a folder and the files in it alike.
    const holdsMatch = (name: string): boolean =>
      name.endsWith('/') && all.some((other) => other !== name && other.startsWith(name));
    const matches = all.filter((name) => !holdsMatch(name) && isPart(path.basename(name)));
    if (!exists && matches.length === 0) throw noMatch(option, pattern);
    for (const name of exists ? [pattern] : matches.map((match) => match.replace(/\/$/, '')))
      found.set(fileAt(name, root).path, name);
  }
  return [...found.values()];
}

const statOf = (absolute: string): Stats | null => unlessThrows(Error, () => statSync(absolute));

const CHECK_PATH = 'Check the path, and that the step which writes it ran.';

function noMatch(option: string, written: string): InputError {
  return new InputError(`${quote(option)} is ${quoteLong(written)}, which matches no data file. ${CHECK_PATH}`);
}

function missingFile(option: string, name: string, root?: Root): InputError {
  const { dir, base, ext } = path.parse(fileAt(name, root).path);
  const alike = statOf(dir)?.isDirectory() ? readdirSync(dir).filter((other) => path.extname(other) === ext) : [];
  return new InputError(
    `${quote(option)} is ${quoteLong(name)}, but there is no such file. ${CHECK_PATH}${suggestion(base, alike)}`,
  );
}

/** A file of rules, renames or counts, which is small enough to read whole. */
export function readSmallFile(option: string, written: string, root?: Root): { file: InputFile; text: string } {
  const file = fileAt(withSlashes(written), root);
  const stats = statOf(file.path);
  if (!stats?.isFile()) throw missingFile(option, withSlashes(written), root);
  if (stats.size > LIMITS.smallFileBytes)
    throw fileError(
      file,
      `this is over ${mebibytes(LIMITS.smallFileBytes)}, the limit for ${quote(option)}. Check the path.`,
    );
  const text = new TextDecoder().decode(readFileSync(file.path));
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0) throw fileError(file, NOT_UTF8, text.slice(0, garbled).split('\n').length);
  return { file, text };
}
