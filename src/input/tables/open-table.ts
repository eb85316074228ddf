import type { InputFile } from '../../formats/files.js';
import { openFile } from '../../formats/formats.js';
import type { Hints, KnownNames, Reader } from '../../formats/reader.js';
import { isId, isKnownName, isLabel, isPrediction, isTruth, mayBeId } from '../columns/column-names.js';

const KNOWN_NAMES: KnownNames = {
  isHeading: isKnownName,
  isColumn: (name) => [isId, isTruth, isLabel, isPrediction].some((test) => test(name)),
  isKey: isId,
  mayBeKey: (name) => isId(name) || mayBeId(name),
  isOutput: isPrediction,
};

/** The hints that are plain data, and so can go to a worker thread. */
export type OptionHints = Omit<Hints, 'names'>;

/** Opens a file, and tells its format the names that columns usually have. Gives null when it is empty. */
export function openTable(file: InputFile, hints: OptionHints): Promise<Reader | null> {
  return openFile(file, { ...hints, names: KNOWN_NAMES });
}
