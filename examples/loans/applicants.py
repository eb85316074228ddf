"""Made-up loan applicants, for the example, the study and the benchmark."""

import numpy as np
import pandas as pd

# For each value of a category: its share of the applicants, and how it moves the log odds of repaying.
CATEGORIES: dict[str, dict[str, tuple[float, float]]] = {
    "sex": {"female": (50, 0), "male": (50, 0)},
    "housing": {"rent": (48, -0.4), "own": (42, 0.4), "family": (10, 0)},
    "purpose": {"car": (34, 0.2), "home": (26, 0.4), "debt": (22, -0.8), "study": (9, 0), "travel": (6, -0.5), "medical": (3, 0)},
    "region": {
        "capital": (30, 0.2), "north": (22, 0), "south": (20, -0.2), "east": (9.5, 0),
        "west": (8, 0.1), "coast": (5.5, 0), "hills": (3, -0.2), "islands": (2, 0),
    },
    "occupation": {
        "clerk": (22, 0), "sales": (18, -0.3), "trades": (16, 0), "driver": (9, -0.8), "teacher": (8, 1.6),
        "nurse": (7, 1.4), "engineer": (6, 1.8), "cook": (4, -2), "farmer": (3, -1.6), "student": (2.5, -2.6),
        "doctor": (2, 2.6), "artist": (1.3, -2.4), "pilot": (1.2, 2),
    },
}  # fmt: skip


def applicants(rows: int, random: np.random.Generator) -> tuple[pd.DataFrame, np.ndarray]:
    """Twelve columns, and whether each applicant repaid."""
    table, odds = pd.DataFrame(index=range(rows)), np.zeros(rows)
    for name, values in CATEGORIES.items():
        shares, effects = np.array(list(values.values())).T
        codes = random.choice(len(values), rows, p=shares / shares.sum())
        table[name] = pd.Categorical.from_codes(codes, list(values))
        odds += effects[codes]
    means = random.normal(0, 1, rows)
    age = (18 + 62 * random.beta(2, 3.5, rows)).astype(int)
    table["age"] = age
    table["years_employed"] = ((age - 18) * random.beta(1.5, 3, rows)).astype(int)
    table["income"] = np.exp(10.5 + 0.35 * means + 0.008 * (age - 40) + random.normal(0, 0.3, rows)).round(2)
    table["amount"] = (np.exp(9.2 + 0.15 * means + random.normal(0, 0.6, rows)) // 50 * 50).astype(int)
    table["savings"] = np.where(random.random(rows) < 0.7, 0, np.exp(8.5 + 0.5 * means + random.normal(0, 1, rows))).astype(int)
    table["credit_score"] = (660 + 30 * means + random.normal(0, 55, rows)).astype(int)
    table["late_payments"] = random.poisson(np.exp(-0.6 - 0.3 * means)).clip(0, 6)
    odds += (
        1.4
        + (table.credit_score - 660) / 35
        - 2 * (np.log(table.amount / table.income) + 1.3)
        - 0.9 * table.late_payments
        + 1.2 * (table.savings > 3000)
        + 0.1 * table.years_employed.clip(0, 10)
        - ((age - 45) / 18) ** 2
    )
    return table, random.logistic(0, 1, rows) < odds.to_numpy()
