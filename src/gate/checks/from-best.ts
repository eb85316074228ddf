import { cached, lazy } from '../../data/cached.js';
import type { Condition } from '../../data/conditions.js';
import type { Slice } from '../../data/dataset.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import type { Comparison, Hypothesis, NoiseTest } from '../../stats/noise-test.js';
import type { EarlierModel } from '../gate-input.js';
import { snapToZero } from '../rules/rule.js';
import type { Views } from '../views.js';
import { measureMovement } from './measure.js';
import { type CheckTarget, type Measurement, movementOf, undefinedValue, unmeasured } from './measurement.js';
import { isSignificant, levelsOf, testOf } from './noise.js';

/** The candidate against one earlier model, for one check. */
interface Contender {
  model: EarlierModel;
  movement: Hypothesis;
  test: () => NoiseTest;
}

/** Saved baselines hold these, so a check must keep its key. The limit is no part of it. */
function checkKey({ rule, label, view }: CheckTarget): string {
  const conditions: (Slice & Partial<Condition>)[] = view.slice ? [...view.where, view.slice] : view.where;
  const scope = conditions.map(({ column, operator = '=', value }) =>
    operator === '=' ? [column, value] : [column, operator, value],
  );
  return JSON.stringify([rule.metric.name, label, rule.into, ...scope]);
}

/** Runs the paired test against each of the `k` models that count, and multiplies the least p by `k`. */
export class FromBest {
  private readonly comparisons = new Map<ModelOnRows, Map<EarlierModel, Comparison | null>>();

  constructor(private readonly views: Views) {}

  /** These checks have an `alpha` of their own. */
  measure(targets: CheckTarget[], alpha: number): Measurement[] {
    const all = targets.map((target) => {
      const contenders = this.contenders(target);
      // Only a model that is past the limit can fail the check, but the leader says whether any could.
      const tested = contenders.filter(({ movement }, index) => index === 0 || movement.excess > 0);
      const least = (): number => contenders.length * Math.min(...tested.map(({ test }) => test().smallest));
      return { target, contenders, test: target.rule.noise && tested.length > 0 ? { smallest: least() } : undefined };
    });
    const levelOf = levelsOf(all, alpha);
    return all.map(({ target, contenders }) => this.measureOne(target, contenders, levelOf(target)));
  }

  private against(target: CheckTarget, side: ModelOnRows, model: EarlierModel): Contender | null {
    const { view } = target;
    const known = cached(this.comparisons, side, () => new Map<EarlierModel, Comparison | null>());
    const isAtHand = model.isBaseline && side === view.all.side;
    const comparison = isAtHand ? view.compared : cached(known, model, () => this.views.compare(side, model));
    const movement = comparison && movementOf(target, comparison);
    return movement && { model, movement, test: lazy(() => testOf(target, comparison, movement)) };
  }

  /** Those that count, the furthest ahead first. Of equals the newer leads. */
  private contenders(target: CheckTarget): Contender[] {
    const key = checkKey(target);
    return this.views.gateInput.earlier
      .filter(({ retired }) => !retired.includes(key))
      .flatMap((model) => this.against(target, target.view.all.side, model) ?? [])
      .reverse()
      .sort((a, b) => snapToZero(b.movement.excess - a.movement.excess));
  }

  private measureOne(target: CheckTarget, contenders: Contender[], level: number): Measurement {
    const { rule, view } = target;
    const pOf = ({ test }: Contender): number =>
      rule.noise ? Math.min(1, contenders.length * test().p(level / contenders.length)) : 0;
    const wins = (contender: Contender | null): boolean =>
      contender !== null && contender.movement.excess > 0 && isSignificant(pOf(contender), level);
    const winners = contenders.filter(wins);
    const others = contenders.filter((contender) => !winners.includes(contender));
    const key = checkKey(target);
    for (const { model } of winners) if (!model.retired.includes(key)) model.retired.push(key);
    if (others[0]) others[0].model.isBest = true;

    // The baseline's own loss to a model was let through before, so it is not this change's.
    const baseline = view.compared?.pair ? view.compared.baseline.side : null;
    const isRetired = ({ movement, model }: Contender): boolean =>
      movement.excess > 0 && baseline !== null && !model.isBaseline && wins(this.against(target, baseline, model));
    const winner = winners.find((contender) => !isRetired(contender));
    const shown = winner ?? others.find((contender) => !isRetired(contender));
    if (!shown) {
      const isUndefined =
        this.views.gateInput.earlier.length > 0 && view.all.value(target.metric, target.code) === null;
      return isUndefined
        ? undefinedValue(target)
        : unmeasured(target, 'was not compared with earlier models: there is no history for it');
    }

    const ofBaseline = view.compared && movementOf(target, view.compared);
    const ownShare = ofBaseline ? snapToZero(ofBaseline.excess + ofBaseline.limit) : null;
    const { values, isMet } = measureMovement(target, shown.movement, this.views.gateInput.classes);
    values.earlier = { commit: shown.model.commit, isBaseline: shown.model.isBaseline, ownShare };
    if (isMet || (ownShare !== null && ownShare <= 0)) return { target, values, isMet: true };
    if (!rule.noise) return { target, values, isMet: false };
    return { target, values: { ...values, p: pOf(shown) }, isMet: false, isBeyondNoise: winner !== undefined };
  }
}
