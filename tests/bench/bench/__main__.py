"""Usage: python3 -m bench [PART...]. Tables go to standard output, and each round to standard error."""

import subprocess
import sys

from bench import alone, drills, side_by_side, tracing
from bench.clusters import BIN

PARTS = {
    "kafka": side_by_side.beside_kafka,
    "timing": side_by_side.kafka_timing,
    "limits": alone.limits,
    "growth": alone.growth,
    "metadata": alone.metadata,
    "watching": alone.watching,
    "trace": tracing.trace,
    "drill": drills.drill,
    "simulator": lambda: subprocess.run([BIN / "vitrine-sim-bench"], check=True),
    "window": lambda: subprocess.run([BIN / "vitrine-window-bench"], check=True),
    "alarms": alone.alarms,
}
ON_REQUEST = {
    "vitrine": side_by_side.vitrine_only,
    "share": side_by_side.queues_beside_kafka,
    "trace-hour": lambda: tracing.memory(minutes=60),
}

known = PARTS | ON_REQUEST
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"There is no part named {', '.join(unknown)}. The parts are: {', '.join(known)}.")
for part in sys.argv[1:] or PARTS:
    known[part]()
