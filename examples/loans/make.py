"""Trains two models on made-up loan applicants, and writes the test set and their answers beside this script."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier

sys.dont_write_bytecode = True
from applicants import applicants

HERE = Path(__file__).parent
random = np.random.default_rng(0)
(train, train_repaid), (test, repaid) = applicants(20_000, random), applicants(4_000, random)
ids = [f"a{row:04}" for row in range(len(test))]
labels = np.array(["defaulted", "repaid"])
test.assign(label=labels[repaid * 1]).set_axis(ids).to_csv(HERE / "labels.csv", index_label="id")

# The bug: one region now reports its incomes by the month.
monthly = test.assign(income=test.income.where(test.region != "coast", test.income / 12))
for name, seed, rows in [("baseline", 0, test), ("retrained", 1, test), ("regressed", 1, monthly)]:
    model = HistGradientBoostingClassifier(max_features=0.5, max_leaf_nodes=15, random_state=seed).fit(train, train_repaid)
    pd.DataFrame({"id": ids, "prediction": labels[model.predict(rows) * 1]}).to_csv(HERE / f"{name}.csv", index=False)
