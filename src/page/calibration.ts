import type { Curve } from '../result/result.js';
import { decimal, percent } from '../text/numbers.js';

type Bin = Curve['calibration'][number];

/** With ten bins, chance alone passes this many standard errors in under 3% of charts. */
const CLEAR = 3;

function standardErrors({ rows, probability, share }: Bin): number {
  const variance = Math.max(probability * (1 - probability), share * (1 - share));
  return variance === 0 ? 0 : Math.abs(probability - share) / Math.sqrt(variance / rows);
}

/** Says whether the probabilities are more or less sure than the rows bear out, by the clearest bin of each kind. */
export function calibrationVerdict(bins: Bin[]): string {
  const clear = bins.filter((bin) => standardErrors(bin) > CLEAR).sort((a, b) => standardErrors(b) - standardErrors(a));
  const kindOf = ({ probability, share }: Bin): string =>
    probability >= 0.5 === probability > share ? 'overconfident' : 'underconfident';
  const sentences = clear
    .filter((bin) => bin === clear.find((other) => kindOf(other) === kindOf(bin)))
    .map(
      (bin) =>
        `The model is ${kindOf(bin)}${bin.probability < 0.5 ? ' in ruling the class out' : ''}: where it says ${decimal(bin.probability)}, ${percent(bin.share)} of the rows are the class.`,
    );
  return sentences.join(' ') || 'No bin is clearly off, so there is no sign that the model is overconfident.';
}
