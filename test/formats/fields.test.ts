import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Interner } from '../../src/data/interner.js';
import { numberOf } from '../../src/input/cells/cells.js';
import { matchIds } from '../../src/input/cells/id-index.js';
import { IdBuilder, idAt } from '../../src/input/cells/ids.js';
import { quickNumber } from '../../src/input/cells/number-columns.js';

const texts = fc.array(
  fc.string({ unit: fc.constantFrom('a', 'a', 'a', 'b', '!', '~', ' ', '\x7f', '\0', 'é'), maxLength: 11 }),
  { minLength: 1, maxLength: 150, size: 'max' },
);

function fieldsOf(cells) {
  let end = 0;
  const bounds = cells.flatMap((cell) => {
    const start = end;
    end += Buffer.byteLength(cell);
    return [start, end];
  });
  return { bytes: Buffer.from(cells.join('')), bounds: Int32Array.from(bounds), first: 0, stride: 2 };
}

function idsOf(cells, inBatch) {
  const builder = new IdBuilder();
  if (inBatch) builder.pushAll(fieldsOf(cells), cells.length, (row) => cells[row]);
  else for (const cell of cells) builder.push(cell);
  return builder.finish();
}

test('ids and spellings that come as bytes are told apart as their texts are', () => {
  const property = fc.property(texts, texts, (ours, theirs) => {
    const ids = idsOf(ours, true);
    expect(ours.map((_, row) => idAt(ids, row))).toEqual(ours.map((id) => id.trim()));
    const others = [...theirs, ...ours.slice(1).reverse()].map((id) => id.trim());
    expect([...matchIds(ids, idsOf(others, false))]).toEqual(ours.map((id) => others.indexOf(id.trim())));
    const [interner, { bytes, bounds }, distinct] = [new Interner(), fieldsOf(ours), [...new Set(ours)]];
    expect(ours.map((_, row) => interner.indexOf(bytes, bounds[2 * row], bounds[2 * row + 1]))).toEqual(
      ours.map((text) => distinct.indexOf(text)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('ids with one hash are matched by their bytes', () => {
  // These two have the same FNV-1a hash.
  const [ours, theirs] = [idsOf(['liquid', 'costarring'], true), idsOf(['costarring', 'liquid'], true)];
  expect(ours.hashes[0]).toBe(ours.hashes[1]);
  expect([...matchIds(ours, theirs)]).toEqual([1, 0]);
});

test('a number that comes as bytes is read as its text is', () => {
  const decimals = fc.string({ unit: fc.constantFrom(...'0123456789.-e '), maxLength: 18 });
  const property = fc.property(decimals, (text) => {
    expect(numberOf(quickNumber(fieldsOf([text]), 0))).toBe(numberOf(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
