import { allNumeric, firstRepeat, normaliseLabel } from '../../data/labels.js';
import { fileError, placeIn } from '../../formats/files.js';
import { DELIMITERS, type Row, readRows } from '../../formats/text/records.js';
import type { Settings } from '../../options.js';
import { InputError, quote, quoteLong } from '../../text/text.js';
import { readSmallFile } from '../find-files.js';

/** What the options say about labels. */
export interface LabelOptions {
  /** The `labels` option, or null without it. */
  declared: string[] | null;
  renames: Map<string, string>;
  separator: string | undefined;
  positive: string | undefined;
  /** A class, or `OF_PREDICTION`. */
  scoreOf: string | undefined;
  ignored: Set<string>;
  /** In lower case. */
  abstentions: Set<string>;
}

export const OF_PREDICTION = 'prediction';

export interface LabelsFileReader {
  /** Whether it reads this `labels-file` itself, since that is no list of classes. */
  readsLabelsFile?(path: string): boolean;
  /** Its files hold numbers in place of labels, which `labels` may name. */
  holdsClassNumbers?: boolean;
}

function declaredLabels({ labels, labelsFile }: Settings, task: LabelsFileReader): string[] {
  if (labelsFile === undefined || task.readsLabelsFile?.(labelsFile)) return labels;
  if (labels.length > 0)
    throw new InputError('`labels` and `labels-file` both list the classes. Remove one of the two.');
  const { file, text } = readSmallFile('labels-file', labelsFile);
  if (text.trim() === '') throw fileError(file, 'this holds no label. Write one a line, or remove `labels-file`.');
  return text.split(/\r\n?|\n/);
}

function readRenames(lines: string[]): Map<string, string> {
  if (lines.length === 0) return new Map();
  if (lines.length > 1 || lines[0].includes('=')) return renamesFrom(pairsIn(lines.join('\n'), '='), 'label-map');
  const { file, text } = readSmallFile('label-map', lines[0]);
  const isPair = ({ cells }: Row): boolean => cells.length === 2;
  // A header renames labels that no file has, which is harmless.
  const byFirstSpace = pairsIn(text.replace(/^[ \t]*(\S+) +/gm, '$1\t'), '\t');
  const readings = [...['\t', '=', ...DELIMITERS.slice(1)].map((delimiter) => pairsIn(text, delimiter)), byFirstSpace];
  const pairs = readings.find((rows) => rows.filter(isPair).length * 2 >= rows.length) ?? readings[0];
  if (pairs.length === 0) throw new InputError(`${quoteLong(file.shown)} has no renames. Write \`from=to\` lines.`);
  return renamesFrom(pairs, file.shown);
}

function pairsIn(text: string, delimiter: string): Row[] {
  const { rows, fault } = readRows(text, delimiter, { rtrim: true, comment: '# ', comment_no_infix: true });
  const pairs = rows.map((row) => ({ ...row, cells: row.cells.filter((cell, column) => column < 2 || cell !== '') }));
  return fault === null ? pairs : [...pairs, { cells: [], line: fault }];
}

function renamesFrom(rows: Row[], origin: string): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { cells, line } of rows) {
    const [from, to] = cells.map(normaliseLabel);
    const problem =
      cells.length !== 2 || from === '' || to === ''
        ? 'this is not a rename. Write one `from=to` on each line, or two columns. Put quotes around a label that holds `=`, as in `"<=50K"=low`.'
        : (renames.get(from) ?? to) !== to && `${quote(from)} already has another new name. Keep one of the two.`;
    if (problem) throw new InputError(`${placeIn(origin, line)}: ${problem}`);
    renames.set(from, to);
  }
  return renames;
}

/** `labels` names the numbers from 0, unless it lists numbers, or `label-map` gives the numbers those names. */
function withNamedNumbers(renames: Map<string, string>, declared: string[]): Map<string, string> {
  const isNamed = [...renames].some(([from, to]) => allNumeric([from]) && declared.includes(to));
  if (isNamed || allNumeric(declared)) return renames;
  const names = new Map(declared.map((name, number) => [String(number), name]));
  return new Map([...names, ...[...renames].map(([from, to]) => [from, names.get(to) ?? to] as const)]);
}

export function labelOptionsOf(settings: Settings, task: LabelsFileReader = {}): LabelOptions {
  const declared = declaredLabels(settings, task)
    .map(normaliseLabel)
    .filter((label) => label !== '');
  const twice = firstRepeat(declared);
  if (twice !== undefined) throw new InputError(`\`labels\` lists ${quote(twice)} twice. List each class once.`);
  const renames = readRenames(settings.labelMap);
  return {
    declared: declared.length > 0 ? declared : null,
    renames: task.holdsClassNumbers ? withNamedNumbers(renames, declared) : renames,
    separator: settings.labelSeparator,
    positive: settings.positive && normaliseLabel(settings.positive),
    scoreOf: settings.scoreOf && normaliseLabel(settings.scoreOf),
    ignored: new Set(settings.ignoreLabel.map(normaliseLabel)),
    abstentions: new Set(settings.abstain.map((label) => normaliseLabel(label).toLowerCase())),
  };
}

/** What is left of a label without the ways in which tools spell it: letter case, `+1`, `True`, `[1]`, `tensor(1)`, `__label__`. */
export function spellingKey(label: string): string {
  const bare = label
    .toLowerCase()
    .replace(/^__label__/, '')
    .replace(/^(?:tensor|array|np\.\w+)\(\[?([^,()[\]]+?)\.?\]?(?:, \w+=.*)?\)$/, '$1')
    .replace(/^\[(-?\d+)\]$/, '$1')
    .replace(/^\+(?=[\d.]+$)/, '');
  return bare === 'true' ? '1' : bare === 'false' ? '0' : normaliseLabel(bare);
}

/** Finds the one of `labels` that a label spells: as written, else but for case, else in another tool's way. */
export function labelFinder(labels: Iterable<string>): (label: string) => string | undefined {
  const distinct = new Set(labels);
  const [byCase, bySpelling] = [(label: string): string => label.toLowerCase(), spellingKey].map((keyOf) => {
    const byKey = new Map<string, string | undefined>();
    for (const label of distinct) byKey.set(keyOf(label), byKey.has(keyOf(label)) ? undefined : label);
    return (label: string) => byKey.get(keyOf(label));
  });
  return (label) => (distinct.has(label) ? label : (byCase(label) ?? bySpelling(label)));
}

/** A raw label's class. */
export function classOf(raw: string, { renames }: LabelOptions): string {
  const label = normaliseLabel(raw);
  return renames.get(label) ?? label;
}

/** Every label that the options mention. */
export function mentionedLabels({ declared, renames, ignored, abstentions }: LabelOptions): string[] {
  return [...(declared ?? []), ...renames.keys(), ...ignored, ...abstentions];
}

export function isIgnored(raw: string, labelOptions: LabelOptions): boolean {
  return labelOptions.ignored.has(normaliseLabel(raw)) || labelOptions.ignored.has(classOf(raw, labelOptions));
}
