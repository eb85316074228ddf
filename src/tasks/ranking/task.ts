import { ANSWER_OPTIONS, headlineRules, type Task } from '../task.js';
import { rankingMetric } from './metrics.js';

export const ranking: Task = {
  name: 'ranking',
  options: ANSWER_OPTIONS,
  metrics: ['ndcg@10', 'recall@100', 'mrr', 'map'].flatMap((name) => rankingMetric(name) ?? []),
  metricNamed: rankingMetric,
  metricAdvice: 'Use `mrr`, `map`, or a metric with a cutoff: `ndcg@10`, `recall@100`, `precision@5` or `hit_rate@5`.',
  headline: 'ndcg@10',
  defaultRules: headlineRules('ndcg@10', 'recall@100 drop <= 0.01 + noise'),
  holdsItems: true,
  row: ['query', 'queries'],
  item: ['relevant document', 'relevant documents'],
  unanswered: 'not found',
  headlines: ['ndcg@10', 'recall@100', 'mrr', 'map'],
  sliceMetrics: ['ndcg@10', 'recall@100'],
  titles: { map: 'MAP' },
  score: 'nDCG@10',
  reader: async () => (await import('./reading.js')).rankingReader,
};
