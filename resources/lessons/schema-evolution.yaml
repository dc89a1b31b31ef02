title:
  en: Schema evolution
  pt_BR: Evolução de schemas
summary:
  en: Old records stay in the log, so a new schema must still read them.
  pt_BR: Os registros antigos ficam no log, então um novo schema ainda precisa lê-los.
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
    point: {topic: orders}
    say:
      en: >-
        This order is Avro. It holds no field names, only its values and the id of the schema that it was
        written with. A reader gets that schema from the registry, and translates to its own. Select the
        record, and compare JSON with Hex.
      pt_BR: >-
        Este pedido está em Avro. Ele não traz nomes de campos, só os valores e o id do schema com que foi
        escrito. Quem lê busca esse schema no registry e traduz para o seu próprio. Selecione o registro e
        compare JSON com Hex.
  - show: schemas
    ask:
      en: >-
        The subject's level is BACKWARD, the default: a new schema must read what the last one wrote. You add
        a field currency, with no default. Does the registry take that?
      pt_BR: >-
        O nível do subject é BACKWARD, o padrão: um novo schema precisa ler o que o último escreveu. Você
        adiciona um campo currency, sem default. O registry aceita?
    choices:
      - en: Yes, adding is harmless
        pt_BR: Sim, adicionar não faz mal
      - en: No
        pt_BR: Não
    answer: 2
  - register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "int"}, {"name": "total", "type": "double"},
        {"name": "currency", "type": "string"}]}
    fails: true
  - wait: 1s
  - expect: records of _schemas with orders-value == 1
    say:
      en: >-
        It refused. A consumer with that schema would meet the old order, find no currency, and have nothing
        to put in its place. The producer's deployment fails now, rather than every consumer later.
      pt_BR: >-
        Ele recusou. Um consumidor com esse schema encontraria o pedido antigo, não acharia currency e não
        teria o que pôr no lugar. O deploy do produtor falha agora, em vez de todos os consumidores depois.
  - prompt:
      en: Register a version whose field currency has a default.
      pt_BR: Registre uma versão em que o campo currency tenha um default.
    register-schema:
      subject: orders-value
      schema: >-
        {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}, {"name": "total", "type": "double"},
        {"name": "currency", "type": "string", "default": "BRL"}]}
  - wait: 1s
  - expect: records of _schemas with orders-value == 2
    say:
      en: >-
        That is version {records of _schemas with orders-value}. It also widens id from int to long, which new
        readers can cope with and old ones cannot. So BACKWARD means that consumers are upgraded first. FULL
        would allow any order, and refuse this change.
      pt_BR: >-
        Essa é a versão {records of _schemas with orders-value}. Ela também alarga id de int para long, o que
        os leitores novos aceitam e os antigos não. Por isso BACKWARD significa atualizar primeiro os
        consumidores. FULL permitiria qualquer ordem, e recusaria esta mudança.
  - send: {topic: orders, subject: orders-value, value: '{"id": 2, "total": 5.5}'}
  - wait: 1s
  - expect: records of orders with BRL == 1 and records of orders == 2
    show: records
    point: {topic: orders}
    say:
      en: >-
        The log now holds {records of orders} orders, of two versions, and nothing was rewritten. The brokers
        know none of this: the registry is a service beside them, which keeps its schemas in the compacted
        topic _schemas.
      pt_BR: >-
        O log agora tem {records of orders} pedidos, de duas versões, e nada foi reescrito. Os brokers não
        sabem de nada disso: o registry é um serviço ao lado deles, que guarda os schemas no tópico compactado
        _schemas.
