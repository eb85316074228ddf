import fs from 'node:fs';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { file, fixture, npyHeader, pairs } from '../support/files.js';
import { columnsOf } from './columns.js';

test("a flipped bit in Spark's Parquet fails its page's checksum", async () => {
  const part = fs.readdirSync(fixture('spark/parquet')).find((name) => name.startsWith('part-00000'));
  const bytes = fs.readFileSync(fixture(`spark/parquet/${part}`));
  expect((await evaluate({ predictions: file(bytes), countColumn: 'count' })).rows).toBe(470);
  bytes[382] ^= 1;
  await expect(evaluate({ predictions: file(bytes), countColumn: 'count' })).rejects.toThrow('checksum');
});

test('a corrupt run length in Parquet is refused before it is unpacked', async () => {
  const data = [...Array(1000).fill('a'), ...Array(1000).fill('b')];
  const columnData = [{ name: 'label', data, encoding: 'RLE_DICTIONARY' }];
  const bytes = Buffer.from(parquetWriteBuffer({ columnData, codec: 'UNCOMPRESSED', rowGroupSize: 2000 }));
  // The first of two runs of 1,000 becomes one of a billion.
  bytes.set([0xfe, 0xff, 0xff, 0xff, 0x07], bytes.indexOf(Buffer.from([0xd0, 0x0f, 0, 0xd0, 0x0f, 1])));
  await expect(columnsOf(file(bytes), ['label'])).rejects.toThrow('a run of values is longer than its page');
});

test.for([
  ['a PNG', () => encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(0, 1) }), 'is not text'],
  ['a stream from before Arrow 0.15', () => fs.readFileSync(fixture('formats/arrow/legacy.arrows')), 'is not text'],
  ['bytes with no zero', () => Array.from({ length: 999 }, (_, at) => 1 + ((at * 37) % 255)), 'is not text'],
  ['UTF-16 with no mark', () => Buffer.from('truth,prediction\na,a\n', 'utf16le'), 'Save the file as UTF-8'],
  ['big-endian UTF-16', () => Buffer.from('\ufefftruth,prediction\na,a\n', 'utf16le').swap16(), 'as UTF-8'],
])('%s named p.csv is told what it is', async ([, contents, message]) => {
  await expect(evaluate({ predictions: file(Buffer.from(contents()), 'p.csv') })).rejects.toThrow(message);
});

test('what is too wide is refused before it is read', async () => {
  await expect(evaluate({ predictions: file(`${','.repeat(9e6)}\n`) })).rejects.toThrow(
    'line 1: this record is over 8 MiB',
  );
  await expect(evaluate({ predictions: file(`${','.repeat(7e6)}\n`) })).rejects.toThrow('over 100,000 fields');
  const wide = file(
    Buffer.from(npyHeader('|u1', 1).toString('latin1').replace('(1,), }         ', '(1, 30000000), }'), 'latin1'),
  );
  fs.truncateSync(wide, 128 + 3e7);
  await expect(evaluate({ predictions: wide, truth: wide })).rejects.toThrow('each row has 30,000,000 values');
});

test('limits count characters, and name what is too large', async () => {
  const label = '😀'.repeat(600);
  expect((await evaluate({ predictions: file(pairs([label], [label])) })).labels).toEqual([label]);
  await expect(
    evaluate({ predictions: file('truth,prediction,n\na,a,9007199254740993\n'), countColumn: 'n' }),
  ).rejects.toThrow('is over 9,007,199,254,740,991');
});

test('a changed byte in an npz fails its checksum', async () => {
  const array = (...values) => Buffer.concat([npyHeader('|u1', values.length), Buffer.from(values)]);
  const bytes = Buffer.from(zipSync({ 'y_true.npy': array(7, 7, 8), 'y_pred.npy': array(7, 9, 8) }, { level: 0 }));
  expect((await evaluate({ predictions: file(bytes) })).metrics.accuracy).toBe(2 / 3);
  bytes[bytes.indexOf(Buffer.from([7, 9, 8])) + 1] = 7;
  await expect(evaluate({ predictions: file(bytes) })).rejects.toThrow('y_pred.npy does not match its checksum');
});

test('a row group of nulls in LZ4 Parquet is no damage', async () => {
  expect((await evaluate({ predictions: fixture('formats/lz4-nulls.parquet') })).metrics.accuracy).toBe(3 / 8);
});

test('a bad box in Parquet is no damage either', async () => {
  const boxes = (columns) => {
    const all = { image: 'a', label: 'cat', x1: '0', y1: '0', x2: '9', y2: '9', ...columns };
    const columnData = Object.entries(all).map(([name, cell]) => ({ name, data: [cell] }));
    return file(Buffer.from(parquetWriteBuffer({ columnData })));
  };
  const options = { task: 'boxes', truth: boxes(), predictions: boxes({ x2: 'far', score: '0.9' }) };
  await expect(evaluate(options)).rejects.toThrow(/row 1: .*`far`/);
});
