import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { opened } from '../../src/formats/files.js';
import { openJson } from '../../src/formats/json/json.js';
import { SameShape } from '../../src/formats/json/same-shape.js';
import { rowByRow } from '../../src/formats/reader.js';
import { openDelimited } from '../../src/formats/text/delimited.js';
import { FastPath } from '../../src/formats/text/fast-path.js';
import { NO_DELIMITER, readRows, SPACES } from '../../src/formats/text/records.js';

const RUNS = Number(process.env.FUZZ_ROUNDS ?? 600);

const readers = new Map();

/**
 * Each row's line and cells, and the reader's notes; or else its error. Without batches, the parser reads all.
 * The file is opened with only its `start`, since opening would meet the faults in the rest before a fast path does.
 */
async function outcomeOf(start, rest, inBatches, shown = (cell) => cell) {
  if (!readers.has(start)) {
    const file = await opened({ path: 'p', shown: 'p', contents: Buffer.from(start) });
    const open = /^\s*[[{]/.test(start) ? openJson : openDelimited;
    readers.set(start, { file, reader: await open(file, { columns: [], labels: [] }) });
  }
  const { file, reader } = readers.get(start);
  file.contents = bytesOf([start, rest]);
  const [rows, wanted] = [[], [...reader.columns.keys()]];
  const onRow = (values, line) => rows.push([line, ...wanted.map((column) => shown(values[column]))]);
  const { split } = FastPath.prototype;
  if (!inBatches) FastPath.prototype.split = () => null;
  const outcome = await reader.read(wanted, onRow, inBatches ? rowByRow(wanted, onRow) : undefined).then(
    (notes) => ({ notes, rows }),
    (error) => error.message,
  );
  FastPath.prototype.split = split;
  return outcome;
}

const bytesOf = (pieces) => Buffer.concat(pieces.flat(4).map((piece) => Buffer.from(piece)));
const joined = (items, between) => items.flatMap((item, at) => (at ? [between, item] : [item]));
const mostly = (usual, odd, weight = 20) => fc.oneof({ weight, arbitrary: usual }, fc.constantFrom(...odd));

/** Checks the property, and gives the number of blocks that the fast path took. */
async function blocksTaken(FastReader, property) {
  const split = vi.spyOn(FastReader.prototype, 'split');
  await fc.assert(property, { seed: 3, numRuns: RUNS });
  const taken = split.mock.results.filter(({ value }) => value).length;
  split.mockRestore();
  return taken;
}

const PLAIN = ['a', 'cat', '12.25', 'é', '猫', 'ネコ', '', 'two words', ' a', '5" disk'];
const IN_QUOTES = ['a', 'some more text', '猫', '""', ',', ',,', '\t', '\t\t', ';', ' ', '\n', '\r\n'];
const ODD = [
  ' ',
  '"',
  '"a"b',
  '"a" ',
  ' "a"',
  '"\r"',
  ',',
  '\t',
  '\r',
  '\n',
  '\r\n',
  'id',
  '\ufeff',
  '\u00a0',
  '\u2003',
  '\v',
  '\0',
  Buffer.from([0xff]),
  'id,truth,prediction\n',
  '"id","truth",prediction\n',
];
const quoted = fc.array(fc.constantFrom(...IN_QUOTES), { maxLength: 4 }).map((parts) => `"${parts.join('')}"`);
const field = mostly(fc.oneof(fc.constantFrom(...PLAIN), quoted), ODD);

test('the fast path and csv-parse give the same cells, lines, notices and errors on any bytes', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.tuple(field, field, field), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(',', '\t', ';'),
    fc.constantFrom('\n', '\r\n', '\r\r\n'),
    // A space before a quote turns trimming on.
    fc.constantFrom('a', '"a"', ' "a"'),
    async (rows, delimiter, end, last) => {
      const lineOf = (cells) => [...joined(cells, delimiter), end];
      const start = ['id,truth,prediction', 'first,a,a', `second,b,${last}`, ''].join(end).replaceAll(',', delimiter);
      expect(await outcomeOf(start, rows.map(lineOf), true)).toEqual(await outcomeOf(start, rows.map(lineOf), false));
    },
  );
  expect(await blocksTaken(FastPath, property)).toBeGreaterThan(RUNS / 3);
});

test('they agree where quoted lines cross blocks, and the two take turns', async () => {
  const text = `"${'some ""text"", and more\n'.repeat(40)}"`;
  const rows = Array.from({ length: 1800 }, (_, at) => `row-${at},a,${text}\n${at % 700 === 400 ? '\n' : ''}`);
  const split = vi.spyOn(FastPath.prototype, 'split');
  for (const ending of ['', 'open,a,"never\ncloses\n']) {
    const [start, rest] = [`id,truth,prediction\n${rows[0]}`, rows.slice(1).join('') + ending];
    const [fast, parsed] = [await outcomeOf(start, rest, true), await outcomeOf(start, rest, false)];
    expect(JSON.stringify(fast) === JSON.stringify(parsed)).toBe(true);
    if (ending) expect(fast).toContain('line 73,804: a quote opens here');
    else expect(fast.rows.at(-1).slice(0, 2)).toEqual([2 + 1799 * 41 + 2, 'row-1799']);
  }
  expect(split.mock.results.map(({ value }) => (value ? 'fast' : 'parser')).join()).toMatch(/fast,parser,fast/);
  split.mockRestore();
});

const SCALARS = [
  '"a"',
  '"two words"',
  '"猫"',
  '""',
  '"\\u732b"',
  '"a\\"b\\\\"',
  '"1.50"',
  '0',
  '7',
  '-3',
  '-0',
  '1.50',
  '-0.25',
  '12.0',
  '1e3',
  '2E-2',
  '12345678901234567890',
  '-12345678901234567890',
  'true',
  'null',
];
const NOT_SCALARS = [
  '',
  '01',
  '1.',
  '.5',
  '+1',
  '1e',
  '-',
  'nul',
  'True',
  'NaN',
  '"a',
  '"a""b"',
  '1 2',
  '"\\x"',
  '"\\u12"',
  '"\t"',
  '"\n"',
  '[1]',
  '{"a":1}',
  '1,"id":2',
  '1}\n{"id":2',
  ' 1',
  Buffer.from([34, 0xff, 34]),
];
const scalar = mostly(fc.constantFrom(...SCALARS), NOT_SCALARS);

test('the fast path and JSON.parse give the same cells, lines and errors on any lines', async () => {
  // A whole number may come as its digits, which every column reads alike.
  const shown = (cell) => (Number.isInteger(cell) ? String(cell) : cell);
  const property = fc.asyncProperty(
    fc.array(fc.tuple(scalar, scalar, scalar, mostly(fc.constant(''), ['\n', ' ', ',', '}'])), {
      minLength: 1,
      maxLength: 4,
    }),
    fc.constantFrom('', ' '),
    fc.constantFrom('\n', '\r\n'),
    async (rows, space, end) => {
      const lineOf = ([id, label, score, after]) => [
        `{"id":${space}`,
        id,
        `,${space}"out":{"étiquette":${space}`,
        label,
        '},"top":[{"p":',
        score,
        '}]}',
        after,
        end,
      ];
      const [start, rest] = [lineOf(['"a"', '"b"', '0.5', '']).join('').repeat(2), rows.map(lineOf)];
      const fast = await outcomeOf(start, rest, true, shown);
      expect(fast).toEqual(await outcomeOf(start, rest, false, shown));
    },
  );
  expect(await blocksTaken(SameShape, property)).toBeGreaterThan(RUNS / 3);
});

test('lines with no quote are split as csv-parse splits them', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'é', ' ', '\t', ',', '\n', '\r', '\r\n', '\ufeff'),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, fc.constantFrom(',', '\t', SPACES, NO_DELIMITER), (contents, delimiter) => {
      // A blank row in quotes at the end brings in the parser.
      expect(readRows(contents, delimiter)).toEqual(readRows(`${contents}\n""`, delimiter));
    }),
    { seed: 1, numRuns: 300 },
  );
});
