import { element, figure, notes, section } from '../../page/dom.js';
import type { TaskPage } from '../../page/task-page.js';
import { quote, visible } from '../../text/text.js';
import type { DrawnImage } from './pictures.js';

const OUTLINE = 'outline: 1px solid #8886';
const PICTURE = `display: block; width: 216px; max-height: 324px; object-fit: contain; image-rendering: pixelated; ${OUTLINE}`;

function imageFigure({ id, pictures, key }: DrawnImage, rank: number): HTMLElement {
  const panels = Object.entries(pictures).map(([title, png]) => {
    const picture = element('img', { src: `data:image/png;base64,${png}`, alt: title, style: PICTURE });
    return element('div', {}, element('small', {}, title), picture);
  });
  const entries = key.map(([name, colour]) => {
    const swatch = `border-left: 1em solid #${colour.toString(16).padStart(6, '0')}; padding: 0 4px; ${OUTLINE}`;
    return element('small', { style: swatch }, visible(name));
  });
  const parts = [element('div', { class: 'panels' }, ...panels), element('p', { class: 'panels' }, ...entries)];
  return Object.assign(figure(`Image ${quote(id)}`, ...parts), { id: `image-${rank + 1}` });
}

export const masksPage: TaskPage = {
  sections({ pageData = [], hasRuns }) {
    const images = pageData as DrawnImage[];
    const caption = notes(
      'Large masks are scaled down, and ignored pixels are white.',
      hasRuns && 'These are the first run’s masks.',
      images[0]?.lacksBaseline && 'Only the baseline’s counts were kept, so all of this model’s errors are marked.',
    );
    return images.length > 0 ? [section('images', 'Masks', caption, ...images.map(imageFigure))] : [];
  },
};
