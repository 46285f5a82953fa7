"""The `gridlight` command."""

import signal
import sys

from gridlight import _native


def main() -> int:
    """Run the command line and return its exit status."""
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["gridlight", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
