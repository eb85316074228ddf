import { parse } from 'yaml';
import { firstRepeat, normaliseLabel } from '../../../data/labels.js';
import { fileError } from '../../../formats/files.js';
import { isRecord } from '../../../formats/reader.js';
import { readSmallFile } from '../../../input/find-files.js';
import type { Settings } from '../../../options.js';
import { messageOf } from '../../../text/errors.js';
import { quote, quoteLong } from '../../../text/text.js';
import type { Categories } from './box-file.js';

export const isDataYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

/** Where `labels-file` is Ultralytics' `data.yaml`: the name of each class number, and whether labels hold keypoints. */
export function readDataYaml({ labelsFile = '' }: Settings): (Categories & { hasKeypoints: boolean }) | null {
  if (!isDataYaml(labelsFile)) return null;
  const { file, text } = readSmallFile('labels-file', labelsFile);
  let data: unknown;
  try {
    data = parse(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    throw fileError(
      file,
      `this is not valid YAML (${quoteLong(messageOf(error).split(':\n')[0])}). Check the indentation.`,
    );
  }
  const { names, kpt_shape: keypoints } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const entries = typeof names === 'object' && names !== null ? Object.entries(names) : [];
  if (entries.length === 0 || entries.some(([, name]) => typeof name !== 'string' || name.trim() === ''))
    throw fileError(
      file,
      '`names` must list the classes, as in `names: [person, car]`, or in lines such as `0: person`.',
    );
  const found = new Map(entries.map(([id, name]) => [normaliseLabel(id), normaliseLabel(name)]));
  const twice = firstRepeat([...found.values()]);
  if (twice !== undefined) throw fileError(file, `\`names\` lists ${quote(twice)} twice. Rename one.`);
  return { names: found, source: quoteLong(labelsFile), hasKeypoints: Boolean(keypoints) };
}
