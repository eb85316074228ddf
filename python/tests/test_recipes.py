import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from conftest import DIGITS, EXAMPLES, git, run, snippets

FIRST_EXAMPLE, PYTEST_RECIPE = snippets("docs/python.md", "py")


def write_config(predictions):
    config = {"predictions": str(predictions), "truth": str(DIGITS["truth"]), "thresholds": "recall[*] >= 0.7"}
    Path("confusion-gate.yml").write_text(json.dumps(config))


def test_the_first_example_prints_what_its_comments_say(capsys):
    exec(FIRST_EXAMPLE, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", FIRST_EXAMPLE)


@pytest.mark.parametrize(
    ("model", "status", "words"),
    [("retrained", 0, "1 passed"), ("regressed", 1, "AssertionError: FAIL"), ("missing", 1, "InputError: ")],
)
def test_the_pytest_recipe_shows_the_report_and_no_frame_of_ours(model, status, words):
    write_config(EXAMPLES / f"{model}.csv")
    Path("test_model.py").write_text(PYTEST_RECIPE)
    done = run(sys.executable, "-m", "pytest")
    assert done.returncode == status
    assert words in done.stdout
    assert set(re.findall(r"(\w+\.py):\d", done.stdout)) <= {"test_model.py"}


def test_data_that_cannot_be_written_shows_no_frame_of_ours_either():
    Path("test_model.py").write_text(PYTEST_RECIPE.replace('config="confusion-gate.yml"', "predictions=[object()]"))
    assert set(re.findall(r"(\w+\.py):\d", run(sys.executable, "-m", "pytest").stdout)) == {"test_model.py"}


def test_the_dvc_recipe_compares_with_the_merge_base(tmp_path, monkeypatch):
    # DVC would otherwise report its use and look for updates.
    for name, value in {"DVC_NO_ANALYTICS": "1", "CI": "1", "DVC_SITE_CACHE_DIR": str(tmp_path / "cache")}.items():
        monkeypatch.setenv(name, value)

    def commit(model):
        shutil.copy(EXAMPLES / f"{model}.csv", "model")
        run("bash", "-ec", "dvc repro; dvc push; git add .", check=True)
        git("commit", "-m", model)

    git("init", "-b", "main", "origin")
    monkeypatch.chdir("origin")
    write_config("out/predictions.csv")
    stage = {"cmd": "mkdir -p out && cp model out/predictions.csv", "deps": ["model"], "outs": ["out/predictions.csv"]}
    Path("dvc.yaml").write_text(json.dumps({"stages": {"predict": stage}}))
    run("bash", "-ec", f"dvc init; dvc remote add --default store {tmp_path}/store", check=True)
    commit("baseline")
    commit("regressed")

    git("clone", ".", "../clone")
    monkeypatch.chdir("../clone")
    git("switch", "-c", "change", "origin/main~")
    [recipe] = snippets("docs/python.md", "bash")
    for model, status in [("retrained", 0), ("regressed", 1)]:
        shutil.copy(EXAMPLES / f"{model}.csv", "model")
        assert run("bash", "-ec", f"{recipe.strip()} --json-file result.json").returncode == status
        assert Path("baseline.csv").read_bytes() == DIGITS["baseline"].read_bytes()
    assert json.loads(Path("result.json").read_text("utf-8"))["baseline"]["broken"] == 31
