"""Prints a record as hex, and then reads those of standard input. Usage: URL TOPIC SCHEMA RECORD"""

import json
import sys

from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer, AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

url, topic, schema, record = sys.argv[1:]
registry = SchemaRegistryClient({"url": url})
context = SerializationContext(topic, MessageField.VALUE)
print(AvroSerializer(registry, schema)(json.loads(record), context).hex())
for line in sys.stdin:
    print(json.dumps(AvroDeserializer(registry)(bytes.fromhex(line), context)))
