title:
  en: A lost quorum
  pt_BR: Um quórum perdido
summary:
  en: Without a majority of controllers, data flows but nothing can change.
  pt_BR: Sem a maioria dos controllers, os dados fluem, mas nada pode mudar.
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
steps:
  - wait: 3s
  - let: {one: active controller, other: standby controller}
    show: quorum
    ask:
      en: Two of the three controllers will die, so the last has no majority. Can the producer still write?
      pt_BR: >-
        Dois dos três controllers vão morrer, e o último fica sem maioria. O produtor ainda consegue escrever?
    choices:
      - en: Yes
        pt_BR: Sim
      - en: No
        pt_BR: Não
    answer: 1
  - kill: other
  - prompt:
      en: Controller {other} is dead, and two of three are still a majority. Kill controller {one} too.
      pt_BR: O controller {other} morreu, e dois de três ainda são maioria. Mate também o controller {one}.
    point: {node: one}
    kill: one
  - let: {before: acknowledged}
  - wait: 15s
  - expect: active controller < 0 and acknowledged - before > 55
    say:
      en: >-
        The last controller keeps asking for votes, and gets only its own. Yet {acknowledged - before} more
        records were acknowledged: brokers go on with the metadata that they have. But no topic can be
        created, and no ISR or leader can change.
      pt_BR: >-
        O último controller continua pedindo votos e só recebe o seu. Mesmo assim, mais {acknowledged -
        before} registros foram confirmados: os brokers seguem com os metadados que têm. Mas nenhum tópico
        pode ser criado, e nenhum ISR ou líder pode mudar.
  - let: {dead: leader of orders-0}
  - prompt:
      en: See what that means. Kill broker {dead}, which leads orders-0.
      pt_BR: Veja o que isso significa. Mate o broker {dead}, que lidera orders-0.
    show: cluster
    point: {node: dead}
    kill: dead
  - wait: 20s
  - expect: leader of orders-0 == dead and sent - acknowledged > 70
    say:
      en: >-
        Two replicas are in sync and ready, but there is nobody to elect one. The producer holds {sent -
        acknowledged} records.
      pt_BR: >-
        Duas réplicas estão em sincronia e prontas, mas não há quem eleja uma delas. O produtor segura {sent -
        acknowledged} registros.
  - prompt:
      en: Start controller {other}.
      pt_BR: Inicie o controller {other}.
    point: {node: other}
    start: other
  - wait: leader of orders-0 != dead and sent - acknowledged < 3
  - expect: lost == 0
    point: {event: leader_changed}
    say:
      en: >-
        With a majority again, the controllers elected one of them. It waited a session for the dead broker,
        and then made broker {leader of orders-0} the leader. Three controllers survive the loss of one, and
        five that of two.
      pt_BR: >-
        De novo com maioria, os controllers elegeram um deles. Ele esperou uma sessão pelo broker morto e
        então fez do broker {leader of orders-0} o líder. Três controllers sobrevivem à perda de um; cinco, à
        de dois.
