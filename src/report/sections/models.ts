import { type ModelResult, WORST_FIRST } from '../../result/result.js';
import type { Result, Results } from '../../result/schema.js';
import { changeOf, decimal } from '../../text/numbers.js';
import { capitalised, quote } from '../../text/text.js';
import { type Block, table } from '../blocks.js';
import { standingOf } from '../verdict.js';
import { judgedChange, scopeOf, titleOf, VERDICT_ICONS, withStatus } from '../wording.js';

export function worstModelsFirst({ models }: Results): ModelResult[] {
  return models.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
}

/** What failed worst, if that is an overall metric, and else macro F1. */
function headlineCells(result: Result): string[] {
  const failed = withStatus(result, 'fail').find(
    (check) => !scopeOf(check) && !check.where && Object.hasOwn(result.metrics, check.metric),
  );
  const name = failed?.metric ?? 'macro_f1';
  const { candidate, metrics: before } = result.baseline ?? {};
  const now = candidate?.metrics[name] ?? result.metrics[name];
  return [titleOf(name, 'overall'), decimal(now), judgedChange(changeOf(now, before?.[name]), name, 'overall')];
}

export function modelTable(results: Results): Block {
  const rows = worstModelsFirst(results).map((model) => [
    quote(model.name ?? ''),
    [{ icon: VERDICT_ICONS[model.status] }, ` ${capitalised(standingOf(model).replace(/^(is|was) /, ''))}`],
    ...('checks' in model ? headlineCells(model) : ['', '', '']),
  ]);
  return table(3, ['Model', 'Verdict', 'Metric', 'Now', 'Change'], rows);
}
