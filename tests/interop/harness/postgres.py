"""Debian's PostgreSQL, with a data directory and a port of its own."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from harness.apache import free_ports
from harness.processes import run


@contextmanager
def postgres():
    """Yields its port, and a function that runs SQL."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    [port] = free_ports(1)
    # It refuses to run as root.
    user = ["runuser", "-u", "postgres", "--"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(prefix="vitrine-postgres-") as data:
        if user:
            shutil.chown(data, "postgres")
        run([*user, programs / "initdb", "-D", data, "-U", "postgres", "--no-sync"])
        control = [*user, programs / "pg_ctl", "-D", data, "-l", f"{data}/log"]
        options = f"-p {port} -h 127.0.0.1 -k {data} -c wal_level=logical"
        psql = [programs / "psql", "-h", "127.0.0.1", "-p", port, "-U", "postgres"]
        run([*control, "-o", options, "start"])
        try:
            yield port, lambda sql: run([*psql, "-v", "ON_ERROR_STOP=1"], sql)
        finally:
            run([*control, "-m", "immediate", "stop"])
