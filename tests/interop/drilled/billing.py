"""Usage: billing.py SHAPE [careless]. Correct services of many shapes, unless they are careless."""

import fcntl
import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import suppress

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
GROUP = {
    "group.id": "billing",
    "auto.offset.reset": "earliest",
    "enable.auto.commit": False,
}
IS_CARELESS = "careless" in sys.argv


def check(error, _=None):
    if error:
        raise KafkaException(error)


def id_of(order):
    return json.loads(order.value())["id"]


def polled(consumer):
    while True:
        if (order := consumer.poll(1)) is not None:
            check(order.error())
            yield order


def subscriber(topics=("orders",), settings=None):
    consumer = Consumer(SERVERS | GROUP | (settings or {}))
    consumer.subscribe(list(topics))
    return consumer


def writer(outputs_of=lambda _: ["payments"]):
    def write(order):
        for topic in outputs_of(order):
            producer.produce(topic, order.value(), order.key(), on_delivery=check)
            producer.flush()

    producer = Producer(SERVERS | {"enable.idempotence": True})
    return write


def serve(consumer, *steps):
    """Commits each order after the steps, or if it is careless, before the last of them."""

    def commit(order):
        consumer.commit(order, asynchronous=False)

    *first, last = steps
    steps = [*first, commit, last] if IS_CARELESS else [*steps, commit]
    for order in polled(consumer):
        for step in steps:
            step(order)


def plain():
    serve(subscriber(), writer())


def consumer_protocol():
    serve(subscriber(settings={"group.protocol": "consumer"}), writer())


def fan_out():
    serve(subscriber(["orders", "returns"]), writer(), writer(lambda _: ["receipts"]))


def routing():
    def route(order):
        return ["payments" if order.topic() == "orders" else "refunds"]

    serve(subscriber(["orders", "returns"]), writer(route))


def latest():
    """With the defaults for where to begin, and for when to commit."""
    settings = {"group.id": "billing", "enable.auto.offset.store": IS_CARELESS}
    consumer, write = Consumer(SERVERS | settings), writer()
    consumer.subscribe(["orders"])
    for order in polled(consumer):
        write(order)
        with suppress(KafkaException):  # The partition may have moved.
            consumer.store_offsets(order)


def slow():
    serve(subscriber(), lambda _: time.sleep(1), writer())


def port():
    with socket.create_server(("127.0.0.1", int(os.environ["PORT"]))):
        plain()


def lock():
    with open("lock", "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        plain()


def fixed_transactional_id():
    producer = Producer(SERVERS | {"transactional.id": "billing"})
    producer.init_transactions()
    consumer = subscriber()
    for order in polled(consumer):
        done = [TopicPartition(order.topic(), order.partition(), order.offset() + 1)]
        producer.begin_transaction()
        producer.produce("payments", order.value(), order.key())
        producer.send_offsets_to_transaction(done, consumer.consumer_group_metadata())
        producer.commit_transaction()


def own_offsets():
    """Joins no group. A payment and its offset go into one transaction of the database."""

    def position(partition):
        query = "SELECT coalesce(max(next), 0) FROM offsets WHERE part = ?"
        return database.execute(query, [partition]).fetchone()[0]

    database = sqlite3.connect("payments.db")
    database.executescript(
        """PRAGMA journal_mode = WAL;
        CREATE TABLE IF NOT EXISTS payments (id TEXT);
        CREATE TABLE IF NOT EXISTS offsets (part INTEGER PRIMARY KEY, next INTEGER);"""
    )
    consumer = Consumer(SERVERS | GROUP)
    partitions = consumer.list_topics("orders").topics["orders"].partitions
    consumer.assign([TopicPartition("orders", p, position(p)) for p in partitions])
    for order in polled(consumer):
        # The careless one is off by one: it saves the offset that it has done.
        done = [order.partition(), order.offset() + (0 if IS_CARELESS else 1)]
        with database:
            database.execute("INSERT INTO payments VALUES (?)", [id_of(order)])
            database.execute("REPLACE INTO offsets VALUES (?, ?)", done)


def postgres():
    """Through one psql, which finds its server by the PG variables."""

    def insert(order):
        row = f"INSERT INTO payments VALUES ({int(id_of(order))})"
        print(f"{row} ON CONFLICT DO NOTHING;", file=psql.stdin, flush=True)
        if not psql.stdout.readline().startswith("INSERT"):
            sys.exit("The insert has failed.")

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    psql = subprocess.Popen(["psql", "-X", "-v", "ON_ERROR_STOP=1"], **pipes)
    serve(subscriber(), insert)


globals()[sys.argv[1]]()
