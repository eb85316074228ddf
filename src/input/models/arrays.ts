import { InputError } from '../../text/errors.js';
import { plural } from '../../text/text.js';
import type { AnswerFormat } from '../cells/answer-format.js';
import { placed } from '../cells/cells.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { LabelOptions } from '../labels/label-options.js';
import { type Candidate, plainModel } from '../rows/raw-model.js';

function columnOf(
  labels: ArrayLike<unknown>,
  what: string,
  task: AnswerFormat,
  { declared }: LabelOptions,
): LabelColumn {
  let index = 0;
  const place = (): string => `Index ${index}`;
  const builder = task.answerBuilder(what, place, { declared });
  try {
    for (; index < labels.length; index++)
      builder.push(labels[index] instanceof Set ? [...(labels[index] as Set<unknown>)] : labels[index]);
  } catch (error) {
    throw placed(error, place());
  }
  return builder.finish();
}

export function modelOfArrays(
  truth: ArrayLike<unknown>,
  predictions: ArrayLike<unknown>,
  task: AnswerFormat,
  labelOptions: LabelOptions,
): Candidate {
  if (truth.length !== predictions.length || !truth.length) {
    const sizes = `${plural(truth.length, 'true label')} and ${plural(predictions.length, 'prediction')}`;
    throw new InputError(`There are ${sizes}. Give two arrays of the same length, with at least one label.`);
  }
  return plainModel(
    'predictions',
    columnOf(truth, 'truth', task, labelOptions),
    columnOf(predictions, 'prediction', task, labelOptions),
  );
}
