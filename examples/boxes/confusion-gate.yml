task: boxes
predictions: regressed.json
baseline: baseline.json # in the action, leave this out
truth: labels.json
slice-by: light
show-columns: file_name
thresholds:
  - map50 >= 0.8
  - recall[person] >= 0.85
