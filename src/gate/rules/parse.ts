import { EMPTY } from '../../data/rows.js';
import { isCountsMetric, type Metric } from '../../metrics/metric.js';
import { ALIASES, confusionOf } from '../../metrics/metric-table.js';
import { metricOfColumn, STATISTIC_NAMES } from '../../metrics/numbers.js';
import { atOperatingPoint } from '../../metrics/operating-points.js';
import type { Task } from '../../tasks/task.js';
import { findMetric, metricsOf, TASKS } from '../../tasks/tasks.js';
import { plainNumber } from '../../text/numbers.js';
import { type InputError, listed, quote, quoteLong, suggestion } from '../../text/text.js';
import { CONDITIONS, labelIn, parseConditions, QUOTED, withoutQuotes } from './conditions.js';
import { ruleProblem } from './problems.js';
import { EVERY_CLASS, GUARD_NAMES, type Rule, ruleError } from './rule.js';

const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?`;
const BARE = String.raw`[^\s#<>=+]+(?: [^\s#<>=+]+)*`;
const COLUMNS = `(?:(?:${QUOTED})(?: and (?:${QUOTED}))*(?: and ${BARE})?|${BARE}(?: and (?:${QUOTED}))?)`;
const GRAMMAR = new RegExp(
  [
    String.raw`^(?:- +)?(?<text>(?<warn>warn\s+)?(?<name>[a-z][\w-]*(?:\.\d\w*)?(?:@\d+)?)`,
    String.raw`(?:\s*\[(?<target>\s*(?:${QUOTED})\s*(?:(?:->|→)\s*(?:${QUOTED})\s*)?|[^\]]*)\])?`,
    String.raw`(?:\s+at\s+(?<at>\w+)\s*=\s*(?<atNumber>${NUMBER})(?<atPercent>\s*%)?)?`,
    String.raw`(?:\s+(?<disparity>gap|ratio))?(?:\s+(?<change>drop|rise))?\s*(?<operator>[<>]=?|≥|≤)\s*(?<number>${NUMBER})(?<percent>\s*%)?`,
    String.raw`(?<relative>\s+of\s+baseline)?(?<noise>\s*\+\s*noise)?(?<best>\s+from\s+best)?(?<anywhere>\s+anywhere)?`,
    String.raw`(?:\s+where\s+(?<where>${CONDITIONS}))?`,
    String.raw`(?:\s+per\s+(?<per>${COLUMNS}))?)\s*(?:#.*)?$`,
  ].join(''),
  'i',
);
const PAIR = new RegExp(String.raw`^(${QUOTED}|.+?)\s*(?:->|→)\s*(${QUOTED}|.+)$`);
const LONGEST_RULE = 2000;

/** Fairlearn's names, and others in common use, with the metrics whose gap or ratio they are. */
const FAIRNESS_NAMES = [
  { names: /^((demographic|statistical)[_-]parity|disparate[_-]impact|four[_-]fifths)/i, metrics: ['selection_rate'] },
  { names: /^(equal[_-]opportunity|true_positive_rate_(ratio|difference))/i, metrics: ['recall'] },
  { names: /^false_positive_rate_(ratio|difference)/i, metrics: ['fpr'] },
  { names: /^equali[sz]ed[_-]odds/i, metrics: ['recall', 'fpr'] },
];

type Written = Pick<Rule, 'place' | 'text'> & { task?: Task };

/** `origin` names the option or the file that the lines come from. Without `task`, any task's metric will do. */
export function parseRules(lines: string[], origin: string, task?: Task): Rule[] {
  return lines.flatMap((line, index) =>
    /^\s*(#|$)/.test(line) ? [] : parseRule(line.trim(), `${quoteLong(origin)}, line ${index + 1}`, task),
  );
}

function parseRule(line: string, place: string, task?: Task): Rule {
  const [, text, warn, name] =
    /^(?:- +)?((warn\s+)?([a-z\s]*[a-z]))\s*(?:#.*)?$/i.exec(line.slice(0, LONGEST_RULE)) ?? [];
  const guard = GUARD_NAMES.find((each) => each === name?.toLowerCase().replace(/\s+/g, ' '));
  if (guard) return { ...parseRule('rows >= 0', place), text, warn: warn !== undefined, guard };
  const parts = line.length > LONGEST_RULE ? undefined : GRAMMAR.exec(line)?.groups;
  if (!parts) throw ruleError({ place, text: line }, `this is not a rule. ${syntaxHint(line)}`);
  const written = { place, text: parts.text, task };

  const rule: Rule = {
    place,
    text: parts.text,
    ...(parts.name.toLowerCase() === 'confusion' ? confusionParts(parts, written) : metricParts(parts, written)),
    change: (parts.change?.toLowerCase() ?? null) as Rule['change'],
    operator: parts.operator.replace('≥', '>=').replace('≤', '<=') as Rule['operator'],
    limit: numberOf(parts.number, parts.percent),
    relative: parts.relative !== undefined,
    noise: parts.noise !== undefined,
    fromBest: parts.best !== undefined,
    anywhere: parts.anywhere !== undefined,
    disparity: (parts.disparity?.toLowerCase() ?? null) as Rule['disparity'],
    where: parts.where === undefined ? [] : parseConditions(parts.where, (problem) => ruleError(written, problem)),
    per: parts.per === undefined ? null : columnsIn(parts.per),
    warn: parts.warn !== undefined,
    isDefault: false,
  };
  const problem = ruleProblem(rule, parts.percent !== undefined);
  if (problem) throw ruleError(rule, problem);
  return rule;
}

function numberOf(digits: string, percent: string | undefined): number {
  return percent ? Number(plainNumber(Number(digits) / 100, 15)) : Number(digits);
}

/** The columns after `per`, without their quotes. Only the files can say whether ` and ` joins two or is part of a name. */
function columnsIn(text: string): string {
  return text.replace(new RegExp(`(?<=^| and )(?:${QUOTED})(?=$| and )`, 'gi'), withoutQuotes);
}

function syntaxHint(line: string): string {
  if (/[<>≤≥]=?\s*([$€£]|[\d.]+\s*(m?s|usd)\b|[1-9]\d{0,2},\d{3}\b)/i.test(line))
    return 'Write the limit as a bare number, without a unit or a comma, such as `1250` or `0.002`.';
  if (/\d,\d/.test(line)) return 'Write decimals with a point, and one rule a line.';
  if (/[<>].*[<>]/.test(line.replace('->', '').replace(/\swhere\s.*/i, '')))
    return 'Write one rule a line; in YAML, start the block with `|`.';
  if (/\s(at|where|from)\s/i.test(line))
    return 'The parts go in this order: `recall[cat] at fpr=1% drop <= 0.02 + noise from best where split=test per region`.';
  return 'Rules look like `mcc >= 0.8`, `recall[cat] >= 85%` or `macro_f1 drop <= 0.01 + noise per region`.';
}

type Reference = Pick<Rule, 'metric' | 'className' | 'into'>;

function confusionParts({ target = '', at }: Record<string, string>, written: Written): Reference {
  // It means something wherever kappa does: where each thing has one class.
  if (!findMetric('kappa', 'overall', written.task)) throw foreignMetric('confusion', [], written);
  const [, from, into] = PAIR.exec(target.trim()) ?? [];
  if (into === undefined || at !== undefined)
    throw ruleError(written, 'name a true class and a predicted one, as in `confusion[malignant -> benign] <= 1%`.');
  if (labelIn(from) === labelIn(into))
    throw ruleError(written, 'the two classes are the same. For that share, use `recall`.');
  return { metric: confusionOf(EMPTY, EMPTY), className: labelIn(from), into: labelIn(into) };
}

function metricParts(parts: Record<string, string>, written: Written): Reference {
  const target = parts.target?.trim();
  const ofColumn = metricOfColumn(parts.name.toLowerCase(), withoutQuotes(target ?? ''));
  if (ofColumn && (target !== undefined || ofColumn.needs !== 'pair')) {
    if (!target || target === '*' || parts.at !== undefined)
      throw ruleError(written, `name one column of numbers, as in ${quote(`${parts.name}[latency_ms] <= 800`)}.`);
    return { metric: ofColumn, className: null, into: null };
  }
  const named = resolveMetric(parts.name, target !== undefined || parts.at !== undefined, written);
  const metric = (parts.change && named.compared) || named;
  return {
    metric: parts.at === undefined ? metric : withPoint(metric, parts, written),
    className: target === undefined ? null : target === '*' ? EVERY_CLASS : labelIn(target),
    into: null,
  };
}

function withPoint(metric: Metric, { at, atNumber, atPercent }: Record<string, string>, written: Written): Metric {
  const name = ALIASES.get(at.toLowerCase()) ?? at.toLowerCase();
  const held = (['fpr', 'recall', 'precision', 'specificity', 'top'] as const).find((each) => each === name);
  const value = numberOf(atNumber, atPercent);
  if (!held) throw ruleError(written, '`at` takes `fpr`, `recall`, `precision`, `specificity` or `top`.');
  if (!isCountsMetric(metric) || metric.better === 'neither' || metric.name === held)
    throw ruleError(
      written,
      `${quote(metric.name)} has no value at that point. Write one such as \`recall at fpr=1%\`.`,
    );
  const isCount = held === 'top' && !atPercent;
  if (isCount && !(Number.isInteger(value) && value >= 1))
    throw ruleError(written, '`top` takes a number of rows, such as `top=100`, or a share, such as `top=1%`.');
  if (!isCount && (value < 0 || value > 1 || (held === 'top' && value === 0)))
    throw ruleError(written, `${quote(held)} runs from 0 to 1. Write it like ${quote(`${held}=5%`)}.`);
  return atOperatingPoint(metric, { metric: held, value, isShare: !isCount });
}

function foreignMetric(name: string, owners: Task[], { task = TASKS[0], ...written }: Written): InputError {
  const settings = owners.includes(TASKS[0]) ? [] : owners.map((owner) => quote(`task: ${owner.name}`));
  const other = settings.length > 0 ? ` For ${quote(name)}, set ${settings.join(' or ')}.` : '';
  return ruleError(written, `${quote(name)} has no meaning with ${quote(task.name)}. ${task.metricAdvice}${other}`);
}

function resolveMetric(name: string, ofOneClass: boolean, written: Written): Metric {
  const find = (task?: Task): Metric | undefined =>
    (ofOneClass ? undefined : findMetric(name.toLowerCase(), 'overall', task)) ??
    findMetric(name.toLowerCase(), 'class', task);
  const metric = find(written.task);
  if (metric) return metric;
  const overall = findMetric(name.toLowerCase(), 'overall', written.task);
  if (!overall && TASKS.some(find)) throw foreignMetric(name, TASKS.filter(find), written);
  const form = /ratio|impact|fifths/i.test(name) ? 'ratio >= 0.8' : 'gap <= 0.1';
  const rules = FAIRNESS_NAMES.find(({ names }) => names.test(name))?.metrics.map((each) =>
    quote(`${each} ${form} per sex`),
  );
  if (rules) throw ruleError(written, `write ${quote(name)} as ${listed(rules)}, with your column after \`per\`.`);
  if (overall)
    throw ruleError(written, `${quote(name)} is an overall metric, so leave out the brackets and any \`at\`.`);
  if (ofOneClass && /^(avg|average|total|std|percentile|quantile|[pq]\d+)$/i.test(name))
    throw ruleError(
      written,
      `there is no metric ${quote(name)}. A column of numbers has \`mean\`, \`sum\`, \`median\`, \`min\`, \`max\`, and percentiles such as \`p95\` or \`p99.9\`.`,
    );
  const known = (written.task ? [written.task] : TASKS)
    .flatMap(metricsOf)
    .filter((each) => !ofOneClass || each.ofClass);
  const names = [...known.map((each) => each.name), ...ALIASES.keys(), ...STATISTIC_NAMES, 'confusion'];
  const help = suggestion(name, names) || ` ${written.task?.metricAdvice ?? ''}`.trimEnd();
  throw ruleError(written, `there is no metric ${quote(name)}.${help}`);
}
