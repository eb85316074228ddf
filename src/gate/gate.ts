import { seenClasses } from '../data/model-on-rows.js';
import type { BaselineFacts } from '../data/provenance.js';
import { divide, type Fraction, type Metric } from '../metrics/metric.js';
import { type BaselineResult, type ExampleRow, statusOf } from '../result/result.js';
import type { Result } from '../result/schema.js';
import { effectiveSize } from '../stats/effective-rows.js';
import type { Comparison } from '../stats/noise-test.js';
import { thresholdAdvice } from './advice.js';
import { runChecks } from './checks/checks.js';
import { detectableOf } from './checks/detectable.js';
import type { CheckResult } from './checks/measurement.js';
import { curvesOf } from './curves.js';
import type { GateInput, GateSettings } from './gate-input.js';
import { namedGuardChecks } from './guards/named-guards.js';
import {
  byName,
  intervalsOf,
  measuredOn,
  metricsFor,
  overall,
  overallIntervals,
  runsOf,
  sliceResult,
} from './metric-values.js';
import { noticesOf } from './notices.js';
import { cellExamples, Examples } from './rows/examples.js';
import { changedNumbers, type NumberRow } from './rows/number-rows.js';
import type { RowOutcome } from './rows/row-outcomes.js';
import type { Rule } from './rules/rule.js';
import { sliceNames } from './rules/rule.js';
import { causeOf } from './search/cause.js';
import { type View, Views } from './views.js';

/** A result, and the rows behind it. */
export interface GateOutput {
  result: Result;
  gateInput: GateInput;
  whole: View;
  /** Where each example row of the result comes from. */
  exampleOutcomes: Map<ExampleRow, RowOutcome | NumberRow>;
  checked: CheckResult[];
}

/** Only so many failed checks list their rows. */
const MOST_LISTINGS = 10;

/** Measures the models and holds them to the rules. */
export function gate(gateInput: GateInput, rules: Rule[], settings: GateSettings): GateOutput {
  const { classes, baseline, dataset } = gateInput;
  const { names } = classes;
  const views = new Views(gateInput, settings);
  const { whole } = views;
  const { all, compared } = whole;
  const sliceViews = sliceNames(settings, rules).flatMap((column) => views.of([], column));

  const checked = runChecks(rules, views);
  const examples = new Examples(gateInput);
  const listing = checked
    .filter(({ target: { rule, metric }, check }) => {
      if (rule.disparity || metric.isOfTestSet) return false;
      // A test that broke is worth a look, also within the limit.
      if (metric.column !== undefined) return check.status === 'fail' || (check.comparison && check.counts);
      return check.where && check.status === 'fail';
    })
    .sort((a, b) => Number(b.check.status === 'fail') - Number(a.check.status === 'fail'))
    .slice(0, MOST_LISTINGS);
  for (const entry of listing) entry.check.wrongRows = examples.wrong(entry);
  const checks = [...namedGuardChecks(rules, views), ...checked.map(({ check }) => check)];

  const metrics = metricsFor(all, rules);
  const scored = all.side.runs[0].scored?.scores.classes ?? [];
  const codes = [...new Set([...all.parameters.averaged, ...seenClasses(all.side), ...scored])].sort((a, b) => a - b);
  const measured = measuredOn(all, metrics, codes, names);
  const named = [...dataset.task.metrics, ...rules.map(({ metric }) => metric)];
  const ofPair = compared ? named.filter(({ needs }) => needs === 'pair') : [];
  const fractionOf = (metric: Metric): Fraction =>
    (ofPair.includes(metric) ? (compared?.now ?? all) : all).fraction(metric);
  const ofClasses = metrics.filter(({ ofClass }) => ofClass);
  const [advice, cheapest] = thresholdAdvice(whole, checked, classes);
  const result: Result = {
    version: 1,
    status: statusOf(checks),
    name: settings.name ?? null,
    task: dataset.task.name,
    rows: all.side.size,
    ignored: gateInput.ignored,
    effectiveRows: dataset.design.isWeighted ? effectiveSize(all.side) : null,
    groups: dataset.design.groups && all.side.unitCount(),
    ...runsOf(all, metrics),
    labels: codes.map((code) => names[code]),
    positive: classes.positive === null ? null : names[classes.positive],
    beta: settings.beta,
    matrix: measured.matrix,
    metrics: { ...measured.metrics, ...byName(ofPair, (metric) => divide(fractionOf(metric))) },
    intervals: overallIntervals(all, metrics),
    fractions: byName([...overall(metrics), ...ofPair], fractionOf),
    classes: measured.classes.map((entry, at) => ({ ...entry, intervals: intervalsOf(all, ofClasses, codes[at]) })),
    baseline: baseline &&
      compared && {
        ...comparedResult(baseline, compared, metrics, names),
        ...examples.changed(compared.pair, checked),
        commit: null,
      },
    ...causeOf(checked, views),
    ...detectableOf(checked, settings.alpha),
    history: gateInput.saves,
    checks,
    notices: [...gateInput.notices, ...noticesOf({ ...gateInput, ...whole, measured, checked })],
    advice,
    slices: sliceViews.map((view) => sliceResult(view, overall(metrics), names, settings.minSupport)),
    curves: curvesOf(whole, checked, classes, cheapest),
    examples: cellExamples(whole, names),
    ...examples.distributions(whole, rules),
    ...examples.worst(whole),
    sources: gateInput.sources,
  };
  return { result, gateInput, whole, checked, exampleOutcomes: examples.outcomes };
}

function comparedResult(
  { rows, added, removed, relabelled }: BaselineFacts,
  { now, baseline, pair }: Comparison,
  metrics: Metric[],
  names: string[],
): Omit<BaselineResult, 'brokenRows' | 'fixedRows' | 'commit'> {
  const codes = seenClasses(now.side, baseline.side);
  const { fixed = null, broken = null, changed = null } = pair?.flips() ?? {};
  // A task without answers changes only in its numbers.
  const inNumbers = pair && now.side.dataset.task.metrics.length === 0 ? changedNumbers(pair) : null;
  return {
    rows,
    paired: pair !== null,
    added,
    removed,
    relabelled,
    fixed,
    broken,
    changed: inNumbers ?? changed,
    ...runsOf(baseline, metrics),
    ...measuredOn(baseline, metrics, codes, names),
    candidate: measuredOn(now, metrics, codes, names),
  };
}
