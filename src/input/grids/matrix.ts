import type { Root } from '../../formats/files.js';
import { quote, quoteLong } from '../../text/text.js';
import { countOf, placed } from '../cells/cells.js';
import { LabelBuilder } from '../cells/label-column.js';
import type { LabelOptions } from '../labels/label-options.js';
import { type Candidate, checkedSize, plainModel } from '../rows/raw-model.js';
import { type GridCell, readGrid } from './grid.js';
import { readOutcomes } from './named-counts.js';
import { isOutcomes, type Outcomes, parseOutcomes } from './outcomes.js';

/** Reads a confusion matrix in either form as a run whose rows are its cells. */
export function readMatrix(
  option: 'confusion-matrix' | 'baseline',
  text: string,
  labelOptions: LabelOptions,
  root?: Root,
): Candidate {
  const outcomes = parseOutcomes(option, text, ['tp', 'fn', 'fp', 'tn']) ?? readOutcomes(option, text, root);
  const [negative, positive] = binaryClasses(labelOptions);
  const cells = outcomes
    ? outcomeCells(outcomes, positive, negative, isOutcomes(text) ? quote(option) : quoteLong(text))
    : readGrid(option, text, labelOptions.declared, root);

  let place = '';
  const [truth, prediction] = [new LabelBuilder('truth', () => place), new LabelBuilder('prediction', () => place)];
  const counts: number[] = [];
  try {
    for (const cell of cells) {
      place = cell.place;
      const count = countOf(cell.text);
      // A zero on the diagonal is kept, so that its class stays known.
      if (count === 0 && cell.truth !== cell.prediction) continue;
      truth.push(cell.truth);
      prediction.push(cell.prediction);
      counts.push(count);
    }
  } catch (error) {
    throw placed(error, place);
  }
  const shown = (root?.prefix ?? '') + text;
  const run = { ...plainModel(shown, truth.finish(), prediction.finish()), counts: Float64Array.from(counts) };
  const rows = checkedSize(run, 'the matrix');
  const source = { role: option, path: shown, rows, columns: 'truth in rows, predictions in columns' };
  return { ...run, form: 'matrix', positive: outcomes ? positive : undefined, sources: [source] };
}

/** With `labels`, the second is the positive class unless `positive` says otherwise. */
function binaryClasses({ declared, positive: given }: LabelOptions): [negative: string, positive: string] {
  const positive = given ?? declared?.[1] ?? 'positive';
  const opposite = new Map([
    ['1', '0'],
    ['0', '1'],
    ['true', 'false'],
    ['negative', 'positive'],
  ]).get(positive);
  return [declared?.find((label) => label !== positive) ?? opposite ?? 'negative', positive];
}

function outcomeCells(
  { tp = '', fn = '', fp = '', tn = '' }: Outcomes,
  positive: string,
  negative: string,
  place: string,
): GridCell[] {
  return [
    { truth: positive, prediction: positive, text: tp, place },
    { truth: positive, prediction: negative, text: fn, place },
    { truth: negative, prediction: positive, text: fp, place },
    { truth: negative, prediction: negative, text: tn, place },
  ];
}
