title:
  en: Compaction and tombstones
  pt_BR: Compactação e tombstones
summary:
  en: A log that keeps the last value of each key.
  pt_BR: Um log que guarda o último valor de cada chave.
cluster:
    topics:
      - name: addresses
        partitions: 1
        settings: {cleanup.policy: compact, segment.ms: 5000, min.cleanable.dirty.ratio: 0.01, delete.retention.ms: 20000}
apps:
  - producer: {name: accounts, topic: addresses, keys: 4, records.per.second: 1}
steps:
  - wait: 2s
  - send:
      - {topic: addresses, key: customer-9, value: Recife}
      - {topic: addresses, key: customer-9, value: Lisbon}
      - {topic: addresses, key: customer-9, value: Oslo}
  - wait: 1s
    show: records
    point: {topic: addresses}
    say:
      en: >-
        This topic has cleanup.policy=compact. Each record is a customer's address, and customer-9 has moved
        twice: {records of addresses with customer-9} records have that key.
      pt_BR: >-
        Este tópico tem cleanup.policy=compact. Cada registro é o endereço de um cliente, e customer-9 se
        mudou duas vezes: {records of addresses with customer-9} registros têm essa chave.
  - ask:
      en: >-
        The log cleaner will drop the older values. What happens to the offset of the last one, which is
        {written offset}?
      pt_BR: >-
        O log cleaner vai descartar os valores antigos. O que acontece com o offset do último, que é {written
        offset}?
    show: partitions
    point: {partition: addresses-0}
    choices:
      - en: It is renumbered
        pt_BR: Ele é renumerado
      - en: It stays, with gaps before it
        pt_BR: Ele fica, com lacunas antes dele
    answer: 2
  - wait: records of addresses with customer-9 == 1
  - wait: 1s
  - expect: records of addresses with Oslo == 1
    say:
      en: >-
        Of {log end of addresses} records, {records of addresses} are left, each at its old offset. The
        cleaner comes by only now and then, and never touches the active segment, so a reader must still
        expect a key more than once.
      pt_BR: >-
        De {log end of addresses} registros, sobraram {records of addresses}, cada um no seu offset original.
        O cleaner só passa de vez em quando e nunca mexe no segmento ativo, então quem lê ainda deve esperar
        uma chave mais de uma vez.
  - prompt:
      en: To delete a key, send it with no value at all. Send such a tombstone for customer-9.
      pt_BR: Para apagar uma chave, envie-a sem valor nenhum. Envie um tombstone desses para customer-9.
    send: {topic: addresses, key: customer-9}
  - wait: records of addresses with Oslo == 0
  - expect: records of addresses with customer-9 == 1
    say:
      en: >-
        The last address is gone. The tombstone, at offset {written offset}, stays for delete.retention.ms, so
        that a reader who has seen the address also learns that it was deleted. That is 20 seconds here, and a
        day by default.
      pt_BR: >-
        O último endereço sumiu. O tombstone, no offset {written offset}, fica por delete.retention.ms, para
        que quem viu o endereço também saiba que ele foi apagado. Aqui são 20 segundos; o padrão é um dia.
  - wait: records of addresses with customer-9 == 0
    say:
      en: >-
        Now no trace of customer-9 is left. Whoever reads this topic from its start gets a table of {keys of
        addresses} current addresses. Kafka keeps the groups' offsets in just this way.
      pt_BR: >-
        Agora não resta vestígio de customer-9. Quem lê este tópico desde o início obtém uma tabela com {keys
        of addresses} endereços atuais. O Kafka guarda os offsets dos grupos exatamente assim.
