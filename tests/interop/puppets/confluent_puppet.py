import time

from confluent_kafka import (
    Consumer,
    KafkaError,
    KafkaException,
    Producer,
    TopicPartition,
)
from confluent_kafka.admin import AdminClient, NewTopic
from obey import obey, pair

SPELLINGS = {"max.request.size": "message.max.bytes"}


class Puppet:
    def __init__(self, bootstrap):
        self.common = {"bootstrap.servers": bootstrap}
        self.processing_seconds = 0
        self.producer = self.consumer = None

    def set(self, name, value):
        if name == "processing.ms":
            self.processing_seconds = int(value) / 1000
        else:
            self.common[SPELLINGS.get(name, name)] = value

    def create(self, topic):
        admin = AdminClient(self.common)
        admin.create_topics([NewTopic(topic, 1, 3)])[topic].result()

    def delete(self, topic):
        admin = AdminClient(self.common)
        admin.delete_topics([topic])[topic].result()

    def open(self):
        self.producer = Producer(self.common)

    def init(self, name, timeout):
        own = {"transactional.id": name, "transaction.timeout.ms": timeout}
        self.producer = Producer(self.common | own)
        self.producer.init_transactions()

    def begin(self):
        self.producer.begin_transaction()

    def burst(self, topic, *words):
        errors = []
        for key, value in map(pair, words):
            self.producer.produce(
                topic, value, key, callback=lambda why, _: errors.append(why)
            )
        self.producer.flush()
        for error in errors:
            if error is not None:
                raise KafkaException(error)

    send = burst

    def offset(self, topic, offset):
        self.producer.send_offsets_to_transaction(
            [TopicPartition(topic, 0, int(offset))],
            self.consumer.consumer_group_metadata(),
        )

    def commit(self):
        self.producer.commit_transaction()

    def abort(self):
        self.producer.abort_transaction()

    def join(self, topic):
        own = {"auto.offset.reset": "earliest", "enable.auto.commit": False}
        self.consumer = Consumer(own | {"group.id": topic} | self.common)
        self.consumer.subscribe([topic])

    def poll(self, seconds=0.1):
        if (message := self.consumer.poll(seconds)) is None:
            return None
        if message.error():
            if message.error().code() == KafkaError._MAX_POLL_EXCEEDED:
                return None  # The next poll joins again.
            raise KafkaException(message.error())
        time.sleep(self.processing_seconds)
        return message.value().decode()

    def read(self):
        return self.poll(-1)

    def save(self):
        self.consumer.commit(asynchronous=False)

    def seek(self, topic, offset):
        self.consumer.seek(TopicPartition(topic, 0, int(offset)))

    def close(self):
        if self.consumer is not None:
            self.consumer.close()
        self.producer = self.consumer = None

    def leave(self):
        self.save()
        self.consumer.close()


obey(Puppet)
