import { cached } from '../../data/cached.js';
import { labelOf } from '../../data/rows.js';
import type { Measured } from '../../result/result.js';
import type { Result } from '../../result/schema.js';
import type { ResultTable } from '../../result/table-schema.js';
import { percent } from '../../text/numbers.js';
import { quote } from '../../text/text.js';
import type { TaskModule } from '../task-module.js';
import type { MaskAnswers } from './answers.js';

/** An image is listed with the confusion that gained most pixels, or if it got better, with the one that lost most. */
export const showConfusion: TaskModule['showRows'] = (examples, { dataset, classes: { names } }) => {
  for (const [example, { truth, prediction, baseline, worsening }] of examples) {
    const [cells, isBetter] = [new Map<number, number[]>(), worsening < 0];
    for (const [model, answer] of (isBetter ? [baseline, prediction] : [prediction, baseline]).entries())
      (dataset.answers as MaskAnswers).eachCell(truth, answer ?? truth, (trueClass, other, pixels) => {
        if (trueClass !== other)
          cached(cells, trueClass * names.length + other, () => [trueClass, other, 0])[2] += model ? -pixels : pixels;
      });
    const [trueClass, other] = [...cells.values()].reduce((a, b) => (b[2] > a[2] ? b : a));
    const [right, wrong] = [names[trueClass], labelOf(other, names)];
    [example.truth, example.prediction] = [right, isBetter ? right : wrong];
    example.baseline = baseline === null ? null : isBetter || worsening === 0 ? wrong : right;
  }
};

/** On a failure, the confusion whose share of its true class rose most. A class that failed comes first. */
export function confusionSentence({ status, baseline, checks }: Result): ResultTable[] {
  if (status !== 'fail' || !baseline) return [];
  const failed = checks.flatMap((check) => (check.status === 'fail' && check.class) || []);
  const sharesOf = ({ matrix, classes }: Measured): Map<string, number> => {
    const supports = new Map<string | null, number>(classes.map(({ label, support }) => [label, support]));
    return new Map(
      matrix.flatMap(({ truth, prediction, count }) =>
        !truth || !prediction || truth === prediction || (failed.length > 0 && !failed.includes(truth))
          ? []
          : [[`${quote(truth)} pixels are now predicted as ${quote(prediction)}`, count / (supports.get(truth) || 1)]],
      ),
    );
  };
  const [now, before] = [sharesOf(baseline.candidate), sharesOf(baseline)];
  const rises = [...now].map(([words, share]) => ({ words, share, old: before.get(words) ?? 0 }));
  const [worst] = rises
    .filter(({ share, old }) => share - old >= 0.01)
    .sort((a, b) => b.share - b.old - (a.share - a.old));
  const sentence = worst && `${percent(worst.share)} of ${worst.words}, up from ${percent(worst.old)}.`;
  return worst ? [{ id: 'confusion', title: '', sentence, columns: [], rows: [], comment: 'none' }] : [];
}
