"""Kafka Connect and MirrorMaker 2, as docs/recipes.md sets them up."""

import json
import signal
import tempfile
from contextlib import ExitStack, closing, suppress
from urllib.request import ProxyHandler, Request, build_opener

from kafka.admin import ConfigResource, KafkaAdminClient
from kafka.errors import BrokerResponseError

from clients import kafka_python, kcat
from harness import check, eventually, expect, expect_pairs, sample_pairs
from harness.apache import ApacheKafka, free_ports
from harness.doctor import healthy
from harness.examples import EXAMPLES, adapted
from harness.postgres import postgres
from harness.processes import Background, java
from harness.puppet import WORK


def rest(port, path, body=None):
    """None until the worker is ready."""
    request = Request(f"http://127.0.0.1:{port}/connectors/{path}")
    if body:
        request.method, request.data = "PUT", json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    try:
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)
    except OSError:
        return None


def connect(main_class, file):
    return Background(java("-cp", WORK / "connect/*", main_class, file), str)


def worker(cluster, directory, port):
    settings = {
        "bootstrap.servers": cluster.bootstrap,
        "listeners": f"http://127.0.0.1:{port}",
        "plugin.discovery": "service_load",
    }
    file = adapted("connect/worker.properties", f"{directory}/{port}", settings)
    return connect("org.apache.kafka.connect.cli.ConnectDistributed", file)


@check("Kafka Connect: Debezium streams an outbox, while a broker and a worker die")
@healthy
def streams_an_outbox(cluster):
    def insert():
        more = sample_pairs(len(pairs), 200)
        rows = ", ".join(
            f"('order', '{key}', 'Placed', '{value}')" for key, value in more
        )
        sql(
            f"INSERT INTO outbox (aggregatetype, aggregateid, type, payload) VALUES {rows}"
        )
        pairs.extend(more)

    def insert_and_await():
        insert()
        eventually(lambda: len(reader.records()) >= len(pairs), True, "all rows")

    topic, pairs, ports = "outbox.event.order", [], free_ports(2)
    cluster.create_topic(topic, 3)
    with ExitStack() as stack:
        enter = stack.enter_context
        directory = enter(tempfile.TemporaryDirectory(prefix="vitrine-connect-"))
        database, sql = enter(postgres())
        sql((EXAMPLES / "connect/outbox.sql").read_text())
        workers = {port: enter(worker(cluster, directory, port)) for port in ports}
        reader = enter(kcat.follower(cluster, topic))
        config = json.loads((EXAMPLES / "connect/outbox.json").read_text())
        config["database.port"] = str(database)
        eventually(lambda: bool(rest(ports[0], "outbox/config", config)), True, "PUT")
        insert_and_await()

        cluster.ctl("kill", cluster.partitions(topic)[0]["leader"])
        insert()
        # Connect's own admin client may wait for that very broker: KAFKA-20673.
        cluster.ctl("recover")
        insert_and_await()
        [task] = rest(ports[0], "outbox/status")["tasks"]
        workers[int(task["worker_id"].split(":")[1])].signal(signal.SIGKILL)
        insert_and_await()
        expect_pairs(reader.records(), pairs, "the outbox's rows")


@check("MirrorMaker 2: copies a topic, its configs and a group to Apache Kafka")
@healthy
def mirrors(cluster):
    def committed():
        with suppress(BrokerResponseError):  # Kafka has no coordinator at first.
            offsets = admin.list_consumer_group_offsets("leaving")
            return {name.partition: commit.offset for name, commit in offsets.items()}

    pairs = sample_pairs("leaving", 300)
    cluster.create_topic("leaving", 3, {"retention.ms": "123456789"})
    kcat.produce(cluster, "leaving", pairs)
    read = kafka_python.consume(cluster, "leaving", "leaving", len(pairs))
    one_replica = {"offsets.topic.replication.factor": 1}
    with ExitStack() as stack:
        enter = stack.enter_context
        directory = enter(tempfile.TemporaryDirectory(prefix="vitrine-mirror-"))
        kafka = enter(ApacheKafka(directory, one_replica))
        settings = {
            "vitrine.bootstrap.servers": cluster.bootstrap,
            "kafka.bootstrap.servers": kafka.bootstrap,
            "topics": "leaving",
            "groups": "leaving",
            "plugin.discovery": "service_load",
        }
        file = adapted("mirror/mm2.properties", f"{directory}/mm2", settings)
        enter(connect("org.apache.kafka.connect.mirror.MirrorMaker", file))
        admin = enter(closing(KafkaAdminClient(bootstrap_servers=kafka.bootstrap)))
        eventually(committed, cluster.committed("leaving"), "the group's offsets")

        more = sample_pairs("unread", 60)
        kcat.produce(cluster, "leaving", more)
        unread = kafka_python.consume(kafka, "leaving", "leaving", len(more))
        expect_pairs(unread, more, "what the group reads in Kafka")
        copied = kafka_python.consume(kafka, "leaving", "new", len(pairs + more))
        expect(sorted(copied), sorted(read + unread), "the copy")
        wanted = ConfigResource("TOPIC", "leaving", {"retention.ms": None})
        [response] = admin.describe_configs([wanted])
        expect(response.resources[0][4][0][1], "123456789", "retention.ms")
