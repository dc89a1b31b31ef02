title:
  en: A copy is missing
  pt_BR: Falta uma cópia
summary:
  en: Everything works, but one more failure would stop the shop.
  pt_BR: Tudo funciona, mas mais uma falha pararia a loja.
level: 1
cluster:
  brokers: 4
  controllers: 1
  topics: [{name: orders, partitions: 1, replicas: 3, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
pick: {role: [follower, second follower]}
steps:
  - wait: 15s
  - let: {bad: $role of orders-0, first: leader of orders-0}
  - let: {good: follower of orders-0 + second follower of orders-0 - bad}
  - let: {spare: 10 - first - good - bad}
symptom: isr of orders-0 < 3 and time > 60s
page:
  show: cluster
  point: {partition: orders-0}
  say:
    en: >-
      `orders-0` is under-replicated. Get it back to three replicas in sync, while `checkout` keeps writing.
    pt_BR: >-
      `orders-0` está sub-replicada. Faça-a voltar a ter três réplicas em sincronia, com `checkout` ainda escrevendo.
mended: isr of orders-0 >= 3 and acknowledged of checkout > 30
hints:
  - en: Find the replica that is out of sync. Does its broker run, and has the controller fenced it?
    pt_BR: Ache a réplica que está fora de sincronia. O broker dela está rodando? O controller o barrou?
  - en: If a broker is down, start it and see what it says. If it cannot be saved, a replica can move to another broker.
    pt_BR: >-
      Se um broker caiu, inicie-o e veja o que ele diz. Se ele não tiver salvação, uma réplica pode mudar para outro
      broker.
causes:
  - id: crash
    is:
      en: A broker’s process died, and nothing else is wrong with it.
      pt_BR: O processo de um broker morreu, e não há mais nada de errado com ele.
    steps:
      - kill: bad
        show: cluster
        point: {node: bad}
        say:
          en: Here it begins. The machine runs short of memory, and kills broker {bad}.
          pt_BR: É aqui que começa. Falta memória na máquina, e ela mata o broker {bad}.
    evidence:
      show: cluster
      point: {node: bad}
      say:
        en: A broker is down. When it is started, it stays up and catches up.
        pt_BR: Um broker está fora do ar. Quando é iniciado, ele fica de pé e alcança os outros.
    cure:
      - start: bad
    remedy:
      en: Start the broker. It copies only what it has missed, and then rejoins the ISR.
      pt_BR: Inicie o broker. Ele copia só o que perdeu, e então volta ao ISR.
  - id: full-disk
    is:
      en: A broker’s disk is full.
      pt_BR: O disco de um broker está cheio.
    steps:
      - fill-disk: bad
        show: cluster
        point: {node: bad}
        say:
          en: Here it begins. The disk of broker {bad} fills up, so its next write fails and it exits.
          pt_BR: É aqui que começa. O disco do broker {bad} enche, então a próxima escrita falha e ele encerra.
    evidence:
      show: cluster
      point: {node: bad}
      say:
        en: A broker is down. When it is started, it dies again and complains of its disk.
        pt_BR: Um broker está fora do ar. Quando é iniciado, ele morre de novo e reclama do disco.
    cure: &move
      - reassign: {partition: orders-0, to: [first, good, spare]}
    remedy:
      en: Reassign the replica to the broker that has none. A restart frees no space.
      pt_BR: Reatribua a réplica ao broker que não tem nenhuma. Reiniciar não libera espaço.
  - id: frozen
    is:
      en: A broker’s process is alive, but stands still.
      pt_BR: O processo de um broker está vivo, mas parado.
    steps:
      - freeze: bad
        show: cluster
        point: {node: bad}
        say:
          en: Here it begins. Broker {bad} freezes, as in an endless pause for garbage collection.
          pt_BR: É aqui que começa. O broker {bad} congela, como numa pausa sem fim da coleta de lixo.
    evidence:
      show: cluster
      point: {node: bad}
      say:
        en: A broker seems to run, but its heartbeats have stopped, so the controller has fenced it.
        pt_BR: Um broker parece rodar, mas seus heartbeats pararam, e por isso o controller o barrou.
    cure:
      - kill: bad
      - start: bad
    remedy:
      en: Kill the broker, and start it again. A process that exists is not always one that works.
      pt_BR: Mate o broker, e inicie-o de novo. Um processo que existe nem sempre é um que funciona.
  - id: slow-replica
    is:
      en: A broker is well, but cannot copy from the leader fast enough.
      pt_BR: Um broker está bem, mas não consegue copiar do líder a tempo.
    steps:
      - slow-replica: {broker: bad, by: 20min}
        show: cluster
        point: {node: bad}
        say:
          en: Here it begins. The traffic between broker {bad} and the leaders that it follows almost stops.
          pt_BR: É aqui que começa. O tráfego entre o broker {bad} e os líderes que ele segue quase para.
    evidence:
      show: partitions
      point: {replica: orders-0, on: bad}
      say:
        en: No broker is down or fenced, but one replica has fallen far behind the leader.
        pt_BR: Nenhum broker caiu nem foi barrado, mas uma réplica ficou muito atrás do líder.
    cure: *move
    remedy:
      en: Reassign the replica to the broker that has none. Heartbeats show that a broker lives, not that it keeps up.
      pt_BR: >-
        Reatribua a réplica ao broker que não tem nenhuma. Heartbeats mostram que um broker vive, não que ele acompanha.
