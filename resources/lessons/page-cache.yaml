title:
  en: The page cache and sendfile
  pt_BR: O page cache e o sendfile
summary:
  en: Measure, on your own machine, how a broker serves records. This lesson uses the live cluster.
  pt_BR: Meça, na sua própria máquina, como um broker entrega registros. Esta lição usa o cluster ao vivo.
minutes: 4
live: true
cluster:
    brokers: 1
    controllers: 1
    timing: fast
    # Retention cleans up after a learner who leaves early.
    topics: [{name: page-cache-lesson, partitions: 1, replicas: 1, settings: {retention.ms: 3600000}}]
steps:
  - empty-topic: page-cache-lesson
    show: cluster
    point: {topic: page-cache-lesson}
    say:
      en: >-
        This lesson is not simulated. It measures real processes on your machine, so your figures will differ
        from anyone else's. It writes about 130 MB to the topic `page-cache-lesson`, and deletes it at the end.
      pt_BR: >-
        Esta lição não é simulada. Ela mede processos reais na sua máquina, então os seus números serão
        diferentes dos de qualquer outra pessoa. Ela grava cerca de 130 MB no tópico `page-cache-lesson` e o
        apaga no final.
  - let: {start: high watermark of page-cache-lesson}
  - producer: {name: page-cache-writer, topic: page-cache-lesson, records: 1300, records.per.second: 1000,
               value.bytes: 100000}
  - wait: high watermark of page-cache-lesson >= start + 1300
  - remove-app: page-cache-writer
  - wait: 1s
    show: partitions
    point: {partition: page-cache-lesson-0}
    ask:
      en: >-
        The broker has written {bytes of page-cache-lesson as bytes} to this partition's files. If a consumer
        asks for those records now, where do they come from?
      pt_BR: >-
        O broker gravou {bytes of page-cache-lesson as bytes} nos arquivos desta partição. Se um consumidor
        pedir esses registros agora, de onde eles vêm?
    choices:
      - say:
          en: The operating system's memory
          pt_BR: Da memória do sistema operacional
      - say:
          en: The disk
          pt_BR: Do disco
        why:
          en: The operating system reads the disk only for what it no longer has in memory.
          pt_BR: O sistema operacional só lê do disco o que não tem mais na memória.
      - say:
          en: A cache inside the broker
          pt_BR: De um cache dentro do broker
        why:
          en: A broker has no cache of records. It would only be a second copy of the operating system's.
          pt_BR: Um broker não tem cache de registros. Seria só uma segunda cópia do cache do sistema operacional.
    answer: 1
  - let: {cached: cached bytes of page-cache-lesson-0, warm: read time of page-cache-lesson-0}
    point: {partition: page-cache-lesson-0}
    say:
      en: >-
        The operating system still has {cached as bytes} of these files in its page cache. A consumer has just
        read the whole partition, in **{warm as duration}**. Next, we make the system forget the files, and read
        them again.
      pt_BR: >-
        O sistema operacional ainda tem {cached as bytes} desses arquivos no page cache. Um consumidor acabou
        de ler a partição inteira, em **{warm as duration}**. Agora vamos fazer o sistema esquecer os arquivos e
        ler tudo de novo.
  - let: {cold: cold read time of page-cache-lesson-0}
    point: {partition: page-cache-lesson-0}
    say:
      en: >-
        Without the page cache it took **{cold as duration}**, against {warm as duration} with it. A consumer
        with a large lag pays that price, since old records have left the memory. If your two times are close,
        your disk is very fast, or has a cache of its own.
      pt_BR: >-
        Sem o page cache, levou **{cold as duration}**, contra {warm as duration} com ele. Um consumidor com lag
        grande paga esse preço, pois os registros antigos já saíram da memória. Se os seus dois tempos ficaram
        próximos, o seu disco é muito rápido ou tem um cache próprio.
  - show: cluster
    point: {node: leader of page-cache-lesson-0}
    ask:
      en: >-
        A broker could copy records from the page cache into its own memory, and from there to the network.
        Instead it calls `sendfile`, which tells the system to send a part of a file directly. What makes that
        possible?
      pt_BR: >-
        Um broker poderia copiar os registros do page cache para a própria memória, e de lá para a rede. Em vez
        disso, ele chama `sendfile`, que manda o sistema enviar direto um trecho de arquivo. O que torna isso
        possível?
    choices:
      - say:
          en: A batch is sent just as it is stored
          pt_BR: O batch é enviado como está gravado
      - say:
          en: The records are compressed
          pt_BR: Os registros são comprimidos
        why:
          en: These records are not compressed. What counts is that the broker changes no byte on the way out.
          pt_BR: Estes registros não são comprimidos. O que importa é que o broker não muda nenhum byte na saída.
      - say:
          en: The consumer is on the same machine
          pt_BR: O consumidor está na mesma máquina
        why:
          en: It works just as well over a real network.
          pt_BR: Funciona do mesmo jeito em uma rede de verdade.
    answer: 1
  - let: {direct: sendfile cpu of page-cache-lesson-0, copied: copying cpu of page-cache-lesson-0}
    point: {node: leader of page-cache-lesson-0}
    say:
      en: >-
        The files hold exactly the bytes that a consumer gets. To send one gigabyte, this broker used
        **{direct as duration}** of CPU time with `sendfile`, and **{copied as duration}** when it copied the
        records. Both times include its check for damaged batches.
      pt_BR: >-
        Os arquivos guardam exatamente os bytes que o consumidor recebe. Para enviar um gigabyte, este broker
        usou **{direct as duration}** de CPU com `sendfile`, e **{copied as duration}** quando copiou os
        registros. Os dois tempos incluem a verificação de batches danificados.
  - expect: direct > 0 and copied > 0
  - delete-topic: page-cache-lesson
recap:
  - en: A broker keeps no records in its own memory. Recent ones come from the page cache, and old ones from the disk.
    pt_BR: O broker não guarda registros na própria memória. Os recentes vêm do page cache, e os antigos, do disco.
  - en: A batch is sent just as it is stored, so `sendfile` can send it without a copy in the broker.
    pt_BR: Um batch é enviado como está gravado, então o `sendfile` pode enviá-lo sem uma cópia no broker.
  - en: With TLS, Kafka must encrypt the bytes, so it cannot use `sendfile`.
    pt_BR: Com TLS, o Kafka precisa criptografar os bytes, e por isso não pode usar o `sendfile`.
