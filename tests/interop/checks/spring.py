"""Spring Kafka's listeners, retry topics and transactions."""

from harness import check, eventually
from harness.doctor import healthy
from harness.processes import Background, java

ROUND = [
    "spring plain",
    "spring flaky",
    "spring-retry-100 flaky",
    "spring poison",
    "spring-retry-100 poison",
    "spring-retry-200 poison",
    "spring-dlt poison",
]


@check("Spring Kafka: retry topics and transactions, through a kill")
@healthy
def retries(cluster):
    def deliveries():
        return sorted(
            each for each in application.records() if each.startswith("spring")
        )

    def play(rounds):
        application.write("aborted\nplain\nflaky\npoison\n")
        eventually(deliveries, sorted(ROUND * rounds), "deliveries")

    with Background(java("Spring", cluster.bootstrap), str.strip) as application:
        play(1)
        cluster.ctl("kill", cluster.partitions("spring")[0]["leader"])
        play(2)
