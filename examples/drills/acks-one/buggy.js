// Writes a payment for each order.
const { Kafka, Partitioners } = require("kafkajs");

const kafka = new Kafka({ brokers: process.env.KAFKA_BOOTSTRAP_SERVERS.split(",") });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
const consumer = kafka.consumer({ groupId: "billing" });

async function pay({ message: { key, value } }) {
  await producer.send({ topic: "payments", messages: [{ key, value }], acks: 1 });
}

async function main() {
  consumer.on(consumer.events.CRASH, () => process.exit(1));
  await producer.connect();
  await consumer.connect();
  await consumer.subscribe({ topic: "orders", fromBeginning: true });
  await consumer.run({ eachMessage: pay });
}

main();
