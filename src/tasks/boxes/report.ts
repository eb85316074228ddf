import { type Block, text } from '../../report/blocks.js';
import { overall, type TaskReport } from '../../report/task-report.js';
import { NOUNS } from '../../result/nouns.js';
import type { Result } from '../../result/schema.js';
import { listed, plural, quote } from '../../text/text.js';
import { itemReport } from '../items/report.js';

const MOST_IMAGES = 3;

function worstImages({ images = [] }: Result): Block[] {
  const named = images
    .filter(({ broken }) => broken > 0)
    .slice(0, MOST_IMAGES)
    .map(({ id, broken }) => `${quote(id)} (${plural(broken, ...NOUNS.boxes.item)})`);
  return named.length > 0 ? [text([{ strong: 'Images that lost most:' }, ` ${listed(named)}.`])] : [];
}

const ofItems = itemReport(NOUNS.boxes, 'only a box that is off: it has the right class, but overlaps too little');

export const boxesReport: TaskReport = {
  ...ofItems,
  leadingMetrics: ['map', 'map50'],

  headlines: () => overall('map', 'map50', 'micro_f1', 'micro_precision', 'micro_recall'),
  errors: (result, areHidden) => [...ofItems.errors(result, areHidden), ...worstImages(result)],
};
