import { expect, test } from 'vitest';
import { evaluateFiles, lines, times } from '../support/cases.js';

test.for(['macro_f1', 'macro_average_precision'])(
  'a perfect model has a %s of 1 in a slice that lacks a listed class',
  async (metric) => {
    const row = (region, classes) => (index) => {
      const label = 'abc'[index % classes];
      return `${region}${index},${label},${label},${region},${[...'abc'].map((each) => Number(each === label))}`;
    };
    const table = lines(
      'id,label,prediction,region,p_a,p_b,p_c',
      times(30, row('north', 3)),
      times(20, row('south', 2)),
    );
    const options = {
      predictions: 'p.csv',
      labels: [...'abc'],
      'score-columns': 'p_*',
      thresholds: `${metric} >= 0.9 per region`,
    };
    expect((await evaluateFiles({ 'p.csv': table }, options)).checks.map(({ value }) => value)).toEqual([1, 1]);
  },
);
