import type { Settings } from '../../options.js';
import type { LabelOptions } from '../labels/label-options.js';
import type { ReadOptions } from '../tables/threads.js';

export interface ReadContext {
  settings: Settings;
  labelOptions: LabelOptions;
  /** `slice-by`, and the columns that rules name. */
  sliceColumns: string[];
  readOptions: ReadOptions;
}
