import {
  type Caller,
  camelCase,
  type DecisionThresholds,
  OPTIONS,
  type OptionSpec,
  optionsFor,
  type Settings,
} from './options.js';
import { TASK_NAMES } from './task-names.js';
import { parseDecimal } from './text/numbers.js';
import { InputError, quote, quoteList, suggestion } from './text/text.js';

/** The library's keys are in camel case; the others' are the options' names. */
export function optionKey(name: string, caller: Caller): string {
  return caller === 'library' ? camelCase(name) : name;
}

/** What to say of a key that is no option of this caller, or null if it is one. */
export function unknownOption(key: string, caller: Caller, written: string = key): string | null {
  const known = optionsFor(caller).map(([name]) => optionKey(name, caller));
  if (known.includes(key)) return null;
  if (TASK_NAMES.some((task) => optionKey(task, caller) === key))
    return `${quote(written)} is no option. Set ${quote(`task: ${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`)} in its place.`;
  const flags = known.map((name) => `--${name}`);
  if (caller === 'command') return `There is no flag ${quote(written)}.${suggestion(`--${key}`, flags)}`;
  if (caller === 'library') return `The library has no option ${quote(key)}.${suggestion(key, known)}`;
  // The runner only warns of an unknown input, which would leave a misspelt `thresholds` green.
  return `The action has no input ${quote(key)}.${suggestion(key, known)} If ${quote(`INPUT_${key.toUpperCase()}`)} is a variable of your own, make it empty for this step.`;
}

/** Checks and types what a caller gave. */
export function parseSettings(given: Record<string, unknown>, caller: Caller): Settings {
  for (const key of Object.keys(given)) {
    const fault = unknownOption(key, caller);
    if (fault) throw new InputError(fault);
  }
  const entries = Object.entries(OPTIONS).map(([name, spec]) => [
    camelCase(name),
    parseValue(name, spec, given[optionKey(name, caller)]),
  ]);
  return Object.fromEntries(entries) as Settings;
}

const A_NUMBER = 'a number, with a point for decimals';
const RANGES: Record<string, [isInRange: (value: number) => boolean, words: string]> = {
  // Below this, a sampled test would need too many draws.
  alpha: [(alpha) => alpha >= 0.0001 && alpha <= 0.5, 'from 0.0001 to 0.5. For 5%, write 0.05'],
  beta: [(beta) => beta > 0 && beta <= 1e6, 'above 0 and at most a million'],
  iou: [(iou) => iou > 0 && iou <= 1, 'above 0 and at most 1. For 50%, write 0.5'],
  'min-support': [(rows) => Number.isInteger(rows) && rows >= 1, 'a whole number of rows, from 1'],
  'retention-days': [
    (days) => Number.isInteger(days) && days >= 1 && days <= 400,
    'a whole number of days, from 1 to 400',
  ],
};

function refuse(name: string, text: string, wanted: string): never {
  throw new InputError(`${quote(name)} is ${quote(text)}, but takes ${wanted}.`);
}

function parseDecisionThresholds(name: string, lines: string[]): DecisionThresholds | 'none' | undefined {
  if (lines.length === 0) return undefined;
  if (name.startsWith('baseline') && lines.join().toLowerCase() === 'none') return 'none';
  const cuts = new Map<string | undefined, number>();
  for (const line of lines) {
    const [, label, number = ''] = /^(?:(.+?)\s*=\s*)?([^=]*)$/.exec(line) ?? [];
    if (cuts.has(label))
      throw new InputError(`${quote(name)} is given twice${label ? ` for ${quote(label)}` : ''}. Give it once.`);
    cuts.set(label, parseDecimal(number) ?? refuse(name, line, A_NUMBER));
  }
  return {
    all: cuts.get(undefined),
    byLabel: [...cuts].filter((cut): cut is [string, number] => cut[0] !== undefined),
  };
}

function parseNumber(name: string, text: string): number {
  const value = parseDecimal(text) ?? refuse(name, text, A_NUMBER);
  const [isInRange, range] = RANGES[name] ?? [];
  if (isInRange && !isInRange(value)) throw new InputError(`${quote(name)} is ${value}, but must be ${range}.`);
  return value;
}

function parseValue(name: string, spec: OptionSpec, given: unknown): unknown {
  const written = [given ?? []].flat().map(String);
  // An empty item in a list of flags means the empty cell, and must outlive the dropping of blank lines.
  const items = name === 'unknown-flag' && Array.isArray(given) ? written.map((item) => item || '""') : written;
  const lines = items.flatMap((item) => item.trimEnd().split(/\r\n?|\n/)).map((line) => line.trim());
  // Blank rules stay, so that an error can give a rule's line.
  if (spec.type === 'lines') return name === 'thresholds' ? lines : lines.filter(Boolean);
  if (spec.type === 'thresholds') return parseDecisionThresholds(name, lines.filter(Boolean));
  if (name === 'label-separator' && items.join() === ' ') return 'space';
  if (spec.type === 'list') {
    const parts = items.flatMap((item) => item.split(/[,\n]/)).map((part) => part.trim());
    return [...new Set(parts.filter((part) => part !== ''))];
  }
  if (items.length > 1) throw new InputError(`${quote(name)} is given ${items.length} times. Give it once.`);
  const text = items[0]?.trim() ?? '';
  if (text === '') return spec.default;
  if (spec.type === 'number') return parseNumber(name, text);
  const choices = spec.type === 'flag' ? ['true', 'false'] : spec.choices;
  if (!choices) return text;
  if (!choices.includes(text.toLowerCase())) refuse(name, text, `one of ${quoteList([...choices], choices.length)}`);
  return spec.type === 'flag' ? /true/i.test(text) : text.toLowerCase();
}
