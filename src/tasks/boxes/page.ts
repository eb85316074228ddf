import * as Plot from '@observablehq/plot';
import { chart } from '../../page/chart.js';
import { element, figure, folded, notes, section } from '../../page/dom.js';
import type { TaskPage } from '../../page/task-page.js';
import type { PageResult } from '../../report/page-data.js';
import { decimal } from '../../text/numbers.js';
import { formatCount, plural, quote, shorten, visible } from '../../text/text.js';
import { MOST_DRAWN } from './box.js';
import type { BoxPageData } from './results.js';

type Image = NonNullable<PageResult['images']>[number];
type Box = Image['truth'][number];
type Frame = Pick<Box, 'x1' | 'y1' | 'x2' | 'y2'>;

const OPEN_IMAGES = 4;
const PANEL = { width: 264, tallest: 264, margin: 16 };
/** With more boxes in a panel, the names of the right ones would hide those of the wrong ones. */
const MOST_NAMED = 6;

/** The image's size is not known, so the frame is the part that holds boxes. */
function frameOf({ truth, baseline, prediction }: Image): Frame {
  const boxes = [...truth, ...baseline, ...prediction];
  const edge = (side: keyof Frame, pick: typeof Math.min): number => pick(...boxes.map((box) => box[side]));
  return { x1: edge('x1', Math.min), y1: edge('y1', Math.min), x2: edge('x2', Math.max), y2: edge('y2', Math.max) };
}

function nameOf({ label, score }: Box, most = 60): string {
  return `${visible(shorten(label, most))}${score === null ? '' : ` ${decimal(score, 2)}`}`;
}

/** A result of an earlier release does not say which errors are new. */
const isNewError = ({ isMatched, isNew = true }: Box): boolean => !isMatched && isNew;

/** One model's boxes over the true ones. `lost` are the true boxes to pick out. */
function panel(title: string, { x1, y1, x2, y2 }: Frame, truth: Box[], lost: Box[], predicted: Box[]): HTMLElement {
  const { width, tallest, margin } = PANEL;
  const scale = Math.min((width - 2 * margin) / (x2 - x1 || 1), (tallest - 2 * margin) / (y2 - y1 || 1));
  const height = Math.round((y2 - y1) * scale) + 2 * margin;
  const left = (width - (x2 - x1) * scale) / 2;
  const corners = { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2' };
  const colour = ({ isMatched }: Box): string => (isMatched ? 'var(--line)' : 'var(--extra)');
  const strokeWidth = (box: Box): number => (isNewError(box) ? 3 : 1.25);
  const lostColour = (box: Box): string => (isNewError(box) ? 'var(--red)' : 'currentColor');
  const isNamed = ({ isMatched }: Box): boolean => !isMatched || predicted.length <= MOST_NAMED;
  // A name runs towards the middle, so that the panel's edge does not cut it.
  const names = (boxes: Box[], options: Plot.TextOptions): Plot.Markish[] =>
    (['x1', 'x2'] as const).map((x) =>
      Plot.text(
        boxes.filter((box) => box.x1 > (x1 + x2) / 2 === (x === 'x2')),
        {
          x,
          textAnchor: x === 'x1' ? 'start' : 'end',
          text: (box) => nameOf(box, 14),
          fontSize: 11,
          stroke: 'var(--tint)',
          ...options,
        },
      ),
    );
  const plot = chart(title, {
    width,
    height,
    style: { background: 'var(--tint)' },
    x: { domain: [x1, x2], range: [left, width - left], axis: null },
    y: { domain: [y1, y2], range: [margin, height - margin], axis: null },
    color: { type: 'identity' },
    marks: [
      Plot.rect(truth, { ...corners, fill: 'currentColor', fillOpacity: 0.16, title: (box) => `True: ${nameOf(box)}` }),
      Plot.rect(lost, {
        ...corners,
        stroke: lostColour,
        strokeWidth,
        strokeDasharray: '4 3',
        ariaLabel: (box) => (isNewError(box) ? 'true box that broke' : 'true box that both models miss'),
      }),
      Plot.rect(predicted, {
        ...corners,
        stroke: colour,
        strokeWidth,
        title: (box) => `Predicted: ${nameOf(box)}`,
      }),
      ...names(predicted.filter(isNamed), { y: 'y1', dy: -7, fill: colour }),
      ...names(lost, { y: 'y2', dy: 7, fill: lostColour }),
    ],
  });
  return element('div', {}, element('small', {}, title), plot);
}

function imageFigure(image: Image, rank: number): HTMLElement {
  const { id, name = id, broken, fixed, added = 0, truth, baseline, prediction } = image;
  const frame = frameOf(image);
  const changes = [
    broken > 0 && `${plural(broken, 'box', 'boxes')} broke`,
    added > 0 && plural(added, 'new false box', 'new false boxes'),
    fixed > 0 && `${formatCount(fixed)} fixed`,
    [truth, baseline, prediction].some(({ length }) => length >= MOST_DRAWN) && `at most ${MOST_DRAWN} drawn`,
  ];
  const lost = truth.filter(({ isMatched }) => !isMatched);
  const panels = [panel('Baseline', frame, truth, [], baseline), panel('Now', frame, truth, lost, prediction)];
  const caption = `Image ${quote(name, 40)}: ${changes.filter(Boolean).join(', ')}`;
  return Object.assign(figure(caption, element('div', { class: 'panels' }, ...panels)), { id: `image-${rank + 1}` });
}

/** The true, old and new boxes of the images that lost most. No image file is read. */
function imagesSection({ images = [], hasRuns }: PageResult, worsened = 0): HTMLElement[] {
  if (images.length === 0) return [];
  const figures = images.map(imageFigure);
  const group = (some: HTMLElement[]): HTMLElement => element('div', { class: 'images' }, ...some);
  const rest = figures.slice(OPEN_IMAGES);
  const key = notes(
    worsened > images.length && `These are ${images.length} of the ${formatCount(worsened)} images that got worse.`,
    'Grey areas are the true boxes. A thick dashed red edge marks one that broke, and a thin dashed edge one that the baseline missed too.',
    'A blue box is a hit. An orange one is false, and thick if it is new. Only the part of the image that holds boxes is drawn.',
    hasRuns && 'These are the first run’s boxes.',
  );
  const more = rest.length > 0 ? folded(plural(rest.length, 'more image'), group(rest)) : '';
  return [section('images', 'The images that lost most', key, group(figures.slice(0, OPEN_IMAGES)), more)];
}

const dataOf = ({ pageData }: PageResult): BoxPageData | undefined => pageData as BoxPageData | undefined;

export const boxesPage: TaskPage = {
  sections: (result) => imagesSection(result, dataOf(result)?.worsened),
  allClasses: (result) => dataOf(result)?.allClasses,
  thresholdAdvice: (_result, _label, threshold) =>
    `To keep the boxes from this score up, set ${quote(`decision-threshold: ${threshold}`)}. It holds for every class.`,
};
