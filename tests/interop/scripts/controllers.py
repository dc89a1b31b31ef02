"""What Kafka's tools send with --bootstrap-controller."""

from harness.wire import CONTROLLER, named
from scripts import script
from scripts.administration import BROKER, SET, TOPIC, acls, leadership
from scripts.switched_off import QUORUM


@script
def at_the_controller(wire, name):
    topic = wire.create(name)
    wire.broker = CONTROLLER
    software = {"client_software_name": "a", "client_software_version": "1"}
    wire.call("ApiVersions", "plain", **software)
    wire.call("ApiVersions", "another", **software, cluster_id="other", node_id=7)
    for kind in (1, 2, 9):
        wire.call(
            "DescribeCluster",
            f"type {kind}",
            endpoint_type=kind,
            include_cluster_authorized_operations=True,
        )
    wire.call("DescribeQuorum", "whole", topics=QUORUM)
    wire.call("Metadata", "not served", topics=[])

    wanted = {"name": f"{name}-new", "num_partitions": 1, "replication_factor": 1}
    wire.call("CreateTopics", "plain", topics=[wanted, wanted | {"name": topic}])
    grown = {"name": wanted["name"], "count": 2, "assignments": None}
    wire.call("CreatePartitions", "plain", topics=[grown], timeout_ms=30000)
    wire.call(
        "DeleteTopics",
        "plain",
        topic_names=[wanted["name"]],
        topics=[{"name": wanted["name"]}],
        timeout_ms=30000,
    )
    resource = {"resource_type": TOPIC, "resource_name": topic}
    configs = named({"segment.ms": "100000"})
    wire.call("AlterConfigs", "plain", resources=[resource | {"configs": configs}])
    edits = [each | {"config_operation": SET} for each in configs]
    wire.call(
        "IncrementalAlterConfigs", "plain", resources=[resource | {"configs": edits}]
    )
    wire.broker = 1
    wire.settle()
    wire.broker = CONTROLLER
    keys = {"configuration_keys": ["segment.ms", "num.partitions"]}
    for label, each in {
        "topic": resource,
        "itself": {"resource_type": BROKER, "resource_name": "1"},
        "another node": {"resource_type": BROKER, "resource_name": "7"},
    }.items():
        wire.call("DescribeConfigs", label, resources=[each | keys])
    acls(wire, name)


@script
def leadership_at_the_controller(wire, name):
    leadership(wire, name, CONTROLLER)
