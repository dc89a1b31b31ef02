"""Our description of each message, against the specification in Apache Kafka's jar."""

import json
import re
import zipfile
from pathlib import Path

from harness import Failure, check
from harness.processes import run
from harness.puppet import WORK
from harness.wire import Wire

NEWEST = 2**15 - 1


def specifications():
    [jar] = WORK.glob("libs/kafka-clients-*.jar")
    with zipfile.ZipFile(jar) as archive:
        texts = [
            re.sub(r"(?m)^\s*//.*$", "", archive.read(name).decode())
            for name in archive.namelist()
            if re.fullmatch(r"common/message/\w+(Request|Response)\.json", name)
        ]
    return {(each["apiKey"], each["type"]): each for each in map(json.loads, texts)}


def versions_in(text):
    if text == "none":
        return range(0)
    low, _, high = text.replace("+", f"-{NEWEST}").partition("-")
    return range(int(low), int(high or low) + 1)


def their_fields(fields, common, version, path=""):
    """Each field's path and form, in the order of the wire."""
    for field in sorted(fields, key=lambda each: int(each.get("tag", -1))):
        kind = field["type"]
        inner = field.get("fields") or common.get(kind.removeprefix("[]"))
        name = f"{path}.{field['name'].lower()}"
        tagged = field.get("taggedVersions")
        if version not in versions_in(field.get("versions", tagged)):
            continue
        yield (
            name,
            re.sub(r"\w+", "struct", kind) if inner else kind,
            int(field["tag"]) if tagged else None,
            # Records are never null when we write them, and null reads as none.
            kind != "records"
            and version in versions_in(field.get("nullableVersions", "none")),
        )
        yield from their_fields(inner or [], common, version, name)


def our_fields(fields, version, path=""):
    for field in fields:
        name = f"{path}.{field['name'].lower()}"
        if field["versions"][0] <= version <= field["versions"][1]:
            nullable = version >= field.get("nullableFrom", NEWEST)
            yield name, field["type"], field.get("tag"), nullable
            yield from our_fields(field.get("fields", []), version, name)


def wrong_defaults(ours, theirs, common):
    """A number that an older version lacks must read as it does in Java."""
    for own in ours:
        for other in theirs:
            if own["name"].lower() != other["name"].lower():
                continue
            default = json.loads(
                str(other.get("default", 0))
                .lower()
                .replace("0x7fffffff", str(2**31 - 1))
                if "default" in own
                else "null"
            )
            always_sent = own["versions"] == [0, NEWEST] and "tag" not in own
            if own.get("default") != default and not always_sent:
                yield f"{own['name']} is {own['default']} when absent, not {default}"
            inner = other.get("fields") or common.get(other["type"].removeprefix("[]"))
            yield from wrong_defaults(own.get("fields", []), inner or [], common)


def differences(ours, theirs, versions):
    common = {each["name"]: each["fields"] for each in theirs.get("commonStructs", [])}
    for version in versions:
        own = list(our_fields(ours["fields"], version))
        other = list(their_fields(theirs["fields"], common, version))
        if own != other:
            yield f"v{version}: {sorted(set(own) ^ set(other), key=str) or 'the order'}"
        flexible = version in versions_in(theirs["flexibleVersions"])
        if flexible != (version >= ours["flexibleSince"]):
            yield f"v{version}: whether it is flexible"
    yield from wrong_defaults(ours["fields"], theirs["fields"], common)


@check("Apache Kafka: the same fields in every message")
def described_alike(cluster):
    program = Path(cluster.bin_dir) / "vitrine-schemas"
    ours = {each["apiKey"]: each for each in json.loads(run([program]))}
    theirs = specifications()
    problems = []
    for node in cluster.status()["nodes"]:
        with Wire({1: node["port"]}) as wire:
            served = {each["apiKey"] for each in wire.send("ApiVersions", 0)["apiKeys"]}
        problems += [f"{program.name} lacks API {key}" for key in served - set(ours)]
    for key, api in ours.items():
        for side in ("request", "response"):
            spec = theirs[key, side]
            low, high = api["versions"]
            both = [v for v in versions_in(spec["validVersions"]) if low <= v <= high]
            found = differences(api[side], spec, both)
            problems += [f"{spec['name']} {each}" for each in found]
    if problems:
        raise Failure("\n".join(problems))
