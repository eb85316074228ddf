import { parseArgs } from 'node:util';
import { optionsFor } from '../options.js';
import { unknownOption } from '../settings.js';
import { InputError, quote } from '../text/text.js';

export interface Flags {
  given: Record<string, string[]>;
  /** The first fault. The other flags are still read, so that the error reaches the report files. */
  fault: InputError | null;
}

export function parseFlags(args: string[]): Flags {
  const valued = optionsFor('command').flatMap(([name, { type }]) => (type === 'flag' ? [] : [name as string]));
  const options = Object.fromEntries(valued.map((name) => [name, { type: 'string' as const }]));
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given: Flags['given'] = Object.create(null);
  const faults: string[] = [];
  for (const token of tokens) {
    // The word after `--help` is its topic.
    if (token.kind === 'positional' && /^(--help|-h)$/.test(args[token.index - 1])) given.help = [token.value];
    else if (token.kind === 'positional') {
      faults.push(
        `${quote(token.value)} belongs to no flag. Put \`--predictions\` before a file, and quote a glob or a rule.`,
      );
    }
    if (token.kind !== 'option') continue;
    const unknown = unknownOption(token.name, 'command', token.rawName);
    if (unknown) faults.push(unknown);
    const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
    if (valued.includes(token.name) && lacksValue) faults.push(`${quote(token.rawName)} needs a value.`);
    else given[token.name] = [...(given[token.name] ?? []), token.value ?? 'true'];
  }
  return { given, fault: faults.length > 0 ? new InputError(faults[0]) : null };
}
