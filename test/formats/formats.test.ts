import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { openTable } from '../../src/input/tables/open-table.js';
import { InputError } from '../../src/text/text.js';
import { csv, file, fixture, folderWith, newPath, npyHeader, read } from '../support/files.js';
import { seeded } from '../support/random.js';
import { columnsOf } from './columns.js';

const quoted =
  (separator, lineEnd = '\n') =>
  (header, rows) =>
    [header, ...rows]
      .map(
        (row) =>
          row.map((cell) => (/^\w+$/.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`)).join(separator) + lineEnd,
      )
      .join('');
const records = (header, rows) =>
  rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
const jsonLines = (header, rows) =>
  records(header, rows)
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');

const WRITERS = {
  csv: quoted(','),
  tsv: quoted('\t', '\r\n'),
  'semicolons.csv': (header, rows) =>
    `\ufeffExported results\n\n${quoted(';')(
      header.map((name) => name.toUpperCase()),
      rows,
    )}`,
  'pipes.txt': quoted('|'),
  'spaces.txt': quoted('  '),
  'csv.gz': (header, rows) => gzipSync(quoted(',')(header, rows)),
  jsonl: jsonLines,
  'utf16.jsonl': (header, rows) => Buffer.from(`\ufeff${jsonLines(header, rows)}`, 'utf16le'),
  'jsonl.gz': (header, rows) => gzipSync(jsonLines(header, rows)),
  json: (header, rows) => JSON.stringify(records(header, rows), null, 2),
  parquet: (header, rows) =>
    Buffer.from(
      parquetWriteBuffer({
        rowGroupSize: 13,
        columnData: header.map((name, column) => ({ name, type: 'STRING', data: rows.map((row) => row[column]) })),
      }),
    ),
};

function npy(labels) {
  const width = Math.max(...labels.map((label) => [...label].length));
  const points = labels.flatMap((label) =>
    Array.from({ length: width }, (_, at) => [...label][at]?.codePointAt(0) ?? 0),
  );
  return Buffer.concat([npyHeader(`<U${width}`, labels.length), Buffer.from(Uint32Array.from(points).buffer)]);
}

function parts(header, rows) {
  const empty = { _SUCCESS: '', 'part-1.csv': '', 'part-2.csv': `${header}\n`, '.part-0.csv.crc': 'crc' };
  return folderWith({
    ...empty,
    'part-0.csv': WRITERS.csv(header, rows.slice(0, 9)),
    'part-10.parquet': WRITERS.parquet(header, rows.slice(9)),
  });
}

test.for([1, 2, 3, 4, 5])('one random data set gives the same result in every format (seed %i)', async (seed) => {
  const random = seeded(seed);
  const labels = random
    .shuffled(['cat', 'NA', '007', 'x, y', 'say "hi"', 'two words', '猫', '😀', 'a;b', '-1'])
    .slice(0, 2 + seed);
  const rows = Array.from({ length: 30 + random.below(150) }, (_, row) => ({
    id: `k${row}`,
    label: random.pick(labels),
    now: random.pick(labels),
    before: random.pick(labels),
  }));
  const write = (format, name, key) => {
    if (format === 'npy') return file(npy(rows.map((row) => row[key])), 'data.npy');
    const table = [['id', name], random.shuffled(rows).map((row) => [row.id, row[key]])];
    return format === 'parts' ? parts(...table) : file(WRITERS[format](...table), `data.${format}`);
  };
  const counts = {};
  for (const { label, now } of rows) counts[`${label}>${now}`] = (counts[`${label}>${now}`] ?? 0) + 1;
  const withIds = [...Object.keys(WRITERS), 'parts'];
  for (const format of [...withIds, 'npy']) {
    const other = () => (format === 'npy' ? format : random.pick(withIds));
    const result = await evaluate({
      predictions: write(format, 'prediction', 'now'),
      truth: write(other(), 'label', 'label'),
      baseline: write(other(), 'prediction', 'before'),
    });
    expect(
      Object.fromEntries(result.matrix.map((cell) => [`${cell.truth}>${cell.prediction}`, cell.count])),
      format,
    ).toEqual(counts);
    expect(result.baseline.broken, format).toBe(
      rows.filter(({ label, now, before }) => before === label && now !== label).length,
    );
  }
});

const truth = fixture('formats/truth.csv');
const WRITTEN =
  'pandas.csv pandas-excel.csv pandas-utf16.tsv pandas.json pandas.jsonl.gz pandas.parquet pandas-category.parquet plain-v1.parquet required.parquet plain-v2.parquet delta.parquet polars.parquet duckdb.parquet stream.arrow polars.arrow pandas.feather zstd.feather strings.npy'.split(
    ' ',
  );

test.for(WRITTEN)('%s, as its own tool wrote it', async (name) => {
  const lastCells = (path) =>
    read(path)
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').at(-1));
  const predicted = lastCells(fixture('formats/pandas.csv'));
  const right = lastCells(truth).filter((label, row) => label === predicted[row]).length;
  expect((await evaluate({ predictions: fixture(`formats/${name}`), truth })).metrics.accuracy).toBe(right / 60);
});

test('nulls among plain Parquet text are empty predictions', async () => {
  expect((await evaluate({ predictions: fixture('formats/nulls.parquet') })).matrix).toEqual([
    { truth: 'a', prediction: null, count: 10 },
    { truth: 'a', prediction: 'a', count: 30 },
  ]);
});

test("a Parquet page's header may be long", async () => {
  const { cells } = await columnsOf(fixture('formats/long-header.parquet'), ['answer']);
  expect(cells).toEqual([['a'.repeat(2000), 'b'.repeat(2000)]]);
});

test('lines are counted right below blank lines and a title', async () => {
  const predictions = file('Results\n\n\nid,label,prediction\n1,a,a\n2,a\n');
  await expect(evaluate({ predictions })).rejects.toThrow('line 6: this has 2 fields');
});

test.for(['\r', '\r\n', '\r\r\n'])('a line of CoNLL may end in %j', async (end) => {
  const { cells } = await columnsOf(file('Ada B-PER\nran O\n\nHi O\n'.replaceAll('\n', end), 'p.conll'), ['tag'], {
    tagColumns: 1,
  });
  expect(JSON.stringify(cells)).toBe('[[["B-PER","O"],["O"]]]');
});

test("every double in DuckDB's uneven row groups is right", async () => {
  const reader = await openTable(
    { path: fixture('formats/duckdb-groups.parquet'), shown: '' },
    { columns: [], labels: [] },
  );
  const scores = [];
  await reader.read([0], ([score]) => scores.push(score));
  expect(scores).toEqual(
    [...Array(20_000).keys()].filter((i) => i % 7 < 3 + Math.floor(i / 5000)).map((i) => ((i * 37) % 101) / 101),
  );
});

test('the rows of one JSON object keep the order of its keys, of which none may stand twice', async () => {
  const labelsOf = async (text) => (await columnsOf(file(text, 'p.json'), ['label'])).cells[0];
  expect(await labelsOf('{"2": "a", "0": "b", "1": "c"}')).toEqual(['a', 'b', 'c']);
  expect(await labelsOf('{"note": "{", "label": {"2": "a", "0": "b"}, "score": {"1": 0.5}}')).toEqual(['a', 'b', null]);
  await expect(labelsOf('{"0": "a", "1": "b", "0": "c"}')).rejects.toThrow('the key `0` stands twice');
});

test('nested JSON fields have dotted paths', async () => {
  const predictions = file(
    '{"meta":{"gold":"a"},"out":[{"label":"a"}]}\n{"meta":{"gold":"b"},"out":[{"label":null}]}\n',
    'p.jsonl',
  );
  expect(
    (await evaluate({ predictions, truthColumn: 'meta.gold', predictionColumn: 'out.0.label' })).metrics.accuracy,
  ).toBe(0.5);
});

test.for([
  ',a,b\na,3,1\nb,2,4\n',
  'Results\n\ntruth;b;a\na;1;3\nb;4;2\n',
  '3 1\n2 4\n',
  'truth,A,B,\na,3,1,\nb,2,4,\n',
  'actual,a,b,All\na,3,1,4\nb,2,4,6\nAll,5,5,10\n',
])('a confusion matrix: %j', async (contents) => {
  expect((await evaluate({ confusionMatrix: file(contents), labels: ['a', 'b'] })).classes[0]).toMatchObject({
    tp: 3,
    fn: 1,
    fp: 2,
    tn: 4,
  });
});

test.for([
  [() => 'tp=1,fn=2,fp=3', 'lacks `tn`'],
  [() => 'tp=1.5,fn=2,fp=3,tn=4', 'whole number'],
  [() => file(',a,b\na,n/a,2\nb,3,4\n'), 'line 2: the count `n/a`'],
  [() => file('a,b,truth\n1,2,a\n3,4,b\n'), 'first column'],
  [() => file('predicted,a,b\na,1,2\nb,3,4\n'), 'Transpose'],
  [
    () =>
      file(
        csv(',a,b', [
          ['a', 1, 2],
          ['b', 3, -4],
        ]),
      ),
    'line 3',
  ],
])('a bad confusion matrix is an error: %#', ([confusionMatrix, message]) =>
  expect(evaluate({ confusionMatrix: confusionMatrix() })).rejects.toThrow(message),
);

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 32);

test.for([...WRITTEN, 'nested.parquet', 'saved'])(
  '%s, cut or corrupted, gives a result or an error that names a file',
  async (name) => {
    const good = fixture(`formats/${name === 'saved' ? 'pandas.csv' : name}`);
    const saveBaseline = newPath('saved');
    const options = {
      truth,
      predictions: good,
      ...(name === 'nested.parquet' && { predictionColumn: 'output.label' }),
    };
    await evaluate({ ...options, saveBaseline });
    const original = fs.readFileSync(name === 'saved' ? saveBaseline : good);
    const random = seeded(name);
    const path = newPath(`spoilt-${name}`);
    for (let round = 0; round < ROUNDS; round++) {
      const cut = round % 4 === 0;
      const bytes = Buffer.from(cut ? original.subarray(0, random.below(original.length - 8)) : original);
      for (let flips = cut ? 0 : 1 + random.below(3); flips > 0; flips--)
        bytes[random.below(bytes.length)] = random.below(256);
      if (round % 4 === 1) bytes.subarray(random.below(bytes.length)).subarray(0, 4).fill(0xfe);
      // Some file systems wait for the disk when a file is written over.
      fs.rmSync(path, { force: true });
      fs.writeFileSync(path, bytes);
      const outcome = await evaluate({ ...options, [name === 'saved' ? 'baseline' : 'predictions']: path }).catch(
        (error) => error,
      );
      if (outcome instanceof Error)
        expect({ isInputError: outcome instanceof InputError, message: outcome.message }, outcome.stack).toEqual({
          isInputError: true,
          message: expect.stringContaining('spoilt-'),
        });
      else expect(outcome.rows).toBe(60);
    }
  },
);

test('text in a large Parquet dictionary is read in any order, with nulls', async () => {
  const ids = Array.from({ length: 48_000 }, (_, row) => `é${(row * 7919) % 12_000}`);
  const withNull = ids.with(5, null);
  const columnData = Object.entries({ ids, withNull }).map(([name, data]) => ({
    name,
    data,
    encoding: 'RLE_DICTIONARY',
  }));
  const { cells } = await columnsOf(file(Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 48_000 }))), [
    'ids',
    'withNull',
  ]);
  expect(JSON.stringify(cells) === JSON.stringify([ids, withNull])).toBe(true);
});
