import { InputError, quoteLong } from '../../text/text.js';
import type { BoundScores } from './score-classes.js';

export const USUAL_THRESHOLD = 0.5;

export function checkThreshold(cut: number, { probabilities }: BoundScores): void {
  if (probabilities && (cut < 0 || cut > 1.1))
    throw new InputError(
      `\`decision-threshold\` is ${cut}, but the scores run from 0 to 1. Write it as a share, such as 0.35.`,
    );
}

export function noProbability(shown: string): InputError {
  return new InputError(
    `${quoteLong(shown)}: the scores are not all between 0 and 1, so they cannot be cut at 0.5. Set \`decision-threshold\` to the score from which a row is positive.`,
  );
}
