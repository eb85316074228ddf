import type { Condition } from '../data/conditions.js';
import { type GateOutput, gate } from '../gate/gate.js';
import type { GateInput } from '../gate/gate-input.js';
import type { NumberRow } from '../gate/rows/number-rows.js';
import type { RowOutcome } from '../gate/rows/row-outcomes.js';
import { wrongRowsOf } from '../gate/rows/wrong-rows.js';
import { parseConditions } from '../gate/rules/conditions.js';
import { parseDefaults } from '../gate/rules/defaults.js';
import { parseRules } from '../gate/rules/parse.js';
import { needsBaseline, type Rule, ruleError } from '../gate/rules/rule.js';
import { ruleChanges } from '../gate/rules/rule-changes.js';
import type { History } from '../history/inherit.js';
import { nextHistory } from '../history/next-history.js';
import { readSmallFile } from '../input/find-files.js';
import { labelOptionsOf } from '../input/labels/label-options.js';
import type { ModelFiles } from '../input/models/requests.js';
import { namedBaselineFiles } from '../input/models/requests.js';
import { fillShown } from '../input/models/shown-columns.js';
import type { Candidate, RawModel } from '../input/rows/raw-model.js';
import type { ReadOptions } from '../input/tables/threads.js';
import type { Settings } from '../options.js';
import { writeOutput } from '../output/write.js';
import { type ExampleRow, waiveComparisons, withNotices } from '../result/result.js';
import type { Task } from '../tasks/task.js';
import { loadTask } from '../tasks/tasks.js';
import { InputError, quoteLong } from '../text/text.js';
import { type Against, gateInputOf } from './gate-input.js';
import type { Plan } from './plan.js';
import { gateOf, savedGateOf } from './saved-gate.js';
import { readBaseline, readCandidate, type TaskContext } from './sources.js';
import { refuseMissingColumns, wantedColumns } from './wanted-columns.js';

/** A result, and what it was made from. */
export interface Judgement extends GateOutput {
  history: History;
}

/** One model's evaluation, in steps, so that a caller can look for a baseline between them. */
export class Evaluation {
  private constructor(
    readonly settings: Plan,
    private readonly context: TaskContext,
    private readonly rules: Rule[],
    readonly candidate: Candidate,
  ) {}

  /** Reads the rules first, so that a typo is reported before any large file is read. */
  static async start(settings: Plan, readOptions: ReadOptions = {}): Promise<Evaluation> {
    const task = await loadTask(settings.task, settings);
    const rules = readRules(settings, task);
    const shared = rules.find(({ metric, change }) => change && metric.column !== undefined);
    if (shared && settings.baselineColumn !== undefined)
      throw ruleError(
        shared,
        'under `baseline-column` both models would read the same cells. Give the baseline as a file of its own.',
      );
    const context = {
      settings,
      task,
      ...wantedColumns(settings, rules),
      labelOptions: labelOptionsOf(settings, task),
      keepRows: keptRowsOf(settings),
      readOptions,
    };
    return new Evaluation(settings, context, rules, await readCandidate(context));
  }

  /** Saved counts may hold a baseline that no option names. */
  get leavesBaselineOpen(): boolean {
    return leavesBaselineOpen(this.settings) && !this.candidate.inlineBaseline;
  }

  readBaseline(files: ModelFiles): Promise<RawModel> {
    return readBaseline(files, this.context, this.candidate);
  }

  async judge(against: Against = {}): Promise<Judgement> {
    const { baseline, ancestor, commit, missing: missingBaseline, advice } = against;
    const { settings, task, labelOptions: given, readOptions } = this.context;
    const labelOptions = this.candidate.labelsAreTags ? { ...given, declared: null } : given;
    const { gateInput, history } = gateInputOf(this.candidate, against, { ...settings, task, labelOptions });
    refuseMissingColumns(settings, this.rules, gateInput.dataset);
    const gateSettings = { ...settings, missingBaseline, lostRows: task.lostRows, onProgress: readOptions.onTesting };
    const output = gate(gateInput, this.rules, gateSettings);
    await this.fillShown(output.exampleOutcomes, gateInput);
    const fields = await task.resultFields?.(output, this.candidate, (rows) => this.fillShown(rows, gateInput));
    const today = savedGateOf(settings, this.rules);
    let result = withNotices(
      { ...output.result, rowsFile: settings.rowsFile, ...fields },
      ...(this.settings.notices ?? []),
      ...(advice ? [{ code: 'no-baseline', message: advice }] : []),
      ...ruleChanges(gateOf(settings, today, baseline, ancestor), this.rules, today, task),
    );
    if (result.baseline && commit) result.baseline.commit = commit;
    if (settings.acceptRegression || against.onlyWarns)
      result = waiveComparisons(result, settings.acceptRegression ? 'accepted' : 'warn');
    return { ...output, history, result };
  }

  /** Judges against what `baseline`, `baseline-runs` or `baseline-column` names. */
  async judgeAsGiven(): Promise<Judgement> {
    const files = namedBaselineFiles(this.settings);
    if (files) return this.judge({ baseline: await this.readBaseline(files) });
    if (this.candidate.inlineBaseline) return this.judge();
    const remedy = 'Set `baseline` to the old predictions, or to a file from `save-baseline`.';
    if (this.settings.requireBaseline)
      throw new InputError(`\`require-baseline\` is set, but there is no baseline. ${remedy}`);
    const compares = this.rules.some((rule) => !rule.isDefault && needsBaseline(rule));
    return this.judge(
      compares ? { advice: `The comparisons are skipped, because there is no baseline. ${remedy}` } : {},
    );
  }

  async saveBaseline(path: string, judgement: Judgement, commit: string | null, isTruthPrivate = false): Promise<void> {
    const { writeBaseline } = await import('../store/baseline-writer.js');
    const { baselineKeyOf } = await import('../store/encryption.js');
    const { gateInput, history, result } = judgement;
    const next = nextHistory(history, gateInput.model, { commit, metrics: result.metrics }, this.context.task.headline);
    const key = baselineKeyOf(this.settings.baselineKey, isTruthPrivate ? this.candidate : undefined);
    const gate = savedGateOf(this.settings, this.rules);
    await writeBaseline(path, { candidate: this.candidate, gateInput, gate, history: next }, key);
  }

  /** Writes `rows-file`, `save-counts` and `save-baseline`. */
  async saveData(judgement: Judgement, commit: () => Promise<string | null>): Promise<void> {
    const { rowsFile, saveCounts, saveBaseline, showColumns } = this.settings;
    if (rowsFile !== undefined) {
      if (!judgement.gateInput.dataset.idOf)
        throw new InputError('`rows-file` needs rows, and counts or a matrix have none. Remove it.');
      const rows = wrongRowsOf(judgement);
      await this.fillShown(new Map(rows.map(({ example, source }) => [example, source])), judgement.gateInput);
      await writeOutput('rows-file', rowsFile, (await import('../output/rows-file.js')).rowsFileOf(rows, showColumns));
    }
    if (saveCounts !== undefined)
      await (await import('../store/counts.js')).writeCounts(saveCounts, judgement.gateInput);
    if (saveBaseline !== undefined) await this.saveBaseline(saveBaseline, judgement, await commit());
  }

  private async fillShown(examples: GateOutput['exampleOutcomes'], gateInput: GateInput): Promise<void> {
    const { settings, task } = this.context;
    if (settings.showColumns.length > 0) await fillShown(this.candidate, examples, settings.showColumns);
    const ofAnswers = (entry: [ExampleRow, RowOutcome | NumberRow]): entry is [ExampleRow, RowOutcome] =>
      'answers' in entry[1];
    await task.showRows?.(new Map([...examples].filter(ofAnswers)), gateInput, this.candidate);
  }
}

/** Whether the options leave the baseline to be found. */
export const leavesBaselineOpen = (settings: Settings): boolean =>
  settings.baseline !== 'none' && !namedBaselineFiles(settings) && settings.baselineColumn === undefined;

export function keptRowsOf({ keepRows }: Settings): Condition[] {
  return keepRows.flatMap((line) =>
    parseConditions(line, (problem) => new InputError(`\`keep-rows\`, ${quoteLong(line)}: ${problem}`)),
  );
}

export function readRules({ thresholds, thresholdsFile, defaultRules = [] }: Settings, task: Task): Rule[] {
  const written = [...parseRules(thresholds, 'thresholds', task), ...parseDefaults(defaultRules, task)];
  if (thresholdsFile === undefined) return written;
  const { file, text } = readSmallFile('thresholds-file', thresholdsFile);
  const filed = parseRules(text.split(/\r\n?|\n/), file.shown, task);
  if (filed.length === 0)
    throw new InputError(`${quoteLong(file.shown)} holds no rule. Write one a line, or remove \`thresholds-file\`.`);
  return [...written, ...filed];
}
