import json

import numpy as np
import pandas as pd

from confusion_gate._flags import flags_of


def test_any_keyword_becomes_a_flag(tmp_path):
    options = {"some_text": r"-(\w{1,2})", "items": ["a = 1", -1], "pairs": {"age": np.array([25, 45])}, "on": np.True_}
    assert flags_of(options, tmp_path) == [
        r"--some-text=-(\w{1,2})",
        "--items=a = 1",
        "--items=-1",
        "--pairs=age=25,45",
        "--on=true",
    ]


def test_a_row_may_be_a_list_of_tuples_or_dicts(tmp_path):
    flags_of({"truth": pd.Series([[], [(np.int64(0), 3, "PER")], [{"end": np.int32(3), "label": "PER"}]])}, tmp_path)
    assert json.loads((tmp_path / "truth").read_text()) == [
        {"truth": []},
        {"truth": [[0, 3, "PER"]]},
        {"truth": [{"end": 3, "label": "PER"}]},
    ]
