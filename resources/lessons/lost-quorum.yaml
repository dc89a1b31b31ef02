title:
  en: A lost quorum
  pt_BR: Um quórum perdido
summary:
  en: Two of the three controllers die. What still works?
  pt_BR: Dois dos três controllers morrem. O que continua funcionando?
minutes: 5
cluster:
    topics: [{name: orders, partitions: 1, settings: {min.insync.replicas: 2}}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 4}
steps:
  - wait: 3s
  - let: {one: active controller, other: standby controller}
    show: quorum
    point: {node: one}
    ask:
      en: >-
        Two of the three controllers will die, so the last one has no majority. All brokers keep running. Can
        the producer still write?
      pt_BR: >-
        Dois dos três controllers vão morrer, e o último fica sem maioria. Todos os brokers continuam no ar. O
        produtor ainda consegue escrever?
    choices:
      - say:
          en: Yes
          pt_BR: Sim
      - say:
          en: No
          pt_BR: Não
        why:
          en: >-
            A write needs only the partition's leader and its ISR. Controllers are needed when something must
            change.
          pt_BR: >-
            Uma escrita só precisa do líder da partição e do seu ISR. Os controllers são necessários quando
            algo precisa mudar.
    answer: 1
  - kill: other
  - prompt:
      en: >-
        The lesson has killed controller {other}, but two of three are still a majority. Kill **controller
        {one}** too.
      pt_BR: >-
        A lição matou o controller {other}, mas dois de três ainda são maioria. Mate também o **controller
        {one}**.
    show: quorum
    point: {node: one}
    kill: one
    hints:
      - en: Select controller {one}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o controller {one}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - let: {before: acknowledged}
  - wait: 15s
  - expect: active controller < 0 and acknowledged - before > 55
    show: quorum
    point: {node: standby controller}
    say:
      en: >-
        The **last controller** keeps asking for votes, and gets only its own. Yet {acknowledged - before}
        more records were acknowledged, because the brokers go on with what they know. But no topic can be
        created, and no leader or ISR can change.
      pt_BR: >-
        O **último controller** continua pedindo votos e só recebe o seu. Mesmo assim, mais {acknowledged -
        before} registros foram confirmados, pois os brokers seguem com o que sabem. Mas nenhum tópico pode
        ser criado, e nenhum líder ou ISR pode mudar.
  - let: {dead: leader of orders-0}
  - prompt:
      en: See what that means. Kill **broker {dead}**, the leader of `orders-0`.
      pt_BR: Veja o que isso significa. Mate o **broker {dead}**, o líder de `orders-0`.
    show: cluster
    point: {node: dead}
    kill: dead
    hints:
      - en: Select broker {dead}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o broker {dead}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: 20s
  - expect: leader of orders-0 == dead and sent - acknowledged > 70
    show: cluster
    point: {partition: orders-0}
    say:
      en: >-
        Twenty seconds later, the dead broker is still listed as the leader. Two followers are ready, but **no
        controller can choose one**. The producer holds {sent - acknowledged} records that it cannot deliver.
      pt_BR: >-
        Vinte segundos depois, o broker morto ainda consta como líder. Dois seguidores estão prontos, mas
        **nenhum controller pode escolher um**. O produtor segura {sent - acknowledged} registros que não
        consegue entregar.
  - prompt:
      en: Give the quorum its majority back. Start **controller {other}**.
      pt_BR: Devolva a maioria ao quórum. Inicie o **controller {other}**.
    show: cluster
    point: {node: other}
    start: other
    hints:
      - en: Select controller {other}. Then click **Start** in the inspector, the panel with its details.
        pt_BR: >-
          Selecione o controller {other}. Depois clique em **Iniciar** no inspetor, o painel com os detalhes.
  - wait: leader of orders-0 != dead and sent - acknowledged < 3
  - expect: lost == 0
    show: cluster
    point: {event: leader_changed}
    say:
      en: >-
        The two controllers elected an active one. It waited in vain for the dead broker's heartbeats, and
        then made **broker {leader of orders-0}** the leader. The waiting records went through.
      pt_BR: >-
        Os dois controllers elegeram um ativo. Ele esperou em vão pelos heartbeats do broker morto e então fez
        do **broker {leader of orders-0}** o líder. Os registros que esperavam passaram.
recap:
  - en: Without a majority of controllers, records still flow, but the cluster cannot react to any failure.
    pt_BR: >-
      Sem a maioria dos controllers, os registros ainda fluem, mas o cluster não consegue reagir a nenhuma
      falha.
  - en: Three controllers survive the loss of one, and five survive the loss of two.
    pt_BR: Três controllers suportam a perda de um, e cinco suportam a perda de dois.
