import { expect, test } from 'vitest';
import { evaluate } from '../../src/index.js';
import { catsAndDogs, file, newPath, read } from '../support/files.js';
import { seeded } from '../support/random.js';

async function savedWithHistory() {
  const [first, second] = [newPath('first.jsonl'), newPath('second.jsonl')];
  await evaluate({ predictions: file(catsAndDogs(0, 40)), saveBaseline: first });
  await evaluate({ predictions: file(catsAndDogs(1, 40)), baseline: first, saveBaseline: second });
  return read(second);
}

const gate = async (baseline) => {
  const { sources, ...result } = await evaluate({
    predictions: file(catsAndDogs(9, 40)),
    baseline: file(baseline, 'saved.jsonl'),
  });
  return result;
};

test('a changed bit in a saved baseline is an error, or changes nothing', async () => {
  const [saved, random] = [await savedWithHistory(), seeded('changed bits')];
  const intact = await gate(saved);
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 150); round++) {
    const bytes = Buffer.from(saved);
    bytes[random.below(bytes.length)] ^= 1 << random.below(8);
    const outcome = await gate(bytes).catch((error) => error);
    expect(outcome.name === 'InputError' ? intact : outcome).toEqual(intact);
  }
});

test('other line ends and spacing are no damage', async () => {
  const saved = await savedWithHistory();
  expect(await gate(saved.replaceAll('\n', '\r\n').replaceAll(',"', ', "'))).toEqual(await gate(saved));
});
