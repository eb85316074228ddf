class InputError(ValueError):
    """The data or an option cannot be evaluated. The message names the cause and the remedy."""

    __module__ = "confusion_gate"
