import type { Notice, SavedGate } from '../data/evidence.js';
import { gate, type Verdict } from '../gate/gate.js';
import { parseRules } from '../gate/rules/parse.js';
import { columnsOf, needsBaseline, type Rule } from '../gate/rules/rule.js';
import { ruleChanges } from '../gate/rules/rule-changes.js';
import type { Rivals } from '../history/inherit.js';
import { nextHistory } from '../history/next-history.js';
import { readSmallFile } from '../input/find-files.js';
import { namingOf } from '../input/labels/label-options.js';
import type { ReadContext } from '../input/models/context.js';
import type { ModelFiles } from '../input/models/requests.js';
import { cutsFor } from '../input/models/run-predictions.js';
import { fillShown } from '../input/models/shown-columns.js';
import type { Candidate, WrittenModel } from '../input/rows/raw-model.js';
import type { Reading } from '../input/tables/threads.js';
import { cutsText, namesBaseline, type Settings } from '../options.js';
import { type BaselineCommit, waiveComparisons, withNotices } from '../result/result.js';
import { InputError } from '../text/errors.js';
import { quoteLong } from '../text/text.js';
import { type Gathered, gatherEvidence } from './gate-input.js';
import { namedBaselineFiles, readBaseline, readCandidate } from './sources.js';

/** A result, and what it was made from. */
export interface Judgement extends Verdict, Gathered {}

/** What a candidate is held against, and where that was found. */
export interface Against extends Omit<Rivals, 'commit'> {
  commit?: BaselineCommit;
}

/** One model's evaluation, in steps, so that a caller can look for a baseline between them. */
export class Evaluation {
  private constructor(
    private readonly context: ReadContext,
    private readonly rules: Rule[],
    readonly candidate: Candidate,
  ) {}

  /** Reads the rules first, so that a typo is reported before any large file is read. */
  static async start(settings: Settings, reading: Reading = {}): Promise<Evaluation> {
    const rules = readRules(settings);
    const sliceColumns = [...new Set([...settings.sliceBy, ...columnsOf(rules)])];
    const context: ReadContext = { settings, naming: namingOf(settings), sliceColumns, reading };
    return new Evaluation(context, rules, await readCandidate(context));
  }

  get settings(): Settings {
    return this.context.settings;
  }

  get hasWrittenComparison(): boolean {
    return this.rules.some(needsBaseline);
  }

  /** Whether the options leave the baseline to be found. */
  get leavesBaselineOpen(): boolean {
    return (this.settings.baseline ?? 'auto') === 'auto' && !namesBaseline(this.settings) && !this.candidate.beside;
  }

  readBaseline(files: ModelFiles): Promise<WrittenModel> {
    return readBaseline(files, this.context, this.candidate);
  }

  async judge({ baseline, ancestor, commit }: Against = {}): Promise<Judgement> {
    const { settings, naming } = this.context;
    const gathered = gatherEvidence(
      this.candidate,
      { baseline, ancestor, commit: commit?.sha },
      { ...settings, naming },
    );
    const verdict = gate(gathered.evidence, this.rules, settings);
    if (settings.showColumns.length > 0) await fillShown(this.candidate, verdict.exampleRows, settings.showColumns);
    const result = withNotices(
      verdict.result,
      ...ruleChanges(this.gateOf(baseline, ancestor), this.rules, this.savedGate()),
    );
    if (result.baseline && commit) result.baseline.commit = commit;
    return {
      ...gathered,
      ...verdict,
      result: settings.acceptRegression ? waiveComparisons(result, 'accepted') : result,
    };
  }

  /** Judges against what `baseline`, `baseline-runs` or `baseline-column` names. */
  async judgeAsGiven(): Promise<Judgement> {
    const files = await namedBaselineFiles(this.settings);
    const judgement = await this.judge(files ? { baseline: await this.readBaseline(files) } : {});
    if (judgement.result.baseline) return judgement;
    const mend = 'Set `baseline` to the old predictions, or to a file from `save-baseline`.';
    if (this.settings.requireBaseline)
      throw new InputError(`\`require-baseline\` is set, but there is no baseline. ${mend}`);
    const notice = {
      code: 'no-baseline',
      message: `The comparisons are skipped, because there is no baseline. ${mend}`,
    };
    return this.hasWrittenComparison ? amended(judgement, notice) : judgement;
  }

  async saveBaseline(path: string, judgement: Judgement, commit: string | null): Promise<void> {
    const { writeBaseline } = await import('../store/baseline-writer.js');
    const { evidence, lineage } = judgement;
    await writeBaseline(
      path,
      this.candidate,
      evidence.model,
      this.savedGate(),
      nextHistory(evidence.model, lineage, judgement, commit),
    );
  }

  /** Writes `save-counts` and `save-baseline`. */
  async saveData(judgement: Judgement, commit: () => Promise<string | null>): Promise<void> {
    const { saveCounts, saveBaseline } = this.settings;
    if (saveCounts !== undefined)
      await (await import('../store/counts.js')).writeCounts(saveCounts, judgement.evidence);
    if (saveBaseline !== undefined) await this.saveBaseline(saveBaseline, judgement, await commit());
  }

  private savedGate(): SavedGate {
    const { alpha, minSupport } = this.settings;
    const cuts = cutsFor(this.settings, false);
    return {
      rules: this.rules.map(({ text }) => text),
      alpha,
      minSupport,
      decisionThreshold: cuts ? cutsText(cuts) : null,
    };
  }

  /** What the baseline was held to, as far as that is known. */
  private gateOf(baseline?: WrittenModel, ancestor?: WrittenModel): SavedGate {
    const cuts = baseline && this.settings.baselineDecisionThreshold && cutsFor(this.settings, true);
    const known = baseline?.savedGate ?? {
      ...this.savedGate(),
      decisionThreshold: ancestor?.savedGate?.decisionThreshold,
    };
    return cuts ? { ...known, decisionThreshold: cutsText(cuts) } : known;
  }
}

export function amended(judgement: Judgement, ...notices: Notice[]): Judgement {
  return { ...judgement, result: withNotices(judgement.result, ...notices) };
}

function readRules({ thresholds, thresholdsFile }: Settings): Rule[] {
  const written = parseRules(thresholds, 'thresholds');
  if (thresholdsFile === undefined) return written;
  const { file, text } = readSmallFile('thresholds-file', thresholdsFile);
  const filed = parseRules(text.split(/\r\n?|\n/), file.shown);
  if (filed.length === 0)
    throw new InputError(`${quoteLong(file.shown)} holds no rule. Write one a line, or remove \`thresholds-file\`.`);
  return [...written, ...filed];
}
