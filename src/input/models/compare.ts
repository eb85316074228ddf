import type { Evidence } from '../../data/evidence.js';
import { type CodedBaseline, type CodedRows, groupRows } from '../../data/subsets.js';
import { cellExamples, changedRows } from '../../gate/examples.js';
import { readCosts } from '../grids/costs.js';
import { ClassCoder } from '../labels/coding.js';
import { refuseTotalRow } from '../labels/label-checks.js';
import { lookAlikeNotices } from '../labels/look-alikes.js';
import type { Naming } from '../labels/naming.js';
import { type Pairing, pairBeside, pairRuns } from '../rows/pairing.js';
import type { Candidate, WrittenModel } from './written.js';

/** The evidence, and the coded rows that it was counted from. */
export interface Counted {
  evidence: Evidence;
  rows: CodedRows;
  baseline: CodedBaseline | null;
}

export interface Counting {
  naming: Naming;
  costs?: string;
  /** Skip the checks for misread columns, for labels that came from a program and not from a file. */
  trusted?: boolean;
}

/** Codes the labels, pairs the baseline's rows with the candidate's, and counts. */
export function countEvidence(
  candidate: Candidate,
  earlier: WrittenModel | null,
  { naming, costs, trusted }: Counting,
): Counted {
  refuseTotalRow(candidate);
  const coder = new ClassCoder(candidate, naming);
  const { classes } = coder;
  if (!trusted) coder.checkLabels(candidate.prediction, candidate.shown);
  const now = { run: candidate, rows: coder.rowsOf(candidate) };

  let compared: { rows: CodedRows; pairing: Pairing } | null = null;
  if (earlier) {
    const rows = coder.rowsOf(earlier);
    if (!earlier.truth) coder.checkLabels(earlier.prediction, earlier.shown);
    compared = { rows, pairing: pairRuns(now, { run: earlier, rows }, classes) };
  } else if (candidate.previous) {
    coder.checkLabels(candidate.previous, candidate.shown);
    const rows = {
      ...now.rows,
      truth: new Uint16Array(),
      prediction: coder.predictionCodes(candidate.previous),
      scores: null,
    };
    compared = { rows, pairing: pairBeside(now, rows, classes) };
  }

  const baseline = compared && { rows: compared.rows, match: compared.pairing.match };
  const groups = groupRows(now.rows, baseline, classes.names.length);
  const evidence: Evidence = {
    classes,
    groups,
    cost: costs === undefined ? null : readCosts(costs, classes, naming),
    baseline: compared &&
      baseline && { ...compared.pairing, ...changedRows(candidate, now.rows, baseline, classes.names) },
    examples: cellExamples(candidate, now.rows, groups[0].all.cells, classes.names),
    sources: [...candidate.sources, ...(earlier?.sources ?? [])],
    notices: [
      ...candidate.notices,
      ...(earlier?.notices ?? []),
      ...coder.notices(),
      ...lookAlikeNotices(candidate, classes.names, now.rows.slices, naming),
    ],
  };
  return { evidence, rows: now.rows, baseline };
}
