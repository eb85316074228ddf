"""The `confusion-gate` command."""

import os
import subprocess
import sys

from ._node import COMMAND, find_node

# Python's own status for an exception is 1, which would read as a failed rule.
ERROR_STATUS = 2


def main() -> int:
    try:
        arguments = [find_node(), str(COMMAND), *sys.argv[1:]]
    except RuntimeError as error:
        print(f"Error: {error}", file=sys.stderr)
        return ERROR_STATUS
    if os.name == "nt":
        return subprocess.call(arguments)
    # Node takes this process's place, so a signal that cancels the job reaches it.
    os.execv(arguments[0], arguments)


if __name__ == "__main__":
    sys.exit(main())
