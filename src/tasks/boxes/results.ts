import { ABSENT } from '../../data/rows.js';
import type { GateOutput } from '../../gate/gate.js';
import type { GateInput } from '../../gate/gate-input.js';
import { truthRecordsOf } from '../../input/models/read-model.js';
import type { Candidate } from '../../input/rows/raw-model.js';
import type { Result } from '../../result/schema.js';
import type { Column, ResultTable } from '../../result/table-schema.js';
import { changeOf, decimal } from '../../text/numbers.js';
import { listed, plural, quote, shorten } from '../../text/text.js';
import type { Pair } from '../items/answers.js';
import { type ChangedRow, changedRows, type Examples, errorResults, withErrors } from '../items/error-tables.js';
import { type Items, itemsOf } from '../items/items.js';
import type { ShowRows } from '../task-module.js';
import { BOX_WIDTH, boxOverlap, MOST_DRAWN, partOf, SCORE } from './box.js';
import { type BoxAnswers, MOST_OF_A_CLASS } from './box-answers.js';
import { allClassCurves, classCurves, type SweptCurves } from './curves.js';
import type { Truth } from './files/box-file.js';

export interface BoxPageData {
  allClasses: SweptCurves;
  /** How many images lost a box or gained a false one. */
  worsened: number;
}

type DrawnImage = NonNullable<Result['images']>[number];

/** The page draws so many, and also those of the boxes that the comment lists. */
const WORST_IMAGES = 30;
const NAMED_IMAGES = 3;
const LONGEST_NAME = 120;

function fileNameOf(candidate: Candidate, { dataset }: GateInput, row: number): string | undefined {
  return truthRecordsOf<Truth>(candidate).boxes.imageWithId(dataset.idOf?.(row) ?? '')?.fileName || undefined;
}

function cornersOf(items: Items, box: number): Record<'x1' | 'y1' | 'x2' | 'y2', number> {
  const [x1, y1, width, height] = items.details.subarray(box * BOX_WIDTH);
  const rounded = (value: number): number => Number(value.toPrecision(6));
  return { x1: rounded(x1), y1: rounded(y1), x2: rounded(x1 + width), y2: rounded(y1 + height) };
}

/** Gives each example its kind of error, its image's name, its place and its scores. */
export function showBoxes(examples: Examples, gateInput: GateInput, candidate: Candidate): void {
  const answers = gateInput.dataset.answers as BoxAnswers;
  const { items } = answers;
  const scoreOf = (box = ABSENT): string => (box === ABSENT ? '' : decimal(partOf(items, box, SCORE)));
  for (const [example, outcome, { trueItem, item }] of withErrors(examples, gateInput.dataset)) {
    const isExtra = outcome.index === ABSENT;
    // A box is often missed only because its score fell under the threshold.
    const fits = (box: number): boolean =>
      items.classes[box] === items.classes[trueItem] && boxOverlap(items, box, trueItem) >= answers.leastOverlap;
    const partnerIn = (answer: number): number | undefined => {
      const partner = answers.matching(gateInput.dataset.truth[outcome.row], answer)[outcome.index].item;
      return partner === ABSENT ? itemsOf(items, answer).find(fits) : partner;
    };
    const { prediction, baseline } = outcome.answers;
    const image = fileNameOf(candidate, gateInput, outcome.row);
    example.shown = {
      ...(image && !Object.values(example.shown).includes(image) && { image }),
      box: Object.values(cornersOf(items, isExtra ? item : trueItem)).join(', '),
      ...(baseline !== null && !isExtra && { 'baseline score': scoreOf(partnerIn(baseline)) }),
      score: scoreOf(item === ABSENT || outcome.truth === outcome.prediction ? partnerIn(prediction) : item),
      ...example.shown,
    };
  }
}

/** The true boxes of an image, and those of both models' first runs. Where there are too many, the right ones go first. */
function drawnImage(change: ChangedRow, { dataset, classes }: GateInput, name?: string): DrawnImage {
  const answers = dataset.answers as BoxAnswers;
  const drawn = (answer: number, side: 'trueItem' | 'item', newlyWrong: Set<number>): DrawnImage['truth'] => {
    const rankOf = (pair: Pair): number => Number(pair.kind !== 'hit') + Number(newlyWrong.has(pair[side]));
    return answers
      .matching(dataset.truth[change.row], answer)
      .filter((pair) => pair[side] !== ABSENT)
      .sort((a, b) => rankOf(b) - rankOf(a))
      .slice(0, MOST_DRAWN)
      .map(({ kind, [side]: box }) => ({
        label: classes.names[answers.items.classes[box]],
        ...cornersOf(answers.items, box),
        score: side === 'item' ? partOf(answers.items, box, SCORE) : null,
        isMatched: kind === 'hit',
        isNew: newlyWrong.has(box),
      }));
  };
  return {
    id: shorten(dataset.idOf?.(change.row) ?? '', LONGEST_NAME),
    name: name && shorten(name, LONGEST_NAME),
    broken: change.broken.size,
    fixed: change.fixed,
    added: change.added.length,
    truth: drawn(change.answers.prediction, 'trueItem', change.broken),
    baseline: drawn(change.answers.baseline, 'item', new Set()),
    prediction: drawn(change.answers.prediction, 'item', new Set(change.newlyFalse.map(({ item }) => item))),
  };
}

function sizeTable({ metrics, baseline }: Result): ResultTable {
  const rows = ['small', 'medium', 'large'].flatMap((size) => {
    const [now, before] = [baseline?.candidate.metrics ?? metrics, baseline?.metrics].map((of) => of?.[`map_${size}`]);
    if (typeof now !== 'number') return [];
    return [baseline ? [size, before ?? null, { value: now, change: changeOf(now, before) }] : [size, now]];
  });
  const titles = baseline ? ['Baseline', 'Now'] : ['Now'];
  return {
    id: 'sizes',
    title: 'mAP by size of box',
    caption: 'A small box has an area of up to 32² pixels, and a large one of 96² or more.',
    columns: [
      { title: 'Size', kind: 'text' },
      ...titles.map((title): Column => ({ title, kind: 'share', better: 'higher' })),
    ],
    rows,
    comment: 'folded',
  };
}

function worstImages(images: DrawnImage[]): ResultTable[] {
  const named = images
    .filter(({ broken }) => broken > 0)
    .slice(0, NAMED_IMAGES)
    .map(({ id, name, broken }) => `${quote(name ?? id)} (${plural(broken, 'box', 'boxes')})`);
  const title = 'Images that lost most';
  const sentence = `${title}: ${listed(named)}.`;
  const table = { id: 'worst-images', title, sentence, columns: [], rows: [], namesRows: true };
  return named.length > 0 ? [{ ...table, comment: 'none' }] : [];
}

export async function boxResults(output: GateOutput, candidate: Candidate, show: ShowRows): Promise<Partial<Result>> {
  const { result, whole, gateInput, exampleOutcomes } = output;
  const changed = changedRows(output);
  const worsened = changed
    .filter(({ broken, added }) => broken.size + added.length > 0)
    .sort((a, b) => b.broken.size - a.broken.size || b.added.length - a.added.length || a.fixed - b.fixed);
  const inComment = new Set(result.baseline?.brokenRows.map((example) => exampleOutcomes.get(example)?.row));
  const drawn = worsened.filter(({ row }, rank) => rank < WORST_IMAGES || inComment.has(row));
  const images = drawn.map((change) => drawnImage(change, gateInput, fileNameOf(candidate, gateInput, change.row)));
  const links = new Map(drawn.map(({ row }, rank) => [row, { to: `image-${rank + 1}` }]));
  const { tables = [], ...errors } = await errorResults(output, changed, async (newFalse) => {
    await show(newFalse);
    for (const [example, { row }] of [...exampleOutcomes, ...newFalse])
      if (links.has(row)) example.link = links.get(row);
  });

  const { isCrowded } = gateInput.dataset.answers as BoxAnswers;
  const message = `An image has over ${MOST_OF_A_CLASS} true boxes of one class, so every prediction counts, where pycocotools counts the best ${MOST_OF_A_CLASS} of a class in an image.`;
  return {
    ...errors,
    curves: classCurves(output),
    notices: [...result.notices, ...(isCrowded ? [{ code: 'crowded-images', message }] : [])],
    tables: [...tables, ...worstImages(images), sizeTable(result)],
    pageData: { allClasses: allClassCurves(output), worsened: worsened.length } satisfies BoxPageData,
    ...(whole.compared?.pair && { images }),
  };
}
