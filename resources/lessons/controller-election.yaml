title:
  en: The metadata log and a controller election
  pt_BR: O log de metadados e uma eleição de controller
summary:
  en: Where the cluster keeps its own state, and what happens when its manager dies.
  pt_BR: Onde o cluster guarda o próprio estado, e o que acontece quando quem o administra morre.
minutes: 6
cluster:
    topics: [{name: orders, partitions: 3}]
apps:
  - producer: {name: checkout, topic: orders}
steps:
  - wait: 3s
  - let: {old: active controller, old epoch: quorum epoch}
    show: quorum
    point: {control: metadataLog}
    defines: [metadata-log]
    say:
      en: >-
        Which brokers are alive, which topics exist, and who leads each partition? The controllers keep all
        that as records in the **metadata log**. Every broker reads it to learn what to do.
      pt_BR: >-
        Quais brokers estão vivos, quais tópicos existem e quem lidera cada partição? Os controllers guardam
        tudo isso como registros no **log de metadados**. Todo broker o lê para saber o que fazer.
  - say:
      en: >-
        The three controllers form a **quorum**, which decides by majority. Controller {old} is the active
        one, and writes the log. A change counts once two of the three have it. This design is called KRaft.
      pt_BR: >-
        Os três controllers formam um **quórum**, que decide por maioria. O controller {old} é o ativo e
        escreve o log. Uma mudança vale quando dois dos três a têm. Esse modelo se chama KRaft.
    show: quorum
    point: {node: old}
    defines: [quorum]
  - prompt:
      en: Create a topic named **payments**, and watch the metadata log grow.
      pt_BR: Crie um tópico chamado **payments** e veja o log de metadados crescer.
    show: quorum
    point: {control: metadataLog}
    create-topic: {name: payments, partitions: 2}
    goal: partitions of payments > 0
    hints:
      - en: Click **Add** at the top of the window, and choose **Topic…**
        pt_BR: Clique em **Adicionar**, no alto da janela, e escolha **Tópico…**
      - en: Type `payments` as its name, and click **Create**.
        pt_BR: Digite `payments` como nome e clique em **Criar**.
    near:
      - if: partitions of orders > 0
        say:
          en: There is no topic `payments` yet. Check the spelling of the name.
          pt_BR: Ainda não há um tópico `payments`. Confira a grafia do nome.
  - wait: 500ms
    show: quorum
    point: {control: metadataLog}
    say:
      en: >-
        That added a `TopicRecord` to the metadata log, and one `PartitionRecord` for each partition,
        {partitions of payments} in all. The brokers read them, and set up their replicas.
      pt_BR: >-
        Isso acrescentou ao log de metadados um `TopicRecord` e um `PartitionRecord` para cada partição,
        {partitions of payments} no total. Os brokers os leram e prepararam as suas réplicas.
  - ask:
      en: >-
        A producer is writing orders. If the active controller dies, what happens to those writes until there
        is a new one?
      pt_BR: >-
        Um produtor está escrevendo pedidos. Se o controller ativo morrer, o que acontece com essas escritas
        até haver outro?
    show: quorum
    point: {node: old}
    choices:
      - say:
          en: They have to wait
          pt_BR: Precisam esperar
        why:
          en: Producers write to brokers. Their records never pass through a controller.
          pt_BR: Os produtores escrevem nos brokers. Os registros deles nunca passam por um controller.
      - say:
          en: They go on as usual
          pt_BR: Seguem normalmente
    answer: 2
  - let: {since: time, before: acknowledged}
  - prompt:
      en: Kill **controller {old}**, the active one.
      pt_BR: Mate o **controller {old}**, o ativo.
    show: quorum
    point: {node: old}
    kill: old
    hints:
      - en: Select controller {old}. Then click **Kill** in the inspector, the panel with its details.
        pt_BR: Selecione o controller {old}. Depois clique em **Matar** no inspetor, o painel com os detalhes.
  - wait: active controller > 0 and active controller != old
  - expect: quorum epoch > old epoch and acknowledged > before and sent - acknowledged < 3
    show: quorum
    point: {event: controller_elected}
    say:
      en: >-
        The other two noticed the silence, and voted. After {time - since as duration}, **controller {active
        controller}** is the active one. Meanwhile the brokers acknowledged {acknowledged - before} more
        orders, since a write needs no controller.
      pt_BR: >-
        Os outros dois notaram o silêncio e votaram. Depois de {time - since as duration}, o **controller
        {active controller}** é o ativo. Nesse meio-tempo, os brokers confirmaram mais {acknowledged - before}
        pedidos, pois uma escrita não precisa de controller.
  - say:
      en: >-
        Each such election raises the **controllers' epoch**, here from {old epoch} to {quorum epoch}. If the
        old controller returns, its lower number shows that it was replaced. This counter is separate from
        each partition's leader epoch.
      pt_BR: >-
        Cada eleição dessas aumenta a **época dos controllers**, aqui de {old epoch} para {quorum epoch}. Se o
        controller antigo voltar, o seu número menor mostra que ele foi substituído. Esse contador é
        independente da época do líder de cada partição.
    show: quorum
    point: {node: active controller}
    defines: [controller-epoch]
  - say:
      en: >-
        Older guides mention ZooKeeper, a separate system that held this state. A new controller had to load
        everything from it first. A KRaft controller already has its own copy, and Kafka 4.0 removed
        ZooKeeper.
      pt_BR: >-
        Guias antigos falam do ZooKeeper, um sistema à parte que guardava esse estado. Um novo controller
        precisava antes carregar tudo dele. Um controller do KRaft já tem a sua própria cópia, e o Kafka 4.0
        removeu o ZooKeeper.
    show: quorum
    point: {node: active controller}
recap:
  - en: The controllers keep the cluster's state in the metadata log, and decide by majority.
    pt_BR: Os controllers guardam o estado do cluster no log de metadados, e decidem por maioria.
  - en: If the active controller dies, the others elect a new one. Producers and consumers go on meanwhile.
    pt_BR: >-
      Se o controller ativo morre, os outros elegem um novo. Enquanto isso, produtores e consumidores
      continuam.
