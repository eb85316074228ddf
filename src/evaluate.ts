import { gate } from './gate/gate.js';
import { needsBaseline, parseRules, type Rule } from './gate/rules/rules.js';
import { readSmallFile } from './input/files.js';
import { namingOf } from './input/labels/naming.js';
import type { ReadContext } from './input/models/assemble.js';
import { type Counted, countEvidence } from './input/models/compare.js';
import { baselineFiles, type ModelFiles, readBaseline, readCandidate } from './input/models/sources.js';
import type { Candidate, WrittenModel } from './input/models/written.js';
import type { Reading } from './input/tables/threads.js';
import { namedBaseline, type Settings } from './options.js';
import { refuseOverwrites } from './output/overwrites.js';
import { type BaselineCommit, type Result, waiveComparisons, withNotices } from './result/result.js';
import { InputError } from './text/errors.js';
import { quoteLong } from './text/text.js';

/** A result, and the counts that it was made from. */
export interface Judgement {
  result: Result;
  counted: Counted;
}

/** One run, in steps, so that the action can look for a baseline between them. */
export class Evaluation {
  private constructor(
    private readonly context: ReadContext,
    private readonly rules: Rule[],
    readonly candidate: Candidate,
  ) {}

  /** Reads the rules first, so that a typo is reported before any large file is read. */
  static async start(settings: Settings, reading: Reading = {}): Promise<Evaluation> {
    await refuseOverwrites(settings);
    const rules = readRules(settings);
    const context: ReadContext = {
      settings,
      naming: namingOf(settings.labels, settings.labelMap, settings.positive),
      sliceColumns: [...new Set([...settings.sliceBy, ...rules.flatMap(({ per }) => per ?? [])])],
      reading,
    };
    return new Evaluation(context, rules, await readCandidate(context));
  }

  get hasWrittenComparison(): boolean {
    return this.rules.some(needsBaseline);
  }

  readBaseline(files: ModelFiles): Promise<WrittenModel> {
    return readBaseline(files, this.context, this.candidate);
  }

  judge(earlier: WrittenModel | null, commit?: BaselineCommit): Judgement {
    const { settings, naming } = this.context;
    const counted = countEvidence(this.candidate, earlier, { naming, costs: settings.costs });
    const result = gate(counted.evidence, this.rules, settings, { commit, savedGate: earlier?.savedGate });
    return { counted, result: settings.acceptRegression ? waiveComparisons(result, 'accepted') : result };
  }

  /** Judges against what `baseline` or `baseline-column` names. */
  async judgeAsGiven(): Promise<Judgement> {
    const { settings } = this.context;
    const baseline = namedBaseline(settings);
    const earlier =
      baseline === undefined ? null : await this.readBaseline(await baselineFiles(baseline, this.context));
    const { result, counted } = this.judge(earlier);
    if (result.baseline) return { result, counted };
    const mend = 'Set `baseline` to the old predictions, or to a file from `save-baseline`.';
    if (settings.requireBaseline)
      throw new InputError(`\`require-baseline\` is set, but there is no baseline. ${mend}`);
    const notice = {
      code: 'no-baseline',
      message: `The comparisons are skipped, because there is no baseline. ${mend}`,
    };
    return { counted, result: this.hasWrittenComparison ? withNotices(result, notice) : result };
  }

  async saveBaseline(path: string): Promise<void> {
    const { alpha, minSupport } = this.context.settings;
    const { writeBaseline } = await import('./store/baseline-writer.js');
    await writeBaseline(path, this.candidate, { rules: this.rules.map(({ text }) => text), alpha, minSupport });
  }

  /** Writes `save-counts` and `save-baseline`. */
  async saveData({ counted }: Judgement): Promise<void> {
    const { saveCounts, saveBaseline } = this.context.settings;
    if (saveCounts !== undefined) await (await import('./store/counts.js')).writeCounts(saveCounts, counted);
    if (saveBaseline !== undefined) await this.saveBaseline(saveBaseline);
  }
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

/** The whole job, for the command and the library. */
export async function evaluateSettings(settings: Settings, reading?: Reading): Promise<Result> {
  if (settings.baseline === 'auto') {
    throw new InputError('`baseline: auto` works in the action only. Here, give a file from `save-baseline`.');
  }
  const evaluation = await Evaluation.start(settings, reading);
  const judgement = await evaluation.judgeAsGiven();
  await evaluation.saveData(judgement);
  return judgement.result;
}
