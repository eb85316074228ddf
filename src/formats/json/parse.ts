/** A long run of digits counts only where a number can start, which spares floats and saves most of the search. */
const NEEDS_CARE = /(?:^|[\s:,[])-?\d{16}|NaN|Infinity/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|Infinity|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g;

/** JSON has no NaN, so this stands in for it while a record is parsed. */
const NAN = '\0NaN';

/** Long integers become strings, so they keep their digits. Python's `NaN` and `Infinity` are read as those numbers. */
export function parseRecord(text: string): unknown {
  if (!NEEDS_CARE.test(text)) return JSON.parse(text);
  const remedy = (token: string): string => {
    if (token === 'NaN') return JSON.stringify(NAN);
    if (token === 'Infinity') return '1e999';
    return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
  };
  const withNaN = (_: string, value: unknown): unknown => (value === NAN ? Number.NaN : value);
  return JSON.parse(text.replace(TOKEN, remedy), text.includes('NaN') ? withNaN : undefined);
}

export const NOT_JSON = Symbol('not JSON');

/** Markdown's fence with its language. Three backticks inside a string of the JSON are no fence, so strings match too. */
const FENCE_OR_STRING = /(?:`{3,}|~{3,})[\w-]*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g;
const decoder = new TextDecoder();

export function parsedOrNot(text: string): unknown {
  try {
    return parseRecord(text);
  } catch {
    return NOT_JSON;
  }
}

/** The JSON that a cell's text is, or else that of its last code block with an object or a list. Null when it is blank. */
export function jsonInText(cell: string | Uint8Array): unknown {
  const text = (typeof cell === 'string' ? cell : decoder.decode(cell)).trim();
  if (text === '') return null;
  const whole = text.startsWith('```') ? NOT_JSON : parsedOrNot(text.replace(/^`(.*)`$/s, '$1'));
  if (whole !== NOT_JSON) return whole;
  const fences = [...text.matchAll(FENCE_OR_STRING)].filter(([match]) => !match.startsWith('"'));
  const blocks = fences.flatMap(({ 0: fence, index }, at) =>
    at % 2 === 0 ? text.slice(index + fence.length, fences[at + 1]?.index).trim() : [],
  );
  const last = blocks.findLast((block) => /^[[{]/.test(block));
  return last === undefined ? NOT_JSON : parsedOrNot(last);
}
