"""A share consumer that obeys the commands of checks/doctor_shares.py."""

import sys

from confluent_kafka import AcknowledgeType, ShareConsumer

consumer = ShareConsumer(
    {
        "bootstrap.servers": sys.argv[1],
        "group.id": "billing",
        "client.id": "worker",
        "share.acknowledgement.mode": "explicit",
    }
)
consumer.subscribe(["orders"])
held = []
for line in map(str.strip, sys.stdin):
    if line == "take":
        held = [each for each in consumer.poll(0.3) if each.error() is None]
    else:
        for message in held:
            consumer.acknowledge(message, AcknowledgeType[line.upper()])
        consumer.commit_sync()
    print(len(held), flush=True)
