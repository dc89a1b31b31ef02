title:
  en: Orders are refused
  pt_BR: Os pedidos são recusados
summary:
  en: One broker is down. That should not matter, but it does.
  pt_BR: Um broker caiu. Isso não deveria importar, mas importa.
level: 2
cluster:
  brokers: 4
  controllers: 1
  topics: [{name: orders, partitions: 1, replicas: 3, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4, delivery.timeout.ms: 1800000, retry.backoff.ms: 1000}
keep: [acks]
pick: {role: [follower, second follower]}
steps:
  - wait: 10s
  - let: {gone: $role of orders-0, first: leader of orders-0}
  - let: {other: follower of orders-0 + second follower of orders-0 - gone}
  - let: {spare: 10 - first - gone - other}
symptom: partitions below min isr > 0 and sent - acknowledged > 160
page:
  show: cluster
  point: {partition: orders-0}
  say:
    en: >-
      Broker {gone} is waiting for a new disk, which should not matter. But {sent - acknowledged} orders of `checkout`
      are not acknowledged. Get them accepted, with at least two copies.
    pt_BR: >-
      O broker {gone} espera por um disco novo, o que não deveria importar. Mas {sent - acknowledged} pedidos de
      `checkout` estão sem confirmação. Faça com que sejam aceitos, com pelo menos duas cópias.
mended: acknowledged of checkout > 30 and isr of orders-0 >= 2
hints:
  - en: >-
      The Applications page shows the error that `checkout` gets. Which two numbers does the broker compare before it
      gives that error?
    pt_BR: >-
      A página Aplicações mostra o erro que `checkout` recebe. Quais dois números o broker compara antes de dar esse
      erro?
  - en: Select `orders-0`. Count its replicas and those in sync, and look at `min.insync.replicas`.
    pt_BR: Selecione `orders-0`. Conte as réplicas e as que estão em sincronia, e olhe `min.insync.replicas`.
causes:
  - id: min-isr
    is:
      en: The topic demands that every replica is in sync.
      pt_BR: O tópico exige que todas as réplicas estejam em sincronia.
    steps:
      - configure-topic: {name: orders, settings: {min.insync.replicas: 3}}
        show: partitions
        point: {topic: orders}
        say:
          en: Here it begins. To be extra safe, somebody sets `min.insync.replicas=3`. Nothing happens yet.
          pt_BR: >-
            É aqui que começa. Por excesso de cuidado, alguém configura `min.insync.replicas=3`. Nada acontece ainda.
      - wait: 5s
      - &disk
        fill-disk: gone
        show: cluster
        point: {node: gone}
        say:
          en: Then the disk of broker {gone} fails.
          pt_BR: Então o disco do broker {gone} falha.
    evidence:
      show: partitions
      point: {partition: orders-0}
      say:
        en: Two of the three replicas are in sync, but `min.insync.replicas` is 3.
        pt_BR: Duas das três réplicas estão em sincronia, mas `min.insync.replicas` é 3.
    cure:
      - configure-topic: {name: orders, settings: {min.insync.replicas: 2}}
    remedy:
      en: Set `min.insync.replicas=2`. It must be lower than the number of replicas, or no broker may ever fail.
      pt_BR: Use `min.insync.replicas=2`. Ele precisa ser menor que o número de réplicas, ou nenhum broker pode falhar.
  - id: two-replicas
    is:
      en: The partition has too few replicas.
      pt_BR: A partição tem poucas réplicas.
    steps:
      - reassign: {partition: orders-0, to: [first, gone]}
        show: cluster
        point: {partition: orders-0}
        say:
          en: Here it begins. To save space, somebody takes the replica on broker {other} away. Nothing happens yet.
          pt_BR: É aqui que começa. Para poupar espaço, alguém retira a réplica do broker {other}. Nada acontece ainda.
      - wait: 5s
      - *disk
    evidence:
      show: partitions
      point: {partition: orders-0}
      say:
        en: The partition has only two replicas, and one of them is on the broker that is down.
        pt_BR: A partição tem só duas réplicas, e uma delas está no broker que caiu.
    cure:
      - reassign: {partition: orders-0, to: [first, other, spare]}
    remedy:
      en: >-
        Reassign the partition to three brokers that run. To survive one failure, it needs one replica more than
        `min.insync.replicas`.
      pt_BR: >-
        Reatribua a partição a três brokers que estejam rodando. Para resistir a uma falha, ela precisa de uma réplica a
        mais que `min.insync.replicas`.
  - id: cut-link
    is:
      en: A follower that runs cannot reach the leader.
      pt_BR: Um seguidor que está rodando não alcança o líder.
    steps:
      - cut: {from: first, to: other}
        show: cluster
        point: {node: other}
        say:
          en: >-
            Here it begins. A firewall rule cuts the link between brokers {first} and {other}. Both still reach the
            controller.
          pt_BR: >-
            É aqui que começa. Uma regra de firewall corta a ligação entre os brokers {first} e {other}. Os dois ainda
            alcançam o controller.
      - *disk
    evidence:
      show: partitions
      point: {replica: orders-0, on: other}
      say:
        en: A second follower is out of sync, although its broker runs and is not fenced. Its log has stopped growing.
        pt_BR: >-
          Um segundo seguidor está fora de sincronia, embora seu broker rode e não esteja barrado. O log dele parou de
          crescer.
    cure:
      - reassign: {partition: orders-0, to: [first, spare]}
    remedy:
      en: Put a replica on a broker that can reach the leader. Then have the link repaired.
      pt_BR: Ponha uma réplica num broker que alcance o líder. Depois mande consertar a ligação.
