import { everyRow } from '../../data/rows.js';
import { classOf, labelFinder, OF_PREDICTION } from '../../input/labels/label-options.js';
import type { ScoreFacts } from '../../input/labels/score-classes.js';
import { type Notice, quote, quoteLong } from '../../text/text.js';

/** Fewer rows than this can all lie on one side by chance. */
const FEWEST_ROWS = 5;
const SELDOM_HIGHEST =
  'the predicted class seldom has the highest score, so the scores may be those of other classes. Check their names, and the order of `labels`.';
const MANY_LOGITS =
  'the scores do not add up to 1, and each class is ranked by its own column. If they are logits, apply a softmax first, which ranks the rows differently.';

/** For each row, the column of the predicted class, or −1. */
function predictedColumns({ scores, prediction, labelOptions }: ScoreFacts): (row: number) => number {
  if (!prediction) return () => -1;
  const classes = scores.labels.map((raw) => classOf(raw, labelOptions));
  const [find, indexes] = [labelFinder(classes), new Map(classes.map((label, column) => [label, column]))];
  const columns = prediction.values.map((raw) => indexes.get(find(classOf(raw, labelOptions)) ?? '') ?? -1);
  return (row) => columns[prediction.codes[row]];
}

function* ofSingleScore(facts: ScoreFacts): Generator<Notice> {
  const { scores, prediction, labelOptions, cuts } = facts;
  const [{ values, probabilities }, columnOf] = [scores, predictedColumns(facts)];
  // The rows that are predicted as the score's class, and those predicted as the other.
  const sides = [0, 1].map(() => ({ least: Infinity, most: -Infinity, sum: 0, rows: 0 }));
  for (let row = 0; prediction && row < values.length; row++) {
    const side = sides[columnOf(row)];
    if (!side) continue;
    side.least = Math.min(side.least, values[row]);
    side.most = Math.max(side.most, values[row]);
    side.sum += values[row];
    side.rows++;
  }
  const [scored, other] = sides;
  const isHigh = (score: number): boolean => (probabilities ? score >= 0.5 : score >= 50 && score <= 100);
  if (labelOptions.scoreOf === undefined && values.length >= FEWEST_ROWS && values.every(isHigh)) {
    // A high threshold of the model's own explains the predictions.
    if (cuts && scored.rows > 0 && other.rows > 0 && scored.least > other.most) return;
    const remedy = prediction
      ? 'set `score-of: prediction`'
      : 'check that the label column is the truth, and give the predicted label with `score-of: prediction`';
    const message = `no score is under one half, so it may be the confidence in the predicted label, and not the probability of ${quote(scores.labels[0])}. If so, ${remedy}.`;
    yield { code: 'scores-are-confidences', message };
  } else if (scored.sum / scored.rows < other.sum / other.rows) {
    const [ours, theirs] = scores.labels.map((raw) => classOf(raw, labelOptions));
    const message = `the rows predicted ${quote(ours)} have the lower scores, so the score may be that of the other class. If so, set ${quote(`score-of: ${theirs}`)}.`;
    yield { code: 'scores-reversed', message };
  }
}

function* ofEachClass(facts: ScoreFacts): Generator<Notice> {
  const [{ width, values, probabilities }, columnOf] = [facts.scores, predictedColumns(facts)];
  const rows = everyRow(Math.min(1000, values.length / width));
  const isTop = (row: number): boolean => {
    const ofRow = values.subarray(row * width, (row + 1) * width);
    return columnOf(row) < 0 || ofRow.every((score) => score <= ofRow[columnOf(row)]);
  };
  if (rows.length >= FEWEST_ROWS && 4 * rows.filter(isTop).length <= rows.length)
    yield { code: 'scores-contradict', message: SELDOM_HIGHEST };
  if (width > 2 && !probabilities) yield { code: 'many-logits', message: MANY_LOGITS };
}

/** Such scores can be valid, so none of these is an error. */
export function scoreSuspicions(facts: ScoreFacts): Notice[] {
  if (facts.labelOptions.scoreOf === OF_PREDICTION) return [];
  const notices = [...(facts.scores.width === 1 ? ofSingleScore(facts) : ofEachClass(facts))];
  return notices.map(({ code, message }) => ({ code, message: `${quoteLong(facts.shown)}: ${message}` }));
}
