import { sumOf } from '../../data/rows.js';
import { COCO_OVERLAPS, IGNORED_SHIFT, isHit, isIgnored } from './verdicts.js';

const EVERY_OVERLAP = 2 ** COCO_OVERLAPS.length - 1;
const LEVELS = 100;
/** Sums of weights are rounded, so a recall this near a level is on it. */
const NEAR = 1e-9;
/** pycocotools' levels are `level × 0.01`. A few round upwards, and then a recall right on one does not reach it. */
const LEVEL_REACHED_ON = Uint8Array.from({ length: LEVELS + 1 }, (_, level) =>
  level / LEVELS < level * 0.01 ? level - 1 : level,
);

/** Most predictions are false alarms at every overlap, and one running sum serves them all. The others are events. */
export interface Events {
  /** The image of each true box. */
  trueImages: number[];
  /** The predictions up to the last hit, without those that are always ignored. */
  images: Uint32Array;
  /** The place of each event among those. */
  ranks: Uint32Array;
  /** For each overlap, the events that are hits, and those that are ignored. */
  hits: number[][];
  ignored: number[][];
  /** For each event, room for its weight, and for the weight of the predictions up to it. */
  own: Float64Array;
  upTo: Float64Array;
}

const bestAtLevel = new Float64Array(LEVELS + 1);

/** `verdicts` and `imageOf` are those of one class's predictions, by falling score. */
export function eventsOf(verdicts: Int32Array, imageOf: Uint32Array, trueImages: number[]): Events {
  const [images, ranks]: number[][] = [[], []];
  const [hits, ignored] = [0, 1].map(() => COCO_OVERLAPS.map((): number[] => []));
  const end = verdicts.findLastIndex((verdict) => verdict & EVERY_OVERLAP);
  for (let rank = 0; rank <= end; rank++) {
    const verdict = verdicts[rank];
    if (((verdict >> IGNORED_SHIFT) & EVERY_OVERLAP) === EVERY_OVERLAP) continue;
    for (let step = 0; verdict !== 0 && step < COCO_OVERLAPS.length; step++) {
      if (isHit(verdict, step)) hits[step].push(ranks.length);
      else if (isIgnored(verdict, step)) ignored[step].push(ranks.length);
    }
    if (verdict !== 0) ranks.push(images.length);
    images.push(imageOf[rank]);
  }
  const [own, upTo] = [new Float64Array(ranks.length), new Float64Array(ranks.length)];
  return { trueImages, images: new Uint32Array(images), ranks: new Uint32Array(ranks), hits, ignored, own, upTo };
}

function precisionAt({ own, upTo }: Events, hits: number[], ignored: number[], support: number): number {
  const scale = LEVELS / support;
  let found = 0;
  let skipped = 0;
  bestAtLevel.fill(0);
  for (let hit = 0, next = 0; hit < hits.length; hit++) {
    const event = hits[hit];
    while (next < ignored.length && ignored[next] < event) skipped += own[ignored[next++]];
    found += own[event];
    const below = (found * scale + NEAR) | 0;
    const level = found * scale - below < NEAR ? LEVEL_REACHED_ON[below] : below;
    const precision = found / (upTo[event] - skipped);
    if (precision > bestAtLevel[level]) bestAtLevel[level] = precision;
  }
  let sum = 0;
  for (let level = LEVELS, best = 0; level >= 0; level--) {
    best = Math.max(best, bestAtLevel[level]);
    sum += Math.min(1, best);
  }
  return sum / (LEVELS + 1);
}

/** COCO's average precision, as the mean over some of its overlaps. Null without a true box. */
export function averagePrecision(events: Events, steps: number[], weights: Float64Array): number | null {
  const { trueImages, images, ranks, own, upTo } = events;
  let support = 0;
  for (const image of trueImages) support += weights[image];
  if (support === 0) return null;
  for (let event = 0, rank = 0, sum = 0; event < ranks.length; event++) {
    for (const last = ranks[event]; rank <= last; rank++) sum += weights[images[rank]];
    own[event] = weights[images[ranks[event]]];
    upTo[event] = sum;
  }
  return sumOf(steps, (step) => precisionAt(events, events.hits[step], events.ignored[step], support)) / steps.length;
}

export function precisionWork({ trueImages, images, hits }: Events, steps: number[]): number {
  return trueImages.length + images.length + sumOf(steps, (step) => hits[step].length + LEVELS);
}
