import time

from kafka import KafkaConsumer, KafkaProducer
from kafka.admin import KafkaAdminClient, NewTopic
from obey import obey, pair


class Puppet:
    def __init__(self, bootstrap):
        self.common = {"bootstrap_servers": bootstrap}
        self.chosen = {}

    def set(self, name, value):
        parsed = int(value) if value.isdigit() else value != "false" and value
        self.chosen[name.replace(".", "_")] = parsed

    def make(self, kind, **own):
        known = kind.DEFAULT_CONFIG.keys() & self.chosen
        return kind(**self.common | own | {name: self.chosen[name] for name in known})

    def create(self, topic):
        KafkaAdminClient(**self.common).create_topics([NewTopic(topic, 1, 3)])

    def delete(self, topic):
        KafkaAdminClient(**self.common).delete_topics([topic])

    def open(self):
        self.producer = self.make(KafkaProducer, acks="all", retries=100)

    def burst(self, topic, *words):
        sent = [
            self.producer.send(topic, value, key) for key, value in map(pair, words)
        ]
        for each in sent:
            each.get()

    send = burst

    def join(self, topic):
        self.consumer = self.make(
            KafkaConsumer, group_id=topic, auto_offset_reset="earliest"
        )
        self.consumer.subscribe([topic])

    def poll(self):
        for [record] in self.consumer.poll(100, max_records=1).values():
            time.sleep(self.chosen.get("processing_ms", 0) / 1000)
            return record.value.decode()
        return None

    def save(self):
        self.consumer.commit()

    def read(self):
        return next(self.consumer).value.decode()

    def leave(self):
        self.consumer.close()


obey(Puppet)
