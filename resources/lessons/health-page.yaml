title:
  en: Reading the Health page
  pt_BR: Lendo a página Saúde
summary:
  en: You are on call. Which chart tells you what, and how bad is it?
  pt_BR: Você está de plantão. O que cada gráfico diz, e qual é a gravidade?
minutes: 7
cluster:
    topics: [{name: orders, partitions: 3, settings: {min.insync.replicas: 2}}, {name: orders.dead, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders}
  - consumer: {name: billing, topic: orders, commit: auto, session.timeout.ms: 6000, heartbeat.interval.ms: 2000,
               dead.letter.topic: orders.dead}
steps:
  - wait: 20s
  - expect: healthy and lost == 0
    show: health
    point: {control: throughputChart}
    say:
      en: >-
        Learn what normal looks like first. **Records in** shows how much all producers write, here a steady
        10 records a second. A sudden drop means that producers have stopped, or cannot write.
      pt_BR: >-
        Aprenda primeiro como é o normal. **Registros recebidos** mostra quanto os produtores escrevem, aqui
        10 registros por segundo, sem variar. Uma queda brusca significa que os produtores pararam, ou não
        conseguem escrever.
  - say:
      en: >-
        **End to end** is the time from when a record is written until a consumer first fetches it. It rises
        when consumers fall behind, or when the high watermark waits for a replica.
      pt_BR: >-
        **Ponta a ponta** é o tempo entre a escrita de um registro e a primeira vez que um consumidor o busca.
        Ele sobe quando os consumidores se atrasam, ou quando o high watermark espera por uma réplica.
    show: health
    point: {control: latencyChart}
  - let: {victim: leader of orders-0}
  - prompt:
      en: Now cause some trouble. Kill **broker {victim}**.
      pt_BR: Agora cause um problema. Mate o **broker {victim}**.
    show: cluster
    point: {node: victim}
    kill: victim
    hints:
      - en: Select broker {victim}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {victim}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: isr of orders-0 == 2 and isr of orders-1 == 2 and isr of orders-2 == 2
  - wait: 5s
  - let: {before: acknowledged}
    show: health
    point: {control: ailingChart}
    ask:
      en: >-
        The chart **Partitions** now shows every partition as under-replicated, and {offline partitions} as
        offline. Can customers place orders?
      pt_BR: >-
        O gráfico **Partições** agora mostra todas as partições como sub-replicadas, e {offline partitions}
        como offline. Os clientes conseguem fazer pedidos?
    choices:
      - say:
          en: Yes
          pt_BR: Sim
      - say:
          en: No
          pt_BR: Não
        why:
          en: >-
            Under-replicated means that a copy is missing. Each partition still has a leader, and the two
            in-sync replicas that it needs.
          pt_BR: >-
            Sub-replicada quer dizer que falta uma cópia. Cada partição ainda tem um líder e as duas réplicas
            em sincronia de que precisa.
    answer: 1
  - wait: 5s
  - expect: acknowledged - before > 40 and offline partitions == 0 and partitions below min isr == 0
    show: health
    point: {control: throughputChart}
    say:
      en: >-
        Another {acknowledged - before} orders were acknowledged. **Records in** shows a dip while the
        controller waited for the dead broker, and then a peak as the producer caught up. Under-replicated is
        a warning. Offline is an outage.
      pt_BR: >-
        Mais {acknowledged - before} pedidos foram confirmados. **Registros recebidos** mostra um vale,
        enquanto o controller esperava pelo broker morto, e depois um pico, quando o produtor recuperou o
        atraso. Sub-replicada é um aviso. Offline é uma parada.
  - start: victim
  - wait: healthy
  - wait: 10s
  - wait: lag of billing > 20 and lag of billing < 35
  - crash-app: billing
  - start-app: billing
  - wait: reprocessed > 10
  - wait: 8s
    show: health
    point: {control: rebalanceTimesChart}
    say:
      en: >-
        The lesson has started the broker again, and then crashed and restarted `billing`. Each bar in
        **Rebalances** is one rebalance, and its height is how long it took. A few after a restart are normal.
        A steady stream means that members keep dropping out.
      pt_BR: >-
        A lição iniciou o broker de novo e depois derrubou e reiniciou `billing`. Cada barra em
        **Rebalanceamentos** é um rebalanceamento, e a altura é quanto ele durou. Alguns após um reinício são
        normais. Uma sequência sem fim indica membros caindo o tempo todo.
  - producer: {name: legacy, topic: orders, records: 5, poison.percent: 100}
  - wait: high watermark of orders.dead == 5
  - wait: 3s
    show: health
    point: {control: deadLettersChart}
    say:
      en: >-
        The spike in **Dead letters** is {records of orders.dead} records that `billing` could not process,
        and set aside. They cause no lag, so without this chart nobody might notice them.
      pt_BR: >-
        O pico em **Dead letters** são {records of orders.dead} registros que `billing` não conseguiu
        processar e deixou de lado. Eles não causam lag, então sem este gráfico talvez ninguém os notasse.
  - expect: lost == 0 and skipped == 0 and reprocessed > 10 and events of records_reprocessed > 0
    show: health
    point: {control: ledger}
    say:
      en: >-
        Did any of this harm the data? The **ledger** shows {lost} records lost, {skipped} skipped, and
        {reprocessed} read again. Apache Kafka has no such ledger, so in production you must count on both
        sides yourself.
      pt_BR: >-
        Algo disso prejudicou os dados? O **ledger** mostra {lost} registros perdidos, {skipped} pulados e
        {reprocessed} relidos. O Apache Kafka não tem um ledger assim, então em produção você mesmo precisa
        contar dos dois lados.
  - say:
      en: >-
        The last list names **each harm and its cause**. Click an entry to see the events that led to it.
        These records were read again because `billing` crashed before its next auto-commit.
      pt_BR: >-
        A última lista mostra **cada dano e a sua causa**. Clique em um item para ver os eventos que levaram a
        ele. Estes registros foram relidos porque `billing` caiu antes do auto-commit seguinte.
    show: health
    point: {control: findings}
recap:
  - en: >-
      First check that records flow, and that no partition is offline. Under-replicated partitions are the
      warning before that.
    pt_BR: >-
      Confira primeiro se os registros fluem e se nenhuma partição está offline. As partições sub-replicadas
      são o aviso que vem antes disso.
  - en: >-
      Then check the consumers: their delay, their rebalances and their dead letters.
    pt_BR: >-
      Depois confira os consumidores: o atraso, os rebalanceamentos e os dead letters.
