"""Runs the checks, and prints their table. Started by ../run."""

import signal
import sys
import tempfile
import textwrap
import time
import traceback
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from harness import CHECKS, Failure, Impossible, modules_of
from harness.cluster import Cluster

# Those checks mostly wait.
SIDE_BY_SIDE = 8


def attempt(check, cluster):
    """Returns the result, the reason for it, and the seconds."""
    start = time.monotonic()
    try:
        check.run(cluster)
        result = "ok", ""
    except Impossible as reason:
        result = "n/a", str(reason)
    except Failure as failure:
        result = "FAILED", str(failure)
    except Exception:  # noqa: BLE001 - a client's own exception is a result too
        result = "FAILED", traceback.format_exc()
    return *result, time.monotonic() - start


def attempts(checks, cluster):
    for check in checks:
        if not check.beside:
            yield check, attempt(check, cluster)
            cluster.ctl("recover")
            cluster.await_full_isrs()
    beside = [check for check in checks if check.beside]
    with ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
        yield from zip(beside, pool.map(lambda check: attempt(check, cluster), beside))


def main(bin_dir, *words):
    modules_of("checks")
    chosen = [
        check
        for check in CHECKS
        if not words or any(word in check.name for word in words)
    ]
    if not chosen:
        sys.exit(f"No check has any of these in its name: {', '.join(words)}")
    width = max(len(check.name) for check in chosen)
    results = defaultdict(dict)
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-interop-") as data_dir,
        Cluster(bin_dir, data_dir) as cluster,
    ):
        print(f"{'Check':{width}}  Result  Seconds")
        for check, (result, reason, seconds) in attempts(chosen, cluster):
            results[result][check.name] = reason
            print(f"{check.name:{width}}  {result:6}  {seconds:7.1f}", flush=True)
    for name, reason in (results["n/a"] | results["FAILED"]).items():
        print(f"\n{name}:\n{textwrap.indent(reason, '    ')}")
    print(
        f"\n{len(results['ok'])} of {len(chosen) - len(results['n/a'])} checks passed"
    )
    return 1 if results["FAILED"] else 0


# So that the cluster is taken down when this is told to end.
signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
sys.exit(main(*sys.argv[1:]))
