import { InputError } from '../../text/errors.js';
import { quote, quoteList } from '../../text/text.js';

export type Outcomes = Partial<Record<'tp' | 'fn' | 'fp' | 'tn', string>>;

const OUTCOMES = ['tp', 'fn', 'fp', 'tn'];

export function isOutcomes(text: string): boolean {
  return /^\s*[a-z]{2}\s*=[^/]*$/i.test(text);
}

/** Reads `tp=40,fn=10`. Gives null for anything else, which is then a path. */
export function parseOutcomes(option: string, text: string, required: (keyof Outcomes)[]): Outcomes | null {
  if (!isOutcomes(text)) return null;
  const outcomes: Record<string, string> = {};
  const refuse = (problem: string): never => {
    const form = required.map((name) => `${name}=1`).join(',');
    throw new InputError(`${quote(option)} ${problem}. Write it like ${quote(form)}.`);
  };
  for (const item of text
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [name, value, extra] = item.toLowerCase().split('=');
    if (!OUTCOMES.includes(name) || value === undefined || extra !== undefined) refuse(`has ${quote(item)}`);
    if (name in outcomes) refuse(`gives ${quote(name)} twice`);
    outcomes[name] = value;
  }
  const missing = required.filter((name) => !(name in outcomes));
  return missing.length > 0 ? refuse(`lacks ${quoteList(missing)}`) : outcomes;
}
