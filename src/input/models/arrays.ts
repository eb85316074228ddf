import { InputError } from '../../text/errors.js';
import { plural } from '../../text/text.js';
import { LabelBuilder, type LabelColumn, placed } from '../tables/cells.js';
import { type Candidate, plainRun } from './written.js';

function columnOf(labels: ArrayLike<unknown>, what: string): LabelColumn {
  let index = 0;
  const place = (): string => `Index ${index}`;
  const builder = new LabelBuilder(what, place);
  try {
    for (; index < labels.length; index++) builder.push(labels[index]);
  } catch (error) {
    throw placed(error, place());
  }
  return builder.finish();
}

export function runOfArrays(truth: ArrayLike<unknown>, predictions: ArrayLike<unknown>): Candidate {
  if (truth.length !== predictions.length || !truth.length) {
    const sizes = `${plural(truth.length, 'true label')} and ${plural(predictions.length, 'prediction')}`;
    throw new InputError(`There are ${sizes}. Give two arrays of the same length, with at least one label.`);
  }
  return plainRun('predictions', columnOf(truth, 'truth'), columnOf(predictions, 'prediction'));
}
