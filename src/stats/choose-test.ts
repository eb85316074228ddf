import { isLabelMetric } from '../metrics/metric.js';
import { unitsCompared } from './effective-rows.js';
import { permutationTest, stratifiedBootstrapTest, unpairedBootstrapTest } from './label-tests.js';
import type { Hypothesis, NoiseTest } from './noise-test.js';
import { numberTest } from './number-tests.js';
import { rowBootstrapTest } from './row-bootstrap.js';
import { scoreTest } from './score-tests.js';
import { pairedShareTest, unpairedShareTest } from './share-tests.js';

/** The test over units that docs/noise.md gives for the metric. */
export function noiseTest(hypothesis: Hypothesis): NoiseTest {
  const { metric, pair, now, baseline } = hypothesis;
  if (metric.number) return numberTest(hypothesis, metric.number);
  if (metric.kind === 'ranked' && metric.needs === 'scores') return scoreTest(hypothesis, metric);
  if (!isLabelMetric(metric)) return rowBootstrapTest(hypothesis, unitsCompared(hypothesis));
  if (metric.tracks) return pair ? pairedShareTest(hypothesis, metric, pair) : unpairedShareTest(hypothesis, metric);
  if (pair) return permutationTest(hypothesis, metric, pair);
  const hasStrata = now.parameters.answers.isOneLabel && now.side.isSimple && baseline.side.isSimple;
  return hasStrata ? stratifiedBootstrapTest(hypothesis, metric) : unpairedBootstrapTest(hypothesis, metric);
}
