"""The schema registry, with other people's serializers and against Apache Avro."""

import base64
import json
import random
from http.client import HTTPConnection

from harness import check, expect
from harness.processes import java, run
from harness.puppet import PYPI_PYTHON, SOURCES

PAIRS = 3000
PRIMITIVES = ["null", "boolean", "int", "long", "float", "double", "bytes", "string"]
FIELDS = {
    "id": ("long", -(2**40)),
    "name": ("string", "ação"),
    "price": ("double", 19.9),
    "coupon": (["null", "string"], "X"),
    "state": ({"type": "enum", "name": "State", "symbols": ["NEW", "PAID"]}, "PAID"),
    "stock": ({"type": "map", "values": {"type": "array", "items": "int"}}, {"a": [1]}),
}


@check("confluent-kafka: Avro", [PYPI_PYTHON, SOURCES / "confluent_avro.py"])
@check("KafkaJS: Avro", ["node", SOURCES / "kafkajs_avro.js"])
def serializes(cluster, program):
    topic = program[1].stem
    fields = [{"name": name, "type": kind} for name, (kind, _) in FIELDS.items()]
    schema = {"type": "record", "name": "Order", "namespace": "a", "fields": fields}
    record = {name: value for name, (_, value) in FIELDS.items()}
    url = cluster.status()["schema_registry"]
    command = [*program, url, topic, json.dumps(schema), json.dumps(record)]
    theirs = base64.b64encode(bytes.fromhex(run(command))).decode()

    exported = json.dumps({"value_base64": theirs})
    cluster.ctl("produce", topic, "--format", "jsonl", stdin=exported)
    subject = f"{topic}-value"
    cluster.ctl("produce", topic, "--subject", subject, stdin=json.dumps(record))
    lines = cluster.ctl("consume", topic).splitlines()
    expect([json.loads(each) for each in lines], [record] * 2, "what Vitrine decodes")
    ours = json.loads(cluster.ctl("consume", topic, "--offset", 1, "--json"))
    decoded = run(command, base64.b64decode(ours["value_base64"]).hex() + "\n")
    expect(json.loads(decoded.splitlines()[1]), record, "what it decodes")


def default_of(schema):
    if isinstance(schema, list):
        return default_of(schema[0])
    if isinstance(schema, dict) and "fields" in schema:
        return {each["name"]: default_of(each["type"]) for each in schema["fields"]}
    kind = schema if isinstance(schema, str) else schema["type"]
    numbers = {"int": 1, "long": 2**40, "float": 0.5, "double": 1e-5}
    others = {"null": None, "boolean": True, "array": [], "map": {}}
    return (numbers | others).get(kind, "A")


class Schemas:
    """Two of one seed differ only where `noise` overrules a choice."""

    def __init__(self, seed, noise):
        self._seed, self._noise, self._names = seed, noise, []

    def _pick(self, place, choices):
        usual = random.Random(f"{self._seed}{place}")
        return (self._noise if self._noise.random() < 0.06 else usual).choice(choices)

    def _named(self, place, kind):
        name = f"N{place}"
        spellings = [{"name": name}] * 3 + [
            {"name": name, "namespace": "other"},
            {"name": f"{name}x"},
            {"doc": "About", "tags": {"b": 1.10, "a": [1e10]}, "name": f"other.{name}"},
            {"name": name, "namespace": ""},
            {"name": f"{name}y", "aliases": [name]},
        ]
        wrong = [{"name": name, "namespace": "my-shop"}]
        return {"type": kind} | self._pick(f"{place}name", spellings * 9 + wrong)

    def _field(self, place):
        name = f"f{place}"
        spellings = [{"name": name}] * 2 + [{"name": f"{name}x", "aliases": [name]}]
        field = self._pick(f"{place}field", spellings) | {"type": self.make(place)}
        extras = [{}, {}, {"order": "ascending"}, {"order": "ignore", "doc": "", "x": 1}]
        field |= self._pick(f"{place}extras", extras)
        sound = {"default": default_of(field["type"])}
        return field | self._pick(f"{place}default", [{}, sound] * 20 + [{"default": 1}])

    def make(self, place=""):
        deep = ["record", "record", "union", "array", "map"] * (3 - len(place))
        kind = self._pick(place, ["plain", "plain", "enum", "fixed", "again", *deep])
        parts = [f"{place}{n}" for n in range(self._pick(f"{place}count", [1, 2, 3]))]
        if kind == "record":
            record = self._named(place, kind)
            self._names.append(record["name"])
            return record | {"fields": [self._field(each) for each in parts]}
        if kind == "enum":
            default = self._pick(f"{place}symbol", [{}, {"default": "A"}])
            return self._named(place, kind) | {"symbols": list("ABC"[: len(parts)])} | default
        if kind == "fixed":
            return self._named(place, kind) | {"size": len(parts)}
        if kind == "union":
            return [self.make(each) for each in parts]
        if kind in ("array", "map"):
            inner = "items" if kind == "array" else "values"
            return {"type": kind, inner: self.make(parts[0])}
        choices = self._names if kind == "again" and self._names else PRIMITIVES
        return self._pick(f"{place}type", choices)


@check("Apache Avro: the same verdicts on generated pairs of schemas")
def judges_as_avro_does(cluster):
    def post(path, schema):
        connection.request("POST", path, json.dumps({"schema": schema}))
        return json.load(connection.getresponse())

    def verdict(number, reader, writer):
        subject = f"subjects/pair-{number}/versions"
        if "id" in post(f"/{subject}", writer):
            answer = post(f"/compatibility/{subject}/latest", reader)
            if "is_compatible" in answer:
                connection.request("GET", f"/{subject}/1/schema")
                text = connection.getresponse().read().decode()
                return f"{str(answer['is_compatible']).lower()}\t{text}"
        return "invalid"

    noise = random.Random(1)
    pairs = [
        [json.dumps(Schemas(seed, noise).make()) for _ in range(2)]
        for seed in range(PAIRS)
    ]
    lines = "".join(f"{reader}\t{writer}\n" for reader, writer in pairs)
    theirs = run(java("AvroVerdicts"), lines).splitlines()
    connection = HTTPConnection(cluster.status()["schema_registry"].split("//")[1])
    for number, pair in enumerate(pairs):
        expect(verdict(number, *pair), theirs[number], " reads ".join(pair))
    verdicts = [each.split("\t")[0] for each in theirs]
    rarest = min(verdicts.count(each) for each in ("true", "false", "invalid"))
    expect(rarest > PAIRS // 10, True, "that each verdict is common")
