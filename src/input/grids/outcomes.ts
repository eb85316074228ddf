import { InputError, quote, quoteList } from '../../text/text.js';

export const OUTCOMES = ['tp', 'fn', 'fp', 'tn'] as const;
export type Outcomes = Partial<Record<(typeof OUTCOMES)[number], string>>;

export function isOutcomes(text: string): boolean {
  return /^\s*[a-z]{2}\s*=[^/]*$/i.test(text);
}

/** Reads `tp=40,fn=10`. Gives null for anything else, which is then a path. */
export function parseOutcomes(option: string, text: string, required: readonly string[]): Outcomes | null {
  if (!isOutcomes(text)) return null;
  const outcomes: Record<string, string> = {};
  const refuse = (problem: string): never => {
    const form = required.map((name) => `${name}=1`).join(',');
    throw new InputError(`${quote(option)} ${problem}. Write it like ${quote(form)}.`);
  };
  for (const item of text.replace(/\s*=\s*/g, '=').match(/[^\s,;]+/g) ?? []) {
    const [, name, value] = /^([tf][pn])=([^=]*)$/.exec(item.toLowerCase()) ?? refuse(`has ${quote(item)}`);
    if (name in outcomes) refuse(`gives ${quote(name)} twice`);
    outcomes[name] = value;
  }
  const missing = required.filter((name) => !(name in outcomes));
  return missing.length > 0 ? refuse(`lacks ${quoteList(missing)}`) : outcomes;
}
