"""Drills work on programs of any shape. Each correct one passes, and most have a careless twin that is caught."""

import fnmatch
import json
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from checks.drills import (
    AT_LEAST_ONCE,
    EXACTLY_ONCE,
    MOST_SEEDS,
    ON_CONSUMERS,
    ON_PIPELINES,
    ON_TRANSACTIONS,
    POOL,
    SELECT,
    TOPICS,
    WORK,
)
from harness import Failure, check, expect
from harness.apache import free_ports
from harness.drills import drill, fired
from harness.examples import EXAMPLES
from harness.postgres import postgres
from harness.processes import java, run

DRILLED = Path(__file__).parents[1] / "drilled"
ORDERED = [*AT_LEAST_ONCE, "--ordered"]
STREAMS = [*TOPICS, "--output-id", "field:order.id", "--ordered"]
STREAMS_JARS = ["kafka-streams", "rocksdbjni", "jackson"]
SPRING_JARS = ["spring", "micrometer", "commons-logging", "jspecify"]
ON_TWO_INSTANCES = {"second-instance", "zombie"}


class Trial:
    """The drills of one program. Their verdicts are kept under its name."""

    def __init__(self, cluster, name, flags, program, environment=None):
        self._bin_dir, self._name = cluster.bin_dir, name
        self._flags, self._program, self._environment = flags, program, environment

    def _drill(self, strikes, arguments, seed, judge):
        flags = self._flags + [f"--strike={each}" for each in sorted(strikes)]
        program = [*self._program, *arguments]
        verdict = drill(self._bin_dir, flags, program, seed, self._environment)
        kept = WORK / "verdicts" / f"{self._name}-{judge.__name__}-{seed}.json"
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(verdict, indent=2))
        try:
            judge(verdict)
        except Failure as failure:
            raise Failure(f"{failure}\n  {verdict['summary']}\n  {kept}") from None

    def passes(self, firing, idle=frozenset(), everything=False, seeds=1):
        """Under the strikes that must fire and those that must not, or under all."""

        def passes(verdict):
            expect(verdict["passed"], True, "passed")
            expect(fired(verdict) & (firing | idle), firing, "the strikes that fired")

        strikes = [] if everything else firing | idle
        numbers = range(1, min(seeds, MOST_SEEDS) + 1)
        drills = [POOL.submit(self._drill, strikes, [], n, passes) for n in numbers]
        if complaints := [str(each.exception()) for each in drills if each.exception()]:
            raise Failure("\n".join(complaints))

    def fails(self, kind, strike, arguments=("careless",)):
        def fails(verdict):
            found = {(each["kind"], each["strike"]) for each in verdict["findings"]}
            expect(found, {(kind, strike)}, "the findings")

        POOL.submit(self._drill, [strike], arguments, 1, fails).result()


def shaped(cluster, shape, flags=ORDERED, environment=None):
    program = [WORK / "venv/bin/python", DRILLED / "billing.py", shape]
    return Trial(cluster, shape.replace("_", "-"), flags, program, environment)


@contextmanager
def compiled(main_class, sources, libraries=()):
    """Yields the command."""
    names = ["kafka-clients", "slf4j-api", *libraries]
    jars = [str(jar) for name in names for jar in WORK.glob(f"libs/{name}-*")]
    with tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory:
        classes = f"{directory}/classes"
        run(["javac", "-proc:none", "-cp", ":".join(jars), "-d", classes, *sources])
        # Java shares classes only from archives.
        path = ":".join([*jars, shutil.make_archive(classes, "zip", classes)])
        # Otherwise each JVM unpacks RocksDB's library anew, and leaves it behind when it is killed.
        for jar in fnmatch.filter(jars, "*/rocksdbjni-*"):
            with ZipFile(jar) as archive:
                natives = fnmatch.filter(archive.namelist(), "*-linux*64.so")
                archive.extractall(directory, natives)
        yield java(f"-Djava.library.path={directory}", "-cp", path, main_class)


@contextmanager
def with_shared_classes(cluster, flags, program):
    """Yields a command that starts sooner. A short drill shows which classes it loads."""
    jvm, *rest = program
    with tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory:
        loaded = Path(directory) / "loaded"
        noting = [jvm, f"-XX:DumpLoadedClassList={loaded}", *rest]
        drill(cluster.bin_dir, [*flags, "--strike=lose-write-reply"], noting)
        # It was killed, perhaps in mid-line.
        loaded.write_text(loaded.read_text().rpartition("\n")[0])
        sharing = [jvm, f"-XX:SharedArchiveFile={directory}/shared"]
        dump = [*sharing, "-Xshare:dump", f"-XX:SharedClassListFile={loaded}", *rest]
        subprocess.run(dump, stdout=subprocess.DEVNULL, check=True)
        yield [*sharing, *rest]


def streams():
    return compiled("Billing", [EXAMPLES / "drills/streams/Billing.java"], STREAMS_JARS)


@check("drill of Kafka Streams with exactly_once_v2", beside=True)
def streams_exactly_once(cluster):
    flags = [*STREAMS, *EXACTLY_ONCE]
    with streams() as plain, with_shared_classes(cluster, flags, plain) as program:
        trial = Trial(cluster, "streams", flags, program)
        trial.passes(ON_TRANSACTIONS, everything=True, seeds=10)


@check("drill of Kafka Streams with at_least_once", beside=True)
def streams_at_least_once(cluster):
    name = "streams-at-least-once"
    with streams() as program:
        program.append("at_least_once")
        flags = [*STREAMS, "--promise", "at-least-once"]
        Trial(cluster, name, flags, program).passes(ON_PIPELINES, everything=True)
        trial = Trial(cluster, name, [*STREAMS, *EXACTLY_ONCE], program)
        trial.fails("duplicated", "crash-before-commit", [])


@check("drill of Spring Kafka's listener", beside=True)
def spring(cluster):
    sources = [DRILLED / "SpringBilling.java"]
    with compiled("SpringBilling", sources, SPRING_JARS) as program:
        trial = Trial(cluster, "spring", ORDERED, program)
        trial.passes(ON_PIPELINES, everything=True)
        trial.fails("lost", "refuse-writes")


@check("drill of a JVM that takes ten seconds to start", beside=True)
def late_start(cluster):
    service = EXAMPLES / "drills/offsets-outside-transaction/mended.java"
    with compiled("LateStart", [DRILLED / "LateStart.java", service]) as program:
        trial = Trial(cluster, "late-start", [*TOPICS, *EXACTLY_ONCE], program)
        trial.passes({"crash-after-write", *ON_TWO_INSTANCES})


@check("drill of a shell wrapper with children", beside=True)
def wrapper(cluster):
    service = ["/usr/bin/python3", DRILLED / "billing.py", "plain"]
    trial = Trial(cluster, "wrapper", ORDERED, [DRILLED / "wrapper.sh", *service])
    trial.passes({"crash-after-commit", "refuse-writes", "terminate", "zombie"})
    trial.fails("lost", "crash-after-commit")


@check("drill of the consumer group protocol", beside=True)
def consumer_protocol(cluster):
    trial = shaped(cluster, "consumer_protocol")
    trial.passes(ON_PIPELINES, everything=True)
    trial.fails("lost", "crash-after-commit")


@check(
    "drill of two inputs that go to both outputs", "fan_out", "receipts", beside=True
)
@check("drill of two inputs with an output each", "routing", "refunds", beside=True)
def several_topics(cluster, shape, output):
    trial = shaped(cluster, shape, [*ORDERED, "--input=returns", f"--output={output}"])
    trial.passes({"crash-after-write", "hold-writes", "kill-leader", "second-instance"})
    trial.fails("lost", "crash-after-commit")


@check("drill of a consumer that begins at the latest offset", beside=True)
def latest(cluster):
    trial = shaped(cluster, "latest")
    trial.passes({"crash-after-fetch", "crash-before-commit", "second-instance"})
    trial.fails("lost", "hold-writes")


@check("drill of a program that takes a second for each record", beside=True)
def slow(cluster):
    shaped(cluster, "slow").passes({"crash-after-write", "kill-coordinator"})


@check("drill of a program that keeps its offsets in its database", beside=True)
def own_offsets(cluster):
    flags = ["--input", "orders", "--output-command", SELECT, *EXACTLY_ONCE]
    trial = shaped(cluster, "own_offsets", flags)
    trial.passes({"crash-after-fetch", "terminate"}, ON_TWO_INSTANCES, everything=True)
    trial.fails("duplicated", "crash-after-fetch")


@check("drill of a program that binds a port", "port", beside=True)
@check("drill of a program that waits for a lock", "lock", beside=True)
def one_instance(cluster, shape):
    trial = shaped(cluster, shape, environment={"PORT": str(free_ports(1)[0])})
    trial.passes({"terminate"}, idle=ON_TWO_INSTANCES)


@check("drill of a program with a fixed transactional.id", beside=True)
def fixed_transactional_id(cluster):
    trial = shaped(cluster, "fixed_transactional_id", [*TOPICS, *EXACTLY_ONCE])
    trial.passes({"crash-after-transaction"}, idle={"second-instance"})


@check("drill of a program that writes to PostgreSQL", beside=True)
def database(cluster):
    select = "psql -XAtc 'SELECT id FROM payments'"
    flags = ["--input", "orders", "--output-command", select, *EXACTLY_ONCE]
    with postgres() as (port, sql):
        server = {"PGHOST": "127.0.0.1", "PGPORT": str(port), "PGUSER": "postgres"}
        trial = shaped(cluster, "postgres", flags, server)
        sql("CREATE TABLE payments (id bigint CONSTRAINT once UNIQUE)")
        trial.passes(ON_CONSUMERS, everything=True)
        # The first drill's rows stay, and must not confuse the second.
        sql("ALTER TABLE payments DROP CONSTRAINT once")
        trial.fails("duplicated", "crash-before-commit", [])
