title:
  en: Retention and an absent consumer
  pt_BR: A retenção e um consumidor ausente
summary:
  en: A consumer is away for a minute, while its topic's records grow old.
  pt_BR: Um consumidor fica fora por um minuto, enquanto os registros do tópico envelhecem.
minutes: 4
compare:
    setting: retention.ms
    cause: 20000
    cure: 604800000
    figures:
      - label:
          en: Log start
          pt_BR: Início do log
        of: log start of orders
      - label:
          en: Processed
          pt_BR: Processados
        of: processed
      - label:
          en: Skipped
          pt_BR: Pulados
        of: skipped
cluster:
    settings: {log.retention.check.interval.ms: 5000}
    topics: [{name: orders, partitions: 1, settings: {retention.ms: $value, segment.ms: 10000}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5}
  - consumer: {name: billing, topic: orders, commit: after}
steps:
  - wait: 12s
    show: partitions
    point: {segment: orders-0, offset: 0}
    say:
      en: >-
        Retention deletes a whole **segment** at a time, once its newest record is older than `retention.ms`.
        The default is seven days. Here it is $value milliseconds, and a new segment starts every ten seconds.
      pt_BR: >-
        A retenção apaga um **segmento** inteiro de cada vez, quando o registro mais novo dele passa da idade
        de `retention.ms`. O padrão é sete dias. Aqui são $value milissegundos, e um novo segmento começa a
        cada dez segundos.
  - ask:
      en: >-
        This topic keeps records for 20 seconds. The consumer `billing` will be away for a minute. What
        happens to the records that it has not read?
      pt_BR: >-
        Este tópico guarda os registros por 20 segundos. O consumidor `billing` vai ficar fora por um minuto.
        O que acontece com os registros que ele não leu?
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    choices:
      - say:
          en: They are kept until it reads them
          pt_BR: Ficam guardados até ele ler
        why:
          en: Retention looks only at age and size. It never checks who has read a record.
          pt_BR: A retenção só olha a idade e o tamanho. Ela nunca confere quem leu um registro.
      - say:
          en: They are deleted as they expire
          pt_BR: São apagados quando vencem
    answer: 2
    only: cause
  - prompt:
      en: Stop the consumer **billing**.
      pt_BR: Pare o consumidor **billing**.
    show: topic
    point: {app: billing}
    stop-app: billing
    hints:
      - en: Select `billing`. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - wait: 60s
  - let: {position: log end of orders - lag of billing}
  - expect: log start of orders > position
    only: cause
    show: partitions
    point: {marker: log-start, partition: orders-0}
    say:
      en: >-
        A minute later, the log **starts at offset {log start of orders}**, because retention has deleted all
        before it. But the committed offset of `billing` is still {position}. The lesson now starts `billing`
        again.
      pt_BR: >-
        Um minuto depois, o log **começa no offset {log start of orders}**, pois a retenção apagou tudo o que
        vinha antes. Mas o offset commitado de `billing` ainda é {position}. Agora a lição inicia `billing` de
        novo.
  - say:
      en: >-
        A minute later, the log still starts at offset {log start of orders}. The **committed offset** of
        `billing` is {position}, and all records after it are there. The lesson now starts `billing` again.
      pt_BR: >-
        Um minuto depois, o log ainda começa no offset {log start of orders}. O **offset commitado** de
        `billing` é {position}, e todos os registros depois dele estão lá. Agora a lição inicia `billing` de
        novo.
    only: cure
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
  - start-app: billing
  - wait: 10s
  - expect: skipped > 100
    only: cause
    show: health
    point: {event: records_skipped}
    say:
      en: >-
        Its offset no longer existed, so `billing` jumped to offset {position + skipped}, by then the oldest
        one left. It **never saw {skipped} orders**, and got no error. The setting `auto.offset.reset` says
        where to jump. Kafka's default, `latest`, would have skipped even more.
      pt_BR: >-
        O offset dele já não existia, então `billing` pulou para o offset {position + skipped}, àquela altura
        o mais antigo que restava. Ele **nunca viu {skipped} pedidos**, e não recebeu erro algum. A
        configuração `auto.offset.reset` diz para onde pular. O padrão do Kafka, `latest`, teria pulado ainda
        mais.
  - expect: skipped == 0 and lag of billing < 10
    only: cure
    show: topic
    point: {marker: committed, partition: orders-0, group: billing}
    say:
      en: >-
        `billing` went on from its committed offset, and caught up. It has processed {processed} orders, and
        skipped none.
      pt_BR: >-
        `billing` continuou do seu offset commitado e recuperou o atraso. Ele processou {processed} pedidos e
        não pulou nenhum.
recap:
  - en: Retention deletes old segments, whether or not anyone has read them.
    pt_BR: A retenção apaga os segmentos antigos, tenham sido lidos ou não.
  - en: Keep records for longer than a consumer could ever be away.
    pt_BR: Guarde os registros por mais tempo do que um consumidor possa ficar fora.
