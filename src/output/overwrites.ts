import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { withSlashes } from '../formats/files.js';
import { findFiles, findRuns } from '../input/find-files.js';
import { isOutcomes } from '../input/grids/outcomes.js';
import { camelCase, OPTIONS, type OptionName, type OptionSpec, type Settings } from '../options.js';
import { InputError } from '../text/errors.js';
import { quote, quoteLong } from '../text/text.js';
import { destinationOf, isStream } from './write.js';

export function pathsOf(use: 'read' | 'written', all: Settings[]): [option: string, path: string][] {
  const names = (Object.keys(OPTIONS) as OptionName[]).filter((name) => (OPTIONS[name] as OptionSpec).files === use);
  return all.flatMap((settings) =>
    names.flatMap((name) =>
      [settings[camelCase(name) as keyof Settings] ?? []]
        .flat()
        .map((value): [string, string] => [name, String(value)]),
    ),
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

export async function refuseOverwrites(all: Settings[]): Promise<void> {
  const [first] = await overwritesOf(all);
  if (first) throw new InputError(first.problem);
}
