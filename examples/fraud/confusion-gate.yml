predictions: regressed.csv
baseline: baseline.csv # in the action, leave this out
truth: labels.csv
score-columns: score
positive: fraud
weight-column: weight # a tenth of the honest customers were kept, so each weighs 10
group-column: customer
thresholds:
  - recall at fpr=1% >= 0.60
  - recall at fpr=1% drop <= 0.02 + noise
