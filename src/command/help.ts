import { type OptionSpec, optionsFor } from '../options.js';

const PLACEHOLDERS: Record<OptionSpec['type'], string> = {
  text: ' TEXT',
  path: ' PATH',
  number: ' NUMBER',
  flag: '',
  lines: ' LINE (repeats)',
  list: ' A,B',
  thresholds: ' NUMBER',
};

export function helpText(): string {
  const flags = optionsFor('command').map(([name, spec]) => {
    const usual = spec.default ? ` Default: ${spec.default}.` : '';
    const help = `${spec.help}${usual}`.replace(/(.{1,90})(?: |$)/g, '      $1\n');
    return `  --${name}${spec.choices ? ` ${spec.choices.join('|')}` : PLACEHOLDERS[spec.type]}\n${help}`;
  });
  return `Computes a classifier's metrics, and holds them to rules and to a baseline.

Usage:
  confusion-gate init      write confusion-gate.yml and a workflow, from the files here
  confusion-gate           gate by confusion-gate.yml; add --base origin/main to compare
  confusion-gate --predictions new.csv --truth labels.csv --baseline old.csv \\
    --thresholds 'mcc >= 0.8' --thresholds 'recall[*] >= 70%'

Flags:
${flags.join('')}  --help, --version

Exit status: 0 passed or unchecked, 1 a rule failed, 2 could not evaluate.
`;
}
