"""Writes an order every 20 ms, until it is stopped. lab.yaml has your task."""

import json
import os
import random
import time
import uuid

from confluent_kafka import KafkaError, Message, Producer


def tell_customer(error: KafkaError | None, order: Message) -> None:
    print("Refused:" if error else "Confirmed:", order.value(), error or "")


producer = Producer(
    {
        "bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"],
        "client.id": "checkout",
        "acks": "1",
        "linger.ms": 5,
    }
)

while True:
    customer = f"customer-{random.randrange(20)}"
    order = json.dumps({"id": str(uuid.uuid4()), "cents": random.randrange(100, 5000)})
    producer.produce("orders", order, customer, on_delivery=tell_customer)
    producer.poll(0)
    time.sleep(0.02)
