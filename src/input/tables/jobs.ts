import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { TaskName } from '../../task-names.js';
import { type ReadOptions, replyOf } from './threads.js';

/** Each holds what it works on, so more would make memory grow with the machine. */
const MOST_THREADS = 3;
/** Work that ends sooner is done before a thread has started. */
const WORTH_THREADS_MILLISECONDS = 150;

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

/** The worker thread's side. False if it was started for something else. */
export async function serveJobs(
  loadTask: (name: TaskName) => Promise<{ doJob?(job: never): unknown }>,
): Promise<boolean> {
  const doJob = workerData.jobs && (await loadTask(workerData.task)).doJob;
  if (doJob) parentPort?.postMessage(work(doJob, workerData.jobs, workerData.queue));
  return Boolean(doJob);
}
