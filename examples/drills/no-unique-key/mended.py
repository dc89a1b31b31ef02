"""Inserts a payment for each order into payments.db."""

import json
import os
import sqlite3

from confluent_kafka import Consumer, KafkaException

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
GROUP = {"group.id": "billing", "auto.offset.reset": "earliest"}

database = sqlite3.connect("payments.db")
database.execute("CREATE TABLE IF NOT EXISTS payments (id TEXT UNIQUE)")
consumer = Consumer(SERVERS | GROUP | {"enable.auto.commit": False})
consumer.subscribe(["orders"])

while True:
    order = consumer.poll(1)
    if order is None:
        continue
    if order.error():
        raise KafkaException(order.error())
    payment = json.loads(order.value())
    database.execute("INSERT OR IGNORE INTO payments VALUES (:id)", payment)
    database.commit()
    consumer.commit(order, asynchronous=False)
