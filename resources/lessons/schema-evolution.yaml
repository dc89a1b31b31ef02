title:
  en: Schema evolution
  pt_BR: Evolução de schemas
summary:
  en: Orders need a new field, but the log is full of orders without it.
  pt_BR: Os pedidos precisam de um campo novo, mas o log está cheio de pedidos sem ele.
minutes: 7
cluster:
    schemas:
      - subject: orders-value
        schema: >-
          {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"}]}
    topics: [{name: orders, partitions: 1}]
steps:
  - send: {topic: orders, subject: orders-value, value: '{"id": 1, "total": 19.9}'}
  - wait: 1s
    show: records
    point: {records: orders}
    defines: [schema]
    say:
      en: >-
        This order is in Avro, a compact format that stores values without their field names. To read it, you
        need its **schema**: the list of its fields and their types. Click the record, and compare the views
        JSON and Hex.
      pt_BR: >-
        Este pedido está em Avro, um formato compacto que guarda os valores sem os nomes dos campos. Para
        lê-lo, é preciso o seu **schema**: a lista dos campos e dos seus tipos. Clique no registro e compare
        as visões JSON e Hex.
  - say:
      en: >-
        The record carries only its schema's id. The schema itself is in the **schema registry**, a service
        beside the brokers. The registry keeps all versions of it under one name, or subject, here
        `orders-value`.
      pt_BR: >-
        O registro traz só o id do seu schema. O schema em si fica no **schema registry**, um serviço ao lado
        dos brokers. O registry guarda todas as versões dele sob um nome, ou subject, aqui `orders-value`.
    show: schemas
    point: {subject: orders-value}
    defines: [schema-registry]
  - ask:
      en: >-
        The registry's default rule is `BACKWARD`: a consumer with the new schema must be able to read records
        of the previous one. You add a field `currency`, with no default value. What does the registry do?
      pt_BR: >-
        A regra padrão do registry é `BACKWARD`: um consumidor com o schema novo precisa conseguir ler
        registros do anterior. Você adiciona um campo `currency`, sem valor padrão. O que o registry faz?
    show: schemas
    point: {subject: orders-value}
    choices:
      - say:
          en: It accepts the schema
          pt_BR: Aceita o schema
        why:
          en: Old orders have no currency. Without a default, a new consumer has nothing to put in that field.
          pt_BR: >-
            Os pedidos antigos não têm moeda. Sem um valor padrão, um consumidor novo não tem o que pôr nesse
            campo.
      - say:
          en: It refuses the schema
          pt_BR: Recusa o schema
    answer: 2
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"},
        {"name": "currency", "type": "string"}]}
    fails: true
  - wait: 1s
  - expect: records of _schemas with orders-value == 1
    show: schemas
    point: {subject: orders-value}
    say:
      en: >-
        The lesson tried, and the registry **refused**, so there is still one version. A consumer with that
        schema would have failed on the old order. This way the mistake shows before any consumer meets it.
      pt_BR: >-
        A lição tentou, e o registry **recusou**, então continua havendo uma só versão. Um consumidor com esse
        schema teria falhado no pedido antigo. Assim o erro aparece antes de chegar a qualquer consumidor.
  - prompt:
      en: Register a version with a field `currency`, of type `string`, whose **default** is `BRL`.
      pt_BR: Registre uma versão com um campo `currency`, do tipo `string`, cujo **valor padrão** seja `BRL`.
    show: schemas
    point: {subject: orders-value}
    register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"},
        {"name": "currency", "type": "string", "default": "BRL"}]}
    goal: records of _schemas with BRL > 0 and records of _schemas with currency > 0
    hints:
      - en: >-
          Click **Register…** The form starts with the current schema. Add one more entry to its list
          `fields`.
        pt_BR: >-
          Clique em **Registrar…** O formulário já vem com o schema atual. Acrescente mais um item à lista
          `fields`.
      - en: >-
          After the field `total`, add a comma and `{{"name": "currency", "type": "string", "default":
          "BRL"}`.
        pt_BR: >-
          Depois do campo `total`, ponha uma vírgula e `{{"name": "currency", "type": "string", "default":
          "BRL"}`.
    near:
      - if: records of _schemas with currency == 0
        say:
          en: No version has a field `currency` yet. The registry accepts it only with a `default`.
          pt_BR: Nenhuma versão tem um campo `currency` ainda. O registry só o aceita com um `default`.
      - if: records of _schemas with BRL == 0
        say:
          en: The field is there, but its default must be `BRL`, in capitals.
          pt_BR: O campo está lá, mas o valor padrão precisa ser `BRL`, em maiúsculas.
  - wait: 1s
  - expect: records of _schemas with orders-value >= 2 and records of _schemas with BRL == 1
    show: schemas
    point: {subject: orders-value}
    say:
      en: >-
        The registry accepted it. A consumer with **this version** reads an old order as if its currency were
        `BRL`. `BACKWARD` promises only that new consumers can read old records, so upgrade the consumers
        before the producers.
      pt_BR: >-
        O registry aceitou. Um consumidor com **esta versão** lê um pedido antigo como se a moeda fosse `BRL`.
        `BACKWARD` só promete que consumidores novos leem registros antigos, então atualize os consumidores
        antes dos produtores.
  - send: {topic: orders, subject: orders-value, value: '{"id": 2, "total": 5.5}'}
  - wait: 1s
  - expect: records of orders with BRL == 1 and records of orders == 2
    show: records
    point: {records: orders}
    say:
      en: >-
        A new order has a currency, and the old one was not rewritten. The log now holds **two versions side
        by side**. The brokers know nothing of this, since to them every value is just bytes.
      pt_BR: >-
        Um pedido novo tem moeda, e o antigo não foi reescrito. Agora o log tem **duas versões lado a lado**.
        Os brokers não sabem de nada disso, pois para eles todo valor são só bytes.
recap:
  - en: Old records stay in the log, so a new schema must still be able to read them.
    pt_BR: Os registros antigos ficam no log, então um schema novo ainda precisa conseguir lê-los.
  - en: The schema registry checks that. Under `BACKWARD`, a new field needs a default.
    pt_BR: O schema registry confere isso. Com `BACKWARD`, um campo novo precisa de um valor padrão.
