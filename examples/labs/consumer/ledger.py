"""Records a charge in charges.db for each order. lab.yaml has your task."""

import json
import os
import sqlite3

from confluent_kafka import Consumer

database = sqlite3.connect("charges.db", timeout=60)
database.execute("CREATE TABLE IF NOT EXISTS charges (id TEXT, cents INTEGER)")


def charge(order: dict) -> None:
    with database:
        database.execute("INSERT INTO charges VALUES (:id, :cents)", order)


consumer = Consumer(
    {
        "bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"],
        "group.id": "ledger",
        "auto.offset.reset": "earliest",
        "enable.auto.commit": False,
    }
)
consumer.subscribe(["orders"])

while True:
    message = consumer.poll(1)
    if message is not None and not message.error():
        charge(json.loads(message.value()))
        consumer.commit(message, asynchronous=False)
