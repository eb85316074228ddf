import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dist, file, fixture, newPath, npyHeader, run } from '../support/files.js';

/** Runs the built command on a small heap. A run that hangs is killed, and then has no exit status. */
const capped = (predictions, ...more) =>
  run(process.execPath, ['--max-old-space-size=256', dist('cli.js'), '--predictions', predictions, ...more], {
    timeout: 100_000,
  });
const lines = (count, line) => `truth,prediction\n${Array.from({ length: count }, (_, row) => line(row)).join('\n')}\n`;
/** Gzip members can be joined, so a few kilobytes unpack to any size. */
const repeated = (start, chunk, times) =>
  file(Buffer.concat([gzipSync(start), ...new Array(times).fill(gzipSync(chunk))]), 'data.gz');

function npyOf(rows) {
  const path = file(npyHeader('|u1', rows));
  fs.truncateSync(path, 128 + rows);
  return path;
}

function claimingThreeGibibytes() {
  const bytes = gzipSync(Buffer.alloc(4e6, 'a,a\n'), { level: 0 });
  bytes.writeUInt32LE(3 * 2 ** 30, bytes.length - 4);
  return file(bytes);
}

describe.concurrent('past a limit, the refusal is clear', () => {
  test.for([
    ['classes', () => [file(lines(50_001, (row) => `c${row},c0`))], /line 50,002.*over 50,000 different values/],
    ['a label', () => [file(lines(1, () => `${'x'.repeat(1001)},a`))], /line 2.*over 1,000 characters/],
    ['a CSV record', () => [repeated('truth,prediction\na,a\na,"', 'x'.repeat(2 ** 20), 1000)], /line 3.*over 8 MiB/],
    ['a file of one line', () => [repeated('x', 'x'.repeat(2 ** 20), 1000)], /line 1.*over 8 MiB/],
    ['a JSON record', () => [repeated('{"truth":"', 'x'.repeat(2 ** 20), 1000)], /line 1.*over 8 MiB/],
    ['a stated unpacked size', () => [claimingThreeGibibytes()], /over 2048 MiB/],
    ['blank lines without end', () => [repeated('truth,prediction\na,a\n', '\n'.repeat(2 ** 20), 3000)], /over 8 MiB/],
    [
      'slices times classes',
      () => [file(lines(1001, (row) => `c${row},c0`)), '--slice-by', 'truth'],
      /1,001 slices of 1,001 classes/,
    ],
    ['stated rows', () => [npyOf(20_000_001), '--truth', fixture('formats/truth.csv')], /over 20,000,000 rows/],
    ['rows', () => [repeated('truth,prediction\n', 'a,a\n'.repeat(1e6), 21)], /line 20,000,002.*over 20,000,000 rows/],
  ])('%s', async ([, args, message]) => {
    expect(await capped(...args())).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

test('25,000 classes with a baseline fit a heap that a dense matrix would not', async () => {
  const model = (step) =>
    file(lines(75_000, (row) => `c${row % 25_000},c${(row + (row % step === 0 ? 1 : 0)) % 25_000}`));
  const page = newPath('r.html');
  const { code, stdout } = await capped(model(7), '--baseline', model(7), '--html-file', page);
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('24,990 more classes') });
  expect(fs.statSync(page).size).toBeLessThan(3e6);
});
