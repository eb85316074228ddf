import * as Plot from '@observablehq/plot';
import type { Matrix, MatrixData, Place, PlacedCell } from '../report/matrix.js';
import { unquoted } from '../text/text.js';
import { chart } from './chart.js';
import { type Mode, type Shade, shaderOf } from './heat-map.js';

const MOST_DOTS = 3000;
const LARGEST_RADIUS = 6;
/** How far outside a dot a click still counts, in pixels. */
const REACH = 4;

/** The cells between two classes, the largest first. */
export function mixUpsIn({ cells }: MatrixData): PlacedCell[] {
  return cells.filter(({ truth, prediction }) => truth !== prediction && truth >= 0 && prediction >= 0);
}

/** The whole of a large matrix, as a dot for each of its strongest confusions. */
export function overview(
  matrix: Matrix,
  mode: Mode,
  chosen: Place | undefined,
  onPick: (place: Place) => void,
): Element {
  const [size, shade] = [matrix.data.labels.length, shaderOf(matrix, mode)];
  const all = mixUpsIn(matrix.data)
    .map((cell) => ({ ...cell, ...shade(cell) }))
    .filter(({ depth }) => depth > 0)
    .sort((a, b) => b.depth - a.depth);
  // Cutting among equals would draw the first rows only, which looks like a pattern.
  const stronger = all.filter(({ depth }) => depth > (all[MOST_DOTS]?.depth ?? 0));
  const dots = (stronger.length > 0 ? stronger : all).toReversed();
  const radius = ({ depth }: Shade): number => Math.max(1, depth * LARGEST_RADIUS);
  const title = (dot: Place & Shade): string => unquoted(`${matrix.cellName(dot)}: ${dot.text}`);
  const axis: Plot.ScaleOptions = {
    domain: [-0.5, size - 0.5],
    ticks: Array.from({ length: 5 }, (_, tick) => Math.floor((tick * size) / 5)),
    tickFormat: (place: number) => unquoted(matrix.name('prediction', place, 9)),
    labelAnchor: 'center',
    labelArrow: 'none',
  };
  const at = { x: 'prediction', y: 'truth', sort: null as never };
  const ringed = chosen && chosen.truth >= 0 && chosen.prediction >= 0 ? [chosen] : [];
  const reach = { stroke: 'transparent', strokeWidth: 2 * REACH };
  const ring = { r: LARGEST_RADIUS + 3, strokeWidth: 2, pointerEvents: 'none', ariaLabel: () => 'chosen cell' };
  const plot = chart('Confusions among all the classes', {
    height: 320,
    marginTop: 70,
    marginLeft: 70,
    marginRight: 30,
    marginBottom: 10,
    x: { ...axis, axis: 'top', tickRotate: -35, label: 'predicted' },
    y: { ...axis, reverse: true, label: 'truth' },
    r: { type: 'identity' },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      Plot.dot(dots, { ...at, ...reach, r: radius, title, fill: 'colour', fillOpacity: 0.7, className: 'dots' }),
      Plot.dot(ringed, { ...at, ...ring }),
    ],
  });
  // Plot's own pointer takes the nearest centre, however small its dot, and every second click only lets go of it.
  for (const [index, circle] of plot.querySelectorAll('.dots circle').entries())
    circle.addEventListener('click', () => onPick(dots[index]));
  return plot;
}
