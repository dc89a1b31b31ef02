<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>ClientText</name>
    <message>
        <source>ended</source>
        <translation>encerrado</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>desconectado</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelado</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>conectado</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>através de %1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>embutido</translation>
    </message>
    <message>
        <source>unknown process</source>
        <translation>processo desconhecido</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>pid %1</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>lê %1</translation>
    </message>
    <message>
        <source>wrote to %1</source>
        <translation>escreveu em %1</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>no records yet</source>
        <translation>sem registros ainda</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>transactional</source>
        <translation>transacional</translation>
    </message>
    <message>
        <source>idempotent</source>
        <translation>idempotente</translation>
    </message>
    <message>
        <source>not idempotent</source>
        <translation>não idempotente</translation>
    </message>
    <message>
        <source>share consumer</source>
        <translation>share consumer</translation>
    </message>
</context>
<context>
    <name>ClusterScene</name>
    <message>
        <source>Producers</source>
        <translation>Produtores</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Consumidores</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>%1 · %2 of %L3</source>
        <translation>%1 · %2 de %L3</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>offset %1</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>entram %1</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>rack %1</translation>
    </message>
    <message>
        <source>KRaft quorum · epoch %1</source>
        <translation>Quórum KRaft · época %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln membro</numerusform>
            <numerusform>%Ln membros</numerusform>
        </translation>
    </message>
    <message>
        <source>one %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>lag alert</source>
        <translation>alerta de lag</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>conectado</translation>
    </message>
    <message>
        <source>no records yet</source>
        <translation>sem registros ainda</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>sem grupo</translation>
    </message>
    <message>
        <source>share</source>
        <translation>share</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>streams</translation>
    </message>
</context>
<context>
    <name>DeliveryStyle</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation>estado desconhecido</translation>
    </message>
    <message>
        <source>delivery %1 of %2</source>
        <translation>entrega %1 de %2</translation>
    </message>
    <message>
        <source>delivery %1</source>
        <translation>entrega %1</translation>
    </message>
    <message>
        <source>last with %1</source>
        <translation>por último com %1</translation>
    </message>
    <message>
        <source>held by a member that has left</source>
        <translation>retido por um membro que saiu</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>retido por %1</translation>
    </message>
    <message>
        <source>the lock ends in %1</source>
        <translation>o lock acaba em %1</translation>
    </message>
    <message>
        <source>available again</source>
        <translation>disponível de novo</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceito</translation>
    </message>
    <message>
        <source>accepted by %1</source>
        <translation>aceito por %1</translation>
    </message>
    <message>
        <source>on the way to the dead-letter topic</source>
        <translation>a caminho do tópico de dead letter</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>arquivado</translation>
    </message>
    <message>
        <source>nothing to deliver: a marker, an aborted record or a gap</source>
        <translation>nada a entregar: um marcador, um registro abortado ou uma lacuna</translation>
    </message>
    <message>
        <source>the state is not known</source>
        <translation>o estado não é conhecido</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>aguardando</translation>
    </message>
    <message>
        <source>No member has been given it yet.</source>
        <translation>Nenhum membro o recebeu ainda.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>retido</translation>
    </message>
    <message>
        <source>One member has acquired it. The bar shows how much of its lock is left.</source>
        <translation>Um membro o adquiriu. A barra mostra quanto resta do seu lock.</translation>
    </message>
    <message>
        <source>A member has finished it. It stays in the log, but this group does not get it again.</source>
        <translation>Um membro o terminou. Ele fica no log, mas este grupo não o recebe de novo.</translation>
    </message>
    <message>
        <source>Its member released it, or its lock ran out. The next member that fetches gets it.</source>
        <translation>O seu membro o liberou, ou o lock expirou. O próximo membro que ler o recebe.</translation>
    </message>
    <message>
        <source>The group gave up on it: a member rejected it, or it reached the limit of deliveries.</source>
        <translation>O grupo desistiu dele: um membro o rejeitou, ou ele chegou ao limite de entregas.</translation>
    </message>
    <message>
        <source>deliveries</source>
        <translation>entregas</translation>
    </message>
    <message>
        <source>How often it has been delivered, and the limit. A small cell has a dot instead.</source>
        <translation>Quantas vezes ele foi entregue, e o limite. Uma célula pequena tem um ponto no lugar.</translation>
    </message>
    <message>
        <source>The colour of the records that this member holds.</source>
        <translation>A cor dos registros que este membro retém.</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>This cluster</source>
        <translation>Este cluster</translation>
    </message>
    <message>
        <source>Brokers serving</source>
        <translation>Brokers atendendo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Active controller</source>
        <translation>Controller ativo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>The controller that elects partitions’ leaders and keeps the metadata.</source>
        <translation>O controller que elege os líderes das partições e mantém os metadados.</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Traffic in</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Traffic out</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Em disco</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Select a broker, a partition, a group, a client or an event to look inside it.</source>
        <translation>Selecione um broker, uma partição, um grupo, um cliente ou um evento para vê-lo por dentro.</translation>
    </message>
    <message>
        <source>no process</source>
        <translation>sem processo</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>pid %1</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>no ar há %1</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Falhas</translation>
    </message>
    <message>
        <source>Its connections stay open, so the others notice only when a timeout runs out.</source>
        <translation>As conexões dele ficam abertas, então os outros só percebem quando um timeout expira.</translation>
    </message>
    <message>
        <source>Its files are kept. Once started, it recovers its logs and catches up with their leaders.</source>
        <translation>Os arquivos dele são mantidos. Ao iniciar, ele recupera os logs e alcança os líderes.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Lidera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln partição</numerusform>
            <numerusform>%Ln partições</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>Out of sync</source>
        <translation>Fora de sincronia</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexões</translation>
    </message>
    <message>
        <source>Quorum role</source>
        <translation>Papel no quórum</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>It rises with each election.</source>
        <translation>Aumenta a cada eleição.</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Seu líder</translation>
    </message>
    <message>
        <source>Voted for</source>
        <translation>Votou em</translation>
    </message>
    <message>
        <source>Log end</source>
        <translation>Fim do log</translation>
    </message>
    <message>
        <source>High watermark</source>
        <translation>High watermark</translation>
    </message>
    <message>
        <source>A majority of the controllers has the metadata up to here.</source>
        <translation>A maioria dos controllers tem os metadados até aqui.</translation>
    </message>
    <message>
        <source>internal topic</source>
        <translation>tópico interno</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>tópico</translation>
    </message>
    <message>
        <source>Replication factor</source>
        <translation>Fator de replicação</translation>
    </message>
    <message>
        <source>Minimum in sync</source>
        <translation>ISR mínimo</translation>
    </message>
    <message>
        <source>Offsets kept</source>
        <translation>Offsets guardados</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Retenção</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>partição</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Leader epoch</source>
        <translation>Época do líder</translation>
    </message>
    <message>
        <source>It rises each time that the leader changes.</source>
        <translation>Aumenta cada vez que o líder muda.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Réplicas</translation>
    </message>
    <message>
        <source>The first is the preferred leader.</source>
        <translation>A primeira é o líder preferido.</translation>
    </message>
    <message>
        <source>In sync (ISR)</source>
        <translation>Em sincronia (ISR)</translation>
    </message>
    <message>
        <source>The replicas that have every acknowledged record.</source>
        <translation>As réplicas que têm todos os registros confirmados.</translation>
    </message>
    <message>
        <source>Log start</source>
        <translation>Início do log</translation>
    </message>
    <message>
        <source>Last stable offset</source>
        <translation>Last stable offset</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Parte de</translation>
    </message>
    <message>
        <source>Fewer replicas are in sync than min.insync.replicas, which is %1, so acks=all writes are refused.</source>
        <translation>Há menos réplicas em sincronia que min.insync.replicas, que é %1, então as escritas com acks=all são recusadas.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membros</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>Coordenador</translation>
    </message>
    <message>
        <source>The broker that keeps its members and offsets.</source>
        <translation>O broker que guarda os seus membros e offsets.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Assignor</source>
        <translation>Assignor</translation>
    </message>
    <message>
        <source>How its members share the partitions.</source>
        <translation>Como os membros dividem as partições.</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Geração</translation>
    </message>
    <message>
        <source>It rises with each rebalance.</source>
        <translation>Aumenta a cada rebalanceamento.</translation>
    </message>
    <message>
        <source>Built-in members</source>
        <translation>Membros embutidos</translation>
    </message>
    <message>
        <source>built-in producer</source>
        <translation>produtor embutido</translation>
    </message>
    <message>
        <source>built-in consumer</source>
        <translation>consumidor embutido</translation>
    </message>
    <message>
        <source>built-in processor</source>
        <translation>processador embutido</translation>
    </message>
    <message>
        <source>a client of the demo shop</source>
        <translation>um cliente da loja de demonstração</translation>
    </message>
    <message>
        <source>your client</source>
        <translation>seu cliente</translation>
    </message>
    <message>
        <source>Writes with</source>
        <translation>Escreve com</translation>
    </message>
    <message>
        <source>acks says who must have a record before it counts as written: nobody, the leader, or all in-sync replicas.</source>
        <translation>acks diz quem precisa ter um registro para ele contar como gravado: ninguém, o líder ou todas as réplicas em sincronia.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Records in</source>
        <translation>Registros recebidos</translation>
    </message>
    <message>
        <source>How fast the high watermarks rise.</source>
        <translation>A velocidade com que os high watermarks sobem.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>of the attached cluster</source>
        <translation>do cluster conectado</translation>
    </message>
    <message>
        <source>It has no leader, so nobody can read or write it.</source>
        <translation>Ela não tem líder, então ninguém consegue ler nem escrever.</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Pendentes</translation>
    </message>
    <message>
        <source>It copies these partitions from their leaders, and is in sync with them.</source>
        <translation>Ele copia estas partições dos seus líderes e está em sincronia com eles.</translation>
    </message>
    <message>
        <source>With fewer in-sync replicas than this (min.insync.replicas), acks=all writes are refused.</source>
        <translation>Com menos réplicas em sincronia do que isto (min.insync.replicas), as escritas com acks=all são recusadas.</translation>
    </message>
    <message>
        <source>The oldest offset that is kept. Earlier records have been deleted.</source>
        <translation>O offset mais antigo que é mantido. Os registros anteriores foram apagados.</translation>
    </message>
    <message>
        <source>Its leader is down. Nobody can read or write it until the controller elects a new leader.</source>
        <translation>O líder dela está parado. Ninguém consegue ler nem escrever até que o controller eleja um novo líder.</translation>
    </message>
    <message>
        <source>A follower is down, but is still in the ISR. acks=all writes wait for it until the controller takes it out of the ISR.</source>
        <translation>Um seguidor está parado, mas ainda está no ISR. As escritas com acks=all esperam por ele até que o controller o retire do ISR.</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>Causado por</translation>
    </message>
    <message>
        <source>The records’ numbers, from their vitrine.record header: %1</source>
        <translation>Os números dos registros, segundo o cabeçalho vitrine.record: %1</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>no replica</source>
        <translation>nenhuma réplica</translation>
    </message>
    <message>
        <source>Clients write to a partition’s leader, and normally read from it.</source>
        <translation>Os clientes escrevem no líder de uma partição, e normalmente leem dele.</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Limitadas</translation>
    </message>
    <message>
        <source>These replicas copy only as fast as a replication throttle allows.</source>
        <translation>Estas réplicas só copiam na velocidade que um limite de replicação permite.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retidos</translation>
    </message>
    <message>
        <source>The records that its members have acquired, and not yet acknowledged.</source>
        <translation>Os registros que os seus membros adquiriram e ainda não confirmaram.</translation>
    </message>
    <message>
        <source>Still classic</source>
        <translation>Ainda clássicos</translation>
    </message>
    <message>
        <source>The members that speak the classic protocol, in a group that has migrated.</source>
        <translation>Os membros que falam o protocolo clássico, em um grupo que já migrou.</translation>
    </message>
    <message>
        <source>The broker that keeps its members. The state of its records is in __share_group_state.</source>
        <translation>O broker que guarda os seus membros. O estado dos seus registros fica em __share_group_state.</translation>
    </message>
    <message>
        <source>built-in share consumer</source>
        <translation>share consumer embutido</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>%1 lost %Ln record(s)</source>
        <translation>
            <numerusform>%1 perdeu %Ln registro</numerusform>
            <numerusform>%1 perdeu %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>tópico %1</translation>
    </message>
    <message>
        <source>Consumers with read_committed wait at offset %1 of %2 until it ends.</source>
        <translation>Consumidores com read_committed esperam no offset %1 de %2 até que ela termine.</translation>
    </message>
    <message>
        <source>The producer with the id %1 has a transaction open.</source>
        <translation>O produtor de id %1 tem uma transação aberta.</translation>
    </message>
    <message>
        <source>%1 has kept the transaction %2 open for %3.</source>
        <translation>%1 mantém a transação %2 aberta há %3.</translation>
    </message>
    <message>
        <source>The transaction %1 has been open for %2.</source>
        <translation>A transação %1 está aberta há %2.</translation>
    </message>
</context>
<context>
    <name>Events</name>
    <message>
        <source>Broker %1 started</source>
        <translation>O broker %1 iniciou</translation>
    </message>
    <message>
        <source>Controller %1 started</source>
        <translation>O controller %1 iniciou</translation>
    </message>
    <message>
        <source>It checks its logs, then registers with the active controller.</source>
        <translation>Ele verifica os seus logs e depois se registra no controller ativo.</translation>
    </message>
    <message>
        <source>It replays its metadata log, then looks for the quorum&apos;s leader.</source>
        <translation>Ele relê o seu log de metadados e depois procura o líder do quórum.</translation>
    </message>
    <message>
        <source>You killed broker %1</source>
        <translation>Você matou o broker %1</translation>
    </message>
    <message>
        <source>You killed controller %1</source>
        <translation>Você matou o controller %1</translation>
    </message>
    <message>
        <source>Broker %1 was killed</source>
        <translation>O broker %1 foi morto</translation>
    </message>
    <message>
        <source>Controller %1 was killed</source>
        <translation>O controller %1 foi morto</translation>
    </message>
    <message>
        <source>SIGKILL: it had no chance to hand over the partitions that it led.</source>
        <translation>SIGKILL: ele não teve chance de repassar as partições que liderava.</translation>
    </message>
    <message>
        <source>SIGKILL: the quorum goes on as long as a majority of the controllers is left.</source>
        <translation>SIGKILL: o quórum continua enquanto restar a maioria dos controllers.</translation>
    </message>
    <message>
        <source>Broker %1 stopped</source>
        <translation>O broker %1 parou</translation>
    </message>
    <message>
        <source>Controller %1 stopped</source>
        <translation>O controller %1 parou</translation>
    </message>
    <message>
        <source>You froze broker %1</source>
        <translation>Você congelou o broker %1</translation>
    </message>
    <message>
        <source>You froze controller %1</source>
        <translation>Você congelou o controller %1</translation>
    </message>
    <message>
        <source>Broker %1 was frozen</source>
        <translation>O broker %1 foi congelado</translation>
    </message>
    <message>
        <source>Controller %1 was frozen</source>
        <translation>O controller %1 foi congelado</translation>
    </message>
    <message>
        <source>You thawed broker %1</source>
        <translation>Você descongelou o broker %1</translation>
    </message>
    <message>
        <source>You thawed controller %1</source>
        <translation>Você descongelou o controller %1</translation>
    </message>
    <message>
        <source>Broker %1 was thawed</source>
        <translation>O broker %1 foi descongelado</translation>
    </message>
    <message>
        <source>Controller %1 was thawed</source>
        <translation>O controller %1 foi descongelado</translation>
    </message>
    <message>
        <source>Broker %1 died</source>
        <translation>O broker %1 morreu</translation>
    </message>
    <message>
        <source>Controller %1 died</source>
        <translation>O controller %1 morreu</translation>
    </message>
    <message>
        <source>Its process ended without being asked to.</source>
        <translation>O processo terminou sem que ninguém pedisse.</translation>
    </message>
    <message>
        <source>The cluster now uses fast timing</source>
        <translation>O cluster agora usa os tempos rápidos</translation>
    </message>
    <message>
        <source>The cluster now uses Kafka&apos;s timing</source>
        <translation>O cluster agora usa os tempos do Kafka</translation>
    </message>
    <message>
        <source>Failures are noticed by Kafka&apos;s timeouts alone, as they are in production.</source>
        <translation>As falhas só são notadas pelos timeouts do Kafka, como em produção.</translation>
    </message>
    <message>
        <source>Controller %1 stands for election in epoch %2</source>
        <translation>O controller %1 se candidata na época %2</translation>
    </message>
    <message>
        <source>Controller %1 leads the quorum in epoch %2</source>
        <translation>O controller %1 lidera o quórum na época %2</translation>
    </message>
    <message>
        <source>Controller %1 stepped down from epoch %2</source>
        <translation>O controller %1 renunciou à época %2</translation>
    </message>
    <message>
        <source>It is stopping cleanly, and asks the others to elect a successor at once.</source>
        <translation>Ele está parando de forma limpa e pede aos outros que elejam logo um sucessor.</translation>
    </message>
    <message>
        <source>Node %1 wrote a metadata snapshot at offset %2</source>
        <translation>O nó %1 gravou um snapshot de metadados no offset %2</translation>
    </message>
    <message>
        <source>Node %1 fetched the metadata snapshot at offset %2</source>
        <translation>O nó %1 buscou o snapshot de metadados no offset %2</translation>
    </message>
    <message>
        <source>Broker %1 registered, with broker epoch %2</source>
        <translation>O broker %1 se registrou, com a época de broker %2</translation>
    </message>
    <message>
        <source>Controller %1 fenced broker %2</source>
        <translation>O controller %1 barrou o broker %2</translation>
    </message>
    <message>
        <source>It missed its heartbeats for %1 (%2).</source>
        <translation>Ele ficou sem enviar heartbeats por %1 (%2).</translation>
    </message>
    <message>
        <source>A fenced broker leads nothing, and clients are not sent to it.</source>
        <translation>Um broker barrado (fenced) não lidera nada, e os clientes não são enviados a ele.</translation>
    </message>
    <message>
        <source>Controller %1 unfenced broker %2</source>
        <translation>O controller %1 liberou o broker %2</translation>
    </message>
    <message>
        <source>It sends heartbeats and has caught up with the metadata log, so clients may use it.</source>
        <translation>Ele envia heartbeats e alcançou o log de metadados, então os clientes podem usá-lo.</translation>
    </message>
    <message>
        <source>Broker %1 asked to shut down</source>
        <translation>O broker %1 pediu para desligar</translation>
    </message>
    <message>
        <source>Broker %1 left the cluster for good</source>
        <translation>O broker %1 saiu do cluster de vez</translation>
    </message>
    <message>
        <source>It had no replicas left, and no new ones will be placed on it.</source>
        <translation>Ele não tinha mais réplicas e não receberá novas.</translation>
    </message>
    <message>
        <source>Topic %1 was created (partitions: %2, replicas: %3)</source>
        <translation>O tópico %1 foi criado (partições: %2, réplicas: %3)</translation>
    </message>
    <message>
        <source>Kafka keeps its own state in topics, and creates them on first use.</source>
        <translation>O Kafka guarda o próprio estado em tópicos e os cria no primeiro uso.</translation>
    </message>
    <message>
        <source>A client asked for it, and the controller spread its replicas over the brokers.</source>
        <translation>Um cliente o pediu, e o controller distribuiu as réplicas entre os brokers.</translation>
    </message>
    <message>
        <source>Topic %1 was deleted</source>
        <translation>O tópico %1 foi excluído</translation>
    </message>
    <message>
        <source>%1 has no leader</source>
        <translation>%1 está sem líder</translation>
    </message>
    <message>
        <source>%1: broker %2 leads, epoch %3 → %4</source>
        <translation>%1: o broker %2 lidera, época %3 → %4</translation>
    </message>
    <message>
        <source>It was the next in-sync replica, so no record acknowledged with acks=all is missing.</source>
        <translation>Era a próxima réplica em sincronia, então não falta nenhum registro confirmado com acks=all.</translation>
    </message>
    <message>
        <source>%1: ISR %2 → %3</source>
        <translation>%1: ISR %2 → %3</translation>
    </message>
    <message>
        <source>A replica has caught up, and counts as in sync again.</source>
        <translation>Uma réplica alcançou o líder e volta a contar como em sincronia.</translation>
    </message>
    <message>
        <source>%1: replicas %2 → %3</source>
        <translation>%1: réplicas %2 → %3</translation>
    </message>
    <message>
        <source>A reassignment began. The old replicas stay until the new ones are in sync.</source>
        <translation>Uma reatribuição começou. As réplicas antigas ficam até as novas estarem em sincronia.</translation>
    </message>
    <message>
        <source>%1: broker %2 began a new segment at offset %3</source>
        <translation>%1: o broker %2 iniciou um novo segmento no offset %3</translation>
    </message>
    <message>
        <source>Only closed segments are deleted or compacted.</source>
        <translation>Só segmentos fechados são apagados ou compactados.</translation>
    </message>
    <message>
        <source>%1: broker %2 deleted %3, and its log now starts at %4</source>
        <translation>%1: o broker %2 apagou %3, e o seu log agora começa em %4</translation>
    </message>
    <message>
        <source>Segments that end before the log&apos;s start are no longer needed.</source>
        <translation>Os segmentos que terminam antes do início do log não são mais necessários.</translation>
    </message>
    <message>
        <source>%1: node %2 dropped its log, and starts again at offset %3</source>
        <translation>%1: o nó %2 descartou o seu log e recomeça no offset %3</translation>
    </message>
    <message>
        <source>%1: node %2 cut its log back, %3 → %4</source>
        <translation>%1: o nó %2 cortou o seu log, %3 → %4</translation>
    </message>
    <message>
        <source>The leader does not have those records, and a follower must match its leader.</source>
        <translation>O líder não tem esses registros, e um seguidor precisa ser igual ao seu líder.</translation>
    </message>
    <message>
        <source>%1: node %2 repaired its log, which now ends at %3</source>
        <translation>%1: o nó %2 reparou o seu log, que agora termina em %3</translation>
    </message>
    <message>
        <source>%1: broker %2 compacted its log, %3 → %4</source>
        <translation>%1: o broker %2 compactou o seu log, %3 → %4</translation>
    </message>
    <message>
        <source>Compaction keeps the latest record of each key, at its old offset.</source>
        <translation>A compactação guarda o último registro de cada chave, no offset original.</translation>
    </message>
    <message>
        <source>Broker %1 now coordinates group %2</source>
        <translation>O broker %1 agora coordena o grupo %2</translation>
    </message>
    <message>
        <source>It has read the group&apos;s members and offsets from __consumer_offsets.</source>
        <translation>Ele leu os membros e os offsets do grupo em __consumer_offsets.</translation>
    </message>
    <message>
        <source>Group %1 is rebalancing</source>
        <translation>O grupo %1 está rebalanceando</translation>
    </message>
    <message>
        <source>The partitions must be shared out anew among its members.</source>
        <translation>As partições precisam ser redistribuídas entre os membros.</translation>
    </message>
    <message>
        <source>Group %1 is empty</source>
        <translation>O grupo %1 está vazio</translation>
    </message>
    <message>
        <source>Group %1 is stable in generation %2 (members: %3)</source>
        <translation>O grupo %1 está estável na geração %2 (membros: %3)</translation>
    </message>
    <message>
        <source>You rewound group %1 (records to read again: %2)</source>
        <translation>Você rebobinou o grupo %1 (registros a reler: %2)</translation>
    </message>
    <message>
        <source>You moved group %1 forward (records skipped: %2)</source>
        <translation>Você avançou o grupo %1 (registros pulados: %2)</translation>
    </message>
    <message>
        <source>Its members were removed, so they join again and start from the new offsets.</source>
        <translation>Os membros foram removidos, então entram de novo e partem dos novos offsets.</translation>
    </message>
    <message>
        <source>It has no members. The next to join starts from the new offsets.</source>
        <translation>Ele não tem membros. O próximo a entrar parte dos novos offsets.</translation>
    </message>
    <message>
        <source>Broker %1 aborted the transaction of %2</source>
        <translation>O broker %1 abortou a transação de %2</translation>
    </message>
    <message>
        <source>It stayed open for longer than %1 (%2), holding back read_committed consumers.</source>
        <translation>Ela ficou aberta por mais de %1 (%2), segurando os consumidores read_committed.</translation>
    </message>
    <message>
        <source>Node %1 closed the connection from %2</source>
        <translation>O nó %1 fechou a conexão de %2</translation>
    </message>
    <message>
        <source>It could not serve a request. Other connections are not affected.</source>
        <translation>Ele não conseguiu atender a uma requisição. As outras conexões não são afetadas.</translation>
    </message>
    <message>
        <source>min.insync.replicas is %1: acks=all writes are refused until a replica catches up.</source>
        <translation>min.insync.replicas é %1: escritas com acks=all são recusadas até uma réplica alcançar o líder.</translation>
    </message>
    <message>
        <source>Broker %1 did not catch up within %2 (%3), so writes no longer wait for it.</source>
        <translation>O broker %1 não alcançou o líder em %2 (%3), então as escritas não esperam mais por ele.</translation>
    </message>
    <message>
        <source>Writes no longer wait for the replica that left.</source>
        <translation>As escritas não esperam mais pela réplica que saiu.</translation>
    </message>
    <message>
        <source>Node %1 lost power</source>
        <translation>O nó %1 ficou sem energia</translation>
    </message>
    <message>
        <source>The disk of node %1 was wiped</source>
        <translation>O disco do nó %1 foi apagado</translation>
    </message>
    <message>
        <source>When it starts, it has to copy everything again from the others.</source>
        <translation>Quando iniciar, ele terá de copiar tudo de novo dos outros.</translation>
    </message>
    <message>
        <source>The disk of node %1 is full</source>
        <translation>O disco do nó %1 está cheio</translation>
    </message>
    <message>
        <source>Its next write fails, and a node that cannot write stops.</source>
        <translation>A próxima escrita falha, e um nó que não consegue escrever para.</translation>
    </message>
    <message>
        <source>Node %1 is cut off from the other nodes</source>
        <translation>O nó %1 está isolado dos outros nós</translation>
    </message>
    <message>
        <source>Nothing gets from node %1 to node %2</source>
        <translation>Nada chega do nó %1 ao nó %2</translation>
    </message>
    <message>
        <source>The link between nodes %1 and %2 is cut</source>
        <translation>O link entre os nós %1 e %2 está cortado</translation>
    </message>
    <message>
        <source>Broker %1 answers clients %2 late</source>
        <translation>O broker %1 responde aos clientes com %2 de atraso</translation>
    </message>
    <message>
        <source>A client that waits longer than request.timeout.ms sends its request again.</source>
        <translation>Um cliente que espera mais que request.timeout.ms reenvia a requisição.</translation>
    </message>
    <message>
        <source>The link between nodes %1 and %2 takes %3 longer</source>
        <translation>O link entre os nós %1 e %2 demora %3 a mais</translation>
    </message>
    <message>
        <source>Each fetch of broker %1 takes %2 longer</source>
        <translation>Cada fetch do broker %1 demora %2 a mais</translation>
    </message>
    <message>
        <source>While it is in the ISR, writes with acks=all wait for it.</source>
        <translation>Enquanto ele estiver no ISR, as escritas com acks=all esperam por ele.</translation>
    </message>
    <message>
        <source>A reply from broker %1 to %2 was lost</source>
        <translation>Uma resposta do broker %1 para %2 se perdeu</translation>
    </message>
    <message>
        <source>The broker did what was asked, but the client sees only a closed connection.</source>
        <translation>O broker fez o que foi pedido, mas o cliente só vê uma conexão fechada.</translation>
    </message>
    <message>
        <source>All links and disks work again</source>
        <translation>Todos os links e discos voltaram a funcionar</translation>
    </message>
    <message>
        <source>Application %1 started</source>
        <translation>A aplicação %1 iniciou</translation>
    </message>
    <message>
        <source>Application %1 stopped</source>
        <translation>A aplicação %1 parou</translation>
    </message>
    <message>
        <source>It finished what it had begun, and closed its connections.</source>
        <translation>Ela terminou o que tinha começado e fechou as conexões.</translation>
    </message>
    <message>
        <source>Application %1 crashed</source>
        <translation>A aplicação %1 caiu</translation>
    </message>
    <message>
        <source>Application %1 hangs</source>
        <translation>A aplicação %1 travou</translation>
    </message>
    <message>
        <source>Application %1 takes %2 longer for each record</source>
        <translation>A aplicação %1 leva %2 a mais por registro</translation>
    </message>
    <message>
        <source>A consumer falls behind, and a producer sends less.</source>
        <translation>Um consumidor fica para trás, e um produtor envia menos.</translation>
    </message>
    <message>
        <source>Application %1 goes on at its usual pace</source>
        <translation>A aplicação %1 segue no ritmo normal</translation>
    </message>
    <message>
        <source>%1 lost records of %2 (records: %3)</source>
        <translation>%1 perdeu registros de %2 (registros: %3)</translation>
    </message>
    <message>
        <source>The producer was told that they were written, but the log does not have them.</source>
        <translation>O produtor ouviu que eles foram gravados, mas o log não os tem.</translation>
    </message>
    <message>
        <source>%1 holds records of %2 twice (records: %3)</source>
        <translation>%1 tem registros de %2 duplicados (registros: %3)</translation>
    </message>
    <message>
        <source>The producer sent them again, and the broker could not tell that it already had them.</source>
        <translation>O produtor os reenviou, e o broker não tinha como saber que já os tinha.</translation>
    </message>
    <message>
        <source>%1 holds records of %2 out of order (records: %3)</source>
        <translation>%1 tem registros de %2 fora de ordem (registros: %3)</translation>
    </message>
    <message>
        <source>A later batch was written while an earlier one waited for its retry.</source>
        <translation>Um batch posterior foi gravado enquanto um anterior esperava o retry.</translation>
    </message>
    <message>
        <source>%1: group %2 skipped records (records: %3)</source>
        <translation>%1: o grupo %2 pulou registros (registros: %3)</translation>
    </message>
    <message>
        <source>The group has moved past them, and none of its members processed them.</source>
        <translation>O grupo já passou por eles, e nenhum membro os processou.</translation>
    </message>
    <message>
        <source>%1: group %2 processed records again (records: %3)</source>
        <translation>%1: o grupo %2 reprocessou registros (registros: %3)</translation>
    </message>
    <message>
        <source>Nothing came from node %1 for %2 (%3).</source>
        <translation>Nada veio do nó %1 por %2 (%3).</translation>
    </message>
    <message>
        <source>Nothing came from member %1 for %2 (%3).</source>
        <translation>Nada veio do membro %1 por %2 (%3).</translation>
    </message>
    <message>
        <source>%1 (%2) ran out.</source>
        <translation>%1 (%2) expirou.</translation>
    </message>
    <message>
        <source>What went wrong: %1</source>
        <translation>O que deu errado: %1</translation>
    </message>
    <message>
        <source>It reached %1 (%2).</source>
        <translation>Chegou a %1 (%2).</translation>
    </message>
    <message>
        <source>The connection to node %1 closed and a new one was refused.</source>
        <translation>A conexão com o nó %1 fechou, e uma nova foi recusada.</translation>
    </message>
    <message>
        <source>Controller %1 resigned and told the others, so nobody waits for a timeout.</source>
        <translation>O controller %1 renunciou e avisou os outros, então ninguém espera por um timeout.</translation>
    </message>
    <message>
        <source>It fell so far behind that the leader has already deleted the records that it needs.</source>
        <translation>Ele ficou tão para trás que o líder já apagou os registros de que ele precisa.</translation>
    </message>
    <message>
        <source>Broker %1 was fenced, and a fenced broker neither leads nor counts as in sync.</source>
        <translation>O broker %1 foi barrado, e um broker barrado não lidera nem conta como em sincronia.</translation>
    </message>
    <message>
        <source>Broker %1 is back, and it holds every committed record.</source>
        <translation>O broker %1 voltou e tem todos os registros commitados.</translation>
    </message>
    <message>
        <source>Broker %1 is stopping cleanly, and hands its work over first.</source>
        <translation>O broker %1 está parando de forma limpa e repassa antes o seu trabalho.</translation>
    </message>
    <message>
        <source>Every replica had crashed. Once all were back, broker %1 had the longest log.</source>
        <translation>Todas as réplicas tinham caído. Quando todas voltaram, o broker %1 tinha o log mais longo.</translation>
    </message>
    <message>
        <source>Broker %1 did not stop cleanly, so it may have lost records that it had not synced.</source>
        <translation>O broker %1 não parou de forma limpa, então pode ter perdido registros que não tinha sincronizado.</translation>
    </message>
    <message>
        <source>A reassignment ended, and the replicas that are no longer wanted left.</source>
        <translation>Uma reatribuição terminou, e as réplicas dispensadas saíram.</translation>
    </message>
    <message>
        <source>Broker %1 has fetched everything that it had missed.</source>
        <translation>O broker %1 buscou tudo o que tinha perdido.</translation>
    </message>
    <message>
        <source>A client asked for it, and auto.create.topics.enable is on.</source>
        <translation>Um cliente o pediu, e auto.create.topics.enable está ligado.</translation>
    </message>
    <message>
        <source>Member %1 joined, and needs its share of the partitions.</source>
        <translation>O membro %1 entrou e precisa da sua parte das partições.</translation>
    </message>
    <message>
        <source>Member %1 joined again: its topics changed, or it gave up partitions for others to take.</source>
        <translation>O membro %1 entrou de novo: os seus tópicos mudaram, ou ele cedeu partições a outros.</translation>
    </message>
    <message>
        <source>Its offsets were moved, so its members join again and read from there.</source>
        <translation>Os offsets foram movidos, então os membros entram de novo e leem a partir dali.</translation>
    </message>
    <message>
        <source>Checkpoint %1 was saved</source>
        <translation>O checkpoint %1 foi salvo</translation>
    </message>
    <message>
        <source>The cluster returned to checkpoint %1</source>
        <translation>O cluster voltou ao checkpoint %1</translation>
    </message>
    <message>
        <source>The separator must be an ASCII character, such as ; or |.</source>
        <translation>O separador deve ser um caractere ASCII, como ; ou |.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8, and try again.</source>
        <translation>Isto não é texto UTF-8. Salve o arquivo como UTF-8 e tente de novo.</translation>
    </message>
    <message>
        <source>It is nested more than 100 levels deep.</source>
        <translation>Há mais de 100 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Não é JSON: %1.</translation>
    </message>
    <message>
        <source>The first row must give each column a name of its own.</source>
        <translation>A primeira linha precisa dar a cada coluna um nome próprio.</translation>
    </message>
    <message>
        <source>“%1” is not base64.</source>
        <translation>“%1” não é base64.</translation>
    </message>
    <message>
        <source>It has no “%1” to take the key from.</source>
        <translation>Não há “%1” de onde tirar a chave.</translation>
    </message>
    <message>
        <source>“headers” takes an object, or a list of objects with “key” and “value”.</source>
        <translation>“headers” aceita um objeto, ou uma lista de objetos com “key” e “value”.</translation>
    </message>
    <message>
        <source>The file has more than %1 records. Split it.</source>
        <translation>O arquivo tem mais de %1 registros. Divida-o.</translation>
    </message>
    <message>
        <source>Broker %1 is no longer in service</source>
        <translation>O broker %1 saiu de serviço</translation>
    </message>
    <message>
        <source>Broker %1 is in service</source>
        <translation>O broker %1 está em serviço</translation>
    </message>
    <message>
        <source>%1: broker %2 leads, in epoch %3</source>
        <translation>%1: o broker %2 lidera, na época %3</translation>
    </message>
    <message>
        <source>Group %1 is stable (members: %2)</source>
        <translation>O grupo %1 está estável (membros: %2)</translation>
    </message>
    <message>
        <source>The user %1 was refused at %2</source>
        <translation>O usuário %1 foi recusado em %2</translation>
    </message>
    <message>
        <source>Of this machine&apos;s users, only the cluster&apos;s owner and root may connect. To let this one in, start the cluster with --allow-users %1, or --allow-users all.</source>
        <translation>Dos usuários desta máquina, só o dono do cluster e o root podem se conectar. Para deixar este entrar, inicie o cluster com --allow-users %1 ou --allow-users all.</translation>
    </message>
    <message>
        <source>%1: node %2 has lost the end of its log, which now ends at %3</source>
        <translation>%1: o nó %2 perdeu o fim do seu log, que agora termina em %3</translation>
    </message>
    <message>
        <source>The log was longer before. Other replicas may still have those records.</source>
        <translation>O log era mais longo. Outras réplicas ainda podem ter esses registros.</translation>
    </message>
    <message>
        <source>Its last %1 were torn or corrupt, and were moved to %2. Other replicas may still have those records.</source>
        <translation>Os últimos %1 estavam incompletos ou corrompidos e foram movidos para %2. Outras réplicas ainda podem ter esses registros.</translation>
    </message>
    <message>
        <source>%1: node %2 set a log aside as %3</source>
        <translation>%1: o nó %2 guardou um log à parte, como %3</translation>
    </message>
    <message>
        <source>%1: node %2 found damage at offset %3, in %4</source>
        <translation>%1: o nó %2 encontrou um dano no offset %3, em %4</translation>
    </message>
    <message>
        <source>It does not serve the damaged records. If another replica has them, it copies them again. If not, stop the node, put back a sound copy of the file, and delete log-manifest beside it.</source>
        <translation>Ele não entrega os registros danificados. Se outra réplica os tiver, ele os copia de novo. Se não, pare o nó, reponha uma cópia íntegra do arquivo e apague o log-manifest ao lado dele.</translation>
    </message>
    <message>
        <source>Node %1 rebuilt %2</source>
        <translation>O nó %1 refez %2</translation>
    </message>
    <message>
        <source>“timestamp” takes whole milliseconds since 1970, or a time such as 2026-03-01T12:30:00.250Z, not “%1”.</source>
        <translation>“timestamp” aceita milissegundos inteiros desde 1970 ou um horário como 2026-03-01T12:30:00.250Z, e não “%1”.</translation>
    </message>
    <message>
        <source>It synced its logs to disk before it stopped, so it need not repair them when it starts again.</source>
        <translation>Ele sincronizou os logs no disco antes de parar, então não precisará repará-los ao iniciar de novo.</translation>
    </message>
    <message>
        <source>SIGSTOP: the process is paused, but its connections stay open. The other nodes will not notice until a timeout runs out.</source>
        <translation>SIGSTOP: o processo está pausado, mas as conexões ficam abertas. Os outros nós só vão perceber quando um timeout expirar.</translation>
    </message>
    <message>
        <source>SIGCONT: the process goes on from where it was paused. Until it learns what has changed, it may still think that it is a leader.</source>
        <translation>SIGCONT: o processo continua de onde foi pausado. Até saber o que mudou, ele ainda pode achar que é líder.</translation>
    </message>
    <message>
        <source>A node that dies is noticed at once. One that is frozen or cut off is noticed within seconds.</source>
        <translation>Um nó que morre é notado na hora. Um nó congelado ou isolado é notado em segundos.</translation>
    </message>
    <message>
        <source>It knows of no active controller, so it asks the other controllers for their votes. Metadata cannot change until one is elected.</source>
        <translation>Ele não conhece nenhum controller ativo, então pede os votos dos outros controllers. Os metadados não mudam até um ser eleito.</translation>
    </message>
    <message>
        <source>Controllers %1 voted for it, and they are a majority. None votes for a log that is behind its own, so the winner has everything that was committed.</source>
        <translation>Os controllers %1 votaram nele, e são a maioria. Nenhum vota em um log atrasado em relação ao seu, então o vencedor tem tudo o que foi commitado.</translation>
    </message>
    <message>
        <source>Metadata cannot change until another controller is elected.</source>
        <translation>Os metadados não mudam até outro controller ser eleito.</translation>
    </message>
    <message>
        <source>The snapshot (%1) holds all metadata as of that offset, so the log before it can now be deleted.</source>
        <translation>O snapshot (%1) contém todos os metadados até esse offset, então o log anterior a ele já pode ser apagado.</translation>
    </message>
    <message>
        <source>The active controller has already deleted the metadata records that this node needs, so the node copied a snapshot (%1) instead.</source>
        <translation>O controller ativo já apagou os registros de metadados de que este nó precisa, então o nó copiou um snapshot (%1) no lugar deles.</translation>
    </message>
    <message>
        <source>It stays fenced, which means out of service, until it has caught up with the metadata log.</source>
        <translation>Ele fica barrado (fenced), isto é, fora de serviço, até alcançar o log de metadados.</translation>
    </message>
    <message>
        <source>The broker&apos;s connection closed and a new one was refused, so its process is gone.</source>
        <translation>A conexão do broker fechou e uma nova foi recusada, então o processo dele não existe mais.</translation>
    </message>
    <message>
        <source>The broker is stopping cleanly. Other replicas now lead its partitions wherever they can, so it may stop.</source>
        <translation>O broker está parando de forma limpa. Outras réplicas já lideram as partições dele onde é possível, então ele pode parar.</translation>
    </message>
    <message>
        <source>The controller first gives its partitions other leaders, so that clients barely notice.</source>
        <translation>O controller antes dá outros líderes às partições dele, e os clientes mal percebem.</translation>
    </message>
    <message>
        <source>Its records are deleted too, and so are the offsets that groups committed for it.</source>
        <translation>Os registros dele também são apagados, assim como os offsets que os grupos commitaram nele.</translation>
    </message>
    <message>
        <source>None of the replicas that are running is sure to have every acknowledged record. The partition stays offline until one that has them comes back.</source>
        <translation>Nenhuma das réplicas em execução tem com certeza todos os registros confirmados. A partição fica offline até voltar uma que os tenha.</translation>
    </message>
    <message>
        <source>The %1 assignor divided the partitions among the members. The rebalance took %2.</source>
        <translation>O assignor %1 dividiu as partições entre os membros. O rebalanceamento levou %2.</translation>
    </message>
    <message>
        <source>A new producer started with the same transactional id. The old one is fenced, and can write no more.</source>
        <translation>Um novo produtor iniciou com o mesmo transactional id. O antigo está barrado (fenced) e não pode mais escrever.</translation>
    </message>
    <message>
        <source>min.insync.replicas is %1: if one more replica leaves the ISR, acks=all writes are refused.</source>
        <translation>min.insync.replicas é %1: se mais uma réplica sair do ISR, as escritas com acks=all serão recusadas.</translation>
    </message>
    <message>
        <source>Records that it had not yet synced to disk may be gone. They survive only if another replica has them.</source>
        <translation>Os registros que ele ainda não tinha sincronizado no disco podem ter sumido. Eles só sobrevivem se outra réplica os tiver.</translation>
    </message>
    <message>
        <source>Clients can still reach node %1. Neither it nor the other nodes will notice the cut until a timeout runs out.</source>
        <translation>Os clientes ainda alcançam o nó %1. Nem ele nem os outros nós vão perceber o corte até um timeout expirar.</translation>
    </message>
    <message>
        <source>The connections stay open, so neither node is told. Messages are stuck until the link heals, or until a timeout closes their connection.</source>
        <translation>As conexões ficam abertas, então nenhum dos nós é avisado. As mensagens ficam presas até o link voltar, ou até um timeout fechar a conexão.</translation>
    </message>
    <message>
        <source>The delay applies in both directions, so a request and its response are delayed by twice that.</source>
        <translation>O atraso vale nos dois sentidos, então uma requisição e a sua resposta atrasam o dobro disso.</translation>
    </message>
    <message>
        <source>Messages that were stuck on the cut links are delivered now, even those sent long ago.</source>
        <translation>As mensagens que estavam presas nos links cortados são entregues agora, mesmo as enviadas há muito tempo.</translation>
    </message>
    <message>
        <source>All nodes stopped while their files were copied, so the checkpoint shows them all at the same moment.</source>
        <translation>Todos os nós pararam enquanto os arquivos eram copiados, então o checkpoint mostra todos no mesmo instante.</translation>
    </message>
    <message>
        <source>Restart your clients. They remember offsets and epochs from after the checkpoint, which no longer exist.</source>
        <translation>Reinicie os seus clientes. Eles guardam offsets e épocas posteriores ao checkpoint, que não existem mais.</translation>
    </message>
    <message>
        <source>The ledger follows each record that it writes or reads, and counts those that are lost or duplicated.</source>
        <translation>O ledger acompanha cada registro que ela escreve ou lê, e conta os que se perdem ou se duplicam.</translation>
    </message>
    <message>
        <source>The brokers were not told. A consumer&apos;s partitions stay assigned to it, and an open transaction stays open, until a timeout runs out.</source>
        <translation>Os brokers não foram avisados. As partições de um consumidor continuam atribuídas a ele, e uma transação aberta continua aberta, até um timeout expirar.</translation>
    </message>
    <message>
        <source>Its code is stuck, but its Kafka client still runs. A consumer sends heartbeats but no longer polls, and an open transaction stays open.</source>
        <translation>O código dela travou, mas o cliente Kafka ainda roda. Um consumidor envia heartbeats, mas não faz mais poll, e uma transação aberta continua aberta.</translation>
    </message>
    <message>
        <source>If it lost its partitions or its transaction in the meantime, it finds out only when a broker refuses a request.</source>
        <translation>Se ela perdeu as partições ou a transação nesse meio-tempo, só descobre quando um broker recusa uma requisição.</translation>
    </message>
    <message>
        <source>The previous segment reached %1 (%2), and is now closed. Only closed segments are deleted or compacted.</source>
        <translation>O segmento anterior chegou a %1 (%2) e agora está fechado. Só segmentos fechados são apagados ou compactados.</translation>
    </message>
    <message>
        <source>The log exceeded %1 (%2). Old segments are deleted whether or not anyone has read them.</source>
        <translation>O log passou de %1 (%2). Os segmentos antigos são apagados, tenham sido lidos ou não.</translation>
    </message>
    <message>
        <source>This replica&apos;s log ended before the first offset that the leader still has.</source>
        <translation>O log desta réplica terminava antes do primeiro offset que o líder ainda tem.</translation>
    </message>
    <message>
        <source>The cluster&apos;s metadata does not assign this log to the node. Nothing in it was deleted, and docs/storage.md tells how to put it back.</source>
        <translation>Os metadados do cluster não atribuem este log ao nó. Nada do que ele contém foi apagado, e docs/storage.md explica como repô-lo.</translation>
    </message>
    <message>
        <source>The file was missing or damaged. Its contents can be worked out from other files or nodes, so nothing was lost.</source>
        <translation>O arquivo faltava ou estava danificado. O conteúdo dele pode ser refeito a partir de outros arquivos ou nós, então nada se perdeu.</translation>
    </message>
    <message>
        <source>Vitrine saw this change by polling the attached cluster. Kafka&apos;s protocol does not tell why it happened.</source>
        <translation>O Vitrine viu esta mudança ao consultar o cluster conectado. O protocolo do Kafka não diz por que ela aconteceu.</translation>
    </message>
    <message>
        <source>Broker %1 restarted and registered again. The controller treats its old process as gone.</source>
        <translation>O broker %1 reiniciou e se registrou de novo. O controller trata o processo antigo dele como encerrado.</translation>
    </message>
    <message>
        <source>It heard from node %1 of the later epoch %2. A node that hears of a later epoch gives up its own.</source>
        <translation>Ele soube pelo nó %1 da época %2, mais nova. Um nó que sabe de uma época mais nova abandona a sua.</translation>
    </message>
    <message>
        <source>A majority of the controllers did not fetch from it within the limit that %1 sets (%2). Without them, it cannot commit anything.</source>
        <translation>A maioria dos controllers não fez fetch nele dentro do limite de %1 (%2). Sem eles, ele não pode commitar nada.</translation>
    </message>
    <message>
        <source>Broker %1 is first in the replica list, which makes it the preferred leader, and it is in sync again. Giving it back the lead keeps the load even.</source>
        <translation>O broker %1 é o primeiro da lista de réplicas, o que faz dele o líder preferido, e está de novo em sincronia. Devolver a liderança a ele equilibra a carga.</translation>
    </message>
    <message>
        <source>No in-sync replica was left, and unclean.leader.election.enable let an out-of-sync replica lead. Acknowledged records may be lost.</source>
        <translation>Não sobrou réplica em sincronia, e unclean.leader.election.enable deixou uma réplica fora de sincronia liderar. Registros confirmados podem se perder.</translation>
    </message>
    <message>
        <source>Its log differs from that of the leader, node %1, after epoch %2. A follower drops the records that its leader does not have.</source>
        <translation>O log dele difere do log do líder, o nó %1, depois da época %2. Um seguidor descarta os registros que o seu líder não tem.</translation>
    </message>
    <message>
        <source>A group&apos;s coordinator is the leader of its partition of __consumer_offsets. This broker leads that partition, and has loaded the group from it.</source>
        <translation>O coordenador de um grupo é o líder da partição dele em __consumer_offsets. Este broker lidera essa partição e carregou o grupo a partir dela.</translation>
    </message>
    <message>
        <source>A quote is not closed, or stands inside a cell. Put the whole cell in quotes, and write each quote inside it twice.</source>
        <translation>Há aspas sem fechar, ou no meio de uma célula. Ponha a célula inteira entre aspas e escreva duas vezes cada aspa dentro dela.</translation>
    </message>
    <message>
        <source>It has %1 cells, but line %2 names %3 columns. Put quotes around text that holds the separator, and remove any rows above the column names.</source>
        <translation>Esta linha tem %1 células, mas a linha %2 nomeia %3 colunas. Ponha entre aspas o texto que contém o separador e remova as linhas acima dos nomes das colunas.</translation>
    </message>
    <message>
        <source>Some items are whole records, with fields such as “key” and “value”, and others are only values. Use one form for the whole file.</source>
        <translation>Alguns itens são registros inteiros, com campos como “key” e “value”, e outros são só valores. Use uma única forma no arquivo todo.</translation>
    </message>
    <message>
        <source>1 member of group %2 has no partition</source>
        <translation>1 membro do grupo %2 está sem partição</translation>
    </message>
    <message>
        <source>%1 members of group %2 have no partition</source>
        <translation>%1 membros do grupo %2 estão sem partição</translation>
    </message>
    <message>
        <source>Each partition goes to one member, and the group has more members (%1) than partitions (%2). Idle: %3.</source>
        <translation>Cada partição vai para um só membro, e o grupo tem mais membros (%1) do que partições (%2). Ociosos: %3.</translation>
    </message>
    <message>
        <source>There are partitions enough, but the assignor %4 gave them to other members. Idle: %3.</source>
        <translation>Há partições suficientes, mas o assignor %4 as deu a outros membros. Ociosos: %3.</translation>
    </message>
    <message>
        <source>Add partitions, or run fewer members. A spare one does no harm.</source>
        <translation>Acrescente partições, ou rode menos membros. Um de reserva não faz mal.</translation>
    </message>
    <message>
        <source>Choose an assignor that spreads the partitions of all topics together, such as roundrobin.</source>
        <translation>Escolha um assignor que distribua juntas as partições de todos os tópicos, como o roundrobin.</translation>
    </message>
    <message>
        <source>No member of group %1 reads %2</source>
        <translation>Nenhum membro do grupo %1 lê %2</translation>
    </message>
    <message>
        <source>The group has not rebalanced since the topic got those partitions. Clients notice new partitions only when they refresh their metadata, by default every five minutes.</source>
        <translation>O grupo não rebalanceou desde que o tópico ganhou essas partições. Os clientes só notam partições novas quando atualizam os metadados, por padrão a cada cinco minutos.</translation>
    </message>
    <message>
        <source>Restart a member, or have members refresh their metadata more often.</source>
        <translation>Reinicie um membro, ou faça os membros atualizarem os metadados com mais frequência.</translation>
    </message>
    <message>
        <source>The group subscribes to %1, but its assignor %2 left that out.</source>
        <translation>O grupo assina %1, mas o seu assignor %2 deixou isso de fora.</translation>
    </message>
    <message>
        <source>Have all members subscribe to the same topics, and check the assignor.</source>
        <translation>Faça todos os membros assinarem os mesmos tópicos, e confira o assignor.</translation>
    </message>
    <message>
        <source>The members of group %1 subscribe to different topics</source>
        <translation>Os membros do grupo %1 assinam tópicos diferentes</translation>
    </message>
    <message>
        <source>One asks for %2, and another for %4. Whenever one of them starts or stops, the others rebalance too.</source>
        <translation>Um pede %2, e outro pede %4. Sempre que um deles inicia ou para, os outros também rebalanceiam.</translation>
    </message>
    <message>
        <source>%1 asks for %2, and %3 for %4. Whenever one of them starts or stops, the others rebalance too.</source>
        <translation>%1 pede %2, e %3 pede %4. Sempre que um deles inicia ou para, os outros também rebalanceiam.</translation>
    </message>
    <message>
        <source>Give each application a group.id of its own.</source>
        <translation>Dê a cada aplicação um group.id só dela.</translation>
    </message>
    <message>
        <source>%1 writes with acks=%2, and can lose records</source>
        <translation>%1 escreve com acks=%2, e pode perder registros</translation>
    </message>
    <message>
        <source>Brokers send it no reply, so it never learns that a write failed.</source>
        <translation>Os brokers não lhe mandam resposta, então ele nunca fica sabendo que uma escrita falhou.</translation>
    </message>
    <message>
        <source>The leader answers before any follower has the records. If it fails just then, they are gone.</source>
        <translation>O líder responde antes que algum seguidor tenha os registros. Se ele falhar bem nessa hora, eles se perdem.</translation>
    </message>
    <message>
        <source>Have the producer wait for all in-sync replicas.</source>
        <translation>Faça o produtor esperar por todas as réplicas em sincronia.</translation>
    </message>
    <message>
        <source>%1 writes without idempotence</source>
        <translation>%1 escreve sem idempotência</translation>
    </message>
    <message>
        <source>If a reply is lost, it sends the records again, and the broker stores them twice. A retry can also change their order.</source>
        <translation>Se uma resposta se perde, ele envia os registros de novo, e o broker os guarda duas vezes. Um reenvio também pode mudar a ordem deles.</translation>
    </message>
    <message>
        <source>This library has no idempotence. Use one that has, or give each record an id by which consumers can drop the copies.</source>
        <translation>Esta biblioteca não tem idempotência. Use uma que tenha, ou dê a cada registro um id pelo qual os consumidores possam descartar as cópias.</translation>
    </message>
    <message>
        <source>Turn on idempotence, so that brokers recognise a retry.</source>
        <translation>Ligue a idempotência, para que os brokers reconheçam um reenvio.</translation>
    </message>
    <message>
        <source>%1 sends its records one by one</source>
        <translation>%1 envia os registros um por um</translation>
    </message>
    <message>
        <source>It wrote %1 records in %2 batches. A batch costs about as much with one record as with many, and compresses badly.</source>
        <translation>Ele escreveu %1 registros em %2 batches. Um batch custa quase o mesmo com um registro ou com muitos, e comprime mal.</translation>
    </message>
    <message>
        <source>Do not flush or wait after each record. Let batches fill.</source>
        <translation>Não faça flush nem espere depois de cada registro. Deixe os batches encherem.</translation>
    </message>
    <message>
        <source>%1 makes a new producer for each record</source>
        <translation>%1 cria um produtor novo para cada registro</translation>
    </message>
    <message>
        <source>It used %1 producers for %2 records. Each one connects and asks for metadata anew, and none can batch.</source>
        <translation>Ele usou %1 produtores para %2 registros. Cada um se conecta e pede os metadados de novo, e nenhum consegue formar batches.</translation>
    </message>
    <message>
        <source>Make one producer when the program starts, and share it.</source>
        <translation>Crie um só produtor quando o programa iniciar, e compartilhe-o.</translation>
    </message>
    <message>
        <source>%1 was too slow, and lost its place in group %2</source>
        <translation>%1 demorou demais, e perdeu o seu lugar no grupo %2</translation>
    </message>
    <message>
        <source>%1 was too slow %3 times, and lost its place in group %2</source>
        <translation>%1 demorou demais %3 vezes, e perdeu o seu lugar no grupo %2</translation>
    </message>
    <message>
        <source>It kept running, but sent no heartbeat for %1, probably because a handler took that long. What it had not committed is fetched again.</source>
        <translation>Ele continuou rodando, mas ficou %1 sem mandar heartbeat, provavelmente porque um handler levou esse tempo. O que ele não tinha commitado é buscado de novo.</translation>
    </message>
    <message>
        <source>It left and came back, probably because it did not poll for %1, its max.poll.interval.ms. What it had not committed is fetched again.</source>
        <translation>Ele saiu e voltou, provavelmente porque ficou %1, o seu max.poll.interval.ms, sem fazer poll. O que ele não tinha commitado é buscado de novo.</translation>
    </message>
    <message>
        <source>The group waited %1, its max.poll.interval.ms, for it to poll and join a rebalance. What it had not committed is fetched again.</source>
        <translation>O grupo esperou %1, o max.poll.interval.ms dele, que ele fizesse poll e entrasse em um rebalanceamento. O que ele não tinha commitado é buscado de novo.</translation>
    </message>
    <message>
        <source>It said that it had not polled for %1, its max.poll.interval.ms. What it had not committed is fetched again.</source>
        <translation>Ele disse que ficou %1, o seu max.poll.interval.ms, sem fazer poll. O que ele não tinha commitado é buscado de novo.</translation>
    </message>
    <message>
        <source>Take fewer records at a time, or allow more time for them.</source>
        <translation>Pegue menos registros de cada vez, ou dê mais tempo para eles.</translation>
    </message>
    <message>
        <source>Group %1 keeps rebalancing</source>
        <translation>O grupo %1 não para de rebalancear</translation>
    </message>
    <message>
        <source>It rebalanced %1 times in %2, and committed nothing new in between. Members keep falling silent until their sessions expire.</source>
        <translation>Ele rebalanceou %1 vezes em %2, e não commitou nada de novo nesse meio-tempo. Os membros ficam em silêncio até as suas sessões expirarem.</translation>
    </message>
    <message>
        <source>It rebalanced %1 times in %2, and committed nothing new in between. Members keep leaving and joining.</source>
        <translation>Ele rebalanceou %1 vezes em %2, e não commitou nada de novo nesse meio-tempo. Os membros ficam saindo e entrando.</translation>
    </message>
    <message>
        <source>It rebalanced %1 times in %2, and committed nothing new in between.</source>
        <translation>Ele rebalanceou %1 vezes em %2, e não commitou nada de novo nesse meio-tempo.</translation>
    </message>
    <message>
        <source>Find out why the members crash or pause. If they only pause, raise their session timeout.</source>
        <translation>Descubra por que os membros caem ou pausam. Se eles só pausam, aumente o timeout da sessão.</translation>
    </message>
    <message>
        <source>Make each consumer once, subscribe once, and keep polling it.</source>
        <translation>Crie cada consumidor uma vez, assine uma vez, e continue fazendo poll nele.</translation>
    </message>
    <message>
        <source>Group %1 has never committed an offset</source>
        <translation>O grupo %1 nunca commitou um offset</translation>
    </message>
    <message>
        <source>A member left without a commit, so the next one fetched the same records again.</source>
        <translation>Um membro saiu sem commitar, então o seguinte buscou os mesmos registros de novo.</translation>
    </message>
    <message>
        <source>Its partitions have been getting records for %1. Unless the program keeps its offsets elsewhere, a restart will repeat or skip records.</source>
        <translation>As partições dele recebem registros há %1. A menos que o programa guarde os offsets em outro lugar, um reinício vai repetir ou pular registros.</translation>
    </message>
    <message>
        <source>It has been fetching records for %1. Unless the program keeps its offsets elsewhere, a restart will repeat or skip records.</source>
        <translation>Ele busca registros há %1. A menos que o programa guarde os offsets em outro lugar, um reinício vai repetir ou pular registros.</translation>
    </message>
    <message>
        <source>Commit after processing, or let the library commit.</source>
        <translation>Commite depois de processar, ou deixe a biblioteca commitar.</translation>
    </message>
    <message>
        <source>Group %1 falls further and further behind</source>
        <translation>O grupo %1 fica cada vez mais atrasado</translation>
    </message>
    <message>
        <source>Its lag grew from %1 to %2 in %3, and it has committed nothing for %4.</source>
        <translation>O lag dele cresceu de %1 para %2 em %3, e ele não commita nada há %4.</translation>
    </message>
    <message>
        <source>Its lag grew from %1 to %2 in %3. Records are written faster than it commits them.</source>
        <translation>O lag dele cresceu de %1 para %2 em %3. Os registros são escritos mais depressa do que ele os commita.</translation>
    </message>
    <message>
        <source>Find out where the program hangs, or why it does not commit.</source>
        <translation>Descubra onde o programa trava, ou por que ele não commita.</translation>
    </message>
    <message>
        <source>Handle records faster, or start more members, up to one for each partition.</source>
        <translation>Processe os registros mais depressa, ou inicie mais membros, até um para cada partição.</translation>
    </message>
    <message>
        <source>Handle records faster, or add partitions and then members.</source>
        <translation>Processe os registros mais depressa, ou acrescente partições e depois membros.</translation>
    </message>
    <message>
        <source>Let only in-sync replicas lead, with this setting of the topic.</source>
        <translation>Só deixe réplicas em sincronia liderarem, com esta configuração do tópico.</translation>
    </message>
    <message>
        <source>Give the topic three replicas, and require two for each write, with this setting of the topic.</source>
        <translation>Dê três réplicas ao tópico, e exija duas em cada escrita, com esta configuração do tópico.</translation>
    </message>
    <message>
        <source>The settings were safe, but every broker that had the records lost them. Keep the replicas on machines that do not fail together.</source>
        <translation>As configurações eram seguras, mas todos os brokers que tinham os registros os perderam. Mantenha as réplicas em máquinas que não falhem juntas.</translation>
    </message>
    <message>
        <source>1 acknowledged record of %2 is gone</source>
        <translation>1 registro confirmado de %2 se perdeu</translation>
    </message>
    <message>
        <source>%1 acknowledged records of %2 are gone</source>
        <translation>%1 registros confirmados de %2 se perderam</translation>
    </message>
    <message>
        <source>1 record of %2 is probably lost</source>
        <translation>1 registro de %2 provavelmente se perdeu</translation>
    </message>
    <message>
        <source>%1 records of %2 are probably lost</source>
        <translation>%1 registros de %2 provavelmente se perderam</translation>
    </message>
    <message>
        <source>1 record of %2 is a duplicate</source>
        <translation>1 registro de %2 é uma duplicata</translation>
    </message>
    <message>
        <source>%1 records of %2 are duplicates</source>
        <translation>%1 registros de %2 são duplicatas</translation>
    </message>
    <message>
        <source>Idempotence covers only the library&apos;s own retries. Leave retrying to the library, or use a transaction.</source>
        <translation>A idempotência só cobre os reenvios da própria biblioteca. Deixe os reenvios com a biblioteca, ou use uma transação.</translation>
    </message>
    <message>
        <source>Group %3 never fetched 1 record of %2</source>
        <translation>O grupo %3 nunca buscou 1 registro de %2</translation>
    </message>
    <message>
        <source>Group %3 never fetched %1 records of %2</source>
        <translation>O grupo %3 nunca buscou %1 registros de %2</translation>
    </message>
    <message>
        <source>Keep records for longer than the group can be behind: raise the topic&apos;s retention.ms or retention.bytes.</source>
        <translation>Guarde os registros por mais tempo do que o grupo pode se atrasar: aumente o retention.ms ou o retention.bytes do tópico.</translation>
    </message>
    <message>
        <source>Commit only offsets that the program has reached, and check each seek. To get these records, rewind the group.</source>
        <translation>Só commite offsets a que o programa chegou, e confira cada seek. Para receber estes registros, rebobine o grupo.</translation>
    </message>
    <message>
        <source>Retrying does not help. Mend what the error names, and have the program check the result of each call.</source>
        <translation>Tentar de novo não adianta. Corrija o que o erro aponta, e faça o programa conferir o resultado de cada chamada.</translation>
    </message>
    <message>
        <source>A request fault injected %1, which clients do not retry.</source>
        <translation>Uma falha de requisição injetou %1, e os clientes não tentam de novo depois desse erro.</translation>
    </message>
    <message>
        <source>Check that the program noticed the error. Heal the cluster to end the fault.</source>
        <translation>Confira se o programa notou o erro. Desfaça as falhas do cluster para encerrar esta.</translation>
    </message>
    <message>
        <source>The request had %4, but %2 is %3. The error was %1.</source>
        <translation>A requisição tinha %4, mas %2 é %3. O erro foi %1.</translation>
    </message>
    <message>
        <source>The request went past %2, which is %3. The error was %1.</source>
        <translation>A requisição passou de %2, que é %3. O erro foi %1.</translation>
    </message>
    <message>
        <source>Check the result of each send. Send smaller records, compress them, or raise this setting of the topic.</source>
        <translation>Confira o resultado de cada envio. Envie registros menores, comprima-os, ou aumente esta configuração do tópico.</translation>
    </message>
    <message>
        <source>Have the client stay within %1, or change that limit in the cluster.</source>
        <translation>Faça o cliente ficar dentro de %1, ou mude esse limite no cluster.</translation>
    </message>
    <message>
        <source>The error was %1, and the broker said: %2</source>
        <translation>O erro foi %1, e o broker disse: %2</translation>
    </message>
    <message>
        <source>The error was %1, which clients do not retry.</source>
        <translation>O erro foi %1, e os clientes não tentam de novo depois dele.</translation>
    </message>
    <message>
        <source>A write of %2 to %4 was refused</source>
        <translation>Uma escrita de %2 em %4 foi recusada</translation>
    </message>
    <message>
        <source>%1 writes of %2 to %4 were refused</source>
        <translation>%1 escritas de %2 em %4 foram recusadas</translation>
    </message>
    <message>
        <source>One %3 request of %2 was refused</source>
        <translation>Uma requisição %3 de %2 foi recusada</translation>
    </message>
    <message>
        <source>%1 %3 requests of %2 were refused</source>
        <translation>%1 requisições %3 de %2 foram recusadas</translation>
    </message>
    <message>
        <source>%1 probably created the topic %2 by accident</source>
        <translation>%1 provavelmente criou o tópico %2 sem querer</translation>
    </message>
    <message>
        <source>%1 asks for the topic %2, which does not exist</source>
        <translation>%1 pede o tópico %2, que não existe</translation>
    </message>
    <message>
        <source>Until it exists, nothing can be written to it or read from it.</source>
        <translation>Enquanto ele não existir, nada pode ser escrito nele nem lido dele.</translation>
    </message>
    <message>
        <source>Create the topic, or correct its name in the program.</source>
        <translation>Crie o tópico, ou corrija o nome dele no programa.</translation>
    </message>
    <message>
        <source>It asked for a topic that did not exist, and auto.create.topics.enable is on. Did you mean %1?</source>
        <translation>Ele pediu um tópico que não existia, e auto.create.topics.enable está ligado. Você quis dizer %1?</translation>
    </message>
    <message>
        <source>There is a topic with almost that name. Did you mean %1?</source>
        <translation>Há um tópico com quase esse nome. Você quis dizer %1?</translation>
    </message>
    <message>
        <source>Change %1 to %2 in the program.</source>
        <translation>Troque %1 por %2 no programa.</translation>
    </message>
    <message>
        <source>A client at %1 spoke %2 to %3</source>
        <translation>Um cliente em %1 falou %2 com %3</translation>
    </message>
    <message>
        <source>%1 spoke %2 to %3</source>
        <translation>%1 falou %2 com %3</translation>
    </message>
    <message>
        <source>That port is the schema registry&apos;s, and speaks HTTP.</source>
        <translation>Essa porta é do schema registry, e fala HTTP.</translation>
    </message>
    <message>
        <source>Give the client the brokers&apos; addresses.</source>
        <translation>Dê ao cliente os endereços dos brokers.</translation>
    </message>
    <message>
        <source>That port speaks Kafka&apos;s protocol in plain text, so the broker closed the connection.</source>
        <translation>Essa porta fala o protocolo do Kafka em texto puro, então o broker fechou a conexão.</translation>
    </message>
    <message>
        <source>Turn off TLS in the client. In Java and librdkafka, that is this setting.</source>
        <translation>Desligue o TLS no cliente. No Java e na librdkafka, a configuração é esta.</translation>
    </message>
    <message>
        <source>That port is the schema registry&apos;s, and speaks HTTP without TLS.</source>
        <translation>Essa porta é do schema registry, e fala HTTP sem TLS.</translation>
    </message>
    <message>
        <source>That port is a broker&apos;s, and speaks only Kafka&apos;s protocol.</source>
        <translation>Essa porta é de um broker, e só fala o protocolo do Kafka.</translation>
    </message>
    <message>
        <source>If it wants the schema registry, give it the registry&apos;s address.</source>
        <translation>Se ele procura o schema registry, dê a ele o endereço do registry.</translation>
    </message>
    <message>
        <source>Group %1 does not get past offset %3 of %2</source>
        <translation>O grupo %1 não passa do offset %3 de %2</translation>
    </message>
    <message>
        <source>A member went back and fetched it %1 times. The program probably fails on that record, or on one soon after. The record is: %2</source>
        <translation>Um membro voltou e o buscou %1 vezes. O programa provavelmente falha nesse registro, ou em um logo depois. O registro é: %2</translation>
    </message>
    <message>
        <source>%1 members in turn fetched it, and ended without committing it. The program probably fails on that record, or on one soon after. The record is: %2</source>
        <translation>%1 membros, um após o outro, o buscaram e terminaram sem commitá-lo. O programa provavelmente falha nesse registro, ou em um logo depois. O registro é: %2</translation>
    </message>
    <message>
        <source>%1 members in turn fetched it, and ended without committing it. The program probably fails on that record, on one soon after, or in %3, where it gets no further either. The record is: %2</source>
        <translation>%1 membros, um após o outro, o buscaram e terminaram sem commitá-lo. O programa provavelmente falha nesse registro, em um logo depois, ou em %3, onde também não avança. O registro é: %2</translation>
    </message>
    <message>
        <source>Catch the failure, write the record to a dead-letter topic, and commit past it.</source>
        <translation>Capture a falha, grave o registro em um tópico de dead letter, e commite o offset seguinte.</translation>
    </message>
    <message>
        <source>The key %2 goes to two partitions of %1</source>
        <translation>A chave %2 vai para duas partições de %1</translation>
    </message>
    <message>
        <source>One key goes to two partitions of %1</source>
        <translation>Uma mesma chave vai para duas partições de %1</translation>
    </message>
    <message>
        <source>%1 hashes keys with %2, and put it in partition %3. %4 uses %5, and put it in partition %6. So a key&apos;s records lose their order.</source>
        <translation>%1 usa o hash %2 nas chaves, e a pôs na partição %3. %4 usa %5, e a pôs na partição %6. Assim, os registros de uma chave perdem a ordem.</translation>
    </message>
    <message>
        <source>%1 put it in partition %3, and %4 in partition %6. They probably hash keys differently, with %2 and with %5.</source>
        <translation>%1 a pôs na partição %3, e %4 na partição %6. Eles provavelmente usam hashes diferentes nas chaves, %2 e %5.</translation>
    </message>
    <message>
        <source>Give all producers of the topic one hash, such as Java&apos;s murmur2. Start with %1.</source>
        <translation>Dê a todos os produtores do tópico o mesmo hash, como o murmur2 do Java. Comece por %1.</translation>
    </message>
    <message>
        <source>%1 writes to %2 with a schema id that the registry does not have</source>
        <translation>%1 escreve em %2 com um id de schema que o registry não tem</translation>
    </message>
    <message>
        <source>The value at offset %2 of %1 starts like a record of schema %3. A consumer that looks up that id will fail on it.</source>
        <translation>O valor no offset %2 de %1 começa como um registro do schema %3. Um consumidor que procurar esse id vai falhar nele.</translation>
    </message>
    <message>
        <source>Have the producer and the consumers use the same schema registry.</source>
        <translation>Faça o produtor e os consumidores usarem o mesmo schema registry.</translation>
    </message>
    <message>
        <source>%1 writes to %2 without a schema id</source>
        <translation>%1 escreve em %2 sem id de schema</translation>
    </message>
    <message>
        <source>Other records of the topic start with a schema id, but the value at offset %2 of %1 does not. A consumer that expects one will fail on it.</source>
        <translation>Outros registros do tópico começam com um id de schema, mas o valor no offset %2 de %1 não. Um consumidor que espera um id vai falhar nele.</translation>
    </message>
    <message>
        <source>Write every record of the topic with the registry&apos;s serializer.</source>
        <translation>Escreva todos os registros do tópico com o serializador do registry.</translation>
    </message>
    <message>
        <source>The topic %1 has only one replica</source>
        <translation>O tópico %1 só tem uma réplica</translation>
    </message>
    <message>
        <source>While its broker is down, a partition cannot be used. If that broker&apos;s disk fails, the records are gone.</source>
        <translation>Enquanto o broker dela está fora do ar, uma partição não pode ser usada. Se o disco desse broker falhar, os registros se perdem.</translation>
    </message>
    <message>
        <source>Create the topic with %1 replicas, or reassign its partitions to as many brokers.</source>
        <translation>Crie o tópico com %1 réplicas, ou reatribua as partições dele a esse número de brokers.</translation>
    </message>
    <message>
        <source>The topic %1 accepts writes that only one replica has</source>
        <translation>O tópico %1 aceita escritas que só uma réplica tem</translation>
    </message>
    <message>
        <source>Its min.insync.replicas is 1. Once the followers fall behind, even acks=all waits only for the leader.</source>
        <translation>O min.insync.replicas dele é 1. Quando os seguidores ficam para trás, até o acks=all espera só pelo líder.</translation>
    </message>
    <message>
        <source>Require two replicas for each write, with this setting of the topic.</source>
        <translation>Exija duas réplicas em cada escrita, com esta configuração do tópico.</translation>
    </message>
    <message>
        <source>The topic %1 lets a replica lead that is not in sync</source>
        <translation>O tópico %1 deixa liderar uma réplica que não está em sincronia</translation>
    </message>
    <message>
        <source>Such a leader lacks the latest records, so they are lost although they were acknowledged.</source>
        <translation>A um líder assim faltam os últimos registros, então eles se perdem, embora tenham sido confirmados.</translation>
    </message>
    <message>
        <source>%1 gets most of its topic&apos;s records</source>
        <translation>%1 recebe a maior parte dos registros do seu tópico</translation>
    </message>
    <message>
        <source>It got %1 of the last %2, though the topic has %3 partitions. Only one member of a group can read it, so more members do not help.</source>
        <translation>Ela recebeu %1 dos últimos %2, embora o tópico tenha %3 partições. Só um membro de cada grupo pode lê-la, então mais membros não ajudam.</translation>
    </message>
    <message>
        <source>Choose a key that has many values, none of them much busier than the rest.</source>
        <translation>Escolha uma chave que tenha muitos valores, nenhum deles muito mais frequente do que os outros.</translation>
    </message>
    <message>
        <source>%5 has kept its transaction %1 open for %2. Until that ends, read_committed consumers get nothing from offset %3 on, whoever wrote it. The partition ends at offset %4.</source>
        <translation>%5 mantém a sua transação %1 aberta há %2. Até ela terminar, os consumidores read_committed não recebem nada a partir do offset %3, seja de quem for. A partição termina no offset %4.</translation>
    </message>
    <message>
        <source>The transaction %1 has been open for at least %2. Until it ends, read_committed consumers get nothing from offset %3 on, whoever wrote it. The partition ends at offset %4.</source>
        <translation>A transação %1 está aberta há pelo menos %2. Até ela terminar, os consumidores read_committed não recebem nada a partir do offset %3, seja de quem for. A partição termina no offset %4.</translation>
    </message>
    <message>
        <source>Have the producer commit or abort each transaction soon, also after an error.</source>
        <translation>Faça o produtor commitar ou abortar logo cada transação, inclusive depois de um erro.</translation>
    </message>
    <message>
        <source>Have the producer commit or abort each transaction soon, also after an error. Kafka aborts this one only after %1. A shorter timeout limits the wait.</source>
        <translation>Faça o produtor commitar ou abortar logo cada transação, inclusive depois de um erro. O Kafka só aborta esta depois de %1. Um timeout menor limita a espera.</translation>
    </message>
    <message>
        <source>A request fault keeps transactions from ending. Until %1 ends, read_committed consumers get nothing from offset %2 on.</source>
        <translation>Uma falha de requisição impede as transações de terminar. Até %1 terminar, os consumidores read_committed não recebem nada a partir do offset %2.</translation>
    </message>
    <message>
        <source>Heal the cluster to end the fault.</source>
        <translation>Desfaça as falhas do cluster para encerrar esta.</translation>
    </message>
    <message>
        <source>An open transaction holds back %1</source>
        <translation>Uma transação aberta segura %1</translation>
    </message>
    <message>
        <source>Group %1 probably waits for an open transaction in %2</source>
        <translation>O grupo %1 provavelmente espera por uma transação aberta em %2</translation>
    </message>
    <message>
        <source>%1 waits for an open transaction in %2</source>
        <translation>%1 espera por uma transação aberta em %2</translation>
    </message>
    <message>
        <source>Group %1 waits for an open transaction in %2</source>
        <translation>O grupo %1 espera por uma transação aberta em %2</translation>
    </message>
    <message>
        <source>%1 was fenced because its transaction timed out</source>
        <translation>%1 foi barrado (fenced) porque a sua transação expirou</translation>
    </message>
    <message>
        <source>The transaction %1 stayed open for longer than transaction.timeout.ms, so Kafka aborted it.</source>
        <translation>A transação %1 ficou aberta por mais tempo do que transaction.timeout.ms, então o Kafka a abortou.</translation>
    </message>
    <message>
        <source>Producers fight over the transactional.id %1</source>
        <translation>Produtores disputam o transactional.id %1</translation>
    </message>
    <message>
        <source>It changed hands %1 times, last from %2 to %3. Each time, Kafka aborts the former owner&apos;s open transaction, and refuses its writes.</source>
        <translation>Ele trocou de mãos %1 vezes, a última de %2 para %3. A cada vez, o Kafka aborta a transação aberta do dono anterior, e recusa as escritas dele.</translation>
    </message>
    <message>
        <source>%1 was fenced by another producer with its transactional.id</source>
        <translation>%1 foi barrado (fenced) por outro produtor com o seu transactional.id</translation>
    </message>
    <message>
        <source>%2 took over the id %1. That is as it should be if it replaces the first.</source>
        <translation>%2 assumiu o id %1. Isso é o esperado se ele substitui o primeiro.</translation>
    </message>
    <message>
        <source>Give each instance that runs at the same time a transactional.id of its own.</source>
        <translation>Dê a cada instância que roda ao mesmo tempo um transactional.id só dela.</translation>
    </message>
    <message>
        <source>Remove this option from the client.</source>
        <translation>Remova esta opção do cliente.</translation>
    </message>
    <message>
        <source>The schema registry closed the connection from %1</source>
        <translation>O schema registry fechou a conexão de %1</translation>
    </message>
    <message>
        <source>Broker %1 refused %2 from %3: %4</source>
        <translation>O broker %1 recusou %2 de %3: %4</translation>
    </message>
    <message>
        <source>Broker %1 refused %2 on %3 from %4: %5</source>
        <translation>O broker %1 recusou %2 em %3, de %4: %5</translation>
    </message>
    <message>
        <source>The request goes past %1 (%2).</source>
        <translation>A requisição ultrapassa %1 (%2).</translation>
    </message>
    <message>
        <source>Sending the same request again will not help.</source>
        <translation>Não adianta enviar a mesma requisição de novo.</translation>
    </message>
    <message>
        <source>Group %1 gave up on its member %2</source>
        <translation>O grupo %1 desistiu do membro %2</translation>
    </message>
    <message>
        <source>It did not take part in the rebalance within %1 (%2).</source>
        <translation>Ele não participou do rebalanceamento dentro de %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing came from it for %1 (%2).</source>
        <translation>Nada chegou dele durante %1 (%2).</translation>
    </message>
    <message>
        <source>%1 left group %2</source>
        <translation>%1 saiu do grupo %2</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>Não deu nenhum motivo.</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>O motivo que deu: %1</translation>
    </message>
    <message>
        <source>The settings of topic %1 changed</source>
        <translation>As configurações do tópico %1 mudaram</translation>
    </message>
    <message>
        <source>The settings of group %1 changed</source>
        <translation>As configurações do grupo %1 mudaram</translation>
    </message>
    <message>
        <source>The settings of all brokers changed</source>
        <translation>As configurações de todos os brokers mudaram</translation>
    </message>
    <message>
        <source>The settings of broker %1 changed</source>
        <translation>As configurações do broker %1 mudaram</translation>
    </message>
    <message>
        <source>Now set: %1.</source>
        <translation>Agora vale: %1.</translation>
    </message>
    <message>
        <source>Back to the default: %1.</source>
        <translation>De volta ao padrão: %1.</translation>
    </message>
    <message>
        <source>Now set: %1. Back to the default: %2.</source>
        <translation>Agora vale: %1. De volta ao padrão: %2.</translation>
    </message>
    <message>
        <source>Topic %1 grew from %2 to %3 partitions</source>
        <translation>O tópico %1 passou de %2 para %3 partições</translation>
    </message>
    <message>
        <source>Old records stay where they are, so a key&apos;s new records may go to another partition.</source>
        <translation>Os registros antigos ficam onde estão, então os novos registros de uma chave podem ir para outra partição.</translation>
    </message>
    <message>
        <source>Version %1 of subject %2 was registered</source>
        <translation>A versão %1 do subject %2 foi registrada</translation>
    </message>
    <message>
        <source>Records that are written with it carry the schema id %1.</source>
        <translation>Os registros escritos com ela levam o id de schema %1.</translation>
    </message>
    <message>
        <source>A fault waits for %1 requests</source>
        <translation>Uma falha espera por requisições %1</translation>
    </message>
    <message>
        <source>A fault waits for the %1 requests of %2</source>
        <translation>Uma falha espera pelas requisições %1 de %2</translation>
    </message>
    <message>
        <source>How many it will strike: %1.</source>
        <translation>Quantas ela vai atingir: %1.</translation>
    </message>
    <message>
        <source>It strikes each of them, until the cluster is healed.</source>
        <translation>Ela atinge todas, até que as falhas do cluster sejam encerradas.</translation>
    </message>
    <message>
        <source>Broker %1 failed %2 from %3 with %4</source>
        <translation>O broker %1 fez %2 de %3 falhar com %4</translation>
    </message>
    <message>
        <source>Broker %1 delays %2 from %3 by %4</source>
        <translation>O broker %1 atrasa %2 de %3 em %4</translation>
    </message>
    <message>
        <source>Broker %1 dropped %2 from %3</source>
        <translation>O broker %1 descartou %2 de %3</translation>
    </message>
    <message>
        <source>Broker %1 holds %2 from %3</source>
        <translation>O broker %1 retém %2 de %3</translation>
    </message>
    <message>
        <source>A fault matched it. The broker did what was asked first.</source>
        <translation>Uma falha atingiu a requisição. Antes, o broker fez o que foi pedido.</translation>
    </message>
    <message>
        <source>A fault matched it, before the broker did what was asked.</source>
        <translation>Uma falha atingiu a requisição antes que o broker fizesse o que foi pedido.</translation>
    </message>
    <message>
        <source>The held requests go on (requests: %1)</source>
        <translation>As requisições retidas seguem adiante (requisições: %1)</translation>
    </message>
    <message>
        <source>No more requests are held.</source>
        <translation>Nenhuma outra requisição será retida.</translation>
    </message>
    <message>
        <source>Everything became %1 older</source>
        <translation>Tudo ficou %1 mais velho</translation>
    </message>
    <message>
        <source>Retention, compaction and expiry count that time as past. No clock jumped, so what clients write next is new.</source>
        <translation>A retenção, a compactação e a expiração contam esse tempo como passado. Nenhum relógio saltou, então o que os clientes escreverem a seguir é novo.</translation>
    </message>
    <message>
        <source>You killed %1 (process %2)</source>
        <translation>Você matou %1 (processo %2)</translation>
    </message>
    <message>
        <source>Its partitions stay assigned to it, and an open transaction stays open, until a timeout runs out.</source>
        <translation>As partições continuam atribuídas a ele, e uma transação aberta continua aberta, até que um timeout expire.</translation>
    </message>
    <message>
        <source>You froze %1 (process %2)</source>
        <translation>Você congelou %1 (processo %2)</translation>
    </message>
    <message>
        <source>Its connections stay open, but it sends nothing, not even heartbeats.</source>
        <translation>As conexões continuam abertas, mas ele não envia nada, nem heartbeats.</translation>
    </message>
    <message>
        <source>You thawed %1 (process %2)</source>
        <translation>Você descongelou %1 (processo %2)</translation>
    </message>
    <message>
        <source>The client spoke Kafka&apos;s protocol to the schema registry, which speaks HTTP.</source>
        <translation>O cliente falou o protocolo do Kafka com o schema registry, que fala HTTP.</translation>
    </message>
    <message>
        <source>The client spoke %1, which this port does not speak.</source>
        <translation>O cliente falou %1, que esta porta não fala.</translation>
    </message>
    <message>
        <source>Group %1 does not get it, because it is a marker and no record.</source>
        <translation>O grupo %1 não o recebe, porque ele é um marcador, e não um registro.</translation>
    </message>
    <message>
        <source>It is unknown whether group %1 got it: %2 fetched it, and may or may not read for that group.</source>
        <translation>Não se sabe se o grupo %1 o recebeu: %2 o buscou, e pode ou não estar lendo para esse grupo.</translation>
    </message>
    <message>
        <source>Group %1 fetched it before its offsets were deleted or expired, and not since.</source>
        <translation>O grupo %1 o buscou antes de seus offsets serem apagados ou expirarem, e não voltou a buscá-lo.</translation>
    </message>
    <message>
        <source>Group %1 fetched it before it disappeared from the log.</source>
        <translation>O grupo %1 o buscou antes de ele sumir do log.</translation>
    </message>
    <message>
        <source>Group %1 fetched it, and has committed past it.</source>
        <translation>O grupo %1 o buscou e fez commit além dele.</translation>
    </message>
    <message>
        <source>Group %1 fetched it, but has not committed past it.</source>
        <translation>O grupo %1 o buscou, mas não fez commit além dele.</translation>
    </message>
    <message>
        <source>Group %1 fetched past its offset, but compaction may have removed it by then.</source>
        <translation>O grupo %1 buscou além do offset dele, mas a compactação pode tê-lo removido antes.</translation>
    </message>
    <message>
        <source>The trace does not know whether group %1 fetched it.</source>
        <translation>O rastro não sabe se o grupo %1 o buscou.</translation>
    </message>
    <message>
        <source>Group %1 did not get it, because it was lost before the group fetched it.</source>
        <translation>O grupo %1 não o recebeu, porque ele se perdeu antes de o grupo buscá-lo.</translation>
    </message>
    <message>
        <source>Group %1 never saw it, because it was lost while it was still above the high watermark.</source>
        <translation>O grupo %1 nunca o viu, porque ele se perdeu quando ainda estava acima do high watermark.</translation>
    </message>
    <message>
        <source>Group %1 did not get it, because broker %2 became the leader without it.</source>
        <translation>O grupo %1 não o recebeu, porque o broker %2 virou líder sem ele.</translation>
    </message>
    <message>
        <source>There is no group %1.</source>
        <translation>Não existe o grupo %1.</translation>
    </message>
    <message>
        <source>Group %1 does not read topic %2.</source>
        <translation>O grupo %1 não lê o tópico %2.</translation>
    </message>
    <message>
        <source>Group %1 did not get it, and its transaction was aborted, so no read_committed consumer will.</source>
        <translation>O grupo %1 não o recebeu, e a transação dele foi abortada, então nenhum consumidor read_committed o receberá.</translation>
    </message>
    <message>
        <source>Group %1 cannot get it yet, because not enough in-sync replicas have copied it.</source>
        <translation>O grupo %1 ainda não pode recebê-lo, porque faltam réplicas em sincronia que o tenham copiado.</translation>
    </message>
    <message>
        <source>Group %1 never got it, because it was deleted before the group reached it.</source>
        <translation>O grupo %1 nunca o recebeu, porque ele foi apagado antes de o grupo chegar nele.</translation>
    </message>
    <message>
        <source>Group %1 skipped it: the group jumped from offset %2 to %3, as a seek or auto.offset.reset=latest does.</source>
        <translation>O grupo %1 o pulou: saltou do offset %2 para o %3, como acontece com um seek ou com auto.offset.reset=latest.</translation>
    </message>
    <message>
        <source>Group %1 started after it, and it has been deleted.</source>
        <translation>O grupo %1 começou depois dele, e ele já foi apagado.</translation>
    </message>
    <message>
        <source>Group %1 started after it, as a new group does with auto.offset.reset=latest.</source>
        <translation>O grupo %1 começou depois dele, como faz um grupo novo com auto.offset.reset=latest.</translation>
    </message>
    <message>
        <source>Group %1 did not get it, because its offset was moved past it from outside the group.</source>
        <translation>O grupo %1 não o recebeu, porque alguém de fora do grupo moveu o seu offset para além dele.</translation>
    </message>
    <message>
        <source>Group %1 has committed past it, but the trace does not know whether the group fetched it.</source>
        <translation>O grupo %1 fez commit além dele, mas o rastro não sabe se o grupo o buscou.</translation>
    </message>
    <message>
        <source>Group %1 reads only committed records, and waits at offset %2 for the open transaction of %3.</source>
        <translation>O grupo %1 só lê registros commitados, e espera no offset %2 pela transação aberta de %3.</translation>
    </message>
    <message>
        <source>Group %1 reads only committed records, and waits at offset %2 for the open transaction of producer %3.</source>
        <translation>O grupo %1 só lê registros commitados, e espera no offset %2 pela transação aberta do produtor %3.</translation>
    </message>
    <message>
        <source>Group %1 has not committed past it, and the trace does not know whether the group fetched it.</source>
        <translation>O grupo %1 não fez commit além dele, e o rastro não sabe se o grupo o buscou.</translation>
    </message>
    <message>
        <source>Group %1 jumped over it, as a seek does, and has fetched later records.</source>
        <translation>O grupo %1 saltou por cima dele, como faz um seek, e buscou registros posteriores.</translation>
    </message>
    <message>
        <source>Group %1 has not fetched it, and has no members now.</source>
        <translation>O grupo %1 não o buscou, e agora não tem membros.</translation>
    </message>
    <message>
        <source>Group %1 has not fetched it, and is rebalancing.</source>
        <translation>O grupo %1 não o buscou, e está rebalanceando.</translation>
    </message>
    <message>
        <source>Group %1 has not fetched it, because none of its members owns %2.</source>
        <translation>O grupo %1 não o buscou, porque nenhum dos seus membros é dono de %2.</translation>
    </message>
    <message>
        <source>Group %1 cannot fetch it now, because %2 has no leader.</source>
        <translation>O grupo %1 não pode buscá-lo agora, porque %2 não tem líder.</translation>
    </message>
    <message>
        <source>Group %1 has not reached it yet: its committed offset is %2.</source>
        <translation>O grupo %1 ainda não chegou nele: o seu offset commitado é %2.</translation>
    </message>
    <message>
        <source>Group %1 has neither fetched it nor committed here, so it is behind, or it started at the end with auto.offset.reset=latest.</source>
        <translation>O grupo %1 não o buscou nem fez commit aqui, então está atrasado ou começou do fim com auto.offset.reset=latest.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes while it was cut off from other nodes. Broker %2 took over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas enquanto estava isolado de outros nós. O broker %2 assumiu sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes before it learned that broker %2 had taken over, without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas antes de saber que o broker %2 tinha assumido, sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes, and went down before they were copied. Broker %2 took over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas e caiu antes de elas serem copiadas. O broker %2 assumiu sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes, and was frozen before they were copied. Broker %2 took over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas e foi congelado antes de elas serem copiadas. O broker %2 assumiu sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes before they were copied. Broker %2 took over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas antes de elas serem copiadas. O broker %2 assumiu sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes, and then no in-sync replica was left. An unclean election let broker %2 take over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas, e depois não sobrou réplica em sincronia. Uma eleição suja (unclean) deixou o broker %2 assumir sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes, for which one copy was enough (min.insync.replicas=1). The disk of broker %2 was wiped, and it then led without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas, para as quais bastava uma cópia (min.insync.replicas=1). O disco do broker %2 foi apagado, e ele depois liderou sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes. The disk of broker %2 was wiped, and it then led without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas. O disco do broker %2 foi apagado, e ele depois liderou sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes, for which one copy was enough (min.insync.replicas=1). Broker %2 lost power before it had synced them, and then led without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas, para as quais bastava uma cópia (min.insync.replicas=1). O broker %2 ficou sem energia antes de sincronizá-las, e depois liderou sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes. Broker %2 lost power before it had synced them, and then led without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas. O broker %2 ficou sem energia antes de sincronizá-las, e depois liderou sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes. The log of broker %2 was damaged, and it then led without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas. O log do broker %2 foi danificado, e ele depois liderou sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Broker %1 acknowledged writes. Broker %2 took over without those from offset %3 on.</source>
        <translation>O broker %1 confirmou escritas. O broker %2 assumiu sem as do offset %3 em diante.</translation>
    </message>
    <message>
        <source>Group %1 had not reached offset %2 of %3 when the log was deleted up to offset %4, so it went on from there or later.</source>
        <translation>O grupo %1 não tinha chegado ao offset %2 de %3 quando o log foi apagado até o offset %4, então continuou dali ou de mais adiante.</translation>
    </message>
    <message>
        <source>Group %1 jumped from offset %2 of %3 to offset %4, as a seek or auto.offset.reset=latest does.</source>
        <translation>O grupo %1 saltou do offset %2 de %3 para o offset %4, como acontece com um seek ou com auto.offset.reset=latest.</translation>
    </message>
    <message>
        <source>The producer stopped waiting for a reply, and sent the write again. Broker %1 then carried out the first request too.</source>
        <translation>O produtor parou de esperar pela resposta e enviou a escrita de novo. Depois, o broker %1 executou também a primeira requisição.</translation>
    </message>
    <message>
        <source>Broker %1 stored the write, but answered %2. The producer sent it again, and the broker could not tell the retry from a new write.</source>
        <translation>O broker %1 gravou a escrita, mas respondeu %2. O produtor a enviou de novo, e o broker não pôde distinguir a nova tentativa de uma escrita nova.</translation>
    </message>
    <message>
        <source>Broker %1 stored the write, but the connection broke before the reply was read. The producer sent it again, and the broker could not tell the retry from a new write.</source>
        <translation>O broker %1 gravou a escrita, mas a conexão caiu antes de a resposta ser lida. O produtor a enviou de novo, e o broker não pôde distinguir a nova tentativa de uma escrita nova.</translation>
    </message>
    <message>
        <source>Broker %1 stored the write, but went down before it answered. The producer sent it again, and the next leader could not tell the retry from a new write.</source>
        <translation>O broker %1 gravou a escrita, mas caiu antes de responder. O produtor a enviou de novo, e o líder seguinte não pôde distinguir a nova tentativa de uma escrita nova.</translation>
    </message>
    <message>
        <source>Broker %1 stored the write, but its reply was lost. The producer sent it again, and the broker could not tell the retry from a new write.</source>
        <translation>O broker %1 gravou a escrita, mas a resposta se perdeu. O produtor a enviou de novo, e o broker não pôde distinguir a nova tentativa de uma escrita nova.</translation>
    </message>
    <message>
        <source>The connection broke while replies were still unread.</source>
        <translation>A conexão caiu quando ainda havia respostas não lidas.</translation>
    </message>
    <message>
        <source>A fault was set on the replies of broker %1. The record was in its log all the same.</source>
        <translation>Havia uma falha armada nas respostas do broker %1. Mesmo assim, o registro estava no log dele.</translation>
    </message>
    <message>
        <source>The record was in the log of broker %1 all the same.</source>
        <translation>Mesmo assim, o registro estava no log do broker %1.</translation>
    </message>
    <message>
        <source>Broker %1 went down before it answered.</source>
        <translation>O broker %1 caiu antes de responder.</translation>
    </message>
    <message>
        <source>The connection closed before broker %1 answered.</source>
        <translation>A conexão fechou antes de o broker %1 responder.</translation>
    </message>
    <message>
        <source>Broker %1 wrote it, as the marker of a transaction</source>
        <translation>O broker %1 o gravou, como marcador de uma transação</translation>
    </message>
    <message>
        <source>Broker %1 wrote it for %2</source>
        <translation>O broker %1 o gravou para %2</translation>
    </message>
    <message>
        <source>Broker %1 wrote it for %2, in a batch of %3</source>
        <translation>O broker %1 o gravou para %2, em um batch de %3</translation>
    </message>
    <message>
        <source>It led %1 in epoch %2, and was cut off from other nodes.</source>
        <translation>Ele liderava %1 na época %2, e estava isolado de outros nós.</translation>
    </message>
    <message>
        <source>It led %1 in epoch %2.</source>
        <translation>Ele liderava %1 na época %2.</translation>
    </message>
    <message>
        <source>Broker %1 copied it</source>
        <translation>O broker %1 o copiou</translation>
    </message>
    <message>
        <source>A follower fetches from the leader, as a consumer does.</source>
        <translation>Um seguidor busca no líder, como faz um consumidor.</translation>
    </message>
    <message>
        <source>It became visible to consumers</source>
        <translation>Ele ficou visível para os consumidores</translation>
    </message>
    <message>
        <source>Every in-sync replica had it, so the high watermark passed it.</source>
        <translation>Todas as réplicas em sincronia o tinham, então o high watermark passou por ele.</translation>
    </message>
    <message>
        <source>Broker %1 deleted it</source>
        <translation>O broker %1 o apagou</translation>
    </message>
    <message>
        <source>Compaction keeps only the latest record of each key.</source>
        <translation>A compactação guarda só o último registro de cada chave.</translation>
    </message>
    <message>
        <source>Retention, or a request to delete records, moved the log&apos;s start past it.</source>
        <translation>A retenção, ou um pedido para apagar registros, moveu o início do log para além dele.</translation>
    </message>
    <message>
        <source>Broker %1 removed it</source>
        <translation>O broker %1 o removeu</translation>
    </message>
    <message>
        <source>Broker %1 came back without it</source>
        <translation>O broker %1 voltou sem ele</translation>
    </message>
    <message>
        <source>A follower keeps only what its leader has.</source>
        <translation>Um seguidor só guarda o que o seu líder tem.</translation>
    </message>
    <message>
        <source>Its disk was wiped.</source>
        <translation>O disco dele foi apagado.</translation>
    </message>
    <message>
        <source>It lost power before it had synced the record to disk.</source>
        <translation>Ele ficou sem energia antes de sincronizar o registro no disco.</translation>
    </message>
    <message>
        <source>Its log was damaged.</source>
        <translation>O log dele foi danificado.</translation>
    </message>
    <message>
        <source>With acks=1, the leader does not wait for its followers.</source>
        <translation>Com acks=1, o líder não espera pelos seguidores.</translation>
    </message>
    <message>
        <source>It counts only if its transaction commits.</source>
        <translation>Ele só vale se a sua transação for commitada.</translation>
    </message>
    <message>
        <source>With acks=all, the leader waits for all in-sync replicas.</source>
        <translation>Com acks=all, o líder espera por todas as réplicas em sincronia.</translation>
    </message>
    <message>
        <source>%1 was told that it is written</source>
        <translation>%1 foi avisado de que ele está gravado</translation>
    </message>
    <message>
        <source>%1 sent it again</source>
        <translation>%1 o enviou de novo</translation>
    </message>
    <message>
        <source>Broker %1 recognised the retry by its sequence number, and stored nothing.</source>
        <translation>O broker %1 reconheceu a nova tentativa pelo número de sequência, e não gravou nada.</translation>
    </message>
    <message>
        <source>%1 may not have got that reply</source>
        <translation>%1 pode não ter recebido essa resposta</translation>
    </message>
    <message>
        <source>%1 got the error %2</source>
        <translation>%1 recebeu o erro %2</translation>
    </message>
    <message>
        <source>%1 got no reply</source>
        <translation>%1 não recebeu resposta</translation>
    </message>
    <message>
        <source>%1 sent it again, and that copy got offset %2</source>
        <translation>%1 o enviou de novo, e essa cópia ficou com o offset %2</translation>
    </message>
    <message>
        <source>%1 had sent it before, and that copy got offset %2</source>
        <translation>%1 já o tinha enviado, e aquela cópia ficou com o offset %2</translation>
    </message>
    <message>
        <source>The producer did not learn that the earlier write had succeeded.</source>
        <translation>O produtor não soube que a escrita anterior tinha dado certo.</translation>
    </message>
    <message>
        <source>Its transaction was aborted</source>
        <translation>A transação dele foi abortada</translation>
    </message>
    <message>
        <source>The marker at offset %1 makes read_committed consumers skip it.</source>
        <translation>O marcador no offset %1 faz os consumidores read_committed o pularem.</translation>
    </message>
    <message>
        <source>Its transaction was committed</source>
        <translation>A transação dele foi commitada</translation>
    </message>
    <message>
        <source>The marker at offset %1 lets read_committed consumers have it.</source>
        <translation>O marcador no offset %1 o libera para os consumidores read_committed.</translation>
    </message>
    <message>
        <source>%1 fetched it</source>
        <translation>%1 o buscou</translation>
    </message>
    <message>
        <source>%1 fetched it again, for group %2</source>
        <translation>%1 o buscou de novo, para o grupo %2</translation>
    </message>
    <message>
        <source>%1 fetched it, for group %2</source>
        <translation>%1 o buscou, para o grupo %2</translation>
    </message>
    <message>
        <source>A read_committed client drops aborted records before its program sees them.</source>
        <translation>Um cliente read_committed descarta os registros abortados antes de o programa vê-los.</translation>
    </message>
    <message>
        <source>A Fetch names no group, and this client has none or several.</source>
        <translation>Um Fetch não cita grupo, e este cliente não tem nenhum ou tem vários.</translation>
    </message>
    <message>
        <source>After a restart, a rebalance or a seek, a group goes on from an earlier offset.</source>
        <translation>Depois de um reinício, de um rebalanceamento ou de um seek, um grupo continua de um offset anterior.</translation>
    </message>
    <message>
        <source>A broker sees what is fetched, but not what is processed.</source>
        <translation>Um broker vê o que é buscado, mas não o que é processado.</translation>
    </message>
    <message>
        <source>Group %1 was moved past it</source>
        <translation>O grupo %1 foi movido para além dele</translation>
    </message>
    <message>
        <source>Group %1 committed past it</source>
        <translation>O grupo %1 fez commit além dele</translation>
    </message>
    <message>
        <source>Group %1 committed offset %2, which is past it</source>
        <translation>O grupo %1 fez commit do offset %2, que fica além dele</translation>
    </message>
    <message>
        <source>The commit was part of a transaction.</source>
        <translation>O commit fez parte de uma transação.</translation>
    </message>
    <message>
        <source>Member %1 committed, in generation %2.</source>
        <translation>O membro %1 fez o commit, na geração %2.</translation>
    </message>
    <message>
        <source>The commit came from outside the group&apos;s members.</source>
        <translation>O commit não veio de um membro do grupo.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1.</source>
        <translation>O log dele terminava no offset %1.</translation>
    </message>
    <message>
        <source>Its log has another record at this offset.</source>
        <translation>O log dele tem outro registro neste offset.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. No in-sync replica was left, so the election was unclean.</source>
        <translation>O log dele terminava no offset %1. Não sobrou réplica em sincronia, então a eleição foi suja (unclean).</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. Broker %2 was cut off.</source>
        <translation>O log dele terminava no offset %1. O broker %2 estava isolado.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. Broker %2 was killed.</source>
        <translation>O log dele terminava no offset %1. O broker %2 foi morto.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. Broker %2 was down.</source>
        <translation>O log dele terminava no offset %1. O broker %2 estava fora do ar.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. Broker %2 was frozen.</source>
        <translation>O log dele terminava no offset %1. O broker %2 estava congelado.</translation>
    </message>
    <message>
        <source>Its log ended at offset %1. Broker %2 was fenced.</source>
        <translation>O log dele terminava no offset %1. O broker %2 foi barrado.</translation>
    </message>
    <message>
        <source>Broker %1 became the leader without it, in epoch %2</source>
        <translation>O broker %1 virou líder sem ele, na época %2</translation>
    </message>
    <message>
        <source>Repeated steps that are left out: %1</source>
        <translation>Passos repetidos que ficaram de fora: %1</translation>
    </message>
    <message>
        <source>Some steps may be missing</source>
        <translation>Podem faltar alguns passos</translation>
    </message>
    <message>
        <source>Notes were dropped to keep within the trace&apos;s memory.</source>
        <translation>Anotações foram descartadas para caber na memória do rastro.</translation>
    </message>
    <message>
        <source>It was written before the trace of this partition began. The trace starts afresh whenever the cluster does.</source>
        <translation>Ele foi gravado antes de o rastro desta partição começar. O rastro recomeça sempre que o cluster inicia.</translation>
    </message>
    <message>
        <source>Its notes have not come yet, or were dropped or merged to keep within the trace&apos;s memory.</source>
        <translation>As anotações dele ainda não chegaram, ou foram descartadas ou unidas para caber na memória do rastro.</translation>
    </message>
    <message>
        <source>Who wrote it is unknown</source>
        <translation>Não se sabe quem o escreveu</translation>
    </message>
    <message>
        <source>Broker %1 took over without it. The trace does not know whether it had been acknowledged.</source>
        <translation>O broker %1 assumiu sem ele. O rastro não sabe se ele tinha sido confirmado.</translation>
    </message>
    <message>
        <source>It is gone: broker %1 took over without it. With acks=0, its producer asked for no acknowledgement.</source>
        <translation>Ele sumiu: o broker %1 assumiu sem ele. Com acks=0, o produtor não pediu confirmação.</translation>
    </message>
    <message>
        <source>It is gone, but it was never acknowledged: broker %1 took over without it.</source>
        <translation>Ele sumiu, mas nunca foi confirmado: o broker %1 assumiu sem ele.</translation>
    </message>
    <message>
        <source>Broker %1 has just taken over without it. It is lost unless another leader brings it back.</source>
        <translation>O broker %1 acabou de assumir sem ele. Ele está perdido, a menos que outro líder o traga de volta.</translation>
    </message>
    <message>
        <source>It is lost: it was acknowledged, and then broker %1 took over without it.</source>
        <translation>Ele se perdeu: foi confirmado, e depois o broker %1 assumiu sem ele.</translation>
    </message>
    <message>
        <source>It is probably lost: broker %1 took over without it, and its acknowledgement may or may not have arrived.</source>
        <translation>Ele provavelmente se perdeu: o broker %1 assumiu sem ele, e a confirmação pode ou não ter chegado.</translation>
    </message>
    <message>
        <source>Broker %1 took over without it. It is lost if its transaction commits.</source>
        <translation>O broker %1 assumiu sem ele. Ele estará perdido se a sua transação for commitada.</translation>
    </message>
    <message>
        <source>Broker %1 took over without this copy, but its producer wrote the record more than once.</source>
        <translation>O broker %1 assumiu sem esta cópia, mas o produtor escreveu o registro mais de uma vez.</translation>
    </message>
    <message>
        <source>Its transaction was aborted, so read_committed consumers skip it.</source>
        <translation>A transação dele foi abortada, então os consumidores read_committed o pulam.</translation>
    </message>
    <message>
        <source>It was deleted: the log now starts after it.</source>
        <translation>Ele foi apagado: o log agora começa depois dele.</translation>
    </message>
    <message>
        <source>Compaction has removed it.</source>
        <translation>A compactação o removeu.</translation>
    </message>
    <message>
        <source>It is a marker that ends a transaction. Consumers never see it.</source>
        <translation>Ele é um marcador que encerra uma transação. Os consumidores nunca o veem.</translation>
    </message>
    <message>
        <source>It is a duplicate of offset %1: its producer did not learn that the first write had succeeded, and sent it again.</source>
        <translation>Ele é uma duplicata do offset %1: o produtor não soube que a primeira escrita tinha dado certo, e o enviou de novo.</translation>
    </message>
    <message>
        <source>The leader has it, but it is above the high watermark, so no consumer can fetch it yet.</source>
        <translation>O líder o tem, mas ele está acima do high watermark, então nenhum consumidor pode buscá-lo ainda.</translation>
    </message>
    <message>
        <source>It is in the log, but the trace does not know who wrote it.</source>
        <translation>Ele está no log, mas o rastro não sabe quem o escreveu.</translation>
    </message>
    <message>
        <source>It is stored, but its transaction is still open.</source>
        <translation>Ele está gravado, mas a sua transação ainda está aberta.</translation>
    </message>
    <message>
        <source>It is stored, and consumers can fetch it.</source>
        <translation>Ele está gravado, e os consumidores podem buscá-lo.</translation>
    </message>
    <message>
        <source>Broker %1 took over without it. Its producer may have written it more than once, so the trace does not know whether it is lost.</source>
        <translation>O broker %1 assumiu sem ele. O produtor pode tê-lo escrito mais de uma vez, então o rastro não sabe se ele foi perdido.</translation>
    </message>
    <message>
        <source>A member&apos;s session was ended early, on request.</source>
        <translation>A sessão de um membro foi encerrada antes da hora, a pedido.</translation>
    </message>
    <message>
        <source>It was ended early, on request, as if it had timed out. Its producer cannot commit it any more.</source>
        <translation>Ela foi encerrada antes da hora, a pedido, como se tivesse expirado. O produtor não pode mais commitá-la.</translation>
    </message>
    <message>
        <source>Its session was ended early, on request, as if it had timed out.</source>
        <translation>A sessão dele foi encerrada antes da hora, a pedido, como se tivesse expirado.</translation>
    </message>
    <message>
        <source>Kill it as its commit is stored</source>
        <translation>Matar quando o commit é gravado</translation>
    </message>
    <message>
        <source>Kill it as its transaction&apos;s end is stored</source>
        <translation>Matar quando o fim da transação é gravado</translation>
    </message>
    <message>
        <source>Kill it as its commit arrives</source>
        <translation>Matar quando o commit chega</translation>
    </message>
    <message>
        <source>Kill it just after a write</source>
        <translation>Matar logo após uma escrita</translation>
    </message>
    <message>
        <source>Kill it just after a fetch</source>
        <translation>Matar logo após um fetch</translation>
    </message>
    <message>
        <source>Hold its writes, and kill it if it commits past them</source>
        <translation>Reter as escritas, e matar se fizer commit além delas</translation>
    </message>
    <message>
        <source>Lose the reply to a write</source>
        <translation>Perder a resposta de uma escrita</translation>
    </message>
    <message>
        <source>Fail its writes with an error that clients retry</source>
        <translation>Falhar as escritas com um erro que os clientes repetem</translation>
    </message>
    <message>
        <source>Lose the reply to a commit</source>
        <translation>Perder a resposta de um commit</translation>
    </message>
    <message>
        <source>Lose the reply to a transaction&apos;s end</source>
        <translation>Perder a resposta do fim de uma transação</translation>
    </message>
    <message>
        <source>Fail its writes with an error that clients do not retry</source>
        <translation>Falhar as escritas com um erro que os clientes não repetem</translation>
    </message>
    <message>
        <source>Start a second instance in mid-batch</source>
        <translation>Iniciar uma segunda instância no meio de um batch</translation>
    </message>
    <message>
        <source>Stop it with SIGTERM in mid-batch</source>
        <translation>Parar com SIGTERM no meio de um batch</translation>
    </message>
    <message>
        <source>Freeze it, let another instance take over, and thaw it</source>
        <translation>Congelar, deixar outra instância assumir e descongelar</translation>
    </message>
    <message>
        <source>Hold the followers, then kill the leader</source>
        <translation>Reter os seguidores e matar o líder</translation>
    </message>
    <message>
        <source>Kill its coordinator</source>
        <translation>Matar o coordenador</translation>
    </message>
    <message>
        <source>A drill cannot use a topic with the name &quot;%1&quot;.</source>
        <translation>Um ensaio não pode usar um tópico com o nome &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The topic %1 is named twice.</source>
        <translation>O tópico %1 aparece duas vezes.</translation>
    </message>
    <message>
        <source>Without an input, there are no records to feed, and no order to hold the output to.</source>
        <translation>Sem uma entrada, não há registros para enviar, nem ordem para exigir da saída.</translation>
    </message>
    <message>
        <source>Order is kept for each key, so the id cannot be the key.</source>
        <translation>A ordem vale para cada chave, então o id não pode ser a chave.</translation>
    </message>
    <message>
        <source>There is no strike &quot;%1&quot;. The strikes are: %2.</source>
        <translation>Não existe o golpe &quot;%1&quot;. Os golpes são: %2.</translation>
    </message>
    <message>
        <source>The strike %1 needs an input.</source>
        <translation>O golpe %1 precisa de uma entrada.</translation>
    </message>
    <message>
        <source>It writes with acks=0, so it never learns whether a record was stored.</source>
        <translation>Ele escreve com acks=0, então nunca fica sabendo se um registro foi gravado.</translation>
    </message>
    <message>
        <source>It writes with acks=1, so a record counts as written while only the leader has it.</source>
        <translation>Ele escreve com acks=1, então um registro conta como escrito quando só o líder o tem.</translation>
    </message>
    <message>
        <source>Have the producer wait for all in-sync replicas: %1.</source>
        <translation>Faça o produtor esperar por todas as réplicas em sincronia: %1.</translation>
    </message>
    <message>
        <source>Turn on idempotence, so that brokers recognise a retry: %1.</source>
        <translation>Ligue a idempotência, para que os brokers reconheçam uma nova tentativa: %1.</translation>
    </message>
    <message>
        <source>It stores its position before the work is done, so a crash in between skips records.</source>
        <translation>Ele guarda a posição antes de terminar o trabalho, então uma queda nesse intervalo pula registros.</translation>
    </message>
    <message>
        <source>Store the position after the work, or in one transaction with it.</source>
        <translation>Guarde a posição depois do trabalho, ou na mesma transação que ele.</translation>
    </message>
    <message>
        <source>It commits on a timer, as auto-commit does. That commits what was fetched, even while a worker thread or the producer&apos;s queue still has it.</source>
        <translation>Ele faz commit em intervalos fixos, como o auto-commit. Isso confirma o que foi buscado, mesmo que ainda esteja em outra thread ou na fila do produtor.</translation>
    </message>
    <message>
        <source>Turn off auto-commit, and commit only the offsets of records that are finished.</source>
        <translation>Desligue o auto-commit e faça commit só dos offsets de registros concluídos.</translation>
    </message>
    <message>
        <source>It commits offsets before their writes are acknowledged, so a crash in between loses those records.</source>
        <translation>Ele faz commit dos offsets antes de as escritas serem confirmadas, então uma queda nesse intervalo perde esses registros.</translation>
    </message>
    <message>
        <source>Commit after the writes are acknowledged: write, flush the producer, and only then commit.</source>
        <translation>Faça commit depois que as escritas forem confirmadas: escreva, faça flush do produtor e só então faça commit.</translation>
    </message>
    <message>
        <source>It commits offsets before their records are finished, so a crash in between skips them.</source>
        <translation>Ele faz commit dos offsets antes de concluir os registros, então uma queda nesse intervalo os pula.</translation>
    </message>
    <message>
        <source>Commit after the records are processed.</source>
        <translation>Faça commit depois de processar os registros.</translation>
    </message>
    <message>
        <source>It passes over some records even without a fault.</source>
        <translation>Ele deixa passar alguns registros mesmo sem nenhuma falha.</translation>
    </message>
    <message>
        <source>Write an output for every input. If it drops some on purpose, give the drill only records that it keeps, with --records.</source>
        <translation>Escreva uma saída para cada entrada. Se ele descarta algumas de propósito, dê ao ensaio só registros que ele aproveita, com --records.</translation>
    </message>
    <message>
        <source>The topic let a write succeed with too few copies.</source>
        <translation>O tópico deixou uma escrita ter sucesso com poucas cópias.</translation>
    </message>
    <message>
        <source>Give the topic three replicas and min.insync.replicas=2.</source>
        <translation>Dê ao tópico três réplicas e min.insync.replicas=2.</translation>
    </message>
    <message>
        <source>When its partitions are revoked, it commits records that it has not finished.</source>
        <translation>Quando as partições dele são revogadas, ele faz commit de registros que não concluiu.</translation>
    </message>
    <message>
        <source>On revocation, finish the records in hand before you commit, or commit only those that are finished.</source>
        <translation>Na revogação, conclua os registros em andamento antes do commit, ou faça commit só dos concluídos.</translation>
    </message>
    <message>
        <source>At SIGTERM, it commits records that it has not finished.</source>
        <translation>Ao receber SIGTERM, ele faz commit de registros que não concluiu.</translation>
    </message>
    <message>
        <source>At SIGTERM, finish the records in hand before you commit or close the consumer, or commit only those that are finished.</source>
        <translation>Ao receber SIGTERM, conclua os registros em andamento antes de fazer commit ou fechar o consumidor, ou faça commit só dos concluídos.</translation>
    </message>
    <message>
        <source>After a transaction fails, it goes on from where it had read to.</source>
        <translation>Depois que uma transação falha, ele continua de onde tinha lido.</translation>
    </message>
    <message>
        <source>Check each write for delivery errors. After an abort, seek back to the committed offsets, or exit.</source>
        <translation>Verifique os erros de entrega de cada escrita. Depois de abortar, volte aos offsets do último commit, ou encerre.</translation>
    </message>
    <message>
        <source>It commits records whose writes have failed.</source>
        <translation>Ele faz commit de registros cujas escritas falharam.</translation>
    </message>
    <message>
        <source>It gives several outputs with one id even without a fault.</source>
        <translation>Ele gera várias saídas com o mesmo id mesmo sem nenhuma falha.</translation>
    </message>
    <message>
        <source>Write one output for each input, or promise only at-least-once.</source>
        <translation>Escreva uma saída para cada entrada, ou prometa só at-least-once.</translation>
    </message>
    <message>
        <source>It retries a write whose reply was lost. Without idempotence, the broker stores that write again.</source>
        <translation>Ele repete uma escrita cuja resposta se perdeu. Sem idempotência, o broker grava essa escrita de novo.</translation>
    </message>
    <message>
        <source>It sends a record again by itself, after a write whose outcome was unknown.</source>
        <translation>Ele mesmo reenvia um registro, depois de uma escrita de resultado desconhecido.</translation>
    </message>
    <message>
        <source>Kafka delivers a record again until its offset is committed, and each delivery has an effect of its own.</source>
        <translation>O Kafka entrega um registro de novo até que haja commit do offset dele, e cada entrega tem o seu próprio efeito.</translation>
    </message>
    <message>
        <source>Make the record&apos;s id a unique key, and skip an insert that conflicts with it.</source>
        <translation>Faça do id do registro uma chave única, e ignore a inserção que conflitar com ela.</translation>
    </message>
    <message>
        <source>Its writes and its commit are separate steps. What it wrote since its last commit is written again by the next reader.</source>
        <translation>As escritas e o commit dele são passos separados. O que ele escreveu desde o último commit é escrito de novo pelo próximo leitor.</translation>
    </message>
    <message>
        <source>Write the records and the offsets in one transaction, or promise only at-least-once.</source>
        <translation>Escreva os registros e os offsets em uma só transação, ou prometa só at-least-once.</translation>
    </message>
    <message>
        <source>It commits its offsets outside its transaction, so the writes can count without them.</source>
        <translation>Ele faz commit dos offsets fora da transação, então as escritas podem valer sem eles.</translation>
    </message>
    <message>
        <source>Send the offsets to the transaction, with sendOffsetsToTransaction, and do not commit them through the consumer.</source>
        <translation>Envie os offsets para a transação, com sendOffsetsToTransaction, e não faça commit deles pelo consumidor.</translation>
    </message>
    <message>
        <source>An instance that had lost its partitions could still commit its transaction.</source>
        <translation>Uma instância que tinha perdido as partições ainda conseguiu fazer commit da transação.</translation>
    </message>
    <message>
        <source>Send the offsets with the consumer&apos;s group metadata, as it was when the records were read. Abort the transaction when partitions are revoked.</source>
        <translation>Envie os offsets com os metadados de grupo do consumidor, como estavam quando os registros foram lidos. Aborte a transação quando as partições forem revogadas.</translation>
    </message>
    <message>
        <source>It processes records again whose transaction was committed.</source>
        <translation>Ele processa de novo registros cuja transação já teve commit.</translation>
    </message>
    <message>
        <source>Put each record&apos;s offset in the same transaction as its output. After an error, go on from the committed offsets.</source>
        <translation>Ponha o offset de cada registro na mesma transação que a saída dele. Depois de um erro, continue dos offsets do último commit.</translation>
    </message>
    <message>
        <source>Without idempotence, a write that is retried lands behind those that were sent after it.</source>
        <translation>Sem idempotência, uma escrita repetida fica atrás das que foram enviadas depois dela.</translation>
    </message>
    <message>
        <source>It repeats a failed write after later ones with the same key have succeeded.</source>
        <translation>Ele repete uma escrita que falhou depois que outras mais novas, com a mesma chave, tiveram sucesso.</translation>
    </message>
    <message>
        <source>After a failed write, repeat all records from that one on.</source>
        <translation>Depois de uma escrita que falhou, repita todos os registros a partir dela.</translation>
    </message>
    <message>
        <source>It probably works on several records of one key at once, as a thread pool does.</source>
        <translation>Ele provavelmente trabalha em vários registros da mesma chave ao mesmo tempo, como faz um pool de threads.</translation>
    </message>
    <message>
        <source>Give all records of one key to the same worker, in their order.</source>
        <translation>Entregue todos os registros de uma chave à mesma thread, em ordem.</translation>
    </message>
    <message>
        <source>Neither the end of the faults nor a restart lets it go on.</source>
        <translation>Nem o fim das falhas nem um reinício o fazem continuar.</translation>
    </message>
    <message>
        <source>See the end of its output for what it waits for, or fails on. Have it recover from whatever a crash leaves behind.</source>
        <translation>Veja no fim da saída dele o que ele espera, ou onde falha. Faça-o se recuperar de tudo o que uma queda deixa para trás.</translation>
    </message>
    <message>
        <source>The drill&apos;s cluster failed: %1</source>
        <translation>O cluster do ensaio falhou: %1</translation>
    </message>
    <message>
        <source>A drill needs its cluster for itself, without the demo shop.</source>
        <translation>Um ensaio precisa do cluster só para si, sem a loja de demonstração.</translation>
    </message>
    <message>
        <source>Several strikes, with no rest between them</source>
        <translation>Vários golpes, sem descanso entre eles</translation>
    </message>
    <message>
        <source>It exited by itself once, with status %2, and was restarted.</source>
        <translation>Ele encerrou sozinho uma vez, com status %2, e foi reiniciado.</translation>
    </message>
    <message>
        <source>It exited by itself %1 times, the last time with status %2, and was restarted.</source>
        <translation>Ele encerrou sozinho %1 vezes, a última com status %2, e foi reiniciado.</translation>
    </message>
    <message>
        <source>The drill ended the session of each dead instance at once. Kafka would have waited up to %1 each time.</source>
        <translation>O ensaio encerrou na hora a sessão de cada instância morta. O Kafka teria esperado até %1 a cada vez.</translation>
    </message>
    <message>
        <source>The drill aborted what a dead instance had left of a transaction. Kafka would have waited up to %1 for that.</source>
        <translation>O ensaio abortou a transação que uma instância morta deixou aberta. O Kafka teria esperado até %1 por isso.</translation>
    </message>
    <message>
        <source>The drill ended before this strike.</source>
        <translation>O ensaio terminou antes deste golpe.</translation>
    </message>
    <message>
        <source>The drill could not judge %1.</source>
        <translation>O ensaio não conseguiu avaliar %1.</translation>
    </message>
    <message>
        <source>No strike fired, so %1 was not put to the test.</source>
        <translation>Nenhum golpe foi aplicado, então %1 não foi posto à prova.</translation>
    </message>
    <message>
        <source>%1 lost and repeated none of %2 records. Strikes that fired: %3 of %4.</source>
        <translation>%1 não perdeu nem repetiu nenhum dos %2 registros. Golpes aplicados: %3 de %4.</translation>
    </message>
    <message>
        <source>%1 lost none of %2 records. Strikes that fired: %3 of %4.</source>
        <translation>%1 não perdeu nenhum dos %2 registros. Golpes aplicados: %3 de %4.</translation>
    </message>
    <message>
        <source>It never fetched %1, offset %2.</source>
        <translation>Ele nunca buscou %1, offset %2.</translation>
    </message>
    <message>
        <source>It fetched %1, offset %2.</source>
        <translation>Ele buscou %1, offset %2.</translation>
    </message>
    <message>
        <source>It fetched %1, offsets %2 to %3.</source>
        <translation>Ele buscou %1, offsets %2 a %3.</translation>
    </message>
    <message>
        <source>Record %1 has no output, and the group has committed past it.</source>
        <translation>O registro %1 não tem saída, e o grupo fez commit além dele.</translation>
    </message>
    <message>
        <source>Record %1 has no output, and the program has gone on past it.</source>
        <translation>O registro %1 não tem saída, e o programa seguiu além dele.</translation>
    </message>
    <message>
        <source>Under the key %1, offset %2 came out before offset %3.</source>
        <translation>Na chave %1, o offset %2 saiu antes do offset %3.</translation>
    </message>
    <message>
        <source>Record %1 came out again.</source>
        <translation>O registro %1 saiu de novo.</translation>
    </message>
    <message>
        <source>%1 loses records: %2 of %3 never reached %4.</source>
        <translation>%1 perde registros: %2 de %3 nunca chegaram a %4.</translation>
    </message>
    <message>
        <source>%1 loses records: %2 of %3 never reached the output.</source>
        <translation>%1 perde registros: %2 de %3 nunca chegaram à saída.</translation>
    </message>
    <message>
        <source>%1 repeats records: %2 of %3 reached %4 more than once.</source>
        <translation>%1 repete registros: %2 de %3 chegaram a %4 mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 repeats records: %2 of %3 reached the output more than once.</source>
        <translation>%1 repete registros: %2 de %3 chegaram à saída mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 reorders records: %2 of %3 overtook an earlier one with the same key.</source>
        <translation>%1 troca a ordem dos registros: %2 de %3 ultrapassaram um anterior com a mesma chave.</translation>
    </message>
    <message>
        <source>%1 loses records: %2 of %3 that were acknowledged are gone.</source>
        <translation>%1 perde registros: %2 de %3 que foram confirmados sumiram.</translation>
    </message>
    <message>
        <source>%1 repeats records: %2 of %3 were stored more than once.</source>
        <translation>%1 repete registros: %2 de %3 foram gravados mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 is stuck: %2 of %3 records still wait for it.</source>
        <translation>%1 está travado: %2 de %3 registros ainda esperam por ele.</translation>
    </message>
    <message>
        <source>With no fault left, a fresh instance made no progress for %1 either.</source>
        <translation>Sem nenhuma falha restante, uma nova instância também ficou %1 sem progresso.</translation>
    </message>
    <message>
        <source>Record %1 is a tombstone, so it has no field “%2” for the id. Remove the record, or put the id in the key or in a header.</source>
        <translation>O registro %1 é um tombstone, e por isso não tem um campo “%2” para o id. Remova o registro, ou ponha o id na chave ou em um cabeçalho.</translation>
    </message>
    <message>
        <source>Record %1 is larger than 4 MiB, or nested more than 100 levels deep, so its field “%2” cannot hold the id. Use a simpler record.</source>
        <translation>O registro %1 tem mais de 4 MiB, ou mais de 100 níveis de aninhamento, e por isso o campo “%2” não pode levar o id. Use um registro mais simples.</translation>
    </message>
    <message>
        <source>The value of record %1 is not a JSON object, so it has no field “%2” for the id. Put the id in the key or in a header.</source>
        <translation>O valor do registro %1 não é um objeto JSON, e por isso não tem um campo “%2” para o id. Ponha o id na chave ou em um cabeçalho.</translation>
    </message>
    <message>
        <source>In record %1, “%2” does not lead to a string or a number, so it cannot hold the id. Name another field.</source>
        <translation>No registro %1, “%2” não leva a um texto nem a um número, e por isso não pode guardar o id. Indique outro campo.</translation>
    </message>
    <message>
        <source>The drill could not judge the program.</source>
        <translation>O simulado não conseguiu avaliar o programa.</translation>
    </message>
    <message>
        <source>The program failed without any fault, so the drill stopped before its strikes.</source>
        <translation>O programa errou sem que houvesse falha alguma, e por isso o simulado parou antes dos golpes.</translation>
    </message>
    <message>
        <source>No strike fired, so the promise was not put to the test.</source>
        <translation>Nenhum golpe foi aplicado, e por isso a promessa não foi posta à prova.</translation>
    </message>
    <message>
        <source>Only %1 of %2 records arrived, which is too few to judge by.</source>
        <translation>Só %1 de %2 registros chegaram, o que é pouco para avaliar.</translation>
    </message>
    <message>
        <source>No record was lost.</source>
        <translation>Nenhum registro foi perdido.</translation>
    </message>
    <message>
        <source>No record was lost or repeated.</source>
        <translation>Nenhum registro foi perdido nem repetido.</translation>
    </message>
    <message>
        <source>The records of each key kept their order.</source>
        <translation>Os registros de cada chave mantiveram a ordem.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>It made no progress for %1, so the drill restarted it.</source>
        <translation>Ele ficou %1 sem progresso, então o ensaio o reiniciou.</translation>
    </message>
    <message>
        <source>In the round %1, it made no progress for %2. It went on after a restart.</source>
        <translation>Na rodada %1, ele ficou %2 sem progresso. Continuou depois de um reinício.</translation>
    </message>
    <message>
        <source>It still ran %1 after SIGTERM, and was killed.</source>
        <translation>Ele ainda rodava %1 depois do SIGTERM, e foi morto.</translation>
    </message>
    <message>
        <source>The output command failed at the end. %1</source>
        <translation>O comando de saída falhou no fim. %1</translation>
    </message>
    <message>
        <source>The drill could not read the output to its end.</source>
        <translation>O ensaio não conseguiu ler a saída até o fim.</translation>
    </message>
    <message>
        <source>It exited with status %1, and was restarted.</source>
        <translation>Ele encerrou com status %1 e foi reiniciado.</translation>
    </message>
    <message>
        <source>The drill&apos;s cluster did not get back in sync.</source>
        <translation>O cluster do ensaio não voltou a ficar em sincronia.</translation>
    </message>
    <message>
        <source>One of its writes was stored, but the connection broke before the reply.</source>
        <translation>Uma das escritas dele foi gravada, mas a conexão caiu antes da resposta.</translation>
    </message>
    <message>
        <source>Its commit was stored, but the connection broke before the reply.</source>
        <translation>O commit dele foi gravado, mas a conexão caiu antes da resposta.</translation>
    </message>
    <message>
        <source>The end of its transaction was stored, but the connection broke before the reply.</source>
        <translation>O fim da transação dele foi gravado, mas a conexão caiu antes da resposta.</translation>
    </message>
    <message>
        <source>For a moment its writes failed with %1, which clients retry.</source>
        <translation>Por um momento, as escritas dele falharam com %1, que os clientes repetem.</translation>
    </message>
    <message>
        <source>For a moment its writes failed with %1, which clients do not retry.</source>
        <translation>Por um momento, as escritas dele falharam com %1, que os clientes não repetem.</translation>
    </message>
    <message>
        <source>Its output has only one replica.</source>
        <translation>A saída dele tem só uma réplica.</translation>
    </message>
    <message>
        <source>It wrote to broker %1, whose followers had fallen behind.</source>
        <translation>Ele escreveu no broker %1, cujos seguidores tinham ficado para trás.</translation>
    </message>
    <message>
        <source>Broker %1 was killed, and a follower took over without that write.</source>
        <translation>O broker %1 foi morto, e um seguidor assumiu sem essa escrita.</translation>
    </message>
    <message>
        <source>Broker %1, the coordinator of its transaction, was killed.</source>
        <translation>O broker %1, coordenador da transação dele, foi morto.</translation>
    </message>
    <message>
        <source>Broker %1, the coordinator of its group, was killed.</source>
        <translation>O broker %1, coordenador do grupo dele, foi morto.</translation>
    </message>
    <message>
        <source>It has no group and no transactions.</source>
        <translation>Ele não tem grupo nem transações.</translation>
    </message>
    <message>
        <source>It added offset %1 of %2 to its transaction.</source>
        <translation>Ele adicionou o offset %1 de %2 à transação.</translation>
    </message>
    <message>
        <source>It was killed before it could end that transaction.</source>
        <translation>Ele foi morto antes de poder terminar essa transação.</translation>
    </message>
    <message>
        <source>It was killed. Its successor began at %1.</source>
        <translation>Ele foi morto. O sucessor começou em %1.</translation>
    </message>
    <message>
        <source>It was killed as it asked to end a transaction, which stayed open.</source>
        <translation>Ele foi morto ao pedir o fim de uma transação, que ficou aberta.</translation>
    </message>
    <message>
        <source>It asked to commit offset %1 of %2.</source>
        <translation>Ele pediu o commit do offset %1 de %2.</translation>
    </message>
    <message>
        <source>It was killed before that was stored. Its successor began at the commit before.</source>
        <translation>Ele foi morto antes de isso ser gravado. O sucessor começou no commit anterior.</translation>
    </message>
    <message>
        <source>The end of its transaction was stored, and it was killed before it heard so.</source>
        <translation>O fim da transação dele foi gravado, e ele foi morto antes de saber disso.</translation>
    </message>
    <message>
        <source>Its offsets were not in that transaction, so its successor began at the commit before.</source>
        <translation>Os offsets dele não estavam nessa transação, então o sucessor começou no commit anterior.</translation>
    </message>
    <message>
        <source>One of its writes was stored, and it was killed before it heard so.</source>
        <translation>Uma das escritas dele foi gravada, e ele foi morto antes de saber disso.</translation>
    </message>
    <message>
        <source>It was killed just after a fetch.</source>
        <translation>Ele foi morto logo após um fetch.</translation>
    </message>
    <message>
        <source>The brokers left its writes waiting, while more input came.</source>
        <translation>Os brokers deixaram as escritas dele esperando, enquanto chegavam mais entradas.</translation>
    </message>
    <message>
        <source>It was killed, and its waiting writes went with it.</source>
        <translation>Ele foi morto, e as escritas que esperavam se foram com ele.</translation>
    </message>
    <message>
        <source>It did not commit past them, so they went on.</source>
        <translation>Ele não fez commit além delas, então elas seguiram.</translation>
    </message>
    <message>
        <source>A second instance cannot run: it exited with status %1.</source>
        <translation>Uma segunda instância não consegue rodar: ela encerrou com status %1.</translation>
    </message>
    <message>
        <source>A second instance did not join the group.</source>
        <translation>Uma segunda instância não entrou no grupo.</translation>
    </message>
    <message>
        <source>It joins no group, so two instances would not share the work.</source>
        <translation>Ele não entra em nenhum grupo, então duas instâncias não dividiriam o trabalho.</translation>
    </message>
    <message>
        <source>A second instance was started, while the first was in mid-batch.</source>
        <translation>Uma segunda instância foi iniciada, enquanto a primeira estava no meio de um batch.</translation>
    </message>
    <message>
        <source>A second instance cannot run: it has the first one&apos;s transactional.id or group.instance.id.</source>
        <translation>Uma segunda instância não consegue rodar: ela tem o transactional.id ou o group.instance.id da primeira.</translation>
    </message>
    <message>
        <source>It joined the group, so the first had to give up partitions.</source>
        <translation>Ela entrou no grupo, então a primeira teve de ceder partições.</translation>
    </message>
    <message>
        <source>It got SIGTERM in mid-batch.</source>
        <translation>Ele recebeu SIGTERM no meio de um batch.</translation>
    </message>
    <message>
        <source>It exited, and was restarted.</source>
        <translation>Ele encerrou e foi reiniciado.</translation>
    </message>
    <message>
        <source>It did not exit in time, so it was killed and restarted.</source>
        <translation>Ele não encerrou a tempo, então foi morto e reiniciado.</translation>
    </message>
    <message>
        <source>It froze in mid-batch, and its session ended.</source>
        <translation>Ele congelou no meio de um batch, e a sessão dele terminou.</translation>
    </message>
    <message>
        <source>A second instance took over, from the last commit.</source>
        <translation>Uma segunda instância assumiu, a partir do último commit.</translation>
    </message>
    <message>
        <source>The first one woke up, and went on with its batch.</source>
        <translation>A primeira acordou e continuou o seu batch.</translation>
    </message>
    <message>
        <source>It writes nothing to Kafka.</source>
        <translation>Ele não escreve nada no Kafka.</translation>
    </message>
    <message>
        <source>It uses no transactions.</source>
        <translation>Ele não usa transações.</translation>
    </message>
    <message>
        <source>It commits no offsets to Kafka.</source>
        <translation>Ele não faz commit de offsets no Kafka.</translation>
    </message>
    <message>
        <source>The request to strike did not come in time.</source>
        <translation>A requisição a ser golpeada não chegou a tempo.</translation>
    </message>
    <message>
        <source>It committed offset %1 of %2.</source>
        <translation>Ele fez commit do offset %1 de %2.</translation>
    </message>
    <message>
        <source>It committed offset %1 of %2, while 1 record before that had no output yet.</source>
        <translation>Ele fez commit do offset %1 de %2, quando 1 registro anterior ainda não tinha saída.</translation>
    </message>
    <message>
        <source>It committed offset %1 of %2, while %3 records before that had no output yet.</source>
        <translation>Ele fez commit do offset %1 de %2, quando %3 registros anteriores ainda não tinham saída.</translation>
    </message>
    <message>
        <source>It writes with acks=0. Kafka then acknowledges nothing, and any fault can lose its records. Set acks=all.</source>
        <translation>Ele escreve com acks=0. Assim o Kafka não confirma nada, e qualquer falha pode perder os registros dele. Use acks=all.</translation>
    </message>
    <message>
        <source>It exited %1 times before its first output, the last time with status %2.</source>
        <translation>Ele encerrou %1 vezes antes da primeira saída, a última com status %2.</translation>
    </message>
    <message>
        <source>It connected, but wrote nothing within %1.</source>
        <translation>Ele se conectou, mas não escreveu nada em %1.</translation>
    </message>
    <message>
        <source>It connects to %1, which is not the drill&apos;s cluster. Have it take the address from KAFKA_BOOTSTRAP_SERVERS.</source>
        <translation>Ele se conecta a %1, que não é o cluster do ensaio. Faça-o pegar o endereço em KAFKA_BOOTSTRAP_SERVERS.</translation>
    </message>
    <message>
        <source>It looks for Kafka at another address. Have it take the address from KAFKA_BOOTSTRAP_SERVERS.</source>
        <translation>Ele procura o Kafka em outro endereço. Faça-o pegar o endereço em KAFKA_BOOTSTRAP_SERVERS.</translation>
    </message>
    <message>
        <source>It exited with status %1, before it had connected to the cluster.</source>
        <translation>Ele encerrou com status %1, antes de se conectar ao cluster.</translation>
    </message>
    <message>
        <source>It did not connect within %1. Have it take the cluster&apos;s address from KAFKA_BOOTSTRAP_SERVERS, or if it only starts slowly, raise --start-timeout.</source>
        <translation>Ele não se conectou em %1. Faça-o pegar o endereço do cluster em KAFKA_BOOTSTRAP_SERVERS ou, se ele só demora para iniciar, aumente --start-timeout.</translation>
    </message>
    <message>
        <source>It had not connected after %1. The cluster&apos;s address is in KAFKA_BOOTSTRAP_SERVERS.</source>
        <translation>Ele não tinha se conectado depois de %1. O endereço do cluster está em KAFKA_BOOTSTRAP_SERVERS.</translation>
    </message>
    <message>
        <source>It asks for %1, but the drill feeds %2. Name the topic that it reads with --input.</source>
        <translation>Ele pede %1, mas o ensaio alimenta %2. Informe com --input o tópico que ele lê.</translation>
    </message>
    <message>
        <source>Its output has ids that the drill did not feed, such as %1. It must pass on each input&apos;s id.</source>
        <translation>A saída dele tem ids que o ensaio não enviou, como %1. Ele precisa repassar o id de cada entrada.</translation>
    </message>
    <message>
        <source>Its records in %1 have no id at %2, such as: %3. Pass on each input&apos;s id, or say where it is with --output-id.</source>
        <translation>Os registros dele em %1 não têm id em %2, por exemplo: %3. Repasse o id de cada entrada, ou diga onde ele está com --output-id.</translation>
    </message>
    <message>
        <source>The output command never succeeded. %1</source>
        <translation>O comando de saída nunca teve sucesso. %1</translation>
    </message>
    <message>
        <source>It writes to %1, but the drill reads %2. Name the topic that it writes with --output.</source>
        <translation>Ele escreve em %1, mas o ensaio lê %2. Informe com --output o tópico em que ele escreve.</translation>
    </message>
    <message>
        <source>It reads and commits %1, but none of those records reaches the output. If it needs other records, give some with --records.</source>
        <translation>Ele lê %1 e faz commit, mas nenhum desses registros chega à saída. Se ele precisa de outros registros, forneça alguns com --records.</translation>
    </message>
    <message>
        <source>After a restart, it begins before records that it has already done.</source>
        <translation>Depois de um reinício, ele começa antes de registros que já concluiu.</translation>
    </message>
    <message>
        <source>Store the next offset in the same transaction as the record&apos;s effect, and begin there.</source>
        <translation>Guarde o próximo offset na mesma transação que o efeito do registro, e comece dali.</translation>
    </message>
    <message>
        <source>Record %1 reached %2, but never %3.</source>
        <translation>O registro %1 chegou a %2, mas nunca a %3.</translation>
    </message>
    <message>
        <source>It reads %1, but gave no output within %2. If it is only slow, raise --start-timeout.</source>
        <translation>Ele lê %1, mas não gerou saída em %2. Se ele é só lento, aumente --start-timeout.</translation>
    </message>
    <message>
        <source>It connected, but did not read %1 within %2. If it only starts slowly, raise --start-timeout.</source>
        <translation>Ele se conectou, mas não leu %1 em %2. Se ele só demora para iniciar, aumente --start-timeout.</translation>
    </message>
    <message>
        <source>Check each write for delivery errors. After one, write again or exit, but do not commit. If it writes such records to a dead-letter topic, name that with --output too.</source>
        <translation>Verifique os erros de entrega de cada escrita. Depois de um erro, escreva de novo ou encerre, mas não faça commit. Se ele escreve esses registros em um tópico de mensagens mortas, informe-o também com --output.</translation>
    </message>
    <message>
        <source>A second instance made no progress beside the frozen one.</source>
        <translation>Uma segunda instância não progrediu ao lado da congelada.</translation>
    </message>
    <message>
        <source>Flags for the whole batch, in the lowest seven bits.</source>
        <translation>Indicadores do batch inteiro, nos sete bits mais baixos.</translation>
    </message>
    <message>
        <source>The codec of the records: 0 is none, 1 gzip, 2 snappy, 3 lz4 and 4 zstd.</source>
        <translation>O codec dos registros: 0 é nenhum, 1 gzip, 2 snappy, 3 lz4 e 4 zstd.</translation>
    </message>
    <message>
        <source>Whose clock counts: 0 for the producer’s, and 1 for the broker’s.</source>
        <translation>Qual relógio vale: 0 para o do produtor e 1 para o do broker.</translation>
    </message>
    <message>
        <source>Whether the batch belongs to a transaction.</source>
        <translation>Se o batch pertence a uma transação.</translation>
    </message>
    <message>
        <source>Whether it holds a note of Kafka’s own, such as a transaction’s marker, which no application gets.</source>
        <translation>Se ele traz uma nota do próprio Kafka, como o marcador de uma transação, que nenhuma aplicação recebe.</translation>
    </message>
    <message>
        <source>Whether baseTimestamp is the time after which compaction may remove the batch’s tombstones or marker.</source>
        <translation>Se baseTimestamp é o momento a partir do qual a compactação pode remover os tombstones ou o marcador do batch.</translation>
    </message>
    <message>
        <source>The batch’s first offset, which the leader wrote here when it appended the batch.</source>
        <translation>O primeiro offset do batch, que o líder escreveu aqui ao acrescentá-lo ao log.</translation>
    </message>
    <message>
        <source>How many bytes of the batch follow this field, and so where the next batch begins.</source>
        <translation>Quantos bytes do batch vêm depois deste campo e, portanto, onde começa o próximo batch.</translation>
    </message>
    <message>
        <source>The leader epoch in which the batch was appended, by which replicas find where their logs differ.</source>
        <translation>A época do líder em que o batch foi acrescentado, pela qual as réplicas acham onde os seus logs divergem.</translation>
    </message>
    <message>
        <source>The version of this format, which has been 2 since Kafka 0.11.</source>
        <translation>A versão deste formato, que é 2 desde o Kafka 0.11.</translation>
    </message>
    <message>
        <source>A CRC-32C checksum of all the bytes after it, so the three fields before magic can change without a new one.</source>
        <translation>Um checksum CRC-32C de todos os bytes seguintes, de modo que os três campos antes de magic podem mudar sem refazê-lo.</translation>
    </message>
    <message>
        <source>The batch’s last offset minus baseOffset, which stays the same when compaction removes records.</source>
        <translation>O último offset do batch menos baseOffset, que não muda quando a compactação remove registros.</translation>
    </message>
    <message>
        <source>The time from which the records’ timestamps count, in milliseconds since 1970.</source>
        <translation>O momento a partir do qual contam os timestamps dos registros, em milissegundos desde 1970.</translation>
    </message>
    <message>
        <source>The latest timestamp in the batch, which retention and the time index go by.</source>
        <translation>O timestamp mais recente do batch, pelo qual se guiam a retenção e o índice de tempo.</translation>
    </message>
    <message>
        <source>The idempotent or transactional producer that wrote it, or -1 for any other.</source>
        <translation>O produtor idempotente ou transacional que o escreveu, ou -1 para qualquer outro.</translation>
    </message>
    <message>
        <source>The producer epoch, by which the broker refuses an older instance of the same producer.</source>
        <translation>A época do produtor, pela qual o broker recusa uma instância mais antiga do mesmo produtor.</translation>
    </message>
    <message>
        <source>The producer’s own number for the first record, by which the broker recognises a retry.</source>
        <translation>O número que o produtor deu ao primeiro registro, pelo qual o broker reconhece um reenvio.</translation>
    </message>
    <message>
        <source>How many records follow.</source>
        <translation>Quantos registros vêm a seguir.</translation>
    </message>
    <message>
        <source>How many bytes follow, or -1 for null, as a varint: a number that takes fewer bytes the smaller it is.</source>
        <translation>Quantos bytes vêm a seguir, ou -1 para nulo, como varint: um número que ocupa menos bytes quanto menor for.</translation>
    </message>
    <message>
        <source>The version of the fields that follow.</source>
        <translation>A versão dos campos seguintes.</translation>
    </message>
    <message>
        <source>How many bytes follow.</source>
        <translation>Quantos bytes vêm a seguir.</translation>
    </message>
    <message>
        <source>A control record’s key says what kind of note it is.</source>
        <translation>A chave de um registro de controle diz que tipo de nota ele é.</translation>
    </message>
    <message>
        <source>The details of that note.</source>
        <translation>Os detalhes dessa nota.</translation>
    </message>
    <message>
        <source>0 aborts a transaction and 1 commits it, while higher numbers belong to KRaft.</source>
        <translation>0 aborta uma transação e 1 faz o commit dela, enquanto os números maiores são do KRaft.</translation>
    </message>
    <message>
        <source>The epoch of the transaction coordinator that wrote the marker, by which a replaced one is refused.</source>
        <translation>A época do coordenador de transações que escreveu o marcador, pela qual um coordenador substituído é recusado.</translation>
    </message>
    <message>
        <source>How many bytes of the record follow, as a varint: seven bits a byte, of twice the number, since the lowest bit is the sign.</source>
        <translation>Quantos bytes do registro vêm a seguir, como varint: sete bits por byte, do dobro do número, pois o bit mais baixo é o sinal.</translation>
    </message>
    <message>
        <source>Room for flags of the record, of which Kafka has none yet.</source>
        <translation>Espaço para indicadores do registro, que o Kafka ainda não usa.</translation>
    </message>
    <message>
        <source>Added to baseTimestamp, it gives the record’s timestamp, %1.</source>
        <translation>Somado a baseTimestamp, dá o timestamp do registro, %1.</translation>
    </message>
    <message>
        <source>It is ignored, since with LogAppendTime each record has the batch’s maxTimestamp.</source>
        <translation>É ignorado, pois com LogAppendTime cada registro tem o maxTimestamp do batch.</translation>
    </message>
    <message>
        <source>Added to baseOffset, it gives the record’s offset, %1.</source>
        <translation>Somado a baseOffset, dá o offset do registro, %1.</translation>
    </message>
    <message>
        <source>The record’s key, as the producer gave it.</source>
        <translation>A chave do registro, como o produtor a deu.</translation>
    </message>
    <message>
        <source>The record’s value, which is only bytes to the broker.</source>
        <translation>O valor do registro, que para o broker são só bytes.</translation>
    </message>
    <message>
        <source>How many headers follow, each a name and a value.</source>
        <translation>Quantos headers vêm a seguir, cada um com nome e valor.</translation>
    </message>
    <message>
        <source>A header’s name, in UTF-8.</source>
        <translation>O nome de um header, em UTF-8.</translation>
    </message>
    <message>
        <source>That header’s value.</source>
        <translation>O valor desse header.</translation>
    </message>
    <message>
        <source>The rest of the batch, which is too large to list.</source>
        <translation>O resto do batch, que é grande demais para listar.</translation>
    </message>
    <message>
        <source>One record, which stores only what differs from the batch’s header.</source>
        <translation>Um registro, que guarda só o que difere do cabeçalho do batch.</translation>
    </message>
    <message>
        <source>These bytes do not make the records that the batch’s header promises.</source>
        <translation>Estes bytes não formam os registros que o cabeçalho do batch promete.</translation>
    </message>
    <message>
        <source>These compressed records are not whole here, so they cannot be decompressed.</source>
        <translation>Estes registros comprimidos não estão inteiros aqui, então não podem ser descomprimidos.</translation>
    </message>
    <message>
        <source>These records cannot be decompressed here: they are damaged, or larger than 16 MiB.</source>
        <translation>Estes registros não podem ser descomprimidos aqui: estão danificados ou passam de 16 MiB.</translation>
    </message>
    <message>
        <source>All the records, compressed together with %1, which make %2 bytes when decompressed.</source>
        <translation>Todos os registros, comprimidos juntos com %1, que dão %2 bytes quando descomprimidos.</translation>
    </message>
    <message>
        <source>The bytes end in the middle of this field.</source>
        <translation>Os bytes acabam no meio deste campo.</translation>
    </message>
    <message>
        <source>After a header that is not valid, nothing tells what these bytes are.</source>
        <translation>Depois de um cabeçalho inválido, nada diz o que são estes bytes.</translation>
    </message>
    <message>
        <source>The Streams group %1 is not ready, so nothing is processed</source>
        <translation>O grupo de Streams %1 não está pronto, então nada é processado</translation>
    </message>
    <message>
        <source>Its members have had no tasks for %1. The reason: %2</source>
        <translation>Os seus membros estão sem tarefas há %1. O motivo: %2</translation>
    </message>
    <message>
        <source>Create the topics that it reads, and give those that it joins the same number of partitions. If its internal topics no longer fit, reset the application.</source>
        <translation>Crie os tópicos que ele lê, e dê o mesmo número de partições aos que ele junta. Se os seus tópicos internos não servem mais, faça o reset da aplicação.</translation>
    </message>
    <message>
        <source>A lock of %1 ran out in group %2</source>
        <translation>Um lock de %1 expirou no grupo %2</translation>
    </message>
    <message>
        <source>%3 locks ran out in group %2, last those of %1</source>
        <translation>%3 locks expiraram no grupo %2, por último os de %1</translation>
    </message>
    <message>
        <source>It worked for longer than its lock of %1, so its acknowledgement was refused. Such records are delivered, and processed, again.</source>
        <translation>Ele trabalhou por mais tempo que o seu lock de %1, então a sua confirmação foi recusada. Esses registros são entregues, e processados, de novo.</translation>
    </message>
    <message>
        <source>It stayed connected, but acknowledged nothing within its lock of %1. It is probably slow or stuck. Such records are delivered again.</source>
        <translation>Ele continuou conectado, mas não confirmou nada dentro do seu lock de %1. Provavelmente está lento ou travado. Esses registros são entregues de novo.</translation>
    </message>
    <message>
        <source>Take fewer records at a time, or renew their locks while working.</source>
        <translation>Pegue menos registros de cada vez, ou renove os locks enquanto trabalha.</translation>
    </message>
    <message>
        <source>Take fewer records at a time, renew their locks while working, or allow more time with this setting of the group.</source>
        <translation>Pegue menos registros de cada vez, renove os locks enquanto trabalha, ou dê mais tempo com esta configuração do grupo.</translation>
    </message>
    <message>
        <source>Group %3 gave up on 1 record of %2</source>
        <translation>O grupo %3 desistiu de 1 registro de %2</translation>
    </message>
    <message>
        <source>Group %3 gave up on %1 records of %2</source>
        <translation>O grupo %3 desistiu de %1 registros de %2</translation>
    </message>
    <message>
        <source>After %1 deliveries, a record that no member has accepted is archived. The group had no dead-letter topic, so nothing else tells of it.</source>
        <translation>Depois de %1 entregas, um registro que nenhum membro aceitou é arquivado. O grupo não tinha tópico de dead letters, então nada mais avisa disso.</translation>
    </message>
    <message>
        <source>Find out why members fail on such records. To keep track of them, create a topic with errors.deadletterqueue.group.enable=true, and name it in this setting of the group.</source>
        <translation>Descubra por que os membros falham nesses registros. Para acompanhá-los, crie um tópico com errors.deadletterqueue.group.enable=true, e informe-o nesta configuração do grupo.</translation>
    </message>
    <message>
        <source>Group %1 waits behind offset %3 of %2</source>
        <translation>O grupo %1 espera atrás do offset %3 de %2</translation>
    </message>
    <message>
        <source>%1 has not finished that record, and the window behind it has been full for %2, with %3 offsets. Until its start moves, no member gets a new record.</source>
        <translation>%1 não terminou esse registro, e a janela atrás dele está cheia há %2, com %3 offsets. Até o início dela avançar, nenhum membro recebe um registro novo.</translation>
    </message>
    <message>
        <source>Have the member finish or reject a slow record sooner. A larger share.partition.max.record.locks lets the others go on for longer.</source>
        <translation>Faça o membro terminar ou rejeitar mais cedo um registro lento. Um share.partition.max.record.locks maior deixa os outros seguirem por mais tempo.</translation>
    </message>
    <message>
        <source>Group %2 started at the end, and skipped 1 record</source>
        <translation>O grupo %2 começou no fim, e pulou 1 registro</translation>
    </message>
    <message>
        <source>Group %2 started at the end, and skipped %1 records</source>
        <translation>O grupo %2 começou no fim, e pulou %1 registros</translation>
    </message>
    <message>
        <source>A share group gets only what is written after its first fetch from a partition. A consumer&apos;s auto.offset.reset does not change that.</source>
        <translation>Um share group só recebe o que é escrito depois da sua primeira busca em uma partição. O auto.offset.reset de um consumidor não muda isso.</translation>
    </message>
    <message>
        <source>To get those records, stop the members and rewind the group. Give a new group this setting before its first member starts.</source>
        <translation>Para receber esses registros, pare os membros e rebobine o grupo. Dê esta configuração a um grupo novo antes de o primeiro membro iniciar.</translation>
    </message>
    <message>
        <source>The topic %1 is throttled, though none of its partitions is moving</source>
        <translation>O tópico %1 tem a replicação limitada, embora nenhuma das suas partições esteja sendo movida</translation>
    </message>
    <message>
        <source>It names throttled replicas, as a reassignment leaves them. If one of those falls behind, it catches up only at the throttled rate.</source>
        <translation>Ele lista réplicas limitadas, como uma reatribuição as deixa. Se uma delas ficar para trás, só se recupera na taxa limitada.</translation>
    </message>
    <message>
        <source>Run kafka-reassign-partitions --verify, or unset the topic&apos;s leader.replication.throttled.replicas and follower.replication.throttled.replicas.</source>
        <translation>Rode kafka-reassign-partitions --verify, ou remova do tópico leader.replication.throttled.replicas e follower.replication.throttled.replicas.</translation>
    </message>
    <message>
        <source>The group got them again, as it does after a rewind, and with records that were processed but not committed or acknowledged in time.</source>
        <translation>O grupo os recebeu de novo, como acontece depois de rebobinar, e com registros que foram processados mas não commitados ou confirmados a tempo.</translation>
    </message>
    <message>
        <source>Its offsets stay, so the next member goes on from there.</source>
        <translation>Os offsets dele ficam, e o próximo membro continua dali.</translation>
    </message>
    <message>
        <source>The %1 assignor gave each member its partitions, which others may have too. The rebalance took %2.</source>
        <translation>O assignor %1 deu a cada membro as suas partições, que outros também podem ter. O rebalanceamento levou %2.</translation>
    </message>
    <message>
        <source>Group %1 changed to the consumer protocol</source>
        <translation>O grupo %1 mudou para o protocolo consumer</translation>
    </message>
    <message>
        <source>A member that speaks it joined, so the broker now assigns the partitions. The classic members stay in the group.</source>
        <translation>Entrou um membro que o usa, então agora é o broker que atribui as partições. Os membros clássicos continuam no grupo.</translation>
    </message>
    <message>
        <source>Group %1 changed to the classic protocol</source>
        <translation>O grupo %1 mudou para o protocolo clássico</translation>
    </message>
    <message>
        <source>Only classic members are left, so one of them assigns the partitions.</source>
        <translation>Só restam membros clássicos, então um deles atribui as partições.</translation>
    </message>
    <message>
        <source>%1: the lock of %2 on offset %3 ran out, in group %4</source>
        <translation>%1: o lock de %2 no offset %3 expirou, no grupo %4</translation>
    </message>
    <message>
        <source>%1: the locks of %2 on %3 records from offset %4 ran out, in group %5</source>
        <translation>%1: os locks de %2 em %3 registros a partir do offset %4 expiraram, no grupo %5</translation>
    </message>
    <message>
        <source>No acknowledgement came within %1 (%2). Any member may now get what it held, even if it is still working on that.</source>
        <translation>Nenhuma confirmação chegou dentro de %1 (%2). Qualquer membro agora pode receber o que ele tinha, mesmo que ele ainda esteja trabalhando nisso.</translation>
    </message>
    <message>
        <source>Any member may now get what it held, even if it is still working on that.</source>
        <translation>Qualquer membro agora pode receber o que ele tinha, mesmo que ele ainda esteja trabalhando nisso.</translation>
    </message>
    <message>
        <source>%1: group %2 gave up on offset %3</source>
        <translation>%1: o grupo %2 desistiu do offset %3</translation>
    </message>
    <message>
        <source>%1: group %2 gave up on %3 records from offset %4</source>
        <translation>%1: o grupo %2 desistiu de %3 registros a partir do offset %4</translation>
    </message>
    <message>
        <source>%1: %2 now reads from broker %3, a follower</source>
        <translation>%1: %2 agora lê do broker %3, um seguidor</translation>
    </message>
    <message>
        <source>Both are in rack %1, so the leader sent it there. A follower learns the high watermark a little later than the leader does.</source>
        <translation>Os dois estão no rack %1, então o líder o mandou para lá. Um seguidor conhece o high watermark um pouco depois do líder.</translation>
    </message>
    <message>
        <source>The deliveries reached %1 (%2). The group never gets an archived record again, though it stays in the log.</source>
        <translation>As entregas chegaram a %1 (%2). O grupo nunca mais recebe um registro arquivado, embora ele continue no log.</translation>
    </message>
    <message>
        <source>%1 answered with reject. The group never gets an archived record again, though it stays in the log.</source>
        <translation>%1 respondeu com uma rejeição. O grupo nunca mais recebe um registro arquivado, embora ele continue no log.</translation>
    </message>
    <message>
        <source>The group never gets an archived record again, though it stays in the log.</source>
        <translation>O grupo nunca mais recebe um registro arquivado, embora ele continue no log.</translation>
    </message>
    <message>
        <source>The deliveries reached %1 (%2). Each record gets an entry in the dead-letter topic %3.</source>
        <translation>As entregas chegaram a %1 (%2). Cada registro ganha uma entrada no tópico de dead letters %3.</translation>
    </message>
    <message>
        <source>%1 answered with reject. Each record gets an entry in the dead-letter topic %2.</source>
        <translation>%1 respondeu com uma rejeição. Cada registro ganha uma entrada no tópico de dead letters %2.</translation>
    </message>
    <message>
        <source>Each record gets an entry in the dead-letter topic %1.</source>
        <translation>Cada registro ganha uma entrada no tópico de dead letters %1.</translation>
    </message>
    <message>
        <source>Member %1 left, so its partitions must be assigned anew.</source>
        <translation>O membro %1 saiu, então as partições dele precisam ser atribuídas de novo.</translation>
    </message>
    <message>
        <source>The group never gets it again. Its dead-letter topic is %1.</source>
        <translation>O grupo nunca mais o recebe. O seu tópico de dead letters é %1.</translation>
    </message>
    <message>
        <source>The group never gets it again, though it stays in the log.</source>
        <translation>O grupo nunca mais o recebe, embora ele continue no log.</translation>
    </message>
    <message>
        <source>The group&apos;s offsets were moved or deleted, so it counts from the start again.</source>
        <translation>Os offsets do grupo foram movidos ou apagados, então a contagem recomeça.</translation>
    </message>
    <message>
        <source>Locks are kept only in the leader&apos;s memory, and the earlier one was lost.</source>
        <translation>Os locks ficam só na memória do líder, e o anterior se perdeu.</translation>
    </message>
    <message>
        <source>Member %1 holds it, and no other gets it while its lock lasts.</source>
        <translation>Ele está com o membro %1, e nenhum outro o recebe enquanto o lock durar.</translation>
    </message>
    <message>
        <source>%1 got it for group %2, in delivery %3</source>
        <translation>%1 o recebeu para o grupo %2, na entrega %3</translation>
    </message>
    <message>
        <source>%1 renewed its lock</source>
        <translation>%1 renovou o seu lock</translation>
    </message>
    <message>
        <source>It is still working on it, so the lock&apos;s time starts again.</source>
        <translation>Ele ainda está trabalhando no registro, então o tempo do lock recomeça.</translation>
    </message>
    <message>
        <source>%1 accepted it</source>
        <translation>%1 o aceitou</translation>
    </message>
    <message>
        <source>The share coordinator has stored that, so the group is done with it.</source>
        <translation>O coordenador de share groups gravou isso, então o grupo terminou com ele.</translation>
    </message>
    <message>
        <source>%1 released it</source>
        <translation>%1 o liberou</translation>
    </message>
    <message>
        <source>It gave the record back, or its session ended.</source>
        <translation>Ele devolveu o registro, ou a sua sessão terminou.</translation>
    </message>
    <message>
        <source>The lock of %1 ran out</source>
        <translation>O lock de %1 expirou</translation>
    </message>
    <message>
        <source>No acknowledgement came in time, so the leader took the record back.</source>
        <translation>Nenhuma confirmação chegou a tempo, então o líder tomou o registro de volta.</translation>
    </message>
    <message>
        <source>%1 rejected it</source>
        <translation>%1 o rejeitou</translation>
    </message>
    <message>
        <source>Group %1 archived it, at its limit of %2 deliveries</source>
        <translation>O grupo %1 o arquivou, no seu limite de %2 entregas</translation>
    </message>
    <message>
        <source>Group %1 passed over it</source>
        <translation>O grupo %1 passou por cima dele</translation>
    </message>
    <message>
        <source>A share group leaves out markers, aborted records if it reads committed ones only, and what the log no longer has.</source>
        <translation>Um share group deixa de fora os marcadores, os registros abortados se só lê os commitados, e o que o log não tem mais.</translation>
    </message>
    <message>
        <source>Group %1 got it, and %2 accepted it in delivery %3.</source>
        <translation>O grupo %1 o recebeu, e %2 o aceitou na entrega %3.</translation>
    </message>
    <message>
        <source>Group %1 got it, and %2 rejected it in delivery %3.</source>
        <translation>O grupo %1 o recebeu, e %2 o rejeitou na entrega %3.</translation>
    </message>
    <message>
        <source>Group %1 got it, and gave up on it after delivery %2.</source>
        <translation>O grupo %1 o recebeu, e desistiu dele depois da entrega %2.</translation>
    </message>
    <message>
        <source>Group %1 got it, but delivery %2 did not finish it, so it waits for the next.</source>
        <translation>O grupo %1 o recebeu, mas a entrega %2 não o terminou, então ele espera a próxima.</translation>
    </message>
    <message>
        <source>Group %1 got it, but it was deleted before a member had finished it.</source>
        <translation>O grupo %1 o recebeu, mas ele foi apagado antes de um membro terminá-lo.</translation>
    </message>
    <message>
        <source>Group %1 got it: %2 had it last, in delivery %3, and no acknowledgement was seen.</source>
        <translation>O grupo %1 o recebeu: %2 o teve por último, na entrega %3, e nenhuma confirmação foi vista.</translation>
    </message>
    <message>
        <source>Group %1 started after it, at offset %2. A new share group starts at the end, unless share.auto.offset.reset says otherwise or its offsets are set.</source>
        <translation>O grupo %1 começou depois dele, no offset %2. Um share group novo começa no fim, a menos que share.auto.offset.reset diga outra coisa ou os seus offsets sejam definidos.</translation>
    </message>
    <message>
        <source>The window of group %1 has reached it, but the trace saw no delivery of it.</source>
        <translation>A janela do grupo %1 chegou a ele, mas o rastro não viu nenhuma entrega dele.</translation>
    </message>
    <message>
        <source>No member of group %1 has fetched from %2 yet.</source>
        <translation>Nenhum membro do grupo %1 buscou em %2 ainda.</translation>
    </message>
    <message>
        <source>Group %1 cannot get it yet: its window is full until offset %2 is finished.</source>
        <translation>O grupo %1 ainda não pode recebê-lo: a sua janela fica cheia até o offset %2 ser terminado.</translation>
    </message>
    <message>
        <source>It is in the window of group %1, and waits for a member to fetch it.</source>
        <translation>Ele está na janela do grupo %1, e espera que um membro o busque.</translation>
    </message>
    <message>
        <source>Group %1 has not reached it yet: its window ends at offset %2.</source>
        <translation>O grupo %1 ainda não chegou a ele: a sua janela termina no offset %2.</translation>
    </message>
    <message>
        <source>Group %1 passed over it, because its transaction was aborted.</source>
        <translation>O grupo %1 passou por cima dele, porque a sua transação foi abortada.</translation>
    </message>
    <message>
        <source>Group %1 passed over it, because it was no longer in the log.</source>
        <translation>O grupo %1 passou por cima dele, porque ele não estava mais no log.</translation>
    </message>
    <message>
        <source>Group %1 got it before its offsets were moved or deleted, and not since.</source>
        <translation>O grupo %1 o recebeu antes de os seus offsets serem movidos ou apagados, e não desde então.</translation>
    </message>
    <message>
        <source>It came from broker %1, a follower, and not from the leader.</source>
        <translation>Ele veio do broker %1, um seguidor, e não do líder.</translation>
    </message>
    <message>
        <source>It fails on a record until its deliveries are used up, and the group archives it.</source>
        <translation>Ele falha em um registro até as entregas se esgotarem, e o grupo o arquiva.</translation>
    </message>
    <message>
        <source>While a fault lasts, keep the record and try again, or wait before you release it. Give the group a dead-letter topic, and name that with --output too.</source>
        <translation>Enquanto uma falha durar, fique com o registro e tente de novo, ou espere antes de liberá-lo. Dê ao grupo um tópico de mensagens mortas, e informe-o também com --output.</translation>
    </message>
    <message>
        <source>It rejects records, and the group never delivers those again.</source>
        <translation>Ele rejeita registros, e o grupo nunca mais os entrega.</translation>
    </message>
    <message>
        <source>Reject only a record that can never be processed. If the group has a dead-letter topic, name that with --output too.</source>
        <translation>Rejeite só um registro que nunca poderá ser processado. Se o grupo tiver um tópico de mensagens mortas, informe-o também com --output.</translation>
    </message>
    <message>
        <source>It accepts records before they are finished. With implicit acknowledgement, each poll or commit accepts all the records of the poll before.</source>
        <translation>Ele aceita registros antes de terminá-los. Com a confirmação implícita, cada poll ou commit aceita todos os registros do poll anterior.</translation>
    </message>
    <message>
        <source>Finish the records, and flush the producer, before the next poll or commit. Or set share.acknowledgement.mode=explicit, and accept each record once it is finished.</source>
        <translation>Termine os registros, e faça flush do produtor, antes do próximo poll ou commit. Ou defina share.acknowledgement.mode=explicit, e aceite cada registro quando ele estiver terminado.</translation>
    </message>
    <message>
        <source>It accepts records whose writes have failed.</source>
        <translation>Ele aceita registros cujas escritas falharam.</translation>
    </message>
    <message>
        <source>Check each write for delivery errors. After one, write again or exit, but do not accept the record.</source>
        <translation>Verifique se cada escrita teve erro de entrega. Depois de um erro, escreva de novo ou encerre, mas não aceite o registro.</translation>
    </message>
    <message>
        <source>A share group delivers a record again until it is accepted, and no transaction can hold an acknowledgement.</source>
        <translation>Um share group entrega um registro de novo até ele ser aceito, e nenhuma transação pode conter uma confirmação.</translation>
    </message>
    <message>
        <source>Promise only at-least-once, or make the record&apos;s id a unique key where its effect is stored.</source>
        <translation>Prometa só at-least-once, ou faça do id do registro uma chave única onde o efeito dele é armazenado.</translation>
    </message>
    <message>
        <source>A share group keeps no order. Its members work on one partition at once, and a released record comes after later ones.</source>
        <translation>Um share group não mantém a ordem. Os membros trabalham na mesma partição ao mesmo tempo, e um registro liberado vem depois de outros mais novos.</translation>
    </message>
    <message>
        <source>Use a consumer group where the order matters.</source>
        <translation>Use um grupo de consumidores onde a ordem importa.</translation>
    </message>
    <message>
        <source>Record %1 has no output, and the share group is done with it.</source>
        <translation>O registro %1 não tem saída, e o share group já o deu por concluído.</translation>
    </message>
    <message>
        <source>The connection broke before a reply. That ended its share session, and released the records that it held.</source>
        <translation>A conexão caiu antes de uma resposta. Isso encerrou a share session dele e liberou os registros que ele detinha.</translation>
    </message>
    <message>
        <source>It accepted records of %2, up to offset %1, and that was stored.</source>
        <translation>Ele aceitou registros de %2, até o offset %1, e isso foi armazenado.</translation>
    </message>
    <message>
        <source>It was killed. A share group never delivers an accepted record again.</source>
        <translation>Ele foi morto. Um share group nunca entrega de novo um registro aceito.</translation>
    </message>
    <message>
        <source>It asked to accept records of %2, up to offset %1.</source>
        <translation>Ele pediu para aceitar registros de %2, até o offset %1.</translation>
    </message>
    <message>
        <source>It was killed before that was stored, so they were released.</source>
        <translation>Ele foi morto antes de isso ser armazenado, e por isso eles foram liberados.</translation>
    </message>
    <message>
        <source>It joined the group, and shared the work with the first.</source>
        <translation>Ela entrou no grupo e dividiu o trabalho com a primeira.</translation>
    </message>
    <message>
        <source>A second instance got its records, once their locks had run out.</source>
        <translation>Uma segunda instância recebeu os registros dele, depois que os locks expiraram.</translation>
    </message>
    <message>
        <source>Its share group was done with offset %1 of %2, which had no output yet.</source>
        <translation>O share group dele deu por concluído o offset %1 de %2, que ainda não tinha saída.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The cluster has ended.</source>
        <translation>O cluster foi encerrado.</translation>
    </message>
    <message>
        <source>The page did not finish reading within two minutes.</source>
        <translation>A página não terminou a leitura em dois minutos.</translation>
    </message>
</context>
<context>
    <name>ExportFlags</name>
    <message>
        <source>See vitrine export --help.</source>
        <translation>Veja vitrine export --help.</translation>
    </message>
    <message>
        <source>Unexpected argument. Give one lesson or scenario file, and the output with -o.</source>
        <translation>Argumento inesperado. Informe uma lição ou um arquivo de cenário, e a saída com -o.</translation>
    </message>
    <message>
        <source>Saves a page as a picture, a run as an animation, or a lesson as a handout. It needs no display.</source>
        <translation>Salva uma página como figura, uma execução como animação ou uma lição como apostila. Não precisa de tela.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>The file to write: .png or .svg for a picture, .gif for an animation, .html for a handout.</source>
        <translation>O arquivo a escrever: .png ou .svg para uma figura, .gif para uma animação, .html para uma apostila.</translation>
    </message>
    <message>
        <source>The page, such as topic or groups. Default: the lesson’s, else cluster.</source>
        <translation>A página, como topic ou groups. Padrão: a da lição, senão cluster.</translation>
    </message>
    <message>
        <source>The topic to show, or a partition such as orders-0.</source>
        <translation>O tópico a mostrar, ou uma partição como orders-0.</translation>
    </message>
    <message>
        <source>The group to show.</source>
        <translation>O grupo a mostrar.</translation>
    </message>
    <message>
        <source>A picture of that step of the lesson, with its spotlight.</source>
        <translation>Uma figura desse passo da lição, com o seu destaque.</translation>
    </message>
    <message>
        <source>A picture at that time on the run’s clock, such as 12.5s. Default: the end.</source>
        <translation>Uma figura nesse momento do relógio da execução, como 12.5s. Padrão: o fim.</translation>
    </message>
    <message>
        <source>Where an animation begins. Default: the run’s start.</source>
        <translation>Onde a animação começa. Padrão: o início da execução.</translation>
    </message>
    <message>
        <source>Where an animation ends. Default: the run’s end.</source>
        <translation>Onde a animação termina. Padrão: o fim da execução.</translation>
    </message>
    <message>
        <source>From 0.01 to 100. Default: 1, or as fast as fits in 30 seconds.</source>
        <translation>De 0.01 a 100. Padrão: 1, ou a velocidade que caiba em 30 segundos.</translation>
    </message>
    <message>
        <source>Shows the lesson’s second run, the one with the cure.</source>
        <translation>Mostra a segunda execução da lição, a que tem a cura.</translation>
    </message>
    <message>
        <source>The size of each picture. A PNG has twice as many pixels each way. Default: 1100x560.</source>
        <translation>O tamanho de cada figura. Um PNG tem o dobro de pixels em cada direção. Padrão: 1100x560.</translation>
    </message>
    <message>
        <source>The colours. Default: light.</source>
        <translation>As cores. Padrão: light.</translation>
    </message>
    <message>
        <source>The language. Default: the system’s.</source>
        <translation>O idioma. Padrão: o do sistema.</translation>
    </message>
    <message>
        <source>A course folder, for its lessons and its glossary.</source>
        <translation>Uma pasta de curso, para as suas lições e o seu glossário.</translation>
    </message>
    <message>
        <source>The running cluster’s data directory. Default: as for the window.</source>
        <translation>O diretório de dados do cluster em execução. Padrão: o mesmo da janela.</translation>
    </message>
    <message>
        <source>Prints a line such as 3/14 after each frame or step.</source>
        <translation>Imprime uma linha como 3/14 depois de cada quadro ou passo.</translation>
    </message>
    <message>
        <source>A lesson’s name or a scenario file. Without one, a picture of the running cluster.</source>
        <translation>O nome de uma lição ou um arquivo de cenário. Sem isso, uma figura do cluster em execução.</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 aceita um destes: %2.</translation>
    </message>
    <message>
        <source>--step takes a step’s number, counted from 1.</source>
        <translation>--step aceita o número de um passo, contado a partir de 1.</translation>
    </message>
    <message>
        <source>--%1 takes a time such as 12.5s, 2min or 01:30.</source>
        <translation>--%1 aceita um tempo como 12.5s, 2min ou 01:30.</translation>
    </message>
    <message>
        <source>--speed takes a number from 0.01 to 100.</source>
        <translation>--speed aceita um número de 0.01 a 100.</translation>
    </message>
    <message>
        <source>--size takes a size from 640x360 to 3840x2160.</source>
        <translation>--size aceita um tamanho de 640x360 a 3840x2160.</translation>
    </message>
    <message>
        <source>--%1 goes only with an animation, a .gif.</source>
        <translation>--%1 só vale para uma animação, um .gif.</translation>
    </message>
    <message>
        <source>--%1 goes only with a picture, a .png or an .svg.</source>
        <translation>--%1 só vale para uma figura, um .png ou um .svg.</translation>
    </message>
    <message>
        <source>An animation or a handout needs a lesson or a scenario file.</source>
        <translation>Uma animação ou uma apostila precisa de uma lição ou de um arquivo de cenário.</translation>
    </message>
    <message>
        <source>--%1 does not go with a handout, which shows the whole lesson.</source>
        <translation>--%1 não vale para uma apostila, que mostra a lição inteira.</translation>
    </message>
    <message>
        <source>Give either --step or --%1.</source>
        <translation>Informe --step ou --%1, não os dois.</translation>
    </message>
    <message>
        <source>--%1 needs a lesson or a scenario file.</source>
        <translation>--%1 precisa de uma lição ou de um arquivo de cenário.</translation>
    </message>
    <message>
        <source>--%1 names a running cluster, so it does not go with a lesson.</source>
        <translation>--%1 indica um cluster em execução, então não vale com uma lição.</translation>
    </message>
    <message>
        <source>-o takes a file that ends in .png, .svg, .gif or .html.</source>
        <translation>-o aceita um arquivo que termine em .png, .svg, .gif ou .html.</translation>
    </message>
</context>
<context>
    <name>ExportJob</name>
    <message>
        <source>The course folder %1 does not exist.</source>
        <translation>A pasta de curso %1 não existe.</translation>
    </message>
    <message>
        <source>This lesson measures real processes, so the simulator cannot play it. Play it in the window, and export its pages there.</source>
        <translation>Esta lição mede processos reais, então o simulador não pode executá-la. Execute-a na janela e exporte as páginas por lá.</translation>
    </message>
    <message>
        <source>This lesson has only one run, so it has no cure to show.</source>
        <translation>Esta lição tem uma só execução, então não há cura para mostrar.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a lesson. %2</source>
        <translation>%1 não é um arquivo nem uma lição. %2</translation>
    </message>
    <message>
        <source>The run ends at %1, before the time that was asked for.</source>
        <translation>A execução termina em %1, antes do momento pedido.</translation>
    </message>
    <message>
        <source>The cluster has no topic or partition %1 at that moment.</source>
        <translation>O cluster não tem o tópico ou a partição %1 nesse momento.</translation>
    </message>
    <message>
        <source>The cluster has no group %1 at that moment.</source>
        <translation>O cluster não tem o grupo %1 nesse momento.</translation>
    </message>
    <message numerus="yes">
        <source>This run has only %Ln step(s) with a text.</source>
        <translation>
            <numerusform>Esta execução tem só %Ln passo com texto.</numerusform>
            <numerusform>Esta execução tem só %Ln passos com texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster does not answer.</source>
        <translation>O cluster não responde.</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>This page as PNG…</source>
        <translation>Esta página como PNG…</translation>
    </message>
    <message>
        <source>This page as SVG…</source>
        <translation>Esta página como SVG…</translation>
    </message>
    <message>
        <source>This page as an animation…</source>
        <translation>Esta página como animação…</translation>
    </message>
    <message>
        <source>A lesson as a handout…</source>
        <translation>Uma lição como apostila…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Figuras</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>The stretch must end after it begins.</source>
        <translation>O trecho precisa terminar depois de começar.</translation>
    </message>
    <message>
        <source>The animation would last %1, and may last two minutes at most. Choose a shorter stretch or a higher speed.</source>
        <translation>A animação duraria %1, e pode durar no máximo dois minutos. Escolha um trecho mais curto ou uma velocidade maior.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>A Kafka-compatible cluster, live in a window.
Joins the cluster that runs in the data directory, or starts one that ends with the window.</source>
        <translation>Um cluster compatível com o Kafka, ao vivo em uma janela.
Conecta-se ao cluster que roda no diretório de dados, ou inicia um que termina com a janela.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>The cluster&apos;s data directory. Default: $VITRINE_DIR, else $XDG_DATA_HOME/vitrine/default.</source>
        <translation>O diretório de dados do cluster. Padrão: $VITRINE_DIR, senão $XDG_DATA_HOME/vitrine/default.</translation>
    </message>
    <message>
        <source>The first broker&apos;s port, 9092 in a new cluster. 0 picks free ports.</source>
        <translation>A porta do primeiro broker, 9092 em um cluster novo. 0 escolhe portas livres.</translation>
    </message>
    <message>
        <source>fast notices a dead node at once; kafka waits for Kafka&apos;s timeouts.</source>
        <translation>fast nota um nó morto na hora; kafka espera os timeouts do Kafka.</translation>
    </message>
    <message>
        <source>The language. Default: the one chosen in the View menu, else the system’s.</source>
        <translation>O idioma. Padrão: o escolhido no menu Exibir, senão o do sistema.</translation>
    </message>
    <message>
        <source>See vitrine --help.</source>
        <translation>Veja vitrine --help.</translation>
    </message>
    <message>
        <source>--lang takes en or pt_BR.</source>
        <translation>--lang aceita en ou pt_BR.</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port aceita um número de 0 a 65535.</translation>
    </message>
    <message>
        <source>--timing takes fast or kafka.</source>
        <translation>--timing aceita fast ou kafka.</translation>
    </message>
    <message>
        <source>A cluster file to open, or a scenario file to play.</source>
        <translation>Um arquivo de cluster para abrir, ou um arquivo de cenário para rodar.</translation>
    </message>
    <message>
        <source>Unexpected argument. Give one cluster or scenario file, or a data directory with --dir.</source>
        <translation>Argumento inesperado. Informe um arquivo de cluster ou de cenário, ou um diretório de dados com --dir.</translation>
    </message>
    <message>
        <source>Shows an existing Apache Kafka, read-only, and starts no cluster. Takes host:port, or a client.properties.</source>
        <translation>Mostra um Apache Kafka existente, somente para leitura, e não inicia nenhum cluster. Aceita host:porta, ou um client.properties.</translation>
    </message>
    <message>
        <source>--attach takes an address or a client.properties, and goes with no other file.</source>
        <translation>--attach aceita um endereço ou um client.properties, e não vai com outro arquivo.</translation>
    </message>
    <message>
        <source>This machine’s other users who may connect, with commas between. Default: none.</source>
        <translation>Os outros usuários desta máquina que podem se conectar, separados por vírgulas. Padrão: nenhum.</translation>
    </message>
    <message>
        <source>For pictures, animations and handouts, see vitrine export --help.</source>
        <translation>Para figuras, animações e apostilas, veja vitrine export --help.</translation>
    </message>
</context>
<context>
    <name>Forecasts</name>
    <message>
        <source>If you kill it now:</source>
        <translation>Se você matá-lo agora:</translation>
    </message>
    <message>
        <source>If you stop it now:</source>
        <translation>Se você pará-lo agora:</translation>
    </message>
    <message>
        <source>If you freeze it now:</source>
        <translation>Se você congelá-lo agora:</translation>
    </message>
    <message>
        <source>If you cut its power now:</source>
        <translation>Se você cortar a energia dele agora:</translation>
    </message>
    <message>
        <source>If you wipe its disk now:</source>
        <translation>Se você apagar o disco dele agora:</translation>
    </message>
    <message>
        <source>If you isolate it now:</source>
        <translation>Se você isolá-lo agora:</translation>
    </message>
    <message numerus="yes">
        <source>It still takes acks=1 writes for %Ln partition(s), and those may be lost.</source>
        <translation>
            <numerusform>Ele ainda aceita escritas com acks=1 em %Ln partição, e elas podem se perder.</numerusform>
            <numerusform>Ele ainda aceita escritas com acks=1 em %Ln partições, e elas podem se perder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The controllers lose their majority, so no leader can be replaced.</source>
        <translation>Os controllers perdem a maioria, então nenhum líder pode ser substituído.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) (falls|fall) below min.insync.replicas and (refuses|refuse) acks=all writes.</source>
        <translation>
            <numerusform>%Ln partição fica abaixo de min.insync.replicas e recusa escritas com acks=all.</numerusform>
            <numerusform>%Ln partições ficam abaixo de min.insync.replicas e recusam escritas com acks=all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) (gets|get) a new leader.</source>
        <translation>
            <numerusform>%Ln partição ganha um novo líder.</numerusform>
            <numerusform>%Ln partições ganham um novo líder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some groups can no longer commit offsets.</source>
        <translation>Alguns grupos deixam de conseguir commitar offsets.</translation>
    </message>
    <message>
        <source>No partition stops taking writes.</source>
        <translation>Nenhuma partição deixa de aceitar escritas.</translation>
    </message>
    <message>
        <source>It loses all its logs, and copies them again from their leaders.</source>
        <translation>Ele perde todos os logs e os copia de novo dos líderes.</translation>
    </message>
    <message numerus="yes">
        <source>It is the last in-sync replica of %Ln partition(s), which may lose records for good.</source>
        <translation>
            <numerusform>Ele é a última réplica em sincronia de %Ln partição, que pode perder registros de vez.</numerusform>
            <numerusform>Ele é a última réplica em sincronia de %Ln partições, que podem perder registros de vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) (loses|lose) an in-sync replica after replica.lag.time.max.ms. Until then, acks=all writes wait.</source>
        <translation>
            <numerusform>%Ln partição perde uma réplica em sincronia após replica.lag.time.max.ms. Até lá, as escritas com acks=all esperam.</numerusform>
            <numerusform>%Ln partições perdem uma réplica em sincronia após replica.lag.time.max.ms. Até lá, as escritas com acks=all esperam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broker %1 loses touch with the active controller, and is fenced once its heartbeats are missed.</source>
        <translation>O broker %1 perde contato com o controller ativo e é barrado quando faltarem os seus heartbeats.</translation>
    </message>
    <message>
        <source>Each round trip between them takes %L1 ms longer.</source>
        <translation>Cada ida e volta entre eles demora %L1 ms a mais.</translation>
    </message>
    <message>
        <source>Each of its fetches takes %L1 ms longer.</source>
        <translation>Cada fetch dele demora %L1 ms a mais.</translation>
    </message>
    <message numerus="yes">
        <source>acks=all writes to %Ln partition(s) wait for it, unless it falls out of their ISR.</source>
        <translation>
            <numerusform>As escritas com acks=all em %Ln partição esperam por ele, a menos que ele saia do ISR.</numerusform>
            <numerusform>As escritas com acks=all em %Ln partições esperam por ele, a menos que ele saia do ISR.</numerusform>
        </translation>
    </message>
    <message>
        <source>If its disk fills up, it crashes at its next write. Then:</source>
        <translation>Se o disco dele encher, ele cai na próxima escrita. Então:</translation>
    </message>
    <message>
        <source>It hands its leadership over to other nodes before it exits.</source>
        <translation>Ele passa a liderança para outros nós antes de sair.</translation>
    </message>
    <message>
        <source>The other nodes notice only when a timeout runs out.</source>
        <translation>Os outros nós só percebem quando um timeout expira.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) (is|are) left without a running leader.</source>
        <translation>
            <numerusform>%Ln partição fica sem um líder em execução.</numerusform>
            <numerusform>%Ln partições ficam sem um líder em execução.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other controllers elect a new active controller.</source>
        <translation>Os outros controllers elegem um novo controller ativo.</translation>
    </message>
    <message>
        <source>It forgets its votes and its log. It could then vote twice in one epoch, or help elect a controller that lacks committed metadata.</source>
        <translation>Ele esquece os seus votos e o seu log. Poderia então votar duas vezes em uma época, ou ajudar a eleger um controller a que faltam metadados commitados.</translation>
    </message>
    <message>
        <source>No committed metadata is lost, because a controller syncs to disk before it votes or acknowledges.</source>
        <translation>Nenhum metadado commitado se perde, porque um controller sincroniza o disco antes de votar ou confirmar.</translation>
    </message>
    <message>
        <source>It loses the records that it has not synced to disk, and copies them again from the leaders.</source>
        <translation>Ele perde os registros que não sincronizou no disco e os copia de novo dos líderes.</translation>
    </message>
    <message>
        <source>Controller %1 asks for votes. It gets none, because the other controllers still hear from the active one.</source>
        <translation>O controller %1 pede votos. Não recebe nenhum, porque os outros controllers ainda ouvem o ativo.</translation>
    </message>
    <message>
        <source>Nothing changes for now. These two nodes would use this link only after another failure.</source>
        <translation>Nada muda por enquanto. Estes dois nós só usariam este link depois de outra falha.</translation>
    </message>
    <message>
        <source>Each reply to a client comes %L1 ms later, also to your own clients. A client that times out meanwhile sends its request again.</source>
        <translation>Cada resposta a um cliente chega %L1 ms mais tarde, inclusive aos seus. Um cliente cujo timeout expira nesse meio-tempo envia a requisição de novo.</translation>
    </message>
    <message numerus="yes">
        <source>acks=all writes to %Ln partition(s) are delayed by that much too.</source>
        <translation>
            <numerusform>As escritas com acks=all em %Ln partição também atrasam esse tanto.</numerusform>
            <numerusform>As escritas com acks=all em %Ln partições também atrasam esse tanto.</numerusform>
        </translation>
    </message>
    <message>
        <source>It stores the next write, but closes the connection instead of replying. The producer sends the records again, so they are stored twice unless the producer is idempotent.</source>
        <translation>Ele grava a próxima escrita, mas fecha a conexão em vez de responder. O produtor envia os registros de novo, e eles são gravados duas vezes se o produtor não for idempotente.</translation>
    </message>
    <message>
        <source>It leads no partition now, so the next write may take a while to come.</source>
        <translation>Ele não lidera nenhuma partição agora, então a próxima escrita pode demorar a chegar.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)/s</source>
        <translation>
            <numerusform>%Ln registro/s</numerusform>
            <numerusform>%Ln registros/s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln dia</numerusform>
            <numerusform>%Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>Gif</name>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Não foi possível codificar a animação.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A broker stores replicas of partitions, and serves clients.</source>
        <translation>Um broker guarda réplicas de partições e atende aos clientes.</translation>
    </message>
    <message>
        <source>A producer appends records to partitions.</source>
        <translation>Um produtor acrescenta registros às partições.</translation>
    </message>
    <message>
        <source>A topic is a named set of partitions.</source>
        <translation>Um tópico é um conjunto de partições com um nome.</translation>
    </message>
    <message>
        <source>A partition is an ordered log of records, with one leader among its replicas.</source>
        <translation>Uma partição é um log ordenado de registros, com um líder entre as suas réplicas.</translation>
    </message>
    <message>
        <source>How many brokers keep a copy of each partition.</source>
        <translation>Quantos brokers guardam uma cópia de cada partição.</translation>
    </message>
    <message>
        <source>A record’s place in its partition, counted from 0.</source>
        <translation>O lugar de um registro na sua partição, contado a partir de 0.</translation>
    </message>
    <message>
        <source>The offset that the next record will get.</source>
        <translation>O offset que o próximo registro vai receber.</translation>
    </message>
    <message>
        <source>Every decision of the active controller is a record in __cluster_metadata. Each node replays it.</source>
        <translation>Cada decisão do controller ativo é um registro em __cluster_metadata. Cada nó a reaplica.</translation>
    </message>
    <message>
        <source>An under-replicated partition has a replica out of sync. An offline one has no leader.</source>
        <translation>Uma partição sub-replicada tem uma réplica fora de sincronia. Uma offline não tem líder.</translation>
    </message>
    <message>
        <source>Records that a consumer gave up on: those written to a built-in application’s dead.letter.topic, or to a topic that ends in dlt, dlq or dead-letter.</source>
        <translation>Registros de que um consumidor desistiu: os gravados no dead.letter.topic de uma aplicação embutida, ou em um tópico terminado em dlt, dlq ou dead-letter.</translation>
    </message>
    <message>
        <source>The controllers keep the cluster’s metadata in a replicated log. A majority of them elects the active controller, which makes all changes to it.</source>
        <translation>Os controllers guardam os metadados do cluster em um log replicado. A maioria deles elege o controller ativo, que faz todas as alterações.</translation>
    </message>
    <message>
        <source>The consumers of a group share the partitions, so that each partition has one reader.</source>
        <translation>Os consumidores de um grupo dividem as partições, de modo que cada partição tenha um leitor.</translation>
    </message>
    <message>
        <source>A partition’s replicas are spread over racks, so that it survives the failure of a whole rack.</source>
        <translation>As réplicas de uma partição são espalhadas pelos racks, para que ela sobreviva à falha de um rack inteiro.</translation>
    </message>
    <message>
        <source>Old segments are deleted once they pass this age, or once the log passes this size.</source>
        <translation>Os segmentos antigos são apagados quando passam desta idade, ou quando o log passa deste tamanho.</translation>
    </message>
    <message>
        <source>A log is stored as a series of files, called segments. New records go to the last one, the active segment.</source>
        <translation>Um log é guardado como uma série de arquivos, chamados segmentos. Os registros novos vão para o último, o segmento ativo.</translation>
    </message>
    <message>
        <source>Records with the same key go to the same partition. Compaction keeps the last value of each key.</source>
        <translation>Registros com a mesma chave vão para a mesma partição. A compactação mantém o último valor de cada chave.</translation>
    </message>
    <message>
        <source>Every in-sync replica has all records before this offset. Consumers can read only those.</source>
        <translation>Toda réplica em sincronia tem todos os registros antes deste offset. Os consumidores só podem ler esses.</translation>
    </message>
    <message>
        <source>The offset at which the oldest open transaction begins. A read_committed consumer reads only up to here.</source>
        <translation>O offset em que começa a transação aberta mais antiga. Um consumidor read_committed só lê até aqui.</translation>
    </message>
    <message>
        <source>The offset from which the group resumes reading after a restart or a rebalance.</source>
        <translation>O offset a partir do qual o grupo volta a ler depois de um reinício ou de um rebalanceamento.</translation>
    </message>
    <message>
        <source>How far a group is behind: each partition’s high watermark minus the group’s committed offset.</source>
        <translation>O quanto um grupo está atrasado: o high watermark de cada partição menos o offset de commit do grupo.</translation>
    </message>
    <message>
        <source>The lag is unknown in a partition where the group has not committed an offset. The backlog then counts that partition’s whole log.</source>
        <translation>O lag é desconhecido em uma partição em que o grupo não fez commit de um offset. Os pendentes então contam todo o log dessa partição.</translation>
    </message>
    <message>
        <source>A member is one consumer in a group. It is idle if it owns no partition.</source>
        <translation>Um membro é um consumidor em um grupo. Fica ocioso se não tiver nenhuma partição.</translation>
    </message>
    <message>
        <source>In a rebalance, the group assigns its partitions again, because a member joined, left or changed its subscription.</source>
        <translation>Em um rebalanceamento, o grupo distribui as partições de novo, porque um membro entrou, saiu ou mudou a sua assinatura.</translation>
    </message>
    <message>
        <source>In a rebalance of the classic protocol, all members join again and one of them assigns the partitions. In the consumer protocol (KIP-848), the coordinator assigns them, and only those that move are paused.</source>
        <translation>Em um rebalanceamento do protocolo clássico, todos os membros entram de novo e um deles distribui as partições. No protocolo consumer (KIP-848), o coordenador as distribui, e só as que mudam de dono pausam.</translation>
    </message>
    <message>
        <source>The epoch rises with each election. Each epoch has at most one leader.</source>
        <translation>A época aumenta a cada eleição. Cada época tem no máximo um líder.</translation>
    </message>
    <message>
        <source>A prospective controller asks the others whether it could win an election, and a candidate asks for their votes. An observer reads the metadata log, but does not vote.</source>
        <translation>Um controller pré-candidato pergunta aos outros se poderia vencer uma eleição, e um candidato pede os votos deles. Um observador lê o log de metadados, mas não vota.</translation>
    </message>
    <message>
        <source>A snapshot holds all the metadata as of one offset, so that the log before that offset can be deleted.</source>
        <translation>Um snapshot guarda todos os metadados até um offset, para que o log anterior a esse offset possa ser apagado.</translation>
    </message>
    <message>
        <source>Records are sent and stored in batches. The records of a batch share one header and one checksum.</source>
        <translation>Os registros são enviados e guardados em batches. Os registros de um batch dividem um cabeçalho e um checksum.</translation>
    </message>
    <message>
        <source>The members of a share group take records one by one, as from a queue. Any number of them can read one partition, and each record is locked while a member works on it.</source>
        <translation>Os membros de um share group pegam os registros um a um, como em uma fila. Vários deles podem ler a mesma partição, e cada registro fica sob um lock enquanto um membro trabalha nele.</translation>
    </message>
    <message>
        <source>A share group has finished all records before this offset. It has no committed offset.</source>
        <translation>Um share group terminou todos os registros antes deste offset. Ele não tem offset commitado.</translation>
    </message>
    <message>
        <source>How many records a share group has not finished: those that wait, and those that its members hold.</source>
        <translation>Quantos registros um share group não terminou: os que esperam e os que os seus membros retêm.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>The lesson fails, so its texts would not hold. %1</source>
        <translation>A lição falha, então os seus textos não valeriam. %1</translation>
    </message>
    <message>
        <source>No step of this scenario says or asks anything, so a handout would be empty.</source>
        <translation>Nenhum passo deste cenário diz ou pergunta algo, então a apostila ficaria vazia.</translation>
    </message>
    <message>
        <source>The cause</source>
        <translation>A causa</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>A cura</translation>
    </message>
    <message>
        <source>This is the same run with another setting. Steps that have not changed are left out.</source>
        <translation>Esta é a mesma execução, com outra configuração. Os passos que não mudaram foram omitidos.</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>cerca de %Ln minuto</numerusform>
            <numerusform>cerca de %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>A Vitrine lesson</source>
        <translation>Uma lição do Vitrine</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>The same picture as in: %1</source>
        <translation>A mesma figura que em: %1</translation>
    </message>
    <message>
        <source>The window at: %1</source>
        <translation>A janela em: %1</translation>
    </message>
    <message>
        <source>Not %1: %2</source>
        <translation>Não é a %1: %2</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>A resposta</translation>
    </message>
    <message>
        <source>The next pictures follow from this solution: %1</source>
        <translation>As próximas figuras resultam desta solução: %1</translation>
    </message>
    <message>
        <source>How to do it</source>
        <translation>Como fazer</translation>
    </message>
    <message>
        <source>The two runs compared</source>
        <translation>As duas execuções comparadas</translation>
    </message>
    <message>
        <source>Both runs have the same seed and the same fault. These are their figures at the end.</source>
        <translation>As duas execuções têm a mesma seed e a mesma falha. Estes são os seus números no final.</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>Para lembrar</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Every picture and figure comes from a simulated Kafka cluster in Vitrine, with seed %1.</source>
        <translation>Todas as figuras e números vêm de um cluster Kafka simulado no Vitrine, com a seed %1.</translation>
    </message>
</context>
<context>
    <name>HelpTexts</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Busque no glossário</translation>
    </message>
    <message>
        <source>This page: %1</source>
        <translation>Esta página: %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Como ler</translation>
    </message>
    <message>
        <source>On every page</source>
        <translation>Em todas as páginas</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Nesta página</translation>
    </message>
    <message>
        <source>No term matches that.</source>
        <translation>Nenhum termo corresponde a isso.</translation>
    </message>
    <message>
        <source>The whole cluster at a glance: the controllers, the brokers with the replicas that they store, and the clients that write and read.</source>
        <translation>O cluster inteiro de relance: os controllers, os brokers com as réplicas que guardam, e os clientes que escrevem e leem.</translation>
    </message>
    <message>
        <source>A small box</source>
        <translation>Uma caixinha</translation>
    </message>
    <message>
        <source>One replica. It shows its partition’s number, and the offset at which its log ends. Drag it to another broker to move it.</source>
        <translation>Uma réplica. Ela mostra o número da sua partição e o offset em que o seu log termina. Arraste-a para outro broker para movê-la.</translation>
    </message>
    <message>
        <source>Filled, or outlined</source>
        <translation>Cheia, ou só o contorno</translation>
    </message>
    <message>
        <source>A filled box is the partition’s leader. An outlined one is a follower that is in sync.</source>
        <translation>Uma caixa cheia é o líder da partição. Uma só com o contorno é um seguidor que está em dia.</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tracejada</translation>
    </message>
    <message>
        <source>Amber: the follower has fallen behind. Red: it wrongly believes that it leads. Grey: its broker is down or frozen.</source>
        <translation>Âmbar: o seguidor ficou para trás. Vermelho: ele acredita, por engano, que lidera. Cinza: o seu broker caiu ou está congelado.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>The traffic between clients and brokers, in the colour of its topic.</source>
        <translation>O tráfego entre clientes e brokers, na cor do seu tópico.</translation>
    </message>
    <message>
        <source>Lines between nodes</source>
        <translation>Linhas entre nós</translation>
    </message>
    <message>
        <source>A red dashed line is a cut link, and an amber one is a slow link.</source>
        <translation>Uma linha vermelha tracejada é um link cortado, e uma âmbar é um link lento.</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Clique duplo</translation>
    </message>
    <message>
        <source>Opens a replica, a group or a client on its own page.</source>
        <translation>Abre uma réplica, um grupo ou um cliente na sua própria página.</translation>
    </message>
    <message>
        <source>One topic, whole. Its producers are on the left, its partitions in the middle, and the groups that read it on the right.</source>
        <translation>Um tópico inteiro. Os produtores ficam à esquerda, as partições no meio, e os grupos que o leem à direita.</translation>
    </message>
    <message>
        <source>A lane</source>
        <translation>Uma faixa</translation>
    </message>
    <message>
        <source>One partition, with its newest records. Records with the same key have the same colour. Click one to follow it.</source>
        <translation>Uma partição, com os seus registros mais novos. Registros com a mesma chave têm a mesma cor. Clique em um para segui-lo.</translation>
    </message>
    <message>
        <source>A green line</source>
        <translation>Uma linha verde</translation>
    </message>
    <message>
        <source>A group’s committed offset: where it would go on reading after a restart.</source>
        <translation>O offset commitado de um grupo: de onde ele continuaria a ler depois de reiniciar.</translation>
    </message>
    <message>
        <source>A dashed record</source>
        <translation>Um registro tracejado</translation>
    </message>
    <message>
        <source>Not every replica in sync has it yet, so no consumer can see it.</source>
        <translation>Nem toda réplica em dia o tem ainda, então nenhum consumidor pode vê-lo.</translation>
    </message>
    <message>
        <source>An amber bar, a stroke</source>
        <translation>Uma barra âmbar, um risco</translation>
    </message>
    <message>
        <source>The record’s transaction is still open, or was aborted.</source>
        <translation>A transação do registro ainda está aberta, ou foi abortada.</translation>
    </message>
    <message>
        <source>All topics…</source>
        <translation>Todos os tópicos…</translation>
    </message>
    <message>
        <source>Opens a table of all topics, to sort and to search.</source>
        <translation>Abre uma tabela com todos os tópicos, para ordenar e buscar.</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Roda do mouse</translation>
    </message>
    <message>
        <source>Shows older records.</source>
        <translation>Mostra registros mais antigos.</translation>
    </message>
    <message>
        <source>One partition, with a lane for each of its replicas. The lanes are copies of the same log, so you can see which copy lacks what.</source>
        <translation>Uma partição, com uma faixa para cada réplica. As faixas são cópias do mesmo log, e dá para ver o que falta em cada cópia.</translation>
    </message>
    <message>
        <source>A cell</source>
        <translation>Uma célula</translation>
    </message>
    <message>
        <source>One record, in the colour of the leader epoch in which it was written. Click it to see its bytes.</source>
        <translation>Um registro, na cor da época do líder em que foi escrito. Clique nela para ver os seus bytes.</translation>
    </message>
    <message>
        <source>A red cell with ×</source>
        <translation>Uma célula vermelha com ×</translation>
    </message>
    <message>
        <source>The leader does not have this record, so the replica will delete it.</source>
        <translation>O líder não tem este registro, então a réplica vai apagá-lo.</translation>
    </message>
    <message>
        <source>A diamond, a dot</source>
        <translation>Um losango, um ponto</translation>
    </message>
    <message>
        <source>A diamond ends a transaction. A dot is a record that compaction has removed.</source>
        <translation>Um losango encerra uma transação. Um ponto é um registro que a compactação removeu.</translation>
    </message>
    <message>
        <source>A marker under the lanes</source>
        <translation>Uma marca sob as faixas</translation>
    </message>
    <message>
        <source>A group’s committed offset. Drag it to make the group read from elsewhere.</source>
        <translation>O offset commitado de um grupo. Arraste-a para fazer o grupo ler de outro ponto.</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Setas, Enter</translation>
    </message>
    <message>
        <source>Move among the records, in larger steps with Shift, and show one.</source>
        <translation>Andam pelos registros, em passos maiores com Shift, e mostram um.</translation>
    </message>
    <message>
        <source>+, −, 0</source>
        <translation>+, −, 0</translation>
    </message>
    <message>
        <source>Zoom in, out, and back to the whole.</source>
        <translation>Aproximam, afastam e voltam ao todo.</translation>
    </message>
    <message>
        <source>A consumer group: which member reads which partition, and how far the group is behind.</source>
        <translation>Um grupo de consumidores: qual membro lê qual partição, e o quanto o grupo está atrasado.</translation>
    </message>
    <message>
        <source>A member’s lane</source>
        <translation>A faixa de um membro</translation>
    </message>
    <message>
        <source>The partitions that the member has owned over time.</source>
        <translation>As partições que o membro teve ao longo do tempo.</translation>
    </message>
    <message>
        <source>An amber band</source>
        <translation>Uma banda âmbar</translation>
    </message>
    <message>
        <source>A rebalance. It is hatched if the whole group stopped reading meanwhile.</source>
        <translation>Um rebalanceamento. Ela é hachurada se o grupo inteiro parou de ler nesse meio-tempo.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>How many offsets lie between the group’s last commit and the end of the log. If it keeps rising, the group is too slow, or stuck.</source>
        <translation>Quantos offsets há entre o último commit do grupo e o fim do log. Se não para de subir, o grupo está lento demais, ou travado.</translation>
    </message>
    <message>
        <source>Rewind…</source>
        <translation>Rebobinar…</translation>
    </message>
    <message>
        <source>Moves the group’s offsets, so that it reads records again or skips them. It shows a preview first.</source>
        <translation>Move os offsets do grupo, para que ele releia registros ou os pule. Antes, mostra uma prévia.</translation>
    </message>
    <message>
        <source>←, → on a chart</source>
        <translation>←, → em um gráfico</translation>
    </message>
    <message>
        <source>Move the moment whose figures it shows.</source>
        <translation>Movem o momento cujos números ele mostra.</translation>
    </message>
    <message>
        <source>Each client as the brokers see it, and what is going wrong for it. Your program needs no change to appear here.</source>
        <translation>Cada cliente como os brokers o veem, e o que está dando errado para ele. O seu programa aparece aqui sem precisar de mudança.</translation>
    </message>
    <message>
        <source>The counts</source>
        <translation>As contagens</translation>
    </message>
    <message>
        <source>What became of the client’s records. A broker sees fetching and committing, but never processing.</source>
        <translation>O que aconteceu com os registros do cliente. Um broker vê buscas e commits, mas nunca o processamento.</translation>
    </message>
    <message>
        <source>A finding</source>
        <translation>Um diagnóstico</translation>
    </message>
    <message>
        <source>What is wrong, why, and the cure. The worst comes first.</source>
        <translation>O que está errado, por quê, e a cura. O pior vem primeiro.</translation>
    </message>
    <message>
        <source>The requests</source>
        <translation>As requisições</translation>
    </message>
    <message>
        <source>The client’s newest requests, each with its outcome and the time that the broker took.</source>
        <translation>As requisições mais novas do cliente, cada uma com o seu resultado e o tempo que o broker levou.</translation>
    </message>
    <message>
        <source>A record’s journey</source>
        <translation>A jornada de um registro</translation>
    </message>
    <message>
        <source>Who wrote it, each copy, and who read it. The steps are in order, but their distances are not to scale.</source>
        <translation>Quem o escreveu, cada cópia, e quem o leu. Os passos estão em ordem, mas as distâncias não estão em escala.</translation>
    </message>
    <message>
        <source>The controllers, which keep the cluster’s metadata. A majority of them elects the one that makes all decisions.</source>
        <translation>Os controllers, que guardam os metadados do cluster. A maioria deles elege o que toma todas as decisões.</translation>
    </message>
    <message>
        <source>An arrow</source>
        <translation>Uma seta</translation>
    </message>
    <message>
        <source>Points at the leader that a controller follows or, during an election, at the one that it voted for.</source>
        <translation>Aponta para o líder que um controller segue ou, durante uma eleição, para aquele em quem votou.</translation>
    </message>
    <message>
        <source>The table of nodes</source>
        <translation>A tabela de nós</translation>
    </message>
    <message>
        <source>How far each node has read the metadata log. Select a node to see its own copy.</source>
        <translation>Até onde cada nó leu o log de metadados. Selecione um nó para ver a cópia dele.</translation>
    </message>
    <message>
        <source>The metadata log</source>
        <translation>O log de metadados</translation>
    </message>
    <message>
        <source>Each record is one decision, such as a new topic or a new leader. Select one to see its fields.</source>
        <translation>Cada registro é uma decisão, como um tópico novo ou um líder novo. Selecione um para ver os seus campos.</translation>
    </message>
    <message>
        <source>The records of a topic, to search and to read. Looking at them joins no group, and moves no group’s offsets.</source>
        <translation>Os registros de um tópico, para buscar e ler. Olhar para eles não entra em nenhum grupo, nem move os offsets de nenhum.</translation>
    </message>
    <message>
        <source>A row</source>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>One record. Select it to see its whole key, value and headers.</source>
        <translation>Um registro. Selecione-o para ver a chave, o valor e os headers inteiros.</translation>
    </message>
    <message>
        <source>The filters</source>
        <translation>Os filtros</translation>
    </message>
    <message>
        <source>Only the records that match all of them are listed.</source>
        <translation>Só são listados os registros que atendem a todos eles.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Writes all matching records to a file, also those that the list has no room for.</source>
        <translation>Grava em um arquivo todos os registros encontrados, inclusive os que não cabem na lista.</translation>
    </message>
    <message>
        <source>The messages of Kafka’s protocol that clients and nodes send each other.</source>
        <translation>As mensagens do protocolo do Kafka que clientes e nós trocam entre si.</translation>
    </message>
    <message>
        <source>A solid one is a request, and a dashed one is its response. Select one to see its fields.</source>
        <translation>Uma contínua é uma requisição, e uma tracejada é a sua resposta. Selecione uma para ver os seus campos.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Gravação</translation>
    </message>
    <message>
        <source>On the live cluster, messages are kept only while you record. The simulator always keeps them.</source>
        <translation>No cluster real, as mensagens só são guardadas enquanto você grava. O simulador sempre as guarda.</translation>
    </message>
    <message>
        <source>How the cluster has fared in the last minutes, and whether any record came to harm.</source>
        <translation>Como o cluster passou nos últimos minutos, e se algum registro sofreu dano.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latência</translation>
    </message>
    <message>
        <source>The time from a record’s write until a reader first fetches it.</source>
        <translation>O tempo entre a escrita de um registro e a primeira vez que um leitor o busca.</translation>
    </message>
    <message>
        <source>Under-replicated</source>
        <translation>Sub-replicada</translation>
    </message>
    <message>
        <source>The partition works, but one of its replicas has fallen behind, so it can bear fewer failures.</source>
        <translation>A partição funciona, mas uma das suas réplicas ficou para trás, então ela aguenta menos falhas.</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>The partition has no leader, so nobody can read or write it.</source>
        <translation>A partição não tem líder, então ninguém consegue ler nem escrever nela.</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>O ledger</translation>
    </message>
    <message>
        <source>Counts the records that were lost, duplicated, reordered or skipped. Select a harmed record to see why.</source>
        <translation>Conta os registros perdidos, duplicados, fora de ordem ou pulados. Selecione um registro afetado para ver por quê.</translation>
    </message>
    <message>
        <source>The schemas in the registry, which say what fields a record has, and how they have changed.</source>
        <translation>Os schemas do registry, que dizem quais campos um registro tem, e como eles mudaram.</translation>
    </message>
    <message>
        <source>A subject</source>
        <translation>Um subject</translation>
    </message>
    <message>
        <source>The versions of one schema, usually that of one topic’s values.</source>
        <translation>As versões de um schema, em geral o dos valores de um tópico.</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>A comparação</translation>
    </message>
    <message>
        <source>The lines that changed from the version before, and whether each version can read what the other wrote.</source>
        <translation>As linhas que mudaram desde a versão anterior, e se cada versão consegue ler o que a outra escreveu.</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>Registrar…</translation>
    </message>
    <message>
        <source>Adds a version. It says as you type whether the registry would refuse it.</source>
        <translation>Adiciona uma versão. Enquanto você digita, diz se o registry a recusaria.</translation>
    </message>
    <message>
        <source>A course on what happens inside Kafka. Begin with the first lesson, which assumes nothing.</source>
        <translation>Um curso sobre o que acontece dentro do Kafka. Comece pela primeira lição, que não pressupõe nada.</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Uma lição</translation>
    </message>
    <message>
        <source>It runs in the simulator, in place of the present simulated run. It opens at the step where you left it.</source>
        <translation>Ela roda no simulador, no lugar da simulação atual. Ela abre no passo em que você parou.</translation>
    </message>
    <message>
        <source>An underlined term</source>
        <translation>Um termo sublinhado</translation>
    </message>
    <message>
        <source>Click it to see what it means.</source>
        <translation>Clique nele para ver o que significa.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>A dashed ring marks the control to use. You can ask for a hint, or have the step shown to you.</source>
        <translation>Um contorno tracejado marca o controle a usar. Você pode pedir uma dica, ou que o passo seja mostrado.</translation>
    </message>
    <message>
        <source>The verdict of a drill, which runs your program on a throwaway cluster, strikes it, and checks its output.</source>
        <translation>O veredito de um ensaio, que roda o seu programa em um cluster descartável, o golpeia e confere a sua saída.</translation>
    </message>
    <message>
        <source>A strike</source>
        <translation>Um golpe</translation>
    </message>
    <message>
        <source>One failure that the drill caused on purpose. Click it to see its steps.</source>
        <translation>Uma falha que o ensaio causou de propósito. Clique nele para ver os seus passos.</translation>
    </message>
    <message>
        <source>Live, Simulated</source>
        <translation>Real, Simulado</translation>
    </message>
    <message>
        <source>The live cluster is real processes, which your own clients can use. In the simulated one, you control time.</source>
        <translation>O cluster real é feito de processos de verdade, que os seus clientes podem usar. No simulado, você controla o tempo.</translation>
    </message>
    <message>
        <source>The inspector</source>
        <translation>O inspetor</translation>
    </message>
    <message>
        <source>The panel at the side. It shows the details of whatever you select, and buttons that act on it.</source>
        <translation>O painel ao lado. Ele mostra os detalhes do que você seleciona, e botões que agem sobre isso.</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>A linha do tempo</translation>
    </message>
    <message>
        <source>What happened, and why. Select an event to see what led to it, or drag the time strip to go back.</source>
        <translation>O que aconteceu, e por quê. Selecione um evento para ver o que levou a ele, ou arraste a faixa de tempo para voltar.</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Finds any topic, group, client, node, page, lesson, term or action.</source>
        <translation>Encontra qualquer tópico, grupo, cliente, nó, página, lição, termo ou ação.</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+0</source>
        <translation>Ctrl+1 a Ctrl+0</translation>
    </message>
    <message>
        <source>Open the first ten pages. Ctrl+L opens the lessons.</source>
        <translation>Abrem as dez primeiras páginas. Ctrl+L abre as lições.</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Espaço</translation>
    </message>
    <message>
        <source>Move between the controls, and press the one in focus.</source>
        <translation>Andam pelos controles, e acionam o que está em foco.</translation>
    </message>
    <message>
        <source>Ctrl+A, Ctrl+C</source>
        <translation>Ctrl+A, Ctrl+C</translation>
    </message>
    <message>
        <source>Select all rows of a table, and copy the selected rows.</source>
        <translation>Selecionam todas as linhas de uma tabela, e copiam as selecionadas.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clears the selection, or closes a dialog.</source>
        <translation>Limpa a seleção, ou fecha um diálogo.</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Go to a lesson’s next step, or to the one before.</source>
        <translation>Vão para o próximo passo de uma lição, ou para o anterior.</translation>
    </message>
    <message>
        <source>1 to 4</source>
        <translation>1 a 4</translation>
    </message>
    <message>
        <source>Answer a lesson’s question.</source>
        <translation>Respondem à pergunta de uma lição.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Opens this help.</source>
        <translation>Abre esta ajuda.</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>In a lesson with a cure, shows both runs side by side.</source>
        <translation>Em uma lição com cura, mostra as duas execuções lado a lado.</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Switches presenter mode on or off. There, ← and → also go through a lesson’s steps.</source>
        <translation>Liga ou desliga o modo de apresentação. Nele, ← e → também percorrem os passos de uma lição.</translation>
    </message>
    <message>
        <source>F6, F7, F8, F9</source>
        <translation>F6, F7, F8, F9</translation>
    </message>
    <message>
        <source>In the simulator: back, play or pause, step, and next event.</source>
        <translation>No simulador: voltar, rodar ou pausar, passo, e próximo evento.</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Switches full screen on or off.</source>
        <translation>Liga ou desliga a tela cheia.</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Closes the window.</source>
        <translation>Fecha a janela.</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>A share group’s records. One that is held shows its member, and a bar for what is left of its lock. Click a record to follow it.</source>
        <translation>Os registros de um share group. Um que está retido mostra o seu membro, e uma barra com o que resta do lock. Clique em um registro para segui-lo.</translation>
    </message>
</context>
<context>
    <name>JourneyMap</name>
    <message>
        <source>a broker</source>
        <translation>um broker</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>a client</source>
        <translation>um cliente</translation>
    </message>
    <message>
        <source>writes it</source>
        <translation>grava</translation>
    </message>
    <message>
        <source>sees a retry</source>
        <translation>vê um reenvio</translation>
    </message>
    <message>
        <source>is told</source>
        <translation>é avisado</translation>
    </message>
    <message>
        <source>copies it</source>
        <translation>copia</translation>
    </message>
    <message>
        <source>visible</source>
        <translation>visível</translation>
    </message>
    <message>
        <source>fetches it</source>
        <translation>busca</translation>
    </message>
    <message>
        <source>commits</source>
        <translation>faz commit</translation>
    </message>
    <message>
        <source>truncates it</source>
        <translation>trunca</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abortado</translation>
    </message>
    <message>
        <source>deletes it</source>
        <translation>apaga</translation>
    </message>
    <message>
        <source>is not told</source>
        <translation>não é avisado</translation>
    </message>
    <message>
        <source>leads without it</source>
        <translation>lidera sem ele</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>confirmado</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>%1, offset %2</source>
        <translation>%1, offset %2</translation>
    </message>
    <message>
        <source>gets it</source>
        <translation>recebe</translation>
    </message>
    <message>
        <source>renews</source>
        <translation>renova</translation>
    </message>
    <message>
        <source>accepts it</source>
        <translation>aceita</translation>
    </message>
    <message>
        <source>releases it</source>
        <translation>libera</translation>
    </message>
    <message>
        <source>lock runs out</source>
        <translation>o lock expira</translation>
    </message>
    <message>
        <source>rejects it</source>
        <translation>rejeita</translation>
    </message>
    <message>
        <source>archives it</source>
        <translation>arquiva</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Create a topic…</source>
        <translation>Criar um tópico…</translation>
    </message>
    <message>
        <source>Send a record…</source>
        <translation>Enviar um registro…</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Quebre</translation>
    </message>
    <message>
        <source>Bring it back, or break it more</source>
        <translation>Traga de volta, ou quebre mais</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>Descongelar</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
    <message>
        <source>Stop cleanly</source>
        <translation>Parar limpo</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Cut power…</source>
        <translation>Sem energia…</translation>
    </message>
    <message>
        <source>Cut the power of %1?</source>
        <translation>Cortar a energia de %1?</translation>
    </message>
    <message>
        <source>Cut it</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Wipe disk…</source>
        <translation>Apagar disco…</translation>
    </message>
    <message>
        <source>Wipe the disk of %1?</source>
        <translation>Apagar o disco de %1?</translation>
    </message>
    <message>
        <source>Wipe it</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Configure…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>Remove the broker…</source>
        <translation>Remover o broker…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolar</translation>
    </message>
    <message>
        <source>Cut a link…</source>
        <translation>Cortar link…</translation>
    </message>
    <message>
        <source>Slow down…</source>
        <translation>Atrasar…</translation>
    </message>
    <message>
        <source>Delays its replication, its replies or one of its links.</source>
        <translation>Atrasa a replicação, as respostas ou um dos links dele.</translation>
    </message>
    <message>
        <source>Lose a reply</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Fill disk</source>
        <translation>Encher disco</translation>
    </message>
    <message>
        <source>Which partition gets a key?</source>
        <translation>Qual partição recebe a chave?</translation>
    </message>
    <message>
        <source>Add partitions…</source>
        <translation>Adicionar partições…</translation>
    </message>
    <message>
        <source>Empty the topic…</source>
        <translation>Esvaziar o tópico…</translation>
    </message>
    <message>
        <source>Empty %1?</source>
        <translation>Esvaziar %1?</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>Esvaziar</translation>
    </message>
    <message>
        <source>Delete the topic…</source>
        <translation>Excluir o tópico…</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>Its records, and the offsets that groups have committed for it, are deleted for good.</source>
        <translation>Os registros, e os offsets que os grupos commitaram nele, são apagados de vez.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Reatribuir…</translation>
    </message>
    <message>
        <source>On the Cluster page, you can also drag a replica to another broker.</source>
        <translation>Na página Cluster, você também pode arrastar uma réplica para outro broker.</translation>
    </message>
    <message>
        <source>Rewind…</source>
        <translation>Rebobinar…</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Adicionar um membro…</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Traga de volta</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Derrubar</translation>
    </message>
    <message>
        <source>If it crashes, its partitions wait until its session times out. Their next owner starts from the committed offsets.</source>
        <translation>Se ela cair, as suas partições esperam a sessão expirar. O próximo dono parte dos offsets commitados.</translation>
    </message>
    <message>
        <source>If it crashes, what it has not sent yet is gone, and an open transaction waits for its timeout.</source>
        <translation>Se ela cair, o que ainda não enviou se perde, e uma transação aberta espera o timeout.</translation>
    </message>
    <message>
        <source>If it stops, it leaves its group, which rebalances at once. A static member keeps its place.</source>
        <translation>Se ela parar, sai do grupo, que rebalanceia na hora. Um membro estático mantém o lugar.</translation>
    </message>
    <message>
        <source>If it stops, it first waits for the answers to what it has sent.</source>
        <translation>Se ela parar, espera antes as respostas ao que enviou.</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Travar</translation>
    </message>
    <message>
        <source>If it hangs, it still heartbeats, and keeps its partitions until max.poll.interval.ms has passed.</source>
        <translation>Se ela travar, ainda envia heartbeats e mantém as partições até passar max.poll.interval.ms.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Edit its settings…</source>
        <translation>Editar as configurações…</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Its records and its group’s offsets stay.</source>
        <translation>Os registros e os offsets do grupo ficam.</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Ir para esse momento</translation>
    </message>
    <message>
        <source>It stops, and its directory is deleted for good. Move all its replicas to other brokers first, including those of internal topics.</source>
        <translation>Ele para, e o seu diretório é apagado para sempre. Antes, mova todas as réplicas dele para outros brokers, inclusive as dos tópicos internos.</translation>
    </message>
    <message>
        <source>Cuts its links to all other nodes. Clients can still reach it.</source>
        <translation>Corta os links dele com todos os outros nós. Os clientes ainda o alcançam.</translation>
    </message>
    <message>
        <source>Cuts its link to one other node, in one direction or both.</source>
        <translation>Corta o link dele com um outro nó, em um sentido ou nos dois.</translation>
    </message>
    <message>
        <source>It stores the records of the next Produce request, but does not reply.</source>
        <translation>Ele grava os registros da próxima requisição Produce, mas não responde.</translation>
    </message>
    <message>
        <source>Its next write to disk fails, and it crashes.</source>
        <translation>A próxima escrita dele no disco falha, e ele cai.</translation>
    </message>
    <message>
        <source>Its records are deleted for good. The offsets of new records continue from the old ones.</source>
        <translation>Os registros dele são apagados para sempre. Os offsets dos novos registros continuam a partir dos antigos.</translation>
    </message>
    <message>
        <source>If it hangs, it stops writing. While its transaction stays open, read_committed consumers cannot read past it.</source>
        <translation>Se travar, para de escrever. Enquanto a sua transação ficar aberta, os consumidores read_committed não conseguem ler além dela.</translation>
    </message>
    <message>
        <source>Show its settings…</source>
        <translation>Ver as configurações…</translation>
    </message>
    <message>
        <source>All topics…</source>
        <translation>Todos os tópicos…</translation>
    </message>
    <message>
        <source>If it crashes, its connections close, so its records go to other members at once.</source>
        <translation>Se ele cair, as suas conexões fecham, e os seus registros vão na hora para outros membros.</translation>
    </message>
    <message>
        <source>If it stops, it acknowledges what it has finished, and releases the rest.</source>
        <translation>Se ele parar, confirma o que terminou e libera o resto.</translation>
    </message>
    <message>
        <source>If it hangs, it keeps its records until their locks run out. The other members go on.</source>
        <translation>Se ele travar, fica com os seus registros até os locks expirarem. Os outros membros seguem em frente.</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>Não foi possível salvar %1: %2</translation>
    </message>
</context>
<context>
    <name>PaletteEntries</name>
    <message>
        <source>That is no longer possible.</source>
        <translation>Isso não é mais possível.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln partição</numerusform>
            <numerusform>%Ln partições</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln membro</numerusform>
            <numerusform>%Ln membros</numerusform>
        </translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Incidente</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>The window leaves the cluster that it shows, which stops if the window started it.</source>
        <translation>A janela sai do cluster que está mostrando, que para se foi ela que o iniciou.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Find a topic, group, client, page, lesson, term or action</source>
        <translation>Encontre um tópico, grupo, cliente, página, lição, termo ou ação</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Nothing matches that.</source>
        <translation>Nada corresponde a isso.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>↑ and ↓ move, Enter chooses, and Escape closes.</source>
        <translation>↑ e ↓ movem, Enter escolhe, e Esc fecha.</translation>
    </message>
</context>
<context>
    <name>RecordTable</name>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Part.</source>
        <translation>Part.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Headers</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>The key, the value and the headers together, before compression.</source>
        <translation>A chave, o valor e os headers juntos, antes da compressão.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>… and %1 more. Export it to see all.</source>
        <translation>… e mais %1. Exporte para ver tudo.</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abortado</translation>
    </message>
    <message>
        <source>commit marker</source>
        <translation>marcador de commit</translation>
    </message>
    <message>
        <source>abort marker</source>
        <translation>marcador de abort</translation>
    </message>
    <message>
        <source>control record</source>
        <translation>registro de controle</translation>
    </message>
    <message>
        <source>open transaction</source>
        <translation>transação aberta</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>tombstone</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>Não foi possível salvar %1: %2</translation>
    </message>
</context>
<context>
    <name>ScenarioFiles</name>
    <message>
        <source>Scenario files (*.yaml *.yml)</source>
        <translation>Arquivos de cenário (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Abrir um cenário</translation>
    </message>
    <message>
        <source>Play %1 on the live cluster?</source>
        <translation>Rodar %1 no cluster real?</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Save what I did</source>
        <translation>Salvar o que eu fiz</translation>
    </message>
    <message>
        <source>The scenario’s faults also affect your own clients. Whatever it deletes or wipes is gone for good.</source>
        <translation>As falhas do cenário também afetam os seus clientes. O que ele apagar ou limpar se perde para sempre.</translation>
    </message>
</context>
<context>
    <name>SchemaText</name>
    <message>
        <source>the name %1 is not %2, and has no alias for it.</source>
        <translation>o nome %1 não é %2, nem tem um alias para ele.</translation>
    </message>
    <message>
        <source>%1 lacks the symbols %2, and has no default.</source>
        <translation>faltam a %1 os símbolos %2, e ele não tem default.</translation>
    </message>
    <message>
        <source>the records lack this field, and it has no default.</source>
        <translation>os registros não têm este campo, e ele não tem default.</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2.</source>
        <translation>%1 não pode ser lido como %2.</translation>
    </message>
    <message>
        <source>It cannot read what version %1 wrote. At %2, %3</source>
        <translation>Ele não lê o que a versão %1 escreveu. Em %2, %3</translation>
    </message>
    <message>
        <source>Version %1 cannot read what it writes. At %2, %3</source>
        <translation>A versão %1 não lê o que ele escreve. Em %2, %3</translation>
    </message>
    <message>
        <source>Any change is allowed.</source>
        <translation>Qualquer mudança é permitida.</translation>
    </message>
    <message>
        <source>A new version must read what the last one wrote. Upgrade consumers first.</source>
        <translation>Uma nova versão precisa ler o que a última escreveu. Atualize primeiro os consumidores.</translation>
    </message>
    <message>
        <source>A new version must read what every earlier one wrote. Upgrade consumers first.</source>
        <translation>Uma nova versão precisa ler o que todas as anteriores escreveram. Atualize primeiro os consumidores.</translation>
    </message>
    <message>
        <source>The last version must read what a new one writes. Upgrade producers first.</source>
        <translation>A última versão precisa ler o que uma nova escreve. Atualize primeiro os produtores.</translation>
    </message>
    <message>
        <source>Every earlier version must read what a new one writes. Upgrade producers first.</source>
        <translation>Todas as versões anteriores precisam ler o que uma nova escreve. Atualize primeiro os produtores.</translation>
    </message>
    <message>
        <source>A new version and the last one must read each other. Upgrade in any order.</source>
        <translation>Uma nova versão e a última precisam ler uma à outra. Atualize em qualquer ordem.</translation>
    </message>
    <message>
        <source>A new version and every earlier one must read each other. Upgrade in any order.</source>
        <translation>Uma nova versão e todas as anteriores precisam ler umas às outras. Atualize em qualquer ordem.</translation>
    </message>
    <message>
        <source>the size is %1 for the reader, and %2 for the writer.</source>
        <translation>o tamanho é %1 para quem lê, e %2 para quem escreve.</translation>
    </message>
</context>
<context>
    <name>SettingHelp</name>
    <message>
        <source>How long it waits for a broker’s answer before it gives that request up.</source>
        <translation>Quanto tempo espera pela resposta de um broker antes de desistir dessa requisição.</translation>
    </message>
    <message>
        <source>How long it waits after a failure before it tries again.</source>
        <translation>Quanto tempo espera depois de uma falha antes de tentar de novo.</translation>
    </message>
    <message>
        <source>How fast it writes.</source>
        <translation>A velocidade com que escreve.</translation>
    </message>
    <message>
        <source>It stops after this many records, or never if this is not set.</source>
        <translation>Para depois desse número de registros, ou nunca, se não for definido.</translation>
    </message>
    <message>
        <source>How many different keys it picks from; with 0, its records have no key.</source>
        <translation>Entre quantas chaves diferentes escolhe; com 0, os seus registros não têm chave.</translation>
    </message>
    <message>
        <source>Each value is padded to this size.</source>
        <translation>Cada valor é preenchido até esse tamanho.</translation>
    </message>
    <message>
        <source>The share of its records that no consumer can process.</source>
        <translation>A parcela dos seus registros que nenhum consumidor consegue processar.</translation>
    </message>
    <message>
        <source>The share of its records that have no value.</source>
        <translation>A parcela dos seus registros que não tem valor.</translation>
    </message>
    <message>
        <source>How many records it puts in each transaction.</source>
        <translation>Quantos registros põe em cada transação.</translation>
    </message>
    <message>
        <source>It also sends each record to this topic, a moment later and outside any transaction.</source>
        <translation>Também envia cada registro a este tópico, um instante depois e fora de qualquer transação.</translation>
    </message>
    <message>
        <source>Who must have a record before it counts as written: all replicas in sync, nobody (0) or the leader (1).</source>
        <translation>Quem precisa ter um registro para que conte como escrito: todas as réplicas em dia, ninguém (0) ou o líder (1).</translation>
    </message>
    <message>
        <source>Numbers its batches so that a retry is not stored twice, which works only with acks=all.</source>
        <translation>Numera os batches para que um reenvio não seja guardado duas vezes, o que só funciona com acks=all.</translation>
    </message>
    <message>
        <source>How often it sends a batch again after a failure.</source>
        <translation>Quantas vezes reenvia um batch depois de uma falha.</translation>
    </message>
    <message>
        <source>How many requests it sends to a broker before it waits for the first answer.</source>
        <translation>Quantas requisições envia a um broker antes de esperar pela primeira resposta.</translation>
    </message>
    <message>
        <source>How long it waits for more records to fill a batch.</source>
        <translation>Quanto tempo espera por mais registros para encher um batch.</translation>
    </message>
    <message>
        <source>A batch of this many bytes is full, and is sent without more waiting.</source>
        <translation>Um batch com esse número de bytes está cheio, e é enviado sem mais espera.</translation>
    </message>
    <message>
        <source>The codec with which it compresses its batches.</source>
        <translation>O codec com que comprime os seus batches.</translation>
    </message>
    <message>
        <source>It gives up a record that is not acknowledged within this time, retries included.</source>
        <translation>Desiste de um registro que não é confirmado dentro desse tempo, contando os reenvios.</translation>
    </message>
    <message>
        <source>With a name here, it writes in transactions, and shuts out any earlier producer of that name.</source>
        <translation>Com um nome aqui, escreve em transações e barra qualquer produtor anterior com esse nome.</translation>
    </message>
    <message>
        <source>The coordinator aborts a transaction that stays open for longer than this.</source>
        <translation>O coordenador aborta uma transação que fica aberta por mais tempo do que isso.</translation>
    </message>
    <message>
        <source>The share of its transactions that it aborts on purpose.</source>
        <translation>A parcela das suas transações que aborta de propósito.</translation>
    </message>
    <message>
        <source>The group that it joins, which has the application’s own name if this is not set.</source>
        <translation>O grupo em que entra, que tem o nome da própria aplicação se isso não for definido.</translation>
    </message>
    <message>
        <source>With a name here, it is a static member, which can restart without a rebalance.</source>
        <translation>Com um nome aqui, é um membro estático, que pode reiniciar sem um rebalanceamento.</translation>
    </message>
    <message>
        <source>Who shares the partitions out: one of the members (classic) or the coordinator (consumer).</source>
        <translation>Quem reparte as partições: um dos membros (classic) ou o coordenador (consumer).</translation>
    </message>
    <message>
        <source>The rule by which a classic group shares its partitions out.</source>
        <translation>A regra pela qual um grupo clássico reparte as suas partições.</translation>
    </message>
    <message>
        <source>The rule by which the coordinator shares the partitions out, with the consumer protocol.</source>
        <translation>A regra pela qual o coordenador reparte as partições, com o protocolo consumer.</translation>
    </message>
    <message>
        <source>Where it starts if its group has no usable offset: at the oldest record, or at the end.</source>
        <translation>Onde começa se o seu grupo não tem um offset utilizável: no registro mais antigo ou no fim.</translation>
    </message>
    <message>
        <source>With read_committed, it skips aborted records, and waits behind open transactions.</source>
        <translation>Com read_committed, pula os registros abortados e espera atrás de transações abertas.</translation>
    </message>
    <message>
        <source>When it commits its offsets: before or after it processes a poll’s records, or by the clock (auto).</source>
        <translation>Quando faz commit dos offsets: antes ou depois de processar os registros de um poll, ou pelo relógio (auto).</translation>
    </message>
    <message>
        <source>How often it commits, with commit=auto.</source>
        <translation>De quanto em quanto tempo faz commit, com commit=auto.</translation>
    </message>
    <message>
        <source>A classic group removes it once it has sent no heartbeat for this long.</source>
        <translation>Um grupo clássico o remove quando fica esse tempo sem enviar um heartbeat.</translation>
    </message>
    <message>
        <source>How often it tells a classic group’s coordinator that it is alive.</source>
        <translation>De quanto em quanto tempo avisa ao coordenador de um grupo clássico que está vivo.</translation>
    </message>
    <message>
        <source>It loses its partitions if one poll’s records take longer than this to process.</source>
        <translation>Perde as suas partições se os registros de um poll levarem mais do que isso para processar.</translation>
    </message>
    <message>
        <source>How many records it takes in one poll, at most.</source>
        <translation>Quantos registros pega em um poll, no máximo.</translation>
    </message>
    <message>
        <source>How long it takes for each record.</source>
        <translation>Quanto tempo leva em cada registro.</translation>
    </message>
    <message>
        <source>Where it sends poison records, which crash it if this is not set.</source>
        <translation>Para onde envia os registros venenosos, que o derrubam se isso não for definido.</translation>
    </message>
    <message>
        <source>The topic that it copies each record to, which must be set.</source>
        <translation>O tópico para o qual copia cada registro, que precisa ser definido.</translation>
    </message>
    <message>
        <source>Text that it adds to each value.</source>
        <translation>Um texto que acrescenta a cada valor.</translation>
    </message>
    <message>
        <source>With delete, old segments are dropped; with compact, the last value of each key is kept.</source>
        <translation>Com delete, os segmentos antigos são descartados; com compact, fica o último valor de cada chave.</translation>
    </message>
    <message>
        <source>The codec in which batches are stored, or producer to store them as they were sent.</source>
        <translation>O codec em que os batches são guardados, ou producer para guardá-los como foram enviados.</translation>
    </message>
    <message>
        <source>How long compaction keeps a tombstone, so that slow consumers still see the deletion.</source>
        <translation>Por quanto tempo a compactação mantém um tombstone, para que consumidores lentos ainda vejam a exclusão.</translation>
    </message>
    <message>
        <source>After this many records, the log is synced to disk without waiting for the operating system.</source>
        <translation>Depois desse número de registros, o log é gravado no disco sem esperar pelo sistema operacional.</translation>
    </message>
    <message>
        <source>After this long, new records are synced to disk without waiting for the operating system.</source>
        <translation>Depois desse tempo, os registros novos são gravados no disco sem esperar pelo sistema operacional.</translation>
    </message>
    <message>
        <source>How many bytes of the log lie between two entries of its index.</source>
        <translation>Quantos bytes do log ficam entre duas entradas do seu índice.</translation>
    </message>
    <message>
        <source>Takes the place of segment.bytes, and allows the tiny segments that tests and lessons need.</source>
        <translation>Toma o lugar de segment.bytes e permite os segmentos minúsculos de que testes e lições precisam.</translation>
    </message>
    <message>
        <source>A record that has waited this long gets compacted, however little of the log is new.</source>
        <translation>Um registro que esperou esse tempo é compactado, mesmo que pouco do log seja novo.</translation>
    </message>
    <message>
        <source>A batch that is larger than this, after compression, is refused.</source>
        <translation>Um batch maior do que isso, depois da compressão, é recusado.</translation>
    </message>
    <message>
        <source>A record whose timestamp is further in the future than this is refused.</source>
        <translation>Um registro cujo timestamp está mais longe no futuro do que isso é recusado.</translation>
    </message>
    <message>
        <source>A record whose timestamp is further in the past than this is refused.</source>
        <translation>Um registro cujo timestamp está mais longe no passado do que isso é recusado.</translation>
    </message>
    <message>
        <source>Whose clock stamps a record: the producer’s (CreateTime) or the broker’s (LogAppendTime).</source>
        <translation>Qual relógio carimba um registro: o do produtor (CreateTime) ou o do broker (LogAppendTime).</translation>
    </message>
    <message>
        <source>Compaction waits until this share of the log has not been compacted yet.</source>
        <translation>A compactação espera até que essa fração do log ainda não tenha sido compactada.</translation>
    </message>
    <message>
        <source>Compaction leaves records alone while they are younger than this.</source>
        <translation>A compactação não mexe nos registros enquanto forem mais novos do que isso.</translation>
    </message>
    <message>
        <source>With fewer replicas in sync than this, a partition refuses writes with acks=all.</source>
        <translation>Com menos réplicas em dia do que isso, uma partição recusa escritas com acks=all.</translation>
    </message>
    <message>
        <source>Each partition drops its oldest segments to stay near this size, unless this is -1.</source>
        <translation>Cada partição descarta os segmentos mais antigos para ficar perto desse tamanho, a menos que seja -1.</translation>
    </message>
    <message>
        <source>A segment is deleted once its newest record is this old, unless this is -1.</source>
        <translation>Um segmento é apagado quando o seu registro mais novo tem essa idade, a menos que seja -1.</translation>
    </message>
    <message>
        <source>When the active segment reaches this size, a new one begins.</source>
        <translation>Quando o segmento ativo chega a esse tamanho, começa um novo.</translation>
    </message>
    <message>
        <source>When a segment’s index reaches this size, a new segment begins.</source>
        <translation>Quando o índice de um segmento chega a esse tamanho, começa um segmento novo.</translation>
    </message>
    <message>
        <source>Each segment ends early by a random time up to this, so that not all end at once.</source>
        <translation>Cada segmento termina mais cedo, por um tempo aleatório de até esse valor, para que não terminem todos juntos.</translation>
    </message>
    <message>
        <source>Once the active segment is this old, the next write begins a new one.</source>
        <translation>Quando o segmento ativo tem essa idade, a próxima escrita começa um novo.</translation>
    </message>
    <message>
        <source>Lets a replica that is out of sync lead when no other can, at the price of losing records.</source>
        <translation>Deixa uma réplica atrasada liderar quando nenhuma outra pode, ao preço de perder registros.</translation>
    </message>
    <message>
        <source>Whether a topic comes into being when a client asks for one that does not exist.</source>
        <translation>Se um tópico passa a existir quando um cliente pede um que não existe.</translation>
    </message>
    <message>
        <source>Whether a partition’s preferred leader gets the lead back by itself once it is in sync.</source>
        <translation>Se o líder preferido de uma partição retoma a liderança sozinho quando volta a ficar em dia.</translation>
    </message>
    <message>
        <source>How often a broker tells the controller that it is alive.</source>
        <translation>De quanto em quanto tempo um broker avisa ao controller que está vivo.</translation>
    </message>
    <message>
        <source>The rack that the broker stands in, so that a partition’s replicas can be spread over racks.</source>
        <translation>O rack em que o broker fica, para que as réplicas de uma partição possam ser espalhadas por racks.</translation>
    </message>
    <message>
        <source>A broker that is silent for this long is fenced, and its partitions get other leaders.</source>
        <translation>Um broker que fica calado por esse tempo é barrado, e as suas partições ganham outros líderes.</translation>
    </message>
    <message>
        <source>Whether a broker hands the partitions that it leads to others before it stops.</source>
        <translation>Se um broker passa a outros as partições que lidera antes de parar.</translation>
    </message>
    <message>
        <source>How long a controller waits for an election’s outcome before it tries again.</source>
        <translation>Quanto tempo um controller espera pelo resultado de uma eleição antes de tentar de novo.</translation>
    </message>
    <message>
        <source>A controller that has not heard from its leader for this long seeks an election.</source>
        <translation>Um controller que fica esse tempo sem notícias do seu líder busca uma eleição.</translation>
    </message>
    <message>
        <source>How long a node waits for a controller to answer a request of the quorum.</source>
        <translation>Quanto tempo um nó espera que um controller responda a uma requisição do quórum.</translation>
    </message>
    <message>
        <source>How many replicas a new topic gets if its creator names no number.</source>
        <translation>Quantas réplicas um tópico novo ganha se quem o cria não informa um número.</translation>
    </message>
    <message>
        <source>Whether topics may be deleted at all.</source>
        <translation>Se é permitido apagar tópicos.</translation>
    </message>
    <message>
        <source>A broker answers a fetch with about this much at most, whatever the client asks for.</source>
        <translation>Um broker responde a um fetch com no máximo cerca desse tamanho, seja qual for o pedido do cliente.</translation>
    </message>
    <message>
        <source>How often members send a heartbeat, in groups with the consumer protocol.</source>
        <translation>De quanto em quanto tempo os membros enviam um heartbeat, em grupos com o protocolo consumer.</translation>
    </message>
    <message>
        <source>The longest heartbeat interval that a group with the consumer protocol may set for itself.</source>
        <translation>O maior intervalo de heartbeat que um grupo com o protocolo consumer pode definir para si.</translation>
    </message>
    <message>
        <source>The longest session timeout that a group with the consumer protocol may set for itself.</source>
        <translation>O maior timeout de sessão que um grupo com o protocolo consumer pode definir para si.</translation>
    </message>
    <message>
        <source>A group with the consumer protocol turns new members away once it has this many.</source>
        <translation>Um grupo com o protocolo consumer recusa novos membros quando já tem essa quantidade.</translation>
    </message>
    <message>
        <source>The shortest heartbeat interval that a group with the consumer protocol may set for itself.</source>
        <translation>O menor intervalo de heartbeat que um grupo com o protocolo consumer pode definir para si.</translation>
    </message>
    <message>
        <source>The shortest session timeout that a group with the consumer protocol may set for itself.</source>
        <translation>O menor timeout de sessão que um grupo com o protocolo consumer pode definir para si.</translation>
    </message>
    <message>
        <source>A member that is silent for this long is removed, in groups with the consumer protocol.</source>
        <translation>Um membro que fica calado por esse tempo é removido, em grupos com o protocolo consumer.</translation>
    </message>
    <message>
        <source>How long a coordinator gathers commits and changes, to write them as one batch.</source>
        <translation>Por quanto tempo um coordenador junta commits e mudanças, para escrevê-los em um só batch.</translation>
    </message>
    <message>
        <source>How long an empty classic group waits for more members once the first has come.</source>
        <translation>Quanto tempo um grupo clássico vazio espera por mais membros depois que o primeiro chega.</translation>
    </message>
    <message>
        <source>A member of a classic group that asks for a longer session than this is refused.</source>
        <translation>Um membro de um grupo clássico que pede uma sessão mais longa do que isso é recusado.</translation>
    </message>
    <message>
        <source>A classic group turns new members away once it has this many.</source>
        <translation>Um grupo clássico recusa novos membros quando já tem essa quantidade.</translation>
    </message>
    <message>
        <source>A member of a classic group that asks for a shorter session than this is refused.</source>
        <translation>Um membro de um grupo clássico que pede uma sessão mais curta do que isso é recusado.</translation>
    </message>
    <message>
        <source>How often the controller looks for partitions to give back to their preferred leader.</source>
        <translation>De quanto em quanto tempo o controller procura partições para devolver ao líder preferido.</translation>
    </message>
    <message>
        <source>How long compaction rests when it has found nothing to do.</source>
        <translation>Quanto tempo a compactação descansa quando não encontra nada para fazer.</translation>
    </message>
    <message>
        <source>Whether this broker compacts any log at all.</source>
        <translation>Se este broker compacta algum log.</translation>
    </message>
    <message>
        <source>How often the broker looks for segments that retention lets it delete.</source>
        <translation>De quanto em quanto tempo o broker procura segmentos que a retenção permite apagar.</translation>
    </message>
    <message>
        <source>For how many readers the broker remembers their partitions, so that their fetches can be short.</source>
        <translation>De quantos leitores o broker lembra as partições, para que os fetches deles possam ser curtos.</translation>
    </message>
    <message>
        <source>How many partitions one page of a topic’s description may hold.</source>
        <translation>Quantas partições cabem em uma página da descrição de um tópico.</translation>
    </message>
    <message>
        <source>A node takes a snapshot of the metadata once its log has grown by this much.</source>
        <translation>Um nó tira um snapshot dos metadados quando o log deles cresce esse tanto.</translation>
    </message>
    <message>
        <source>A node takes a snapshot of the metadata once a change has waited this long for one.</source>
        <translation>Um nó tira um snapshot dos metadados quando uma mudança já esperou esse tempo por um.</translation>
    </message>
    <message>
        <source>When the metadata log’s active segment reaches this size, a new one begins.</source>
        <translation>Quando o segmento ativo do log de metadados chega a esse tamanho, começa um novo.</translation>
    </message>
    <message>
        <source>Beyond this size, the parts of the metadata log that a snapshot covers are deleted.</source>
        <translation>Acima desse tamanho, as partes do log de metadados que um snapshot cobre são apagadas.</translation>
    </message>
    <message>
        <source>How many partitions a new topic gets if its creator names no number.</source>
        <translation>Quantas partições um tópico novo ganha se quem o cria não informa um número.</translation>
    </message>
    <message>
        <source>A commit is refused if the note that comes with its offset is longer than this.</source>
        <translation>Um commit é recusado se a nota que acompanha o seu offset for mais longa do que isso.</translation>
    </message>
    <message>
        <source>A commit fails if the replicas in sync have not stored it within this time.</source>
        <translation>Um commit falha se as réplicas em dia não o guardarem dentro desse tempo.</translation>
    </message>
    <message>
        <source>How often a coordinator looks for committed offsets that have expired.</source>
        <translation>De quanto em quanto tempo um coordenador procura offsets commitados que expiraram.</translation>
    </message>
    <message>
        <source>A group that has had no members for this long loses its committed offsets.</source>
        <translation>Um grupo que fica esse tempo sem membros perde os seus offsets commitados.</translation>
    </message>
    <message>
        <source>How many partitions __consumer_offsets is created with.</source>
        <translation>Com quantas partições __consumer_offsets é criado.</translation>
    </message>
    <message>
        <source>How many replicas __consumer_offsets is created with.</source>
        <translation>Com quantas réplicas __consumer_offsets é criado.</translation>
    </message>
    <message>
        <source>The size of a segment of __consumer_offsets; smaller ones are compacted sooner.</source>
        <translation>O tamanho de um segmento de __consumer_offsets; os menores são compactados mais cedo.</translation>
    </message>
    <message>
        <source>A partition forgets a producer that has not written for this long, and so cannot spot its retries.</source>
        <translation>Uma partição esquece um produtor que fica esse tempo sem escrever, e deixa de reconhecer os reenvios dele.</translation>
    </message>
    <message>
        <source>How long a follower waits before it fetches a partition again after an error.</source>
        <translation>Quanto tempo um seguidor espera para buscar uma partição de novo depois de um erro.</translation>
    </message>
    <message>
        <source>How much of one partition a follower asks for in one fetch.</source>
        <translation>Quanto de uma partição um seguidor pede em um fetch.</translation>
    </message>
    <message>
        <source>How much of all partitions together a follower asks for in one fetch.</source>
        <translation>Quanto de todas as partições juntas um seguidor pede em um fetch.</translation>
    </message>
    <message>
        <source>How long a leader holds a follower’s fetch while it has no new records.</source>
        <translation>Por quanto tempo um líder segura o fetch de um seguidor enquanto não tem registros novos.</translation>
    </message>
    <message>
        <source>How often the broker writes its partitions’ high watermarks to disk.</source>
        <translation>De quanto em quanto tempo o broker grava no disco os high watermarks das suas partições.</translation>
    </message>
    <message>
        <source>A follower that has not caught up for this long is taken out of the ISR.</source>
        <translation>Um seguidor que fica esse tempo sem alcançar o líder é tirado do ISR.</translation>
    </message>
    <message>
        <source>How long a follower waits for its leader’s answer before it connects again.</source>
        <translation>Quanto tempo um seguidor espera pela resposta do líder antes de se conectar de novo.</translation>
    </message>
    <message>
        <source>A request that is larger than this closes its connection.</source>
        <translation>Uma requisição maior do que isso fecha a sua conexão.</translation>
    </message>
    <message>
        <source>How often a coordinator looks for transactions whose time has run out.</source>
        <translation>De quanto em quanto tempo um coordenador procura transações cujo tempo acabou.</translation>
    </message>
    <message>
        <source>A producer that asks for more time for its transactions than this is refused.</source>
        <translation>Um produtor que pede mais tempo do que isso para as suas transações é recusado.</translation>
    </message>
    <message>
        <source>With fewer replicas in sync than this, __transaction_state refuses writes, and transactions stall.</source>
        <translation>Com menos réplicas em dia do que isso, __transaction_state recusa escritas, e as transações param.</translation>
    </message>
    <message>
        <source>How many partitions __transaction_state is created with.</source>
        <translation>Com quantas partições __transaction_state é criado.</translation>
    </message>
    <message>
        <source>How many replicas __transaction_state is created with.</source>
        <translation>Com quantas réplicas __transaction_state é criado.</translation>
    </message>
    <message>
        <source>The size of a segment of __transaction_state; smaller ones are compacted sooner.</source>
        <translation>O tamanho de um segmento de __transaction_state; os menores são compactados mais cedo.</translation>
    </message>
    <message>
        <source>A coordinator forgets a transactional id that has not been used for this long.</source>
        <translation>Um coordenador esquece um id transacional que fica esse tempo sem uso.</translation>
    </message>
    <message>
        <source>The number of one record, from 1, that no consumer can process.</source>
        <translation>O número, a partir de 1, de um registro que nenhum consumidor consegue processar.</translation>
    </message>
    <message>
        <source>It reads from a replica in this rack, if the brokers have a replica.selector.class.</source>
        <translation>Ele lê de uma réplica neste rack, se os brokers tiverem um replica.selector.class.</translation>
    </message>
    <message>
        <source>Whether each poll accepts all the records of the last (implicit), or it answers for each (explicit).</source>
        <translation>Se cada poll aceita todos os registros do anterior (implicit), ou se ele responde por cada um (explicit).</translation>
    </message>
    <message>
        <source>With record_limit, it never gets more than max.poll.records. Otherwise it gets whole batches.</source>
        <translation>Com record_limit, ele nunca recebe mais que max.poll.records. Caso contrário, recebe lotes inteiros.</translation>
    </message>
    <message>
        <source>How often it renews the locks of the records that it works on, or never if this is not set.</source>
        <translation>De quanto em quanto tempo ele renova os locks dos registros em que trabalha, ou nunca, se isto não for definido.</translation>
    </message>
    <message>
        <source>A poison record crashes it, or is released for another try, or is rejected for good.</source>
        <translation>Um registro venenoso o derruba, ou é liberado para outra tentativa, ou é rejeitado de vez.</translation>
    </message>
    <message>
        <source>When it sends its acknowledgements: before or after it processes a poll’s records, or with its next fetch (auto).</source>
        <translation>Quando ele envia as confirmações: antes ou depois de processar os registros de um poll, ou no próximo fetch (auto).</translation>
    </message>
    <message>
        <source>If this is set, it copies each record to this topic before it accepts the record.</source>
        <translation>Se isto for definido, ele copia cada registro para este tópico antes de aceitá-lo.</translation>
    </message>
    <message>
        <source>How long a group with the consumer protocol waits between two new assignments.</source>
        <translation>Quanto um grupo com o protocolo consumer espera entre duas novas atribuições.</translation>
    </message>
    <message>
        <source>In which directions a running group may change between the classic and the consumer protocol.</source>
        <translation>Em quais sentidos um grupo ativo pode mudar entre os protocolos classic e consumer.</translation>
    </message>
    <message>
        <source>How long a share group waits between two new assignments.</source>
        <translation>Quanto um share group espera entre duas novas atribuições.</translation>
    </message>
    <message>
        <source>After this many deliveries, a share group gives up on a record and archives it.</source>
        <translation>Depois de tantas entregas, um share group desiste do registro e o arquiva.</translation>
    </message>
    <message>
        <source>How often the members of a share group send a heartbeat.</source>
        <translation>Com que frequência os membros de um share group enviam um heartbeat.</translation>
    </message>
    <message>
        <source>How many share consumers one broker serves at the same time.</source>
        <translation>Quantos consumidores de share groups um broker atende ao mesmo tempo.</translation>
    </message>
    <message>
        <source>A share group turns new members away once it has this many.</source>
        <translation>Um share group recusa novos membros quando já tem essa quantidade.</translation>
    </message>
    <message>
        <source>How many records of one partition a share group may have under way at once.</source>
        <translation>Quantos registros de uma partição um share group pode ter em andamento de uma vez.</translation>
    </message>
    <message>
        <source>How long a member may hold a record before it is delivered again.</source>
        <translation>Por quanto tempo um membro pode segurar um registro antes de ele ser entregue de novo.</translation>
    </message>
    <message>
        <source>A member of a share group that is silent for this long is removed.</source>
        <translation>Um membro de um share group que fica em silêncio por esse tempo é removido.</translation>
    </message>
    <message>
        <source>How long a Streams group waits between two new assignments.</source>
        <translation>Quanto um grupo Streams espera entre duas novas atribuições.</translation>
    </message>
    <message>
        <source>How often the members of a Streams group send a heartbeat.</source>
        <translation>Com que frequência os membros de um grupo Streams enviam um heartbeat.</translation>
    </message>
    <message>
        <source>How long an empty Streams group waits for more members once the first has come.</source>
        <translation>Quanto um grupo Streams vazio espera por mais membros depois que o primeiro chega.</translation>
    </message>
    <message>
        <source>A Streams group turns new members away once it has this many.</source>
        <translation>Um grupo Streams recusa novos membros quando já tem essa quantidade.</translation>
    </message>
    <message>
        <source>How many other instances keep a copy of each task’s state, ready to take over.</source>
        <translation>Quantas outras instâncias mantêm uma cópia do estado de cada tarefa, prontas para assumir.</translation>
    </message>
    <message>
        <source>A member of a Streams group that is silent for this long is removed.</source>
        <translation>Um membro de um grupo Streams que fica em silêncio por esse tempo é removido.</translation>
    </message>
    <message>
        <source>How often a member of a Streams group tells how far its tasks’ state has come.</source>
        <translation>Com que frequência um membro de um grupo Streams informa até onde chegou o estado das tarefas.</translation>
    </message>
    <message>
        <source>A copy of a task’s state counts as caught up if it lacks no more records than this.</source>
        <translation>Uma cópia do estado de uma tarefa conta como em dia se não lhe faltam mais registros que isso.</translation>
    </message>
    <message>
        <source>The client tags by which standby tasks are kept apart from their active task.</source>
        <translation>As tags de cliente pelas quais as tarefas standby ficam separadas da tarefa ativa.</translation>
    </message>
    <message>
        <source>Where a share group starts in a partition: earliest, latest, or by_duration:PT1H for an hour ago.</source>
        <translation>Onde um share group começa em uma partição: earliest, latest ou by_duration:PT1H para uma hora atrás.</translation>
    </message>
    <message>
        <source>With read_committed, a share group gets no record of an open or aborted transaction.</source>
        <translation>Com read_committed, um share group não recebe registros de transações abertas ou abortadas.</translation>
    </message>
    <message>
        <source>Whether a member may renew a record’s lock, to get more time for it.</source>
        <translation>Se um membro pode renovar a trava de um registro, para ganhar mais tempo.</translation>
    </message>
    <message>
        <source>The topic where a share group notes each record that it has given up on.</source>
        <translation>O tópico em que um share group anota cada registro de que desistiu.</translation>
    </message>
    <message>
        <source>Whether a dead letter holds the record’s key and value, and not only where it lies.</source>
        <translation>Se uma dead letter leva a chave e o valor do registro, e não só onde ele está.</translation>
    </message>
    <message>
        <source>Whether share groups may write their dead letters to this topic.</source>
        <translation>Se os share groups podem gravar suas dead letters neste tópico.</translation>
    </message>
    <message>
        <source>Whether a share group’s dead-letter topic is created if it does not exist.</source>
        <translation>Se o tópico de dead letter de um share group é criado quando não existe.</translation>
    </message>
    <message>
        <source>The name of a share group’s dead-letter topic must begin with this.</source>
        <translation>O nome do tópico de dead letter de um share group precisa começar com isto.</translation>
    </message>
    <message>
        <source>State that has not changed for this long is written again, so that its old records can go.</source>
        <translation>Um estado que não muda por esse tempo é gravado de novo, para liberar seus registros antigos.</translation>
    </message>
    <message>
        <source>After this many changes, a share group’s state in a partition is written whole.</source>
        <translation>Depois de tantas mudanças, o estado de um share group em uma partição é gravado inteiro.</translation>
    </message>
    <message>
        <source>With fewer replicas in sync than this, __share_group_state refuses writes, and share groups stall.</source>
        <translation>Com menos réplicas em sincronia que isso, __share_group_state recusa escritas, e os share groups param.</translation>
    </message>
    <message>
        <source>How many partitions __share_group_state is created with.</source>
        <translation>Com quantas partições __share_group_state é criado.</translation>
    </message>
    <message>
        <source>How often a share coordinator deletes the records that newer ones have replaced.</source>
        <translation>Com que frequência um coordenador de share groups exclui os registros que outros já substituíram.</translation>
    </message>
    <message>
        <source>How many replicas __share_group_state is created with.</source>
        <translation>Com quantas réplicas __share_group_state é criado.</translation>
    </message>
    <message>
        <source>The size of a segment of __share_group_state; smaller ones are deleted sooner.</source>
        <translation>O tamanho de um segmento de __share_group_state; os menores são excluídos mais cedo.</translation>
    </message>
    <message>
        <source>A share group’s change fails if the replicas in sync have not stored it within this time.</source>
        <translation>Uma mudança de um share group falha se as réplicas em sincronia não a gravarem nesse tempo.</translation>
    </message>
    <message>
        <source>The lowest %1 that a group may set for itself.</source>
        <translation>O menor %1 que um grupo pode definir para si.</translation>
    </message>
    <message>
        <source>The highest %1 that a group may set for itself.</source>
        <translation>O maior %1 que um grupo pode definir para si.</translation>
    </message>
    <message>
        <source>How hard the broker compresses a batch that it converts to gzip: 1 to 9, or -1 for the default.</source>
        <translation>Quanto o broker comprime um lote que converte para gzip: de 1 a 9, ou -1 para o padrão.</translation>
    </message>
    <message>
        <source>How hard the broker compresses a batch that it converts to lz4; the default, 9, is the fastest.</source>
        <translation>Quanto o broker comprime um lote que converte para lz4; o padrão, 9, é o mais rápido.</translation>
    </message>
    <message>
        <source>How hard the broker compresses a batch that it converts to zstd, up to 22.</source>
        <translation>Quanto o broker comprime um lote que converte para zstd, até 22.</translation>
    </message>
    <message>
        <source>A compressed batch is refused if one of its records expands to more than this.</source>
        <translation>Um lote comprimido é recusado se um de seus registros se expande para mais que isso.</translation>
    </message>
    <message>
        <source>The replicas that send at the throttled rate while they lead, as in 0:1 (partition:broker), or *.</source>
        <translation>As réplicas que enviam na taxa limitada quando lideram, como em 0:1 (partição:broker), ou *.</translation>
    </message>
    <message>
        <source>The replicas that catch up at the throttled rate, as in 0:4 (partition:broker), or *.</source>
        <translation>As réplicas que se atualizam na taxa limitada, como em 0:4 (partição:broker), ou *.</translation>
    </message>
    <message>
        <source>How many bytes a second this broker’s throttled leaders may send to followers.</source>
        <translation>Quantos bytes por segundo os líderes limitados deste broker podem enviar aos seguidores.</translation>
    </message>
    <message>
        <source>How many bytes a second this broker’s throttled followers may copy.</source>
        <translation>Quantos bytes por segundo os seguidores limitados deste broker podem copiar.</translation>
    </message>
    <message>
        <source>For how many windows of time a replication throttle remembers what was copied.</source>
        <translation>Por quantas janelas de tempo um limite de replicação lembra o que foi copiado.</translation>
    </message>
    <message>
        <source>The length of each window of time that a replication throttle remembers.</source>
        <translation>A duração de cada janela de tempo que um limite de replicação lembra.</translation>
    </message>
    <message>
        <source>With Kafka’s RackAwareReplicaSelector, a consumer reads from a replica in its own rack.</source>
        <translation>Com o RackAwareReplicaSelector do Kafka, um consumidor lê de uma réplica do seu próprio rack.</translation>
    </message>
    <message>
        <source>With *, this broker gets no replicas of new partitions.</source>
        <translation>Com *, este broker não recebe réplicas de novas partições.</translation>
    </message>
</context>
<context>
    <name>SettingLists</name>
    <message>
        <source>default</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>all brokers</source>
        <translation>todos os brokers</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>o cluster</translation>
    </message>
    <message>
        <source>Vitrine accepts this setting, but ignores it.</source>
        <translation>O Vitrine aceita esta configuração, mas a ignora.</translation>
    </message>
    <message>
        <source>varies by broker</source>
        <translation>varia por broker</translation>
    </message>
    <message>
        <source>each broker</source>
        <translation>cada broker</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>só leitura</translation>
    </message>
    <message>
        <source>fast timing</source>
        <translation>tempos rápidos</translation>
    </message>
    <message>
        <source>at start only</source>
        <translation>só ao iniciar</translation>
    </message>
    <message>
        <source>not per broker</source>
        <translation>não por broker</translation>
    </message>
    <message>
        <source>Vitrine does not know this setting.</source>
        <translation>O Vitrine não conhece esta configuração.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>“%1” lacks a value. Write it as name=value.</source>
        <translation>Falta um valor em “%1”. Escreva como nome=valor.</translation>
    </message>
</context>
<context>
    <name>TopicLayout</name>
    <message>
        <source>TOPIC %1</source>
        <translation>TÓPICO %1</translation>
    </message>
    <message>
        <source>PRODUCER</source>
        <translation>PRODUTOR</translation>
    </message>
    <message>
        <source>PRODUCERS</source>
        <translation>PRODUTORES</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>on broker %1</source>
        <translation>no broker %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ocioso</translation>
    </message>
    <message>
        <source>no partition</source>
        <translation>sem partição</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>Sem membros</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>GROUP %1</source>
        <translation>GRUPO %1</translation>
    </message>
    <message>
        <source>committed %1</source>
        <translation>commit em %1</translation>
    </message>
    <message>
        <source>log start %1</source>
        <translation>início do log %1</translation>
    </message>
    <message>
        <source>last stable offset %1</source>
        <translation>last stable offset %1</translation>
    </message>
    <message>
        <source>high watermark %1</source>
        <translation>high watermark %1</translation>
    </message>
    <message>
        <source>log end %1</source>
        <translation>fim do log %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>retém %1</translation>
    </message>
    <message>
        <source>SHARE %1</source>
        <translation>SHARE %1</translation>
    </message>
    <message>
        <source>window from %1</source>
        <translation>janela desde %1</translation>
    </message>
</context>
<context>
    <name>TopologyPicture</name>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln thread</numerusform>
            <numerusform>%Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more subtopolog(y|ies)</source>
        <translation>
            <numerusform>mais %Ln subtopologia</numerusform>
            <numerusform>mais %Ln subtopologias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more instance(s)</source>
        <translation>
            <numerusform>mais %Ln instância</numerusform>
            <numerusform>mais %Ln instâncias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln partição</numerusform>
            <numerusform>%Ln partições</numerusform>
        </translation>
    </message>
    <message>
        <source>not created yet</source>
        <translation>ainda não criado</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>não existe</translation>
    </message>
    <message>
        <source>A repartition topic. It brings all records with the same new key to the same task.</source>
        <translation>Um tópico de reparticionamento. Ele leva todos os registros com a mesma nova chave para a mesma tarefa.</translation>
    </message>
    <message>
        <source>A source topic of the application.</source>
        <translation>Um tópico de origem da aplicação.</translation>
    </message>
    <message>
        <source>Subtopology %1</source>
        <translation>Subtopologia %1</translation>
    </message>
    <message>
        <source>Processing steps that pass records on directly. It runs as one task for each partition of its inputs.</source>
        <translation>Etapas de processamento que passam os registros diretamente umas às outras. Ela roda como uma tarefa para cada partição das suas entradas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unassigned</source>
        <translation>
            <numerusform>%Ln sem dono</numerusform>
            <numerusform>%Ln sem dono</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln tarefa</numerusform>
            <numerusform>%Ln tarefas</numerusform>
        </translation>
    </message>
    <message>
        <source>A changelog. Active tasks write each change of their state to it, and standby tasks read it. Its lag is that of the standby that is furthest behind.</source>
        <translation>Um changelog. As tarefas ativas escrevem nele cada mudança do seu estado, e as tarefas standby o leem. O lag dele é o da standby mais atrasada.</translation>
    </message>
    <message>
        <source>no standby</source>
        <translation>sem standby</translation>
    </message>
    <message>
        <source>lag unknown</source>
        <translation>lag desconhecido</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>Task %1 is active in %2.</source>
        <translation>A tarefa %1 está ativa em %2.</translation>
    </message>
    <message>
        <source>It is restoring its state. Offsets still to read: %1.</source>
        <translation>Ela está restaurando o estado. Offsets que ainda falta ler: %1.</translation>
    </message>
    <message>
        <source>Offsets of the changelog that it has yet to fetch: %1.</source>
        <translation>Offsets do changelog que ela ainda não buscou: %1.</translation>
    </message>
    <message>
        <source>It last reported a lag of %1. By default, it reports once a minute.</source>
        <translation>O último lag que ela informou foi %1. Por padrão, ela informa uma vez por minuto.</translation>
    </message>
    <message>
        <source>Its lag is unknown. It has not reported one, and was not seen to fetch any record.</source>
        <translation>O lag dela é desconhecido. Ela não informou nenhum, e não foi vista buscando nenhum registro.</translation>
    </message>
    <message>
        <source>Task %1 is a standby in %2.</source>
        <translation>A tarefa %1 é uma standby em %2.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>Controller %1</source>
        <translation>Controller %1</translation>
    </message>
    <message>
        <source>(no client id)</source>
        <translation>(sem client id)</translation>
    </message>
    <message>
        <source>frozen for %1</source>
        <translation>congelado há %1</translation>
    </message>
    <message>
        <source>killed %1 ago</source>
        <translation>morto há %1</translation>
    </message>
    <message>
        <source>crashed %1 ago</source>
        <translation>caiu há %1</translation>
    </message>
    <message>
        <source>stopped %1 ago</source>
        <translation>parado há %1</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>não iniciado</translation>
    </message>
    <message>
        <source>fenced, and unaware</source>
        <translation>barrado, sem saber</translation>
    </message>
    <message>
        <source>shutting down</source>
        <translation>desligando</translation>
    </message>
    <message>
        <source>serving</source>
        <translation>atendendo</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>entrando</translation>
    </message>
    <message>
        <source>waiting for a controller</source>
        <translation>esperando um controller</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>iniciando</translation>
    </message>
    <message>
        <source>active</source>
        <translation>ativo</translation>
    </message>
    <message>
        <source>stale leader</source>
        <translation>líder zumbi</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>líder</translation>
    </message>
    <message>
        <source>follower</source>
        <translation>seguidor</translation>
    </message>
    <message>
        <source>observer</source>
        <translation>observador</translation>
    </message>
    <message>
        <source>prospective</source>
        <translation>pré-candidato</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>candidato</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>renunciou</translation>
    </message>
    <message>
        <source>unattached</source>
        <translation>sem líder</translation>
    </message>
    <message>
        <source>in sync</source>
        <translation>em dia</translation>
    </message>
    <message>
        <source>out of sync</source>
        <translation>atrasada</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelado</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>saudável</translation>
    </message>
    <message>
        <source>under-replicated</source>
        <translation>sub-replicada</translation>
    </message>
    <message>
        <source>below min ISR</source>
        <translation>abaixo do ISR mín.</translation>
    </message>
    <message>
        <source>no coordinator</source>
        <translation>sem coordenador</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>estável</translation>
    </message>
    <message>
        <source>rebalancing</source>
        <translation>rebalanceando</translation>
    </message>
    <message>
        <source>assigning</source>
        <translation>atribuindo</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>excluído</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>ilimitada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) offline</source>
        <translation>
            <numerusform>%Ln partição offline</numerusform>
            <numerusform>%Ln partições offline</numerusform>
        </translation>
    </message>
    <message>
        <source>No active controller</source>
        <translation>Sem controller ativo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) below min.insync.replicas</source>
        <translation>
            <numerusform>%Ln partição abaixo de min.insync.replicas</numerusform>
            <numerusform>%Ln partições abaixo de min.insync.replicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) under-replicated</source>
        <translation>
            <numerusform>%Ln partição sub-replicada</numerusform>
            <numerusform>%Ln partições sub-replicadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) down</source>
        <translation>
            <numerusform>%Ln nó fora do ar</numerusform>
            <numerusform>%Ln nós fora do ar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln broker(s) not serving</source>
        <translation>
            <numerusform>%Ln broker sem atender</numerusform>
            <numerusform>%Ln brokers sem atender</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Saudável</translation>
    </message>
    <message>
        <source>Serving, despite faults</source>
        <translation>Atendendo, apesar das falhas</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>isolado</translation>
    </message>
    <message>
        <source>disk full</source>
        <translation>disco cheio</translation>
    </message>
    <message>
        <source>fetches +%1</source>
        <translation>fetches +%1</translation>
    </message>
    <message>
        <source>replies +%1</source>
        <translation>respostas +%1</translation>
    </message>
    <message>
        <source>hung</source>
        <translation>travada</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>parando</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>caiu</translation>
    </message>
    <message>
        <source>slow, +%1</source>
        <translation>lenta, +%1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>rodando</translation>
    </message>
    <message>
        <source>consumer (KIP-848)</source>
        <translation>consumer (KIP-848)</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clássico</translation>
    </message>
    <message>
        <source>fenced in %1</source>
        <translation>barrado em %1</translation>
    </message>
    <message>
        <source>removed in %1</source>
        <translation>removido em %1</translation>
    </message>
    <message>
        <source>%1 is silent: %2</source>
        <translation>%1 está mudo: %2</translation>
    </message>
    <message>
        <source>SIGSTOP: it keeps its connections, but answers nothing.</source>
        <translation>SIGSTOP: ele mantém as conexões, mas não responde nada.</translation>
    </message>
    <message>
        <source>SIGCONT: it goes on from where it was frozen.</source>
        <translation>SIGCONT: ele continua de onde foi congelado.</translation>
    </message>
    <message>
        <source>It ends at once, and loses what it has not synced to its disk.</source>
        <translation>Ele termina na hora e perde o que não sincronizou com o disco.</translation>
    </message>
    <message>
        <source>It ends at once, and all its logs are deleted for good.</source>
        <translation>Ele termina na hora, e todos os seus logs são apagados de vez.</translation>
    </message>
    <message>
        <source>out of service</source>
        <translation>fora de serviço</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>em silêncio</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>fora de alcance</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>No broker answers</source>
        <translation>Nenhum broker responde</translation>
    </message>
    <message>
        <source>follower down</source>
        <translation>seguidor parado</translation>
    </message>
    <message>
        <source>leader down</source>
        <translation>líder parado</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>lag</translation>
    </message>
    <message>
        <source>backlog</source>
        <translation>pendentes</translation>
    </message>
    <message numerus="yes">
        <source>Leader down in %Ln partition(s)</source>
        <translation>
            <numerusform>Líder parado em %Ln partição</numerusform>
            <numerusform>Líder parado em %Ln partições</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>will lose %Ln (reply|replies)</source>
        <translation>
            <numerusform>vai perder %Ln resposta</numerusform>
            <numerusform>vai perder %Ln respostas</numerusform>
        </translation>
    </message>
    <message>
        <source>SIGKILL: the process ends at once, without handing its leadership over.</source>
        <translation>SIGKILL: o processo termina na hora, sem passar a liderança.</translation>
    </message>
    <message>
        <source>A controlled shutdown: it hands its leadership over to other nodes, then exits.</source>
        <translation>Um desligamento controlado: ele passa a liderança para outros nós e depois sai.</translation>
    </message>
    <message>
        <source>Starts a new process, with the same files and the same port.</source>
        <translation>Inicia um novo processo, com os mesmos arquivos e a mesma porta.</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>limitada</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>não está pronto</translation>
    </message>
    <message>
        <source>share group</source>
        <translation>share group</translation>
    </message>
    <message>
        <source>Streams group</source>
        <translation>grupo do Streams</translation>
    </message>
    <message>
        <source>consumer group</source>
        <translation>grupo de consumidores</translation>
    </message>
    <message>
        <source>share (KIP-932)</source>
        <translation>share (KIP-932)</translation>
    </message>
    <message>
        <source>streams (KIP-1071)</source>
        <translation>streams (KIP-1071)</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::AgeDialog</name>
    <message>
        <source>Make everything older</source>
        <translation>Envelhecer tudo</translation>
    </message>
    <message>
        <source>All that exists now becomes that much older, for retention, compaction, and the expiry of offsets and producers. No clock jumps, so your clients go on, and what they write next is new.</source>
        <translation>Tudo o que existe agora envelhece esse tanto, para a retenção, a compactação e a expiração de offsets e produtores. Nenhum relógio salta, então os seus clientes continuam, e o que eles escreverem depois é novo.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dias</translation>
    </message>
    <message>
        <source>What would expire</source>
        <translation>O que expiraria</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Quanto</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>What would happen</source>
        <translation>O que aconteceria</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Make it older</source>
        <translation>Envelhecer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln offset(s) (is|are) deleted</source>
        <translation>
            <numerusform>%Ln offset é apagado</numerusform>
            <numerusform>%Ln offsets são apagados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>compaction goes through %Ln offset(s)</source>
        <translation>
            <numerusform>a compactação percorre %Ln offset</numerusform>
            <numerusform>a compactação percorre %Ln offsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln committed offset(s) (expires|expire)</source>
        <translation>
            <numerusform>%Ln offset com commit expira</numerusform>
            <numerusform>%Ln offsets com commit expiram</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln producer id(s) (expires|expire)</source>
        <translation>
            <numerusform>%Ln id de produtor expira</numerusform>
            <numerusform>%Ln ids de produtor expiram</numerusform>
        </translation>
    </message>
    <message>
        <source>the transactional id expires</source>
        <translation>o id transacional expira</translation>
    </message>
    <message>
        <source>Preview shows what would expire, and changes nothing.</source>
        <translation>A prévia mostra o que expiraria, e não muda nada.</translation>
    </message>
    <message>
        <source>Nothing would expire yet.</source>
        <translation>Nada expiraria ainda.</translation>
    </message>
    <message>
        <source>This cannot be undone. What expires is deleted for good.</source>
        <translation>Não é possível desfazer. O que expira é apagado para sempre.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::AnimationDialog</name>
    <message>
        <source>Export an animation</source>
        <translation>Exportar uma animação</translation>
    </message>
    <message>
        <source>A GIF of this page, over any stretch that the run has played. Browsers and slides play it.</source>
        <translation>Um GIF desta página, em qualquer trecho já executado. Navegadores e slides o reproduzem.</translation>
    </message>
    <message>
        <source>A GIF of this page, over any stretch of the last ten minutes that the window has watched. Records are read from the files as they are now.</source>
        <translation>Um GIF desta página, em qualquer trecho dos últimos dez minutos que a janela acompanhou. Os registros são lidos dos arquivos como estão agora.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>From (ago)</source>
        <translation>De (atrás)</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Until (ago)</source>
        <translation>Até (atrás)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animações</translation>
    </message>
    <message>
        <source>Nothing has been played yet. Let the run play first.</source>
        <translation>Nada foi executado ainda. Deixe a execução andar primeiro.</translation>
    </message>
    <message>
        <source>From %1 to %2 on the cluster’s clock. The animation lasts %3.</source>
        <translation>De %1 a %2 no relógio do cluster. A animação dura %3.</translation>
    </message>
    <message>
        <source>Recording the animation</source>
        <translation>Gravando a animação</translation>
    </message>
    <message>
        <source>The window returns to where it was afterwards.</source>
        <translation>Depois, a janela volta para onde estava.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::AppDialog</name>
    <message>
        <source>Add a producer</source>
        <translation>Adicionar um produtor</translation>
    </message>
    <message>
        <source>Add a consumer</source>
        <translation>Adicionar um consumidor</translation>
    </message>
    <message>
        <source>Add a processor</source>
        <translation>Adicionar um processador</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>It runs inside Vitrine, and the ledger follows each of its records.</source>
        <translation>Roda dentro do Vitrine, e o ledger acompanha cada um dos seus registros.</translation>
    </message>
    <message>
        <source>It stops, and starts again with these settings.</source>
        <translation>A aplicação para e inicia de novo com estas configurações.</translation>
    </message>
    <message>
        <source>Name and client id</source>
        <translation>Nome e client id</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Add a share consumer</source>
        <translation>Adicionar um share consumer</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::AttachDialog</name>
    <message>
        <source>Attach to Apache Kafka</source>
        <translation>Conectar a um Apache Kafka</translation>
    </message>
    <message>
        <source>It takes the place of the cluster that is shown, and is read-only until you unlock it. No password is kept.</source>
        <translation>Ele toma o lugar do cluster exibido, e fica somente para leitura até você desbloqueá-lo. Nenhuma senha é guardada.</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>As do sistema</translation>
    </message>
    <message>
        <source>Bootstrap servers, or a client.properties</source>
        <translation>Bootstrap servers, ou um client.properties</translation>
    </message>
    <message>
        <source>Client settings (*.properties *.conf *.config)</source>
        <translation>Configurações de cliente (*.properties *.conf *.config)</translation>
    </message>
    <message>
        <source>Security protocol</source>
        <translation>Protocolo de segurança</translation>
    </message>
    <message>
        <source>Schema registry (optional)</source>
        <translation>Schema registry (opcional)</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mecanismo</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuário</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autoridade certificadora</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation>Certificados (*.pem *.crt)</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::AttachedNotice</name>
    <message>
        <source>Kafka’s protocol does not show segments, indexes, or any record above the high watermark.</source>
        <translation>O protocolo do Kafka não mostra segmentos, índices, nem registros acima do high watermark.</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not tell why a group rebalanced or for how long, and a short rebalance may pass unseen.</source>
        <translation>O protocolo do Kafka não diz por que um grupo rebalanceou nem por quanto tempo, e um rebalanceamento curto pode passar despercebido.</translation>
    </message>
    <message>
        <source>This is what the quorum’s leader says. Kafka’s protocol does not show votes, candidates or the metadata log.</source>
        <translation>Isto é o que diz o líder do quórum. O protocolo do Kafka não mostra votos, candidatos nem o log de metadados.</translation>
    </message>
    <message>
        <source>No registry was named, so these are the schemas in the topic _schemas, if there is one.</source>
        <translation>Nenhum registry foi indicado, então estes são os schemas do tópico _schemas, se ele existir.</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show which clients write, how many bytes they send, or why a node is down.</source>
        <translation>O protocolo do Kafka não mostra quais clientes escrevem, quantos bytes enviam, nem por que um nó está parado.</translation>
    </message>
    <message>
        <source>Vitrine reads these records without joining a group, and commits no offset. It can tell which ones were aborted only below the last stable offset.</source>
        <translation>O Vitrine lê estes registros sem entrar em um grupo e não faz commit de nenhum offset. Só consegue dizer quais foram abortados abaixo do last stable offset.</translation>
    </message>
    <message>
        <source>You are seeing the cluster as it was when it last answered.</source>
        <translation>Você está vendo o cluster como estava quando respondeu pela última vez.</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show clients or their requests. These findings rest on the groups, the topics and the transactions alone.</source>
        <translation>O protocolo do Kafka não mostra os clientes nem as suas requisições. Estes diagnósticos se baseiam só nos grupos, nos tópicos e nas transações.</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show which clients write, or any record above the high watermark.</source>
        <translation>O protocolo do Kafka não mostra quais clientes escrevem, nem registros acima da high watermark.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Blockage</name>
    <message>
        <source>Expire it now</source>
        <translation>Expirar agora</translation>
    </message>
    <message>
        <source>The coordinator aborts the transaction and fences its producer, as it would once transaction.timeout.ms has passed.</source>
        <translation>O coordenador aborta a transação e barra o seu produtor, como faria ao fim de transaction.timeout.ms.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::BrokerCard</name>
    <message>
        <source>log end %1</source>
        <translation>fim do log %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more topic(s), on the Partitions page</source>
        <translation>
            <numerusform>mais %Ln tópico, na página Partições</numerusform>
            <numerusform>mais %Ln tópicos, na página Partições</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::CauseDialog</name>
    <message>
        <source>What is the cause?</source>
        <translation>Qual é a causa?</translation>
    </message>
    <message>
        <source>Each of these gives the same symptom. Your first answer counts, so look for evidence first.</source>
        <translation>Todas estas dão o mesmo sintoma. Vale a sua primeira resposta, então procure evidências antes.</translation>
    </message>
    <message>
        <source>That is not it. If it were, you would see this: %1</source>
        <translation>Não é essa. Se fosse, você veria isto: %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::CheckpointDialog</name>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>A checkpoint keeps all records, offsets and schemas. Saving or restoring one restarts every node.</source>
        <translation>Um checkpoint guarda todos os registros, offsets e schemas. Salvar ou restaurar um reinicia todos os nós.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo em</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>None has been saved yet.</source>
        <translation>Nenhum foi salvo ainda.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Substituir %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Return to %1?</source>
        <translation>Voltar a %1?</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>The data in that checkpoint is deleted for good.</source>
        <translation>Os dados desse checkpoint são apagados para sempre.</translation>
    </message>
    <message>
        <source>Everything that happened after the checkpoint is lost for good. Restart your own clients afterwards.</source>
        <translation>Tudo o que aconteceu depois do checkpoint se perde para sempre. Reinicie os seus clientes em seguida.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ChoiceButton</name>
    <message>
        <source>Answer %1</source>
        <translation>Resposta %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClientDetails</name>
    <message>
        <source>Only errors</source>
        <translation>Só erros</translation>
    </message>
    <message>
        <source>The requests that a broker refused.</source>
        <translation>As requisições que um broker recusou.</translation>
    </message>
    <message>
        <source>Recent requests</source>
        <translation>Requisições recentes</translation>
    </message>
    <message>
        <source>Settings, latencies or errors</source>
        <translation>Configurações, latências ou erros</translation>
    </message>
    <message>
        <source>Requests of one kind that follow each other share a line.</source>
        <translation>Requisições seguidas do mesmo tipo dividem uma linha.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requisição</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>respondida</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>sem resposta</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>What its requests reveal, under the names that Kafka’s Java client uses.</source>
        <translation>O que as suas requisições revelam, com os nomes que o cliente Java do Kafka usa.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latência</translation>
    </message>
    <message>
        <source>From a request’s arrival at the broker until its response. A fetch also waits for records, and a join for the other members.</source>
        <translation>Da chegada da requisição ao broker até a resposta. Um fetch também espera por registros, e um join pelos outros membros.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>How many responses had each error. Clients get over most of them by retrying.</source>
        <translation>Quantas respostas tiveram cada erro. Os clientes superam a maioria deles tentando de novo.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Nada até agora.</translation>
    </message>
    <message>
        <source>None among the recent requests.</source>
        <translation>Nenhuma entre as requisições recentes.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Writes to</source>
        <translation>Escreve em</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escrita</translation>
    </message>
    <message>
        <source>Reads from</source>
        <translation>Lê de</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requisições</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1/s</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Visto primeiro</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Visto por último</translation>
    </message>
    <message>
        <source>median %1 · p99 %2</source>
        <translation>mediana %1 · p99 %2</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClientList</name>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Seus</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Embutidos</translation>
    </message>
    <message>
        <source>No longer connected</source>
        <translation>Já desconectados</translation>
    </message>
    <message>
        <source>request held</source>
        <translation>requisição retida</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln dica</numerusform>
            <numerusform>%Ln dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>fine</source>
        <translation>tudo bem</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClientSummary</name>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
    <message>
        <source>Fail its requests…</source>
        <translation>Falhar requisições…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln conexão</numerusform>
            <numerusform>%Ln conexões</numerusform>
        </translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>Descongelar</translation>
    </message>
    <message>
        <source>SIGCONT: your process goes on from where it was frozen.</source>
        <translation>SIGCONT: o seu processo continua de onde foi congelado.</translation>
    </message>
    <message>
        <source>SIGSTOP: your process keeps its connections, but sends nothing, as in a long pause for garbage collection.</source>
        <translation>SIGSTOP: o seu processo mantém as conexões, mas não envia nada, como em uma longa pausa de coleta de lixo.</translation>
    </message>
    <message>
        <source>SIGKILL: your process ends at once, with all its clients. It commits nothing, and does not leave its groups.</source>
        <translation>SIGKILL: o seu processo termina na hora, com todos os seus clientes. Ele não faz commit nem sai dos seus grupos.</translation>
    </message>
    <message>
        <source>Makes the brokers fail, delay, drop or hold some of its requests.</source>
        <translation>Faz os brokers falharem, atrasarem, descartarem ou reterem algumas das suas requisições.</translation>
    </message>
    <message>
        <source>99 of 100 such requests were answered within this time, counted from their arrival at the broker.</source>
        <translation>99 de cada 100 dessas requisições foram respondidas dentro deste tempo, contado da chegada ao broker.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Recusadas</translation>
    </message>
    <message>
        <source>Requests that got an error which sending them again does not cure.</source>
        <translation>Requisições que receberam um erro que o reenvio não resolve.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Acknowledged, but not in the log. A record is only probably lost if its acknowledgement may not have arrived.</source>
        <translation>Confirmados, mas fora do log. Se a confirmação pode não ter chegado, a perda do registro é só provável.</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Confirmados</translation>
    </message>
    <message>
        <source>The producer was told that these records are written.</source>
        <translation>O produtor ouviu que estes registros foram gravados.</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Extra copies of records, which it sent again after a reply did not arrive.</source>
        <translation>Cópias extras de registros, que ele reenviou depois que uma resposta não chegou.</translation>
    </message>
    <message>
        <source>Write p99</source>
        <translation>p99 da escrita</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Buscados</translation>
    </message>
    <message>
        <source>The offsets that brokers have sent to it. A broker cannot see what it processes.</source>
        <translation>Os offsets que os brokers lhe enviaram. Um broker não vê o que ele processa.</translation>
    </message>
    <message>
        <source>Never fetched</source>
        <translation>Nunca buscados</translation>
    </message>
    <message>
        <source>Its groups committed past these offsets, though no member fetched them.</source>
        <translation>Os seus grupos fizeram commit além destes offsets, embora nenhum membro os tenha buscado.</translation>
    </message>
    <message>
        <source>Fetched again</source>
        <translation>Rebuscados</translation>
    </message>
    <message>
        <source>Offsets that had been fetched before, as after a crash or a rebalance.</source>
        <translation>Offsets que já tinham sido buscados, como depois de uma queda ou de um rebalanceamento.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Commit p99</source>
        <translation>p99 do commit</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requisições</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Ensaio…</translation>
    </message>
    <message>
        <source>Finds out whether your program loses or repeats records, on a throwaway cluster.</source>
        <translation>Descobre, em um cluster descartável, se o seu programa perde ou repete registros.</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln probably</source>
        <translation>
            <numerusform>+%Ln provável</numerusform>
            <numerusform>+%Ln prováveis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClusterLegend</name>
    <message>
        <source>Clients write to this replica, and read from it.</source>
        <translation>Os clientes escrevem nesta réplica e leem dela.</translation>
    </message>
    <message>
        <source>A follower in the ISR.</source>
        <translation>Um seguidor que está no ISR.</translation>
    </message>
    <message>
        <source>A running follower outside the ISR.</source>
        <translation>Um seguidor em execução, fora do ISR.</translation>
    </message>
    <message>
        <source>The broker believes that it is the leader, but the metadata names another broker.</source>
        <translation>O broker acredita que é o líder, mas os metadados indicam outro broker.</translation>
    </message>
    <message>
        <source>The broker is frozen or down. This is what it reported last.</source>
        <translation>O broker está congelado ou fora do ar. Isto é o que ele informou por último.</translation>
    </message>
    <message>
        <source>partition 0</source>
        <translation>partição 0</translation>
    </message>
    <message>
        <source>Each box is one replica of a partition. The number at its right is its log end offset.</source>
        <translation>Cada caixa é uma réplica de uma partição. O número à direita é o offset do fim do log dela.</translation>
    </message>
    <message>
        <source>less or more traffic</source>
        <translation>menos ou mais tráfego</translation>
    </message>
    <message>
        <source>clients’ traffic</source>
        <translation>tráfego dos clientes</translation>
    </message>
    <message>
        <source>It has the colour of its topic. More dots mean more bytes.</source>
        <translation>Tem a cor do seu tópico. Mais pontos significam mais bytes.</translation>
    </message>
    <message>
        <source>replication</source>
        <translation>replicação</translation>
    </message>
    <message>
        <source>The arrow goes from a leader to a follower that copies from it. It has dots while records travel.</source>
        <translation>A seta vai de um líder a um seguidor que copia dele. Ela tem pontos enquanto há registros em trânsito.</translation>
    </message>
    <message>
        <source>to a follower that is behind</source>
        <translation>para um seguidor atrasado</translation>
    </message>
    <message>
        <source>cut link</source>
        <translation>link cortado</translation>
    </message>
    <message>
        <source>delayed link</source>
        <translation>link com atraso</translation>
    </message>
    <message>
        <source>A follower outside the ISR, which copies only as fast as a replication throttle allows.</source>
        <translation>Um seguidor fora do ISR, que só copia na velocidade que um limite de replicação permite.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClusterMenu</name>
    <message>
        <source>The first cluster</source>
        <translation>O primeiro cluster</translation>
    </message>
    <message>
        <source>Open a cluster file…</source>
        <translation>Abrir um arquivo de cluster…</translation>
    </message>
    <message>
        <source>Checkpoints…</source>
        <translation>Checkpoints…</translation>
    </message>
    <message>
        <source>Open a cluster file</source>
        <translation>Abrir um arquivo de cluster</translation>
    </message>
    <message>
        <source>Cluster files (*.yaml *.yml)</source>
        <translation>Arquivos de cluster (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Attach to Apache Kafka…</source>
        <translation>Conectar a um Apache Kafka…</translation>
    </message>
    <message>
        <source>Copy this cluster’s shape…</source>
        <translation>Copiar a forma deste cluster…</translation>
    </message>
    <message>
        <source>Copy this cluster’s shape</source>
        <translation>Copiar a forma deste cluster</translation>
    </message>
    <message>
        <source>Make everything older…</source>
        <translation>Envelhecer tudo…</translation>
    </message>
    <message>
        <source>Drill a program…</source>
        <translation>Ensaio de um programa…</translation>
    </message>
    <message>
        <source>All topics…</source>
        <translation>Todos os tópicos…</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ClusterPage</name>
    <message>
        <source>Filter topics by name</source>
        <translation>Filtrar tópicos pelo nome</translation>
    </message>
    <message>
        <source>Clients that write appear here.</source>
        <translation>Os clientes que escrevem aparecem aqui.</translation>
    </message>
    <message>
        <source>Consumer groups appear here.</source>
        <translation>Os grupos de consumidores aparecem aqui.</translation>
    </message>
    <message>
        <source>Move this replica of %1 to broker %2</source>
        <translation>Mover esta réplica de %1 para o broker %2</translation>
    </message>
    <message>
        <source>Broker %1 already has %2</source>
        <translation>O broker %1 já tem %2</translation>
    </message>
    <message>
        <source>Drop %1 on another broker</source>
        <translation>Solte %1 em outro broker</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Brokers</translation>
    </message>
    <message>
        <source>This cluster does not show which clients write.</source>
        <translation>Este cluster não mostra quais clientes escrevem.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::CodeLine</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ConfigureDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Changes take effect at once. A setting that the topic does not set comes from the cluster, or is Kafka’s default.</source>
        <translation>As mudanças valem na hora. O que o tópico não define vem do cluster, ou é o padrão do Kafka.</translation>
    </message>
    <message>
        <source>Changes take effect at once, on this broker only. To change a setting that is read at start, start the cluster with vitrinectl up --set.</source>
        <translation>As mudanças valem na hora, só neste broker. Para mudar uma configuração que é lida ao iniciar, inicie o cluster com vitrinectl up --set.</translation>
    </message>
    <message>
        <source>Vitrine asks one of the brokers, and only for the settings that decide how a failure goes. Another broker may have other values.</source>
        <translation>O Vitrine pergunta a um dos brokers, e só pelas configurações que decidem como uma falha transcorre. Outro broker pode ter outros valores.</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Configurações de %1</translation>
    </message>
    <message>
        <source>The cluster has refused to tell some settings, so these may be wrong.</source>
        <translation>O cluster se recusou a informar algumas configurações, então estas podem estar erradas.</translation>
    </message>
    <message>
        <source>Vitrine does not ask an attached cluster for its groups’ settings, so this shows Kafka’s defaults. Only what you change is sent.</source>
        <translation>O Vitrine não pergunta a um cluster conectado as configurações dos grupos, então estes são os padrões do Kafka. Só o que você mudar é enviado.</translation>
    </message>
    <message>
        <source>Changes take effect at once. A group uses only the settings of its own kind: consumer, share or streams.</source>
        <translation>As mudanças valem na hora. Um grupo só usa as configurações do seu tipo: consumer, share ou streams.</translation>
    </message>
    <message>
        <source>The cluster tells which settings are at their default. The defaults shown are those of Kafka 4.4, so another version’s may differ.</source>
        <translation>O cluster informa quais configurações estão no padrão. Os padrões mostrados são os do Kafka 4.4, então os de outra versão podem ser diferentes.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Coursework</name>
    <message>
        <source>Your progress is not saved, because %1 cannot be read. %2</source>
        <translation>O seu progresso não é salvo, porque não foi possível ler %1. %2</translation>
    </message>
    <message>
        <source>Your progress could not be saved: %1</source>
        <translation>Não foi possível salvar o seu progresso: %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::CreateTopicDialog</name>
    <message>
        <source>Create a topic</source>
        <translation>Criar um tópico</translation>
    </message>
    <message>
        <source>Each partition is a log of its own, copied to as many brokers as you say.</source>
        <translation>Cada partição é um log próprio, copiado para quantos brokers você quiser.</translation>
    </message>
    <message>
        <source>Letters, digits, dots, dashes and underscores</source>
        <translation>Letras, dígitos, pontos, hifens e sublinhados</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Replication factor</source>
        <translation>Fator de replicação</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::CutLinkDialog</name>
    <message>
        <source>Cut a link of %1</source>
        <translation>Cortar um link de %1</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Nos dois sentidos</translation>
    </message>
    <message>
        <source>Only what it sends</source>
        <translation>Só o que ele envia</translation>
    </message>
    <message>
        <source>Only what it receives</source>
        <translation>Só o que ele recebe</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Cut it</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Connections stay open, but nothing sent on them arrives until the link is healed.</source>
        <translation>As conexões ficam abertas, mas nada do que é enviado por elas chega até o link ser restabelecido.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DelayDialog</name>
    <message>
        <source>Slow %1 down</source>
        <translation>Atrasar %1</translation>
    </message>
    <message>
        <source>It lasts until you heal the cluster, or set it to 0.</source>
        <translation>Dura até você recuperar o cluster, ou definir 0.</translation>
    </message>
    <message>
        <source>Its replication</source>
        <translation>A replicação dele</translation>
    </message>
    <message>
        <source>Its replies to clients</source>
        <translation>As respostas aos clientes</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milissegundos</translation>
    </message>
    <message>
        <source>Slow it down</source>
        <translation>Atrasar</translation>
    </message>
    <message>
        <source>Traffic, or link to a node</source>
        <translation>Tráfego, ou link com um nó</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DeliveryPicture</name>
    <message>
        <source>The state of each record</source>
        <translation>O estado de cada registro</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>as stored: nobody fetches</source>
        <translation>como está gravado: ninguém lê</translation>
    </message>
    <message>
        <source>the window is full</source>
        <translation>a janela está cheia</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held</source>
        <translation>
            <numerusform>%Ln retido</numerusform>
            <numerusform>%Ln retidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln à espera</numerusform>
            <numerusform>%Ln à espera</numerusform>
        </translation>
    </message>
    <message>
        <source>No member has fetched here yet.</source>
        <translation>Nenhum membro leu aqui ainda.</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>início %1</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nada à espera.</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>fim %1</translation>
    </message>
    <message>
        <source>window of %1</source>
        <translation>janela de %1</translation>
    </message>
    <message>
        <source>All records before the window’s start are finished, and none from its end on was ever delivered.</source>
        <translation>Todos os registros antes do início da janela estão terminados, e nenhum do seu fim em diante foi entregue.</translation>
    </message>
    <message>
        <source>Offset %1 of %2</source>
        <translation>Offset %1 de %2</translation>
    </message>
    <message>
        <source>Click to follow this record.</source>
        <translation>Clique para seguir este registro.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DeliveryView</name>
    <message>
        <source>Deliveries</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>It has been given no partition yet.</source>
        <translation>Ele ainda não recebeu nenhuma partição.</translation>
    </message>
    <message>
        <source>Kafka tells only each window’s start, and the lag.</source>
        <translation>O Kafka só informa o início de cada janela, e o lag.</translation>
    </message>
    <message>
        <source>a lock lasts %1</source>
        <translation>um lock dura %1</translation>
    </message>
    <message>
        <source>at most %1 deliveries</source>
        <translation>até %1 entregas</translation>
    </message>
    <message>
        <source>a window of at most %1</source>
        <translation>janela de até %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>This cluster is attached read-only. Unlock it first, at the top of the window.</source>
        <translation>Este cluster está conectado somente para leitura. Desbloqueie-o antes, no topo da janela.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DrillDialog</name>
    <message>
        <source>Drill a program</source>
        <translation>Ensaio de um programa</translation>
    </message>
    <message>
        <source>Vitrine runs your program on a throwaway cluster, strikes it at the worst moments, and checks that no record is lost or repeated. Your own cluster is not touched.</source>
        <translation>O Vitrine roda o seu programa em um cluster descartável, aplica golpes nos piores momentos e verifica se algum registro se perde ou se repete. O seu próprio cluster não é afetado.</translation>
    </message>
    <message>
        <source>Each key’s records stay in order</source>
        <translation>Mantém a ordem de cada chave</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Open a lab…</source>
        <translation>Abrir um laboratório…</translation>
    </message>
    <message>
        <source>Open a lab</source>
        <translation>Abrir um laboratório</translation>
    </message>
    <message>
        <source>Lab files (*.yaml *.yml)</source>
        <translation>Arquivos de laboratório (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Start the drill</source>
        <translation>Iniciar o ensaio</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>Fechar o laboratório</translation>
    </message>
    <message>
        <source>The command that starts it</source>
        <translation>O comando que o inicia</translation>
    </message>
    <message>
        <source>No shell runs it. Put double quotes around an argument with spaces. The program finds the cluster in KAFKA_BOOTSTRAP_SERVERS.</source>
        <translation>Ele não passa por um shell. Ponha aspas duplas em um argumento com espaços. O programa encontra o cluster em KAFKA_BOOTSTRAP_SERVERS.</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>Na pasta</translation>
    </message>
    <message>
        <source>It reads the topics</source>
        <translation>Ele lê os tópicos</translation>
    </message>
    <message>
        <source>none, for a producer</source>
        <translation>nenhum, se for um produtor</translation>
    </message>
    <message>
        <source>It writes to the topics</source>
        <translation>Ele escreve nos tópicos</translation>
    </message>
    <message>
        <source>none, for a database</source>
        <translation>nenhum, se usar um banco de dados</translation>
    </message>
    <message>
        <source>Or this shell command prints the ids that it has stored, one on each line</source>
        <translation>Ou este comando de shell imprime os ids que ele guardou, um por linha</translation>
    </message>
    <message>
        <source>At least once</source>
        <translation>Pelo menos uma vez</translation>
    </message>
    <message>
        <source>No record is lost. Some may be repeated.</source>
        <translation>Nenhum registro se perde. Alguns podem se repetir.</translation>
    </message>
    <message>
        <source>Exactly once</source>
        <translation>Exatamente uma vez</translation>
    </message>
    <message>
        <source>No record is lost, and none is repeated.</source>
        <translation>Nenhum registro se perde, e nenhum se repete.</translation>
    </message>
    <message>
        <source>It promises</source>
        <translation>Ele promete</translation>
    </message>
    <message>
        <source>A file of sample records</source>
        <translation>Arquivo com registros de exemplo</translation>
    </message>
    <message>
        <source>A cluster file, for topics and schemas</source>
        <translation>Arquivo de cluster (tópicos e schemas)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Avro subject</source>
        <translation>Subject Avro</translation>
    </message>
    <message>
        <source>An input’s id is in</source>
        <translation>O id de uma entrada está em</translation>
    </message>
    <message>
        <source>An output’s id is in</source>
        <translation>O id de uma saída está em</translation>
    </message>
    <message>
        <source>the same place</source>
        <translation>mesmo lugar</translation>
    </message>
    <message>
        <source>key, header:NAME or field:PATH</source>
        <translation>key, header:NOME ou field:CAMINHO</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatória</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>A seed deve ser um número inteiro, 0 ou maior.</translation>
    </message>
    <message>
        <source>Give the command that starts your program.</source>
        <translation>Informe o comando que inicia o seu programa.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>A pasta %1 não existe.</translation>
    </message>
    <message>
        <source>Give the topics that it reads, and those that it writes to. A producer reads none.</source>
        <translation>Informe os tópicos que ele lê e aqueles em que escreve. Um produtor não lê nenhum.</translation>
    </message>
    <message>
        <source>Give the topics that it writes to, or a command that prints the ids that it has stored.</source>
        <translation>Informe os tópicos em que ele escreve, ou um comando que imprima os ids que ele guardou.</translation>
    </message>
    <message>
        <source>%1 holds no records.</source>
        <translation>%1 não contém registros.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>O arquivo %1 não existe.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a lab. %2</source>
        <translation>%1 não pode ser aberto como laboratório. %2</translation>
    </message>
    <message>
        <source>No shell runs the command, so single quotes do not work in it. Use double quotes.</source>
        <translation>O comando não passa por um shell, então aspas simples não funcionam nele. Use aspas duplas.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DrillPage</name>
    <message>
        <source>seed %1</source>
        <translation>seed %1</translation>
    </message>
    <message>
        <source>its own store</source>
        <translation>armazenamento próprio</translation>
    </message>
    <message>
        <source>exactly once</source>
        <translation>exatamente uma vez</translation>
    </message>
    <message>
        <source>at least once</source>
        <translation>pelo menos uma vez</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>em ordem</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>Rodar de novo</translation>
    </message>
    <message>
        <source>Runs the whole drill again on a new cluster, with your program as it is now.</source>
        <translation>Roda todo o ensaio de novo, em um cluster novo, com o seu programa como está agora.</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>Drill of %1</source>
        <translation>Ensaio de %1</translation>
    </message>
    <message>
        <source>The drill has a throwaway cluster of its own, which the other pages show. Its verdict will appear here.</source>
        <translation>O ensaio tem um cluster descartável só seu, que as outras páginas mostram. O veredito aparecerá aqui.</translation>
    </message>
    <message>
        <source>The end of its output</source>
        <translation>O fim do que ele imprimiu</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>Copiar o que ele imprimiu</translation>
    </message>
    <message>
        <source>At least once</source>
        <translation>Pelo menos uma vez</translation>
    </message>
    <message>
        <source>Exactly once</source>
        <translation>Exatamente uma vez</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Em ordem</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Salvar o resultado…</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>Salvar o resultado</translation>
    </message>
    <message>
        <source>Result files (*.json)</source>
        <translation>Arquivos de resultado (*.json)</translation>
    </message>
    <message>
        <source>Cure: %1</source>
        <translation>Solução: %1</translation>
    </message>
    <message>
        <source>Ids: %1</source>
        <translation>Ids: %1</translation>
    </message>
    <message>
        <source>Show the records</source>
        <translation>Mostrar os registros</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
    </message>
    <message>
        <source>It opens in the simulator. The drill’s cluster stays, and Drill leads back here.</source>
        <translation>Ela abre no ensaior. O cluster do ensaio continua, e a página Ensaio traz você de volta.</translation>
    </message>
    <message>
        <source>Run this strike again</source>
        <translation>Repetir este golpe</translation>
    </message>
    <message>
        <source>Runs only this strike, with the same seed. A new cluster replaces this one.</source>
        <translation>Roda só este golpe, com a mesma seed. Um cluster novo substitui este.</translation>
    </message>
    <message>
        <source>Not fired: %1. %2</source>
        <translation>Golpes pulados: %1. %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>The same drill in a terminal</source>
        <translation>O mesmo ensaio em um terminal</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln point(s)</source>
        <translation>
            <numerusform>%L1 de %Ln ponto</numerusform>
            <numerusform>%L1 de %Ln pontos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DrillPanel</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Show the verdict</source>
        <translation>Mostrar o veredito</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>The records that the drill has fed, or that a producer was told are written, and those of them that have reached the output.</source>
        <translation>Os registros que o ensaio enviou, ou cuja escrita foi confirmada a um produtor, e quantos deles chegaram à saída.</translation>
    </message>
    <message>
        <source>Drill of %1</source>
        <translation>Ensaio de %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Ends the program, deletes the drill’s cluster, and returns to yours.</source>
        <translation>Encerra o programa, apaga o cluster do ensaio e volta para o seu.</translation>
    </message>
    <message>
        <source>Closes this window.</source>
        <translation>Fecha esta janela.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 in the output</source>
        <translation>%L1 na saída</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <translation>
            <numerusform>%Ln perdido</numerusform>
            <numerusform>%Ln perdidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicated</source>
        <translation>
            <numerusform>%Ln duplicado</numerusform>
            <numerusform>%Ln duplicados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reordered</source>
        <translation>
            <numerusform>%Ln fora de ordem</numerusform>
            <numerusform>%Ln fora de ordem</numerusform>
        </translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>travado</translation>
    </message>
    <message>
        <source>Calm round</source>
        <translation>Rodada calma</translation>
    </message>
    <message>
        <source>The drill waits for the program’s first output.</source>
        <translation>O ensaio espera a primeira saída do programa.</translation>
    </message>
    <message>
        <source>The program must keep its promise without any fault first.</source>
        <translation>Primeiro, o programa tem de cumprir a promessa sem nenhuma falha.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>rodando</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>aguardando</translation>
    </message>
    <message>
        <source>done</source>
        <translation>concluída</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sem conclusão</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>não rodou</translation>
    </message>
    <message>
        <source>fired</source>
        <translation>aplicado</translation>
    </message>
    <message>
        <source>not fired</source>
        <translation>pulado</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::DrillRun</name>
    <message>
        <source>Interrupted</source>
        <translation>Interrompido</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Calm round</source>
        <translation>Rodada calma</translation>
    </message>
    <message>
        <source>Strike %1 of %2</source>
        <translation>Golpe %1 de %2</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Avaliando…</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Reprovado</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Não avaliado</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::EventTable</name>
    <message>
        <source>None among the recent events.</source>
        <translation>Nenhum entre os eventos recentes.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, para uma planilha</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>That file exists. Export again to replace it.</source>
        <translation>Esse arquivo existe. Exporte de novo para substituí-lo.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln record(s) to %1.</source>
        <translation>
            <numerusform>%Ln registro exportado para %1.</numerusform>
            <numerusform>%Ln registros exportados para %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>Nada foi exportado. %1</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Exports all records that match the page’s filter, up to the newest. It begins at the offset or time that you chose, or else at the oldest record.</source>
        <translation>Exporta todos os registros que passam pelo filtro da página, até o mais novo. Começa no offset ou no horário que você escolheu, ou então no registro mais antigo.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::FaultList</name>
    <message>
        <source>Faults on requests</source>
        <translation>Falhas em requisições</translation>
    </message>
    <message>
        <source>Held requests</source>
        <translation>Requisições retidas</translation>
    </message>
    <message>
        <source>End all faults</source>
        <translation>Encerrar todas as falhas</translation>
    </message>
    <message>
        <source>Ends the faults on requests, and also those on links and disks.</source>
        <translation>Encerra as falhas em requisições, e também as de links e discos.</translation>
    </message>
    <message>
        <source>fired %L1 of %L2</source>
        <translation>disparou %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>fired %Ln time(s)</source>
        <translation>
            <numerusform>disparou %Ln vez</numerusform>
            <numerusform>disparou %Ln vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Lets all held requests go on, and holds no more.</source>
        <translation>Deixa todas as requisições retidas seguirem, e não retém mais nenhuma.</translation>
    </message>
    <message>
        <source>The client waits for its answer, until you release the request or the client gives up on the connection.</source>
        <translation>O cliente espera pela resposta até você liberar a requisição, ou até desistir da conexão.</translation>
    </message>
    <message>
        <source>done, but not answered</source>
        <translation>executada, mas sem resposta</translation>
    </message>
    <message>
        <source>not done yet</source>
        <translation>ainda não executada</translation>
    </message>
    <message>
        <source>Fail %1 with %2</source>
        <translation>Falhar %1 com %2</translation>
    </message>
    <message>
        <source>Delay %1 by %2</source>
        <translation>Atrasar %1 em %2</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Descartar %1</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Reter %1</translation>
    </message>
    <message>
        <source>any client</source>
        <translation>qualquer cliente</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>pid %1</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>tópico %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>after the work</source>
        <translation>depois de executar</translation>
    </message>
    <message>
        <source>Broker %1 holds %2 from %3</source>
        <translation>O broker %1 retém %2 de %3</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::FaultOverlay</name>
    <message>
        <source>Faulty links</source>
        <translation>Links com falha</translation>
    </message>
    <message>
        <source>%1 to %2 is delayed</source>
        <translation>%1 para %2 está com atraso</translation>
    </message>
    <message>
        <source>%1 to %2 is cut one way</source>
        <translation>%1 para %2 está cortado em um sentido</translation>
    </message>
    <message>
        <source>%1 to %2 is cut</source>
        <translation>%1 para %2 está cortado</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::FieldTree</name>
    <message>
        <source>Decoded fields</source>
        <translation>Campos decodificados</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::FindingCard</name>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Copy the cure’s settings</source>
        <translation>Copiar as configurações da solução</translation>
    </message>
    <message>
        <source>Show the records</source>
        <translation>Mostrar os registros</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Show the client</source>
        <translation>Mostrar o cliente</translation>
    </message>
    <message>
        <source>Opens the lesson in the simulator. It replaces the current simulated run.</source>
        <translation>Abre a lição no simulador. Ela substitui a execução simulada atual.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>dica</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Cure: %1</source>
        <translation>Solução: %1</translation>
    </message>
    <message>
        <source>last seen at %1</source>
        <translation>visto por último às %1</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Diagnósticos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more finding(s). Select a client to see its own, or run vitrinectl doctor.</source>
        <translation>
            <numerusform>Mais %Ln diagnóstico. Selecione um cliente para ver os dele, ou rode vitrinectl doctor.</numerusform>
            <numerusform>Mais %Ln diagnósticos. Selecione um cliente para ver os dele, ou rode vitrinectl doctor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>In a lesson, click an underlined word to see what it means.</source>
        <translation>Em uma lição, clique em uma palavra sublinhada para ver o que ela significa.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::GroupsPage</name>
    <message>
        <source>Groups and their lag</source>
        <translation>Grupos e seu lag</translation>
    </message>
    <message>
        <source>Rewind…</source>
        <translation>Rebobinar…</translation>
    </message>
    <message>
        <source>Lag over the last minutes</source>
        <translation>Lag nos últimos minutos</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Offsets</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Commitado</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>Rebalanceamentos</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membros</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>In the classic protocol, the time for all members to join, plus the time to assign and sync.</source>
        <translation>No protocolo clássico, o tempo para todos os membros entrarem, mais o de atribuir e sincronizar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausadas</translation>
    </message>
    <message>
        <source>No consumer groups yet</source>
        <translation>Ainda não há grupos de consumidores</translation>
    </message>
    <message>
        <source>A group appears here when a consumer subscribes with a group.id. Start one with Add, above.</source>
        <translation>Um grupo aparece aqui quando um consumidor se inscreve com um group.id. Inicie um em Adicionar, acima.</translation>
    </message>
    <message>
        <source>Amber bands are rebalances.</source>
        <translation>As faixas âmbar são rebalanceamentos.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>lag</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Alert when its lag passes</source>
        <translation>Alertar acima de</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>The age of its oldest unread record, estimated from when the high watermark passed it.</source>
        <translation>A idade do registro não lido mais antigo, estimada por quando o high watermark passou por ele.</translation>
    </message>
    <message>
        <source>It owns no partition, and has committed nothing.</source>
        <translation>Ele não tem partição e não commitou nada.</translation>
    </message>
    <message>
        <source>None among the recent events.</source>
        <translation>Nenhum entre os eventos recentes.</translation>
    </message>
    <message>
        <source>%1 assignor (eager)</source>
        <translation>assignor %1 (eager)</translation>
    </message>
    <message>
        <source>%1 assignor</source>
        <translation>assignor %1</translation>
    </message>
    <message>
        <source>%1 protocol</source>
        <translation>protocolo %1</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>geração %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>rewound</source>
        <translation>rebobinado</translation>
    </message>
    <message>
        <source>Not completed</source>
        <translation>Não concluído</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>%1 join + %2 sync</source>
        <translation>%1 join + %2 sync</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>backlog %1</source>
        <translation>pendentes: %1</translation>
    </message>
    <message>
        <source>oldest unread</source>
        <translation>mais antigo não lido</translation>
    </message>
    <message>
        <source>Kafka counts lag in offsets, and not every offset is a record to read. Some are transaction markers, aborted records, or gaps left by compaction.</source>
        <translation>O Kafka conta o lag em offsets, e nem todo offset é um registro a ler. Alguns são marcadores de transação, registros abortados ou lacunas deixadas pela compactação.</translation>
    </message>
    <message>
        <source>The partitions that nobody read during the rebalance. An eager assignor pauses all of them, and other assignors only those that move.</source>
        <translation>As partições que ninguém leu durante o rebalanceamento. Um assignor eager pausa todas, e os outros só as que mudam de dono.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>%L1 behind an open transaction</source>
        <translation>%L1 atrás de uma transação aberta</translation>
    </message>
    <message>
        <source>Expire a session</source>
        <translation>Expirar uma sessão</translation>
    </message>
    <message>
        <source>The coordinator removes the member now, as it would once its session has timed out. A member that still runs joins again.</source>
        <translation>O coordenador remove o membro agora, como faria quando a sessão dele expirasse. Um membro que ainda roda entra de novo.</translation>
    </message>
    <message>
        <source>All members</source>
        <translation>Todos os membros</translation>
    </message>
    <message>
        <source>its partitions</source>
        <translation>suas partições</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>rebalanceamento</translation>
    </message>
    <message>
        <source>Window start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Counted since the partition’s leader took over.</source>
        <translation>Conta desde que o líder da partição assumiu.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceitos</translation>
    </message>
    <message>
        <source>Records that a member has finished.</source>
        <translation>Registros que um membro terminou.</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devolvidos</translation>
    </message>
    <message>
        <source>Deliveries that ended with a release, or with a lock that ran out.</source>
        <translation>Entregas que terminaram em uma liberação, ou em um lock que expirou.</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arquivados</translation>
    </message>
    <message>
        <source>Records that were rejected, or reached the limit of deliveries.</source>
        <translation>Registros que foram rejeitados, ou que chegaram ao limite de entregas.</translation>
    </message>
    <message>
        <source>Configure…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>share</source>
        <translation>share</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>streams</translation>
    </message>
    <message numerus="yes">
        <source>%Ln classic member(s)</source>
        <translation>
            <numerusform>%Ln membro clássico</numerusform>
            <numerusform>%Ln membros clássicos</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message numerus="yes">
        <source>of which %Ln held by members</source>
        <translation>
            <numerusform>com %Ln retido pelos membros</numerusform>
            <numerusform>com %Ln retidos pelos membros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::GrowTopicDialog</name>
    <message>
        <source>Add partitions to %1</source>
        <translation>Adicionar partições a %1</translation>
    </message>
    <message>
        <source>Partitions in all</source>
        <translation>Total de partições</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Adicionar</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln partition(s), and that number can only grow. The old records stay where they are. But most keys map to another partition afterwards, so their new records may be read before their old ones.</source>
        <translation>
            <numerusform>Ele tem %Ln partição, e esse número só pode crescer. Os registros antigos ficam onde estão. Mas a maioria das chaves passa a ir para outra partição, então os seus registros novos podem ser lidos antes dos antigos.</numerusform>
            <numerusform>Ele tem %Ln partições, e esse número só pode crescer. Os registros antigos ficam onde estão. Mas a maioria das chaves passa a ir para outra partição, então os seus registros novos podem ser lidos antes dos antigos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Guide</name>
    <message>
        <source>That cannot be played. %1</source>
        <translation>Não foi possível rodar. %1</translation>
    </message>
    <message>
        <source>This lesson measures a cluster of Vitrine’s own on this machine. Start one first.</source>
        <translation>Esta lição mede um cluster do próprio Vitrine nesta máquina. Inicie um primeiro.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::GuideBar</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Preparing the run…</source>
        <translation>Preparando a execução…</translation>
    </message>
    <message>
        <source>live</source>
        <translation>ao vivo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>to remember</source>
        <translation>para lembrar</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Shows the cause and its cure next to each other, on one clock. A question or a turn is always about one run.</source>
        <translation>Mostra a causa e a cura lado a lado, no mesmo relógio. Uma pergunta ou a sua vez trata sempre de uma só execução.</translation>
    </message>
    <message>
        <source>That was all.</source>
        <translation>É isso.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::HandoutDialog</name>
    <message>
        <source>Export a handout</source>
        <translation>Exportar uma apostila</translation>
    </message>
    <message>
        <source>One HTML file with the lesson’s texts, pictures, questions and terms. It needs no network, and can be printed.</source>
        <translation>Um só arquivo HTML com os textos, as figuras, as perguntas e os termos da lição. Ele não precisa de rede e pode ser impresso.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Writing the handout</source>
        <translation>Escrevendo a apostila</translation>
    </message>
    <message>
        <source>The lesson is played out of sight, to take its pictures.</source>
        <translation>A lição é executada fora da tela, para tirar as figuras.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::HealthLight</name>
    <message>
        <source>Click to see why, and the cure.</source>
        <translation>Clique para ver o motivo e a solução.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::HealthPage</name>
    <message>
        <source>The ledger’s counts</source>
        <translation>As contagens do ledger</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Confirmados</translation>
    </message>
    <message>
        <source>The producer was told that these are written.</source>
        <translation>O produtor ouviu que estes foram gravados.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Acknowledged, but not in the log.</source>
        <translation>Confirmados, mas fora do log.</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>Reordenados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pulados</translation>
    </message>
    <message>
        <source>Harmed records</source>
        <translation>Registros afetados</translation>
    </message>
    <message>
        <source>Records in</source>
        <translation>Registros recebidos</translation>
    </message>
    <message>
        <source>What all clients write.</source>
        <translation>O que todos os clientes escrevem.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Ponta a ponta</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>Rebalanceamentos</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Dead letters</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Ledger</translation>
    </message>
    <message>
        <source>Harmed records, and their causes</source>
        <translation>Registros afetados, e as causas</translation>
    </message>
    <message>
        <source>%1 in · %2 out</source>
        <translation>entram %1 · saem %2</translation>
    </message>
    <message>
        <source>%L1 under-replicated · %L2 offline</source>
        <translation>%L1 sub-replicadas · %L2 offline</translation>
    </message>
    <message>
        <source>%L1 in a minute</source>
        <translation>%L1 em um minuto</translation>
    </message>
    <message>
        <source>last took %1</source>
        <translation>o último levou %1</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1/s</translation>
    </message>
    <message>
        <source>producer</source>
        <translation>produtor</translation>
    </message>
    <message>
        <source>group</source>
        <translation>grupo</translation>
    </message>
    <message>
        <source>It began with: %1</source>
        <translation>Começou com: %1</translation>
    </message>
    <message>
        <source>What clients write and read in a second.</source>
        <translation>O que os clientes escrevem e leem em um segundo.</translation>
    </message>
    <message>
        <source>records/s</source>
        <translation>registros/s</translation>
    </message>
    <message>
        <source>in</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>out</source>
        <translation>saída</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>média</translation>
    </message>
    <message>
        <source>under-replicated</source>
        <translation>sub-replicadas</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>duração</translation>
    </message>
    <message>
        <source>Each bar is one rebalance, and its height is how long that took.</source>
        <translation>Cada barra é um rebalanceamento, e a altura é o quanto ele demorou.</translation>
    </message>
    <message>
        <source>Producer or group</source>
        <translation>Produtor ou grupo</translation>
    </message>
    <message>
        <source>Extra copies of records that were stored more than once.</source>
        <translation>Cópias extras de registros que foram gravados mais de uma vez.</translation>
    </message>
    <message>
        <source>Stored after a record that was sent later.</source>
        <translation>Gravados depois de um registro que foi enviado mais tarde.</translation>
    </message>
    <message>
        <source>From when a broker writes a record until a group or a client first fetches it. Each point is a second’s mean.</source>
        <translation>De quando um broker grava um registro até um grupo ou cliente buscá-lo pela primeira vez. Cada ponto é a média de um segundo.</translation>
    </message>
    <message>
        <source>What became of each client’s records. A built-in application reports what it sends and processes. For any other client, the brokers count what they acknowledge and what is fetched.</source>
        <translation>O que aconteceu com os registros de cada cliente. Uma aplicação embutida informa o que envia e processa. Para os outros clientes, os brokers contam o que confirmam e o que é buscado.</translation>
    </message>
    <message>
        <source>No client has written or read a record yet.</source>
        <translation>Nenhum cliente escreveu ou leu um registro ainda.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Nada até agora.</translation>
    </message>
    <message>
        <source>as fetched</source>
        <translation>pelas buscas</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lidos</translation>
    </message>
    <message>
        <source>Processed by a built-in application, or fetched by any other client. A broker cannot see what a client processes.</source>
        <translation>Processados por uma aplicação embutida, ou buscados por qualquer outro cliente. Um broker não vê o que um cliente processa.</translation>
    </message>
    <message>
        <source>The group moved past these without reading them.</source>
        <translation>O grupo passou por estes sem lê-los.</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Relidos</translation>
    </message>
    <message>
        <source>Read more than once, as after a crash before the commit.</source>
        <translation>Lidos mais de uma vez, como depois de uma queda antes do commit.</translation>
    </message>
    <message>
        <source>nobody reads</source>
        <translation>ninguém lê</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Arquivados</translation>
    </message>
    <message>
        <source>Never processed, because a share group gave up on them.</source>
        <translation>Nunca processados, porque um share group desistiu deles.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::IncidentBar</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Name the cause…</source>
        <translation>Apontar a causa…</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Incidente</translation>
    </message>
    <message>
        <source>Simulated time since the page. It stands still while the run is paused.</source>
        <translation>Tempo simulado desde o alerta. Ele não corre enquanto a execução está pausada.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>The incident’s own cure, applied at the moment of the page.</source>
        <translation>A solução do próprio incidente, aplicada no momento do alerta.</translation>
    </message>
    <message>
        <source>Mended after</source>
        <translation>Resolvido em</translation>
    </message>
    <message>
        <source>Records lost</source>
        <translation>Registros perdidos</translation>
    </message>
    <message>
        <source>Records repeated</source>
        <translation>Registros repetidos</translation>
    </message>
    <message>
        <source>Records skipped</source>
        <translation>Registros pulados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Watch the reference</source>
        <translation>Ver a referência</translation>
    </message>
    <message>
        <source>Replay, explained</source>
        <translation>Rever com explicação</translation>
    </message>
    <message>
        <source>With a new seed, so the cause may be another.</source>
        <translation>Com uma nova seed, então a causa pode ser outra.</translation>
    </message>
    <message>
        <source>Something is about to go wrong…</source>
        <translation>Algo está prestes a dar errado…</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Dica: %1</translation>
    </message>
    <message>
        <source>✓ Mended after %1. Now name the cause.</source>
        <translation>✓ Resolvido em %1. Agora aponte a causa.</translation>
    </message>
    <message>
        <source>✗ The time is up. Name the cause.</source>
        <translation>✗ O tempo acabou. Aponte a causa.</translation>
    </message>
    <message>
        <source>It looks mended. It must stay so for %1 more.</source>
        <translation>Parece resolvido. Precisa continuar assim por mais %1.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>seed %1</translation>
    </message>
    <message>
        <source>✓ You named the cause at the first try.</source>
        <translation>✓ Você acertou a causa de primeira.</translation>
    </message>
    <message>
        <source>✗ You named no cause.</source>
        <translation>✗ Você não apontou uma causa.</translation>
    </message>
    <message>
        <source>✗ Your first answer was another cause.</source>
        <translation>✗ Sua primeira resposta foi outra causa.</translation>
    </message>
    <message>
        <source>not mended</source>
        <translation>não resolvido</translation>
    </message>
    <message>
        <source>That is the cause. Now mend it. A cure may take a minute or two to show.</source>
        <translation>Essa é a causa. Agora resolva. O efeito pode levar um ou dois minutos.</translation>
    </message>
    <message>
        <source>You are on call, with automatic diagnosis off. Find the cause, and mend it.</source>
        <translation>Você está de plantão, sem diagnóstico automático. Ache a causa e resolva.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::IncidentList</name>
    <message>
        <source>You are on call</source>
        <translation>Você está de plantão</translation>
    </message>
    <message>
        <source>A cluster misbehaves, and you are paged. Each incident has several causes with the same symptom, and a new one is drawn each time.</source>
        <translation>Um cluster se comporta mal, e você recebe um alerta. Cada incidente tem várias causas com o mesmo sintoma, e uma é sorteada a cada vez.</translation>
    </message>
    <message>
        <source>The verdict counts your time and the records that were harmed. Then you can replay your run with everything explained.</source>
        <translation>O veredito conta o seu tempo e os registros prejudicados. Depois você pode rever a sua execução com tudo explicado.</translation>
    </message>
    <message>
        <source>To begin with</source>
        <translation>Para começar</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Mais difíceis</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>Os mais difíceis</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>melhor: %1</translation>
    </message>
    <message>
        <source>Automatic diagnosis is off, and the timeline does not say why things happened. Look for evidence on the other pages, name the cause, and mend it with the window’s controls.</source>
        <translation>O diagnóstico automático fica desligado, e a linha do tempo não diz por que as coisas aconteceram. Procure evidências nas outras páginas, aponte a causa e resolva com os controles da janela.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
    <message>
        <source>Show on its page</source>
        <translation>Ver na sua página</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::JourneyLanes</name>
    <message>
        <source>Who did what with the record</source>
        <translation>Quem fez o quê com o registro</translation>
    </message>
    <message>
        <source>cut off from the other nodes</source>
        <translation>isolado dos outros nós</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelado</translation>
    </message>
    <message>
        <source>down</source>
        <translation>parado</translation>
    </message>
    <message>
        <source>no copy seen</source>
        <translation>nenhuma cópia vista</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::JourneyPanel</name>
    <message>
        <source>The record before</source>
        <translation>O registro anterior</translation>
    </message>
    <message>
        <source>The next record</source>
        <translation>O próximo registro</translation>
    </message>
    <message>
        <source>Play on the Cluster page</source>
        <translation>Ver na página Cluster</translation>
    </message>
    <message>
        <source>The group to ask about</source>
        <translation>O grupo sobre o qual perguntar</translation>
    </message>
    <message>
        <source>The journey of a record</source>
        <translation>A jornada de um registro</translation>
    </message>
    <message>
        <source>Follow that one</source>
        <translation>Seguir esse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close the journey</source>
        <translation>Fechar a jornada</translation>
    </message>
    <message>
        <source>Choose a group</source>
        <translation>Escolha um grupo</translation>
    </message>
    <message>
        <source>Did this group get it? If not, why not?</source>
        <translation>Este grupo o recebeu? Se não, por quê?</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The journey of %1, offset %2</source>
        <translation>A jornada de %1, offset %2</translation>
    </message>
    <message>
        <source>The trace knows nothing of this record.</source>
        <translation>O rastro não sabe nada deste registro.</translation>
    </message>
    <message>
        <source>Offset %1 was later given to another record.</source>
        <translation>O offset %1 foi dado depois a outro registro.</translation>
    </message>
    <message>
        <source>Its first copy is at offset %1.</source>
        <translation>A primeira cópia dele está no offset %1.</translation>
    </message>
    <message>
        <source>Another record had offset %1 before it.</source>
        <translation>Outro registro teve o offset %1 antes dele.</translation>
    </message>
    <message>
        <source>No replica has this record any more, so its key and value are unknown.</source>
        <translation>Nenhuma réplica tem mais este registro, então a chave e o valor são desconhecidos.</translation>
    </message>
    <message>
        <source>key %1 · value %2</source>
        <translation>chave %1 · valor %2</translation>
    </message>
    <message>
        <source>a transaction’s marker</source>
        <translation>o marcador de uma transação</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::JourneyPlayer</name>
    <message>
        <source>The step before</source>
        <translation>O passo anterior</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>O próximo passo</translation>
    </message>
    <message>
        <source>The journey of a record</source>
        <translation>A jornada de um registro</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos os passos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close the journey</source>
        <translation>Fechar a jornada</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>passo %1 de %2</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::JourneySteps</name>
    <message>
        <source>The steps of the journey</source>
        <translation>Os passos da jornada</translation>
    </message>
    <message>
        <source>This time may be off by up to %1.</source>
        <translation>Este horário pode ter um erro de até %1.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::KeyDialog</name>
    <message>
        <source>Which partition gets this key?</source>
        <translation>Qual partição recebe esta chave?</translation>
    </message>
    <message>
        <source>The producer decides, by a hash of the key’s bytes. Java and librdkafka use different hashes by default.</source>
        <translation>O produtor decide, por um hash dos bytes da chave. Java e librdkafka usam hashes diferentes por padrão.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Java (murmur2)</source>
        <translation>Java (murmur2)</translation>
    </message>
    <message>
        <source>librdkafka (CRC-32)</source>
        <translation>librdkafka (CRC-32)</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partição %1</translation>
    </message>
    <message>
        <source>Any partition</source>
        <translation>Qualquer partição</translation>
    </message>
    <message>
        <source>They agree on this key, by chance.</source>
        <translation>Eles concordam nesta chave, por acaso.</translation>
    </message>
    <message>
        <source>This is the empty key, which is not the same as no key. Both clients may send a record without a key to any partition.</source>
        <translation>Esta é a chave vazia, que não é o mesmo que não ter chave. Os dois clientes podem enviar um registro sem chave a qualquer partição.</translation>
    </message>
    <message>
        <source>They disagree. To use both clients on one topic, set partitioner=murmur2_random in librdkafka.</source>
        <translation>Eles discordam. Para usar os dois clientes em um mesmo tópico, defina partitioner=murmur2_random no librdkafka.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::LagAlerts</name>
    <message numerus="yes">
        <source>Group %1 lags by more than %Ln record(s).</source>
        <translation>
            <numerusform>O lag do grupo %1 passou de %Ln registro.</numerusform>
            <numerusform>O lag do grupo %1 passou de %Ln registros.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::LagCensus</name>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln marcador</numerusform>
            <numerusform>%Ln marcadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) to read, besides %1</source>
        <translation>
            <numerusform>%Ln registro a ler, além de %1</numerusform>
            <numerusform>%Ln registros a ler, além de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aborted</source>
        <translation>
            <numerusform>%Ln abortado</numerusform>
            <numerusform>%Ln abortados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln compacted or deleted</source>
        <translation>
            <numerusform>%Ln compactado ou apagado</numerusform>
            <numerusform>%Ln compactados ou apagados</numerusform>
        </translation>
    </message>
    <message>
        <source>all of it is records past the committed offset</source>
        <translation>tudo são registros após o offset commitado</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::LaneLegend</name>
    <message>
        <source>records, by leader epoch</source>
        <translation>registros, por época do líder</translation>
    </message>
    <message>
        <source>Each leader’s term has a colour. A narrow cell shows the end of its record’s key.</source>
        <translation>Cada mandato de um líder tem uma cor. Uma célula estreita mostra o final da chave do registro.</translation>
    </message>
    <message>
        <source>not readable yet</source>
        <translation>ainda não legível</translation>
    </message>
    <message>
        <source>It is above the high watermark, so consumers cannot see it yet.</source>
        <translation>Ele está acima do high watermark, então os consumidores ainda não o veem.</translation>
    </message>
    <message>
        <source>not in the leader’s log</source>
        <translation>fora do log do líder</translation>
    </message>
    <message>
        <source>The replica will truncate it.</source>
        <translation>A réplica vai truncá-lo.</translation>
    </message>
    <message>
        <source>in an open transaction</source>
        <translation>em transação aberta</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abortado</translation>
    </message>
    <message>
        <source>commit marker</source>
        <translation>marcador de commit</translation>
    </message>
    <message>
        <source>abort marker</source>
        <translation>marcador de abort</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>tombstone</translation>
    </message>
    <message>
        <source>removed by compaction</source>
        <translation>removido pela compactação</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Launcher</name>
    <message>
        <source>The last attempt is still under way. Try again in a moment.</source>
        <translation>A última tentativa ainda está em andamento. Tente de novo em instantes.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::LessonsPage</name>
    <message>
        <source>Start the course</source>
        <translation>Começar o curso</translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation>Arquivo de cenário</translation>
    </message>
    <message>
        <source>Play in the simulator…</source>
        <translation>Rodar no simulador…</translation>
    </message>
    <message>
        <source>Play on the live cluster…</source>
        <translation>Rodar no cluster real…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>%1 of %2 finished. Each runs on the real engine.</source>
        <translation>%1 de %2 concluídas. Cada uma roda no motor de verdade.</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>Continuar o curso</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Save my results…</source>
        <translation>Salvar meus resultados…</translation>
    </message>
    <message>
        <source>Open a course folder…</source>
        <translation>Abrir uma pasta de curso…</translation>
    </message>
    <message>
        <source>Open a course folder</source>
        <translation>Abrir uma pasta de curso</translation>
    </message>
    <message>
        <source>Back to the built-in course</source>
        <translation>Voltar ao curso embutido</translation>
    </message>
    <message>
        <source>%1 has no lessons. Each lesson is a scenario file whose name ends in .yaml.</source>
        <translation>%1 não tem lições. Cada lição é um arquivo de cenário cujo nome termina em .yaml.</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Incidentes</translation>
    </message>
    <message>
        <source>%1 of %2 solved.</source>
        <translation>%1 de %2 resolvidos.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::MainWindow</name>
    <message>
        <source>Vitrine</source>
        <translation>Vitrine</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Idioma do sistema</translation>
    </message>
    <message>
        <source>The system’s theme</source>
        <translation>Tema do sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema escuro</translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation>Modo de apresentação</translation>
    </message>
    <message>
        <source>Keep the cluster running?</source>
        <translation>Manter o cluster rodando?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln client(s) of yours (is|are) still connected: %1.
If it keeps running, open Vitrine again to return to it, or stop it with:
vitrinectl down --dir &quot;%2&quot;</source>
        <translation>
            <numerusform>%Ln cliente seu ainda está conectado: %1.
Se ele continuar rodando, abra o Vitrine de novo para voltar a ele, ou pare-o com:
vitrinectl down --dir &quot;%2&quot;</numerusform>
            <numerusform>%Ln clientes seus ainda estão conectados: %1.
Se ele continuar rodando, abra o Vitrine de novo para voltar a ele, ou pare-o com:
vitrinectl down --dir &quot;%2&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop the cluster</source>
        <translation>Parar o cluster</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <translation>Manter rodando</translation>
    </message>
    <message>
        <source>Leave the drill</source>
        <translation>Sair do ensaio</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::MemberLanes</name>
    <message>
        <source>Members, and what they owned when</source>
        <translation>Os membros, e o que tinham em cada momento</translation>
    </message>
    <message>
        <source>Nobody has been in this group lately. Its offsets are kept.</source>
        <translation>Ninguém esteve neste grupo ultimamente. Os offsets dele estão guardados.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ocioso</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>saiu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln partição</numerusform>
            <numerusform>%Ln partições</numerusform>
        </translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clássico</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>de reserva</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::MetadataLog</name>
    <message>
        <source>Metadata log</source>
        <translation>Log de metadados</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anteriores</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Mais novos</translation>
    </message>
    <message>
        <source>Metadata records</source>
        <translation>Registros de metadados</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>This node has no metadata records.</source>
        <translation>Este nó não tem registros de metadados.</translation>
    </message>
    <message>
        <source>not committed</source>
        <translation>não commitado</translation>
    </message>
    <message>
        <source>up to offset %1 (%2)</source>
        <translation>até o offset %1 (%2)</translation>
    </message>
    <message>
        <source>No snapshot yet.</source>
        <translation>Ainda sem snapshot.</translation>
    </message>
    <message>
        <source>Snapshots: %1</source>
        <translation>Snapshots: %1</translation>
    </message>
    <message>
        <source>Only the cluster’s own nodes can read it.</source>
        <translation>Só os próprios nós do cluster podem lê-lo.</translation>
    </message>
    <message>
        <source>the copy on %1</source>
        <translation>a cópia em %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Narration</name>
    <message>
        <source>The lesson’s text</source>
        <translation>O texto da lição</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Navigation</name>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Vitrine</source>
        <translation>Vitrine</translation>
    </message>
    <message>
        <source>Remove the demo shop</source>
        <translation>Remover a loja de demonstração</translation>
    </message>
    <message>
        <source>Stops the shop, and deletes its topics and groups for good.</source>
        <translation>Para a loja e exclui de vez os seus tópicos e grupos.</translation>
    </message>
    <message>
        <source>The shop.* topics carry sample traffic.</source>
        <translation>Os tópicos shop.* levam tráfego de exemplo.</translation>
    </message>
    <message>
        <source>Demo shop</source>
        <translation>Loja demo</translation>
    </message>
    <message>
        <source>Internal topics</source>
        <translation>Internos</translation>
    </message>
    <message>
        <source>Kafka’s own topics, such as __consumer_offsets.</source>
        <translation>Os tópicos do próprio Kafka, como __consumer_offsets.</translation>
    </message>
    <message>
        <source>Remove the demo shop?</source>
        <translation>Remover a loja de demonstração?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>The demo shop is removed.</source>
        <translation>A loja de demonstração foi removida.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Finds any topic, group, client, lesson or action.</source>
        <translation>Busca qualquer tópico, grupo, cliente, lição ou ação.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Explains this page, the keys and Kafka’s terms.</source>
        <translation>Explica esta página, as teclas e os termos do Kafka.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::NewRunDialog</name>
    <message>
        <source>Start a new run</source>
        <translation>Iniciar uma nova execução</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Brokers</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Controllers</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>The current run and its branches are discarded. The same seed and the same actions always give the same run.</source>
        <translation>A execução atual e os seus ramos são descartados. A mesma seed e as mesmas ações sempre dão a mesma execução.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::NoTopics</name>
    <message>
        <source>No topics yet</source>
        <translation>Ainda não há tópicos</translation>
    </message>
    <message>
        <source>Point a Kafka client at the live cluster, or begin here.</source>
        <translation>Aponte um cliente Kafka para o cluster real, ou comece por aqui.</translation>
    </message>
    <message>
        <source>Create a topic</source>
        <translation>Criar um tópico</translation>
    </message>
    <message>
        <source>Start the demo shop</source>
        <translation>Iniciar a loja de demonstração</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::NodeButtons</name>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Thaw</source>
        <translation>Descongelar</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::OnCall</name>
    <message>
        <source>That cannot be played. %1</source>
        <translation>Não foi possível rodar. %1</translation>
    </message>
    <message>
        <source>Nobody on call has that button. Find what is wrong, and mend just that.</source>
        <translation>Ninguém de plantão tem esse botão. Descubra o que está errado, e conserte só isso.</translation>
    </message>
    <message>
        <source>In this incident, %1 is not yours to change. Leave it as it was.</source>
        <translation>Neste incidente, você não pode mudar %1. Deixe como estava.</translation>
    </message>
    <message>
        <source>You can look at the past, but not change it. You are back in the present now, so try again.</source>
        <translation>Você pode olhar o passado, mas não mudá-lo. Você está de volta ao presente, então tente de novo.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Overview</name>
    <message>
        <source>Fail requests…</source>
        <translation>Falhar requisições…</translation>
    </message>
    <message>
        <source>How to connect</source>
        <translation>Como conectar</translation>
    </message>
    <message>
        <source>Copy the setting</source>
        <translation>Copiar a configuração</translation>
    </message>
    <message>
        <source>Or try it now, from a terminal:</source>
        <translation>Ou experimente agora, em um terminal:</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Makes the brokers fail, delay, drop or hold some requests of any client.</source>
        <translation>Faz os brokers falharem, atrasarem, descartarem ou reterem algumas requisições de qualquer cliente.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln dica</numerusform>
            <numerusform>%Ln dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>nothing wrong was found</source>
        <translation>nada de errado foi encontrado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln client(s) connected</source>
        <translation>
            <numerusform>%Ln cliente conectado</numerusform>
            <numerusform>%Ln clientes conectados</numerusform>
        </translation>
    </message>
    <message>
        <source>Connect your own application</source>
        <translation>Conecte a sua própria aplicação</translation>
    </message>
    <message>
        <source>No application runs here yet</source>
        <translation>Nenhuma aplicação roda aqui ainda</translation>
    </message>
    <message>
        <source>Any Kafka client will do, in any language, and it needs no other change. It then appears here with its settings, its requests, what became of its records, and what is wrong.</source>
        <translation>Serve qualquer cliente Kafka, em qualquer linguagem, sem nenhuma outra mudança. Ele então aparece aqui com as suas configurações, as suas requisições, o que aconteceu com os seus registros e o que está errado.</translation>
    </message>
    <message>
        <source>In the simulator, the built-in applications are the clients. Start one with Add, above. Your own programs connect to the live cluster.</source>
        <translation>No simulador, os clientes são as aplicações embutidas. Inicie uma com Adicionar, acima. Os seus programas se conectam ao cluster real.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Ensaio…</translation>
    </message>
    <message>
        <source>Finds out whether your program loses or repeats records, on a throwaway cluster.</source>
        <translation>Descobre, em um cluster descartável, se o seu programa perde ou repete registros.</translation>
    </message>
    <message>
        <source>Automatic diagnosis is off during an incident. Select a client to look at it.</source>
        <translation>O diagnóstico automático fica desligado durante um incidente. Selecione um cliente para examiná-lo.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::PartitionsPage</name>
    <message>
        <source>Topics and partitions</source>
        <translation>Tópicos e partições</translation>
    </message>
    <message>
        <source>Send a record…</source>
        <translation>Enviar um registro…</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>Criar…</translation>
    </message>
    <message>
        <source>Create a topic</source>
        <translation>Criar um tópico</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Scroll to zoom, click a record to open it, and drag a group’s marker to rewind it.</source>
        <translation>Role para dar zoom, clique em um registro para abri-lo e arraste o marcador de um grupo para rebobiná-lo.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Show the whole log</source>
        <translation>Mostrar o log inteiro</translation>
    </message>
    <message>
        <source>no leader</source>
        <translation>sem líder</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>líder %1</translation>
    </message>
    <message>
        <source>ISR %1</source>
        <translation>ISR %1</translation>
    </message>
    <message>
        <source>retention %1</source>
        <translation>retenção %1</translation>
    </message>
    <message>
        <source>%1/%2 in sync</source>
        <translation>%1/%2 em dia</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partição %1</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>leader epoch %1</source>
        <translation>época do líder %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::PartyHeader</name>
    <message>
        <source>Parties</source>
        <translation>Participantes</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Performer</name>
    <message>
        <source>The cluster is not running.</source>
        <translation>O cluster não está rodando.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::PresenterBar</name>
    <message>
        <source>paused, F7 plays</source>
        <translation>em pausa, F7 continua</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::QuorumPage</name>
    <message>
        <source>Each node’s place in the quorum</source>
        <translation>O lugar de cada nó no quórum</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nó</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>Eleições</translation>
    </message>
    <message>
        <source>KRaft quorum</source>
        <translation>Quórum KRaft</translation>
    </message>
    <message>
        <source>from %1, committed up to %2</source>
        <translation>desde %1, commitado até %2</translation>
    </message>
    <message>
        <source>%1 (−%2)</source>
        <translation>%1 (−%2)</translation>
    </message>
    <message>
        <source>The controller that it voted for. It has one vote in each epoch, and writes that to disk before it answers.</source>
        <translation>O controller em que votou. Ele tem um voto em cada época, e o grava no disco antes de responder.</translation>
    </message>
    <message>
        <source>Its copy of the metadata log. The solid part is what it knows to be committed, which means that a majority has it.</source>
        <translation>A cópia dele do log de metadados. A parte sólida é o que ele sabe estar commitado, ou seja, o que a maioria tem.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::QuorumRing</name>
    <message>
        <source>Who follows whom</source>
        <translation>Quem segue quem</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>voto</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>época %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ReassignDialog</name>
    <message>
        <source>Reassign %1</source>
        <translation>Reatribuir %1</translation>
    </message>
    <message>
        <source>Brokers, with commas between</source>
        <translation>Brokers, separados por vírgula</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Reatribuir</translation>
    </message>
    <message>
        <source>“%1” is not a broker’s number.</source>
        <translation>“%1” não é o número de um broker.</translation>
    </message>
    <message>
        <source>The new replicas copy the log, and the old ones are removed once the new ones are in sync. The first broker in the list is the preferred leader.</source>
        <translation>As novas réplicas copiam o log, e as antigas são removidas quando as novas ficam em sincronia. O primeiro broker da lista é o líder preferido.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Throttle, in bytes a second</source>
        <translation>Limite, em bytes por segundo</translation>
    </message>
    <message>
        <source>The throttle must be a whole number above 0, or empty.</source>
        <translation>O limite precisa ser um número inteiro acima de 0, ou ficar vazio.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RecordDetail</name>
    <message>
        <source>Its batch, and how a fetch finds it</source>
        <translation>O batch, e como um fetch o encontra</translation>
    </message>
    <message>
        <source>The index is sparse: it has an entry for about every index.interval.bytes of the segment.</source>
        <translation>O índice é esparso: tem uma entrada a cada index.interval.bytes do segmento, mais ou menos.</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>Offset %1</translation>
    </message>
    <message>
        <source>This replica has no record here. Compaction leaves such gaps, and a fetch goes on to the next record.</source>
        <translation>Esta réplica não tem registro aqui. A compactação deixa lacunas assim, e um fetch segue para o próximo registro.</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>offsets</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>written</source>
        <translation>gravado</translation>
    </message>
    <message>
        <source>in epoch %1</source>
        <translation>na época %1</translation>
    </message>
    <message>
        <source>producer</source>
        <translation>produtor</translation>
    </message>
    <message>
        <source>not idempotent</source>
        <translation>não idempotente</translation>
    </message>
    <message>
        <source>id %1, epoch %2</source>
        <translation>id %1, época %2</translation>
    </message>
    <message>
        <source>transactional</source>
        <translation>transacional</translation>
    </message>
    <message>
        <source>sequence</source>
        <translation>sequência</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>codec</source>
        <translation>codec</translation>
    </message>
    <message>
        <source>%1 · %2 → %3</source>
        <translation>%1 · %2 → %3</translation>
    </message>
    <message>
        <source>CRC32C</source>
        <translation>CRC32C</translation>
    </message>
    <message>
        <source>%1, valid</source>
        <translation>%1, válido</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>segmento</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>offset %1 → byte %2</source>
        <translation>offset %1 → byte %2</translation>
    </message>
    <message>
        <source>no entry before it → byte 0</source>
        <translation>sem entrada antes → byte 0</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>varredura</translation>
    </message>
    <message numerus="yes">
        <source>past %Ln (batch|batches), to byte %1</source>
        <translation>
            <numerusform>passa %Ln batch, até o byte %1</numerusform>
            <numerusform>passa %Ln batches, até o byte %1</numerusform>
        </translation>
    </message>
    <message>
        <source>send</source>
        <translation>envio</translation>
    </message>
    <message>
        <source>the file’s bytes from there on, unchanged</source>
        <translation>os bytes do arquivo dali em diante, sem alteração</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RecordView</name>
    <message>
        <source>The record’s content</source>
        <translation>O conteúdo do registro</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Its whole batch, byte for byte as it lies in the segment.</source>
        <translation>O batch inteiro, byte a byte, como está no segmento.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Registro %1</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>chave: %1</translation>
    </message>
    <message>
        <source>header %1: %2</source>
        <translation>header %1: %2</translation>
    </message>
    <message>
        <source>value: %1</source>
        <translation>valor: %1</translation>
    </message>
    <message>
        <source>Follow this record</source>
        <translation>Seguir este registro</translation>
    </message>
    <message>
        <source>Shows who wrote it, who copied it, and who fetched it.</source>
        <translation>Mostra quem o escreveu, quem o copiou e quem o buscou.</translation>
    </message>
    <message>
        <source>%1, partition %2</source>
        <translation>%1, partição %2</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RecordsPage</name>
    <message>
        <source>Progress of the search</source>
        <translation>Progresso da busca</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Ler mais</translation>
    </message>
    <message>
        <source>Send it again…</source>
        <translation>Reenviar…</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>Send a file…</source>
        <translation>Enviar arquivo…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>Nenhum registro corresponde.</translation>
    </message>
    <message>
        <source>No records here yet.</source>
        <translation>Ainda não há registros aqui.</translation>
    </message>
    <message>
        <source>Cannot read on: %1</source>
        <translation>Não foi possível continuar a leitura: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln (match|matches)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>the last %L1 are kept</source>
        <translation>os últimos %L1 são mantidos</translation>
    </message>
    <message>
        <source>stopped at %1%</source>
        <translation>parou em %1%</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>buscando</translation>
    </message>
    <message>
        <source>following</source>
        <translation>acompanhando</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Não foi possível lê-lo</translation>
    </message>
    <message>
        <source>Retention or compaction has removed it since.</source>
        <translation>A retenção ou a compactação já o removeu.</translation>
    </message>
    <message>
        <source>A record from a dead-letter topic is sent back to its original topic.</source>
        <translation>Um registro de um tópico de dead letters é enviado de volta ao seu tópico original.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Holds the list still. The cluster goes on.</source>
        <translation>Mantém a lista parada. O cluster continua.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Close the record</source>
        <translation>Fechar o registro</translation>
    </message>
    <message>
        <source>Close the record (Escape)</source>
        <translation>Fechar o registro (Esc)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>No record matches. On at least one, jq says: %1</source>
        <translation>Nenhum registro corresponde. Em pelo menos um, o jq diz: %1</translation>
    </message>
    <message>
        <source>No key has a value here.</source>
        <translation>Nenhuma chave tem valor aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln chave</numerusform>
            <numerusform>%Ln chaves</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RemoteRegistry</name>
    <message>
        <source>The registry at %1 cannot be read: %2</source>
        <translation>Não foi possível ler o registry em %1: %2</translation>
    </message>
    <message>
        <source>its answer is not JSON</source>
        <translation>a resposta não é JSON</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ReplicaLanes</name>
    <message>
        <source>offset %1</source>
        <translation>offset %1</translation>
    </message>
    <message>
        <source>removed by compaction</source>
        <translation>removido pela compactação</translation>
    </message>
    <message>
        <source>It has not reported this log yet.</source>
        <translation>Ele ainda não informou este log.</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>fim %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 atrás</translation>
    </message>
    <message>
        <source>active</source>
        <translation>ativo</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergiu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln offset(s)</source>
        <translation>
            <numerusform>%Ln offset</numerusform>
            <numerusform>%Ln offsets</numerusform>
        </translation>
    </message>
    <message>
        <source>rolled</source>
        <translation>rolou</translation>
    </message>
    <message numerus="yes">
        <source>%Ln segment(s) deleted</source>
        <translation>
            <numerusform>%Ln segmento apagado</numerusform>
            <numerusform>%Ln segmentos apagados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln offset(s) truncated</source>
        <translation>
            <numerusform>%Ln offset truncado</numerusform>
            <numerusform>%Ln offsets truncados</numerusform>
        </translation>
    </message>
    <message>
        <source>compacted, %1 → %2</source>
        <translation>compactado, %1 → %2</translation>
    </message>
    <message>
        <source>high watermark %1</source>
        <translation>high watermark %1</translation>
    </message>
    <message>
        <source>last stable %1</source>
        <translation>last stable %1</translation>
    </message>
    <message>
        <source>log start %1</source>
        <translation>início do log %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Commitado</translation>
    </message>
    <message>
        <source>No group has committed an offset here.</source>
        <translation>Nenhum grupo commitou um offset aqui.</translation>
    </message>
    <message>
        <source>last stable offset %1</source>
        <translation>last stable offset %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>showing %Ln offset(s)</source>
        <translation>
            <numerusform>mostrando %Ln offset</numerusform>
            <numerusform>mostrando %Ln offsets</numerusform>
        </translation>
    </message>
    <message>
        <source>Replicas of %1</source>
        <translation>Réplicas de %1</translation>
    </message>
    <message>
        <source>click to see its bytes</source>
        <translation>clique para ver os bytes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln (copy|copies) of partition&#xa0;%1</source>
        <translation>
            <numerusform>%Ln cópia da partição&#xa0;%1</numerusform>
            <numerusform>%Ln cópias da partição&#xa0;%1</numerusform>
        </translation>
    </message>
    <message>
        <source>log end %1</source>
        <translation>fim do log %1</translation>
    </message>
    <message>
        <source>leader epoch %1</source>
        <translation>época do líder %1</translation>
    </message>
    <message>
        <source>window from %1</source>
        <translation>janela desde %1</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RequestFaultDialog</name>
    <message>
        <source>Fail the requests of %1</source>
        <translation>Falhar as requisições de %1</translation>
    </message>
    <message>
        <source>Fail the requests of any client</source>
        <translation>Falhar as requisições de qualquer cliente</translation>
    </message>
    <message>
        <source>See what an application does when a request goes wrong. Requests between the nodes are never struck.</source>
        <translation>Veja o que uma aplicação faz quando uma requisição dá errado. As requisições entre os nós nunca são atingidas.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milissegundos</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Before the broker does the work</source>
        <translation>Antes de o broker executar</translation>
    </message>
    <message>
        <source>After it has done the work</source>
        <translation>Depois de ele executar</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Falhar</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Atrasar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reter</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Requisição</translation>
    </message>
    <message>
        <source>All, until it is ended</source>
        <translation>Todas, até ser encerrada</translation>
    </message>
    <message>
        <source>How many, or 0 for all</source>
        <translation>Quantas, ou 0 para todas</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Set the fault</source>
        <translation>Armar a falha</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>The client gets this error. It retries some errors by itself, and hands the others to the program.</source>
        <translation>O cliente recebe este erro. Em alguns erros ele tenta de novo sozinho, e os outros ele entrega ao programa.</translation>
    </message>
    <message>
        <source>The answer comes that much later, and the requests behind it on that connection wait too.</source>
        <translation>A resposta chega com esse atraso, e as requisições que vêm atrás dela na mesma conexão também esperam.</translation>
    </message>
    <message>
        <source>The broker closes the connection without an answer, so the client cannot tell whether the work was done.</source>
        <translation>O broker fecha a conexão sem responder, então o cliente não sabe se a requisição foi executada.</translation>
    </message>
    <message>
        <source>The request waits like a breakpoint, and this page shows its fields, until you release it.</source>
        <translation>A requisição espera como em um breakpoint, e esta página mostra os seus campos, até você liberá-la.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ResultsDialog</name>
    <message>
        <source>Save my results</source>
        <translation>Salvar meus resultados</translation>
    </message>
    <message>
        <source>The file holds your name, the lessons that you have done, your first answers and the hints that you used. Give it to your instructor.</source>
        <translation>O arquivo guarda o seu nome, as lições que você fez, as suas primeiras respostas e as dicas que você usou. Entregue-o ao seu instrutor.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Enter your name, so that your instructor knows whose results these are.</source>
        <translation>Digite o seu nome, para que o instrutor saiba de quem são estes resultados.</translation>
    </message>
    <message>
        <source>Results (*%1)</source>
        <translation>Resultados (*%1)</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RewindDialog</name>
    <message>
        <source>Rewind %1</source>
        <translation>Rebobinar %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Lag after</source>
        <translation>Lag depois</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>To start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>To end</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>To offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>To time</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>By duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>By records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>The oldest record that is kept</source>
        <translation>O registro mais antigo guardado</translation>
    </message>
    <message>
        <source>The high watermark</source>
        <translation>O high watermark</translation>
    </message>
    <message>
        <source>All of the group’s</source>
        <translation>Todas as do grupo</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Todas de %1</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Vai para</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>First record at or after</source>
        <translation>Primeiro registro a partir de</translation>
    </message>
    <message>
        <source>Seconds before now</source>
        <translation>Segundos antes de agora</translation>
    </message>
    <message>
        <source>Records; negative goes back</source>
        <translation>Registros; negativo volta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be read again.</source>
        <translation>
            <numerusform>%Ln registro será lido de novo.</numerusform>
            <numerusform>%Ln registros serão lidos de novo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be skipped.</source>
        <translation>
            <numerusform>%Ln registro será pulado.</numerusform>
            <numerusform>%Ln registros serão pulados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No committed offset changes.</source>
        <translation>Nenhum offset commitado muda.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Kafka changes a group’s offsets only while the group has no members, so stop its consumers first.</source>
        <translation>O Kafka só altera os offsets de um grupo enquanto ele não tem membros, então pare antes os consumidores dele.</translation>
    </message>
    <message>
        <source>The group’s members are removed, rejoin by themselves and continue from the new offsets. You need not restart them. Consumers that use assign() instead of subscribe() are not moved.</source>
        <translation>Os membros do grupo são removidos, entram de novo sozinhos e continuam a partir dos novos offsets. Não é preciso reiniciá-los. Consumidores que usam assign() em vez de subscribe() não são movidos.</translation>
    </message>
    <message>
        <source>Each window starts anew at its new offset. The group forgets its locks, its delivery counts and what it has finished from there on. You need not restart its members.</source>
        <translation>Cada janela recomeça no seu novo offset. O grupo esquece os locks, as contagens de entregas e o que terminou dali em diante. Não é preciso reiniciar os membros.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::RunHeading</name>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>The lesson’s run ended at that time, and its figures are not counted any further.</source>
        <translation>A execução da lição terminou nesse momento, e seus números não são mais contados.</translation>
    </message>
    <message>
        <source>Both runs have the same seed and the same fault, and differ only in this.</source>
        <translation>As duas execuções têm a mesma seed e a mesma falha, e só diferem nisto.</translation>
    </message>
    <message>
        <source>Your value</source>
        <translation>Seu valor</translation>
    </message>
    <message>
        <source>The cause</source>
        <translation>A causa</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>A cura</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>até %1</translation>
    </message>
    <message>
        <source>Watch %1 from the start</source>
        <translation>Ver %1 desde o início</translation>
    </message>
    <message>
        <source>Try another value…</source>
        <translation>Testar outro valor…</translation>
    </message>
    <message>
        <source>Try another value</source>
        <translation>Testar outro valor</translation>
    </message>
    <message>
        <source>The run starts again, with the same seed and the same fault. Write unset to leave the setting out.</source>
        <translation>A execução recomeça, com a mesma seed e a mesma falha. Escreva unset para deixar a configuração de fora.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Rodar de novo</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SchemaDialog</name>
    <message>
        <source>Register a schema</source>
        <translation>Registrar um schema</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Subject</translation>
    </message>
    <message>
        <source>Avro schema</source>
        <translation>Schema Avro</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>It is compatible.</source>
        <translation>É compatível.</translation>
    </message>
    <message>
        <source>Serializers look for a topic’s schema in a subject named after the topic, such as orders-value or orders-key.</source>
        <translation>Os serializadores procuram o schema de um tópico em um subject com o nome do tópico, como orders-value ou orders-key.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SchemasPage</name>
    <message>
        <source>Subjects</source>
        <translation>Subjects</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>The schema, and what has changed</source>
        <translation>O schema, e o que mudou</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilidade</translation>
    </message>
    <message>
        <source>No schemas yet</source>
        <translation>Ainda não há schemas</translation>
    </message>
    <message>
        <source>The registry speaks Confluent’s API. Point a serializer at %1, or register a schema here.</source>
        <translation>O registry fala a API da Confluent. Aponte um serializador para %1, ou registre um schema aqui.</translation>
    </message>
    <message>
        <source>A schema says what a topic’s records look like.</source>
        <translation>Um schema diz como são os registros de um tópico.</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>Registrar…</translation>
    </message>
    <message>
        <source>A subject is the history of one schema.</source>
        <translation>Um subject é o histórico de um schema.</translation>
    </message>
    <message>
        <source>Each record starts with its schema’s id.</source>
        <translation>Cada registro começa com o id do seu schema.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>compared with version %1</source>
        <translation>comparada com a versão %1</translation>
    </message>
    <message>
        <source>✓ It can read what version %1 wrote.</source>
        <translation>✓ Ele lê o que a versão %1 escreveu.</translation>
    </message>
    <message>
        <source>✓ Version %1 can read what it writes.</source>
        <translation>✓ A versão %1 lê o que ele escreve.</translation>
    </message>
    <message>
        <source>Vitrine compares and decodes only Avro, not JSON Schema or Protobuf.</source>
        <translation>O Vitrine só compara e decodifica Avro, e não JSON Schema nem Protobuf.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SearchBar</name>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>Newest, and follow</source>
        <translation>Mais novos, ao vivo</translation>
    </message>
    <message>
        <source>From the oldest</source>
        <translation>Do mais antigo</translation>
    </message>
    <message>
        <source>From an offset</source>
        <translation>De um offset</translation>
    </message>
    <message>
        <source>From a time</source>
        <translation>De um horário</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Onde começar</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em tudo</translation>
    </message>
    <message>
        <source>In the key</source>
        <translation>Na chave</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>JSON field</source>
        <translation>Campo JSON</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Onde procurar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Hide aborted</source>
        <translation>Ocultar abortados</translation>
    </message>
    <message>
        <source>Leaves out the records of aborted transactions, and all transactions’ markers.</source>
        <translation>Deixa de fora os registros de transações abortadas e os marcadores de todas as transações.</translation>
    </message>
    <message>
        <source>All partitions</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Partition </source>
        <translation>Partição </translation>
    </message>
    <message>
        <source>Text in the key, the value or a header</source>
        <translation>Texto na chave, no valor ou em um header</translation>
    </message>
    <message>
        <source>Text in the key</source>
        <translation>Texto na chave</translation>
    </message>
    <message>
        <source>name, or name=value</source>
        <translation>nome, ou nome=valor</translation>
    </message>
    <message>
        <source>customer.city, or customer.city=Lisbon</source>
        <translation>customer.city, ou customer.city=Recife</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expressão</translation>
    </message>
    <message>
        <source>Latest per key</source>
        <translation>Último por chave</translation>
    </message>
    <message>
        <source>Shows only the latest value of each key in each partition, as compaction would leave it. A tombstone removes its key.</source>
        <translation>Mostra só o último valor de cada chave em cada partição, como a compactação deixaria. Um tombstone remove sua chave.</translation>
    </message>
    <message>
        <source>A jq expression, such as .age &gt; 30</source>
        <translation>Uma expressão jq, como .age &gt; 30</translation>
    </message>
    <message>
        <source>The dot is the record’s value, as JSON. There are also $key, $headers, $partition, $offset and $timestamp.</source>
        <translation>O ponto é o valor do registro, em JSON. Há também $key, $headers, $partition, $offset e $timestamp.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SegmentList</name>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>active</source>
        <translation>ativo</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Offsets</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Newest record</source>
        <translation>Registro mais novo</translation>
    </message>
    <message>
        <source>A partition gets its first file with its first record.</source>
        <translation>Uma partição ganha o primeiro arquivo com o primeiro registro.</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show them.</source>
        <translation>O protocolo do Kafka não os mostra.</translation>
    </message>
    <message>
        <source>on broker %1</source>
        <translation>no broker %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>click one to see its bytes</source>
        <translation>clique em um para ver os bytes</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SegmentView</name>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>The batch’s fields</source>
        <translation>Os campos do batch</translation>
    </message>
    <message>
        <source>Back to the partition</source>
        <translation>Voltar à partição</translation>
    </message>
    <message>
        <source>First batch</source>
        <translation>Primeiro batch</translation>
    </message>
    <message>
        <source>Previous batch</source>
        <translation>Batch anterior</translation>
    </message>
    <message>
        <source>Next batch</source>
        <translation>Próximo batch</translation>
    </message>
    <message>
        <source>Last batch</source>
        <translation>Último batch</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Em disco</translation>
    </message>
    <message>
        <source>Decompressed</source>
        <translation>Descomprimido</translation>
    </message>
    <message>
        <source>batch header</source>
        <translation>cabeçalho do batch</translation>
    </message>
    <message>
        <source>record’s framing</source>
        <translation>estrutura do registro</translation>
    </message>
    <message>
        <source>content</source>
        <translation>conteúdo</translation>
    </message>
    <message>
        <source>The broker does not have this file now. Retention, compaction and truncation remove segments.</source>
        <translation>O broker não tem este arquivo agora. A retenção, a compactação e o truncamento removem segmentos.</translation>
    </message>
    <message>
        <source>This file is empty. The next batch will be its first.</source>
        <translation>Este arquivo está vazio. O próximo batch será o primeiro dele.</translation>
    </message>
    <message>
        <source>on broker %1</source>
        <translation>no broker %1</translation>
    </message>
    <message>
        <source>bytes %1 to %2 of %3</source>
        <translation>bytes %1 a %2 de %3</translation>
    </message>
    <message>
        <source>Only the first %1 are shown.</source>
        <translation>Só os primeiros %1 são mostrados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s) at byte %1 of the decompressed records</source>
        <translation>
            <numerusform>%Ln byte no byte %1 dos registros descomprimidos</numerusform>
            <numerusform>%Ln bytes a partir do byte %1 dos registros descomprimidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s) at byte %1 of the file</source>
        <translation>
            <numerusform>%Ln byte no byte %1 do arquivo</numerusform>
            <numerusform>%Ln bytes a partir do byte %1 do arquivo</numerusform>
        </translation>
    </message>
    <message>
        <source>CRC valid</source>
        <translation>CRC válido</translation>
    </message>
    <message>
        <source>torn</source>
        <translation>incompleto</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>danificado</translation>
    </message>
    <message>
        <source>The file ends in the middle of this batch. Either it is being written, or a crash cut it short.</source>
        <translation>O arquivo termina no meio deste batch. Ou ele está sendo gravado, ou uma pane o interrompeu.</translation>
    </message>
    <message>
        <source>No valid batch begins here. These bytes reach to the next batch that the index knows, or to the file’s end.</source>
        <translation>Nenhum batch válido começa aqui. Estes bytes vão até o próximo batch que o índice conhece, ou até o fim do arquivo.</translation>
    </message>
    <message>
        <source>This batch does not match its CRC, so some of its bytes have changed since it was written.</source>
        <translation>Este batch não confere com o seu CRC, então algum byte mudou depois da gravação.</translation>
    </message>
    <message>
        <source>This batch matches its CRC, but its records do not follow Kafka’s format.</source>
        <translation>Este batch confere com o seu CRC, mas os registros não seguem o formato do Kafka.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SendFileDialog</name>
    <message>
        <source>Send a file</source>
        <translation>Enviar um arquivo</translation>
    </message>
    <message>
        <source>The whole file is checked before anything is sent.</source>
        <translation>O arquivo inteiro é verificado antes de qualquer envio.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Each line is a value</source>
        <translation>Cada linha é um valor</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Nothing was sent. %1</source>
        <translation>Nada foi enviado. %1</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln record(s) to %1.</source>
        <translation>
            <numerusform>%Ln registro enviado para %1.</numerusform>
            <numerusform>%Ln registros enviados para %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) (was|were) sent, and perhaps some of the next %L1. %2</source>
        <translation>
            <numerusform>%Ln registro foi enviado, e talvez alguns dos %L1 seguintes. %2</numerusform>
            <numerusform>%Ln registros foram enviados, e talvez alguns dos %L1 seguintes. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>The field or column that gives the key</source>
        <translation>O campo ou a coluna que dá a chave</translation>
    </message>
    <message>
        <source>By the file’s ending</source>
        <translation>Pela extensão do arquivo</translation>
    </message>
    <message>
        <source>JSON Lines, or a JSON array</source>
        <translation>JSON Lines, ou um array JSON</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Line %L1: %2</source>
        <translation>Linha %L1: %2</translation>
    </message>
    <message>
        <source>Send the values as</source>
        <translation>Enviar os valores como</translation>
    </message>
    <message>
        <source>Avro: %1</source>
        <translation>Avro: %1</translation>
    </message>
    <message>
        <source>As they are in the file</source>
        <translation>Como estão no arquivo</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SendRecordDialog</name>
    <message>
        <source>Send it again</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Send a record</source>
        <translation>Enviar um registro</translation>
    </message>
    <message>
        <source>Records with the same key go to one partition, and keep their order.</source>
        <translation>Registros com a mesma chave vão para a mesma partição e mantêm a ordem.</translation>
    </message>
    <message>
        <source>Chosen by the key</source>
        <translation>Escolhida pela chave</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Headers, one a line (optional)</source>
        <translation>Headers, um por linha (opcional)</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Written to %1 at offset %2.</source>
        <translation>Gravado em %1, no offset %2.</translation>
    </message>
    <message>
        <source>Send the value as</source>
        <translation>Enviar o valor como</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Avro: %1</source>
        <translation>Avro: %1</translation>
    </message>
    <message>
        <source>Follow this record</source>
        <translation>Seguir este registro</translation>
    </message>
    <message>
        <source>Send no value (a tombstone)</source>
        <translation>Enviar sem valor (um tombstone)</translation>
    </message>
    <message>
        <source>In a compacted topic, it deletes the key’s earlier records.</source>
        <translation>Em um tópico compactado, ele apaga os registros anteriores da chave.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SettingRow</name>
    <message>
        <source>not set</source>
        <translation>não definido</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Goes back to %1.</source>
        <translation>Volta para %1.</translation>
    </message>
    <message>
        <source>This setting cannot be changed here.</source>
        <translation>Esta configuração não pode ser alterada aqui.</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>definido aqui</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>padrão %1</translation>
    </message>
    <message>
        <source>source: %1</source>
        <translation>origem: %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SettingsTable</name>
    <message>
        <source>Search the settings, or type name=value</source>
        <translation>Busque nas configurações, ou digite nome=valor</translation>
    </message>
    <message>
        <source>No setting matches that.</source>
        <translation>Nenhuma configuração corresponde a isso.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SizingHelper</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Records a second, at the peak</source>
        <translation>Registros por segundo, no pico</translation>
    </message>
    <message>
        <source>Bytes in a record</source>
        <translation>Bytes por registro</translation>
    </message>
    <message>
        <source>Records a second for one consumer</source>
        <translation>Registros/s de um consumidor</translation>
    </message>
    <message>
        <source>Consumers in the largest group</source>
        <translation>Consumidores no maior grupo</translation>
    </message>
    <message>
        <source>Calculate the partitions from the expected load</source>
        <translation>Calcular as partições a partir da carga esperada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s). The writes need %L1, at 10 MB/s each. The consumers need %L2 to keep up, and %L3 so that none is idle.</source>
        <translation>
            <numerusform>%Ln partição. As escritas precisam de %L1, a 10 MB/s cada. Os consumidores precisam de %L2 para acompanhar, e de %L3 para nenhum ficar ocioso.</numerusform>
            <numerusform>%Ln partições. As escritas precisam de %L1, a 10 MB/s cada. Os consumidores precisam de %L2 para acompanhar, e de %L3 para nenhum ficar ocioso.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SlowAppDialog</name>
    <message>
        <source>Slow %1 down</source>
        <translation>Atrasar %1</translation>
    </message>
    <message>
        <source>Milliseconds more for each record</source>
        <translation>Milissegundos a mais por registro</translation>
    </message>
    <message>
        <source>Slow it down</source>
        <translation>Atrasar</translation>
    </message>
    <message>
        <source>A consumer loses its partitions if it takes longer than max.poll.interval.ms to process the records of one poll.</source>
        <translation>Um consumidor perde as suas partições se levar mais que max.poll.interval.ms para processar os registros de um poll.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::StartScreen</name>
    <message>
        <source>Use free ports</source>
        <translation>Usar portas livres</translation>
    </message>
    <message>
        <source>Choose another directory…</source>
        <translation>Escolher outro diretório…</translation>
    </message>
    <message>
        <source>Start it again</source>
        <translation>Iniciar de novo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Use the simulator meanwhile</source>
        <translation>Usar o simulador enquanto isso</translation>
    </message>
    <message>
        <source>Starting the cluster…</source>
        <translation>Iniciando o cluster…</translation>
    </message>
    <message>
        <source>The cluster has ended</source>
        <translation>O cluster terminou</translation>
    </message>
    <message>
        <source>Port %1 is in use</source>
        <translation>A porta %1 está em uso</translation>
    </message>
    <message>
        <source>This data directory cannot be used</source>
        <translation>Este diretório de dados não pode ser usado</translation>
    </message>
    <message>
        <source>The cluster could not start</source>
        <translation>O cluster não conseguiu iniciar</translation>
    </message>
    <message>
        <source>Open the first cluster</source>
        <translation>Abrir o primeiro cluster</translation>
    </message>
    <message>
        <source>Attach to Apache Kafka…</source>
        <translation>Conectar a um Apache Kafka…</translation>
    </message>
    <message>
        <source>That cluster cannot be attached</source>
        <translation>Não foi possível conectar a esse cluster</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Another program is listening on it, perhaps another Kafka. Stop that program and try again, or let Vitrine pick free ports, which this cluster then keeps.</source>
        <translation>Outro programa está escutando nela, talvez outro Kafka. Pare esse programa e tente de novo, ou deixe o Vitrine escolher portas livres, que este cluster então mantém.</translation>
    </message>
    <message>
        <source>Choose an empty directory, or one that holds a cluster</source>
        <translation>Escolha um diretório vazio, ou um que contenha um cluster</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TileCard</name>
    <message>
        <source>yours</source>
        <translation>seu</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TimeStrip</name>
    <message>
        <source>The moment that is shown</source>
        <translation>O momento exibido</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir para %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TimelinePanel</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rotina</translation>
    </message>
    <message>
        <source>What a healthy cluster does all the time, such as rolling a segment.</source>
        <translation>O que um cluster saudável faz o tempo todo, como rolar um segmento.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Nada aconteceu ainda.</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>O que houve, e por quê</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>recolher</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln similar</source>
        <translation>
            <numerusform>+%Ln similar</numerusform>
            <numerusform>+%Ln similares</numerusform>
        </translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>O que aconteceu</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Toast</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopBar</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>New run…</source>
        <translation>Nova…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Recover all</source>
        <translation>Recuperar tudo</translation>
    </message>
    <message>
        <source>Copy all brokers’ addresses</source>
        <translation>Copiar os endereços de todos os brokers</translation>
    </message>
    <message>
        <source>Copies all brokers’ addresses, for bootstrap.servers.</source>
        <translation>Copia os endereços de todos os brokers, para bootstrap.servers.</translation>
    </message>
    <message>
        <source>Heals all faults, and thaws and starts every node and application.</source>
        <translation>Desfaz todas as falhas, e descongela e inicia todos os nós e aplicações.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Real processes, which your own clients can use.</source>
        <translation>Processos de verdade, que os seus clientes podem usar.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Fast timing</source>
        <translation>Tempos rápidos</translation>
    </message>
    <message>
        <source>A dead node is noticed at once, and groups form without delay.</source>
        <translation>Um nó morto é notado na hora, e os grupos se formam sem demora.</translation>
    </message>
    <message>
        <source>Kafka’s</source>
        <translation>Do Kafka</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Topic…</source>
        <translation>Tópico…</translation>
    </message>
    <message>
        <source>Producer…</source>
        <translation>Produtor…</translation>
    </message>
    <message>
        <source>Consumer…</source>
        <translation>Consumidor…</translation>
    </message>
    <message>
        <source>Processor…</source>
        <translation>Processador…</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>seed %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>As it was at %1</source>
        <translation>Como estava às %1</translation>
    </message>
    <message>
        <source>Lag alert: %1</source>
        <translation>Alerta de lag: %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Read-only: unlock…</source>
        <translation>Somente leitura: desbloquear…</translation>
    </message>
    <message>
        <source>Unlocked: lock</source>
        <translation>Desbloqueado: bloquear</translation>
    </message>
    <message>
        <source>Unlock %1?</source>
        <translation>Desbloquear %1?</translation>
    </message>
    <message>
        <source>You can then send records, rewind groups, and change or delete topics there, for everybody who uses it.</source>
        <translation>Você poderá então enviar registros, rebobinar grupos e alterar ou excluir tópicos lá, para todos que o usam.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Saves what you did as a scenario file, which replays exactly this run.</source>
        <translation>Salva o que você fez como um arquivo de cenário, que repete exatamente esta execução.</translation>
    </message>
    <message>
        <source>The same engine in simulated time, which you can pause and turn back. The live cluster keeps running meanwhile.</source>
        <translation>O mesmo motor em tempo simulado, que você pode pausar e voltar. O cluster real continua rodando enquanto isso.</translation>
    </message>
    <message>
        <source>A failure is noticed only when one of Kafka’s default timeouts runs out, as in production.</source>
        <translation>Uma falha só é percebida quando um dos timeouts padrão do Kafka expira, como em produção.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more error(s)</source>
        <translation>
            <numerusform>mais %Ln erro</numerusform>
            <numerusform>mais %Ln erros</numerusform>
        </translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Kafka’s timing</source>
        <translation>Tempos do Kafka</translation>
    </message>
    <message>
        <source>Share consumer…</source>
        <translation>Share consumer…</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopicPage</name>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Send a record…</source>
        <translation>Enviar um registro…</translation>
    </message>
    <message>
        <source>More partitions</source>
        <translation>Mais partições</translation>
    </message>
    <message>
        <source>Records with the same key have the same colour. Click one to follow it, or scroll to see older ones.</source>
        <translation>Registros com a mesma chave têm a mesma cor. Clique em um para segui-lo, ou role para ver os mais antigos.</translation>
    </message>
    <message>
        <source>Dashed: above the high watermark. Amber bar: in an open transaction. Struck through: aborted. Rounded: a transaction’s marker. Dots before an offset: records are left out, or were removed.</source>
        <translation>Tracejado: acima da high watermark. Barra âmbar: em uma transação aberta. Riscado: abortado. Arredondado: marcador de uma transação. Pontos antes de um offset: há registros omitidos ou removidos.</translation>
    </message>
    <message>
        <source>All topics…</source>
        <translation>Todos os tópicos…</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopicPicture</name>
    <message>
        <source>The topic’s partitions and records</source>
        <translation>As partições e os registros do tópico</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partição %1</translation>
    </message>
    <message>
        <source>No records</source>
        <translation>Sem registros</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>offset %1</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>tombstone</translation>
    </message>
    <message>
        <source>abort</source>
        <translation>abort</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>commit</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>marcador</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem chave</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopicTableDialog</name>
    <message>
        <source>All topics</source>
        <translation>Todos os tópicos</translation>
    </message>
    <message>
        <source>Click a column’s title to sort by it, and a topic to open it.</source>
        <translation>Clique no título de uma coluna para ordenar por ela, e em um tópico para abri-lo.</translation>
    </message>
    <message>
        <source>Search by name, cleanup or health</source>
        <translation>Busque por nome, limpeza ou saúde</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Réplicas</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>The offsets that are kept. Markers, and records that compaction has removed, count too.</source>
        <translation>Os offsets mantidos. Marcadores, e registros que a compactação removeu, também contam.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Of one copy of each partition.</source>
        <translation>De uma cópia de cada partição.</translation>
    </message>
    <message>
        <source>Records/s</source>
        <translation>Registros/s</translation>
    </message>
    <message>
        <source>How fast the high watermarks rise.</source>
        <translation>A velocidade com que os high watermarks sobem.</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Limpeza</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>That of its worst partition.</source>
        <translation>A da sua pior partição.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>%Ln tópico</numerusform>
            <numerusform>%Ln tópicos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln topic(s)</source>
        <translation>
            <numerusform>%L1 de %Ln tópico</numerusform>
            <numerusform>%L1 de %Ln tópicos</numerusform>
        </translation>
    </message>
    <message>
        <source>No topics yet</source>
        <translation>Ainda não há tópicos</translation>
    </message>
    <message>
        <source>No topic matches that.</source>
        <translation>Nenhum tópico corresponde a isso.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopologyCanvas</name>
    <message>
        <source>The topology, and its tasks on their instances</source>
        <translation>A topologia, e as tarefas dela nas suas instâncias</translation>
    </message>
    <message>
        <source>One running copy of the application. Each of its threads is a member of the group.</source>
        <translation>Uma cópia da aplicação em execução. Cada thread dela é um membro do grupo.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TopologyView</name>
    <message>
        <source>Topology</source>
        <translation>Topologia</translation>
    </message>
    <message>
        <source>What the application reads, and how its work is divided. The group&apos;s coordinator is not told of the topics that it only writes to.</source>
        <translation>O que a aplicação lê, e como o trabalho dela é dividido. O coordenador do grupo não fica sabendo dos tópicos em que ela só escreve.</translation>
    </message>
    <message>
        <source>active task</source>
        <translation>tarefa ativa</translation>
    </message>
    <message>
        <source>It processes one partition of its subtopology&apos;s inputs.</source>
        <translation>Ela processa uma partição das entradas da sua subtopologia.</translation>
    </message>
    <message>
        <source>standby task, and its lag</source>
        <translation>tarefa standby, e o lag dela</translation>
    </message>
    <message>
        <source>It keeps a copy of an active task&apos;s state on another instance, so that it can take over quickly. Its lag is how many offsets of the changelog it has yet to read.</source>
        <translation>Ela mantém uma cópia do estado de uma tarefa ativa em outra instância, para poder assumir depressa. O lag dela é quantos offsets do changelog ainda falta ler.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TransferDialog</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Escolha antes um arquivo.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Ramo</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Voltar ao agora</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Plays or pauses.</source>
        <translation>Roda ou pausa.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Goes on to the next message that passes the Wire page’s filter.</source>
        <translation>Avança até a próxima mensagem que passa pelo filtro da página Rede.</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Próx. evento</translation>
    </message>
    <message>
        <source>Goes on until something notable happens.</source>
        <translation>Avança até acontecer algo importante.</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Ramo %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>playing %1%</source>
        <translation>rodando %1%</translation>
    </message>
    <message>
        <source>now</source>
        <translation>agora</translation>
    </message>
    <message>
        <source>Goes back to the previous message.</source>
        <translation>Volta à mensagem anterior.</translation>
    </message>
    <message>
        <source>If you go back and do something else, the run gets a new branch. The earlier branches are kept.</source>
        <translation>Se você voltar e fizer outra coisa, a execução ganha um novo ramo. Os ramos anteriores são mantidos.</translation>
    </message>
    <message>
        <source>How many simulated seconds pass in one real second.</source>
        <translation>Quantos segundos simulados passam em um segundo real.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo atrás</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TrendChart</name>
    <message>
        <source>alert</source>
        <translation>alerta</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>há %1 s</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>há %1 min</translation>
    </message>
    <message>
        <source>now</source>
        <translation>agora</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::TurnBar</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Rodando…</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>You have changed the run. If you go on, the lesson returns to its own run.</source>
        <translation>Você mudou a execução. Se continuar, a lição volta à execução dela.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostre</translation>
    </message>
    <message>
        <source>✓ You have done this. Go on, or do it differently.</source>
        <translation>✓ Você já fez isto. Continue, ou faça de outro jeito.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Ainda não. Tente de novo.</translation>
    </message>
    <message>
        <source>That reached the goal, but the rest of the lesson would not hold after what you did. Take it back, and try again.</source>
        <translation>Isso atingiu o objetivo, mas o resto da lição não valeria depois do que você fez. Desfaça e tente de novo.</translation>
    </message>
    <message>
        <source>The cluster refused that: %1</source>
        <translation>O cluster recusou: %1</translation>
    </message>
    <message>
        <source>That happened, but it is not what this step asks for.</source>
        <translation>Isso aconteceu, mas não é o que este passo pede.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Dica: %1</translation>
    </message>
    <message>
        <source>Use the control in the dashed ring.</source>
        <translation>Use o controle com o contorno tracejado.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>A resposta: %1</translation>
    </message>
    <message>
        <source>✓ You were right: %1</source>
        <translation>✓ Você acertou: %1</translation>
    </message>
    <message>
        <source>✗ Not quite. The answer: %1</source>
        <translation>✗ Não é bem isso. A resposta: %1</translation>
    </message>
    <message>
        <source>You chose “%1”. %2</source>
        <translation>Você escolheu “%1”. %2</translation>
    </message>
    <message>
        <source>The same run goes differently with `%1=%2`. Watch it step by step, or keep experimenting with this cluster.</source>
        <translation>A mesma execução é diferente com `%1=%2`. Veja-a passo a passo, ou continue experimentando com este cluster.</translation>
    </message>
    <message>
        <source>The cluster is yours now: look around, and break what you like.</source>
        <translation>Agora o cluster é seu: explore e quebre o que quiser.</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln step(s) failed.</source>
        <translation>
            <numerusform>✗ %Ln passo falhou.</numerusform>
            <numerusform>✗ %Ln passos falharam.</numerusform>
        </translation>
    </message>
    <message>
        <source>✗ The last turn missed its goal, so the scenario ended there.</source>
        <translation>✗ A última ação não atingiu o objetivo, então o cenário terminou ali.</translation>
    </message>
    <message>
        <source>✓ This is exactly the run that version %1 saved.</source>
        <translation>✓ Esta é exatamente a execução que a versão %1 salvou.</translation>
    </message>
    <message>
        <source>✗ The steps are the same, but this run differs from the one that version %1 saved.</source>
        <translation>✗ Os passos são os mesmos, mas esta execução difere da que a versão %1 salvou.</translation>
    </message>
    <message>
        <source>Watch the cure</source>
        <translation>Ver a cura</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::WelcomeDialog</name>
    <message>
        <source>Welcome to Vitrine</source>
        <translation>Boas-vindas ao Vitrine</translation>
    </message>
    <message>
        <source>A real cluster is already running behind this window, with a shop’s traffic. What would you like to do?</source>
        <translation>Um cluster de verdade já está rodando atrás desta janela, com o tráfego de uma loja. O que você quer fazer?</translation>
    </message>
    <message>
        <source>Learn Kafka</source>
        <translation>Aprender Kafka</translation>
    </message>
    <message>
        <source>A course on what happens inside: the log, replication, groups and transactions.</source>
        <translation>Um curso sobre o que acontece por dentro: o log, a replicação, os grupos e as transações.</translation>
    </message>
    <message>
        <source>Open the lessons</source>
        <translation>Abrir as lições</translation>
    </message>
    <message>
        <source>Use it as a local cluster</source>
        <translation>Usar como cluster local</translation>
    </message>
    <message>
        <source>Any Kafka client works with it. Point yours at %1.</source>
        <translation>Qualquer cliente Kafka funciona com ele. Aponte o seu para %1.</translation>
    </message>
    <message>
        <source>Copy the addresses</source>
        <translation>Copiar os endereços</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Break things</source>
        <translation>Quebrar coisas</translation>
    </message>
    <message>
        <source>Kill a broker, cut a link or pull the plug, and see what follows, and why.</source>
        <translation>Mate um broker, corte um link ou tire da tomada, e veja o que acontece, e por quê.</translation>
    </message>
    <message>
        <source>Pick a fault</source>
        <translation>Escolher uma falha</translation>
    </message>
    <message>
        <source>A real cluster is already running behind this window. What would you like to do?</source>
        <translation>Um cluster de verdade já está rodando atrás desta janela. O que você quer fazer?</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::WireFilters</name>
    <message>
        <source>All parties</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Hide empty fetches</source>
        <translation>Ocultar fetches vazios</translation>
    </message>
    <message>
        <source>Consumers and followers ask for records all the time. With this, a fetch is shown only once it has brought records or an error.</source>
        <translation>Consumidores e seguidores pedem registros o tempo todo. Com isto, um fetch só aparece depois de trazer registros ou um erro.</translation>
    </message>
    <message>
        <source>Only between the chosen ones</source>
        <translation>Só entre os escolhidos</translation>
    </message>
    <message>
        <source>KRaft’s routine</source>
        <translation>Rotina do KRaft</translation>
    </message>
    <message>
        <source>The heartbeats and metadata fetches that go to the controllers all the time.</source>
        <translation>Os heartbeats e os fetches de metadados que vão aos controllers o tempo todo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln (party|parties)</source>
        <translation>
            <numerusform>%Ln participante</numerusform>
            <numerusform>%Ln participantes</numerusform>
        </translation>
    </message>
    <message>
        <source>All APIs</source>
        <translation>Todas as APIs</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::WirePage</name>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Requests and responses</source>
        <translation>Requisições e respostas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>No message passes the filter.</source>
        <translation>Nenhuma mensagem passa pelo filtro.</translation>
    </message>
    <message>
        <source>Waiting for the first message…</source>
        <translation>Esperando a primeira mensagem…</translation>
    </message>
    <message>
        <source>Press Record to see what clients and nodes say to each other.
The newest %L1 messages are kept.</source>
        <translation>Clique em Gravar para ver o que clientes e nós dizem uns aos outros.
As %L1 mensagens mais novas são mantidas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>No message selected</source>
        <translation>Nenhuma mensagem selecionada</translation>
    </message>
    <message>
        <source>%1 response</source>
        <translation>Resposta de %1</translation>
    </message>
    <message>
        <source>%1 request</source>
        <translation>Requisição %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>versão %1</translation>
    </message>
    <message>
        <source>request</source>
        <translation>requisição</translation>
    </message>
    <message>
        <source>response</source>
        <translation>resposta</translation>
    </message>
    <message>
        <source>Its time is how long after the request it came.</source>
        <translation>O tempo diz quanto ela demorou depois da requisição.</translation>
    </message>
    <message>
        <source>with records</source>
        <translation>com registros</translation>
    </message>
    <message>
        <source>with an error</source>
        <translation>com erro</translation>
    </message>
    <message>
        <source>Select an arrow to see its message’s fields.</source>
        <translation>Selecione uma seta para ver os campos da mensagem.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Workspace</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>Quórum</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Schemas</translation>
    </message>
    <message>
        <source>An attached cluster does not show this</source>
        <translation>Um cluster conectado não mostra isto</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show other clients’ requests. To watch them, copy this cluster’s shape from the Cluster menu, and run your clients against the local copy.</source>
        <translation>O protocolo do Kafka não mostra as requisições de outros clientes. Para vê-las, copie a forma deste cluster pelo menu Cluster e rode os seus clientes na cópia local.</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Aplicações</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>F5 leaves</source>
        <translation>F5 sai</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Shows the list of pages during the lesson.</source>
        <translation>Mostra a lista de páginas durante a lição.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Shows the timeline during the lesson.</source>
        <translation>Mostra a linha do tempo durante a lição.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Worlds</name>
    <message>
        <source>The simulation has ended: %1</source>
        <translation>A simulação terminou: %1</translation>
    </message>
</context>
</TS>
