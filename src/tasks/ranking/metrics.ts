import { cached } from '../../data/cached.js';
import type { RowNumber } from '../../data/model-on-rows.js';
import { sumOf } from '../../data/rows.js';
import type { Metric } from '../../metrics/metric.js';
import { meanOf } from '../../metrics/numbers.js';
import type { RankingAnswers } from './answers.js';

/** The cutoff of a query's loss, and of the lists that reports show. */
export const TOP = 10;
const metrics = new Map<string, Metric>();

/** A relevant document in a list. Ranks start at 1. */
export type Hit = Record<'rank' | 'grade', number>;
/** One query's score, from its hits up to rank `k` and the grades of all its relevant documents, highest first. */
type Score = (hits: Hit[], grades: number[], k: number) => number;

const dcg = (hits: Hit[]): number => sumOf(hits, ({ rank, grade }) => grade / Math.log2(rank + 1));
export const ndcg: Score = (hits, grades, k) =>
  dcg(hits) / (dcg(grades.slice(0, k).map((grade, at) => ({ rank: at + 1, grade }))) || 1);
const averagePrecision: Score = (hits, grades) =>
  sumOf(hits.entries(), ([before, { rank }]) => (before + 1) / rank) / (grades.length || 1);

const SCORES: Record<string, [title: string, formula: string, score: Score]> = {
  ndcg: ['nDCG', 'sum of grade / log2(rank + 1), as a share of the best order’s', ndcg],
  recall: ['recall', 'relevant documents found / all relevant', (hits, grades) => hits.length / (grades.length || 1)],
  precision: ['precision', 'relevant documents found / cutoff', (hits, _, k) => hits.length / k],
  hit_rate: ['hit rate', '1 if a relevant document is found', (hits) => Math.sign(hits.length)],
  mrr: ['MRR', '1 / rank of the first relevant document', ([first]) => (first ? 1 / first.rank : 0)],
  map: ['MAP', 'sum of the precision at each relevant document found / all relevant', averagePrecision],
};

export function ofQueries(measure: (answers: RankingAnswers, truth: number, prediction: number) => number): RowNumber {
  return ({ dataset: { answers, truth }, rows, model, at }, run) =>
    Float64Array.from(rows, (row, index) =>
      measure(answers as RankingAnswers, truth[row], model.runs[run].labels[at[index]]),
    );
}

/** Such as `ndcg@10`. Only `mrr` and `map` can go without a cutoff. */
export function rankingMetric(name: string): Metric | undefined {
  const [, word = '', cutoff = ''] = /^([a-z_]+)(@[1-9]\d{0,8})$/.exec(name) ?? /^(mrr|map)$/.exec(name) ?? [];
  if (!Object.hasOwn(SCORES, word)) return undefined;
  const [[title, formula, score], k] = [SCORES[word], Number(cutoff.slice(1)) || Infinity];
  return cached(metrics, name, () => ({
    name,
    title: title + cutoff,
    better: 'higher',
    range: [0, 1],
    formula: `mean over the queries of: ${formula}`,
    ...meanOf(ofQueries((answers, truth, list) => score(answers.hits(truth, list, k), answers.grades(truth), k))),
  }));
}
