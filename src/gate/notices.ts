import type { BaselineFacts, Classes, Notice } from '../data/evidence.js';
import { EMPTY } from '../data/tally.js';
import type { ClassResult, Measured } from '../result/result.js';
import { decimal } from '../text/numbers.js';
import { capitalised, listed, plural, quote, quoteList, whole } from '../text/text.js';
import { idleChecks, type Judged } from './checks/checks.js';
import type { View } from './views.js';

export interface NoticeFacts {
  measured: Measured;
  whole: View;
  classes: Classes;
  baseline: BaselineFacts | null;
  judged: Judged[];
}

const labelsOf = (classes: ClassResult[]): string => quoteList(classes.map(({ label }) => label));

function averagedClasses({ measured, whole: view, classes }: NoticeFacts): ClassResult[] {
  const averaged = new Set(view.all.basis.averaged.map((code) => classes.names[code]));
  return measured.classes.filter(({ label }) => averaged.has(label));
}

/** Each entry gives its message, or nothing when it does not apply. */
const NOTICES: Record<string, (facts: NoticeFacts) => string | null> = {
  imbalance: ({ measured: { classes, metrics } }) => {
    const recall = ({ tp, support }: ClassResult): number => tp / support;
    const present = classes.filter(({ support }) => support > 0);
    const worst = present.reduce((a, b) => (recall(b) < recall(a) ? b : a));
    const largest = present.reduce((a, b) => (b.support > a.support ? b : a));
    const [accuracy, balanced] = [metrics.accuracy ?? 0, metrics.balanced_accuracy ?? 0];
    const hidden =
      accuracy - balanced >= 0.1 || (accuracy - recall(worst) >= 0.4 && worst.support * 4 <= largest.support);
    if (!hidden) return null;
    return (
      `Accuracy of ${decimal(accuracy)} hides that ${quote(worst.label)} is missed in ${whole(worst.fn)} of its ` +
      `${plural(worst.support, 'row')}, because the class is rare. Balanced accuracy is ${decimal(balanced)}.`
    );
  },

  'empty-predictions': ({ whole: view }) => {
    const empty = view.all.side.margins.predicted[EMPTY];
    return empty === 0 ? null : `${plural(empty, 'prediction is', 'predictions are')} empty and counted as wrong.`;
  },

  'prediction-only-classes': (facts) => {
    const stray = averagedClasses(facts).filter(({ support, fp }) => support === 0 && fp > 0);
    if (stray.length === 0) return null;
    return `Only the predictions hold ${labelsOf(stray)}. Each such class lowers the macro averages; \`labels\` sets the classes to average.`;
  },

  'unlisted-classes': ({ measured, classes: { declared, names } }) => {
    const listedLabels = new Set(declared?.map((code) => names[code]));
    const unlisted = measured.classes.filter(({ label, support, fp }) => support + fp > 0 && !listedLabels.has(label));
    if (!declared || unlisted.length === 0) return null;
    return `\`labels\` leaves out ${labelsOf(unlisted)}. Those rows still count, but averages run over the listed classes only.`;
  },

  'zero-division': (facts) => {
    const parts = ['precision', 'recall'].flatMap((name) => {
      const without = averagedClasses(facts).filter(({ metrics }) => metrics[name] === null);
      return without.length > 0 ? [`${name} is undefined for ${labelsOf(without)}`] : [];
    });
    return parts.length === 0
      ? null
      : `${capitalised(parts.join(', and '))}. Averages count that as 0 (\`zero_division=0\`).`;
  },

  'one-class': ({ measured }) => {
    const present = measured.classes.filter(({ support }) => support > 0);
    if (present.length > 1) return null;
    return `The truth holds only ${labelsOf(present)}. MCC and kappa measure telling classes apart, so even a perfect run leaves them undefined.`;
  },

  'scale-gaps': ({ whole: view, classes: { declared, names }, judged }) => {
    const ordinal = judged.some(
      ({ subject: { rule } }) => rule.metric.reads === 'margins' && rule.metric.needs === 'order',
    );
    const scale = view.all.basis.scale?.map((code) => Number(names[code])) ?? [];
    const even = scale.every((value, index) => index < 2 || value - scale[index - 1] === scale[1] - scale[0]);
    if (!ordinal || declared || even) return null;
    return 'The classes are unevenly spaced, and weighted kappas count steps between those present. List the full scale in `labels`.';
  },

  'not-probabilities': ({ whole: view }) => {
    if (view.all.side.scored?.scores.probabilities !== false) return null;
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

  unpaired: ({ baseline, whole: view }) => {
    if (!baseline?.unpairedBecause) return null;
    const sizes = `${whole(baseline.rows)} before, ${whole(view.all.side.margins.rows)} now`;
    return `The comparison is unpaired, because ${baseline.unpairedBecause}. Each model is measured on its own rows (${sizes}), so only larger drops show.`;
  },

  'skipped-rules': ({ judged, baseline }) => {
    const idle = idleChecks(judged).filter(({ subject }) => !subject.rule.isDefault);
    if (!baseline || idle.length === 0) return null;
    return `No check was made for ${quoteList([...new Set(idle.map(({ check }) => check.rule))])}. ${idle[0].check.reason}`;
  },

  'too-few-rows': ({ judged }) => {
    const names = judged
      .filter(({ tooFew }) => tooFew)
      .map(
        ({ check }) => [check.class, check.slice?.value].filter((part) => part != null).join(' in ') || check.metric,
      );
    if (names.length === 0) return null;
    return `Too few rows to tell a drop from chance, even if every row broke: ${quoteList([...new Set(names)])}. Add rows, or guard these with a floor.`;
  },
};

export function noticesOf(facts: NoticeFacts): Notice[] {
  return Object.entries(NOTICES).flatMap(([code, describe]) => {
    const message = describe(facts);
    return message === null ? [] : [{ code, message }];
  });
}
