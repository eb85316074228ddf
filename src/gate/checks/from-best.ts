import { cached, lazy } from '../../data/cached.js';
import type { EarlierModel } from '../../data/evidence.js';
import type { ModelOnRows } from '../../data/model-on-rows.js';
import type { Comparison, NoiseTest } from '../../stats/noise-test.js';
import { snapToZero } from '../rules/rule.js';
import type { Views } from '../views.js';
import { conclude, hypothesisOf, isBeyondNoise, type Judged, levelsOf, measuredOf, testOf } from './judged.js';
import { bestReason, noiseReason, targetName, undefinedReason } from './reasons.js';
import type { CheckTarget } from './targets.js';

/** What this run means for the history that it may be saved into. */
export interface HistoryUpdate {
  /** For each earlier model, the checks for which it no longer counts. */
  settled: Map<EarlierModel, Set<string>>;
  /** The models that hold some check's best value. */
  best: Set<EarlierModel>;
}

/** The candidate against one earlier model, for one check. */
interface Contest {
  model: EarlierModel;
  comparison: Comparison;
  hypothesis: NonNullable<ReturnType<typeof hypothesisOf>>;
  test: () => NoiseTest;
}

/** Saved baselines hold these, so a check must keep its key. The limit is no part of it. */
function settledKey({ rule, label, view }: CheckTarget): string {
  const scope = [...view.where, ...(view.slice ? [view.slice] : [])].map(({ column, value }) => [column, value]);
  return JSON.stringify([rule.metric.name, label, rule.into, ...scope]);
}

class EarlierModels {
  private readonly comparisons = new Map<ModelOnRows, Map<EarlierModel, Comparison | null>>();
  readonly standing: HistoryUpdate;

  constructor(private readonly views: Views) {
    this.standing = {
      settled: new Map(views.gateInput.past.models.map((model) => [model, new Set(model.settled)])),
      best: new Set(),
    };
  }

  contest(target: CheckTarget, side: ModelOnRows, model: EarlierModel): Contest | null {
    const { view } = target;
    const compare = (): Comparison | null =>
      model.isBaseline && side === view.all.side ? view.compared : this.views.compare(side, model);
    const comparison = cached(
      cached(this.comparisons, side, () => new Map()),
      model,
      compare,
    );
    const hypothesis = comparison && hypothesisOf(target, comparison);
    return hypothesis && { model, comparison, hypothesis, test: lazy(() => testOf(target, comparison, hypothesis)) };
  }

  /** Those that count, the furthest ahead first. Of equals the newer leads. */
  contests(target: CheckTarget): Contest[] {
    const key = settledKey(target);
    return this.views.gateInput.past.models
      .filter(({ settled }) => !settled.includes(key))
      .flatMap((model) => this.contest(target, target.view.all.side, model) ?? [])
      .reverse()
      .sort((a, b) => snapToZero(b.hypothesis.excess - a.hypothesis.excess));
  }

  judge(target: CheckTarget, contests: Contest[], level: number): Judged {
    const { rule, view } = target;
    const pOf = ({ test }: Contest): number =>
      rule.noise ? Math.min(1, contests.length * test().p(level / contests.length)) : 0;
    const loses = (contest: Contest | null): boolean =>
      contest !== null && contest.hypothesis.excess > 0 && isBeyondNoise(pOf(contest), level);
    const lost = contests.filter(loses);
    for (const { model } of lost) this.standing.settled.get(model)?.add(settledKey(target));
    const [leader] = contests.filter((contest) => !lost.includes(contest));
    if (leader) this.standing.best.add(leader.model);

    const baseline = view.compared?.pair ? view.compared.baseline.side : null;
    const isSettled = (contest: Contest): boolean =>
      contest.hypothesis.excess > 0 &&
      baseline !== null &&
      !contest.model.isBaseline &&
      loses(this.contest(target, baseline, contest.model));
    const beaten = lost.find((contest) => !isSettled(contest));
    const shown = beaten ?? contests.find((contest) => !lost.includes(contest) && !isSettled(contest));
    if (!shown) {
      const isUndefined =
        this.views.gateInput.past.models.length > 0 && view.all.value(target.metric, target.code) === null;
      if (isUndefined) return conclude(target, rule.isDefault ? 'skip' : 'fail', undefinedReason(target));
      return conclude(
        target,
        'skip',
        `${targetName(target)} was not compared with its best: there is no history for it.`,
      );
    }

    const own = view.compared && hypothesisOf(target, view.compared);
    const share = own ? snapToZero(own.excess + own.limit) : null;
    const movement = measuredOf(target, shown.hypothesis);
    const reason = bestReason(target, movement, shown.model, share);
    if (movement.headroom >= 0 || (share !== null && share <= 0)) return conclude(target, 'pass', reason, movement);
    if (!rule.noise) return conclude(target, 'fail', reason, movement);
    const judged = conclude(target, 'fail', reason + noiseReason(target, beaten !== undefined, false), {
      ...movement,
      p: pOf(shown),
    });
    return beaten ? judged : { target, check: { ...judged.check, status: 'warn', withinNoise: true } };
  }
}

/** Runs the paired test against each of the `k` models that count, and multiplies the least p by `k`. */
export function judgeFromBest(
  targets: CheckTarget[],
  views: Views,
  alpha: number,
): { judged: Map<CheckTarget, Judged>; standing: HistoryUpdate } {
  const history = new EarlierModels(views);
  const all = targets.map((target) => {
    const contests = history.contests(target);
    // Only a model that is past the limit can fail the check, but the leader says whether any could.
    const tested = contests.filter(({ hypothesis }, index) => index === 0 || hypothesis.excess > 0);
    const smallest = target.rule.noise
      ? contests.length * Math.min(...tested.map(({ test }) => test().smallest))
      : Number.NaN;
    return { target, contests, test: Number.isNaN(smallest) ? undefined : { smallest } };
  });
  const levelOf = levelsOf(all, alpha);
  const judged = new Map(all.map(({ target, contests }) => [target, history.judge(target, contests, levelOf(target))]));
  return { judged, standing: history.standing };
}
