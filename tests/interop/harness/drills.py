"""Runs `vitrinectl drill` on a program."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from harness import Failure

# Only a drill that hangs ever takes this long.
PATIENCE_SECONDS = 900


def drill(bin_dir, flags, program, seed=1, environment=None):
    """Returns the verdict. The program runs in a new directory, so its paths must be absolute."""
    ctl = Path(bin_dir).resolve() / "vitrinectl"
    command = [ctl, "drill", "--json", "--seed", seed, *flags, "--", *program]
    with tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory:
        result = subprocess.run(
            [str(word) for word in command],
            cwd=directory,
            env=os.environ | (environment or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
    verdict = json.loads(result.stdout or "{}")
    if "passed" not in verdict or result.returncode != int(not verdict["passed"]):
        output = result.stdout[-1500:] + result.stderr[-3000:]
        raise Failure(f"the drill ended with {result.returncode}:\n{output}")
    return verdict


def fired(verdict):
    """The names of the strikes that fired."""
    return {strike["name"] for strike in verdict["strikes"] if strike["fired"]}
