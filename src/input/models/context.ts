import type { Settings } from '../../options.js';
import type { Naming } from '../labels/label-options.js';
import type { Reading } from '../tables/threads.js';

export interface ReadContext {
  settings: Settings;
  naming: Naming;
  /** `slice-by`, and the columns that rules name. */
  sliceColumns: string[];
  reading: Reading;
}
