title:
  en: Compaction and tombstones
  pt_BR: Compactação e tombstones
summary:
  en: A topic of addresses, in which only the current ones matter.
  pt_BR: Um tópico de endereços, em que só os atuais importam.
minutes: 5
cluster:
    topics:
      - name: addresses
        partitions: 1
        settings: {cleanup.policy: compact, segment.ms: 5000, min.cleanable.dirty.ratio: 0.01, delete.retention.ms: 20000}
apps:
  - producer: {name: accounts, topic: addresses, keys: 4, records.per.second: 1}
steps:
  - wait: 2s
  - prompt:
      en: >-
        In this topic, a record's key is a customer, and its value is their address. Add a customer: send a
        record with the key **customer-9**, and your own city as its value.
      pt_BR: >-
        Neste tópico, a chave de um registro é um cliente, e o valor é o endereço dele. Adicione um cliente:
        envie um registro com a chave **customer-9** e a sua cidade como valor.
    show: topic
    point: {topic: addresses}
    send: {topic: addresses, key: customer-9, value: Recife}
    goal: keys of addresses with customer-9 == 1
    hints:
      - en: Click **Send a record…** Type `customer-9` as the key, and any city as the value.
        pt_BR: Clique em **Enviar um registro…** Digite `customer-9` como chave e qualquer cidade como valor.
    near:
      - if: keys of addresses with customer-9 == 0
        say:
          en: No record has the key `customer-9` yet. Check its spelling, and send again.
          pt_BR: Nenhum registro tem a chave `customer-9` ainda. Confira a grafia e envie de novo.
  - send: [{topic: addresses, key: customer-9, value: Lisbon}, {topic: addresses, key: customer-9, value: Oslo}]
  - wait: 1s
    show: topic
    point: {records: addresses, key: customer-9}
    defines: [compaction]
    say:
      en: >-
        **customer-9** has since moved twice, so {records of addresses with customer-9} records have that key.
        Only the last still matters. With `cleanup.policy=compact`, this topic uses compaction: it removes a
        record once a newer one has the same key.
      pt_BR: >-
        Desde então, **customer-9** se mudou duas vezes, e {records of addresses with customer-9} registros
        têm essa chave. Só o último ainda importa. Com `cleanup.policy=compact`, este tópico usa compactação:
        ela remove um registro quando há outro mais novo com a mesma chave.
  - ask:
      en: >-
        The address `Oslo` is at offset {written offset}. When compaction removes records before it, what
        happens to that offset?
      pt_BR: >-
        O endereço `Oslo` está no offset {written offset}. Quando a compactação remover registros antes dele,
        o que acontece com esse offset?
    show: topic
    point: {records: addresses-0, from: written offset, to: written offset}
    choices:
      - say:
          en: It gets smaller
          pt_BR: Ele diminui
        why:
          en: >-
            Groups save their positions as offsets. If offsets changed, those positions would point at the
            wrong records.
          pt_BR: >-
            Os grupos salvam as suas posições como offsets. Se os offsets mudassem, essas posições apontariam
            para os registros errados.
      - say:
          en: It stays the same
          pt_BR: Ele não muda
    answer: 2
  - wait: records of addresses with customer-9 == 1
  - wait: 1s
  - expect: records of addresses with Oslo == 1
    show: topic
    point: {records: addresses-0, from: written offset - 2, to: written offset}
    say:
      en: >-
        The older addresses are gone, and **Oslo** is still at offset {written offset}, with a gap before it.
        Compaction runs only now and then, and skips the active segment. So a consumer can still meet a key
        more than once.
      pt_BR: >-
        Os endereços antigos sumiram, e **Oslo** continua no offset {written offset}, com uma lacuna antes
        dele. A compactação só roda de vez em quando e não mexe no segmento ativo. Por isso um consumidor
        ainda pode encontrar uma chave mais de uma vez.
  - send: {topic: addresses, key: customer-9}
  - wait: 300ms
    show: topic
    point: {records: addresses-0, from: written offset, to: written offset}
    defines: [tombstone]
    say:
      en: >-
        Now the customer closes their account. To delete a key, a producer sends it with no value at all. Such
        a record is a **tombstone**.
      pt_BR: >-
        Agora o cliente encerra a conta. Para apagar uma chave, o produtor a envia sem valor nenhum. Um
        registro assim é um **tombstone**, ou lápide.
  - wait: records of addresses with Oslo == 0
  - expect: records of addresses with customer-9 == 1
    show: topic
    point: {records: addresses, key: customer-9}
    say:
      en: >-
        Compaction has removed `Oslo` too. The **tombstone** stays for a while, so that consumers who saw the
        address also learn of its deletion. That time, `delete.retention.ms`, is 20 seconds here and a day by
        default.
      pt_BR: >-
        A compactação removeu também `Oslo`. O **tombstone** fica por um tempo, para que os consumidores que
        viram o endereço também saibam que ele foi apagado. Esse tempo, `delete.retention.ms`, aqui é de 20
        segundos; o padrão é um dia.
  - wait: records of addresses with customer-9 == 0
    show: topic
    point: {topic: addresses}
    say:
      en: >-
        Now nothing is left of `customer-9`. Of {log end of addresses} records that were written, {records of
        addresses} remain. A consumer that reads them from the start gets the current address of all {keys of
        addresses} customers.
      pt_BR: >-
        Agora não resta nada de `customer-9`. Dos {log end of addresses} registros escritos, sobram {records
        of addresses}. Um consumidor que os leia desde o início obtém o endereço atual dos {keys of addresses}
        clientes.
recap:
  - en: Compaction keeps at least the newest record of each key, and never changes an offset.
    pt_BR: A compactação mantém pelo menos o registro mais novo de cada chave, e nunca muda um offset.
  - en: A tombstone deletes a key, and later disappears itself.
    pt_BR: Um tombstone apaga uma chave, e depois ele mesmo desaparece.
