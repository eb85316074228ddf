import { plural } from '../../text/text.js';
import { fileError, type OpenedFile } from '../files.js';
import type { OpenReader, Reader } from '../reader.js';
import { type ConllLayout, conllLayout, isRemark } from './conll-layout.js';
import { eachLine } from './line-blocks.js';

const MOST_TOKENS = 1_000_000;
const TOO_LONG = `this sentence has over ${plural(MOST_TOKENS, 'token')}, which is the limit. Put a blank line after each sentence.`;
const [TAB, SPACE] = [9, 32];

/** One column of one sentence. Its fields stand on consecutive lines, which lets an error name the token's own. */
export class SentenceColumn {
  readonly fields: string[] = [];

  toJSON(): string[] {
    return this.fields;
  }
}

/** Where the text before `end` stops, without the blanks that follow it. */
function trimmedEnd(text: string, end: number): number {
  let at = end;
  while (at > 0 && (text.charCodeAt(at - 1) === SPACE || text.charCodeAt(at - 1) === TAB)) at--;
  return at;
}

function sentenceReading(file: OpenedFile, { fields, byTabs, headerLine }: ConllLayout): Reader['read'] {
  return async (wanted, onRow): Promise<undefined> => {
    const values: (SentenceColumn | undefined)[] = [];
    let [tokens, firstLine] = [0, 0];
    await eachLine(file, (text, line) => {
      let end = trimmedEnd(text, text.length);
      const mayBeRemark = end > 0 && (text[0] === '-' || (text[0] === '#' && tokens === 0));
      if (end === 0 || line === headerLine || (mayBeRemark && isRemark(text.slice(0, end)))) {
        if (tokens > 0) onRow(values, firstLine);
        tokens = 0;
        return;
      }
      if (tokens++ === 0) {
        firstLine = line;
        for (const column of wanted) values[column] = new SentenceColumn();
      }
      if (tokens > MOST_TOKENS) throw fileError(file, TOO_LONG, firstLine);
      // Fields are counted from the end, since a token may hold a space, or be one.
      for (let column = fields - 1; column > 0; column--) {
        let at = end;
        while (at > 0 && text.charCodeAt(at - 1) !== TAB && (byTabs || text.charCodeAt(at - 1) !== SPACE)) at--;
        if (at === 0) {
          const remedy = `Give every token its tags, with ${byTabs ? 'tabs' : 'spaces'} between the columns.`;
          throw fileError(
            file,
            `this line has ${plural(fields - column, 'column')}, but most have ${fields}. ${remedy}`,
            line,
          );
        }
        values[column]?.fields.push(text.slice(at, end));
        end = trimmedEnd(text, at);
      }
      values[0]?.fields.push(text.slice(0, end));
    });
    if (tokens > 0) onRow(values, firstLine);
  };
}

/** A row is a sentence. The tags' columns get the names that give them their roles. */
export const openConll: OpenReader = async (file, { tagColumns = 1 }) => {
  const layout = conllLayout(file) as ConllLayout;
  const { hasTokens, hasScores } = layout;
  const fields = layout.fields - Number(hasScores);
  const holdsBoth = tagColumns === 2 && fields - Number(hasTokens) > 1;
  const tags = holdsBoth ? ['truth', 'prediction'] : [tagColumns === 2 ? 'prediction' : 'tag'];
  const others = Array.from({ length: fields - tags.length }, (_, column) =>
    column === 0 && hasTokens ? 'tokens' : String(column + 1),
  );
  const read = sentenceReading(file, layout);
  // No column stands for the confidence, which nothing reads.
  return { columns: [...others, ...tags], added: [...others.keys()], header: 'certain', unit: 'line', read };
};
