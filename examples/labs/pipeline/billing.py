"""Writes a payment for each order. lab.yaml has your task."""

import json
import os

from confluent_kafka import Consumer, KafkaError, KafkaException, Message, Producer

servers = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
consumer = Consumer(
    {
        **servers,
        "group.id": "billing",
        "auto.offset.reset": "earliest",
        "enable.auto.commit": False,
    }
)
producer = Producer({**servers, "enable.idempotence": True})


def stop_on_error(error: KafkaError | None, _payment: Message) -> None:
    """An exception ends the program, and the drill starts it again."""
    if error:
        raise KafkaException(error)


def pay(order: Message) -> None:
    payment = json.dumps({**json.loads(order.value()), "paid": True})
    producer.produce("payments", payment, order.key(), on_delivery=stop_on_error)


consumer.subscribe(["orders"])
while True:
    order = consumer.poll(1)
    if order is not None and not order.error():
        pay(order)
        producer.flush()
        consumer.commit(order, asynchronous=False)
