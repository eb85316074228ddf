import { normaliseLabel } from '../../data/labels.js';
import { ABSENT } from '../../data/rows.js';
import { tagParts } from '../../formats/text/conll-layout.js';
import { type LabelColumn, membersOf } from '../../input/cells/label-column.js';
import { classOf, type LabelOptions } from '../../input/labels/label-options.js';
import { InputError, plural, quote } from '../../text/text.js';
import type { Truth } from './span-files.js';
import { placeOf, type SpanFile } from './span-files.js';
import type { Span, SpansByRow } from './spans.js';

interface Tag {
  /** Null outside any entity. */
  type: string | null;
  /** It may go on with the entity before it, and the next tag may go on with its own. */
  continues: boolean;
  staysOpen: boolean;
}

/** seqeval's name for the type of a bare `B` or `I`. */
const NO_TYPE = '_';
const MOST_TAGS = 200;
const OUTSIDE: Tag = { type: null, continues: false, staysOpen: false };

/** Whether `labels` names the numbers of tags. Otherwise it lists the classes. */
export function listsTags(labels: string[]): boolean {
  return labels.some((label) => /^o$/i.test(label)) || labels.every((label) => tagParts(label)?.type);
}

function nameOf(raw: string, labelOptions: LabelOptions): string {
  const { declared, renames } = labelOptions;
  const label = normaliseLabel(raw);
  const number = /^(?:LABEL_)?(\d+)$/.exec(label)?.[1];
  const listed = number !== undefined && !renames.has(label) ? declared?.[Number(number)] : undefined;
  return classOf(listed ?? label, labelOptions);
}

/** For each of the truth's tags, whether its tokens are dropped. */
export function ignoredTags({ values }: LabelColumn, labelOptions: LabelOptions): boolean[] {
  return values.map((raw) => {
    const ignored = [normaliseLabel(raw), nameOf(raw, labelOptions)].find((name) => labelOptions.ignored.has(name));
    // Dropping every `O` would hide each false alarm, and join entities that stand apart.
    if (ignored === undefined || tagParts(ignored)?.prefix !== 'O') return ignored !== undefined;
    throw new InputError(
      '`ignore-label` names `O`, which would hide every extra entity. Remove it: `O` is never counted as a class.',
    );
  });
}

function problemOf(name: string, { values }: LabelColumn, { declared }: LabelOptions): string {
  if (/^(-100|-|_|X|\[?IGN(ORE)?\]?|[<[]?PAD[>\]]?|\[(CLS|SEP)\])$/i.test(name))
    return `the tag ${quote(name)} marks padding or an unknown tag. Name it in \`ignore-label\`, which drops the tokens whose true tag it is. To count it as no entity, rename it to \`O\` with \`label-map\`.`;
  if (/^(LABEL_)?\d+$/.test(name))
    return declared
      ? `the tag ${quote(name)} is past the end of \`labels\`, which lists ${plural(declared.length, 'tag')}. List every tag, from number 0 on.`
      : `the tag ${quote(name)} is a number. List the tags in \`labels\`, from number 0 on, such as \`O\`, \`B-PER\` and \`I-PER\`.`;
  // A column without `O`, or with many values, may hold the sentences' words.
  const subject = values.includes('O') && values.length <= MOST_TAGS ? `the tag ${quote(name)}` : 'a tag here';
  return (
    `${subject} is in no scheme. A tag is \`O\`, or a type after \`B-\`, \`I-\`, \`E-\`, \`S-\`, \`L-\` or \`U-\`. ` +
    'Mend it, or rename it with `label-map`.'
  );
}

function tagOf(column: LabelColumn, code: number, labelOptions: LabelOptions): Tag {
  const name = nameOf(column.values[code], labelOptions);
  const parts = tagParts(labelOptions.abstentions.has(name.toLowerCase()) ? 'O' : name);
  if (!parts) throw new InputError(`${column.places[code]}: ${problemOf(name, column, labelOptions)}`);
  const { prefix, type } = parts;
  if (prefix === 'O') return OUTSIDE;
  return { type: type || NO_TYPE, continues: 'IEL'.includes(prefix), staysOpen: 'BI'.includes(prefix) };
}

/**
 * The entities in each sentence's tags. As in seqeval's default mode, any tag but `O` belongs to one. `match` has the
 * truth's row for each of the file's, where they differ.
 */
export function taggedSpans(file: SpanFile, { file: truth, labelOptions }: Truth, match?: Int32Array): SpansByRow {
  const isIgnored = ignoredTags(truth, labelOptions);
  const tags: Tag[] = [];
  return (row) => {
    const trueRow = match?.[row] ?? row;
    if (trueRow === ABSENT) return [];
    const [codes, trueCodes] = [membersOf(file, row), membersOf(truth, trueRow)];
    if (codes.length !== trueCodes.length)
      throw new InputError(
        `${placeOf(file, row)}: this sentence has ${plural(codes.length, 'tag')}, but its truth has ${trueCodes.length} (${placeOf(truth, trueRow)}). ` +
          'Give every token one tag in both. Check whether the model cuts long sentences short, or tags pieces of words.',
      );
    const spans: Span[] = [];
    let [before, tokens] = [OUTSIDE, 0];
    for (let at = 0; at < codes.length; at++) {
      // A tag is refused only when a token that counts has it.
      if (isIgnored[trueCodes[at]]) continue;
      tags[codes[at]] ??= tagOf(file, codes[at], labelOptions);
      const tag = tags[codes[at]];
      if (before.staysOpen && tag.continues && tag.type === before.type) spans[spans.length - 1].end++;
      else if (tag.type !== null) spans.push({ label: tag.type, start: tokens, end: tokens + 1, tokens: 0 });
      before = tag;
      tokens++;
    }
    for (const span of spans) span.tokens = tokens;
    return spans;
  };
}
