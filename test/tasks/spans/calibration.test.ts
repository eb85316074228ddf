import { expect, test } from 'vitest';
import { simulateSpans } from '../../../study/spans.js';

// study/spans.js runs this at length, with more cases.
test('with the true drop at the limit, spans alarm as seldom as alpha allows', () => {
  const trials = 40;
  for (const { metric, rates } of simulateSpans('100 sentences', trials, { shares: [1, 0] })) {
    expect(rates[0], metric).toBeLessThanOrEqual(0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / trials));
    expect(rates[1], metric).toBeGreaterThan(0.3);
  }
}, 60_000);
