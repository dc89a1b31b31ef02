"""Writes a payment for each order."""

import os

from confluent_kafka import Consumer, KafkaError, KafkaException, Message, Producer

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
GROUP = {"group.id": "billing", "auto.offset.reset": "earliest"}


def check(error: KafkaError | None, _: Message) -> None:
    if error:
        raise KafkaException(error)


producer = Producer(SERVERS | {"enable.idempotence": True})
consumer = Consumer(SERVERS | GROUP | {"enable.auto.commit": False})
consumer.subscribe(["orders"])

while True:
    order = consumer.poll(1)
    if order is None:
        continue
    check(order.error(), order)
    consumer.commit(order, asynchronous=False)
    producer.produce("payments", order.value(), order.key(), on_delivery=check)
    producer.flush()
