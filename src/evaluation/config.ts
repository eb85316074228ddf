import path from 'node:path';
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { renameLine } from '../data/labels.js';
import { fileError, type InputFile, withSlashes } from '../formats/files.js';
import { parseRules } from '../gate/rules/parse.js';
import { readSmallFile } from '../input/find-files.js';
import { configKeys, MOST_MODELS, OPTIONS, type OptionSpec } from '../options.js';
import { namesFile } from '../output/write.js';
import { parseSettings } from '../settings.js';
import { TASK_NAMES } from '../task-names.js';
import { messageOf, quote, quoteLong, suggestion } from '../text/text.js';

/** Options by their names, as a command's flags give them. */
export type Keys = Record<string, string[]>;

/** One `key: value`. `at` is the key's node. */
interface Entry {
  key: string;
  at: unknown;
  value: unknown;
}

/** Every scalar is text, so that `no` and `007` stay as they are written. Faults give their line. */
export class ConfigFile {
  /** The keys at the top. After a fault it still has the valid ones, so that the fault reaches the report files. */
  readonly shared: Keys = {};
  private readonly file: InputFile;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(written: string) {
    const { file, text } = readSmallFile('config', written);
    const options = { schema: 'failsafe', lineCounter: this.lines, prettyErrors: false };
    this.file = file;
    this.document = parseDocument(text.replace(/\r\n?/g, '\n'), options);
    const [fault] = this.document.errors;
    if (!fault) return;
    const problem = `this is not valid YAML (${quoteLong(fault.message)}). Check the indentation, and put quotes around a rule that holds brackets.`;
    throw fileError(file, problem, this.lines.linePos(fault.pos[0]).line);
  }

  /** Fills `shared`, and gives each model's own keys. Null without a `models` key. */
  read(): Map<string, Keys> | null {
    const top = this.entriesOf(this.document.contents, 'a config file');
    const options = top.filter(({ key }) => key !== 'models');
    this.keysOf(options, this.shared);
    const listing = top.find(({ key }) => key === 'models');
    if (!listing) return null;
    const models = this.entriesOf(listing.value ?? listing.at, '`models`');
    if (models.length === 0 || models.length > MOST_MODELS)
      this.refuse(listing.at, `\`models\` takes from 1 to ${MOST_MODELS} models.`);
    return new Map(models.map(({ key, at, value }) => [key, this.keysOf(this.entriesOf(value ?? at, quote(key)), {})]));
  }

  private keysOf(entries: Entry[], keys: Keys): Keys {
    const faults: unknown[] = [];
    for (const entry of entries) {
      try {
        keys[entry.key] = this.checkedValue(entry, this.specOf(entry, keys !== this.shared));
      } catch (error) {
        faults.push(error);
      }
    }
    if (faults.length > 0) throw faults[0];
    return keys;
  }

  private specOf({ key, at }: Entry, inModel: boolean): OptionSpec {
    const known = new Map<string, OptionSpec>(configKeys(inModel));
    const spec = known.get(key);
    if (spec) return spec;
    if (TASK_NAMES.some((task) => task === key))
      this.refuse(at, `${quote(key)} is no key. Write ${quote(`task: ${key}`)}.`);
    if (configKeys(false).some(([name]) => name === key))
      this.refuse(at, `${quote(key)} is no key of one model. Move it to the top.`);
    if (Object.hasOwn(OPTIONS, key))
      this.refuse(at, `${quote(key)} is no key of a config file. Give it as an input or a flag.`);
    const nearest = suggestion(key, [...known.keys(), ...(inModel ? [] : ['models'])]);
    return this.refuse(at, `there is no key ${quote(key)}.${nearest}`);
  }

  private checkedValue(entry: Entry, spec: OptionSpec): string[] {
    const { key, value } = entry;
    const isList = isSeq(value) && ['lines', 'list', 'thresholds'].includes(spec.type);
    const nodes = isList ? value.items : [value ?? []].flat();
    const texts = nodes.map((node) => (isList || isScalar(node) ? this.textOf(node, key) : this.pairsOf(entry, spec)));
    // Blank lines put each rule on its line in the file. A block's text starts on the line after its `|`.
    for (const [at, node] of key === 'thresholds' ? nodes.entries() : []) {
      const above = this.lineOf(node) - (isScalar(node) && node.type?.startsWith('BLOCK') ? 0 : 1);
      parseRules(('\n'.repeat(above) + texts[at]).split('\n'), this.file.shown);
    }
    try {
      parseSettings({ [key]: texts }, spec.only ?? 'command');
    } catch (error) {
      this.refuse(value, messageOf(error));
    }
    if (!spec.files) return texts;
    return texts.flatMap((text) => text.split('\n')).map((line) => besideConfig(key, line.trim(), this.file.shown));
  }

  /** A map, as the `key=value` pairs that a flag would give. */
  private pairsOf({ key: name, value: map }: Entry, { type, pairs: between }: OptionSpec): string {
    if (!isMap(map) || !between)
      this.refuse(map, `${quote(name)} takes ${['lines', 'list'].includes(type) ? 'text or a list' : 'one value'}.`);
    const pairs = this.entriesOf(map, quote(name)).map(({ key, value }) => {
      const parts = name === 'bands' && isSeq(value) ? value.items : [value ?? map];
      const text = parts.map((part) => this.textOf(part, name)).join();
      return name === 'label-map' ? renameLine(key, text) : `${key}=${text}`;
    });
    return pairs.join(between);
  }

  private entriesOf(node: unknown, what: string): Entry[] {
    const map = this.resolved(node);
    if (!isMap(map)) this.refuse(node, `${what} takes lines of \`key: value\`.`);
    const entries = map.items.map(({ key, value }) => ({ key: String(key), at: key, value: this.resolved(value) }));
    return entries.flatMap((entry) => (entry.key === '<<' ? this.entriesOf(entry.value, '`<<`') : [entry]));
  }

  private textOf(node: unknown, option: string): string {
    const scalar = this.resolved(node);
    if (!isScalar(scalar)) this.refuse(node, `${quote(option)} takes text here. Put quotes around it.`);
    return String(scalar.value ?? '');
  }

  private refuse(node: unknown, problem: string): never {
    throw fileError(this.file, problem, this.lineOf(node));
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  private resolved(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }
}

function besideConfig(option: string, value: string, config: string): string {
  const isRelative = value !== '' && namesFile(option, value) && !path.isAbsolute(withSlashes(value));
  return isRelative ? path.posix.join(path.posix.dirname(config), withSlashes(value)) : value;
}
