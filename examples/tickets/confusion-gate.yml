predictions: regressed.jsonl
baseline: baseline.jsonl # in the action, leave this out
truth: labels.jsonl
abstain: unsure
show-columns: text
thresholds:
  - accuracy >= 1 where golden=yes
  - confusion[safety -> refund] <= 1%
  - coverage >= 0.95
  - mean[cost_usd] rise <= 10% of baseline + noise
  - p95[latency_ms] <= 800
