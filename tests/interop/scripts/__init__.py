"""Request sequences that checks/differential.py sends to Vitrine and to Apache Kafka.

A script gets a `Wire` and a name of its own. It runs once for each version of its APIs.
"""

SCRIPTS = []


def script(function):
    SCRIPTS.append(function)
    return function
