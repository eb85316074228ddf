import type { Model } from '../../data/dataset.js';
import { ABSENT } from '../../data/rows.js';
import type { ExampleRow } from '../../result/result.js';
import type { GateOutput } from '../gate.js';
import { exampleRowOf } from './examples.js';
import { type NumberRow, numberRowsAgainst } from './number-rows.js';
import { outcomesAt, type RowOutcome } from './row-outcomes.js';

/** One line of `rows-file`. */
export interface WrongRow {
  example: ExampleRow;
  source: RowOutcome | NumberRow;
  outcome: 'broke' | 'fixed' | 'still wrong' | 'wrong' | 'worse' | 'better' | 'past the limit';
  /** For a number: its column. */
  column?: string;
}

function outcomeName({ baseline, worsening }: RowOutcome, isGraded: boolean): WrongRow['outcome'] {
  if (baseline === null) return 'wrong';
  const [worse, better] = isGraded ? (['worse', 'better'] as const) : (['broke', 'fixed'] as const);
  return worsening > 0 ? worse : worsening < 0 ? better : 'still wrong';
}

/** Every row that either model gets wrong, in the test set's order, and then the rows behind each missed limit on a number. */
export function wrongRowsOf({ gateInput, checked }: GateOutput): WrongRow[] {
  const { dataset, model, baseline } = gateInput;
  const found: WrongRow[] = [];
  for (const [row, truth] of dataset.truth.entries()) {
    const isRight = ({ runs }: Model, at = ABSENT): boolean =>
      at === ABSENT || runs.every(({ labels }) => labels[at] === truth);
    if (isRight(model, row) && (!baseline || isRight(baseline.model, baseline.match?.[row]))) continue;
    for (const source of outcomesAt(gateInput, row))
      found.push({
        example: exampleRowOf(source, gateInput),
        source,
        outcome: outcomeName(source, dataset.answers.isGraded),
      });
  }
  const listed = new Set<string>();
  for (const { target, check } of checked) {
    const column = target.metric.column;
    if (column === undefined || target.metric.isOfTestSet || check.status === 'pass' || check.status === 'skip')
      continue;
    const outcome = check.comparison ? 'worse' : 'past the limit';
    for (const source of numberRowsAgainst(target))
      if (listed.size < listed.add(`${source.row} ${outcome} ${column}`).size)
        found.push({ example: source.example, source, outcome, column });
  }
  return found;
}
