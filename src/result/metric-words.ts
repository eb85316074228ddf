import type { Metric, Scope } from '../metrics/metric.js';
import { metricOfColumn } from '../metrics/numbers.js';
import { findMetric } from '../tasks/tasks.js';
import { decimal, digitsToShow, percent, plainNumber, signed, significant, TOLERANCE } from '../text/numbers.js';
import { formatCount, quote } from '../text/text.js';
import type { Check } from './schema.js';
import type { Column } from './table-schema.js';

// How a metric and its values are written, in a check's reason and in every report.

export function describeMetric(name: string, scope: Scope = 'overall'): Metric | undefined {
  const [, word, column] = /^([^[]+)\[(.*)\]$/s.exec(name) ?? [];
  if (word) return metricOfColumn(word, column);
  return findMetric(name, scope) ?? findMetric(name, scope === 'class' ? 'overall' : 'class');
}

/** How its values are written: as a count, to three decimals, or to three digits in a unit of its own. */
export function kindOfMetric(name: string): 'count' | 'share' | 'value' {
  const metric = describeMetric(name);
  return metric?.isOfTestSet ? 'count' : metric?.hasUnit ? 'value' : 'share';
}

/** Such as `p95[latency_ms]`: it reads a column, and holds that column's name. */
export function isNumberMetric(name: string): boolean {
  return describeMetric(name)?.column !== undefined;
}

/** A column of numbers has no direction of its own, so its rule says which way is better. */
export function betterWay(metric: string, form?: Check['form']): Column['better'] {
  if (form?.disparity) return form.disparity === 'gap' ? 'lower' : 'higher';
  const { better = 'neither', column } = describeMetric(metric) ?? {};
  if (better !== 'neither') return better;
  if (!form || column === undefined) return undefined;
  const isLowerBound = form.operator.startsWith('>');
  return (form.change ? (form.change === 'rise') === isLowerBound : isLowerBound) ? 'higher' : 'lower';
}

/** A name that the metric table lacks is the user's text, and is quoted. */
export function metricTitle(name: string, scope: Scope): string {
  return findMetric(name, scope)?.title ?? quote(name);
}

/** With the digits that tell it from the values that lie `gaps` away. */
export function valueText(metric: string, value: number | null | undefined, ...gaps: number[]): string {
  return typeof value === 'number' ? numberText(value, kindOfMetric(metric), ...gaps) : decimal(value);
}

/** A table's `percent`, and a metric's three kinds. The minus sign is that of a change. */
export function numberText(value: number, kind: Column['kind'], ...gaps: number[]): string {
  const writers: Partial<Record<Column['kind'], (value: number) => string>> = {
    count: formatCount,
    // Two compared values must not read alike, but six decimals are enough.
    share: (share) => decimal(share, Math.min(6, Math.max(3, ...gaps.map((gap) => digitsToShow(gap))))),
    percent,
  };
  return (writers[kind]?.(value) ?? significant(value, ...gaps)).replace(/^-/, '−');
}

export function signedText(change: number | null, kind: Column['kind']): string {
  return !change || kind === 'share' ? signed(change) : `${change < 0 ? '' : '+'}${numberText(change, kind)}`;
}

export function changeText(metric: string, change: number | null): string {
  return signedText(change, kindOfMetric(metric));
}

/** As the rule has it, unless it was worked out from the baseline's value. */
export function limitText(metric: string, limit: number): string {
  const isTyped = Math.abs(Number(plainNumber(limit, 6)) - limit) <= TOLERANCE * Math.abs(limit);
  const shown = isTyped ? significant(limit, limit * 1e-6) : significant(limit);
  return kindOfMetric(metric) === 'share' ? shown.replace(/\.\d$/, '$&0') : shown;
}
