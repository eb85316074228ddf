import type { Answers } from '../data/answers.js';
import { lazy } from '../data/cached.js';
import type { Dataset } from '../data/dataset.js';
import { ABSENT } from '../data/rows.js';
import { SamplingDesign } from '../data/sampling-design.js';
import type { GateInput } from '../gate/gate-input.js';
import { judgedRows, mistrustedRows } from '../gate/guards/own-truth.js';
import { type History, inheritHistory, type PairedModel } from '../history/inherit.js';
import { idAt } from '../input/cells/ids.js';
import { type AnswerCoding, ClassCoder, codeColumn } from '../input/coding/class-coder.js';
import { lookAlikeNotices, refuseMisreadLabels, refuseRenamedClass } from '../input/coding/label-checks.js';
import { type CodedModel, type Pairing, pairInline, pairModels } from '../input/coding/pairing.js';
import { readCosts } from '../input/grids/costs.js';
import type { LabelOptions } from '../input/labels/label-options.js';
import { type Candidate, type RawModel, refuseTotalRow, sizeOf } from '../input/rows/raw-model.js';
import type { Settings } from '../options.js';
import type { BaselineCommit } from '../result/result.js';
import type { Task } from '../tasks/task.js';
import { InputError, type Notice, plural, quote, quoteLong } from '../text/text.js';

/** What a candidate is held against. */
export interface Against {
  baseline?: RawModel;
  /** A saved baseline whose history goes on, where the baseline has none of its own. */
  ancestor?: RawModel;
  commit?: BaselineCommit;
  /** Why there is no baseline, where there should be one. */
  missing?: string;
  /** How to get a baseline, where it is no fault to have none. */
  advice?: string;
  /** Failed comparisons are warnings. */
  onlyWarns?: boolean;
}

interface GateInputOptions extends Partial<Pick<Settings, 'costs' | 'idColumn' | 'groupsAreRepeats'>> {
  task: Task & AnswerCoding;
  labelOptions: LabelOptions;
  /** Skip the checks for misread columns, for labels that came from a program and not from a file. */
  trusted?: boolean;
}

function datasetOf({ written, truth }: CodedModel, task: Task, answers: Answers): Dataset {
  const { counts, weights, groups, ids, form, unfiltered, origins } = written;
  if (weights?.every((weight, row) => weight === 0 || counts?.[row] === 0)) {
    const { shown } = origins.find(({ table }) => table.weights)?.table ?? written;
    const suspects = `\`weight-column\`${unfiltered ? ' and `ignore-label`' : ''}`;
    throw new InputError(`${quoteLong(shown)}: the weights add up to 0. Check ${suspects}.`);
  }
  const records = origins[0]?.table.fileRows ? undefined : origins[0]?.table.selection?.kept;
  const numberOf = (row: number): number => (records?.[row] ?? row) + 1;
  const idOf = (row: number): string => (ids ? idAt(ids, row) : `row ${numberOf(unfiltered?.kept[row] ?? row)}`);
  return {
    task,
    answers,
    truth,
    design: new SamplingDesign(counts, weights, groups, ids?.hashes, task.holdsItems),
    columns: written.slices.map(codeColumn),
    numericColumns: written.numericColumns ?? [],
    searched: written.searched?.map((column) => ('codes' in column ? codeColumn(column) : column)) ?? [],
    idOf: form === 'rows' ? idOf : null,
  };
}

function unlessMistrusted(pairing: Pairing, dataset: Dataset, now: CodedModel, old: CodedModel): Pairing {
  const match = pairing.match as Int32Array;
  const rows = mistrustedRows(dataset, now.model, old, match);
  if (rows === 0) return pairing;
  const unpairedBecause = `both the truth and the prediction changed in ${plural(rows, ...dataset.task.row)}, as when ids shift, texts are edited or images are resized`;
  const sameTruth = match.map((at, row) => (old.truth[at] === now.truth[row] ? at : ABSENT));
  const isMostlyKept = 2 * sameTruth.filter((at) => at !== ABSENT).length >= match.length;
  return { ...pairing, match: null, unpairedBecause, isMistrusted: true, ...(isMostlyKept && { sameTruth }) };
}

/** A baseline without truth has today's. In a row that is gone, its prediction is the best guess at a label. */
function withTruth(old: PairedModel, today: Dataset): CodedModel {
  const { match } = old.pairing;
  if (old.truth.length > 0 || !match) return old;
  const { labels } = old.model.runs[0];
  const truth = today.task.holdsItems ? new Uint32Array(labels.length) : Uint32Array.from(labels);
  for (let row = 0; row < match.length; row++) if (match[row] !== ABSENT) truth[match[row]] = today.truth[row];
  return { ...old, truth };
}

function comparedOf(old: PairedModel, today: Dataset): GateInput['baseline'] {
  const { model, pairing, written } = old;
  const testSet = lazy(() => datasetOf(withTruth(old, today), today.task, today.answers));
  const shared = { ...pairing, model, testSet, savedRules: written.savedGate?.rules ?? null };
  if (pairing.match) return { ...shared, match: judgedRows(today, model, pairing.match) };
  return { ...shared, match: null, dataset: testSet() };
}

/** The baseline that stands in a column beside the candidate. */
function inlineBaselineOf(candidate: Candidate): RawModel | undefined {
  const runs = candidate.inlineBaseline?.map((prediction) => ({ prediction, scores: null }));
  return runs && { ...candidate, truth: undefined, runs, sources: [], notices: [] };
}

/** Several runs often earn the same notice, each under its own file's name. */
function oncePerModel(notices: Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [notice.message.replace(/^`[^`]*`/, ''), notice])).values()];
}

/** Codes the labels, and pairs the baseline's and the earlier models' rows with the candidate's. */
export function gateInputOf(
  candidate: Candidate,
  against: Against,
  { task, labelOptions, costs, idColumn, groupsAreRepeats, trusted }: GateInputOptions,
): { gateInput: GateInput; history: History } {
  refuseTotalRow(candidate);
  const coder = new ClassCoder(candidate, labelOptions, task);
  for (const { prediction } of trusted ? [] : candidate.runs) refuseMisreadLabels(coder, prediction, candidate.shown);
  const now = coder.code(candidate);
  const written = against.baseline ?? inlineBaselineOf(candidate);
  const idsAreGiven =
    (idColumn ?? 'none') !== 'none' || candidate.origins[0]?.table.request.files[0].records !== undefined;
  const pair = (other: RawModel): PairedModel => {
    const coded = coder.code(other);
    for (const { prediction } of other.truth ? [] : other.runs) refuseMisreadLabels(coder, prediction, other.shown);
    refuseRenamedClass(coder, now, coded);
    const isInline = other === written && !against.baseline;
    const pairing = isInline ? pairInline(now) : pairModels(now, coded, idsAreGiven, groupsAreRepeats);
    if (!pairing.match || pairing.relabelled === 0) return { ...coded, pairing };
    return { ...coded, pairing: unlessMistrusted(pairing, datasetOf(now, task, coder.answers()), now, coded) };
  };
  const old = written && pair(written);
  const history = inheritHistory(old, against, coder, pair);
  coder.fitToTruth(now.model, now.truth);
  for (const { model, match } of history.models) coder.fitToTruth(model, now.truth, match);
  if (old) coder.fitToTruth(old.model, old.pairing.match ? now.truth : old.truth, old.pairing.match);
  const answers = coder.answers();
  if (answers.isGraded && (candidate.counts || written?.counts))
    throw new InputError(
      `\`count-column\` has no meaning for the task ${quote(task.name)}. To weigh rows, set \`weight-column\`.`,
    );
  const dataset = datasetOf(now, task, answers);
  for (const each of history.models) each.match = judgedRows(dataset, each.model, each.match);
  const unweighted = old && !old.pairing.match && Boolean(candidate.weights) !== Boolean(written?.weights);
  const message = 'Only one of the two models has weights, and their rows do not pair, so each is measured as it is.';
  const notices = [
    ...oncePerModel(candidate.notices),
    ...oncePerModel(written?.notices ?? []),
    ...(unweighted ? [{ code: 'unweighted-baseline', message }] : []),
    ...history.notices,
    ...coder.notices(),
    ...lookAlikeNotices(coder, dataset.columns),
  ];
  const gateInput: GateInput = {
    classes: coder.classes,
    dataset,
    model: now.model,
    baseline: old ? comparedOf(old, dataset) : null,
    earlier: history.saves.length > 0 ? history.models : [],
    saves: history.saves,
    cost: costs === undefined ? null : readCosts(costs, coder.classes, labelOptions),
    ignored: (candidate.unfiltered?.size ?? sizeOf(candidate)) - sizeOf(candidate),
    sources: [...candidate.sources, ...(written?.sources ?? [])],
    notices: [...new Map(notices.map((notice) => [notice.message, notice])).values()],
  };
  return { gateInput, history };
}
