import { isLabelMetric, needsScores } from '../metrics/metric.js';
import { permutationTest, unpairedLabelTest } from './label-tests.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { type RunTest, runTest, type Spread } from './run-test.js';
import { scoreTest } from './score-tests.js';
import { pairedShareTest, unpairedShareTest } from './share-tests.js';

function testOverUnits(hypothesis: Hypothesis): NoiseTest {
  const { metric, pair } = hypothesis;
  if (needsScores(metric)) return scoreTest(hypothesis, metric);
  if (!isLabelMetric(metric)) throw new Error(`${metric.name} has no noise test`);
  if (metric.tracks) return pair ? pairedShareTest(hypothesis, metric, pair) : unpairedShareTest(hypothesis, metric);
  return pair ? permutationTest(hypothesis, metric, pair) : unpairedLabelTest(hypothesis, metric);
}

/** The test that docs/noise.md gives for the question's metric, units and runs. */
export function noiseTest(hypothesis: Hypothesis, spread: Spread | null): NoiseTest | RunTest {
  const overUnits = testOverUnits(hypothesis);
  return spread ? runTest(hypothesis, overUnits, spread) : overUnits;
}
