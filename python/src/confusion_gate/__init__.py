"""Gate a model's predictions on thresholds and a baseline. Every metric and rule is the bundled engine's."""

from importlib.metadata import version

from ._errors import InputError
from ._gate import check, evaluate
from ._result import Result

__all__ = ["InputError", "Result", "check", "evaluate"]
__version__ = version("confusion-gate")
