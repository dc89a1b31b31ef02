import asyncio
import threading

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition
from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from obey import obey


class Client:
    def __init__(self, bootstrap):
        self.common = {"bootstrap_servers": bootstrap}

    async def administer(self, action):
        admin = AIOKafkaAdminClient(**self.common)
        await admin.start()
        await action(admin)
        await admin.close()

    async def create(self, topic):
        await self.administer(lambda it: it.create_topics([NewTopic(topic, 1, 3)]))

    async def delete(self, topic):
        await self.administer(lambda it: it.delete_topics([topic]))

    async def open(self, **own):
        self.producer = AIOKafkaProducer(**self.common, enable_idempotence=True, **own)
        await self.producer.start()

    async def init(self, name, timeout):
        await self.open(transactional_id=name, transaction_timeout_ms=int(timeout))

    async def begin(self):
        await self.producer.begin_transaction()

    async def send(self, topic, value):
        await self.producer.send_and_wait(topic, value.encode())

    async def offset(self, topic, offset):
        offsets = {TopicPartition(topic, 0): int(offset)}
        await self.producer.send_offsets_to_transaction(offsets, topic)

    async def commit(self):
        await self.producer.commit_transaction()

    async def abort(self):
        await self.producer.abort_transaction()

    async def join(self, topic):
        self.consumer = AIOKafkaConsumer(
            topic,
            **self.common,
            group_id=topic,
            auto_offset_reset="earliest",
            enable_auto_commit=False,
            isolation_level="read_committed",
        )
        await self.consumer.start()

    async def read(self):
        return (await self.consumer.getone()).value.decode()

    async def save(self):
        await self.consumer.commit()

    async def leave(self):
        await self.save()
        await self.consumer.stop()


class Puppet:
    """Runs the client on a loop of its own, so that it heartbeats between commands."""

    def __init__(self, bootstrap):
        self.client = Client(bootstrap)
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def __getattr__(self, command):
        def call(*words):
            work = getattr(self.client, command)(*words)
            return asyncio.run_coroutine_threadsafe(work, self.loop).result()

        return call


obey(Puppet)
