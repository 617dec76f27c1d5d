"""Runs a command until standard input closes, which it does however the parent ends.

This is run as a script, and needs only the standard library.
"""

import os
import subprocess
import sys
import threading


def main() -> int:
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        print(error, file=sys.stderr)
        return 1

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=end_with_parent, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
