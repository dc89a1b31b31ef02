"""Kafka's own decoder reads what share groups and classic members store."""

from checks.files import dump, json_after
from harness import check, eventually, expect
from harness.wire import Wire
from scripts.migrations import Classic
from scripts.rebalances import Consumer


def latest_by_type(output, group):
    return {
        json_after("key", line)["type"]: json_after("payload", line)["data"]
        for line in output.splitlines()
        if f'"groupId":"{group}"' in line and "<DELETE>" not in line
    }


@check("KIP-848 and KIP-932: the records of migrating groups and share groups")
def dumps_newer_groups(cluster):
    def turn_to_coordinator(group):
        def found():
            answer = wire.send("FindCoordinator", 3, key=group)
            wire.broker = answer["nodeId"] if answer["errorCode"] == 0 else 1
            return answer["errorCode"]

        eventually(found, 0, "the coordinator")

    def assigned():
        me = {"group_id": "stored-share", "member_id": "me", "member_epoch": 0}
        answer = wire.send("ShareGroupHeartbeat", **me, subscribed_topic_names=[topic])
        return [each["partitions"] for each in answer["assignment"]["topicPartitions"]]

    topic = "stored-mixed"
    cluster.create_topic(topic, 4)
    with Wire(cluster.ports) as wire:
        wire.versions = {api: high for api, (_, high) in wire.advertised().items()}
        turn_to_coordinator("stored-share")
        eventually(assigned, [[0, 1, 2, 3]], "the share member's partitions")
        turn_to_coordinator(topic)
        Consumer(wire, topic, "new").join()
        Classic(wire, topic, "old", "old").join("joins")

    output = dump(cluster.files(1, "__consumer_offsets-*/*.log"), "--offsets-decoder")
    share = latest_by_type(output, "stored-share")
    expect(sorted(share), ["10", "11", "12", "13", "14", "15"], "kinds of record")
    expect(share["10"]["subscribedTopicNames"], [topic], "the subscription")
    expect(share["14"]["memberEpoch"], share["11"]["epoch"], "the member's epoch")
    expect(
        share["14"]["assignedPartitions"], share["13"]["topicPartitions"], "assigned"
    )
    expect(share["15"]["initializedTopics"][0]["topicName"], topic, "initialized")
    classic = latest_by_type(output, topic)["5"]["classicMemberMetadata"]
    expect(classic["sessionTimeoutMs"], 30000, "the classic member's session")
    expect(classic["supportedProtocols"][0]["name"], "sticky", "its protocol")
