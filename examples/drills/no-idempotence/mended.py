"""Writes about 20 new payments a second."""

import json
import os
import time
import uuid

from confluent_kafka import KafkaError, KafkaException, Message, Producer

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}


def check(error: KafkaError | None, _: Message) -> None:
    if error:
        raise KafkaException(error)


producer = Producer(SERVERS | {"acks": "all", "enable.idempotence": True})

while True:
    key = str(uuid.uuid4())
    producer.produce("payments", json.dumps({"id": key}), key, on_delivery=check)
    producer.poll(0)
    time.sleep(0.05)
