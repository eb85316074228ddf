import path from 'node:path';
import { opened, withSlashes } from '../formats/files.js';
import { isSavedBaseline } from '../formats/formats.js';
import { findFiles, findRuns } from '../input/find-files.js';
import { camelCase, OPTIONS, type OptionSpec, type Settings, valuesOf } from '../options.js';
import { InputError, quoteLong } from '../text/text.js';

// `{name}` in a path stands for each model's name.

const PLACEHOLDER = '{name}';
const PATHS = Object.entries<OptionSpec>(OPTIONS).flatMap(([name, { files }]) =>
  files && name !== 'config' ? name : [],
);
const REPORTS = ['json-file', 'markdown-file', 'html-file', 'junit-file'];
/** A name may come from the data, so it must not lead to another folder, hide its file, or be one that Windows refuses. */
const UNSAFE = /^[._]|[/\\:*?"<>|%\p{Cc}]/gu;

export const hasPlaceholder = (written: unknown): boolean => String(written).includes(PLACEHOLDER);

/** A report file holds all models, unless its path has `{name}`. */
export const isSharedReport = (option: string, written: unknown): boolean =>
  REPORTS.includes(option) && !hasPlaceholder(written);

function withPaths(settings: Settings, change: (written: string, option: string) => string | undefined): Settings {
  const changed = (value: unknown, option: string): unknown =>
    Array.isArray(value) ? value.flatMap((each) => change(each, option) ?? []) : value && change(String(value), option);
  const paths = PATHS.map((option) => [
    camelCase(option),
    changed(settings[camelCase(option) as keyof Settings], option),
  ]);
  return { ...settings, ...Object.fromEntries(paths) };
}

export function withNameInPaths(settings: Settings): Settings {
  const safe = settings.name?.replace(UNSAFE, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return withPaths(settings, (written) => written.split(PLACEHOLDER).join(safe ?? PLACEHOLDER));
}

export const withoutSharedReports = (settings: Settings): Settings =>
  withPaths(settings, (written, option) => (isSharedReport(option, written) ? undefined : written));

/** Leaves out the paths that still wait for a name. */
export const withoutOpenPaths = (settings: Settings): Settings =>
  withPaths(settings, (written) => (hasPlaceholder(written) ? undefined : written));

export function refuseOpenPaths(settings: Settings): void {
  const open = PATHS.flatMap((option) => valuesOf(settings, option)).find(hasPlaceholder);
  if (open)
    throw new InputError(
      `${quoteLong(open)} has \`{name}\`, but there is one model, and it has no name. Set \`name\` or \`model-column\`.`,
    );
}

/** The names for which there is such a path. Beside saved baselines, other files that fit the pattern do not count. */
export async function namesInPaths(option: string, written: string): Promise<string[]> {
  const pattern = path.posix.normalize(withSlashes(written)).replace(/\/$/, '');
  const literal = pattern.split(PLACEHOLDER).map((part) => part.replace(/[.+?^$()[\]{}|]/g, '\\$&'));
  const shape = new RegExp(`^${literal.map((part) => part.replace(/\*+/g, '.*')).join('([^/]+)')}$`);
  const found: { name: string; isSaved: boolean }[] = [];
  for (const match of await findRuns(option, [pattern.replaceAll(PLACEHOLDER, '*')])) {
    const name = shape
      .exec(match)?.[1]
      .replace(/%([\da-f]{2})/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
    const [file] = await findFiles(option, match);
    if (name !== undefined) found.push({ name, isSaved: isSavedBaseline(await opened(file)) });
  }
  const hasSaved = found.some(({ isSaved }) => isSaved);
  return found.filter(({ isSaved }) => isSaved === hasSaved).map(({ name }) => name);
}
