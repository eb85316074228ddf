import type { GateInput } from '../../data/evidence.js';
import type { Comparison } from '../../stats/noise-test.js';
import { parseRules } from './parse.js';
import type { Rule } from './rule.js';

const defaults = (...lines: string[]): Rule[] =>
  parseRules(lines, 'default rules').map((rule) => ({ ...rule, isDefault: true }));

/** These hold whatever else is written. */
export const FIRM_DEFAULTS = defaults('recall[*] drop <= 0.02 + noise', 'macro_f1 drop <= 0.01 + noise');

// The others only warn where a default was loosened, so that a gate which is loose on purpose stays so.
const ON_ACCURACY = defaults('accuracy drop <= 0.01 + noise');
const onScores = (average: string): Rule[] =>
  defaults(`${average}roc_auc drop <= 0.01 + noise`, `${average}average_precision drop <= 0.02 + noise`);
const [ON_POSITIVE_SCORES, ON_ALL_SCORES] = ['', 'macro_'].map(onScores);
const ON_HISTORY = defaults('recall[*] drop <= 0.05 + noise from best', 'accuracy drop <= 0.03 + noise from best');

export const DEFAULT_RULES = [...FIRM_DEFAULTS, ...ON_ACCURACY, ...ON_POSITIVE_SCORES, ...ON_ALL_SCORES, ...ON_HISTORY];

/** The default rules whose data exists. */
export function defaultsFor({ now, baseline }: Comparison, { classes, past }: GateInput): Rule[] {
  const ofScores = classes.positive === null ? ON_ALL_SCORES : ON_POSITIVE_SCORES;
  return [
    ...FIRM_DEFAULTS,
    ...ON_ACCURACY,
    ...(now.side.hasScores && baseline.side.hasScores ? ofScores : []),
    ...(past.models.some(({ isBaseline }) => !isBaseline) ? ON_HISTORY : []),
  ];
}
