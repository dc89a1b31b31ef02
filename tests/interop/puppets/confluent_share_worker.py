"""Usage: confluent_share_worker.py BOOTSTRAP TOPIC. See checks/share_groups.py."""

import sys

from confluent_kafka import AcknowledgeType, ShareConsumer

VERDICTS = {"poison": AcknowledgeType.RELEASE, "bad": AcknowledgeType.REJECT}

bootstrap, topic = sys.argv[1:]
settings = {"bootstrap.servers": bootstrap, "group.id": topic}
settings |= {"share.acknowledgement.mode": "explicit", "max.poll.records": 20}
consumer = ShareConsumer(settings)
consumer.subscribe([topic])
while True:
    values = []
    for message in consumer.poll(0.2):
        if message.error():
            sys.exit(str(message.error()))
        values.append(value := message.value().decode())
        print("got", value, message.delivery_count(), flush=True)
        consumer.acknowledge(message, VERDICTS.get(value.split("-")[0], AcknowledgeType.ACCEPT))
    if values and (outcomes := consumer.commit_sync()) and not any(outcomes.values()):
        for value in values:
            print("stored", value, 0, flush=True)
