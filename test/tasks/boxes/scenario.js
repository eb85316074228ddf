import { times } from '../../support/cases.js';

const CLASSES = ['a', 'b', 'c'];

/** An answer is a list of classes, whose boxes stand side by side. An image without any is a row without a box. */
function boxRows({ label, prediction, ...image }) {
  const shift = prediction ? Number.parseInt(image.id.slice(1), 10) % 7 : 0;
  const rows = (prediction ?? label).map((name, place) => ({
    ...image,
    label: name,
    ...{ x1: 100 * place + shift, y1: 0, x2: 100 * place + 30 * (place + 1), y2: 40 },
    ...(prediction && { score: 0.3 + shift / 10 + place / 100 }),
  }));
  return rows.length > 0 ? rows : [{ ...image, label: null, x1: null, y1: null, x2: null, y2: null, score: null }];
}

/** Boxes, as a task of support/scenarios.ts. */
export const BOX_SCENARIO = {
  options: { task: 'boxes' },
  truth: (random) => times(random.below(4), () => random.pick(CLASSES)),
  mistake: (truth, random) => [...truth, ''].map((own) => random.pick(CLASSES.filter((name) => name !== own))),
  features: [],
  rules: ['map50 drop <= 0.02 + noise per region', 'ap[a] drop <= 0.01 + noise', 'map >= 0.3 where age >= 30'],
  lacks: /^(accuracy|selection_rate)/,
  recordsOf: boxRows,
};
