import { normaliseLabel } from '../../data/labels.js';
import { isClassMetric, type Metric, needsScores } from '../../metrics/metric.js';
import { ALIASES, findMetric, METRICS } from '../../metrics/metric-table.js';
import { InputError } from '../../text/errors.js';
import { plainNumber } from '../../text/numbers.js';
import { quote, quoteLong, suggestion } from '../../text/text.js';

export const EVERY_CLASS = Symbol('*');

export interface Rule {
  /** As written, without its comment. */
  text: string;
  /** Where it was written, for errors. */
  place: string;
  metric: Metric;
  /** Null for an overall metric, and for the positive class. */
  target: string | typeof EVERY_CLASS | null;
  change: 'drop' | 'rise' | null;
  operator: '>=' | '>' | '<=' | '<';
  limit: number;
  /** The limit is a share of the baseline's absolute value. */
  relative: boolean;
  noise: boolean;
  per: string | null;
  warn: boolean;
  isDefault: boolean;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const GRAMMAR = new RegExp(
  [
    String.raw`^(?:- +)?(?<text>(?<warn>warn\s+)?(?<name>[a-z][\w-]*)`,
    String.raw`(?:\s*\[(?<target>\s*(?:${QUOTED})\s*|[^\]]*)\])?`,
    String.raw`(?:\s+(?<change>drop|rise))?\s*(?<operator>[<>]=?|≥|≤)\s*`,
    String.raw`(?<number>[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(?<percent>\s*%)?`,
    String.raw`(?<relative>\s+of\s+baseline)?(?<noise>\s*\+\s*noise)?`,
    String.raw`(?:\s+per\s+(?<per>${QUOTED}|[^\s#<>=+]+(?: [^\s#<>=+]+)*))?)\s*(?:#.*)?$`,
  ].join(''),
  'i',
);
const LONGEST_RULE = 2000;

/** `origin` names the option or the file that the lines come from. */
export function parseRules(lines: string[], origin: string): Rule[] {
  return lines.flatMap((line, index) => {
    const text = line.trim();
    return text === '' || text.startsWith('#') ? [] : [parseRule(text, `${quoteLong(origin)}, line ${index + 1}`)];
  });
}

export function ruleError({ place, text }: Pick<Rule, 'place' | 'text'>, problem: string): InputError {
  return new InputError(`${place}: ${quoteLong(text)}: ${problem}`);
}

export function needsBaseline(rule: Rule): boolean {
  return rule.change !== null || rule.metric.reads === 'flips';
}

function parseRule(line: string, place: string): Rule {
  const parts = line.length > LONGEST_RULE ? undefined : GRAMMAR.exec(line)?.groups;
  if (!parts) throw ruleError({ place, text: line }, `this is not a rule. ${syntaxHint(line)}`);
  const written = { place, text: parts.text };
  const target = parts.target?.trim();
  const rule: Rule = {
    ...written,
    metric: resolveMetric(parts.name, target !== undefined, written),
    target: target === undefined ? null : target === '*' ? EVERY_CLASS : normaliseLabel(withoutQuotes(target)),
    change: (parts.change?.toLowerCase() ?? null) as Rule['change'],
    operator: parts.operator.replace('≥', '>=').replace('≤', '<=') as Rule['operator'],
    limit: parts.percent ? Number(plainNumber(Number(parts.number) / 100, 15)) : Number(parts.number),
    relative: parts.relative !== undefined,
    noise: parts.noise !== undefined,
    per: parts.per === undefined ? null : withoutQuotes(parts.per),
    warn: parts.warn !== undefined,
    isDefault: false,
  };
  const percent = parts.percent !== undefined;
  const problem = (rule.change ? comparisonProblem(rule, percent) : boundProblem(rule)) ?? rangeProblem(rule, percent);
  if (problem) throw ruleError(rule, problem);
  return rule;
}

function withoutQuotes(text: string): string {
  if (/^'.*'$/.test(text)) return text.slice(1, -1);
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

function syntaxHint(line: string): string {
  if (/\d,\d/.test(line)) return 'Write decimals with a point, and one rule a line.';
  if ((line.match(/[<>]/g) ?? []).length > 1) return 'Write one rule a line; in YAML, start the block with `|`.';
  return 'Rules look like `mcc >= 0.8`, `recall[cat] >= 85%` or `macro_f1 drop <= 0.01 + noise per region`.';
}

function resolveMetric(name: string, bracketed: boolean, written: Pick<Rule, 'place' | 'text'>): Metric {
  const [ofClass, overall] = [findMetric(name.toLowerCase(), 'class'), findMetric(name.toLowerCase(), 'overall')];
  const metric = bracketed ? ofClass : (overall ?? ofClass);
  if (metric) return metric;
  if (overall) throw ruleError(written, `${quote(name)} is an overall metric, so leave out the brackets.`);
  const known = METRICS.filter((candidate) => !bracketed || isClassMetric(candidate)).map((entry) => entry.name);
  throw ruleError(written, `there is no metric ${quote(name)}.${suggestion(name, [...known, ...ALIASES.keys()])}`);
}

function boundProblem({ noise, relative }: Rule): string | null {
  if (!noise && !relative) return null;
  return `${noise ? '`+ noise`' : '`of baseline`'} belongs to a comparison, such as \`recall[*] drop <= 0.02 + noise\`.`;
}

function comparisonProblem({ metric, change, operator, relative, noise }: Rule, percent: boolean): string | null {
  const name = quote(metric.name);
  if (metric.reads === 'flips')
    return `${name} already compares with the baseline. Write ${quote(`${metric.name} <= 0.05`)}.`;
  if (change === 'drop' && metric.better === 'lower')
    return `lower ${name} is better, so write \`rise\`, not \`drop\`.`;
  if (change === 'rise' && metric.better === 'higher')
    return `higher ${name} is better, so write \`drop\`, not \`rise\`.`;
  if (operator !== '<=') return `a comparison gives the largest ${change} allowed, so write ${quote(`${change} <=`)}.`;
  if (relative && !percent) return 'write the share of the baseline with a percent sign, such as `5% of baseline`.';
  if (noise && needsScores(metric))
    return `\`+ noise\` works on label metrics only. Remove it to compare ${name} literally.`;
  if (noise && metric.better === 'neither') return `${name} does not depend on the model, so remove \`+ noise\`.`;
  return null;
}

function rangeProblem({ metric, change, relative, limit }: Rule, percent: boolean): string | null {
  const [low, high] = change ? [0, relative ? Infinity : metric.range[1] - metric.range[0]] : metric.range;
  if (Number.isFinite(limit) && limit >= low && limit <= high) return null;
  const subject = change ? `a ${change} in ${quote(metric.name)}` : quote(metric.name);
  const range = high === Infinity ? `from ${low} up` : `from ${low} to ${high}`;
  const meant = !percent && limit > high && limit / 100 <= high;
  const mend = meant ? `Did you mean ${limit}% or ${plainNumber(limit / 100)}?` : 'Give a limit in that range.';
  return `${subject} runs ${range}. ${mend}`;
}

export const DEFAULT_RULES: Rule[] = parseRules(
  ['recall[*] drop <= 0.02 + noise', 'macro_f1 drop <= 0.01 + noise'],
  'default rules',
).map((rule) => ({ ...rule, isDefault: true }));
