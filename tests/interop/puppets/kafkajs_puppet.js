// Usage: node kafkajs_puppet.js BOOTSTRAP. Obeys the commands of harness/puppet.py.
const { EventEmitter, on } = require("node:events");
const { createInterface } = require("node:readline");
const { Kafka, logLevel } = require("kafkajs");

const kafka = new Kafka({ brokers: process.argv[2].split(","), logLevel: logLevel.NOTHING });
const arrivals = new EventEmitter();
const messages = on(arrivals, "message");
let producer, transaction, consumer, position;

async function connected(client) {
  await client.connect();
  return client;
}

const commands = {
  async create(topic) {
    await (await connected(kafka.admin())).createTopics({ topics: [{ topic, numPartitions: 1, replicationFactor: 3 }] });
  },
  async delete(topic) {
    await (await connected(kafka.admin())).deleteTopics({ topics: [topic] });
  },
  async open(options) {
    producer = await connected(kafka.producer(options));
  },
  init: (transactionalId, timeout) =>
    commands.open({ transactionalId, transactionTimeout: Number(timeout), idempotent: true, maxInFlightRequests: 1 }),
  async begin() {
    transaction = await producer.transaction();
  },
  async send(topic, value) {
    await (transaction ?? producer).send({ topic, messages: [{ value }] });
  },
  async offset(topic, offset) {
    await transaction.sendOffsets({ consumerGroupId: topic, topics: [{ topic, partitions: [{ partition: 0, offset }] }] });
  },
  async commit() {
    await transaction.commit();
  },
  async abort() {
    await transaction.abort();
  },
  async join(topic) {
    consumer = await connected(kafka.consumer({ groupId: topic, maxWaitTimeInMs: 500 }));
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({ autoCommit: false, eachMessage: async (each) => arrivals.emit("message", each) });
  },
  async read() {
    // A rebalance starts again from the last commit, and there is none before "leave".
    for (;;) {
      const [{ topic, partition, message }] = (await messages.next()).value;
      if (Number(message.offset) >= Number(position?.offset ?? 0)) {
        position = { topic, partition, offset: String(Number(message.offset) + 1) };
        return message.value.toString();
      }
    }
  },
  async leave() {
    await consumer.commitOffsets([position]);
    await consumer.disconnect();
  },
};

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const [command, ...words] = line.split(" ");
    await commands[command](...words).then(
      (value) => console.log("ok", value ?? ""),
      (error) => console.log("error", JSON.stringify(String(error))),
    );
  }
})();
