"""Request sequences that checks/differential.py sends to Vitrine and to Apache Kafka.

A script gets a `Wire` and a name of its own. It runs once for each version of its APIs.

A module may add broker settings in a dict named `SETTINGS`, and for three brokers only
in `CLUSTER_SETTINGS`. All scripts share the brokers, so these apply to every script.
"""

SCRIPTS = []
CLUSTER_SCRIPTS = []
ONCE = set()


def script(function):
    SCRIPTS.append(function)
    return function


def once(function):
    """Only at the newest versions, for a script that waits for the broker."""
    ONCE.add(function)
    return function


def cluster_script(function):
    """Runs once, on three brokers. Broker 1 is the controller, and must stay up."""
    CLUSTER_SCRIPTS.append(function)
    return once(function)
