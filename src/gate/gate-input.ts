import type { Classes, ComparedModel, Dataset, Model } from '../data/dataset.js';
import type { CostFunction } from '../data/margins.js';
import type { Notice } from '../data/notice.js';
import type { BaselineFacts, SourceFile } from '../data/provenance.js';

/** The files, lined up and coded. */
export interface GateInput {
  classes: Classes;
  dataset: Dataset;
  model: Model;
  baseline: (BaselineFacts & ComparedModel) | null;
  cost: CostFunction | null;
  /** The rows that `ignore-label` took out. */
  ignored: number;
  sources: SourceFile[];
  notices: Notice[];
}
