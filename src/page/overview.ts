import * as Plot from '@observablehq/plot';
import type { PageCell } from '../report/page-data.js';
import { quote, unquoted } from '../text/text.js';
import type { MatrixModel, Mode } from './matrix-model.js';

const MOST_DOTS = 3000;

/** The whole of a large matrix, as a dot for each of its strongest confusions. */
export function overview(model: MatrixModel, mode: Mode, onPick: (cell: PageCell) => void): Element {
  const size = model.result.classes.length;
  const all = model.result.cells
    .filter(([row, column]) => row !== column && column < size)
    .map((cell) => ({ cell, x: cell[1], y: cell[0], ...model.shade(cell, mode) }))
    .filter(({ depth }) => depth > 0)
    .sort((a, b) => b.depth - a.depth);
  // Cutting among equals would draw the first rows only, which looks like a pattern.
  const stronger = all.filter(({ depth }) => depth > (all[MOST_DOTS]?.depth ?? 0));
  const dots = stronger.length > 0 ? stronger : all;
  const axis = {
    domain: [-0.5, size - 0.5],
    ticks: Array.from({ length: 5 }, (_, tick) => Math.floor((tick * size) / 5)),
    tickFormat: (place: number) => unquoted(quote(model.label(place), 9)),
  };
  const title = ({ x, y, text }: (typeof dots)[number]): string => unquoted(`${model.cellName(y, x)}: ${text}`);
  const plot = Plot.plot({
    ariaLabel: 'Confusions among all the classes',
    width: 360,
    height: 350,
    marginLeft: 70,
    marginTop: 44,
    marginBottom: 10,
    style: { fontSize: '12px' },
    x: { ...axis, axis: 'top', label: 'predicted', labelAnchor: 'center', labelArrow: 'none' },
    y: { ...axis, reverse: true, label: 'truth', labelAnchor: 'center', labelArrow: 'none' },
    r: { type: 'linear', domain: [0, 1], range: [0, 6] },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      Plot.dot(dots, {
        x: 'x',
        y: 'y',
        r: 'depth',
        fillOpacity: 0.7,
        fill: ({ good }) => (good ? 'var(--good)' : 'var(--bad)'),
      }),
      Plot.tip(dots, Plot.pointer({ x: 'x', y: 'y', title })),
    ],
  });
  plot.addEventListener('click', () => plot.value && onPick(plot.value.cell));
  return plot;
}
