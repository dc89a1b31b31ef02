// Writes a payment for each order, and shuts down at SIGTERM.
const { Kafka, Partitioners } = require("kafkajs");

const kafka = new Kafka({ brokers: process.env.KAFKA_BOOTSTRAP_SERVERS.split(",") });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
const consumer = kafka.consumer({ groupId: "billing" });
let position = [];

async function pay({ topic, partition, message: { key, value, offset } }) {
  position = [{ topic, partition, offset: String(BigInt(offset) + 1n) }];
  await producer.send({ topic: "payments", messages: [{ key, value }] });
  await consumer.commitOffsets(position);
}

async function shutDown() {
  await consumer.commitOffsets(position);
  process.exit(0);
}

async function main() {
  consumer.on(consumer.events.CRASH, () => process.exit(1));
  await producer.connect();
  await consumer.connect();
  await consumer.subscribe({ topic: "orders", fromBeginning: true });
  await consumer.run({ eachMessage: pay, autoCommit: false });
  process.once("SIGTERM", shutDown);
}

main();
