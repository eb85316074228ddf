import * as Plot from '@observablehq/plot';

import { unquoted } from '../text/text.js';
import type { MatrixModel, Mode, Place } from './matrix-model.js';

const MOST_DOTS = 3000;
const LARGEST_RADIUS = 6;
/** How far outside a dot a click still counts, in pixels. */
const REACH = 4;

/** The whole of a large matrix, as a dot for each of its strongest confusions. */
export function overview(
  model: MatrixModel,
  mode: Mode,
  chosen: Place | null,
  onPick: (place: Place) => void,
): Element {
  const size = model.result.classes.length;
  const all = model
    .confusions()
    .map((cell) => ({ x: cell[1], y: cell[0], ...model.shade(cell, mode) }))
    .filter(({ depth }) => depth > 0)
    .sort((a, b) => b.depth - a.depth);
  // Cutting among equals would draw the first rows only, which looks like a pattern.
  const stronger = all.filter(({ depth }) => depth > (all[MOST_DOTS]?.depth ?? 0));
  const dots = stronger.length > 0 ? stronger : all;
  const radius = ({ depth }: (typeof dots)[number]): number => Math.max(1, depth * LARGEST_RADIUS);
  const axis = {
    domain: [-0.5, size - 0.5],
    ticks: Array.from({ length: 5 }, (_, tick) => Math.floor((tick * size) / 5)),
    tickFormat: (place: number) => unquoted(model.columnName(place, 9)),
  };
  const title = ({ x, y, text }: (typeof dots)[number]): string => unquoted(`${model.cellName(y, x)}: ${text}`);
  const isOnMap = chosen && [chosen.row, chosen.column].every((place) => place >= 0 && place < size);
  const plot = Plot.plot({
    ariaLabel: 'Confusions among all the classes',
    width: 336,
    height: 320,
    marginLeft: 70,
    marginTop: 70,
    marginRight: 36,
    marginBottom: 10,
    style: { fontSize: '12px' },
    x: { ...axis, axis: 'top', tickRotate: -35, label: 'predicted', labelAnchor: 'center', labelArrow: 'none' },
    y: { ...axis, reverse: true, label: 'truth', labelAnchor: 'center', labelArrow: 'none' },
    r: { type: 'identity' },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      Plot.dot(dots.toReversed(), {
        x: 'x',
        y: 'y',
        r: radius,
        sort: null as never,
        title,
        fillOpacity: 0.7,
        fill: ({ good }) => (good ? 'var(--good)' : 'var(--bad)'),
      }),
      Plot.dot(isOnMap ? [[chosen.column, chosen.row]] : [], {
        r: LARGEST_RADIUS + 3,
        strokeWidth: 2,
        ariaLabel: () => 'chosen cell',
      }),
    ],
  }) as SVGSVGElement & Plot.Plot;
  // Plot's own pointer takes the nearest centre, however small its dot, and every second click only lets go of it.
  plot.addEventListener('click', ({ clientX, clientY }) => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(plot.getScreenCTM()?.inverse());
    const [x, y] = [plot.scale('x'), plot.scale('y')];
    const gap = (dot: (typeof dots)[number]): number =>
      Math.hypot(x?.apply(dot.x) - at.x, y?.apply(dot.y) - at.y) - radius(dot);
    const near = dots.filter((dot) => gap(dot) <= REACH);
    const [hit] = near.sort((a, b) => gap(a) - gap(b));
    if (hit) onPick({ row: hit.y, column: hit.x });
  });
  return plot;
}
