import { InputError } from '../text/errors.js';
import { formatCount, quoteLong } from '../text/text.js';

export interface InputFile {
  path: string;
  /** What messages call it. */
  shown: string;
  /** The columns that its folders' names hold. */
  partitions?: [name: string, value: string | null][];
  /** For a file that was unpacked from another. */
  contents?: Buffer;
}

/** Where relative paths start, when that is not the working directory, and what messages put before them. */
export interface Root {
  folder: string;
  prefix: string;
}

export type PositionUnit = 'line' | 'row';

export function placeIn(shown: string, position: number, unit: PositionUnit = 'line'): string {
  return `${quoteLong(shown)}, ${unit} ${formatCount(position)}`;
}

export function fileError(file: InputFile, problem: string, line?: number): InputError {
  return new InputError(`${line === undefined ? quoteLong(file.shown) : placeIn(file.shown, line)}: ${problem}`);
}

/** A backslash is a separator in every path option, so that one workflow serves Windows and Linux. */
export function withSlashes(pattern: string): string {
  return pattern.replaceAll('\\', '/');
}

export const NOT_UTF8 = 'this is not UTF-8 text. Save the file as UTF-8.';
