from contextlib import closing
from itertools import islice

from kafka import KafkaConsumer, KafkaProducer

from harness import PATIENCE_SECONDS, Record

NAME = "kafka-python"


def produce(cluster, topic, pairs, codec=None):
    producer = KafkaProducer(
        bootstrap_servers=cluster.bootstrap, compression_type=codec
    )
    with closing(producer):
        sent = [
            producer.send(topic, key=key.encode(), value=value.encode())
            for key, value in pairs
        ]
        for future in sent:
            future.get(PATIENCE_SECONDS)


def consume(cluster, topic, group, count):
    consumer = KafkaConsumer(
        topic,
        bootstrap_servers=cluster.bootstrap,
        group_id=group,
        auto_offset_reset="earliest",
        consumer_timeout_ms=PATIENCE_SECONDS * 1000,
    )
    with closing(consumer):
        return [
            Record(each.partition, each.offset, each.key.decode(), each.value.decode())
            for each in islice(consumer, count)
        ]
