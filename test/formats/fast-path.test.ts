import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { FastPath } from '../../src/formats/text/fast-path.js';
import { readTable } from '../../src/input/tables/read-table.js';
import { file } from '../support/files.js';

const PLAIN = ['a', 'b', 'cat', '1', '0.5', '12.25', 'é', '猫'];
const ODD = [
  '',
  ' ',
  ' a',
  'a ',
  '"',
  '"a"',
  '"a,b"',
  '"a\nb"',
  'a"b',
  ',',
  '\t',
  '\r',
  '\n',
  '\r\n',
  'id',
  '\ufeff',
  '\u00a0',
  '\u2003',
  '\0',
  '-',
  '1.',
  '.5',
  '-0',
  '1e3',
  Buffer.from([0xff]),
  'id,truth,prediction,score\n',
];
const cell = (usual) => fc.oneof({ weight: 25, arbitrary: usual }, fc.constantFrom(...ODD));
const label = cell(fc.constantFrom(...PLAIN));
const row = fc.tuple(
  cell(fc.nat().map(String)),
  label,
  label,
  cell(fc.double({ min: -9, max: 9, noNaN: true }).map((score) => score.toFixed(Math.abs(score * 2) | 0))),
  cell(fc.constant('')),
);

async function outcomeOf(path, inBatches) {
  const request = {
    ...{
      kind: 'predictions',
      shown: 'p',
      files: [{ path, shown: 'p' }],
      given: { scores: ['score'] },
      needs: { truth: 'required', prediction: 'required' },
    },
    ...{ otherColumns: [], labelColumns: [], declared: null, hints: { columns: ['score'], labels: [] } },
  };
  return readTable(request, undefined, inBatches).catch((error) => error.message);
}

test('the fast path and csv-parse give the same columns, lines and errors on any bytes', async () => {
  const split = vi.spyOn(FastPath.prototype, 'split');
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 6 }),
      fc.constantFrom(',', '\t', ';'),
      fc.constantFrom('\n', '\r\n'),
      async (rows, delimiter, end) => {
        const lineOf = (cells) => [
          ...cells.slice(0, 4).flatMap((each, at) => (at ? [delimiter, each] : [each])),
          cells[4] ?? '',
          end,
        ];
        const pieces = [
          ['id', 'truth', 'prediction', 'score'],
          ['first', 'a', 'a', '0.25'],
          ['second', 'b', 'a', '0.5'],
          ...rows,
        ].flatMap(lineOf);
        const path = file(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
        expect(await outcomeOf(path, true)).toEqual(await outcomeOf(path, false));
      },
    ),
    { seed: 3, numRuns: 400 },
  );
  expect(split.mock.results.filter(({ value }) => value).length).toBeGreaterThan(100);
  split.mockRestore();
});

test('they agree where blocks with and without quotes take turns', async () => {
  const rows = Array.from(
    { length: 70_000 },
    (_, at) => `row-${at},${at % 30_000 === 29_999 ? '"a\n\nb"' : 'a'},b,0.${at}\n${at === 45_000 ? '\n' : ''}`,
  );
  const path = file(`id,truth,prediction,score\n${rows.join('')}`);
  const [fast, parser] = [await outcomeOf(path, true), await outcomeOf(path, false)];
  expect(fast.positions.at(-1)).toBe(70_006);
  for (const pick of [
    (table) => table.positions,
    (table) => table.ids.bytes,
    (table) => table.truth.codes,
    (table) => table.scores.values,
  ])
    expect(pick(fast).join() === pick(parser).join()).toBe(true);
});
