"""Features that Vitrine lacks, answered as by a Kafka that has them off."""

from harness import eventually
from harness.wire import CONTROLLER, NO_ID, UNKNOWN_ID, errors_in, named, text
from scripts import script
from scripts.administration import BROKER, DELETE, SET, TOPIC

QUORUM = [{"topic_name": "__cluster_metadata", "partitions": [{}]}]


@script
def tokens(wire, _):
    other = {"owner_principal_type": "User", "owner_principal_name": "other"}
    nobody = {"owner_principal_type": None, "owner_principal_name": None}
    renewers = [{"principal_type": "Group", "principal_name": "a"}]
    wire.call("CreateDelegationToken", "own", **nobody, max_lifetime_ms=-1)
    wire.call("CreateDelegationToken", "for another", **other, renewers=renewers)
    wire.call("RenewDelegationToken", "any", hmac=text(b"a"), renew_period_ms=5)
    wire.call("ExpireDelegationToken", "any", hmac=text(b"a"))
    wire.call("DescribeDelegationToken", "all", owners=None)
    wire.call("DescribeDelegationToken", "none", owners=[])


@script
def voters(wire, _):
    cluster = wire.send("DescribeCluster")["clusterId"]
    port = wire.ports[CONTROLLER]
    listener = {"name": "CONTROLLER", "host": "127.0.0.1", "port": port}
    cases = {
        "new": {},
        "this cluster": {"cluster_id": cluster},
        "other cluster": {"cluster_id": "other"},
        "present": {"voter_id": 1},
        "no id": {"voter_id": -1},
        "no directory": {"voter_directory_id": NO_ID},
    }
    plain = {"cluster_id": None, "voter_id": 7, "voter_directory_id": UNKNOWN_ID}
    for wire.broker in (1, CONTROLLER):
        for case, change in cases.items():
            label = f"{case}, at {wire.broker}"
            wire.call("AddRaftVoter", label, **plain | change, listeners=[listener])
            wire.call("RemoveRaftVoter", label, **plain | change)
        wire.call("AddRaftVoter", f"no listener, at {wire.broker}", **plain)
        for node in (1, 7, -1):
            label = f"{node}, at {wire.broker}"
            wire.call("UnregisterController", label, controller_id=node)

    [topic] = wire.send("DescribeQuorum", topics=QUORUM)["topics"]
    epoch = topic["partitions"][0]["leaderEpoch"]
    plain |= {"current_leader_epoch": epoch, "listeners": [listener]}
    wire.versions["UpdateRaftVoter"] = 0
    # Kafka 4.4.0 exits if it is asked to update the leader itself.
    del cases["present"]
    for case, change in (
        cases
        | {
            "older epoch": {"current_leader_epoch": epoch - 1},
            "newer epoch": {"current_leader_epoch": epoch + 1},
            "no listener": {"listeners": []},
            "too new": {"kraft_version_feature": kraft_versions(1, 1)},
            "crossed": {"kraft_version_feature": kraft_versions(0, -1)},
        }
    ).items():
        wire.call("UpdateRaftVoter", case, **plain | change)


def kraft_versions(low, high):
    return {"min_supported_version": low, "max_supported_version": high}


@script
def features(wire, _):
    def update(label, *changes, **fields):
        keys = ("feature", "max_version_level", "upgrade_type")
        updates = [dict(zip(keys, each)) for each in changes]
        wire.call("UpdateFeatures", label, feature_updates=updates, **fields)

    update("nothing")
    update("the same", ("share.version", 2), ("metadata.version", 33))
    update("the same, validated", ("streams.version", 1), validate_only=True)
    update("the same, downwards", ("group.version", 1, 2))
    update("kraft", ("kraft.version", 0))
    update("too high", ("share.version", 2), ("group.version", 9))
    update("negative", ("group.version", -1, 2))
    update("lower, upwards", ("transaction.version", 1))
    update("lossy", ("metadata.version", 27, 3))
    update("unknown", ("absent.version", 1))
    update("unknown, off", ("absent.version", 0, 2))
    update("unknown type", ("group.version", 1, 9))
    if wire.versions["UpdateFeatures"] >= 1:
        update("a real downgrade", ("streams.version", 0, 2), validate_only=True)


@script
def log_directories(wire, name):
    def move(label, path, topic, partitions):
        topics = [{"name": topic, "partitions": partitions}]
        wire.call("AlterReplicaLogDirs", label, dirs=[{"path": path, "topics": topics}])

    def cordon(operation, value):
        edit = {"name": "cordoned.log.dirs", "config_operation": operation}
        wanted = {"resource_type": BROKER, "resource_name": "1"}
        wanted["configs"] = [edit | {"value": value}]
        wire.call("IncrementalAlterConfigs", f"cordon {operation}", resources=[wanted])
        eventually(lambda: errors_in(create()), {38 if value else 0}, "placing")

    def create(**fields):
        wanted = {"name": f"{name}-new", "num_partitions": 1, "replication_factor": 1}
        return wire.send("CreateTopics", topics=[wanted | fields], validate_only=True)

    topic = wire.create(name)
    own = wire.send("DescribeLogDirs", topics=[])["results"][0]["logDir"]
    move("to where it is", own, topic, [0, 5])
    move("unknown topic", own, "absent", [0])
    move("elsewhere", "/absent", topic, [0, 5])
    move("nothing", own, topic, [])
    for length in (213, 214):
        move(f"a name of {length}", own, "x" * length, [0])
    cordon(SET, own)
    try:
        wire.call("DescribeLogDirs", "cordoned", topics=[])
        move("cordoned", own, topic, [0])
        placed = {"assignments": [{"broker_ids": [1]}]}
        placed |= {"num_partitions": -1, "replication_factor": -1}
        [answer] = create(**placed)["topics"]
        wire.note("DescribeLogDirs", "placed by hand", {"error": answer["errorCode"]})
    finally:
        cordon(DELETE, None)


@script
def tiered_storage(wire, name):
    configs = named({"remote.storage.enable": "true"})
    wanted = {"name": name, "num_partitions": 1, "replication_factor": 1}
    wire.call("CreateTopics", "remote", topics=[wanted | {"configs": configs}])
    edits = [each | {"config_operation": SET} for each in configs]
    wanted = {"resource_type": TOPIC, "resource_name": wire.create(name)}
    wire.call(
        "IncrementalAlterConfigs", "remote", resources=[wanted | {"configs": edits}]
    )
    for timestamp in (-4, -5, -6, -7):
        wire.list_offset(f"at {timestamp}", name, timestamp)
