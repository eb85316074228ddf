import { InputError, plural } from '../../text/text.js';
import type { AnswerBuilder, AnswerFormat } from '../cells/answer-format.js';
import { placed } from '../cells/cells.js';
import type { LabelColumn } from '../cells/label-column.js';
import type { LabelOptions } from '../labels/label-options.js';
import type { Candidate } from '../rows/raw-model.js';

/** One run of labels alone. */
export function modelOfArrays(
  truth: ArrayLike<unknown>,
  predictions: ArrayLike<unknown>,
  task: AnswerFormat,
  { declared }: LabelOptions,
  placeOf = (index: number): string => `Index ${index}`,
): Candidate {
  if (truth.length !== predictions.length || !truth.length) {
    const sizes = `${plural(truth.length, 'true label')} and ${plural(predictions.length, 'prediction')}`;
    throw new InputError(`There are ${sizes}. Give two arrays of the same length, with at least one label.`);
  }
  const columnOf = (labels: ArrayLike<unknown>, what: string): LabelColumn => {
    let index = 0;
    const builder = task.answerBuilder?.(what, () => placeOf(index), { declared }) as AnswerBuilder;
    try {
      for (; index < labels.length; index++)
        builder.push(labels[index] instanceof Set ? [...(labels[index] as Set<unknown>)] : labels[index]);
    } catch (error) {
      throw placed(error, placeOf(index));
    }
    return builder.finish();
  };
  const labels = {
    truth: columnOf(truth, 'truth'),
    runs: [{ prediction: columnOf(predictions, 'prediction'), scores: null }],
  };
  return { ...labels, shown: 'predictions', form: 'rows', slices: [], origins: [], sources: [], notices: [] };
}
