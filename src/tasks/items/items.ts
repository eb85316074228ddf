// Spans and boxes are both items: a class, and some numbers that say where the item is.

/** Every different list of items. Answer `a` holds the items from `starts[a]` to the next start, and `EMPTY` none. */
export interface Items {
  starts: Uint32Array;
  classes: Uint16Array;
  /** `width` numbers for each item. */
  details: Float64Array;
  width: number;
}

/** What the matcher needs to know of spans, or of boxes. */
export interface ItemGeometry {
  /** The intersection over union of two items. */
  overlap(items: Items, predicted: number, truth: number): number;
  /** The true items that count. Without it, all do. */
  trueItems?(items: Items, answer: number): number[];
  /** The predicted items that count, in the order in which they choose. Without it, all in their own order. */
  predictedItems?(items: Items, answer: number): number[];
  /** Whether a predicted item without a hit is dropped, as one that covers a crowd is. */
  isExcused?(items: Items, predicted: number, truthAnswer: number): boolean;
}

export function itemsOf({ starts }: Items, answer: number): number[] {
  const items: number[] = [];
  for (let item = starts[answer]; item < starts[answer + 1]; item++) items.push(item);
  return items;
}
