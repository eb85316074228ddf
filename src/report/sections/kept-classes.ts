import type { CheckStatus } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import { confusionsOf } from '../changed-cells.js';
import { classLabels, MOST_CLASSES } from '../unknown-labels.js';
import { withStatus } from '../wording.js';

const KEPT_CLASSES = 10;

/** All of a few classes. Of many: those that failed, then those that changed most, then the most confused. */
export function keptClasses(result: Result): string[] {
  const labels = classLabels(result);
  if (labels.length <= MOST_CLASSES) return labels;
  const confusions = confusionsOf(result);
  const changed = confusions
    .filter(({ change }) => change !== 0)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const classesWith = (status: CheckStatus): string[] =>
    withStatus(result, status).flatMap((check) => check.class ?? []);
  const failed = [...new Set([...classesWith('fail'), ...classesWith('accepted')])];
  // A failed row says little without the column that its errors went to.
  const withRival = (label: string): (string | null)[] => [
    label,
    confusions.find(({ truth }) => truth === label)?.prediction ?? null,
  ];
  const ranked = [
    ...failed.slice(0, KEPT_CLASSES).flatMap((label, index) => (index < 3 ? withRival(label) : label)),
    // The comment's sentences name these, so the matrix should show them.
    ...classesWith('warn').slice(0, 3),
    ...[...changed.slice(0, 100), ...confusions.slice(0, 100)].flatMap(({ truth, prediction }) => [truth, prediction]),
    ...labels,
  ];
  const known = new Set<string | null>(labels);
  const kept = new Set([...new Set(ranked)].filter((label) => known.has(label)).slice(0, KEPT_CLASSES));
  return labels.filter((label) => kept.has(label));
}
