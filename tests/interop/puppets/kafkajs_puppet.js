// Usage: node kafkajs_puppet.js BOOTSTRAP. Obeys the commands of harness/puppet.py.
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { Kafka, logLevel } = require("kafkajs");

const chosen = {};
const arrivals = [];
let producer, transaction, consumer, position;

const number = (name, otherwise) => Number(chosen[name] ?? otherwise);
const kafka = () =>
  new Kafka({
    brokers: process.argv[2].split(","),
    logLevel: logLevel.NOTHING,
    clientId: chosen["client.id"],
    ssl: chosen["security.protocol"] === "SSL",
  });

async function connected(client) {
  await client.connect();
  return client;
}

const commands = {
  async set(name, value) {
    chosen[name] = value;
  },
  async create(topic) {
    await (await connected(kafka().admin())).createTopics({ topics: [{ topic, numPartitions: 1, replicationFactor: 3 }] });
  },
  async delete(topic) {
    await (await connected(kafka().admin())).deleteTopics({ topics: [topic] });
  },
  async open(options) {
    producer = await connected(kafka().producer({ idempotent: chosen["enable.idempotence"] === "true", ...options }));
  },
  init: (transactionalId, timeout) =>
    commands.open({ transactionalId, transactionTimeout: Number(timeout), idempotent: true, maxInFlightRequests: 1 }),
  async begin() {
    transaction = await producer.transaction();
  },
  send: (topic, value) => commands.burst(topic, value),
  async burst(topic, ...values) {
    const acks = chosen.acks === "1" ? 1 : -1;
    await (transaction ?? producer).send({ topic, acks, messages: values.map((value) => ({ value })) });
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
    consumer = await connected(
      kafka().consumer({
        groupId: chosen["group.id"] ?? topic,
        maxWaitTimeInMs: 500,
        sessionTimeout: number("session.timeout.ms", 30000),
        heartbeatInterval: number("heartbeat.interval.ms", 3000),
      }),
    );
    await consumer.subscribe({ topic, fromBeginning: true });
    const eachMessage = async (each) => {
      // It blocks the event loop, and with it the heartbeats, as a long computation does.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, number("processing.ms", 0));
      arrivals.push(each);
    };
    await consumer.run({ autoCommit: false, eachMessage });
  },
  async poll() {
    if (arrivals.length === 0) {
      return sleep(100);
    }
    const { topic, partition, message } = arrivals.shift();
    position = { topic, partition, offset: String(Number(message.offset) + 1) };
    return message.value.toString();
  },
  async read() {
    // A rebalance starts again from the last commit, and there is none before "leave".
    for (const next = Number(position?.offset ?? 0); ; ) {
      const value = await commands.poll();
      if (value && Number(position.offset) > next) {
        return value;
      }
    }
  },
  async save() {
    await consumer.commitOffsets([position]);
  },
  async leave() {
    await commands.save();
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
