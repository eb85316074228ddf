import { allNumeric, NUMBER_REMEDY } from '../data/labels.js';
import { EMPTY } from '../data/rows.js';
import type { ClassResult, Measured } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { capitalised, formatCount, listed, type Notice, plural, quote, quoteList } from '../text/text.js';
import { idleChecks } from './checks/checks.js';
import type { CheckResult } from './checks/measurement.js';
import type { GateInput } from './gate-input.js';
import type { View } from './views.js';

type NoticeFacts = GateInput & View & { measured: Measured; checked: CheckResult[] };

const labelsOf = (classes: ClassResult[]): string => quoteList(classes.map(({ label }) => label));

/** Under this many, intervals and tests over groups are rough. */
const ENOUGH_GROUPS = 30;
const MANY_CLASSES = 30;

function averagedClasses({ measured, all, classes }: NoticeFacts): ClassResult[] {
  const averaged = new Set(all.parameters.averaged.map((code) => classes.names[code]));
  return measured.classes.filter(({ label }) => averaged.has(label));
}

function unpairedMessage({ baseline, all }: NoticeFacts): string | null {
  if (!baseline?.unpairedBecause) return null;
  const sizes = `${formatCount(baseline.rows)} before, ${formatCount(all.side.size)} now`;
  return `The comparison is unpaired, because ${baseline.unpairedBecause}. Each model is measured on its own rows (${sizes}), so only larger drops show.`;
}

/** Each entry gives its message, or nothing when it does not apply. */
const NOTICES: Record<string, (facts: NoticeFacts) => string | null> = {
  'new-classes': ({ measured, compared, classes, checked }) => {
    if (!compared) return null;
    const covered = new Set(checked.filter(({ check }) => check.status !== 'skip').map(({ check }) => check.class));
    const { support } = compared.baseline.side.marginsIn('rows');
    const known = new Set(classes.names.filter((_, code) => support[code] > 0));
    const fresh = measured.classes
      .filter(({ label, support }) => support > 0 && !known.has(label) && !covered.has(label))
      .sort((a, b) => a.tp / a.support - b.tp / b.support);
    if (fresh.length === 0) return null;
    const described = ({ label, tp, support }: ClassResult): string =>
      `${quote(label)} (recall ${decimal(tp / support)}, ${formatCount(tp)} of ${formatCount(support)})`;
    const shown = fresh.slice(0, 5).map(described);
    return `No rule covers the new ${fresh.length === 1 ? 'class' : 'classes'} ${listed(shown, fresh.length)}. A floor such as \`recall[*] >= 0.5\` would.`;
  },

  'ignored-rows': ({ ignored }) => (ignored === 0 ? null : `\`ignore-label\` leaves out ${plural(ignored, 'row')}.`),

  'identical-runs': ({ dataset, model, baseline }) => {
    if (dataset.task.metrics.length === 0) return null;
    const parts = Object.entries({ '': model, "the baseline's ": baseline?.model }).flatMap(([whose, each]) => {
      if (!each || each.distinct.length === each.runs.length) return [];
      const all = `${whose || 'the '}${each.runs.length} runs`;
      return each.distinct.length === 1 ? `${all} are identical` : `only ${each.distinct.length} of ${all} differ`;
    });
    if (parts.length === 0) return null;
    return `${capitalised(parts.join(', and '))}. Identical runs say nothing about how much the seed matters, so they count as one. Check that the seed reaches the model.`;
  },

  'fewer-runs': ({ model, baseline }) => {
    const had = baseline?.model.runs.length ?? 0;
    if (model.runs.length >= had) return null;
    return `This has ${plural(model.runs.length, 'run')}, fewer than the baseline's ${had}. If more were meant, some are missing.`;
  },

  'few-groups': ({ all }) => {
    const groups = all.side.unitCount();
    if (!all.side.dataset.design.groups || groups >= ENOUGH_GROUPS) return null;
    return `There ${groups === 1 ? 'is' : 'are'} only ${plural(groups, 'group')}: too few groups to tell any but a large drop from chance. Add groups, or guard the model with floors.`;
  },

  imbalance: ({ measured: { classes, metrics } }) => {
    if (metrics.balanced_accuracy === undefined) return null;
    const recall = ({ tp, support }: ClassResult): number => tp / support;
    const present = classes.filter(({ support }) => support > 0);
    const worst = present.reduce((a, b) => (recall(b) < recall(a) ? b : a));
    const largest = present.reduce((a, b) => (b.support > a.support ? b : a));
    const [accuracy, balanced] = [metrics.accuracy ?? 0, metrics.balanced_accuracy ?? 0];
    const hidden =
      accuracy - balanced >= 0.1 || (accuracy - recall(worst) >= 0.4 && worst.support * 4 <= largest.support);
    if (!hidden) return null;
    return `Accuracy of ${decimal(accuracy)} hides that recall of ${quote(worst.label)} is only ${decimal(recall(worst))}. Balanced accuracy, the mean of the classes' recalls, is ${decimal(balanced)}.`;
  },

  'looks-like-numbers': ({ measured: { metrics }, classes: { declared, names }, dataset }) => {
    const isMostlyWrong = dataset.answers.isOneLabel && names.length > MANY_CLASSES && (metrics.accuracy ?? 1) < 0.2;
    if (!isMostlyWrong || declared || !allNumeric(names.slice(1))) return null;
    return `Each number counts as a class, and few predictions hit theirs exactly. ${NUMBER_REMEDY}`;
  },

  'empty-predictions': ({ all }) => {
    const empty = all.side.marginsIn('rows').predicted[EMPTY];
    return empty === 0 ? null : `${plural(empty, 'prediction is', 'predictions are')} empty and counted as wrong.`;
  },

  'prediction-only-classes': (facts) => {
    const stray = averagedClasses(facts).filter(({ support, fp }) => support === 0 && fp > 0);
    if (stray.length === 0) return null;
    return `Only the predictions hold ${labelsOf(stray)}. Each of these counts as a class with a score of 0 in the macro averages that floors check. To average over other classes, list them in \`labels\`.`;
  },

  'unlisted-classes': ({ measured, classes: { declared, names } }) => {
    const listedLabels = new Set(declared?.map((code) => names[code]));
    const unlisted = measured.classes.filter(({ label, support, fp }) => support + fp > 0 && !listedLabels.has(label));
    if (!declared || unlisted.length === 0) return null;
    return `\`labels\` leaves out ${labelsOf(unlisted)}. Those rows still count, but averages run over the listed classes only.`;
  },

  'zero-division': (facts) => {
    const parts = ['precision', 'recall'].flatMap((name) => {
      // A class that only the predictions hold has a notice of its own.
      const without = averagedClasses(facts).filter(
        ({ metrics, support, fp }) => metrics[name] === null && (support > 0 || fp === 0),
      );
      return without.length > 0 ? [`${name} is undefined for ${labelsOf(without)}`] : [];
    });
    return parts.length === 0
      ? null
      : `${capitalised(parts.join(', and '))}. Averages count that as 0 (\`zero_division=0\`).`;
  },

  'one-class': ({ measured }) => {
    const present = measured.classes.filter(({ support }) => support > 0);
    if (present.length > 1 || measured.metrics.mcc === undefined) return null;
    return `The truth holds only ${labelsOf(present)}. MCC and kappa measure telling classes apart, so even a perfect run leaves them undefined.`;
  },

  'scale-gaps': ({ all, classes: { declared, names }, checked }) => {
    const ordinal = checked.some(({ target: { rule } }) => rule.metric.needs === 'order');
    const scale = all.parameters.scale?.map((code) => Number(names[code])) ?? [];
    const even = scale.every((value, index) => index < 2 || value - scale[index - 1] === scale[1] - scale[0]);
    if (!ordinal || declared || even) return null;
    return 'The classes are unevenly spaced, and weighted kappas count steps between those present. List the full scale in `labels`.';
  },

  'not-probabilities': ({ dataset, model }) => {
    if (!dataset.answers.isOneLabel || model.runs.every(({ scores }) => scores?.probabilities !== false)) return null;
    return 'The scores are not probabilities (from 0 to 1, adding up to 1 in each row), so log loss, Brier score and calibration error are undefined.';
  },

  'test-set-changed': ({ baseline }) => {
    if (!baseline || baseline.unpairedBecause) return null;
    const parts = (['added', 'removed', 'relabelled'] as const)
      .filter((change) => baseline[change] > 0)
      .map((change) => `${plural(baseline[change], 'row')} ${change}`);
    if (parts.length === 0) return null;
    const shared = plural(baseline.rows - baseline.removed, 'shared row');
    return `The test set changed: ${listed(parts)}. Comparisons use the ${shared} under today's truth; floors use every row.`;
  },

  unpaired: (facts) => (facts.baseline?.isMistrusted ? null : unpairedMessage(facts)),

  'own-truth': (facts) => (facts.baseline?.isMistrusted ? unpairedMessage(facts) : null),

  'skipped-rules': ({ checked, baseline }) => {
    const idle = idleChecks(checked).filter(({ target }) => !target.rule.isDefault);
    if (!baseline || idle.length === 0) return null;
    return `No check was made for ${quoteList([...new Set(idle.map(({ check }) => check.rule))])}. ${idle[0].check.reason}`;
  },

  'left-out-slices': ({ checked }) => {
    const names = [...new Set(checked.flatMap(({ leftOut }) => leftOut ?? []))];
    if (names.length === 0) return null;
    return `A gap or a ratio leaves out ${quoteList(names)}. A slice needs \`min-support\` rows on which the metric is defined, and for \`gap rise\` the baseline needs them too.`;
  },

  'too-few-rows': ({ checked, dataset }) => {
    const units = dataset.design.unitName;
    const names = checked
      .filter(({ check }) => check.tooFew === units)
      .map(
        ({ check }) => [check.class, check.slice?.value].filter((part) => part != null).join(' in ') || check.metric,
      );
    if (names.length === 0) return null;
    const { row, item } = dataset.task;
    const lacking = units === 'rows' ? row[1] : units;
    return `Too few ${lacking} to tell a drop from chance, even if every ${item[0]} broke: ${quoteList([...new Set(names)])}. Add ${lacking}, or guard these with a floor.`;
  },
};

export function noticesOf(facts: NoticeFacts): Notice[] {
  return Object.entries(NOTICES).flatMap(([code, describe]) => {
    const message = describe(facts);
    return message === null ? [] : [{ code, message }];
  });
}
