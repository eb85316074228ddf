// What ncc bundles. The files in dist/ that users name each call one of these, so that they share one engine.

import { serveThread } from './input/tables/threads.js';
import { loadTask } from './tasks/tasks.js';

export { runCommand } from './cli.js';
export { computeMetrics, evaluate, render } from './index.js';

export const serveTable = (): Promise<void> => serveThread(loadTask);

/** How long after its work the step waits for a connection that hangs. */
const GRACE_MILLISECONDS = 3000;

export async function runAction(): Promise<void> {
  await (await import('./action.js')).runAction();
  // Exiting right after a request can crash Node on Windows, so the process ends by itself. Only what hangs is cut off.
  setTimeout(() => process.exit(), GRACE_MILLISECONDS).unref();
}
