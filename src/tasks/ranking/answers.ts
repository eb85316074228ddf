import { hash } from 'node:crypto';
import { GradedAnswers } from '../../data/answers.js';
import { cached } from '../../data/cached.js';
import type { AnswerCoder } from '../../input/coding/class-coder.js';
import { type Hit, ndcg, TOP } from './metrics.js';

// Saved baselines hold these texts. A truth is JSON: pairs of a document and its grade, sorted by document.
// A prediction is its documents, one a line.

export function encodedTruth(documents: string[], grades: number[]): string {
  const judgments = new Map(documents.map((document, at) => [document, grades[at]]));
  return JSON.stringify([...judgments].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The order is trec_eval's: by score, and then by id as bytes, both descending. */
export function encodedList(documents: string[], scores: number[]): string {
  const byBytes = (a: string, b: string): number =>
    /[\ud800-\udfff]/.test(a + b) ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : a < b ? -1 : 1;
  const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a] || byBytes(documents[b], documents[a]));
  return order.map((at) => documents[at]).join('\n');
}

export const documentsIn = (text: string, most?: number): string[] => (text ? text.split('\n', most) : []);
export const judgmentsIn = (text: string): Map<string, number> => new Map(JSON.parse(text || '[]'));

export class RankingAnswers extends GradedAnswers {
  private readonly parsed = new Map<number, Map<string, number>>();
  private readonly found = new Map<string, Hit[]>();

  constructor(readonly texts: string[]) {
    super();
  }

  judgments(truth: number): Map<string, number> {
    return cached(this.parsed, truth, () => judgmentsIn(this.texts[truth]));
  }

  /** Those of the relevant documents, highest first. */
  grades(truth: number): number[] {
    return [...this.judgments(truth).values()].filter((grade) => grade > 0).sort((a, b) => b - a);
  }

  /** A document that comes again gains nothing. */
  hits(truth: number, prediction: number, k = Infinity): Hit[] {
    // The guard on chance tries many pairs once each, and needs only the top.
    const depth = k <= TOP ? TOP : undefined;
    const find = (): Hit[] => {
      const [judgments, hits] = [this.judgments(truth), new Map<string, Hit>()];
      documentsIn(this.texts[prediction], depth).forEach((document, at) => {
        const grade = judgments.get(document) ?? 0;
        if (grade > 0 && !hits.has(document)) hits.set(document, { rank: at + 1, grade });
      });
      return [...hits.values()];
    };
    return (depth ? find() : cached(this.found, `${truth} ${prediction}`, find)).filter(({ rank }) => rank <= k);
  }

  /** Infinite when no relevant document is found. */
  firstRank(truth: number, prediction: number): number {
    return this.hits(truth, prediction)[0]?.rank ?? Infinity;
  }

  /** A query whose documents are all still judged has only gained judgments, or had some corrected. */
  override isSameRow(oldTruth: number, truth: number): boolean {
    return [...this.judgments(oldTruth).keys()].every((document) => this.judgments(truth).has(document));
  }

  override itemsIn(truth: number): number {
    return this.grades(truth).length;
  }

  override loss(truth: number, prediction: number): number {
    return 1 - ndcg(this.hits(truth, prediction, TOP), this.grades(truth), TOP);
  }
}

export function rankingCoder(): AnswerCoder {
  const [texts, codes] = [[''], new Map([['', 0]])];
  // A `Map` hashes a very long string by its length alone.
  const codeOf = (text: string): number => cached(codes, text && hash('sha256', text), () => texts.push(text) - 1);
  return {
    predictionCodes: ({ codes: entries, encoded = [] }) => Uint32Array.from(entries, (entry) => codeOf(encoded[entry])),
    answers: () => new RankingAnswers(texts),
  };
}
