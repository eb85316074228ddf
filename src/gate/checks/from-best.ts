import { cached, lazy } from '../../data/cached.js';
import type { EarlierModel } from '../../data/evidence.js';
import type { Side } from '../../data/model-on-rows.js';
import type { Comparison, NoiseTest } from '../../stats/noise-test.js';
import { dustless } from '../rules/rule.js';
import type { Views } from '../views.js';
import { conclude, isBeyondNoise, type Judged, levelsOf, measuredOf, questionOf, testOf } from './judged.js';
import { bestReason, noiseReason, subjectName, undefinedReason } from './reasons.js';
import type { Subject } from './targets.js';

/** What this run means for the history that it may be saved into. */
export interface Standing {
  /** For each earlier model, the checks for which it no longer counts. */
  settled: Map<EarlierModel, Set<string>>;
  /** The models that hold some check's best value. */
  best: Set<EarlierModel>;
}

/** The candidate against one earlier model, for one check. */
interface Contest {
  model: EarlierModel;
  comparison: Comparison;
  question: NonNullable<ReturnType<typeof questionOf>>;
  test: () => NoiseTest;
}

/** Saved baselines hold these, so a check must keep its key. The limit is no part of it. */
function settledKey({ rule, label, view }: Subject): string {
  const scope = [...view.where, ...(view.slice ? [view.slice] : [])].map(({ column, value }) => [column, value]);
  return JSON.stringify([rule.metric.name, label, rule.into, ...scope]);
}

class History {
  private readonly comparisons = new Map<Side, Map<EarlierModel, Comparison | null>>();
  readonly standing: Standing;

  constructor(private readonly views: Views) {
    this.standing = {
      settled: new Map(views.evidence.past.models.map((model) => [model, new Set(model.settled)])),
      best: new Set(),
    };
  }

  contest(subject: Subject, side: Side, model: EarlierModel): Contest | null {
    const { view } = subject;
    const compare = (): Comparison | null =>
      model.isBaseline && side === view.all.side ? view.compared : this.views.compare(side, model);
    const comparison = cached(
      cached(this.comparisons, side, () => new Map()),
      model,
      compare,
    );
    const question = comparison && questionOf(subject, comparison);
    return question && { model, comparison, question, test: lazy(() => testOf(subject, comparison, question)) };
  }

  /** Those that count, the furthest ahead first. Of equals the newer leads. */
  contests(subject: Subject): Contest[] {
    const key = settledKey(subject);
    return this.views.evidence.past.models
      .filter(({ settled }) => !settled.includes(key))
      .flatMap((model) => this.contest(subject, subject.view.all.side, model) ?? [])
      .reverse()
      .sort((a, b) => dustless(b.question.excess - a.question.excess));
  }

  judge(subject: Subject, contests: Contest[], level: number): Judged {
    const { rule, view } = subject;
    const pOf = ({ test }: Contest): number =>
      rule.noise ? Math.min(1, contests.length * test().p(level / contests.length)) : 0;
    const loses = (contest: Contest | null): boolean =>
      contest !== null && contest.question.excess > 0 && isBeyondNoise(pOf(contest), level);
    const lost = contests.filter(loses);
    for (const { model } of lost) this.standing.settled.get(model)?.add(settledKey(subject));
    const [leader] = contests.filter((contest) => !lost.includes(contest));
    if (leader) this.standing.best.add(leader.model);

    const baseline = view.compared?.pair ? view.compared.baseline.side : null;
    const isSettled = (contest: Contest): boolean =>
      contest.question.excess > 0 &&
      baseline !== null &&
      !contest.model.isBaseline &&
      loses(this.contest(subject, baseline, contest.model));
    const beaten = lost.find((contest) => !isSettled(contest));
    const shown = beaten ?? contests.find((contest) => !lost.includes(contest) && !isSettled(contest));
    if (!shown) {
      const isUndefined =
        this.views.evidence.past.models.length > 0 && view.all.value(subject.metric, subject.code) === null;
      if (isUndefined) return conclude(subject, rule.isDefault ? 'skip' : 'fail', undefinedReason(subject));
      return conclude(
        subject,
        'skip',
        `${subjectName(subject)} was not compared with its best: there is no history for it.`,
      );
    }

    const own = view.compared && questionOf(subject, view.compared);
    const share = own ? dustless(own.excess + own.limit) : null;
    const movement = measuredOf(subject, shown.question);
    const reason = bestReason(subject, movement, shown.model, share);
    if (movement.headroom >= 0 || (share !== null && share <= 0)) return conclude(subject, 'pass', reason, movement);
    if (!rule.noise) return conclude(subject, 'fail', reason, movement);
    const judged = conclude(subject, 'fail', reason + noiseReason(subject, beaten !== undefined, false), {
      ...movement,
      p: pOf(shown),
    });
    return beaten ? judged : { subject, check: { ...judged.check, status: 'warn', withinNoise: true } };
  }
}

/** Runs the paired test against each of the `k` models that count, and multiplies the least p by `k`. */
export function judgeFromBest(
  subjects: Subject[],
  views: Views,
  alpha: number,
): { judged: Map<Subject, Judged>; standing: Standing } {
  const history = new History(views);
  const all = subjects.map((subject) => {
    const contests = history.contests(subject);
    // Only a model that is past the limit can fail the check, but the leader says whether any could.
    const tested = contests.filter(({ question }, index) => index === 0 || question.excess > 0);
    const smallest = subject.rule.noise
      ? contests.length * Math.min(...tested.map(({ test }) => test().smallest))
      : Number.NaN;
    return { subject, contests, test: Number.isNaN(smallest) ? undefined : { smallest } };
  });
  const levelOf = levelsOf(all, alpha);
  const judged = new Map(
    all.map(({ subject, contests }) => [subject, history.judge(subject, contests, levelOf(subject))]),
  );
  return { judged, standing: history.standing };
}
