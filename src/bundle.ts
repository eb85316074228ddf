// What ncc bundles. The files in dist/ that users name each call one of these, so that they share one engine.

export { runCommand } from './cli.js';
export { computeMetrics, evaluate, render } from './index.js';
export { serveTable } from './input/tables/threads.js';

export async function runAction(): Promise<void> {
  await (await import('./action.js')).runAction();
}
