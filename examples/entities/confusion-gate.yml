task: spans
predictions: regressed.jsonl
baseline: baseline.jsonl # in the action, leave this out
truth: labels.jsonl
thresholds:
  - micro_f1 >= 0.8
