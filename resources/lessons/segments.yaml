title:
  en: Segments, indexes and the page cache
  pt_BR: Segmentos, índices e o page cache
summary:
  en: What a partition is on disk, and what happens to it when its broker dies.
  pt_BR: O que é uma partição no disco, e o que acontece com ela quando o broker morre.
minutes: 5
cluster:
    brokers: 1
    controllers: 1
    topics: [{name: orders, partitions: 1, settings: {internal.segment.bytes: 16384}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 20, records: 200, value.bytes: 200}
  - consumer: {name: billing, topic: orders}
steps:
  - wait: acknowledged == 200
  - wait: 1s
  - expect: segments of orders > 2
    show: partitions
    point: {segment: orders-0, offset: 0}
    defines: [segment]
    say:
      en: >-
        The Partitions page shows one partition as a broker stores it. This log of {bytes of orders as bytes}
        is {segments of orders} files, called **segments**. Each is named after the first offset in it.
      pt_BR: >-
        A página Partições mostra uma partição do jeito que o broker a guarda. Este log de {bytes of orders as
        bytes} são {segments of orders} arquivos, chamados **segmentos**. Cada um leva o nome do seu primeiro
        offset.
  - say:
      en: >-
        The broker writes only to the end of the newest file, the **active segment**. When that is full, it
        starts another. A segment holds 16 KiB here, and 1 GiB by default.
      pt_BR: >-
        O broker só escreve no final do arquivo mais novo, o **segmento ativo**. Quando ele enche, o broker
        começa outro. Aqui um segmento comporta 16 KiB; o padrão é 1 GiB.
    show: partitions
    point: {segment: orders-0, offset: log end of orders - 1}
  - say:
      en: >-
        To find an offset, the broker picks the segment by its name. A small **index** beside it then says
        roughly where in the file to look. Click a record to see the index entry that leads to it.
      pt_BR: >-
        Para achar um offset, o broker escolhe o segmento pelo nome. Um pequeno **índice** ao lado dele diz
        mais ou menos onde procurar no arquivo. Clique em um registro para ver a entrada do índice que leva a
        ele.
    show: partitions
    point: {records: orders-0, from: 195, to: 199}
  - say:
      en: >-
        Each arrow here is a message. A consumer asks for records with a **Fetch** request, and gets the
        batches exactly as they lie in the file. So the operating system can send them straight to the
        network, unless they must be encrypted. That is called zero-copy.
      pt_BR: >-
        Cada seta aqui é uma mensagem. Um consumidor pede registros com uma requisição **Fetch** e recebe os
        batches exatamente como estão no arquivo. Assim o sistema operacional pode mandá-los direto para a
        rede, a menos que precisem ser criptografados. Isso se chama zero-copy.
    show: wire
    point: {message: Fetch}
  - ask:
      en: >-
        This is the only broker. It acknowledged {acknowledged} records without waiting for them to reach the
        disk. If its program is killed now, how many are lost?
      pt_BR: >-
        Este é o único broker. Ele confirmou {acknowledged} registros sem esperar que chegassem ao disco. Se o
        programa dele for morto agora, quantos se perdem?
    show: cluster
    point: {node: 1}
    choices:
      - say:
          en: The newest few
          pt_BR: Os mais recentes
        why:
          en: They may not be on the disk yet, but the operating system has them, and it keeps running.
          pt_BR: >-
            Eles podem ainda não estar no disco, mas o sistema operacional os tem, e ele continua rodando.
      - say:
          en: None of them
          pt_BR: Nenhum deles
      - say:
          en: All of them
          pt_BR: Todos eles
        why:
          en: >-
            The broker does not keep records in its own memory. It writes each batch to a file before it
            answers.
          pt_BR: >-
            O broker não guarda os registros na própria memória. Ele escreve cada batch em um arquivo antes de
            responder.
    answer: 2
  - prompt:
      en: Kill **broker 1**. That ends its program at once, like a crash. The lesson will then start it again.
      pt_BR: >-
        Mate o **broker 1**. Isso encerra o programa dele na hora, como em uma pane. Depois a lição o inicia
        de novo.
    show: cluster
    point: {node: 1}
    kill: 1
    hints:
      - en: Select broker 1. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker 1. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: 2s
  - start: 1
  - wait: healthy
  - wait: 2s
  - expect: records of orders == 200 and lost == 0
    show: partitions
    point: {partition: orders-0}
    defines: [page-cache]
    say:
      en: >-
        All {records of orders} records are there. A write to a file goes first to the **page cache**, memory
        that belongs to the operating system and outlives the program. A power cut would empty it. Against
        that, Kafka keeps copies on other brokers.
      pt_BR: >-
        Os {records of orders} registros estão lá. Uma escrita em arquivo vai primeiro para o **page cache**,
        uma memória que pertence ao sistema operacional e sobrevive ao programa. Uma queda de energia a
        esvaziaria. Contra isso, o Kafka mantém cópias em outros brokers.
recap:
  - en: A partition is a row of segment files, and only the newest is written to.
    pt_BR: Uma partição é uma sequência de arquivos de segmento, e só o mais novo recebe escritas.
  - en: >-
      Kafka writes to the page cache and does not wait for the disk. That survives a crash of the broker, but
      not a power cut.
    pt_BR: >-
      O Kafka escreve no page cache e não espera pelo disco. Isso sobrevive a uma pane do broker, mas não a
      uma queda de energia.
