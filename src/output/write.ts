import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { withSlashes } from '../formats/files.js';
import { findFiles, findRuns } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import { OPTIONS, type OptionName, type OptionSpec, type Settings, valuesOf } from '../options.js';
import { InputError, messageOf, quote, quoteLong, unlessThrows } from '../text/text.js';

type Pieces = Iterable<string | Buffer>;

async function bytesOf(pieces: Pieces, isGzipped: boolean, isNoise: boolean): Promise<Buffer> {
  if (!isGzipped)
    return Buffer.concat(Array.from(pieces, (piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)));
  const { constants, createGzip } = await import('node:zlib');
  // Looking for repeats in numbers that have none would take most of the time.
  const strategy = isNoise ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  const gzip = createGzip({ strategy, chunkSize: 2 ** 20 });
  return Buffer.concat(await Readable.from(pieces).compose(gzip).toArray());
}

const DESCRIPTOR = /^\/(dev\/(std|fd\/)|proc\/)/;
/** As in Linux. */
const MOST_LINKS = 40;

/** Where a link leads, even if nothing is there yet. It stops at a name for an open file, such as `/dev/stdout`. */
export function destinationOf(file: string, links = 0): string {
  if (DESCRIPTOR.test(file) || links === MOST_LINKS) return file;
  // Where the path cannot be looked at, writing to it will say what is wrong.
  if (!unlessThrows(Error, () => lstatSync(file).isSymbolicLink())) return file;
  return destinationOf(path.resolve(realpathSync.native(path.dirname(file)), readlinkSync(file)), links + 1);
}

/** Opening these by name fails for a socket, and for a file it makes two writers that overwrite each other. */
export function standardStreamOf(written: string): NodeJS.WriteStream | null {
  const [, name] = /^\/(?:dev|dev\/fd|proc\/self\/fd)\/(\w+)$/.exec(destinationOf(withSlashes(written))) ?? [];
  if (name === 'stdout' || name === '1') return process.stdout;
  return name === 'stderr' || name === '2' ? process.stderr : null;
}

/** A pipe or a device, which cannot be replaced. */
export function isStream(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return DESCRIPTOR.test(destinationOf(file)) || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

/** Writes an option's file whole or not at all, with its folder, and gzips it if its name ends in `.gz`. */
export async function writeOutput(option: string, written: string, pieces: Pieces, isNoise = false): Promise<void> {
  const file = withSlashes(written);
  try {
    const bytes = await bytesOf(pieces, /\.gz$/i.test(file), isNoise);
    const standardStream = standardStreamOf(file);
    // Both streams may be one pipe, in which the next report would otherwise land in the middle of this one.
    if (standardStream) await new Promise((resolve) => standardStream.write(bytes, resolve));
    else if (isStream(file)) await appendFile(file, bytes);
    else {
      const destination = destinationOf(file);
      mkdirSync(path.dirname(destination), { recursive: true });
      await (await import('write-file-atomic')).default(destination, bytes);
    }
  } catch (error) {
    throw new InputError(
      `${quote(option)} is ${quoteLong(written)}, which cannot be written (${quoteLong(messageOf(error))}). Choose another path.`,
    );
  }
}

export function pathsOf(use: 'read' | 'written', all: Settings[]): [option: string, path: string][] {
  const names = (Object.keys(OPTIONS) as OptionName[]).filter((name) => (OPTIONS[name] as OptionSpec).files === use);
  return all.flatMap((settings) =>
    names.flatMap((name) => valuesOf(settings, name).map((value): [string, string] => [name, value])),
  );
}

/** The same for every path to one file: through a hard link, a symbolic link or a linked folder. */
function identity(written: string): string {
  const absolute = path.resolve(destinationOf(withSlashes(written)));
  if (!existsSync(absolute))
    return path.dirname(absolute) === absolute
      ? absolute
      : `${identity(path.dirname(absolute))}/${path.basename(absolute)}`;
  const { dev, ino } = statSync(absolute, { bigint: true });
  return ino === 0n ? realpathSync.native(absolute) : `${dev}:${ino}`;
}

/** Each output that would replace a file that the run reads or writes already, or that one of `others` reads. */
export async function overwritesOf(
  all: Settings[],
  others: Settings[] = [],
): Promise<{ option: string; problem: string }[]> {
  const outputs = pathsOf('written', all);
  if (outputs.length === 0) return [];
  const owners = new Map<string, string>();
  for (const [option, pattern] of pathsOf('read', [...all, ...others])) {
    if (!namesFile(option, pattern)) continue;
    // A missing input is reported when it is read.
    const matches = option.endsWith('runs') ? await findRuns(option, [pattern]).catch(() => []) : [pattern];
    for (const match of matches)
      for (const file of await findFiles(option, match).catch(() => [])) owners.set(identity(file.path), option);
  }
  return outputs.flatMap(([option, written]) => {
    const owner = owners.get(identity(written));
    // What goes to a pipe or a device is added to it, so several outputs may share one.
    if (owner === undefined && !isStream(withSlashes(written))) owners.set(identity(written), option);
    if (owner === undefined) return [];
    const problem =
      option === owner
        ? `Several models would write ${quote(option)} to ${quoteLong(written)}. Put \`{name}\` in the path, which stands for each model's name.`
        : `${quote(option)} would overwrite ${quoteLong(written)}, which ${quote(owner)} uses. Choose another path.`;
    return { option, problem };
  });
}

/** Some options take either a path or the thing itself. */
export function namesFile(option: string, value: string): boolean {
  if (option === 'label-map') return !value.includes('=');
  return !isOutcomes(value) && !(option === 'baseline' && ['auto', 'none'].includes(value));
}
