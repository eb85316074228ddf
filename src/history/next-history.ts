import type { Model } from '../data/dataset.js';
import { LIMITS } from '../data/limits.js';
import { ABSENT, sumOf } from '../data/rows.js';
import type { RawHistory } from '../input/rows/raw-model.js';
import type { Save } from '../result/result.js';
import { answerAlike, type History, type InheritedModel, MOST_SAVES } from './inherit.js';

const MOST_MODELS = 30;
/** The differences that a history may hold: one for each row and run of the saved model, but at least this many. */
const LEAST_ROOM = 500_000;
/** A long answer, such as a ranked list, takes the room of many labels. */
const CHARACTERS_A_DIFFERENCE = 100;
const HEADLINES = ['accuracy', 'micro_f1', 'map', 'macro_f1', 'mcc', 'macro_roc_auc', 'macro_average_precision'];

/** The history that a save holds. */
export type NextHistory = Omit<RawHistory, 'earlier'> & { earlier: InheritedModel[] };

/** Calls `visit` for each row in which a run differs from the one stored before it. The newest model is stored first. */
export function eachDifference(
  newest: Model,
  earlier: InheritedModel[],
  visit: (model: number, run: number, row: number) => void,
): void {
  const carried = Uint32Array.from(newest.runs[0].labels);
  for (let index = earlier.length - 1; index >= 0; index--) {
    const { model, match } = earlier[index];
    for (const [run, { labels }] of model.runs.entries()) {
      for (let row = 0; row < carried.length; row++) {
        if (match[row] === ABSENT || labels[match[row]] === carried[row]) continue;
        carried[row] = labels[match[row]];
        visit(index, run, row);
      }
    }
  }
}

/** The model whose neighbours are closest for its age. The oldest stays, and those that hold a best value go last. */
function leastNeeded(models: InheritedModel[], serial: number): InheritedModel {
  const ranked = models.slice(1).map((model, before) => ({
    model,
    isBest: model.isBest ?? false,
    gap: ((models[before + 2]?.serial ?? serial) - models[before].serial) / (serial - model.serial),
  }));
  return ranked.sort((a, b) => Number(a.isBest) - Number(b.isBest) || a.gap - b.gap)[0]?.model ?? models[0];
}

function fits(newest: Model, earlier: InheritedModel[]): boolean {
  const rows = newest.runs[0].labels.length;
  if (earlier.length > MOST_MODELS || sumOf(earlier, ({ model }) => model.runs.length) * rows > LIMITS.answers)
    return false;
  let differences = 0;
  eachDifference(newest, earlier, (model, run, row) => {
    const { encoded, codes } = earlier[model].written[run];
    differences += encoded ? Math.ceil(encoded[codes[earlier[model].match[row]]].length / CHARACTERS_A_DIFFERENCE) : 1;
  });
  return differences <= Math.max(LEAST_ROOM, rows * newest.runs.length);
}

export function nextHistory(past: History, newest: Model, { commit, metrics: all }: Save, headline = ''): NextHistory {
  const serial = past.serial + 1;
  const earlier = past.models.filter((model) => !answerAlike(model, newest));
  // An unchanged model stays the one that it was. A revert is a new start, for which nothing is retired.
  const unchanged = past.models.find((model) => model.isBaseline && !earlier.includes(model));
  while (earlier.length > 0 && !fits(newest, earlier)) earlier.splice(earlier.indexOf(leastNeeded(earlier, serial)), 1);
  const names = [headline, ...HEADLINES].filter((name) => name in all && !(name === 'micro_f1' && 'accuracy' in all));
  const metrics = Object.fromEntries(names.map((name) => [name, all[name]]));
  return {
    saves: [...past.saves, { commit, metrics }].slice(-MOST_SAVES),
    serial,
    own: {
      commit: unchanged?.commit ?? commit,
      serial: unchanged?.serial ?? serial,
      retired: unchanged?.retired ?? [],
    },
    earlier,
  };
}
