import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Makes the tests' folder, with a copy of dist/ that has no node_modules above it. */
export default function setup({ provide }) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'confusion-gate-test-')));
  fs.chmodSync(folder, 0o755);
  fs.cpSync('dist', path.join(folder, 'dist'), { recursive: true });
  provide('folder', folder);
  // Removing it takes long, and a blocked process would miss its workers' last messages.
  return () => fs.promises.rm(folder, { recursive: true, force: true });
}
