from kafka import KafkaConsumer, KafkaProducer
from kafka.admin import KafkaAdminClient, NewTopic
from obey import obey


class Puppet:
    def __init__(self, bootstrap):
        self.common = {"bootstrap_servers": bootstrap}

    def create(self, topic):
        KafkaAdminClient(**self.common).create_topics([NewTopic(topic, 1, 3)])

    def delete(self, topic):
        KafkaAdminClient(**self.common).delete_topics([topic])

    def open(self):
        self.producer = KafkaProducer(**self.common, acks="all", retries=100)

    def send(self, topic, value):
        self.producer.send(topic, value.encode()).get()

    def join(self, topic):
        self.consumer = KafkaConsumer(
            topic, **self.common, group_id=topic, auto_offset_reset="earliest"
        )

    def read(self):
        return next(self.consumer).value.decode()

    def leave(self):
        self.consumer.close()


obey(Puppet)
