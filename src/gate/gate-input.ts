import type { Classes, ComparedModel, Dataset, Model } from '../data/dataset.js';
import type { CostFunction } from '../data/margins.js';
import type { BaselineFacts } from '../data/provenance.js';
import type { Settings } from '../options.js';
import type { Save, SourceFile } from '../result/result.js';
import type { Comparison } from '../stats/noise-test.js';
import type { Notice } from '../text/text.js';

interface OwnParts {
  /** Its own rows, with its own truth. */
  testSet(): Dataset;
  /** The rules that it was saved under. Null for a baseline that was not saved. */
  savedRules: string[] | null;
}

/** An earlier model on today's rows. The checks with `from best` add to `retired` and set `isBest`, for the next save. */
export interface EarlierModel {
  commit: string | null;
  model: Model;
  match: Int32Array;
  isBaseline: boolean;
  retired: string[];
  /** It holds some check's best value. */
  isBest?: boolean;
}

/** The files, lined up and coded. */
export interface GateInput {
  classes: Classes;
  dataset: Dataset;
  model: Model;
  baseline: (BaselineFacts & ComparedModel & OwnParts) | null;
  /** Oldest first, and the baseline last. A baseline that was never saved starts a history, but is not yet in one. */
  earlier: EarlierModel[];
  saves: Save[];
  cost: CostFunction | null;
  /** The rows that `ignore-label` took out. */
  ignored: number;
  sources: SourceFile[];
  notices: Notice[];
}

export interface LostRows {
  now: number;
  before: number;
  removed: number;
  reason: string;
}

export interface GateSettings extends Pick<Settings, 'alpha' | 'minSupport' | 'beta' | 'name' | 'sliceBy' | 'bands'> {
  /** Why there is no baseline, where there should be one. */
  missingBaseline?: string;
  lostRows?(comparison: Comparison, alpha: number): LostRows | null;
  /** Hears how far the noise tests are, which can take long. */
  onProgress?: (done: number, all: number) => void;
}
