"""The recipe for JUnit, and clients in another network namespace."""

import os
import tempfile
from pathlib import Path

from harness import check, expect_in
from harness.examples import EXAMPLES
from harness.processes import java, run

# Runs in a namespace of its own, which stands for the host, and makes another for the container.
CONTAINER = """
ip link set lo up
unshare --net sleep 100 &
container=$!
trap 'kill $container' EXIT
until [ "$(readlink /proc/$container/ns/net)" != "$(readlink /proc/$$/ns/net)" ]; do :; done
inside="nsenter --target $container --net"
ip link add docker0 type veth peer name guest netns $container
ip address add 10.9.0.1/24 dev docker0 && ip link set docker0 up
$inside sh -c 'ip address add 10.9.0.2/24 dev guest && ip link set guest up'
export inside
vitrinectl exec --container-host 10.9.0.1 --container-port 19092 --registry-port 8081 -- sh -ec '
    echo "from the host" | kcat -b $KAFKA_BOOTSTRAP_SERVERS -P -t t
    vitrinectl kill 1 >/dev/null
    echo "from the container" | $inside kcat -b 10.9.0.1:19093 -P -t t
    $inside kcat -b 10.9.0.1:19093 -X auto.offset.reset=earliest -c 2 -G g t
    $inside curl --silent --noproxy "*" http://10.9.0.1:8081/schemas/types
' 2>&1
"""


def with_vitrinectl(cluster):
    return ["env", f"PATH={Path(cluster.bin_dir).resolve()}:{os.environ['PATH']}"]


@check("JUnit: a test beside a throwaway cluster kills its leader")
def junit(cluster):
    with tempfile.TemporaryDirectory(prefix="vitrine-junit-") as classes:
        run(["javac", "-proc:none", "-d", classes, EXAMPLES / "junit/OrdersTest.java"])
        launcher = java("org.junit.platform.console.ConsoleLauncher", "execute")
        tests = [*launcher, "--class-path", classes, "--select-class", "OrdersTest"]
        report = run([*with_vitrinectl(cluster), "vitrinectl", "exec", "--", *tests])
    expect_in("1 tests successful", report)


@check("Containers: clients inside and outside a network namespace")
def containers(cluster):
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-ec", CONTAINER]
    output = run([*with_vitrinectl(cluster), *isolated])
    for part in ("from the host", "from the container", "AVRO"):
        expect_in(part, output)
