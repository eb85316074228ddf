// Spans and boxes are both items: a class, and some numbers that say where the item is.

/** Every different list of items. Answer `a` holds the items from `starts[a]` to the next start, and `EMPTY` none. */
export interface Items {
  starts: Uint32Array;
  classes: Uint16Array;
  /** The same count of numbers for each item. The task says what they mean. */
  details: Float64Array;
}

/** Where an item starts and ends along one axis. Items whose extents are apart do not overlap. */
export type Extent = [start: number, end: number];

export function itemsOf({ starts }: Pick<Items, 'starts'>, answer: number): number[] {
  const items: number[] = [];
  for (let item = starts[answer]; item < starts[answer + 1]; item++) items.push(item);
  return items;
}

/** With so few items, trying them all is quicker than a search. */
const FEW = 24;

/**
 * Gives a function that finds those of `among` that may overlap another, in their order. Many items are kept in an
 * interval tree, so that a long document costs no more than its sentences would.
 */
export function neighbourFinder<Item>(among: Item[], extentOf: (item: Item) => Extent): (other: Item) => Item[] {
  if (among.length <= FEW) return () => among;
  const extents = among.map(extentOf);
  const indexes = [...among.keys()].sort((a, b) => extents[a][0] - extents[b][0]);
  /** The middle of a range of `indexes` is its root, and holds the furthest end in the range. */
  const reach = new Float64Array(indexes.length);
  const build = (low: number, high: number): number => {
    if (low === high) return -Infinity;
    const root = (low + high) >> 1;
    reach[root] = Math.max(extents[indexes[root]][1], build(low, root), build(root + 1, high));
    return reach[root];
  };
  build(0, indexes.length);
  return (other) => {
    const [start, end] = extentOf(other);
    const found: number[] = [];
    const search = (low: number, high: number): void => {
      const root = (low + high) >> 1;
      if (low === high || reach[root] <= start) return;
      search(low, root);
      if (extents[indexes[root]][0] >= end) return;
      if (extents[indexes[root]][1] > start) found.push(indexes[root]);
      search(root + 1, high);
    };
    search(0, indexes.length);
    return found.sort((a, b) => a - b).map((index) => among[index]);
  };
}
