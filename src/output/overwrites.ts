import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findFiles, withSlashes } from '../input/files.js';
import { camelCase, type OptionName, type Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';

const READ: OptionName[] = [
  'predictions',
  'truth',
  'scores',
  'baseline',
  'confusion-matrix',
  'thresholds-file',
  'label-map',
  'costs',
];
const WRITTEN: OptionName[] = ['json-file', 'markdown-file', 'html-file', 'junit-file', 'save-baseline', 'save-counts'];

function pathsOf(names: OptionName[], settings: Settings): [option: string, path: string][] {
  return names.flatMap((name): [string, string][] => {
    const [value, ...more] = [settings[camelCase(name) as keyof Settings]].flat();
    return typeof value === 'string' && value !== '' && more.length === 0 ? [[name, value]] : [];
  });
}

function identity(written: string): string {
  const absolute = path.resolve(withSlashes(written));
  return existsSync(absolute) ? realpathSync(absolute) : absolute;
}

/** No file that a run writes may be one that it reads, or one that it writes already. */
export async function refuseOverwrites(settings: Settings): Promise<void> {
  const outputs = pathsOf(WRITTEN, settings);
  if (outputs.length === 0) return;
  const owners = new Map<string, string>();
  for (const [option, pattern] of pathsOf(READ, settings)) {
    // A missing input is reported when it is read.
    const files = await findFiles(option, pattern).catch(() => []);
    for (const file of files) owners.set(identity(file.path), option);
  }
  for (const [option, written] of outputs) {
    const owner = owners.get(identity(written));
    if (owner)
      throw new InputError(
        `${quote(option)} would overwrite ${quoteLong(written)}, which ${quote(owner)} uses. Choose another path.`,
      );
    owners.set(identity(written), option);
  }
}
