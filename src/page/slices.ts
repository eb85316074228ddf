import type { PageResult } from '../report/page-data.js';
import { hasFailed, type PageSlice, type SliceCheck } from '../report/page-slices.js';
import { sliceName } from '../report/wording.js';
import { isNumberMetric, valueText } from '../result/metric-words.js';
import { decimal } from '../text/numbers.js';
import { capitalised, type Noun, plural, quote, quoteLong } from '../text/text.js';
import { changeColumn, colouredChange, countColumn, valueColumn } from './columns.js';
import { type Child, element, inline, paragraph, section } from './dom.js';
import { type Column, sortableTable } from './sortable.js';

/** What a rule checked in each slice. Where it checks every class, that is the worst class. */
function ruleColumn(rule: string): Column<PageSlice> {
  const checkIn = ({ checks }: PageSlice): SliceCheck | undefined => checks.find((check) => check.rule === rule);
  const cell = (slice: PageSlice): Child[] => {
    const check = checkIn(slice);
    if (!check) return ['–'];
    const { metric, class: label, form, value, change, status } = check;
    const shown = valueText(metric, value);
    const figure = status === 'fail' ? element('strong', { class: 'worse' }, `✗ ${shown}`) : shown;
    const moved =
      change === null ? [] : [' (', colouredChange(change, metric, label === null ? 'overall' : 'class', form), ')'];
    const notes = [label !== null && `of ${quote(label, 30)}`, status === 'skip' && 'not checked'].filter(Boolean);
    return [figure, ...moved, element('small', {}, ...inline(notes.join(', ')))];
  };
  return { title: quoteLong(rule), key: (slice) => checkIn(slice)?.value ?? null, cell };
}

function fellColumn(item: Noun): Column<PageSlice> {
  const cell = ({ fell }: PageSlice): Child[] =>
    fell
      ? [
          element('span', { class: 'worse' }, `${decimal(fell.baseline)} to ${decimal(fell.value)}`),
          element('small', {}, ...inline(`of ${quote(fell.class, 30)}, on ${plural(fell.rows, ...item)}`)),
        ]
      : ['–'];
  return { title: 'Recall that fell', key: ({ fell }) => (fell ? fell.value - fell.baseline : null), cell };
}

export function slicesSection({ slices, sliceMetrics, row, item }: PageResult): HTMLElement[] {
  if (slices.length === 0) return [];
  const rules = [...new Set(slices.flatMap(({ checks }) => checks.map(({ rule }) => rule)))];
  const isChecked = (name: string): boolean =>
    slices.every(({ checks }) => checks.some(({ metric }) => metric === name));
  const known = Object.keys(slices[0].metrics);
  const measured = [
    ...sliceMetrics.filter((name) => known.includes(name)),
    ...known.filter((name) => isNumberMetric(name) && !isChecked(name)),
  ].flatMap((name) => [
    valueColumn(name, 'overall', (slice: PageSlice) => slice.metrics[name]),
    ...(slices.some(({ baseline }) => baseline && name in baseline.change)
      ? [changeColumn(name, 'overall', (slice: PageSlice) => slice.baseline?.change[name] ?? null)]
      : []),
  ]);
  const columns: Column<PageSlice>[] = [
    {
      title: 'Slice',
      words: true,
      key: ({ column, value }) => `${column} ${value}`,
      cell: (slice) => inline(sliceName(slice)),
    },
    countColumn(capitalised(row[1]), ({ rows }) => rows),
    ...rules.map(ruleColumn),
    ...(slices.some(({ fell }) => fell) ? [fellColumn(item)] : []),
    ...measured,
  ];
  const note = 'Under a rule stands the value that it checked. For a rule on every class, that is the worst class’s.';
  return [
    section(
      'slices',
      'Slices',
      ...(rules.length > 0 ? [paragraph(note, 'small')] : []),
      sortableTable('slices', slices, columns, { hasFailed }),
    ),
  ];
}
