import { InputError, messageOf } from '../../text/errors.js';
import { quote, quoteLong } from '../../text/text.js';
import { decoded, textOf } from './cells.js';

/** The `extract` option as a pattern. It takes the ways of Python's `re` too, since that is where most are first tried. */
export function extractPattern(written: string): RegExp {
  const [, flags = '', rest] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(written) as RegExpExecArray;
  const python: Record<string, string> = { '(?P<': '(?<', '\\A': '(?<![^])', '\\Z': '(?![^])' };
  const source = rest.replace(/\\.|\(\?P</gs, (token) => python[token] ?? token);
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, /\\[pP]\{/.test(source) ? `${flags}u` : flags);
  } catch (error) {
    throw new InputError(`\`extract\` is not a valid regular expression: ${quoteLong(messageOf(error))}.`);
  }
  // With an empty alternative it matches anything, and the match has a place for each group.
  if (new RegExp(`${source}|`, pattern.flags).exec('')?.length === 1)
    throw new InputError(
      `\`extract\` has no capture group. Put parentheses around the label alone. If the whole match is the label, write ${quote(`extract: (${rest})`, 130)}.`,
    );
  return pattern;
}

/** The text of the first group that took part in the first match, or null without a match. */
export function extracted(pattern: RegExp, cell: unknown, what: string): string | null {
  const value = decoded(cell);
  const match = pattern.exec(textOf(Array.isArray(value) && value.length < 2 ? value[0] : value, what));
  return match && (match.find((group, place) => place > 0 && group !== undefined) ?? '');
}
