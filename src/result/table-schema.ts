import * as z from 'zod/mini';

// A task's own tables, as plain data that every kind of report draws. Titles, sentences, captions and the cells of a
// `text` column are messages, in which users' text is quoted.

export const text = z.string().check(z.maxLength(20_000));
export const upTo = <Item extends z.ZodMiniType>(most: number, item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

const [MOST_ROWS, MOST_COLUMNS] = [100, 60];
const id = z.string().check(z.regex(/^[a-z][a-z\d-]{0,59}$/));

/** On the page, a way to a table or another element. With `filter`, the table shows only the rows that have such a cell. */
export const link = z.object({ to: id, filter: z.optional(text) });

const column = z.object({
  title: text,
  /** `quoted` is users' text. The numbers read as 1,250, 0.931, 93.1%, 0.00042 and +0.25. */
  kind: z.enum(['text', 'quoted', 'count', 'share', 'percent', 'value', 'change']),
  /** Which way a change is for the better, so that the page can colour it. */
  better: z.optional(z.enum(['higher', 'lower'])),
  /** What stands for a null. */
  empty: z.optional(text),
});

const value = z.nullable(z.union([text, z.number()]));
const figure = z.object({
  value,
  /** From the baseline. It is written after the value, unless it is 0. */
  change: z.optional(z.nullable(z.number())),
  strong: z.optional(z.boolean()),
  link: z.optional(link),
});

export const resultTable = z.object({
  id,
  title: text,
  /** What the table shows, in words. The comment's opening has it, even where the table is folded or left out. */
  sentence: z.optional(text),
  caption: z.optional(text),
  /** With none, it is only its sentence, which the page leaves out. */
  columns: upTo(MOST_COLUMNS, column),
  rows: upTo(MOST_ROWS, upTo(MOST_COLUMNS, z.union([value, figure]))),
  comment: z.enum(['open', 'folded', 'none']),
  /** It names rows of the test set, so it is left out wherever those are private. */
  namesRows: z.optional(z.boolean()),
});

export type ResultTable = z.infer<typeof resultTable>;
export type Column = z.infer<typeof column>;
export type Figure = z.infer<typeof figure>;
export type Link = z.infer<typeof link>;
