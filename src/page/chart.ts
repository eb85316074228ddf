import * as Plot from '@observablehq/plot';

export const NEW_LINE = { stroke: 'var(--line)', strokeWidth: 2 };
export const BASELINE_LINE = { stroke: '#e69f00', strokeWidth: 2, strokeDasharray: '5 4' };
export const BOTH_LINES = 'The solid blue line is this model, and the dashed orange one the baseline.';

/** `title` is what a screen reader says of it. */
export function chart(title: string, options: Plot.PlotOptions): Element {
  return Plot.plot({ ariaLabel: title, width: 320, marginTop: 26, marginBottom: 38, ...options });
}

/** The baseline's line, if it has one, under this model's. */
export function bothLines<Data>(
  { now, baseline }: { now: Data; baseline: Data | null },
  pointsOf: (data: Data) => number[][],
  curve?: Plot.CurveName,
): Plot.Markish {
  return [
    baseline && Plot.line(pointsOf(baseline), { curve, ...BASELINE_LINE }),
    Plot.line(pointsOf(now), { curve, ...NEW_LINE }),
  ];
}
