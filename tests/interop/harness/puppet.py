"""Clients that are steered line by line, so that one check serves every language.

A puppet gets the bootstrap servers as its last argument. It answers each command with
`ok [VALUE]` or `error WHY`, and leaves what a command does not name at its default.

    create TOPIC, delete TOPIC    One partition with three replicas
    open                          Makes a producer that waits for all replicas
    init ID TIMEOUT_MS            Makes a transactional producer
    begin, commit, abort
    send TOPIC VALUE              Waits for the acknowledgement
    offset TOPIC OFFSET           Commits the group's offset inside the transaction
    join TOPIC                    Reads committed records in a group of the same name
    read                          The next value
    save                          Commits what was read
    leave                         Commits what was read, and leaves the group

All but aiokafka and kafka-go also obey these:

    set NAME VALUE                A setting of the next producer or consumer, as Java
                                  spells it. Each record read takes `processing.ms`
    burst TOPIC VALUE...          Sends them all, and then waits for them all
    poll                          The next value, or none after a tenth of a second

Java and librdkafka also take KEY=VALUE in `burst`, and obey these:

    seek TOPIC OFFSET             Moves the consumer in partition 0
    close                         Closes the producer and the consumer, without a commit
    forget                        Undoes every `set`. Only Java, whose process is reused
"""

import os
from itertools import islice, repeat
from pathlib import Path

from harness import Failure
from harness.processes import Dialogue, java

WORK = Path(os.environ["INTEROP_WORK"])
SOURCES = Path(__file__).parent.parent / "puppets"
PYPI_PYTHON = WORK / "venv/bin/python"

TRANSACTIONAL = {
    "Java": java("Puppet"),
    "Java 3": java("-cp", f"{WORK}/classes:{WORK}/java3/*:{WORK}/libs/*", "Puppet"),
    "Debian's librdkafka": ["/usr/bin/python3", SOURCES / "confluent_puppet.py"],
    "confluent-kafka": [PYPI_PYTHON, SOURCES / "confluent_puppet.py"],
    "aiokafka": [PYPI_PYTHON, SOURCES / "aiokafka_puppet.py"],
    "franz-go": [WORK / "go-puppet", "franz-go"],
    "sarama": [WORK / "go-puppet", "sarama"],
    "KafkaJS": ["node", SOURCES / "kafkajs_puppet.js"],
}
PUPPETS = TRANSACTIONAL | {
    "kafka-go": [WORK / "go-puppet", "kafka-go"],
    "kafka-python": ["/usr/bin/python3", SOURCES / "kafka_python_puppet.py"],
}
WITHOUT_OFFSET = {"franz-go"}


class Puppet(Dialogue):
    def __init__(self, cluster, name):
        super().__init__([*PUPPETS[name], cluster.bootstrap])

    def do(self, *commands):
        """Returns the last command's value."""
        for command in commands:
            result, _, value = self.ask(command).partition(" ")
            if result != "ok":
                raise Failure(f"{command}: {result} {value}")
        return value

    def refusal(self, command):
        result, _, why = self.ask(command).partition(" ")
        if result != "error":
            raise Failure(f"{command} was meant to fail")
        return why

    def read(self, count, skipping=()):
        values = (self.do("read") for _ in repeat(None))
        return list(islice((each for each in values if each not in skipping), count))
