import { cached } from '../../data/cached.js';
import type { ClassRanking } from './ranked-boxes.js';
import { isHit, isIgnored } from './ranked-boxes.js';
import { IGNORED_SHIFT } from './verdicts.js';

const LEVELS = 100;
/** Sums of weights are rounded, so a recall this near a level is on it. */
const NEAR = 1e-9;
/** pycocotools' levels are `level × 0.01`. A few round upwards, and then a recall right on one does not reach it. */
const LEVEL_REACHED_ON = Uint8Array.from({ length: LEVELS + 1 }, (_, level) =>
  level / LEVELS < level * 0.01 ? level - 1 : level,
);

/** Most predictions are false alarms at every overlap, and one running sum serves them all. The others are events. */
interface Events {
  /** The predictions up to the last hit, without those that are always ignored. */
  images: Uint32Array;
  /** Places among those, and their verdicts. */
  ranks: Uint32Array;
  verdicts: Int32Array;
  /** For each event, room for its weight, and for the weight of the predictions up to it. */
  own: Float64Array;
  upTo: Float64Array;
}

const eventsKept = new WeakMap<ClassRanking, Events>();
const bestAtLevel = new Float64Array(LEVELS + 1);

function eventsOf(ranking: ClassRanking, overlaps: number): Events {
  return cached(eventsKept, ranking, () => {
    const every = 2 ** overlaps - 1;
    const [images, ranks, verdicts]: number[][] = [[], [], []];
    let end = ranking.verdicts.length;
    while (end > 0 && (ranking.verdicts[end - 1] & every) === 0) end--;
    for (let rank = 0; rank < end; rank++) {
      const verdict = ranking.verdicts[rank];
      if (((verdict >> IGNORED_SHIFT) & every) === every) continue;
      if (verdict !== 0) {
        ranks.push(images.length);
        verdicts.push(verdict);
      }
      images.push(ranking.images[rank]);
    }
    return {
      images: new Uint32Array(images),
      ranks: new Uint32Array(ranks),
      verdicts: new Int32Array(verdicts),
      own: new Float64Array(ranks.length),
      upTo: new Float64Array(ranks.length),
    };
  });
}

function precisionAt({ verdicts, own, upTo }: Events, step: number, support: number): number {
  const scale = LEVELS / support;
  let hits = 0;
  let ignored = 0;
  bestAtLevel.fill(0);
  for (let event = 0; event < verdicts.length; event++) {
    if (isIgnored(verdicts[event], step)) ignored += own[event];
    if (!isHit(verdicts[event], step) || own[event] === 0) continue;
    hits += own[event];
    const below = Math.floor(hits * scale + NEAR);
    const level = hits * scale - below < NEAR ? LEVEL_REACHED_ON[below] : below;
    const precision = hits / (upTo[event] - ignored);
    if (precision > bestAtLevel[level]) bestAtLevel[level] = precision;
  }
  let sum = 0;
  for (let level = LEVELS, best = 0; level >= 0; level--) {
    best = Math.max(best, bestAtLevel[level]);
    sum += Math.min(1, best);
  }
  return sum / (LEVELS + 1);
}

/** COCO's average precision, as the mean over some of the `overlaps` overlaps. Null without a true box. */
export function averagePrecision(
  ranking: ClassRanking,
  overlaps: number,
  steps: number[],
  weights: Float64Array,
): number | null {
  let support = 0;
  for (const image of ranking.trueImages) support += weights[image];
  if (support === 0) return null;
  const events = eventsOf(ranking, overlaps);
  const { images, ranks, own, upTo } = events;
  for (let event = 0, rank = 0, sum = 0; event < ranks.length; event++) {
    for (const last = ranks[event]; rank <= last; rank++) sum += weights[images[rank]];
    own[event] = weights[images[ranks[event]]];
    upTo[event] = sum;
  }
  let sum = 0;
  for (const step of steps) sum += precisionAt(events, step, support);
  return sum / steps.length;
}

export function precisionWork(ranking: ClassRanking, overlaps: number, steps: number[]): number {
  const { images, ranks } = eventsOf(ranking, overlaps);
  return ranking.trueImages.length + images.length + steps.length * (ranks.length + LEVELS);
}
