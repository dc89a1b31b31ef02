"""What the doctor finds of share consumers. Each application runs sick, and then healthy.

A worker reads `orders` in the share group `billing`. It answers `take` with how many
records it got, and `accept` or `release` once it has said that of all those.
"""

import time

from harness import eventually, expect
from harness.doctor import JAVA, expect_fields, expect_steps, symptom
from harness.processes import Dialogue, java
from harness.puppet import PYPI_PYTHON, SOURCES

WORKER = {"group": "billing", "topic": "orders", "client": "worker"}
# The least that a broker allows by default.
LOCK_SECONDS = 15


def hire(case, *settings):
    """Writes one record, gives the group its settings, and starts a worker."""
    case.topic()
    case.cluster.ctl("produce", "orders", stdin="order\n")
    if settings:
        chosen = [f"--set={each}" for each in settings]
        case.cluster.ctl("groups", "configure", "billing", *chosen)
    program = (
        java("Worker")
        if case.library is JAVA
        else [PYPI_PYTHON, SOURCES / "confluent_worker.py"]
    )
    return case.enter_context(Dialogue([*program, case.cluster.bootstrap]))


def take(worker):
    eventually(lambda: worker.ask("take"), "1", "the record")


def pause():
    time.sleep(0.3)


def delivery(count):
    what = f"worker got it for group billing, in delivery {count}"
    return "acquired", {"client": "worker", "group": "billing", "what": what}


@symptom("locks_expired", "warning")
def works_for_longer_than_its_lock(case):
    worker = hire(
        case,
        "share.auto.offset.reset=earliest",
        f"share.record.lock.duration.ms={LOCK_SECONDS * 1000}",
    )
    take(worker)

    def holders():
        group = case.cluster.json("groups", "describe", "billing")
        runs = (group["partitions"][0]["window"] or {}).get("runs", [])
        return group["type"], [(each["state"], each["client"]) for each in runs]

    eventually(holders, ("share", [("acquired", "worker")]), "the window")
    if not case.sick:
        worker.ask("accept")
    time.sleep(LOCK_SECONDS)
    case.diagnosis(pause, saying=["nothing within its lock of 15 s"], **WORKER)
    ending = "expired" if case.sick else "accepted"
    expect_steps(case.journeys(0)[0], delivery(1), (ending, {"client": "worker"}))


@symptom("records_archived", "error")
def never_accepts_a_record(case):
    worker = hire(
        case, "share.auto.offset.reset=earliest", "share.delivery.count.limit=2"
    )
    for answer in ("release", "release" if case.sick else "accept"):
        take(worker)
        worker.ask(answer)
    case.diagnosis(pause, saying=["After 2 deliveries", "dlq.orders"], **WORKER)
    case.expect_ledger("groups", "billing", fetched=2, redelivered=1, never_fetched=0)
    ending = "archived" if case.sick else "accepted"
    expect_steps(
        case.journeys(0)[0], delivery(1), ("released", {}), delivery(2), (ending, {})
    )
    clients = case.cluster.json("clients")["clients"]
    [seen] = [each for each in clients if each["pid"] == worker.pid]
    wanted = {"groups": ["billing"], "reads_from": ["orders"], "refused": 0}
    expect_fields(seen, wanted, "the worker")


@symptom("started_at_latest", "hint")
def starts_after_the_first_record(case):
    worker = hire(case, *([] if case.sick else ["share.auto.offset.reset=earliest"]))
    if case.sick:
        case.diagnosis(
            lambda: expect(worker.ask("take"), "0", "records"),
            saying=["skipped 1 record", "share.auto.offset.reset=earliest"],
            **WORKER,
        )
    else:
        take(worker)
        worker.ask("accept")
        case.diagnosis(pause)
