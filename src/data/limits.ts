const MIB = 2 ** 20;

/** Input past one of these is refused. docs/inputs.md states them. */
export const LIMITS = {
  rows: 20_000_000,
  /** Class codes are stored in 16 bits. */
  classes: 50_000,
  tallyCells: 2_000_000,
  sliceValues: 10_000,
  /** The slices of a gap or a ratio with `+ noise`, which tests every pair. */
  testedSlices: 500,
  /** The columns of `find-slices`. */
  searchedColumns: 200,
  /** Every slice keeps counts for every class. */
  sliceClasses: 1_000_000,
  scores: 100_000_000,
  /** The runs of one model. */
  runs: 50,
  /** Runs times rows, and also the labels in all the different label sets. */
  answers: 100_000_000,
  /** The broken rows that a result lists. `rows-file` has them all. */
  listedRows: 2_000,
  /** The rows that a result gives for a failed check, and as a sample of those that changed. */
  exampleRows: 20,
  columns: 100_000,
  labelLength: 1_000,
  recordBytes: 8 * MIB,
  unpackedBytes: 2048 * MIB,
  /** JSON that is one object, and a workbook, which are parsed whole. */
  documentBytes: 256 * MIB,
  idBytes: 1024 * MIB,
  /** Rules, label maps, confusion matrices and cost matrices, which are read whole. */
  smallFileBytes: 32 * MIB,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.round(bytes / MIB)} MiB`;
}
