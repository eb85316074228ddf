import type { SavedGate } from '../../data/provenance.js';
import type { Task } from '../../tasks/task.js';
import { parseDecimal } from '../../text/numbers.js';
import { InputError, listed, type Notice, quote, unlessThrows } from '../../text/text.js';
import { allDefaultRules } from './defaults.js';
import { parseRules } from './parse.js';
import { EVERY_CLASS, type Rule, ruleKey } from './rule.js';

const SHOWN = 8;

function targetKey(rule: Rule): string {
  return JSON.stringify([ruleKey(rule), rule.className === EVERY_CLASS ? 0 : rule.className]);
}

/** Rules that differ only in spelling, such as `85%` and `0.85`, have the same key. */
function meaningKey(rule: Rule): string {
  return JSON.stringify([targetKey(rule), rule.operator, rule.limit, rule.relative, rule.noise, rule.warn]);
}

/** Those of a gate's options that the saved one has a record of. */
function optionsOf(gate: SavedGate, saved: SavedGate): Record<string, string> {
  const threshold = saved.decisionThreshold !== undefined && { 'decision-threshold': gate.decisionThreshold ?? 'none' };
  return {
    alpha: String(gate.alpha),
    'min-support': String(gate.minSupport),
    ...threshold,
    ...(saved.options && gate.options),
  };
}

/** Says which of the baseline's rules were removed or changed, so that a loosened gate gets reviewed. */
export function ruleChanges(saved: SavedGate, rules: Rule[], now: SavedGate, task: Task): Notice[] {
  const shown = (rule: Rule): string => quote(rule.text, 100);
  // A later release may have saved a rule that this one cannot read.
  const before = saved.rules.flatMap(
    (text) => unlessThrows(InputError, () => parseRules([text], 'baseline', task)) ?? [],
  );
  const onlyIn = (these: Rule[], those: Rule[]): Rule[] => {
    const kept = new Set(those.map(meaningKey));
    return these.filter((rule) => !kept.has(meaningKey(rule)));
  };
  const added = new Set(onlyIn(rules, before).filter(({ isDefault }) => !isDefault));
  const changes = onlyIn(before, rules).map((old) => {
    const successor = [...added].find((rule) => targetKey(rule) === targetKey(old));
    if (!successor) return `${shown(old)} was removed`;
    added.delete(successor);
    return `${shown(old)} changed to ${shown(successor)}`;
  });
  const defaults = allDefaultRules(task);
  for (const rule of onlyIn([...added], defaults)) {
    const replaced = defaults.find((usual) => ruleKey(usual) === ruleKey(rule));
    if (replaced) changes.push(`${shown(rule)} overrides the default ${shown(replaced)}`);
  }
  for (const rule of added) if (rule.guard && rule.warn) changes.push(`${shown(rule)} turns a guard into a warning`);
  const [was, is] = [saved, now].map((gate) => optionsOf(gate, saved));
  for (const name of new Set([...Object.keys(was), ...Object.keys(is)])) {
    const [old, value] = [was[name], is[name]].map((text = 'none') =>
      parseDecimal(text) === null ? quote(text, 100) : text,
    );
    if (was[name] !== is[name]) changes.push(`${quote(name)} changed from ${old} to ${value}`);
  }
  if (changes.length === 0) return [];
  const message = `The rules differ from the baseline's: ${listed(changes.slice(0, SHOWN), changes.length)}.`;
  return [{ code: 'rules-changed', message }];
}
