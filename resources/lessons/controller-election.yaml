title:
  en: The metadata log and a controller election
  pt_BR: O log de metadados e uma eleição de controller
summary:
  en: The cluster's own state is a log too, kept by a majority.
  pt_BR: O estado do próprio cluster também é um log, mantido por maioria.
cluster:
    topics: [{name: orders, partitions: 3}]
apps:
  - producer: {name: checkout, topic: orders}
steps:
  - wait: 3s
  - let: {old: active controller, old epoch: quorum epoch}
    show: quorum
    say:
      en: >-
        Which brokers live, which topics exist and who leads what: all that is records in the metadata log.
        Controller {old} writes it, a record counts once two of the three controllers have it, and every
        broker fetches it. This is KRaft.
      pt_BR: >-
        Quais brokers estão vivos, quais tópicos existem e quem lidera o quê: tudo isso são registros no log
        de metadados. O controller {old} o escreve, um registro vale quando dois dos três controllers o têm, e
        todo broker o lê. Isso é o KRaft.
  - prompt:
      en: Create a topic named payments, and watch the log.
      pt_BR: Crie um tópico chamado payments e observe o log.
    create-topic: {name: payments, partitions: 2}
  - wait: 500ms
    say:
      en: >-
        That wrote a TopicRecord, and a PartitionRecord for each partition. The brokers read them, and made
        the directories.
      pt_BR: >-
        Isso gravou um TopicRecord e um PartitionRecord para cada partição. Os brokers os leram e criaram os
        diretórios.
  - ask:
      en: The active controller dies. What happens to the producer until there is a new one?
      pt_BR: O controller ativo morre. O que acontece com o produtor até haver outro?
    choices:
      - en: It has to wait
        pt_BR: Ele precisa esperar
      - en: Nothing
        pt_BR: Nada
    answer: 2
  - let: {since: time, before: acknowledged}
  - prompt:
      en: Kill controller {old}.
      pt_BR: Mate o controller {old}.
    point: {node: old}
    kill: old
  - wait: active controller > 0 and active controller != old
  - expect: quorum epoch > old epoch and acknowledged > before and sent - acknowledged < 3
    point: {event: controller_elected}
    say:
      en: >-
        The others missed it, asked each other whether they would vote, and voted. After {time - since as
        duration}, controller {active controller} leads in epoch {quorum epoch}. Meanwhile {acknowledged -
        before} records were written, since records never pass through a controller.
      pt_BR: >-
        Os outros sentiram a falta dele, perguntaram um ao outro se votariam, e votaram. Depois de {time -
        since as duration}, o controller {active controller} lidera na época {quorum epoch}. Nesse meio-tempo
        {acknowledged - before} registros foram gravados, pois registros nunca passam por um controller.
  - say:
      en: >-
        Before Kafka 4.0, ZooKeeper could hold this state. It was a second system to run, and a new controller
        had to load everything from it, which took long in a large cluster. A KRaft standby has it all in
        memory already.
      pt_BR: >-
        Antes do Kafka 4.0, o ZooKeeper podia guardar esse estado. Era um segundo sistema para operar, e um
        novo controller precisava carregar tudo dele, o que demorava em um cluster grande. Um controller
        reserva do KRaft já tem tudo na memória.
