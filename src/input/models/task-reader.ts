import type { Condition } from '../../data/conditions.js';
import type { TaskColumnNames } from '../../formats/column-names.js';
import type { Hints } from '../../formats/reader.js';
import type { Settings } from '../../options.js';
import type { TaskName } from '../../task-names.js';
import type { Task } from '../../tasks/task.js';
import type { Notice } from '../../text/text.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { ScoreColumns } from '../cells/score-columns.js';
import type { AnswerCoding } from '../coding/class-coder.js';
import type { LabelOptions, LabelsFileReader } from '../labels/label-options.js';
import type { BoundScores, KnownClasses, ScoreFacts } from '../labels/score-classes.js';
import type { Candidate } from '../rows/raw-model.js';
import type { ReadOptions } from '../tables/threads.js';

/** How a task reads scores. */
export interface ScoreReader {
  /** Says which class each column is the score of. */
  bind(columns: ScoreColumns, known: KnownClasses): BoundScores;
  /** The same for scores whose classes are known, as a saved baseline's are. */
  withLabels(labels: string[], width: number, values: Float64Array): BoundScores;
  predict(facts: ScoreFacts): LabelColumn;
  suspicions?(facts: ScoreFacts): Notice[];
}

/** All that is particular to a task between its files and its answers. */
export interface TaskReader extends AnswerFormat, AnswerCoding, LabelsFileReader {
  /** A row's answer is a list, which may be empty. */
  holdsLists: boolean;
  /** The other tasks whose saved baselines it can compare with. */
  readsBaselinesOf?: TaskName[];
  scores?: ScoreReader;
  columnNames?: TaskColumnNames;
  /** What formats need to know of the task's files. */
  formatHints?(settings: Settings): Pick<Hints, 'tagColumns'>;
  /** For a task whose files hold no labels: the column that stands in for them. */
  withoutColumn?(rows: number): LabelColumn;
}

export interface ReadContext {
  settings: Settings;
  task: Task & TaskReader;
  labelOptions: LabelOptions;
  /** `slice-by`, and the columns that rules name. */
  sliceColumns: string[];
  /** The columns that `bands` cuts, or that a condition compares as numbers. Only the first may have empty cells. */
  numericColumns: { name: string; mayBeEmpty: boolean }[];
  /** Those of `sliceColumns` that no file need have. */
  optionalColumns: string[];
  /** The model's own numbers that rules name. */
  numberColumns: string[];
  keepRows: Condition[];
  readOptions: ReadOptions;
  /** With this, the model that is read is its baseline. */
  candidate?: Candidate;
}
