from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic
from obey import obey


class Puppet:
    def __init__(self, bootstrap):
        self.common = {"bootstrap.servers": bootstrap}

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

    def send(self, topic, value):
        errors = []
        self.producer.produce(topic, value, callback=lambda why, _: errors.append(why))
        self.producer.flush()
        if errors != [None]:
            raise KafkaException(*errors)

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
        self.consumer = Consumer(self.common | own | {"group.id": topic})
        self.consumer.subscribe([topic])

    def read(self):
        message = self.consumer.poll()
        if message.error():
            raise KafkaException(message.error())
        return message.value().decode()

    def leave(self):
        self.consumer.commit(asynchronous=False)
        self.consumer.close()


obey(Puppet)
