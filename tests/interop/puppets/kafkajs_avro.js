// As confluent_avro.py.
const fs = require("fs");
const { SchemaRegistry, SchemaType } = require("@kafkajs/confluent-schema-registry");

async function main(host, topic, schema, record) {
  const registry = new SchemaRegistry({ host });
  const { id } = await registry.register({ type: SchemaType.AVRO, schema }, { subject: `${topic}-value` });
  console.log((await registry.encode(id, JSON.parse(record))).toString("hex"));
  for (const line of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    console.log(JSON.stringify(await registry.decode(Buffer.from(line, "hex"))));
  }
}

main(...process.argv.slice(2));
