import { type Document, isAlias, isMap, isScalar, LineCounter, type Node, parseDocument } from 'yaml';
import { fileError, type InputFile } from '../formats/files.js';
import { quote, quoteLong } from '../text/text.js';

/** One `key: value`. `at` is the key's node. */
export interface Entry {
  key: string;
  at: unknown;
  value: unknown;
}

/** A YAML file in which every scalar is text, so that `no` and `007` stay as they are written. Faults give their line. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    readonly file: InputFile,
    text: string,
  ) {
    this.document = parseDocument(text.replace(/\r\n?/g, '\n'), {
      schema: 'failsafe',
      lineCounter: this.lines,
      prettyErrors: false,
    });
    const [fault] = this.document.errors;
    if (!fault) return;
    const problem = `this is not valid YAML (${quoteLong(fault.message)}). Check the indentation, and put quotes around a rule that holds brackets.`;
    throw fileError(file, problem, this.lines.linePos(fault.pos[0]).line);
  }

  get root(): unknown {
    return this.document.contents;
  }

  refuse(node: unknown, problem: string): never {
    throw fileError(this.file, problem, this.lineOf(node));
  }

  /** The line on which a node's text starts, which for a block is the one after its `|`. */
  firstLineOf(node: unknown): number {
    return this.lineOf(node) + (isScalar(node) && node.type?.startsWith('BLOCK') ? 1 : 0);
  }

  entriesOf(node: unknown, what: string): Entry[] {
    const map = this.resolved(node);
    if (!isMap(map)) return this.refuse(node, `${what} takes lines of \`key: value\`.`);
    const entries = map.items.map(({ key, value }) => ({ key: String(key), at: key, value: this.resolved(value) }));
    return entries.flatMap((entry) => (entry.key === '<<' ? this.entriesOf(entry.value, '`<<`') : [entry]));
  }

  /** `item` is the entry's value, or a part of it. */
  textOf(item: unknown, { key, value }: Entry): string {
    const scalar = this.resolved(item);
    if (isScalar(scalar)) return String(scalar.value ?? '');
    return this.refuse(item ?? value, `${quote(key)} takes text here. Put quotes around it.`);
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  private resolved(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }
}
