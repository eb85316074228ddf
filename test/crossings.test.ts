import { expect, test } from 'vitest';
import { render } from '../src/index.js';
import { evaluateFiles } from './support/cases.js';
import { folderWith } from './support/files.js';
import { filesOf, scenarioOf } from './support/scenarios.js';

// Invariants that hold wherever features cross. A new feature joins them in support/scenarios.ts.

const ROUNDS = Number(process.env.CROSSING_ROUNDS ?? 30);

/** What a result says, without the examples and the sentences. */
const essence = ({ status, metrics, checks, cause }) => ({
  status,
  metrics,
  cause,
  checks: checks.map(({ rule, class: label, slice, where, status, value, baseline, p }) => ({
    name: JSON.stringify([rule, label, slice, where]),
    status,
    value,
    baseline,
    p,
  })),
});

const approximately = (value) => {
  if (typeof value === 'number') return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map(approximately);
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, approximately(inner)]));
};

test.for(Array.from({ length: ROUNDS }, (_, seed) => seed))('the invariants hold in scenario %i', async (seed) => {
  const scenario = scenarioOf(seed);
  const { options, candidate, baseline } = scenario;
  const gate = (variation, more = {}) => evaluateFiles(filesOf(scenario, variation), { ...options, ...more });
  const about = JSON.stringify(options);
  const compared = { ...candidate('new'), ...baseline('old') };

  const result = await gate({}, compared);
  for (const format of ['markdown', 'text', 'junit'])
    expect(render(result, format), about).not.toMatch(/NaN|Infinity|undefined`|\[object/);
  JSON.stringify(result, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value} for ${about}`);
    return value;
  });

  const same = approximately(essence(result));
  expect(essence(await gate({ isShuffled: true }, compared)), `row order: ${about}`).toEqual(same);
  if (scenario.hasWeights && !scenario.hasSums)
    expect(essence(await gate({ scale: 64 }, compared)), `scaled weights: ${about}`).toEqual(same);

  const itself = await gate({}, { ...candidate('new'), ...baseline('new') });
  const blocking = itself.checks.filter(({ comparison, status }) => comparison && status === 'fail');
  expect(blocking, `against itself: ${about}`).toEqual([]);

  const folder = folderWith(filesOf(scenario, {}));
  await evaluateFiles({}, { ...options, ...candidate('old'), 'save-baseline': 'saved.jsonl' }, folder);
  const fromSaved = await evaluateFiles({}, { ...options, ...candidate('new'), baseline: 'saved.jsonl' }, folder);
  expect(essence(fromSaved), `saved baseline: ${about}`).toEqual(same);

  const broken = await gate({}, { ...candidate('wrong'), ...baseline('old') });
  const [heading] = render(broken).match(/^#.*/m);
  if (!broken.checks.some(({ comparison, status }) => comparison && status === 'fail'))
    expect(heading, `wrong on every row: ${about}`).toMatch(/Failed|failed|uncertain|too few/);
});
