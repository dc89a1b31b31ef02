"""The window, attached to Apache Kafka."""

import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from confluent_kafka import Consumer, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic
from harness import Failure, check, expect, expect_in
from harness.apache import ApacheKafka
from harness.processes import Background, Dialogue, java, run

PASSWORD = 's3cret, with "quotes"'
JAAS_PASSWORD = PASSWORD.replace('"', '\\\\"')
MODULES = "org.apache.kafka.common.security"
THREE = {
    "offsets.topic.num.partitions": 3,
    "transaction.state.log.num.partitions": 3,
    "group.initial.rebalance.delay.ms": 0,
    "broker.session.timeout.ms": 6000,
    "min.insync.replicas": 2,
}


class Window:
    def __init__(self, dialogue):
        self._dialogue = dialogue

    def __getattr__(self, verb):
        def obey(*words):
            (answer,) = json.loads(self._dialogue.ask(json.dumps([verb, *words])))
            if answer.startswith("FAILED"):
                raise Failure(answer)
            return answer

        return obey

    def attach(self, address, **fields):
        self.trigger("clusters", "Attach to Apache Kafka")
        self.retry(address=address, **fields)

    def retry(self, **fields):
        for name, text in fields.items():
            fill = self.choose if name in ("protocol", "mechanism") else self.type
            fill(f"attachDialog/{name}", str(text))
        self.click("attachDialog/attach")

    def review(self, name, part=""):
        """Leaves a picture for people, if they have named a directory for it."""
        if directory := os.environ.get("VITRINE_PICTURES"):
            self.picture(f"{directory}/attached-{name}.png", part)


@contextmanager
def window_of(cluster):
    with Dialogue([Path(cluster.bin_dir) / "vitrine-window-puppet"]) as dialogue:
        window = Window(dialogue)
        window.shows("health", "Healthy")
        yield window


def fill(bootstrap):
    """One partition gets three plain records, and an aborted, a committed and an open one."""
    quiet = {"bootstrap.servers": bootstrap, "log_level": 0}
    admin = AdminClient(quiet)
    topics = [
        NewTopic("orders", 3, replica_assignment=[[3, 1, 2], [1, 2, 3], [2, 3, 1]]),
        NewTopic("prices", 2, 3, config={"cleanup.policy": "compact"}),
    ]
    for created in admin.create_topics(topics).values():
        created.result()
    plain = Producer(quiet | {"compression.type": "zstd"})
    for number in range(3):
        plain.produce("orders", f"plain-{number}", f"k{number}", partition=0)
    plain.flush()
    producer = Producer(quiet | {"transactional.id": "t"})
    producer.init_transactions()
    for value, end in [
        ("regretted", producer.abort_transaction),
        ("meant", producer.commit_transaction),
        ("undecided", lambda: None),
    ]:
        producer.begin_transaction()
        producer.produce("orders", value, partition=0)
        producer.flush()
        end()
    billing = Consumer(quiet | {"group.id": "billing"})
    billing.commit(offsets=[TopicPartition("orders", 0, 2)], asynchronous=False)
    return admin, billing, producer


def committed(consumer):
    return consumer.committed([TopicPartition("orders", 0)])[0].offset


def console_consumer(bootstrap, group, protocol):
    tool = "org.apache.kafka.tools.consumer.ConsoleConsumer"
    flags = ["--bootstrap-server", bootstrap, "--topic", "prices", "--group", group]
    own = ["--consumer-property", f"group.protocol={protocol}"]
    return Background(java(tool, *flags, *own), parse=str)


def look_at_pages(window):
    window.shows("inspector", "Brokers serving: 3 of 3 · Active controller: 1")
    window.shows("limits", "does not show which clients write")
    window.click("showPartitions")
    window.shows("lanes", "high watermark 8 · last stable offset 7 · Broker 3: leader")
    window.review("partitions")
    window.click("showRecords")
    window.choose("recordsPage/topic", "orders")
    for row in ("k2 . plain-2", "regretted.*aborted", "undecided.*open transaction"):
        window.shows("records", row)
    window.clickRow("records", "meant")
    window.shows("records", "commit marker")
    window.review("records")
    window.click("showGroups")
    window.shows("groups", r"billing . 6\n")
    for group, protocol in [("older", "classic"), ("newer", "KIP-848")]:
        window.clickRow("groups", group)
        window.shows("inspector", f"stable.*Members: 1 · Partitions: 2.*{protocol}")
    window.review("groups")
    window.click("showQuorum")
    window.shows("quorumNodes", r"Broker 1 . active.*\nBroker 2 . observer")
    window.review("quorum")


def rewind(window, group):
    window.click("showGroups")
    window.clickRow("groups", group)
    window.click("groupsPage/rewind")
    window.click("rewindDialog/confirmRewind")


@check("Attach: the pages, the lock and the shape, with a broker down")
def plain(cluster):
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-attach-") as directory,
        ApacheKafka(directory, THREE, brokers=3) as kafka,
        window_of(cluster) as window,
    ):
        window.attach(kafka.bootstrap)
        window.shows("inspector", "Brokers serving: 3 of 3")
        for page in ("Partitions", "Groups", "Records", "Schemas", "Cluster"):
            window.click(f"show{page}")
        lister = AdminClient({"bootstrap.servers": kafka.bootstrap, "log_level": 0})
        expect(list(lister.list_topics().topics), [], "topics after looking")

        admin, billing, _open = fill(kafka.bootstrap)
        with (
            console_consumer(kafka.bootstrap, "older", "classic"),
            console_consumer(kafka.bootstrap, "newer", "consumer"),
        ):
            look_at_pages(window)
            groups = sorted(group.id for group in admin.list_groups())
            expect(groups, ["billing", "newer", "older"], "groups after looking")
            rewind(window, "billing")
            window.shows("rewindDialog/note", "read-only")
            window.click("rewindDialog/cancel")
            expect(committed(billing), 2, "the offset while locked")

            window.click("lock")
            window.click("unlockDialog/confirm")
            window.shows("lock", "Unlocked")
            rewind(window, "older")
            window.shows("rewindDialog/note", "Stop the consumers of 'older' first")
            window.click("rewindDialog/cancel")
        rewind(window, "billing")
        window.closes("rewindDialog")
        expect(committed(billing), 0, "the offset after the rewind")
        window.click("showRecords")
        window.choose("recordsPage/topic", "prices")
        window.click("recordsPage/sendRecord")
        window.type("sendRecordDialog/key", "tea")
        window.type("sendRecordDialog/value", "from the window")
        window.click("sendRecordDialog/send")
        window.shows("records", "tea . from the window")
        window.click("sendRecordDialog/cancel")

        kafka.act("kill", 3)
        window.click("showCluster")
        window.shows("broker-3", "out of service")
        window.shows("health", "5 partitions under-replicated")
        window.shows("timeline/events", "Broker 3 is no longer in service")
        window.review("cluster")
        window.click("showRecords")
        window.choose("recordsPage/topic", "orders")
        window.shows("records", "plain-2")

        shape = f"{directory}/cluster.yaml"
        window.trigger("clusters", "Copy this cluster")
        window.saveAs("shapeChooser", shape)
        window.shows("toast", "Saved")
        ctl = Path(cluster.bin_dir) / "vitrinectl"
        describe = [ctl, "topics", "describe", "prices"]
        copy = run([ctl, "exec", "--file", shape, "--", *describe])
        expect_in("cleanup.policy", copy)
        for line in ("brokers: 3", "broker.session.timeout.ms: 6000", "partitions: 2"):
            expect_in(line, Path(shape).read_text())


def certify(directory):
    """Gives the brokers' settings, for a certificate of `localhost` that signs itself."""
    certificate, key = directory / "ca.pem", directory / "key.pem"
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    files = ["-keyout", key, "-out", certificate]
    run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files])
    (directory / "both.pem").write_text(key.read_text() + certificate.read_text())
    store = ["-keystore", directory / "trust.p12", "-storepass", "changeit"]
    run(["keytool", "-importcert", "-noprompt", "-file", certificate, *store])
    listener = "listener.name.sasl_ssl"
    scram = f"{MODULES}.scram.ScramLoginModule required;"
    return {
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": directory / "both.pem",
        "ssl.truststore.type": "PEM",
        "ssl.truststore.location": certificate,
        "listener.name.ssl.ssl.client.auth": "required",
        "listener.security.protocol.map": "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,"
        "SASL_SSL:SASL_SSL,SSL:SSL",
        "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
        f"{listener}.plain.sasl.jaas.config": f"{MODULES}.plain.PlainLoginModule "
        f'required user_ana="{JAAS_PASSWORD}";',
        f"{listener}.scram-sha-256.sasl.jaas.config": scram,
        f"{listener}.scram-sha-512.sasl.jaas.config": scram,
    }


def refusals(window, port, directory):
    note = "attachDialog/note"
    window.attach(f"localhost:{port}")
    window.shows(note, "check security.protocol")
    window.retry(protocol="SASL_SSL", user="ana", password="guess")
    window.shows(note, "not trusted: self.signed")
    window.retry(address=f"127.0.0.1:{port}", authority=directory / "ca.pem")
    window.shows(note, "not trusted: IP address mismatch")
    for mechanism in ("SCRAM-SHA-256", "PLAIN"):
        window.retry(address=f"localhost:{port}", mechanism=mechanism)
        window.shows(note, "refused the user name or the password")
    window.review("dialog", "attachDialog")


@check("Attach: SASL_SSL with PLAIN and SCRAM, and mutual TLS, with a broker down")
def guarded(cluster):
    with tempfile.TemporaryDirectory(prefix="vitrine-attach-") as name:
        directory = Path(name)
        settings = THREE | certify(directory)
        with (
            ApacheKafka(directory, settings, 3, ["SASL_SSL", "SSL"]) as kafka,
            window_of(cluster) as window,
        ):
            _clients = fill(kafka.bootstrap)
            for bits in (256, 512):
                user = ["--entity-type", "users", "--entity-name", "a=b,c"]
                secret = ["--add-config", f"SCRAM-SHA-{bits}=[password=senha-çã]"]
                server = ["--bootstrap-server", kafka.bootstrap, "--alter"]
                tool = java("org.apache.kafka.tools.ConfigCommand", *server, *user, *secret)
                run(["env", "LC_ALL=C.UTF-8", *tool])
            kafka.act("kill", 3)
            ports = kafka.guarded["SASL_SSL"]
            refusals(window, ports[1], directory)

            def is_shown():
                window.closes("attachDialog")
                window.click("showCluster")
                window.shows("broker-3", "out of service")
                window.click("showRecords")
                window.choose("recordsPage/topic", "orders")
                window.shows("records", "plain-2")

            window.retry(password=PASSWORD)
            is_shown()
            sasl = (
                f"bootstrap.servers=localhost:{ports[3]},localhost:{ports[2]}\n"
                "security.protocol=SASL_SSL\n"
            )
            for text in (
                f"{sasl}sasl.mechanism=SCRAM-SHA-512\n"
                f"sasl.jaas.config={MODULES}.scram.ScramLoginModule required \\\n"
                '  username="a=b,c" password="senha-\\u00e7\\u00e3";\n'
                "ssl.truststore.location=trust.p12\nssl.truststore.password=changeit\n",
                f"{sasl}sasl.mechanisms=SCRAM-SHA-256\nssl.ca.location=ca.pem\n"
                "sasl.username=a=b,c\nsasl.password=senha-çã\n",
                f"bootstrap.servers=localhost:{kafka.guarded['SSL'][2]}\n"
                "security.protocol=ssl\nssl.ca.location=ca.pem\n"
                "ssl.certificate.location=ca.pem\nssl.key.location=key.pem\n",
            ):
                (directory / "client.properties").write_text(text)
                window.attach(directory / "client.properties")
                is_shown()
