// Holds `+ noise` on spans to its contract, on simulated sentences. docs/spans.md has the table.
import { markdownTable } from 'markdown-table';
import { gateInputOf } from '../src/evaluation/gate-input.js';
import { runChecks } from '../src/gate/checks/checks.js';
import { expandRules } from '../src/gate/checks/targets.js';
import { parseRules } from '../src/gate/rules/parse.js';
import { Views } from '../src/gate/views.js';
import { labelOptionsOf } from '../src/input/labels/label-options.js';
import { plainModel } from '../src/input/rows/raw-model.js';
import { parseSettings } from '../src/settings.js';
import { SpansReader } from '../src/tasks/spans/reading.js';
import { spanColumn } from '../src/tasks/spans/span-columns.js';
import { seeded } from './random.js';

const TYPES = ['PER', 'PER', 'ORG', 'LOC'];
const ERROR_RATES = { before: 0.15, now: 0.25 };
const labelOptions = labelOptionsOf(parseSettings({}, 'library'));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const spanAt = (place, label, length = 2) => ({ label, start: 5 * place, end: 5 * place + length, tokens: 0 });

/**
 * A wrong entity is missed, has another type or has a boundary that is off, and a hard sentence gets an extra one too.
 * With `together`, a model gets all of a sentence's entities wrong or none. With `perGroup`, that holds for a document.
 */
function sentences({ uniform }, { size, entities, together = false, perGroup = 1 }) {
  const pick = (items) => items[Math.floor(uniform() * items.length)];
  const hardness = () => {
    const shared = uniform();
    return { before: uniform() < 0.7 ? shared : uniform(), now: uniform() < 0.7 ? shared : uniform() };
  };
  return times(size / perGroup, (group) => {
    const ofGroup = hardness();
    return times(perGroup, () => {
      const truth = times(Math.floor(Math.log(uniform()) / Math.log(entities / (1 + entities))), (place) =>
        spanAt(place, pick(TYPES)),
      );
      const draws = times(truth.length + 1, () => ({
        ...(together ? ofGroup : hardness()),
        kind: uniform(),
        label: pick(TYPES),
      }));
      const answer = (model) =>
        draws.flatMap(({ [model]: draw, kind, label }, place) => {
          const [own, isWrong] = [truth[place], draw < ERROR_RATES[model]];
          if (!own) return isWrong ? [spanAt(place, label)] : [];
          if (!isWrong) return [own];
          if (kind < 0.4) return [];
          return [kind < 0.7 ? spanAt(place, own.label, 1) : spanAt(place, own.label === 'PER' ? 'ORG' : 'PER')];
        });
      return { truth, before: answer('before'), now: answer('now'), group };
    });
  }).flat();
}

/** From a sentence's expected counts. Half of each count is of `PER`, so its shares are those of all types. */
function trueValue(metric, { entities }, errorRate) {
  const hits = entities * (1 - errorRate);
  const predicted = hits + 0.6 * entities * errorRate + errorRate;
  return hits / { 'recall[PER]': entities, 'precision[PER]': predicted, micro_f1: (entities + predicted) / 2 }[metric];
}

function viewsOf(rows, others, hasGroups) {
  const modelOf = (some, model) => {
    const column = (side) => spanColumn({ codes: some, places: [''] }, (row) => some[row][side], labelOptions);
    const groups = hasGroups ? Uint32Array.from(some, ({ group }) => group) : undefined;
    return { ...plainModel(model, column('truth'), column(model)), groups };
  };
  const options = { task: new SpansReader(), labelOptions, trusted: true };
  return new Views(gateInputOf(modelOf(rows, 'now'), { baseline: modelOf(others, 'before') }, options).gateInput, 2);
}

function fails(views, rule) {
  const targets = expandRules(parseRules([rule], 'study'), views).filter((target) => !target.rule.isDefault);
  return runChecks(targets, views, { alpha: 0.05, minSupport: 1 })[0]?.check.status === 'fail';
}

export const METRICS = ['recall[PER]', 'precision[PER]', 'micro_f1'];
export const SPAN_CASES = {
  '100 sentences': { size: 100, entities: 1.5 },
  '1,000 sentences': { size: 1000, entities: 1.5 },
  '300 sentences of 5 entities that break together': { size: 300, entities: 5, together: true },
  '100 documents of 5 sentences that break together': { size: 500, entities: 1.5, together: true, perGroup: 5 },
  '500 sentences, unpaired': { size: 500, entities: 1.5, isUnpaired: true },
};

/** For each metric, the true drop, and the share of trials that fail with the limit at each share of it. */
export function simulateSpans(name, trials, { shares = [1, 0.5] } = {}) {
  const entry = SPAN_CASES[name];
  const random = seeded(200 + Object.keys(SPAN_CASES).indexOf(name));
  const found = METRICS.map((metric) => ({
    metric,
    drop: trueValue(metric, entry, ERROR_RATES.before) - trueValue(metric, entry, ERROR_RATES.now),
    alarms: shares.map(() => 0),
  }));
  for (let trial = 0; trial < trials; trial++) {
    const rows = sentences(random, entry);
    const views = viewsOf(rows, entry.isUnpaired ? sentences(random, entry) : rows, entry.perGroup > 1);
    for (const { metric, drop, alarms } of found)
      for (const [index, share] of shares.entries())
        alarms[index] += fails(views, `${metric} drop <= ${(share * drop).toFixed(6)} + noise`);
  }
  return found.map(({ metric, drop, alarms }) => ({ metric, drop, rates: alarms.map((count) => count / trials) }));
}

export function spansCalibration(trials = 400) {
  const percent = (rate) => `${(100 * rate).toFixed(1)}%`;
  const rows = Object.keys(SPAN_CASES).flatMap((name) =>
    simulateSpans(name, trials).map(({ metric, drop, rates }) => [
      `\`${metric}\``,
      name,
      drop.toFixed(3),
      ...rates.map(percent),
    ]),
  );
  return [['Metric', 'Data', 'True drop', 'Limit at the drop', 'Limit at half of it'], ...rows];
}

if (/spans\.m?js$/.test(process.argv[1])) {
  const table = spansCalibration(Number(process.argv[2] ?? 400));
  console.log(markdownTable(table, { align: ['l', 'l', 'r', 'r', 'r'], alignDelimiters: false }));
}
