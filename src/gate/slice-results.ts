import type { Slice } from '../data/dataset.js';
import type { Metric } from '../metrics/metric.js';
import { isLabelMetric } from '../metrics/metric.js';
import { metricNamed } from '../metrics/metric-table.js';
import type { SliceResult } from '../result/result.js';
import type { Comparison } from '../stats/noise-test.js';
import { changeOf } from '../text/numbers.js';
import { byName, valuesOf } from './metric-values.js';
import type { View } from './views.js';

export function sliceResult(view: View, metrics: Metric[], names: string[], minSupport: number): SliceResult {
  const { slice, all, compared } = view;
  const { size: rows, dataset } = all.side;
  const headlines = metrics.filter(
    (metric) =>
      [dataset.task.headline, 'macro_f1'].includes(metric.name) ||
      (!isLabelMetric(metric) && metric.needs !== 'scores'),
  );
  const baseline = compared && {
    rows: compared.baseline.side.size,
    metrics: valuesOf(compared.baseline, headlines),
    change: byName(headlines, (metric) => changeOf(compared.now.value(metric), compared.baseline.value(metric))),
  };
  const [small, fell] = [rows < minSupport, compared && fallenClass(compared, names)];
  return { ...(slice as Slice), rows, small, metrics: valuesOf(all, metrics), baseline, ...(fell && { fell }) };
}

/** The class whose broken rows most outnumber its fixed ones, for how many changed. */
function fallenClass({ now, baseline, pair }: Comparison, names: string[]): SliceResult['fell'] {
  const recall = metricNamed('recall', 'class');
  const [worst] = [...(pair?.flips().classes ?? [])]
    .map(([code, { broken, fixed }]) => ({ code, z: (broken - fixed) / Math.sqrt(broken + fixed) }))
    .filter(({ z }) => z > 0)
    .sort((a, b) => b.z - a.z || a.code - b.code);
  const [value, old] = [now, baseline].map((calculator) => worst && calculator.value(recall, worst.code));
  if (!worst || value === null || old === null || value >= old) return undefined;
  return { class: names[worst.code], rows: now.side.marginsIn('rows').support[worst.code], value, baseline: old };
}
