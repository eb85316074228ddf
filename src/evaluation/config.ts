import path from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { parseRules } from '../gate/rules/parse.js';
import { fileError, readSmallFile, withSlashes } from '../input/files.js';
import { configKeys, OPTIONS, type OptionSpec } from '../options.js';
import { namesFile } from '../output/overwrites.js';
import { parseSettings } from '../settings.js';
import { messageOf } from '../text/errors.js';
import { quote, quoteLong, suggestion } from '../text/text.js';

/** Options by their names, as a command's flags give them. */
export type Keys = Record<string, string[]>;

export interface Config {
  shared: Keys;
  /** Null without a `models` key. */
  models: Map<string, Keys> | null;
}

const MOST_MODELS = 100;
/** Reads a config file. `onShared` sees each shared key as it is read, so that a later fault still reaches the report files. */
export function readConfig(written: string, onShared: (keys: Keys) => void): Config {
  const { file, text } = readSmallFile('config', written);
  const lineCounter = new LineCounter();
  // In this schema every scalar is text, so `no` and `007` stay as they are written.
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
  });
  const lineOf = (node: unknown): number => lineCounter.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const refuse = (node: unknown, problem: string): never => {
    throw fileError(file, problem, lineOf(node));
  };
  const resolved = (node: unknown): unknown =>
    node && 'resolve' in (node as object) ? (node as { resolve: (from: unknown) => unknown }).resolve(document) : node;
  const entriesOf = (node: unknown, what: string): { key: string; at: unknown; value: unknown }[] => {
    const map = resolved(node);
    if (!isMap(map)) return refuse(node, `${what} takes lines of \`key: value\`.`);
    const entries = map.items.map(({ key, value }) => ({ key: String(key), at: key, value: resolved(value) }));
    return entries.flatMap((entry) => (entry.key === '<<' ? entriesOf(entry.value, '`<<`') : [entry]));
  };

  const itemsOf = (
    name: string,
    { type, pairs: between }: OptionSpec,
    node: unknown,
  ): { text: string; line: number }[] => {
    const textOf = (item: unknown): string => {
      const scalar = resolved(item);
      return isScalar(scalar)
        ? String(scalar.value ?? '')
        : refuse(item ?? node, `${quote(name)} takes text here. Put quotes around it.`);
    };
    if (node === null) return [];
    if (isScalar(node)) return [{ text: textOf(node), line: lineOf(node) + Number(node.type?.startsWith('BLOCK')) }];
    if (isSeq(node) && ['lines', 'list', 'cuts'].includes(type))
      return node.items.map((item) => ({ text: textOf(item), line: lineOf(item) }));
    if (!isMap(node) || !between)
      return refuse(node, `${quote(name)} takes ${['lines', 'list'].includes(type) ? 'text or a list' : 'one value'}.`);
    const side = (label: string): string =>
      name === 'label-map' && /[="]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label;
    const pairs = entriesOf(node, quote(name)).map(({ key, value }) => `${side(key)}=${side(textOf(value))}`);
    return [{ text: pairs.join(between), line: lineOf(node) }];
  };

  const keysOf = (entries: ReturnType<typeof entriesOf>, inModel: boolean, onKey?: (keys: Keys) => void): Keys => {
    const known = new Map<string, OptionSpec>(configKeys(inModel));
    const keys: Keys = {};
    const faults: unknown[] = [];
    for (const { key, at, value } of entries) {
      try {
        const spec = known.get(key);
        if (!spec && Object.hasOwn(OPTIONS, key))
          refuse(
            at,
            `${quote(key)} is no key ${configKeys(false).some(([name]) => name === key) ? 'of one model. Move it to the top' : 'of a config file. Give it as an input or a flag'}.`,
          );
        if (!spec)
          return refuse(
            at,
            `there is no key ${quote(key)}.${suggestion(key, [...known.keys(), ...(inModel ? [] : ['models'])])}`,
          );
        const items = itemsOf(key, spec, value);
        for (const { text: rules, line } of key === 'thresholds' ? items : [])
          parseRules([...new Array(line - 1).fill(''), ...rules.split('\n')], file.shown);
        const texts = items.map((item) => item.text);
        try {
          parseSettings({ [key]: texts }, spec.only ?? 'command');
        } catch (error) {
          refuse(value, messageOf(error));
        }
        keys[key] = spec.files
          ? texts.flatMap((each) => each.split('\n')).map((each) => besideConfig(key, each.trim(), written))
          : texts;
        onKey?.(keys);
      } catch (error) {
        faults.push(error);
      }
    }
    if (faults.length > 0) throw faults[0];
    return keys;
  };

  const [fault] = document.errors;
  if (fault) {
    const problem = `this is not valid YAML (${quoteLong(fault.message)}). Check the indentation, and put quotes around a rule that holds brackets.`;
    throw fileError(file, problem, lineCounter.linePos(fault.pos[0]).line);
  }
  const top = entriesOf(document.contents, 'a config file');
  const shared = keysOf(
    top.filter(({ key }) => key !== 'models'),
    false,
    onShared,
  );
  const listing = top.find(({ key }) => key === 'models');
  const models = listing && entriesOf(listing.value ?? listing.at, '`models`');
  if (listing && models && (models.length === 0 || models.length > MOST_MODELS))
    refuse(listing.at, `\`models\` takes from 1 to ${MOST_MODELS} models.`);
  return {
    shared,
    models: models
      ? new Map(models.map(({ key, at, value }) => [key, keysOf(entriesOf(value ?? at, quote(key)), true)]))
      : null,
  };
}

function besideConfig(option: string, value: string, config: string): string {
  const isRelative = value !== '' && namesFile(option, value) && !path.isAbsolute(withSlashes(value));
  return isRelative ? path.posix.join(path.posix.dirname(withSlashes(config)), withSlashes(value)) : value;
}
