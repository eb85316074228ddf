import { existsSync } from 'node:fs';
import { type Caller, type OptionName, optionsFor, type Settings } from '../options.js';
import { optionKey, parseSettings } from '../settings.js';
import { InputError, type Notice, quote, quoteLong, suggestion, unlessThrows } from '../text/text.js';
import type { ConfigFile } from './config.js';
import { isSharedReport } from './model-paths.js';

export const DEFAULT_CONFIG = 'confusion-gate.yml';
export const DATA_OPTIONS: OptionName[] = ['predictions', 'runs', 'scores', 'confusion-matrix'];
/** Any of these, set nearer the model, replaces them all. */
const ALTERNATIVES = [
  ['predictions', 'runs', 'confusion-matrix'],
  ['baseline', 'baseline-runs', 'base'],
  ['labels', 'labels-file'],
];

/** What to evaluate: one model, or several. The settings of several are those of the whole run, such as its report files. */
export interface Plan extends Settings {
  models?: Plan[];
  notices?: Notice[];
  /** Why it cannot be evaluated. The settings then hold what is valid, so that the fault still reaches the reports. */
  fault?: unknown;
  /** Only the baseline has this model, with so many rows. */
  rowsBefore?: number | null;
}

export const writesPage = (plan: Plan): boolean =>
  plan.htmlFile !== undefined || Boolean(plan.models?.some(writesPage));

type Values = Record<string, unknown>;

const isGiven = (value: unknown): boolean => [value ?? []].flat().join('').trim() !== '';

/** Later layers win, but `thresholds` add up. */
function merged(...layers: Values[]): Values {
  const values: Values = {};
  for (const layer of layers) {
    const given = Object.entries(layer).filter(
      ([name, value]) => isGiven(value) || value === ' ' || (name === 'unknown-flag' && Array.isArray(value)),
    );
    for (const names of ALTERNATIVES)
      if (given.some(([name]) => names.includes(name))) for (const name of names) delete values[name];
    for (const [name, value] of given)
      values[name] = name === 'thresholds' ? [value, values[name] ?? []].flat() : value;
  }
  return values;
}

const forOneModel = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => !isSharedReport(name, value)));

export async function planOf(given: Values, caller: Caller, fault?: unknown): Promise<Plan> {
  const known = optionsFor(caller).map(([name]) => name);
  const named = Object.fromEntries(known.map((name) => [name, given[optionKey(name, caller)]]));
  // A config file serves all callers, so each passes over the others' keys.
  const keyed = (values: Values): Values =>
    Object.fromEntries(known.map((name) => [optionKey(name, caller), values[name]]));
  const settingsOf = (...layers: Values[]): Settings => parseSettings(keyed(merged(...layers)), caller);
  let file: ConfigFile | undefined;
  try {
    if (fault) throw fault;
    const settings = parseSettings(given, caller);
    const hasDefault = caller !== 'library' && existsSync(DEFAULT_CONFIG);
    if (settings.config === undefined && (!hasDefault || DATA_OPTIONS.some((name) => isGiven(named[name])))) {
      const message = `${quote(DEFAULT_CONFIG)} is not used, because the data is named. To use both, set ${quote(`config: ${DEFAULT_CONFIG}`)}.`;
      return { ...settings, notices: hasDefault ? [{ code: 'config-unused', message }] : [] };
    }

    const config = settings.config ?? DEFAULT_CONFIG;
    named.config = config;
    file = new (await import('./config.js')).ConfigFile(config);
    const [listed, { shared }] = [file.read(), file];
    const whole = settingsOf(shared, named);
    if (!listed) return whole;
    const names = [...listed.keys()];
    // A model whose table holds several has them under `MODEL: VALUE`.
    const skipped = whole.notRun.filter((each) => !names.some((name) => each.startsWith(`${name}: `)));
    const unknown = [whole.name ?? [], skipped].flat().find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InputError(`${quoteLong(config)} has no model ${quote(unknown)}.${suggestion(unknown, names)}`);
    if (whole.name !== undefined && !whole.notRun.includes(whole.name))
      return settingsOf(shared, listed.get(whole.name) ?? {}, named);
    // The shared report files hold all models. Only a model's own key, or `{name}`, gives it a file of its own.
    const models = [...listed]
      .filter(([name]) => name === (whole.name ?? name))
      .map(([name, keys]) => settingsOf(forOneModel(shared), keys, forOneModel(named), { name }));
    return { ...whole, models };
  } catch (error) {
    const valid = Object.entries(keyed(merged(file?.shared ?? {}, named))).filter(([key, value]) =>
      unlessThrows(Error, () => parseSettings({ [key]: value }, caller)),
    );
    return { ...parseSettings(Object.fromEntries(valid), caller), fault: error };
  }
}
