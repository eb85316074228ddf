"""Simulates card payments, trains two models on them, and writes the test set and their scores beside this script."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

HERE = Path(__file__).parent
KEPT_OF_HONEST = 0.1
random = np.random.default_rng(0)


def payments(customers):
    """A customer's payments look alike, and a stolen card is used several times. Most honest customers are left out."""
    stolen = random.random(customers) < 0.012
    stolen = stolen[stolen | (random.random(customers) < KEPT_OF_HONEST)]
    customer = np.repeat(np.arange(len(stolen)), random.geometric(0.4, len(stolen)))
    fraud = stolen[customer]
    features = random.normal(0, 0.7, (len(stolen), 3))[customer] + random.normal(0, 0.7, (len(customer), 3))
    features += np.outer(fraud, [2.2, 1.7, 1.2])
    return customer, features, fraud, np.where(fraud, 1, round(1 / KEPT_OF_HONEST))


_, train, train_fraud, train_weight = payments(30_000)
customer, test, fraud, weight = payments(14_000)
ids = [f"p{row:04}" for row in range(len(customer))]
truth = {"id": ids, "customer": customer, "weight": weight, "label": np.where(fraud, "fraud", "ok")}
pd.DataFrame(truth).to_csv(HERE / "labels.csv", index=False)

# The second model's pipeline has lost the strongest feature.
for name, columns in [("baseline", [0, 1, 2]), ("regressed", [1, 2])]:
    model = LogisticRegression().fit(train[:, columns], train_fraud, sample_weight=train_weight)
    scores = model.predict_proba(test[:, columns])[:, 1].round(5)
    pd.DataFrame({"id": ids, "score": scores}).to_csv(HERE / f"{name}.csv", index=False, float_format="%.5f")
