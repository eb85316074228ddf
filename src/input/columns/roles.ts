import type { OptionName } from '../../options.js';
import { isLabel, isPrediction, isTruth } from './column-names.js';

/** What a file is given as. */
export type FileKind = 'predictions' | 'truth' | 'scores' | 'baseline';

export interface Role {
  /** The option that names its columns. */
  option: OptionName;
  /** The files that may hold it. */
  files: readonly FileKind[];
  /** The names that give a column this role without an option. */
  names?: (name: string) => boolean;
  /** Any one of the files may hold it, so its absence is judged once all are read. */
  anyFile?: boolean;
  /** It may name a column that has another role too. */
  shares?: boolean;
  /** A name that ends in `*` takes every column with that prefix. */
  globs?: boolean;
  /** What the report's footer calls it. */
  word?: string;
}

const MODEL = ['predictions', 'baseline'] as const;
const ROWS = [...MODEL, 'truth'] as const;

// biome-ignore format: an entry reads best on one line
export const ROLES = {
  id: { option: 'id-column', files: [...ROWS, 'scores'], anyFile: true, word: 'id' },
  truth: { option: 'truth-column', files: ROWS, names: (name) => isTruth(name) || isLabel(name), word: 'truth' },
  prediction: { option: 'prediction-column', files: MODEL, names: isPrediction, word: 'prediction' },
  labels: { option: 'label-columns', files: ROWS, globs: true, anyFile: true, word: 'labels' },
  baseline: { option: 'baseline-column', files: ['predictions'], word: 'baseline' },
  /** In saved counts: whether the baseline has the row. */
  compared: { option: 'count-column', files: ['predictions'] },
  count: { option: 'count-column', files: [...ROWS, 'scores'], anyFile: true, word: 'count' },
  weight: { option: 'weight-column', files: ROWS, anyFile: true, shares: true, word: 'weight' },
  group: { option: 'group-column', files: ROWS, anyFile: true, shares: true, word: 'group' },
  run: { option: 'run-column', files: [...MODEL, 'scores'], word: 'run' },
  scores: { option: 'score-columns', files: [...MODEL, 'scores'], globs: true, word: 'scores' },
  /** A list of class names beside a list of scores. It is found by what it holds. */
  scoreNames: { option: 'score-columns', files: [], word: 'their names' },
  /** The columns that rules such as `mean[cost]` name. */
  numbers: { option: 'thresholds', files: MODEL, anyFile: true, shares: true, word: 'numbers' },
  slices: { option: 'slice-by', files: ROWS, anyFile: true, shares: true, word: 'slices' },
  numeric: { option: 'bands', files: ROWS, anyFile: true, shares: true },
  searched: { option: 'find-slices', files: ['predictions', 'truth'], anyFile: true, shares: true },
  conditions: { option: 'keep-rows', files: [...ROWS, 'scores'], anyFile: true, shares: true, word: 'rows chosen by' },
  shown: { option: 'show-columns', files: ['predictions', 'truth'], anyFile: true, shares: true },
} as const satisfies Record<string, Role>;

export type RoleName = keyof typeof ROLES;
export const ROLE_NAMES = Object.keys(ROLES) as RoleName[];

/** The columns of saved counts, which come with `count-column`. */
export const COUNTS_COLUMNS = { baseline: 'baseline', compared: 'in_baseline', weight: 'weight_of_each' } as const;
