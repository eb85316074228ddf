import { type Block, type Line, small, table } from '../../report/blocks.js';
import { countsCaption, countsCompare } from '../../report/changed-cells.js';
import { distinctLength, failureMark, hasMoved, signedWhole } from '../../report/wording.js';
import type { Result } from '../../result/schema.js';
import { changeOf, decimal, signed, TOLERANCE } from '../../text/numbers.js';
import { formatCount, plural, quote } from '../../text/text.js';

/** What stands for the matrix where a row has a set of labels: a line for each label. */
export function labelTable(result: Result, kept: string[]): Block[] {
  const { baseline, classes } = result;
  const length = distinctLength(kept, 40);
  const rows = kept.flatMap((label) => {
    const [own, after, before] = [result, baseline?.candidate, baseline].map((side) =>
      side?.classes.find((entry) => entry.label === label),
    );
    if (!own) return [];
    const counts = (['tp', 'fn', 'fp', 'tn'] as const).map((part): Line => {
      const count = own[part] ?? 0;
      const change = countsCompare(result) ? changeOf(after?.[part], before?.[part]) : null;
      return [
        formatCount(count),
        ...(hasMoved(change) && Math.abs(change) > TOLERANCE * count ? [{ aside: signedWhole(change) }] : []),
      ];
    });
    const margins = ['recall', 'precision'].map((name): Line => {
      const change = changeOf(after?.metrics[name], before?.metrics[name]);
      return [
        decimal(own.metrics[name]),
        ...(hasMoved(change) ? [{ aside: signed(change) }] : []),
        failureMark(result, label, name),
      ];
    });
    return [[quote(label, length), ...counts, ...margins]];
  });
  const rest =
    classes.length > kept.length
      ? [small(`The table of classes has ${plural(classes.length - kept.length, 'more label')}.`)]
      : [];
  return [
    table(1, ['Label', 'Found', 'Missed', 'Extra', 'Rightly absent', 'Recall', 'Precision'], rows),
    ...countsCaption(result),
    ...rest,
  ];
}
