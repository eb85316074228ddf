import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, cast

from ._node import DIST, run_node

Status = Literal["pass", "fail", "unchecked"]

_RENDER = """
import { json } from 'node:stream/consumers';
const [library, format] = process.argv.slice(1);
const { render } = await import(library);
process.stdout.write(render(await json(process.stdin), format));
"""


class Result(Mapping[str, Any]):
    """The JSON result, read like a dict: `result["metrics"]["mcc"]`. A notebook shows it as the comment."""

    __module__ = "confusion_gate"

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = dict(fields)

    @property
    def status(self) -> Status:
        """`unchecked` means that no rule applied."""
        return cast(Status, self["status"])

    @cached_property
    def markdown(self) -> str:
        """The pull request comment."""
        return self._render("markdown")

    @cached_property
    def text(self) -> str:
        """The report that the command prints."""
        return self._render("text")

    def _render(self, report_format: str) -> str:
        library = (DIST / "index.js").as_uri()
        return run_node(["--input-type=module", "--eval", _RENDER, library, report_format], json.dumps(self._fields))

    def __getitem__(self, field: str) -> Any:
        return self._fields[field]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __bool__(self) -> bool:
        # A mapping with fields would be true, and `assert evaluate(...)` would pass for a model that failed.
        return self.status == "pass"

    def __repr__(self) -> str:
        return f"<confusion_gate.Result: {self.status}>"

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.markdown
