import os
import subprocess

from confluent_kafka import Consumer, Producer

SERVERS = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}


def test_no_order_is_lost_when_the_leader_dies():
    producer = Producer(SERVERS | {"enable.idempotence": True})
    producer.produce("orders", "first")
    assert producer.flush(30) == 0

    leader = producer.list_topics("orders").topics["orders"].partitions[0].leader
    subprocess.run(["vitrinectl", "kill", str(leader)], check=True)
    producer.produce("orders", "second")
    assert producer.flush(30) == 0

    consumer = Consumer(SERVERS | {"group.id": "test", "auto.offset.reset": "earliest"})
    consumer.subscribe(["orders"])
    assert [each.value() for each in consumer.consume(2, 30)] == [b"first", b"second"]
    consumer.close()
