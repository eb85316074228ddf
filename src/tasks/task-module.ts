import type { GateOutput } from '../gate/gate.js';
import type { GateInput, LostRows } from '../gate/gate-input.js';
import type { RowOutcome } from '../gate/rows/row-outcomes.js';
import type { ModelFiles } from '../input/models/requests.js';
import type { ReadContext, TaskReader } from '../input/models/task-reader.js';
import type { Candidate, RawModel } from '../input/rows/raw-model.js';
import type { ExampleRow } from '../result/result.js';
import type { Result } from '../result/schema.js';
import type { Comparison } from '../stats/noise-test.js';

export type ShowRows = (examples: Map<ExampleRow, RowOutcome>) => Promise<void>;

/** A task's reader, and what the task may do around the gate. */
export interface TaskModule extends TaskReader {
  /** For files that are no table of a row each. */
  readModel?(files: ModelFiles, context: ReadContext): Promise<RawModel>;
  /** What a worker thread does with each of the jobs that the task gives to `runJobs`. */
  doJob?(job: never): unknown;
  /** Checks a saved baseline against the candidate, and applies today's options to it. */
  adoptSaved?(saved: RawModel, context: ReadContext, candidate: Candidate): RawModel;

  /** Where a model writes nothing for a row in which it finds nothing: the sign that a run stopped early. */
  lostRows?(comparison: Comparison, alpha: number): LostRows | null;
  /** The fields of the result that only this task has. `show` fills more example rows as the result's own were filled. */
  resultFields?(output: GateOutput, candidate: Candidate, show: ShowRows): Partial<Result> | Promise<Partial<Result>>;
  /** Adds what the task shows of a row, such as its sentence, to each example's `shown`. */
  showRows?(examples: Map<ExampleRow, RowOutcome>, gateInput: GateInput, candidate: Candidate): void | Promise<void>;
}
