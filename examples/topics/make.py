"""Trains two taggers on synthetic documents, and writes the true topics and their scores beside this script."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import make_multilabel_classification
from sklearn.linear_model import LogisticRegression

HERE = Path(__file__).parent
TOPICS = np.array(["business", "culture", "health", "politics", "science", "sport"])
words, tags = make_multilabel_classification(4600, n_features=300, n_classes=6, length=250, random_state=0)
words = np.sqrt(words / words.sum(axis=1, keepdims=True)) * 10
train, test = slice(0, 4000), slice(4000, None)
ids = [f"doc-{row:03}" for row in range(600)]
pd.DataFrame({"id": ids, "labels": ["|".join(TOPICS[row == 1]) for row in tags[test]]}).to_csv(
    HERE / "labels.csv", index=False
)


def predict(name, known):
    table = pd.DataFrame({"id": ids})
    for place, topic in enumerate(TOPICS):
        model = LogisticRegression(max_iter=1000).fit(words[train], known[:, place])
        table[f"score_{topic}"] = model.predict_proba(words[test])[:, 1].round(2)
    table.to_csv(HERE / f"{name}.csv", index=False)


predict("baseline", tags[train])
# A failed join drops a third of the training set's health tags.
damaged = tags[train].copy()
damaged[::3, 2] = 0
predict("regressed", damaged)
