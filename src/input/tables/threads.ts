import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { TaskName } from '../../task-names.js';
import { InputError } from '../../text/errors.js';
import { sumOf } from '../../text/numbers.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import { repeatsOf } from '../cells/id-index.js';
import { type Progress, readTable } from './read-table.js';
import type { Table, TableRequest } from './table.js';

/** Below this, starting a thread takes longer than reading the file. */
const WORTH_A_THREAD = 4 * 2 ** 20;

export interface ReadOptions {
  /** A script that calls `serveTable`. Without it, everything is read on this thread. */
  workerScript?: string;
  progress?: Progress;
  /** Hears how many checks have been tested for noise. */
  onTesting?: (done: number, all: number) => void;
  /** No page will be drawn, so files need not be read again for what only it shows. */
  withoutPage?: boolean;
}

export function replyOf<Reply>(worker: Worker): Promise<Reply> {
  const reply = new Promise<Reply>((resolve, reject) => {
    worker.once('message', resolve);
    // An error loses its class on its way from the thread.
    worker.once('error', (error: Error) => reject(error.name === 'InputError' ? new InputError(error.message) : error));
    worker.once('exit', () => reject(new Error('a reading thread stopped without an answer')));
  });
  // It is awaited later, or never if earlier work fails.
  reply.catch(() => {});
  return reply;
}

/** Reads the first table on this thread, and large others beside it. Of several faults, the first table's is thrown. */
export async function readTables(
  requests: TableRequest[],
  task: AnswerFormat,
  { workerScript, progress }: ReadOptions,
): Promise<Table[]> {
  const workers: Worker[] = [];
  const replies: Promise<Table>[] = [];
  for (const [index, request] of requests.entries()) {
    if (!workerScript || index === 0 || workers.length + 1 >= availableParallelism()) continue;
    if (sumOf(request.files, ({ path }) => statSync(path).size) < WORTH_A_THREAD) continue;
    const worker = new (await import('node:worker_threads')).Worker(workerScript, { workerData: request });
    workers.push(worker);
    replies[index] = replyOf(worker);
  }
  try {
    const tables: Table[] = [];
    for (const [index, request] of requests.entries()) {
      tables.push(await (replies[index] ?? readTable(request, task, progress)));
      // The first table's ids are the ones looked up. Indexing them now fills the wait for the threads.
      if (index === 0 && tables[0].ids) repeatsOf(tables[0].ids);
    }
    return tables;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The worker thread's side. */
export async function serveTable(loadTask: (name: TaskName) => Promise<AnswerFormat>): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  const table = await readTable(workerData, await loadTask(workerData.task));
  parentPort?.postMessage(table, [...new Set(buffersIn(table))]);
}
