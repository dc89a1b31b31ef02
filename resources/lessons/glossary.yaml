# The terms of the course. Each is explained by the step that `defines` it, before any other step uses it.
- term: broker
  name: {en: broker, pt_BR: broker}
  forms:
    en: [broker, brokers]
    pt_BR: [broker, brokers]
  means:
    en: A Kafka server. It stores records on its disk, and hands them to the programs that ask for them.
    pt_BR: Um servidor do Kafka. Ele guarda registros no disco e os entrega aos programas que os pedem.
- term: cluster
  name: {en: cluster, pt_BR: cluster}
  forms:
    en: [cluster, clusters]
    pt_BR: [cluster, clusters]
  means:
    en: Several Kafka servers that work together as one system.
    pt_BR: Vários servidores do Kafka que trabalham juntos como um só sistema.
- term: record
  name: {en: record, pt_BR: registro}
  forms:
    en: [record, records]
    pt_BR: [registro, registros]
  means:
    en: One message in Kafka, such as an order. It has a value, which is its content, and usually a key.
    pt_BR: >-
      Uma mensagem no Kafka, como um pedido. Ela tem um valor, que é o seu conteúdo, e em geral uma chave.
- term: key
  name: {en: key, pt_BR: chave}
  forms:
    en: [key, keys]
    pt_BR: [chave, chaves]
  means:
    en: >-
      The part of a record that says what it is about, such as an order's id. Records with the same key go to
      the same partition.
    pt_BR: >-
      A parte de um registro que diz do que ele trata, como o id de um pedido. Registros com a mesma chave vão
      para a mesma partição.
- term: topic
  name: {en: topic, pt_BR: tópico}
  forms:
    en: [topic, topics]
    pt_BR: [tópico, tópicos]
  means:
    en: A named place for records of one kind, such as all of a shop's orders.
    pt_BR: Um lugar com nome para registros de um mesmo tipo, como todos os pedidos de uma loja.
- term: log
  name: {en: log, pt_BR: log}
  forms:
    en: [log, logs]
    pt_BR: [log, logs]
  means:
    en: A list that grows only at its end. What it already holds is never edited.
    pt_BR: Uma lista que só cresce no final. O que ela já contém nunca é editado.
- term: partition
  name: {en: partition, pt_BR: partição}
  forms:
    en: [partition, partitions]
    pt_BR: [partição, partições]
  means:
    en: >-
      One of the logs that a topic is split into. Records keep their order within a partition, but not across
      partitions.
    pt_BR: >-
      Um dos logs em que um tópico se divide. Os registros mantêm a ordem dentro de uma partição, mas não
      entre partições.
- term: offset
  name: {en: offset, pt_BR: offset}
  forms:
    en: [offset, offsets]
    pt_BR: [offset, offsets]
  means:
    en: A record's position in its partition, counted from 0.
    pt_BR: A posição de um registro na sua partição, contada a partir de 0.
- term: producer
  name: {en: producer, pt_BR: produtor}
  forms:
    en: [producer, producers]
    pt_BR: [produtor, produtores]
  means:
    en: A program that writes records to a topic.
    pt_BR: Um programa que escreve registros em um tópico.
- term: consumer
  name: {en: consumer, pt_BR: consumidor}
  forms:
    en: [consumer, consumers]
    pt_BR: [consumidor, consumidores]
  means:
    en: A program that reads records from a topic, at its own pace.
    pt_BR: Um programa que lê registros de um tópico, no seu próprio ritmo.
- term: lag
  name: {en: lag, pt_BR: lag}
  forms:
    en: [lag]
    pt_BR: [lag]
  means:
    en: >-
      How far a consumer group is behind: the number of offsets between its saved position and the end of what
      can be read.
    pt_BR: >-
      O atraso de um grupo de consumidores: o número de offsets entre a posição que ele salvou e o fim do que
      pode ser lido.
- term: group
  name: {en: consumer group, pt_BR: grupo de consumidores}
  forms:
    en: [consumer group, consumer groups, group, groups]
    pt_BR: [grupo de consumidores, grupos de consumidores, grupo, grupos]
  means:
    en: >-
      Consumers that share the work of reading a topic. Each group gets every record, and keeps its own
      position.
    pt_BR: >-
      Consumidores que dividem o trabalho de ler um tópico. Cada grupo recebe todos os registros e guarda a
      sua própria posição.
- term: commit
  name: {en: commit, pt_BR: commit}
  forms:
    en: [commit, commits, committed, committing]
    pt_BR: [commit, commits, commita, commitam, commitar, commitou, commitado, commitados, commitada]
  means:
    en: >-
      To make something final. A consumer commits an offset to save its position, and a producer commits a
      transaction to make its records count.
    pt_BR: >-
      Tornar algo definitivo. Um consumidor commita um offset para salvar a sua posição, e um produtor commita
      uma transação para que os registros dela valham.
- term: committed-offset
  name: {en: committed offset, pt_BR: offset commitado}
  forms:
    en: [committed offset, committed offsets]
    pt_BR: [offset commitado, offsets commitados]
  means:
    en: >-
      A group's saved position in a partition: the offset at which it goes on after a restart.
    pt_BR: >-
      A posição que um grupo salvou em uma partição: o offset em que ele continua depois de reiniciar.
- term: retention
  name: {en: retention, pt_BR: retenção}
  forms:
    en: [retention]
    pt_BR: [retenção]
  means:
    en: The rule for how long a topic keeps its records, by age or by size. The default is seven days.
    pt_BR: >-
      A regra que diz por quanto tempo um tópico guarda os registros, por idade ou por tamanho. O padrão é
      sete dias.
- term: hash
  name: {en: hash, pt_BR: hash}
  forms:
    en: [hash, hashes]
    pt_BR: [hash, hashes]
  means:
    en: >-
      A number that is calculated from some bytes, such as a key. The same bytes always give the same number.
    pt_BR: >-
      Um número calculado a partir de alguns bytes, como os de uma chave. Os mesmos bytes sempre dão o mesmo
      número.
- term: member
  name: {en: member, pt_BR: membro}
  forms:
    en: [member, members]
    pt_BR: [membro, membros]
  means:
    en: One consumer in a group. In a consumer group, each partition is read by one member at a time.
    pt_BR: >-
      Um consumidor de um grupo. Em um grupo de consumidores, cada partição é lida por um só membro de cada
      vez.
- term: header
  name: {en: header, pt_BR: header}
  forms:
    en: [header, headers]
    pt_BR: [header, headers]
  means:
    en: >-
      A name and a value attached to a record, like a note on an envelope. It does not affect the record's
      partition.
    pt_BR: >-
      Um nome e um valor anexados a um registro, como uma anotação em um envelope. Ele não afeta a partição do
      registro.
- term: timestamp
  name: {en: timestamp, pt_BR: timestamp}
  forms:
    en: [timestamp, timestamps]
    pt_BR: [timestamp, timestamps]
  means:
    en: The date and time that a record carries. By default, its producer sets it.
    pt_BR: A data e a hora que um registro carrega. Por padrão, quem as define é o produtor.
- term: batch
  name: {en: batch, pt_BR: batch}
  forms:
    en: [batch, batches]
    pt_BR: [batch, batches]
  means:
    en: Records for one partition that are sent, compressed and stored together.
    pt_BR: Registros de uma mesma partição que são enviados, comprimidos e gravados juntos.
- term: acknowledgement
  name: {en: acknowledgement, pt_BR: confirmação}
  forms:
    en: [acknowledgement, acknowledgements, acknowledge, acknowledges, acknowledged]
    pt_BR: [confirmação, confirmações, confirmar, confirma, confirmou, confirmado, confirmados, confirmada]
  means:
    en: >-
      The broker's answer that tells a producer that its records are written. The setting `acks` says when the
      broker gives it.
    pt_BR: >-
      A resposta do broker que diz ao produtor que os registros foram gravados. A configuração `acks` diz
      quando o broker a envia.
- term: segment
  name: {en: segment, pt_BR: segmento}
  forms:
    en: [segment, segments]
    pt_BR: [segmento, segmentos]
  means:
    en: One of the files that hold a partition on disk. Only the newest, the active segment, is written to.
    pt_BR: >-
      Um dos arquivos que guardam uma partição no disco. Só o mais novo, o segmento ativo, recebe escritas.
- term: page-cache
  name: {en: page cache, pt_BR: page cache}
  forms:
    en: [page cache]
    pt_BR: [page cache]
  means:
    en: >-
      Memory in which the operating system keeps parts of files. What a program writes lands there first, and
      reaches the disk later.
    pt_BR: >-
      A memória em que o sistema operacional mantém partes de arquivos. O que um programa escreve chega
      primeiro ali, e só depois ao disco.
- term: compaction
  name: {en: compaction, pt_BR: compactação}
  forms:
    en: [compaction, compacted]
    pt_BR: [compactação, compactado, compactados]
  means:
    en: A clean-up that keeps the newest record of each key, and removes the older ones.
    pt_BR: Uma limpeza que mantém o registro mais novo de cada chave e remove os mais antigos.
- term: tombstone
  name: {en: tombstone, pt_BR: tombstone}
  forms:
    en: [tombstone, tombstones]
    pt_BR: [tombstone, tombstones]
  means:
    en: A record with a key and no value. In a compacted topic, it deletes that key.
    pt_BR: Um registro com chave e sem valor. Em um tópico compactado, ele apaga essa chave.
- term: replica
  name: {en: replica, pt_BR: réplica}
  forms:
    en: [replica, replicas]
    pt_BR: [réplica, réplicas]
  means:
    en: One broker's copy of a partition.
    pt_BR: A cópia de uma partição que fica em um broker.
- term: leader
  name: {en: leader, pt_BR: líder}
  forms:
    en: [leader, leaders]
    pt_BR: [líder, líderes]
  means:
    en: The replica that takes all writes to a partition. Consumers normally read from it too.
    pt_BR: >-
      A réplica que recebe todas as escritas de uma partição. Normalmente os consumidores também leem dela.
- term: follower
  name: {en: follower, pt_BR: seguidor}
  forms:
    en: [follower, followers]
    pt_BR: [seguidor, seguidores]
  means:
    en: A replica that copies the leader's log, so that it can take over.
    pt_BR: Uma réplica que copia o log do líder, para poder assumir o lugar dele.
- term: isr
  name: {en: ISR, pt_BR: ISR}
  forms:
    en: [ISR, in-sync replicas]
    pt_BR: [ISR, réplicas em sincronia]
  means:
    en: >-
      The in-sync replicas of a partition: the leader, and the followers that keep up with it.
    pt_BR: >-
      As réplicas em sincronia de uma partição: o líder e os seguidores que o acompanham.
- term: high-watermark
  name: {en: high watermark, pt_BR: high watermark}
  forms:
    en: [high watermark]
    pt_BR: [high watermark]
  means:
    en: The offset below which every in-sync replica has all records. Consumers can read only below it.
    pt_BR: >-
      O offset abaixo do qual todas as réplicas em sincronia têm todos os registros. Os consumidores só leem
      abaixo dele.
- term: controller
  name: {en: controller, pt_BR: controller}
  forms:
    en: [controller, controllers]
    pt_BR: [controller, controllers]
  means:
    en: >-
      A server that manages the cluster: it notices dead brokers, and chooses leaders. One controller is
      active, and the others stand by.
    pt_BR: >-
      Um servidor que administra o cluster: ele percebe brokers mortos e escolhe líderes. Um controller fica
      ativo, e os outros ficam de reserva.
- term: heartbeat
  name: {en: heartbeat, pt_BR: heartbeat}
  forms:
    en: [heartbeat, heartbeats]
    pt_BR: [heartbeat, heartbeats]
  means:
    en: >-
      A small, regular message that says "I am alive". Brokers send them to the controller, and consumers to
      their coordinator.
    pt_BR: >-
      Uma mensagem pequena e regular que diz "estou vivo". Os brokers as enviam ao controller, e os
      consumidores ao seu coordenador.
- term: leader-epoch
  name: {en: leader epoch, pt_BR: época do líder}
  forms:
    en: [leader epoch, leader epochs]
    pt_BR: [época do líder, épocas do líder]
  means:
    en: >-
      A number that rises whenever a partition gets a new leader. Replicas use it to find where their logs
      stopped agreeing.
    pt_BR: >-
      Um número que aumenta sempre que uma partição ganha um novo líder. As réplicas o usam para achar onde os
      seus logs deixaram de coincidir.
- term: zombie
  name: {en: zombie, pt_BR: zumbi}
  forms:
    en: [zombie, zombies]
    pt_BR: [zumbi, zumbis]
  means:
    en: A broker or a program that has been replaced, does not know it, and goes on working.
    pt_BR: Um broker ou programa que foi substituído, não sabe disso e continua trabalhando.
- term: under-replicated
  name: {en: under-replicated, pt_BR: sub-replicada}
  forms:
    en: [under-replicated]
    pt_BR: [sub-replicada, sub-replicadas]
  means:
    en: >-
      Said of a partition that has a replica outside its ISR. It may still work, but with fewer up-to-date
      copies.
    pt_BR: >-
      Diz-se da partição que tem alguma réplica fora do ISR. Ela pode seguir funcionando, mas com menos cópias
      em dia.
- term: unclean-election
  name: {en: unclean election, pt_BR: eleição suja}
  forms:
    en: [unclean election]
    pt_BR: [eleição suja]
  means:
    en: >-
      Making a replica the leader although it may lack acknowledged records. The partition works again, but
      those records are lost.
    pt_BR: >-
      Tornar líder uma réplica à qual podem faltar registros confirmados. A partição volta a funcionar, mas
      esses registros se perdem.
- term: metadata-log
  name: {en: metadata log, pt_BR: log de metadados}
  forms:
    en: [metadata log]
    pt_BR: [log de metadados]
  means:
    en: >-
      The log in which the controllers keep the cluster's own state: its brokers, its topics, and each
      partition's leader.
    pt_BR: >-
      O log em que os controllers guardam o estado do próprio cluster: os brokers, os tópicos e o líder de
      cada partição.
- term: quorum
  name: {en: quorum, pt_BR: quórum}
  forms:
    en: [quorum]
    pt_BR: [quórum]
  means:
    en: The controllers, as a body that decides by majority. Two of three must agree on each change.
    pt_BR: >-
      Os controllers, como um conjunto que decide por maioria. Dois de três precisam concordar com cada
      mudança.
- term: controller-epoch
  name: {en: controllers' epoch, pt_BR: época dos controllers}
  forms:
    en: [controllers' epoch]
    pt_BR: [época dos controllers]
  means:
    en: >-
      A number that rises with each election among the controllers, so that a replaced controller is not
      obeyed. The Quorum page shows it.
    pt_BR: >-
      Um número que aumenta a cada eleição entre os controllers, para que um controller substituído não seja
      obedecido. A página Quórum o mostra.
- term: rebalance
  name: {en: rebalance, pt_BR: rebalanceamento}
  forms:
    en: [rebalance, rebalances]
    pt_BR: [rebalanceamento, rebalanceamentos]
  means:
    en: Sharing a group's partitions out again, because a member has joined or left.
    pt_BR: A redistribuição das partições de um grupo, porque um membro entrou ou saiu.
- term: coordinator
  name: {en: coordinator, pt_BR: coordenador}
  forms:
    en: [coordinator, coordinators]
    pt_BR: [coordenador, coordenadores]
  means:
    en: The broker that looks after a group's members and offsets, or after a producer's transactions.
    pt_BR: O broker que cuida dos membros e dos offsets de um grupo, ou das transações de um produtor.
- term: poll
  name: {en: poll, pt_BR: poll}
  forms:
    en: [poll, polls, polled]
    pt_BR: [poll, polls]
  means:
    en: The call with which a consumer's code takes its next records. It processes them, and then polls again.
    pt_BR: >-
      A chamada com que o código de um consumidor pega os próximos registros. Ele os processa e então faz
      outro poll.
- term: processor
  name: {en: processor, pt_BR: processador}
  forms:
    en: [processor, processors]
    pt_BR: [processador, processadores]
  means:
    en: >-
      A program that reads one topic and writes its results to another. It is both a consumer and a producer.
    pt_BR: >-
      Um programa que lê um tópico e escreve os resultados em outro. Ele é consumidor e produtor ao mesmo
      tempo.
- term: idempotence
  name: {en: idempotence, pt_BR: idempotência}
  forms:
    en: [idempotence, idempotent]
    pt_BR: [idempotência, idempotente, idempotentes]
  means:
    en: >-
      Doing something twice has the same effect as doing it once. An idempotent producer can send a batch
      again without storing it twice.
    pt_BR: >-
      Fazer algo duas vezes tem o mesmo efeito que fazer uma. Um produtor idempotente pode reenviar um batch
      sem gravá-lo duas vezes.
- term: transaction
  name: {en: transaction, pt_BR: transação}
  forms:
    en: [transaction, transactions]
    pt_BR: [transação, transações]
  means:
    en: >-
      Several writes that count together or not at all. It ends with a commit, which makes them count, or an
      abort, which cancels them.
    pt_BR: >-
      Várias escritas que valem juntas, ou nenhuma vale. Ela termina com um commit, que as faz valer, ou é
      abortada, o que as cancela.
- term: marker
  name: {en: marker, pt_BR: marcador}
  forms:
    en: [marker, markers]
    pt_BR: [marcador, marcadores]
  means:
    en: >-
      An entry that Kafka adds to a partition to say that a transaction was committed or aborted. It takes an
      offset, but applications never receive it.
    pt_BR: >-
      Uma entrada que o Kafka põe em uma partição para dizer que uma transação foi commitada ou abortada. Ela
      ocupa um offset, mas as aplicações nunca a recebem.
- term: producer-epoch
  name: {en: producer epoch, pt_BR: época do produtor}
  forms:
    en: [producer epoch, producer epochs]
    pt_BR: [época do produtor]
  means:
    en: >-
      A number that rises when a new producer takes over a `transactional.id`. Brokers refuse writes with an
      older one, which is called fencing.
    pt_BR: >-
      Um número que aumenta quando um novo produtor assume um `transactional.id`. Os brokers recusam escritas
      com um número mais antigo, o que se chama fencing.
- term: last-stable-offset
  name: {en: last stable offset, pt_BR: last stable offset}
  forms:
    en: [last stable offset]
    pt_BR: [last stable offset]
  means:
    en: >-
      The offset at which a partition's oldest open transaction begins, or else the high watermark. Consumers
      with `read_committed` read only below it.
    pt_BR: >-
      O offset em que começa a transação aberta mais antiga de uma partição ou, se não houver, o high
      watermark. Consumidores com `read_committed` só leem abaixo dele.
- term: dead-letter-topic
  name: {en: dead-letter topic, pt_BR: tópico de dead letter}
  forms:
    en: [dead-letter topic, dead-letter topics]
    pt_BR: [tópico de dead letter, tópicos de dead letter]
  means:
    en: >-
      A topic in which records that cannot be processed are set aside. A consumer writes them there itself.
      For a share group, the broker can do it.
    pt_BR: >-
      Um tópico em que ficam de lado os registros que não podem ser processados. O próprio consumidor os
      escreve ali. Para um share group, o broker pode fazer isso.
- term: share-group
  name: {en: share group, pt_BR: share group}
  forms:
    en: [share group, share groups]
    pt_BR: [share group, share groups]
  means:
    en: >-
      A group whose members take single records, as from a queue. Any number of them can work on one
      partition, but the order is not kept.
    pt_BR: >-
      Um grupo cujos membros pegam registros avulsos, como em uma fila. Vários deles podem trabalhar em uma
      mesma partição, mas a ordem não é mantida.
- term: lock
  name: {en: acquisition lock, pt_BR: lock de aquisição}
  forms:
    en: [lock, locks]
    pt_BR: [lock, locks]
  means:
    en: >-
      The time for which one member of a share group has a record to itself, 30 seconds by default. If the
      member has not answered by then, the record is delivered again.
    pt_BR: >-
      O tempo em que um membro de um share group tem um registro só para si, 30 segundos por padrão. Se o
      membro não responder até lá, o registro é entregue de novo.
- term: share-window
  name: {en: window of offsets, pt_BR: janela de offsets}
  forms:
    en: [window of offsets]
    pt_BR: [janela de offsets]
  means:
    en: >-
      The part of a partition in which a share group tracks each record: from the oldest unfinished one to the
      newest that was delivered. Kafka calls these the in-flight records.
    pt_BR: >-
      O trecho de uma partição em que um share group acompanha cada registro: do mais antigo por terminar ao
      mais novo já entregue. O Kafka os chama de registros in-flight.
- term: delivery-count
  name: {en: delivery count, pt_BR: contagem de entregas}
  forms:
    en: [delivery count, delivery counts]
    pt_BR: [contagem de entregas]
  means:
    en: How often a share group has been given a record. The broker gives up at a limit, five by default.
    pt_BR: >-
      Quantas vezes um registro foi entregue a um share group. O broker desiste em um limite, cinco por
      padrão.
- term: archived
  name: {en: archived, pt_BR: arquivado}
  forms:
    en: [archived]
    pt_BR: [arquivado, arquivados]
  means:
    en: >-
      Said of a record that a share group has given up on, because a member rejected it or it was delivered
      too often. It stays in the log.
    pt_BR: >-
      Diz-se do registro do qual um share group desistiu, porque um membro o rejeitou ou porque foi entregue
      vezes demais. Ele continua no log.
- term: schema
  name: {en: schema, pt_BR: schema}
  forms:
    en: [schema, schemas]
    pt_BR: [schema, schemas]
  means:
    en: A description of a value's fields and their types.
    pt_BR: Uma descrição dos campos de um valor e dos seus tipos.
- term: schema-registry
  name: {en: schema registry, pt_BR: schema registry}
  forms:
    en: [schema registry, registry]
    pt_BR: [schema registry, registry]
  means:
    en: >-
      A service beside Kafka that keeps every version of each schema, and refuses changes that would break
      readers.
    pt_BR: >-
      Um serviço ao lado do Kafka que guarda todas as versões de cada schema e recusa mudanças que quebrariam
      os leitores.
