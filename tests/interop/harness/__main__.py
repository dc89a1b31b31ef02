"""Runs the checks, and prints their table. Started by ../run."""

import signal
import sys
import tempfile
import textwrap
import time
import traceback

from harness import CHECKS, Failure, modules_of
from harness.cluster import Cluster


def failure_of(function, cluster):
    try:
        function(cluster)
    except Failure as failure:
        return str(failure)
    except Exception:  # noqa: BLE001 - a client's own exception is a result too
        return traceback.format_exc()
    return None


def main(bin_dir, *words):
    modules_of("checks")
    chosen = [
        (name, function)
        for name, function in CHECKS
        if not words or any(word in name for word in words)
    ]
    if not chosen:
        sys.exit(f"No check has any of these in its name: {', '.join(words)}")
    width = max(len(name) for name, _ in chosen)
    failures = {}
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-interop-") as data_dir,
        Cluster(bin_dir, data_dir) as cluster,
    ):
        print(f"{'Check':{width}}  Result  Seconds")
        for name, function in chosen:
            start = time.monotonic()
            if (failure := failure_of(function, cluster)) is not None:
                failures[name] = failure
            result = "ok" if failure is None else "FAILED"
            seconds = time.monotonic() - start
            print(f"{name:{width}}  {result:6}  {seconds:7.1f}", flush=True)
            cluster.ctl("recover")
            cluster.await_full_isrs()
    for name, failure in failures.items():
        print(f"\n{name}:\n{textwrap.indent(failure, '    ')}")
    print(f"\n{len(chosen) - len(failures)} of {len(chosen)} checks passed")
    return 1 if failures else 0


# So that the cluster is taken down when this is told to end.
signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
sys.exit(main(*sys.argv[1:]))
