import { type InputFile, opened } from '../formats/files.js';
import { promptfooLayout } from '../formats/promptfoo/recognise.js';
import type { Settings } from '../options.js';

const ON_QUALITY = ['mean[success] drop <= 0.02 + noise', 'mean[score] drop <= 0.02 + noise'];
const ON_SLICES = 'mean[success] drop <= 0.03 + noise anywhere';
const ON_COST = 'warn mean[cost] rise <= 25% of baseline + noise';

/** Fills in what the options leave open, if the file holds promptfoo's results. */
export async function withPromptfooDefaults(given: Settings, first: InputFile): Promise<Settings> {
  const file = await opened(first).catch(() => null);
  if (!file || !promptfooLayout(file)) return given;
  const calls = await (await import('../formats/promptfoo/reader.js')).callsIn(file);
  const readsLabels = given.task === undefined ? given.predictionColumn !== undefined : given.task !== 'numbers';
  // A provider that reports no cost has 0 in every call.
  const hasCost = calls.some(({ cost }) => cost);
  const forNumbers = {
    task: 'numbers',
    showColumns: given.showColumns.length > 0 ? given.showColumns : ['description'],
    // There are no true answers to hide, and a key made from the tests would not outlive the next new one.
    baselineKey: given.baselineKey ?? 'none',
    defaultRules: ON_QUALITY.concat(hasCost ? ON_COST : [], given.findSlices[0] ? ON_SLICES : []),
  };
  return {
    ...given,
    modelColumn: given.modelColumn ?? 'model',
    ...(!readsLabels && forNumbers),
    idColumn: given.idColumn ?? (given.truth === undefined ? 'call' : undefined),
    groupColumn: given.groupColumn ?? (calls.some(({ call, test }) => call !== test) ? 'test' : undefined),
    groupsAreRepeats: given.groupColumn === undefined,
    missingNumber: given.missingNumber ?? 'skip',
  };
}
