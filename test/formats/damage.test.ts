import fs from 'node:fs';
import { zipSync } from 'fflate';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { file, fixture, npyHeader, pairs } from '../support/files.js';

test("a flipped bit in Spark's Parquet fails its page's checksum", async () => {
  const part = fs.readdirSync(fixture('spark/parquet')).find((name) => name.startsWith('part-00000'));
  const bytes = fs.readFileSync(fixture(`spark/parquet/${part}`));
  expect((await evaluate({ predictions: file(bytes), countColumn: 'count' })).rows).toBe(470);
  bytes[382] ^= 1;
  await expect(evaluate({ predictions: file(bytes), countColumn: 'count' })).rejects.toThrow('checksum');
});

test("hyparquet's patch keeps a corrupt run length within the page", () => {
  // A run of 1,000 sevens, where the page has four values.
  const output = new Array(4).fill(0);
  readRleBitPackedHybrid({ view: new DataView(Uint8Array.of(0xd0, 0x0f, 7).buffer), offset: 0 }, 3, output, 3);
  expect(output).toEqual([7, 7, 7, 7]);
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
