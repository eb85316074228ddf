import type { OpenedFile } from '../files.js';

// CoNLL has a token a line with its tag last, and a blank line after each sentence. It has no quoting.

const TAG = /^(?:O|([BIESLU])(?:[-_](.+))?)$/is;
const HEADING = /^(ner|(ner|bio|iob)?_?(tag|label)s?|(y_)?pred\w*)$/i;
const ENDS_IN_SCORE = /\s(O|[BIESLU]-\S+)\s+-?\d+[.,]\d+(e-?\d+)?$/;
const CONLL_NAME = /\.(conll|iob[12]?|bio)(\.gz)?$/i;
const SAMPLE_BYTES = 32 * 1024;
/** More tags than this on a line are a whole sentence's. */
const MOST_TAGS = 3;

export interface ConllLayout {
  fields: number;
  /** Only tabs part the fields, so a token or a type may hold a space. */
  byTabs: boolean;
  /** The line of the columns' names, or 0. */
  headerLine: number;
  hasTokens: boolean;
  /** A confidence follows the tags, as Flair writes it. */
  hasScores: boolean;
}

/** A tag's prefix in upper case, and its type. Null for text that is a tag in no scheme. */
export function tagParts(text: string): { prefix: string; type: string } | null {
  const match = TAG.exec(text);
  return match && { prefix: (match[1] ?? 'O').toUpperCase(), type: match[2] ?? '' };
}

/** Whether some labels are the tags of a scheme, such as `O`, `B-PER` and `I-PER`. */
export function areTags(labels: string[]): boolean {
  const tags = labels.map((label) => label.trim()).filter((label) => !/^(-100|)$/.test(label));
  const typed = tags.filter((label) => /^[BIESLU]-./.test(label));
  // `B-cell` and `E-mail` are plain labels too, so `O`, or a type with two prefixes, must confirm it.
  const isScheme = tags.includes('O') || new Set(typed.map((tag) => tag.slice(2))).size < new Set(typed).size;
  return typed.length > 0 && isScheme && tags.every((label) => tagParts(label) !== null);
}

export function isRemark(line: string): boolean {
  return (
    line.startsWith('-DOCSTART-') ||
    (line.startsWith('#') && !/\s(O|[BIESLU](-\S.*)?|-?\d[\d.,e-]*)\s*$/i.test(line)) ||
    /^# ?\w+ ?[=:] /.test(line)
  );
}

function sampleLines({ head: bytes, complete }: OpenedFile): string[] {
  const lines = bytes.toString('utf8', 0, SAMPLE_BYTES).split(/\r\n?|\n/);
  return (complete && bytes.length <= SAMPLE_BYTES ? lines : lines.slice(0, -1)).map((line) => line.trim());
}

/** Null when the file is no CoNLL. Its first lines decide, or else its name. */
export function conllLayout(file: OpenedFile): ConllLayout | null {
  const all = sampleLines(file);
  const isData = (line: string): boolean => line !== '' && !isRemark(line);
  const lines = all.filter(isData);
  if (lines.length === 0) return null;
  const hasBreaks = all.slice(all.findIndex(isData), all.findLastIndex(isData)).includes('');
  const isTag = (field = ''): boolean => tagParts(field) !== null || (hasBreaks && /^(LABEL_|-)?\d+$/.test(field));
  const isMost = (test: (line: string) => boolean): boolean => lines.filter(test).length * 2 > lines.length;
  const byTabs = isMost(
    (line) =>
      line.includes('\t') && !/^(O|\S-\S+|\d+) (O|\S-\S+|\d+)( |$)/.test(line.slice(line.lastIndexOf('\t') + 1)),
  );
  const hasScores = isMost((line) => ENDS_IN_SCORE.test(line));
  const rows = lines.map((line) => line.split(byTabs ? / *\t[ \t]*/ : /[ \t]+/).slice(0, hasScores ? -1 : undefined));
  const fields = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
  const usual = rows.filter((row) => row.length === fields);
  const hasHeader = HEADING.test(rows[0].at(-1) ?? '');
  const hasTokens = !usual.slice(Number(hasHeader)).every((row) => /^(O|[BIESLU]-.+)$/.test(row[0]));
  const isConll =
    (hasBreaks || !hasScores) &&
    usual.filter((row) => isTag(row.at(-1))).length * 2 > rows.length &&
    (hasBreaks || (isTag(rows[0].at(-1)) && fields > 1 && hasTokens)) &&
    (hasTokens || fields <= MOST_TAGS) &&
    // A table's cell may hold a sentence's tags with spaces between them.
    !isMost((line) => /\S[,;](O|[BIESLU]-\S+) /.test(line));
  if (!isConll && !CONLL_NAME.test(file.path)) return null;
  const headerLine = hasHeader ? all.findIndex(isData) + 1 : 0;
  return { fields: fields + Number(hasScores), byTabs, hasTokens: hasTokens && fields > 1, hasScores, headerLine };
}
