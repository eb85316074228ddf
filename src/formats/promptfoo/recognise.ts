import type { OpenedFile } from '../files.js';

const WHOLE_FILE = /^\s*\{\s*"evalId":[^,]*,\s*"results":\s*\{/;
const RECORD_KEYS = ['promptIdx', 'testIdx', 'testCase', 'failureReason'];

/** The `.json` file is one object around the results. The `.jsonl` file, and a list that `jq` took out, are the results alone. */
export function promptfooLayout({ head: bytes }: OpenedFile): 'object' | 'records' | null {
  const start = bytes.toString('utf8', 0, 256);
  if (WHOLE_FILE.test(start)) return 'object';
  return /^[\s[]*\{/.test(start) && RECORD_KEYS.every((key) => bytes.includes(`"${key}":`)) ? 'records' : null;
}
