predictions: regressed.csv
baseline: baseline.csv # in the action, leave this out
truth: labels.csv
positive: repaid
find-slices: "*" # every other column of labels.csv
bands: age=25,45,65
thresholds:
  - selection_rate ratio >= 0.8 + noise per sex
  - recall gap rise <= 0.02 + noise per age
