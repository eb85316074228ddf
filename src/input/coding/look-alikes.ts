import type { NamedColumn } from '../../data/dataset.js';
import { normaliseLabel } from '../../data/labels.js';
import type { Notice } from '../../data/notice.js';
import { listed, quote } from '../../text/text.js';
import type { LabelOptions } from '../labels/label-options.js';
import type { Candidate } from '../rows/raw-model.js';

const EXAMPLES = 3;

function folded(label: string): string {
  return label.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

/** Each of `some` that differs from one of `others` only in case, width or a final point, with that other. */
function alike(some: string[], others: string[]): string[] {
  const first = new Map(others.toReversed().map((label) => [folded(label), label]));
  return some.flatMap((label) => {
    const other = first.get(folded(label)) ?? label;
    return other === label ? [] : [`${quote(other)} beside ${quote(label)}`];
  });
}

/** Spellings that are kept apart, but may be slips. Listing a class in `labels` vouches for it. */
export function lookAlikeNotices(
  { truth, runs }: Candidate,
  classes: string[],
  slices: NamedColumn[],
  labelOptions: LabelOptions,
): Notice[] {
  const declared = new Set(labelOptions.declared);
  const written = new Set(
    [...truth.values, ...runs.flatMap(({ prediction }) => prediction.values)].map(normaliseLabel),
  );
  const found = {
    'These count as different classes': alike(
      classes.filter((label) => !declared.has(label)),
      classes,
    ),
    'These count as different slices': slices.flatMap(({ values }) => alike(values, values)),
    '`label-map` renames exact spellings only': alike(
      [...labelOptions.renames.keys()].filter((label) => !written.has(label)),
      [...written].filter((label) => !labelOptions.renames.has(label)),
    ),
  };
  return Object.entries(found)
    .filter(([, pairs]) => pairs.length > 0)
    .map(([lead, pairs]) => ({
      code: 'look-alikes',
      message: `${lead}: ${listed(pairs.slice(0, EXAMPLES), pairs.length)}. If they are the same, spell them alike.`,
    }));
}
