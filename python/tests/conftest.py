import re
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
DIGITS = {
    "predictions": EXAMPLES / "regressed.csv",
    "truth": EXAMPLES / "labels.csv",
    "baseline": EXAMPLES / "baseline.csv",
}


def snippets(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def run(*arguments, **options):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", **options)


def git(*arguments):
    return run("git", "-c", "user.name=gate", "-c", "user.email=gate@example.invalid", *arguments, check=True)


def cells(result):
    return {(cell["truth"], cell["prediction"]): cell["count"] for cell in result["matrix"]}


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, tmp_path_factory, monkeypatch):
    """Every test, also one that ends in an error, must leave no temporary file."""
    temporary = tmp_path_factory.mktemp("temporary [é] ")
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.chdir(tmp_path)
    yield
    assert list(temporary.iterdir()) == []
