"""What checks are written with."""

import importlib
import pkgutil
import time
from collections.abc import Callable
from typing import NamedTuple

# Only a failing check ever waits this long.
PATIENCE_SECONDS = 120

CHECKS = []


class Failure(Exception):
    pass


class Impossible(Exception):
    """The client cannot do what the check is about."""


class Record(NamedTuple):
    partition: int
    offset: int
    key: str
    value: str

    @classmethod
    def parse(cls, line):
        partition, offset, key, value = line.rstrip("\n").split("\t", 3)
        return cls(int(partition), int(offset), key, value)


class Check(NamedTuple):
    name: str
    run: Callable
    beside: bool


def check(name, *arguments, beside=False):
    """Registers a function that takes the cluster, and then `arguments`.

    Those with `beside` run side by side, so they must leave that cluster alone.
    """

    def register(function):
        CHECKS.append(
            Check(name, lambda cluster: function(cluster, *arguments), beside)
        )
        return function

    return register


def modules_of(package):
    path = importlib.import_module(package).__path__
    return [
        importlib.import_module(f"{package}.{module.name}")
        for module in pkgutil.iter_modules(path)
    ]


def expect(actual, expected, what):
    if actual == expected:
        return
    if isinstance(actual, list) and isinstance(expected, list):
        same = 0
        while actual[same : same + 1] == expected[same : same + 1]:
            same += 1
        what += f" ({len(actual)} of {len(expected)}, differing from index {same})"
        actual, expected = actual[same : same + 3], expected[same : same + 3]
    raise Failure(f"{what}: got {actual!r}, expected {expected!r}")


def expect_in(part, text):
    if part not in text:
        raise Failure(f"{part!r} is missing from:\n{text[-3000:]}")


def eventually(observe, expected, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (actual := observe()) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    expect(actual, expected, what)


def sample_pairs(label, count):
    """Keys and distinct values that compress well, so that clients do compress them."""
    return [
        (f"key-{number % 17}", f"{label}-{number:06}-ação-{'ab' * 40}")
        for number in range(count)
    ]


def as_lines(pairs):
    return "".join(f"{key}\t{value}\n" for key, value in pairs)


def expect_pairs(records, pairs, what):
    """Each pair once, and the pairs of each key in the order that they were sent."""

    def by_key(items):
        return sorted(items, key=lambda pair: pair[0])

    expect(by_key((each.key, each.value) for each in records), by_key(pairs), what)
