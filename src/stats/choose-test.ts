import { isLabelMetric, needsScores } from '../metrics/metric.js';
import { swapTest, unpairedLabelTest } from './label-tests.js';
import type { NoiseTest, Question } from './noise-test.js';
import { type RunTest, runTest, type Spread } from './run-test.js';
import { scoreTest } from './score-tests.js';
import { pairedShareTest, unpairedShareTest } from './share-tests.js';

function testOverUnits(question: Question): NoiseTest {
  const { metric, pair } = question;
  if (needsScores(metric)) return scoreTest(question, metric);
  if (!isLabelMetric(metric)) throw new Error(`${metric.name} has no noise test`);
  if (metric.tracks) return pair ? pairedShareTest(question, metric, pair) : unpairedShareTest(question, metric);
  return pair ? swapTest(question, metric, pair) : unpairedLabelTest(question, metric);
}

/** The test that docs/noise.md gives for the question's metric, units and runs. */
export function noiseTest(question: Question, spread: Spread | null): NoiseTest | RunTest {
  const overUnits = testOverUnits(question);
  return spread ? runTest(question, overUnits, spread) : overUnits;
}
