import json
import pickle
from pathlib import Path

import pytest
from conftest import DIGITS, EXAMPLES, cells, run
from IPython.core.formatters import DisplayFormatter

from confusion_gate import InputError, check, evaluate

RIGHT = {"truth": ["a", "b"], "predictions": ["a", "b"]}


def test_a_result_is_the_commands():
    result = evaluate(**DIGITS, name="digits", thresholds=["mcc >= 0.9", "recall[*] >= 70%"])
    flags = [f"--{option}={path}" for option, path in DIGITS.items()]
    rules = ["--thresholds=mcc >= 0.9", "--thresholds=recall[*] >= 70%"]
    done = run("confusion-gate", *flags, *rules, "--name=digits", "--json-file=r.json", "--markdown-file=r.md")
    assert (result.status, bool(result), done.returncode) == ("fail", False, 1)
    assert dict(result) == json.loads(Path("r.json").read_text("utf-8"))
    assert result.markdown == Path("r.md").read_text("utf-8")
    assert str(result) == done.stdout + done.stderr


def test_a_notebook_shows_the_comment():
    result = evaluate(**DIGITS)
    shown, _ = DisplayFormatter().format(result)
    assert shown == {"text/markdown": result.markdown, "text/plain": "<confusion_gate.Result: fail>"}


def test_a_result_names_no_temporary_file_and_can_cross_processes():
    result = pickle.loads(pickle.dumps(evaluate(**RIGHT)))
    assert {source["path"] for source in result["sources"]} == {"truth", "predictions"}


def test_check_returns_a_pass_and_raises_the_report_of_a_failure():
    assert check(**RIGHT, thresholds="accuracy >= 1")
    with pytest.raises(AssertionError) as caught:
        check(**DIGITS)
    assert str(caught.value) == evaluate(**DIGITS).text.strip()


def test_check_warns_its_caller_when_no_rule_applied():
    with pytest.warns(UserWarning, match="checked nothing") as caught:
        check(**RIGHT)
    assert caught[0].filename == __file__


def test_one_models_error_is_raised_beside_the_others_result():
    models = {"good": {"predictions": str(EXAMPLES / "retrained.csv")}, "lost": {"predictions": "missing.csv"}}
    config = {"truth": str(DIGITS["truth"]), "thresholds": "mcc >= 0.9", "models": models}
    Path("confusion-gate.yml").write_text(json.dumps(config))
    with pytest.raises(InputError, match=r"(?s)good.*missing\.csv"):
        check()
    assert [model["status"] for model in check(not_run=["lost"])["models"]] == ["pass", "not-run"]


def test_a_saved_baseline_compares_with_later_arrays():
    evaluate(**RIGHT, save_baseline=Path("main.jsonl.gz"))
    assert evaluate(truth=["a", "b"], predictions=["a", "a"], baseline="main.jsonl.gz")["baseline"]["broken"] == 1


def test_options_take_pythons_own_types():
    result = evaluate(
        truth=["x=1", "--b", "--b", -100],
        predictions=["a", "a", "--b", "a"],
        label_map={"x=1": "a"},
        labels={"a": 0, "--b": 1}.keys(),
        ignore_label=-100,
        positive="--b",
        costs={"fn": 9, "fp": 1},
        require_baseline=False,
        baseline=None,
    )
    assert cells(result) == {("a", "a"): 1, ("--b", "a"): 1, ("--b", "--b"): 1}
    assert (result["labels"], result["metrics"]["expected_cost"]) == (["a", "--b"], 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"treshold": "mcc >= 1"}, "thresholds"),
        ({"treshold": []}, "treshold"),
        ({"thresholds": "acuracy >= 1"}, "accuracy"),
        ({"alpha": float("nan")}, "`alpha`"),
        ({"require_baseline": True}, "baseline"),
        ({"format": "text"}, "`format`"),
        ({"positive": object()}, "`positive`"),
    ],
)
def test_a_bad_option_is_an_error_and_no_failed_rule(options, message):
    with pytest.raises(InputError, match=message):
        check(**RIGHT, **options)
