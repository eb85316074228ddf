import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { sumOf } from '../../data/rows.js';
import type { TaskName } from '../../task-names.js';
import { InputError } from '../../text/text.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import { repeatsOf } from '../cells/id-index.js';
import { type Progress, readTable } from './read-table.js';
import type { Table, TableRequest } from './table.js';

/** Below this, starting a thread takes longer than reading the file. */
const WORTH_A_THREAD = 4 * 2 ** 20;
/** Each holds what it works on, so more would make memory grow with the machine. */
const MOST_THREADS = 3;
/** Work that ends sooner is done before a thread has started. */
const WORTH_THREADS_MILLISECONDS = 150;

export interface ReadOptions {
  /** A script that calls `serveThread`. Without it, everything is read on this thread. */
  workerScript?: string;
  progress?: Progress;
  /** Hears how many checks have been tested for noise. */
  onTesting?: (done: number, all: number) => void;
  /** No page will be drawn, so files need not be read again for what only it shows. */
  withoutPage?: boolean;
}

function replyOf<Reply>(worker: Worker): Promise<Reply> {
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
export async function readTables(requests: TableRequest[], task: AnswerFormat, options: ReadOptions): Promise<Table[]> {
  const { workerScript, progress } = options;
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

/** Takes jobs off the queue that all threads share, whose one number is the next job's. A fault ends it for all. */
function work<Job, Result>(doJob: (job: Job) => Result, jobs: Job[], queue: Int32Array): [number, Result][] {
  const done: [number, Result][] = [];
  try {
    for (let index = Atomics.add(queue, 0, 1); index < jobs.length; index = Atomics.add(queue, 0, 1))
      done.push([index, doJob(jobs[index])]);
  } catch {
    Atomics.store(queue, 0, jobs.length);
  }
  return done;
}

/** Does a task's `doJob` for each job, on several threads if they take long. Of several faults, the first job's is thrown. */
export async function runJobs<Job, Result>(
  task: TaskName,
  doJob: (job: Job) => Result,
  jobs: Job[],
  { workerScript }: ReadOptions,
): Promise<Result[]> {
  const { Worker } = await import('node:worker_threads');
  const [queue, started] = [new Int32Array(new SharedArrayBuffer(4)), performance.now()];
  const replies: Promise<[number, Result][]>[] = [];
  const doAndShare = (job: Job): Result => {
    const isLong = performance.now() - started > WORTH_THREADS_MILLISECONDS && 2 * queue[0] < jobs.length;
    while (workerScript && isLong && replies.length + 1 < Math.min(MOST_THREADS, availableParallelism()))
      replies.push(replyOf(new Worker(workerScript, { workerData: { task, jobs, queue } })));
    return doJob(job);
  };
  const results = new Map([...work(doAndShare, jobs, queue), ...(await Promise.all(replies)).flat()]);
  // A job that failed is done again, to throw its fault here.
  return jobs.map((job, index) => results.get(index) ?? doJob(job));
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The worker thread's side. */
export async function serveThread(
  loadTask: (name: TaskName) => Promise<AnswerFormat & { doJob?(job: never): unknown }>,
): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  const task = await loadTask(workerData.task);
  const { jobs, queue } = workerData;
  const reply = jobs && task.doJob ? work(task.doJob, jobs, queue) : await readTable(workerData, task);
  parentPort?.postMessage(reply, jobs ? [] : [...new Set(buffersIn(reply))]);
}
