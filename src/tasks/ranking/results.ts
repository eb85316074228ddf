import type { ModelOnRows } from '../../data/model-on-rows.js';
import { RowLosses } from '../../data/row-losses.js';
import { EMPTY, sumOf } from '../../data/rows.js';
import type { RowOutcome } from '../../gate/rows/row-outcomes.js';
import type { View } from '../../gate/views.js';
import type { ExampleRow } from '../../result/result.js';
import type { Column, ResultTable } from '../../result/table-schema.js';
import { mcnemarP } from '../../stats/exact-tests.js';
import { percent } from '../../text/numbers.js';
import { formatCount, plural, shorten } from '../../text/text.js';
import type { TaskModule } from '../task-module.js';
import { documentsIn, type RankingAnswers } from './answers.js';
import { ofQueries, TOP } from './metrics.js';

/** Each range of ranks, and its last. */
const RANGES = { 1: 1, '2 to 3': 3, '4 to 10': 10, later: Number.MAX_VALUE, 'not found': Infinity };
const [MOST_DRAWN, LONGEST_ID] = [200, 80];
/** The least rise in the share of unjudged documents, and the least hidden loss of nDCG@10, that matter. */
const NOTABLE = 0.01;

const firstRank = ofQueries((answers, truth, list) => answers.firstRank(truth, list));
const unjudgedShare = ofQueries((answers, truth, list) => {
  const top = documentsIn(answers.texts[list], TOP);
  return top.filter((document) => !answers.judgments(truth).has(document)).length / (top.length || 1);
});

function unjudgedSentence(...sides: ModelOnRows[]): string | false {
  const [now, old] = sides.map((side) => sumOf(side.meanNumbers(unjudgedShare) ?? [], Number) / side.size);
  const sentence = `Unjudged documents rose from ${percent(old)} to ${percent(now)} of the top ten. They count as irrelevant, so a better model can look worse until they are judged.`;
  return now - old >= NOTABLE && sentence;
}

function rankTable({ all, compared }: View): ResultTable {
  const [names, ends, pair] = [Object.keys(RANGES), Object.values(RANGES), compared?.pair];
  const ranksOf = (side: ModelOnRows): number[] => Array.from(side.numbers(firstRank)[0].values);
  const [ranks, oldRanks] = [ranksOf(pair?.now ?? all.side), compared ? ranksOf(compared.baseline.side) : []];
  const rangeOf = (rank: number): number => ends.findIndex((end) => rank <= end);
  const count = (ranges: number[]): number[] => names.map((_, at) => ranges.filter((each) => each === at).length);
  const [now, before] = [ranks.map(rangeOf), oldRanks.map(rangeOf)];
  const matrix = names.map((_, old) => count(now.filter((_, at) => before[at] === old)));
  const worse = pair ? ranks.filter((rank, at) => rank > oldRanks[at]) : [];
  const fell = worse.filter(Number.isFinite).length;
  const vanished = worse.length - fell;
  const moves = `The first relevant document ranks lower in ${plural(fell, 'query', 'queries')}.${vanished ? ` In ${formatCount(vanished)}, none is retrieved any more.` : ''}`;
  const unjudged = compared && unjudgedSentence(compared.now.side, compared.baseline.side);
  const counts = names.map((title): Column => ({ title, kind: 'count' }));
  return {
    id: 'first-relevant',
    title: `Queries by the rank of their first relevant document${all.side.runs.length > 1 ? ', in the first run' : ''}`,
    sentence: [fell + vanished > 0 && moves, unjudged].filter(Boolean).join(' ') || undefined,
    columns: [{ title: pair ? 'Baseline ↓ Now →' : 'Rank', kind: 'text' }, ...counts],
    rows: pair
      ? matrix.map((row, old) => [names[old], ...row.map((value, at) => ({ value, strong: at > old && value > 0 }))])
      : [...(compared ? [['Baseline', ...count(before)]] : []), ['Now', ...count(now)]],
    comment: 'open',
  };
}

/** A document that the list lacks has no rank, and one that was never judged has no grade. */
export type ShownList = [rank: number | null, document: string, grade: number | null][];
export type ShownQuery = Pick<ExampleRow, 'id' | 'shown'> & { now: ShownList; baseline: ShownList | null };

/** A list's top, and then the best of its other relevant documents. */
function shownList(documents: string[], grades: Map<string, number>): ShownList {
  const top = documents.slice(0, TOP);
  const others = [...grades].filter(([id, grade]) => grade > 0 && !top.includes(id)).sort((a, b) => b[1] - a[1]);
  return [...top, ...others.slice(0, TOP / 2).map(([id]) => id)].map((id, at) => {
    const rank = at < top.length ? at + 1 : documents.indexOf(id) + 1 || null;
    return [rank, shorten(id, LONGEST_ID), grades.get(id) ?? null];
  });
}

export const rankingResults: TaskModule['resultFields'] = ({ result, exampleOutcomes, whole }) => {
  const { paired, listedBrokenRows = [], fixedRows = [] } = result.baseline ?? {};
  const worst = paired ? listedBrokenRows : (result.worstRows ?? []);
  const all = whole.all.side.dataset.answers as RankingAnswers;
  const pageData = [...worst.slice(0, MOST_DRAWN), ...fixedRows].map((example, index): ShownQuery => {
    const { truth, baseline, prediction } = exampleOutcomes.get(example) as RowOutcome;
    const listOf = (list: number): ShownList => shownList(documentsIn(all.texts[list]), all.judgments(truth));
    example.link = { to: 'lists', filter: String(index) };
    const { id, shown } = example;
    return { id, shown, now: listOf(prediction), baseline: baseline === null ? null : listOf(baseline) };
  });
  return { tables: [rankTable(whole)], pageData };
};

/** A list is too long for a cell, so a query's row says where its first relevant document stands. */
export const showQueries: TaskModule['showRows'] = (examples, { dataset }) => {
  const answers = dataset.answers as RankingAnswers;
  const worded = (rank: number): string => (rank === Infinity ? 'not found' : `first at ${rank}`);
  for (const [example, { truth, baseline, prediction }] of examples) {
    example.truth = `${answers.itemsIn(truth)} relevant`;
    example.baseline = baseline === null ? null : worded(answers.firstRank(truth, baseline));
    example.prediction = worded(answers.firstRank(truth, prediction));
  }
};

/** A baseline that stopped early scores 0 on its last queries, and the gain on those can hide a loss on all the others. */
export const lostQueries: TaskModule['lostRows'] = ({ pair }, alpha) => {
  if (!pair) return null;
  const [{ rows }, { model, at }] = [pair.now, pair.baseline];
  const hasList = (index: number): boolean => model.runs.every(({ labels }) => labels[at[index]] !== EMPTY);
  const losses = new RowLosses(pair.now, pair.baseline);
  const changes = [...rows.keys()].filter(hasList).map((index) => losses.worsening(index));
  const [worse, better] = [1, -1].map((sign) => changes.filter((change) => Math.sign(change) === sign).length);
  const [before, removed] = [changes.length, rows.length - changes.length];
  const isHidden = removed > 0 && sumOf(changes, Number) > NOTABLE * before && mcnemarP(worse, better, 0) <= alpha;
  const reason = `The baseline has no document for ${plural(removed, 'query', 'queries')}, as when a run stops early. That flatters the new model: of the others, ${formatCount(worse)} got worse and ${formatCount(better)} better. Mend the baseline, or accept the regression.`;
  return isHidden ? { now: rows.length, before, removed, reason } : null;
};
