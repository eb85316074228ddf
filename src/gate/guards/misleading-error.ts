import { rowLoss } from '../../data/row-losses.js';
import { sumOf } from '../../data/rows.js';
import type { Comparison } from '../../stats/noise-test.js';
import { headlineOf } from '../../tasks/tasks.js';
import { significant } from '../../text/numbers.js';
import type { GuardFailure } from '../checks/measurement.js';
import type { Views } from '../views.js';
import { beatsChance, FAR_WORSE, FEWEST_ROWS, guessesOn, isFarAhead } from './chance.js';

// An error in the truth's own unit, such as MAE, can fall although the model got worse.

/**
 * When the truth moves to a larger unit, any model's errors shrink with those of a guess. One wild truth moves their
 * mean too, so the median of those above 0 must shrink as well. The fewer of those, the further both must.
 */
function unitFailure({ now, baseline }: Comparison): GuardFailure | null {
  const errors = [now, baseline].map(({ side }) => guessesOn(side).numbers(rowLoss)[0].values);
  const means = errors.map((each) => sumOf(each, Number) / each.length);
  const [today, before] = errors.map((each) => each.filter((error) => error > 0).sort());
  const shrinkage = Math.min(means[1] / means[0], before[before.length >> 1] / (today[today.length >> 1] ?? 0));
  if (!(shrinkage > 2 * Math.max(1, FEWEST_ROWS / Math.min(before.length, now.side.size)))) return null;
  const reason = `Two true values are now ${significant(means[0])} apart on average, and the baseline's were ${significant(means[1])} apart, so any model's errors would be smaller. If the truth has another unit now, accept the regression once to replace the baseline.`;
  return { summary: 'the truth varies far less than the baseline’s did', reason };
}

export function misleadingErrorFailure({ now, baseline, pair }: Comparison, views: Views): GuardFailure | null {
  const metric = headlineOf(now.side.dataset.task);
  if (!metric?.hasUnit || (now.value(metric) ?? 0) > FAR_WORSE * (baseline.value(metric) ?? 0)) return null;
  const testSets = (!pair || views.gateInput.baseline?.relabelled) && views.ofTestSets(views.whole).compared;
  const ofUnit = testSets ? unitFailure(testSets) : null;
  // Where the truth is mostly 0, a model that always says 0 has a lower error than a useful one.
  if (ofUnit || beatsChance(now, baseline) || !isFarAhead(baseline)) return ofUnit;
  const reason =
    "Shuffling the new model's predictions among the rows hardly changes its error, but it does change the baseline's. They may be constant, or in another unit or order. Mend them, or accept the regression.";
  return { summary: 'the new model is no better than chance', reason };
}
