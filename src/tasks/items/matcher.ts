import { ABSENT } from '../../data/tally.js';
import type { ItemGeometry, Items } from './items.js';
import { itemsOf } from './items.js';

/** How one row's predicted items line up with its true ones. */
export interface Matching {
  trueItems: number[];
  /** For each of those, the predicted item that took it, or `ABSENT` when it was missed. */
  partners: number[];
  /** The predicted items that took none. */
  extras: number[];
}

/** Items are matched within their class first, which gives the hits. What is left is matched across classes. */
export function matchItems(
  items: Items,
  geometry: ItemGeometry,
  leastOverlap: number,
  truth: number,
  prediction: number,
): Matching {
  const trueItems = geometry.trueItems?.(items, truth) ?? itemsOf(items, truth);
  const partners = trueItems.map(() => ABSENT);
  /** Lets an item take the free true item that it overlaps most. Of equals it takes the later, as pycocotools does. */
  const takes = (item: number, inOwnClass: boolean): boolean => {
    let [best, most] = [ABSENT, leastOverlap];
    for (let place = 0; place < trueItems.length; place++) {
      if (partners[place] !== ABSENT || (items.classes[trueItems[place]] === items.classes[item]) !== inOwnClass)
        continue;
      const overlap = geometry.overlap(items, item, trueItems[place]);
      if (overlap < most) continue;
      best = place;
      most = overlap;
    }
    if (best !== ABSENT) partners[best] = item;
    return best !== ABSENT;
  };
  const predicted = geometry.predictedItems?.(items, prediction) ?? itemsOf(items, prediction);
  const withoutHit = predicted.filter((item) => !takes(item, true) && !geometry.isExcused?.(items, item, truth));
  return { trueItems, partners, extras: withoutHit.filter((item) => !takes(item, false)) };
}
