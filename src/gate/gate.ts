import type { BaselineFacts, Evidence, SavedGate } from '../data/evidence.js';
import { isClassMetric, type Metric } from '../metrics/metric.js';
import { METRICS, metricNamed } from '../metrics/metric-table.js';
import { type BaselineCommit, type BaselineResult, type Result, type SliceResult, statusOf } from '../result/result.js';
import { changeOf } from '../text/numbers.js';
import { thresholdAdvice } from './advice.js';
import { type CheckSettings, runChecks, truncationCheck } from './checks/checks.js';
import { curvesOf } from './curves.js';
import { bootstrapIntervals, fractionsOf, measure, metricsFor, overall, valuesOf, wilsonIntervals } from './measure.js';
import { noticesOf } from './notices.js';
import { expandRules } from './rules/expand.js';
import { ruleChanges } from './rules/rule-changes.js';
import type { Rule } from './rules/rules.js';
import { type Compared, seenClasses, type View, viewOf } from './views.js';

export interface GateSettings extends CheckSettings {
  beta: number;
  name: string | undefined;
}

/** What is known of the baseline beside its rows. */
export interface Provenance {
  commit?: BaselineCommit;
  savedGate?: SavedGate;
}

const SLICE_HEADLINES = ['accuracy', 'macro_f1'].map((name) => metricNamed(name, 'overall'));
const FLIP_METRICS = METRICS.filter((metric) => metric.reads === 'flips');

/** Measures the evidence and holds it to the rules. */
export function gate(evidence: Evidence, rules: Rule[], settings: GateSettings, provenance: Provenance = {}): Result {
  const { classes, baseline } = evidence;
  const { names } = classes;
  const views = evidence.groups.map((group) => viewOf(group, evidence, settings.beta));
  const [whole] = views;
  const { all, compared } = whole;
  const { rows } = all.side.margins;

  const judged = runChecks(expandRules(rules, views, classes), names, settings);
  const checks = [
    ...(baseline?.maybeTruncated ? [truncationCheck(baseline, rows)] : []),
    ...judged.map(({ check }) => check),
  ];

  const metrics = metricsFor(
    all,
    rules.map((rule) => rule.metric),
  );
  const known = [...(classes.declared ?? []), ...seenClasses(all.side), ...(all.side.scored?.scores.classes ?? [])];
  const codes = [...new Set(known)].sort((a, b) => a - b);
  const measured = measure(all, metrics, codes, names);
  const ofClasses = metrics.filter(isClassMetric);
  return {
    version: 1,
    status: statusOf(checks),
    name: settings.name ?? null,
    rows,
    labels: codes.map((code) => names[code]),
    positive: classes.positive === null ? null : names[classes.positive],
    beta: settings.beta,
    matrix: measured.matrix,
    metrics: { ...measured.metrics, ...(compared && valuesOf(compared.now, FLIP_METRICS)) },
    intervals: { ...wilsonIntervals(all, overall(metrics)), ...bootstrapIntervals(all) },
    fractions: { ...fractionsOf(all, metrics), ...(compared && fractionsOf(compared.now, FLIP_METRICS)) },
    classes: measured.classes.map((entry, index) => ({
      ...entry,
      intervals: wilsonIntervals(all, ofClasses, codes[index]),
    })),
    baseline: baseline && compared && baselineResult(baseline, compared, metrics, names, provenance),
    checks,
    notices: [
      ...(provenance.savedGate ? ruleChanges(provenance.savedGate, rules, settings) : []),
      ...evidence.notices,
      ...noticesOf({ measured, whole, classes, baseline, judged }),
    ],
    advice: thresholdAdvice(whole, judged, classes),
    slices: views.flatMap((view) => sliceResult(view, overall(metrics), settings.minSupport)),
    curves: curvesOf(whole, judged, classes),
    examples: evidence.examples,
    sources: evidence.sources,
  };
}

function baselineResult(
  facts: BaselineFacts,
  { now, before }: Compared,
  metrics: Metric[],
  names: string[],
  { commit }: Provenance,
): BaselineResult {
  const codes = seenClasses(now.side, before.side);
  return {
    rows: facts.rows,
    paired: now.flips !== null,
    added: facts.added,
    removed: facts.removed,
    relabelled: facts.relabelled,
    fixed: now.flips?.fixed ?? null,
    broken: now.flips?.broken ?? null,
    changed: now.flips?.changed ?? null,
    ...measure(before, metrics, codes, names),
    candidate: measure(now, metrics, codes, names),
    brokenRows: facts.brokenRows,
    fixedRows: facts.fixedRows,
    commit: commit ?? null,
  };
}

function sliceResult({ slice, all, compared }: View, metrics: Metric[], minSupport: number): SliceResult[] {
  if (!slice) return [];
  const baseline = compared && {
    rows: compared.before.side.margins.rows,
    metrics: valuesOf(compared.before, SLICE_HEADLINES),
    change: Object.fromEntries(
      SLICE_HEADLINES.map((metric) => [
        metric.name,
        changeOf(compared.now.value(metric), compared.before.value(metric)),
      ]),
    ),
  };
  const { rows } = all.side.margins;
  return [{ ...slice, rows, small: rows < minSupport, metrics: valuesOf(all, metrics), baseline }];
}
