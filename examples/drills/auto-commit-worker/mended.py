"""Writes a payment for each order, on a worker thread."""

import contextlib
import os
import queue
import sys
import threading

from confluent_kafka import Consumer, KafkaError, KafkaException, Message, Producer

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
GROUP = {"group.id": "billing", "auto.offset.reset": "earliest"}

producer = Producer(SERVERS | {"enable.idempotence": True})
consumer = Consumer(SERVERS | GROUP | {"enable.auto.offset.store": False})
orders: queue.Queue[Message] = queue.Queue()
finished: queue.Queue[Message] = queue.Queue()


def check(error: KafkaError | None, _: Message) -> None:
    if error:
        raise KafkaException(error)


def work() -> None:
    while True:
        order = orders.get()
        producer.produce("payments", order.value(), order.key(), on_delivery=check)
        producer.flush()
        finished.put(order)


worker = threading.Thread(target=work, daemon=True)
worker.start()
consumer.subscribe(["orders"])

while worker.is_alive():
    while not finished.empty():
        with contextlib.suppress(KafkaException):  # The partition may have moved.
            consumer.store_offsets(finished.get())
    order = consumer.poll(1)
    if order is not None:
        check(order.error(), order)
        orders.put(order)
sys.exit("The worker has failed.")
