<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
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
        <source>Clients write to a partition’s leader, and read from it.</source>
        <translation>Os clientes escrevem no líder de uma partição e leem dele.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>It copies these from their leaders, and is in sync.</source>
        <translation>Ele as copia dos líderes e está em sincronia.</translation>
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
        <source>min.insync.replicas: with fewer, acks=all writes are refused.</source>
        <translation>min.insync.replicas: com menos, as escritas com acks=all são recusadas.</translation>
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
        <source>Retention has deleted what came before.</source>
        <translation>A retenção apagou o que vinha antes.</translation>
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
        <source>consumer group</source>
        <translation>grupo de consumidores</translation>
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
        <source>Because, before that</source>
        <translation>Porque, antes disso</translation>
    </message>
    <message>
        <source>By their header vitrine.record: %1</source>
        <translation>Pelo header vitrine.record: %1</translation>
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
        <source>Its leader does not run. Nobody can read or write it until a controller elects another.</source>
        <translation>O líder dela não está em execução. Ninguém consegue ler nem escrever até que um controller eleja outro.</translation>
    </message>
    <message>
        <source>A follower does not run, but is still in the ISR. Until a controller takes it out, acks=all writes wait for it.</source>
        <translation>Um seguidor não está em execução, mas ainda está no ISR. Até que um controller o retire, as escritas com acks=all esperam por ele.</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Pendentes</translation>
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
        <source>It synced its logs first, so its next start needs no recovery.</source>
        <translation>Ele sincronizou os logs antes, então o próximo início dispensa recuperação.</translation>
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
        <source>SIGSTOP: its connections stay open, so only a timeout can tell the others.</source>
        <translation>SIGSTOP: as conexões ficam abertas, então só um timeout pode avisar os outros.</translation>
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
        <source>SIGCONT: it still believes what it believed before, until it hears otherwise.</source>
        <translation>SIGCONT: ele ainda acredita no que acreditava antes, até ouvir o contrário.</translation>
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
        <source>A dead node is noticed at once, and a silent one within seconds.</source>
        <translation>Um nó morto é notado na hora, e um silencioso em segundos.</translation>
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
        <source>It knows of no leader, and metadata cannot change until there is one.</source>
        <translation>Ele não conhece nenhum líder, e os metadados não mudam até haver um.</translation>
    </message>
    <message>
        <source>Controller %1 leads the quorum in epoch %2</source>
        <translation>O controller %1 lidera o quórum na época %2</translation>
    </message>
    <message>
        <source>A majority voted for it, %1, so its log holds everything that was committed.</source>
        <translation>A maioria votou nele, %1, então o seu log tem tudo o que foi commitado.</translation>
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
        <source>Metadata cannot change until another is elected.</source>
        <translation>Os metadados não mudam até outro ser eleito.</translation>
    </message>
    <message>
        <source>Node %1 wrote a metadata snapshot at offset %2</source>
        <translation>O nó %1 gravou um snapshot de metadados no offset %2</translation>
    </message>
    <message>
        <source>These %1 stand in for the log before that offset, which can now be deleted.</source>
        <translation>Estes %1 substituem o log antes desse offset, que agora pode ser apagado.</translation>
    </message>
    <message>
        <source>Node %1 fetched the metadata snapshot at offset %2</source>
        <translation>O nó %1 buscou o snapshot de metadados no offset %2</translation>
    </message>
    <message>
        <source>The leader&apos;s log no longer goes back far enough, so it copied %1 of state instead.</source>
        <translation>O log do líder já não volta o bastante, então ele copiou %1 de estado.</translation>
    </message>
    <message>
        <source>Broker %1 registered, with broker epoch %2</source>
        <translation>O broker %1 se registrou, com a época de broker %2</translation>
    </message>
    <message>
        <source>It stays fenced until it has caught up with the metadata log.</source>
        <translation>Ele fica barrado (fenced) até alcançar o log de metadados.</translation>
    </message>
    <message>
        <source>Controller %1 fenced broker %2</source>
        <translation>O controller %1 barrou o broker %2</translation>
    </message>
    <message>
        <source>Its connection closed and a new one was refused.</source>
        <translation>A conexão dele fechou, e uma nova foi recusada.</translation>
    </message>
    <message>
        <source>It missed its heartbeats for %1 (%2).</source>
        <translation>Ele ficou sem enviar heartbeats por %1 (%2).</translation>
    </message>
    <message>
        <source>It has handed over what it could, and may now stop.</source>
        <translation>Ele repassou o que podia e agora pode parar.</translation>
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
        <source>The controller moves its leaderships away first, so that clients barely notice.</source>
        <translation>O controller transfere antes as lideranças dele, e os clientes mal percebem.</translation>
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
        <source>Its records and the groups&apos; offsets for it go with it.</source>
        <translation>Os registros e os offsets dos grupos vão junto.</translation>
    </message>
    <message>
        <source>%1 has no leader</source>
        <translation>%1 está sem líder</translation>
    </message>
    <message>
        <source>No replica that is sure to have every acknowledged record is left. It stays offline until one returns.</source>
        <translation>Não sobrou réplica que com certeza tenha todos os registros confirmados. Ela fica offline até uma voltar.</translation>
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
        <source>The last one reached %1 (%2). Only closed segments are deleted or compacted.</source>
        <translation>O anterior chegou a %1 (%2). Só segmentos fechados são apagados ou compactados.</translation>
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
        <source>The log was past %1 (%2). Old segments go whether or not anyone has read them.</source>
        <translation>O log passou de %1 (%2). Os segmentos antigos somem, tenham sido lidos ou não.</translation>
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
        <source>The leader&apos;s log now starts beyond the end of its own.</source>
        <translation>O log do líder agora começa depois do fim do dele.</translation>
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
        <source>Its committed offsets stay, so the next member goes on from there.</source>
        <translation>Os offsets commitados ficam, e o próximo membro continua dali.</translation>
    </message>
    <message>
        <source>Group %1 is stable in generation %2 (members: %3)</source>
        <translation>O grupo %1 está estável na geração %2 (membros: %3)</translation>
    </message>
    <message>
        <source>The %1 assignor shared out the work. The rebalance took %2.</source>
        <translation>O assignor %1 dividiu o trabalho. O rebalanceamento levou %2.</translation>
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
        <source>A new producer took its transactional id, so the old one is fenced.</source>
        <translation>Um novo produtor assumiu o transactional id, então o antigo está barrado.</translation>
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
        <source>min.insync.replicas is %1: one more loss stops acks=all writes.</source>
        <translation>min.insync.replicas é %1: mais uma perda para as escritas com acks=all.</translation>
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
        <source>What it had written but not synced may be gone. Only other replicas still have that.</source>
        <translation>O que ele gravou sem sincronizar pode ter sumido. Só outras réplicas ainda têm isso.</translation>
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
        <source>Clients still reach it, and only a timeout can tell it or the others.</source>
        <translation>Os clientes ainda o alcançam, e só um timeout pode avisar a ele ou aos outros.</translation>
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
        <source>No connection closes. Their bytes wait until the link heals, or until they give up.</source>
        <translation>Nenhuma conexão fecha. Os bytes esperam até o link voltar, ou até eles desistirem.</translation>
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
        <source>That holds each way, so a request and its answer take twice as much.</source>
        <translation>Isso vale em cada sentido, então uma requisição e a sua resposta levam o dobro.</translation>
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
        <source>What the cuts held back now arrives, however old it is.</source>
        <translation>O que os cortes seguraram chega agora, por mais velho que seja.</translation>
    </message>
    <message>
        <source>Application %1 started</source>
        <translation>A aplicação %1 iniciou</translation>
    </message>
    <message>
        <source>The ledger follows each record that it writes or reads.</source>
        <translation>O ledger acompanha cada registro que ela escreve ou lê.</translation>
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
        <source>It told nobody, so what it held waits for a timeout.</source>
        <translation>Ela não avisou ninguém, então o que era dela espera por um timeout.</translation>
    </message>
    <message>
        <source>Application %1 hangs</source>
        <translation>A aplicação %1 travou</translation>
    </message>
    <message>
        <source>Its client still runs, but a transaction stays open and a consumer polls no more.</source>
        <translation>O cliente dela ainda roda, mas uma transação fica aberta e um consumidor não faz mais poll.</translation>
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
        <source>It does not know what has happened meanwhile, until a broker tells it.</source>
        <translation>Ela não sabe o que aconteceu nesse meio-tempo, até um broker lhe contar.</translation>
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
        <source>A member started from the committed offset, which was behind the work already done.</source>
        <translation>Um membro partiu do offset commitado, que estava atrás do trabalho já feito.</translation>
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
        <source>Broker %1 came back as a new process, so its old registration is over.</source>
        <translation>O broker %1 voltou como um novo processo, então o registro antigo dele acabou.</translation>
    </message>
    <message>
        <source>Controller %1 resigned and told the others, so nobody waits for a timeout.</source>
        <translation>O controller %1 renunciou e avisou os outros, então ninguém espera por um timeout.</translation>
    </message>
    <message>
        <source>Node %1 showed it the later epoch %2, and a later epoch always wins.</source>
        <translation>O nó %1 lhe mostrou a época %2, mais nova, e a época mais nova sempre vence.</translation>
    </message>
    <message>
        <source>No majority fetched from it within the limit that %1 sets (%2), so it could commit nothing.</source>
        <translation>A maioria não fez fetch nele dentro do limite de %1 (%2), então ele não podia commitar nada.</translation>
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
        <source>Broker %1 is first in the replica list and in sync again. Moving back keeps the load even.</source>
        <translation>O broker %1 é o primeiro da lista de réplicas e está de novo em sincronia. Voltar a ele equilibra a carga.</translation>
    </message>
    <message>
        <source>No in-sync replica was left, and unclean.leader.election.enable let another lead. Acknowledged records may be lost.</source>
        <translation>Não sobrou réplica em sincronia, e unclean.leader.election.enable deixou outra liderar. Registros confirmados podem se perder.</translation>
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
        <source>The log of leader %1 differs after epoch %2, and the leader&apos;s log is the one that counts.</source>
        <translation>O log do líder %1 difere depois da época %2, e é o log do líder que vale.</translation>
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
        <source>Member %1 left, so its partitions need new owners.</source>
        <translation>O membro %1 saiu, então as partições dele precisam de novos donos.</translation>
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
        <source>It leads the group&apos;s partition of __consumer_offsets, and has replayed it.</source>
        <translation>Ele lidera a partição do grupo em __consumer_offsets e já a releu.</translation>
    </message>
    <message>
        <source>Checkpoint %1 was saved</source>
        <translation>O checkpoint %1 foi salvo</translation>
    </message>
    <message>
        <source>All nodes stopped for a moment, so that their files agree.</source>
        <translation>Todos os nós pararam por um instante, para que os arquivos fiquem coerentes.</translation>
    </message>
    <message>
        <source>The cluster returned to checkpoint %1</source>
        <translation>O cluster voltou ao checkpoint %1</translation>
    </message>
    <message>
        <source>Clients remember a future that is gone now, so restart yours.</source>
        <translation>Os clientes se lembram de um futuro que não existe mais, então reinicie os seus.</translation>
    </message>
    <message>
        <source>The separator must be an ASCII character, such as ; or |.</source>
        <translation>O separador deve ser um caractere ASCII, como ; ou |.</translation>
    </message>
    <message>
        <source>A quote is not closed, or stands inside a cell. Put the whole cell in quotes, and double those in it.</source>
        <translation>Há aspas sem fechar, ou no meio de uma célula. Ponha a célula inteira entre aspas e duplique as que estão nela.</translation>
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
        <source>Some items have just a record&apos;s fields, such as “key” and “value”, and others do not. Make them alike.</source>
        <translation>Alguns itens têm só os campos de um registro, como “key” e “value”, e outros não. Deixe-os iguais.</translation>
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
        <source>Seen from outside. Kafka&apos;s protocol does not tell why.</source>
        <translation>Visto de fora. O protocolo do Kafka não diz por quê.</translation>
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
        <source>The cluster&apos;s metadata has no place for it. Nothing in it was deleted, and docs/storage.md tells how to put it back.</source>
        <translation>Os metadados do cluster não têm lugar para ele. Nada do que ele contém foi apagado, e docs/storage.md explica como repô-lo.</translation>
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
        <source>The file was missing or damaged. What it held is also known from elsewhere, so nothing was lost.</source>
        <translation>O arquivo faltava ou estava danificado. O que ele continha também consta em outro lugar, então nada se perdeu.</translation>
    </message>
    <message>
        <source>It has %1 cells, but line %2 names %3 columns. Put quotes around text that holds the separator, and remove any rows above the names.</source>
        <translation>Ela tem %1 células, mas a linha %2 nomeia %3 colunas. Ponha entre aspas o texto que contém o separador e remova as linhas acima dos nomes.</translation>
    </message>
    <message>
        <source>“timestamp” takes whole milliseconds since 1970, or a time such as 2026-03-01T12:30:00.250Z, not “%1”.</source>
        <translation>“timestamp” aceita milissegundos inteiros desde 1970 ou um horário como 2026-03-01T12:30:00.250Z, e não “%1”.</translation>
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
        <source>If its disk fills, its next write ends it. Then:</source>
        <translation>Se o disco encher, a próxima escrita o derruba. Então:</translation>
    </message>
    <message>
        <source>If you isolate it now:</source>
        <translation>Se você isolá-lo agora:</translation>
    </message>
    <message>
        <source>It hands over what it leads before it goes.</source>
        <translation>Ele repassa o que lidera antes de sair.</translation>
    </message>
    <message>
        <source>The others notice only when a timeout runs out.</source>
        <translation>Os outros só percebem quando um timeout expira.</translation>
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
    <message>
        <source>The other controllers elect a new active one.</source>
        <translation>Os outros controllers elegem um novo ativo.</translation>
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
        <source>It forgets its votes, so Raft’s promises no longer hold.</source>
        <translation>Ele esquece os seus votos, então as garantias do Raft deixam de valer.</translation>
    </message>
    <message>
        <source>It loses nothing that counts: a controller syncs before it votes or acknowledges.</source>
        <translation>Ele não perde nada que conte: um controller sincroniza antes de votar ou confirmar.</translation>
    </message>
    <message>
        <source>It loses all its logs, and copies them again from their leaders.</source>
        <translation>Ele perde todos os logs e os copia de novo dos líderes.</translation>
    </message>
    <message>
        <source>It loses what it has not synced, and copies that again from the leaders.</source>
        <translation>Ele perde o que não sincronizou e copia isso de novo dos líderes.</translation>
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
        <source>Controller %1 asks for votes, and gets none while the others still hear their leader.</source>
        <translation>O controller %1 pede votos e não recebe nenhum enquanto os outros ainda ouvem o líder.</translation>
    </message>
    <message>
        <source>Nothing changes for now: these two need each other only after another failure.</source>
        <translation>Nada muda por enquanto: estes dois só precisam um do outro depois de mais uma falha.</translation>
    </message>
    <message>
        <source>Each reply to a client, yours too, comes %L1 ms later. A client that times out meanwhile sends again.</source>
        <translation>Cada resposta a um cliente, inclusive aos seus, chega %L1 ms depois. Um cliente que atinge o timeout reenvia.</translation>
    </message>
    <message>
        <source>Each round trip between them takes %L1 ms longer.</source>
        <translation>Cada ida e volta entre eles demora %L1 ms a mais.</translation>
    </message>
    <message numerus="yes">
        <source>acks=all writes to %Ln partition(s) wait for that.</source>
        <translation>
            <numerusform>As escritas com acks=all em %Ln partição esperam por isso.</numerusform>
            <numerusform>As escritas com acks=all em %Ln partições esperam por isso.</numerusform>
        </translation>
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
        <source>It stores the next write, and hangs up instead of replying. The producer sends it again, which makes a duplicate unless it is idempotent.</source>
        <translation>Ele grava a próxima escrita e desliga em vez de responder. O produtor a reenvia, o que gera uma duplicata se ele não for idempotente.</translation>
    </message>
    <message>
        <source>It leads no partition now, so that may take a while.</source>
        <translation>Ele não lidera nenhuma partição agora, então isso pode demorar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s) (is|are) left without a leader that runs.</source>
        <translation>
            <numerusform>%Ln partição fica sem um líder em execução.</numerusform>
            <numerusform>%Ln partições ficam sem um líder em execução.</numerusform>
        </translation>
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
    <name>Glossary</name>
    <message>
        <source>A broker stores replicas of partitions, and serves clients.</source>
        <translation>Um broker guarda réplicas de partições e atende aos clientes.</translation>
    </message>
    <message>
        <source>The controllers keep the cluster’s metadata in a replicated log, and elect one of them by majority to act on it.</source>
        <translation>Os controllers mantêm os metadados do cluster em um log replicado e elegem por maioria um deles para agir.</translation>
    </message>
    <message>
        <source>A producer appends records to partitions.</source>
        <translation>Um produtor acrescenta registros às partições.</translation>
    </message>
    <message>
        <source>The consumers of a group share the partitions, so that each has one reader.</source>
        <translation>Os consumidores de um grupo dividem as partições, de modo que cada uma tenha um leitor.</translation>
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
        <source>A partition’s replicas are spread over racks, so that one may fail whole.</source>
        <translation>As réplicas de uma partição se distribuem entre os racks, para que um possa falhar inteiro.</translation>
    </message>
    <message>
        <source>Whole segments are deleted once they are older, or the log is larger, than this.</source>
        <translation>Segmentos inteiros são apagados quando ficam mais velhos, ou o log maior, que isto.</translation>
    </message>
    <message>
        <source>A log is a row of files. Only the last, the active one, is written to.</source>
        <translation>Um log é uma sequência de arquivos. Só o último, o ativo, recebe escritas.</translation>
    </message>
    <message>
        <source>A record’s place in its partition, counted from 0.</source>
        <translation>O lugar de um registro na sua partição, contado a partir de 0.</translation>
    </message>
    <message>
        <source>Records with one key go to one partition. Compaction keeps the last value of each key.</source>
        <translation>Registros com a mesma chave vão para a mesma partição. A compactação guarda o último valor de cada chave.</translation>
    </message>
    <message>
        <source>The offset that the next record will get.</source>
        <translation>O offset que o próximo registro vai receber.</translation>
    </message>
    <message>
        <source>Every in-sync replica has the records before it. Consumers see no further.</source>
        <translation>Toda réplica em sincronia tem os registros antes dele. Os consumidores não veem além.</translation>
    </message>
    <message>
        <source>Where the oldest open transaction begins. A read_committed consumer sees no further.</source>
        <translation>Onde começa a transação aberta mais antiga. Um consumidor read_committed não vê além.</translation>
    </message>
    <message>
        <source>Where the group goes on after a restart or a rebalance.</source>
        <translation>De onde o grupo continua depois de um reinício ou de um rebalanceamento.</translation>
    </message>
    <message>
        <source>The offsets between a group’s committed ones and the high watermarks.</source>
        <translation>Os offsets entre os commitados pelo grupo e os high watermarks.</translation>
    </message>
    <message>
        <source>One consumer in a group. One that owns no partition is idle.</source>
        <translation>Um consumidor de um grupo. O que não tem partição fica ocioso.</translation>
    </message>
    <message>
        <source>The group shares its partitions out anew, because a member came, went or changed.</source>
        <translation>O grupo redistribui as partições, porque um membro chegou, saiu ou mudou.</translation>
    </message>
    <message>
        <source>In the classic protocol all members join again, and one of them assigns. In KIP-848’s, the coordinator assigns, and only partitions that move pause.</source>
        <translation>No protocolo clássico, todos os membros entram de novo, e um deles atribui. No da KIP-848, o coordenador atribui, e só pausam as partições que mudam de dono.</translation>
    </message>
    <message>
        <source>It rises with each election, and has at most one leader.</source>
        <translation>Aumenta a cada eleição e tem no máximo um líder.</translation>
    </message>
    <message>
        <source>A prospective asks whether it could win, a candidate asks for votes, and an observer only reads.</source>
        <translation>Um pré-candidato pergunta se poderia vencer, um candidato pede votos, e um observador só lê.</translation>
    </message>
    <message>
        <source>Every decision of the active controller is a record in __cluster_metadata. Each node replays it.</source>
        <translation>Cada decisão do controller ativo é um registro em __cluster_metadata. Cada nó a reaplica.</translation>
    </message>
    <message>
        <source>The whole metadata as of one offset, so that the log before it can be deleted.</source>
        <translation>Todos os metadados em um dado offset, para que o log antes dele possa ser apagado.</translation>
    </message>
    <message>
        <source>Records travel and are stored in batches, which share one header and one CRC.</source>
        <translation>Os registros viajam e são gravados em batches, que compartilham um cabeçalho e um CRC.</translation>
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
        <source>Lag is unknown where a group has not committed. Its backlog then counts all that the log holds.</source>
        <translation>O lag é desconhecido onde o grupo não fez commit. Os pendentes então contam tudo o que o log contém.</translation>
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
        <source>It stops, and its directory is deleted for good. Its replicas must have been moved away, those of internal topics too.</source>
        <translation>Ele para, e o seu diretório é apagado de vez. As réplicas dele precisam ter sido movidas, inclusive as dos tópicos internos.</translation>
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
        <source>Cuts it from the other nodes. Clients still reach it.</source>
        <translation>Corta-o dos outros nós. Os clientes ainda o alcançam.</translation>
    </message>
    <message>
        <source>Cut a link…</source>
        <translation>Cortar link…</translation>
    </message>
    <message>
        <source>Cuts it from one node, in one direction or both.</source>
        <translation>Corta-o de um nó, em um sentido ou nos dois.</translation>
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
        <source>The next Produce is done, but not answered.</source>
        <translation>O próximo Produce é feito, mas não respondido.</translation>
    </message>
    <message>
        <source>Fill disk</source>
        <translation>Encher disco</translation>
    </message>
    <message>
        <source>Its next write fails, which ends it.</source>
        <translation>A próxima escrita falha, o que o derruba.</translation>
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
        <source>Its records are deleted for good. Its offsets go on from where they are.</source>
        <translation>Os registros são apagados de vez. Os offsets continuam de onde estão.</translation>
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
        <source>If it hangs, it writes no more, and an open transaction holds read_committed consumers back.</source>
        <translation>Se ela travar, não escreve mais, e uma transação aberta segura os consumidores read_committed.</translation>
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
        <source>Its faults hit your own clients too, and what it deletes or wipes is gone for good.</source>
        <translation>As falhas atingem também os seus clientes, e o que ele exclui ou apaga some de vez.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Save what I did</source>
        <translation>Salvar o que eu fiz</translation>
    </message>
</context>
<context>
    <name>SchemaText</name>
    <message>
        <source>the name %1 is not %2, and has no alias for it.</source>
        <translation>o nome %1 não é %2, nem tem um alias para ele.</translation>
    </message>
    <message>
        <source>%1 bytes are expected, and %2 are written.</source>
        <translation>são esperados %1 bytes, e são escritos %2.</translation>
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
</context>
<context>
    <name>Settings</name>
    <message>
        <source>“%1” lacks a value. Write it as name=value.</source>
        <translation>Falta um valor em “%1”. Escreva como nome=valor.</translation>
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
        <source>SIGKILL: it ends at once, and hands nothing over.</source>
        <translation>SIGKILL: ele termina na hora e não repassa nada.</translation>
    </message>
    <message>
        <source>A controlled shutdown: it hands over what it leads, then exits.</source>
        <translation>Um controlled shutdown: ele repassa o que lidera e depois sai.</translation>
    </message>
    <message>
        <source>A new process, on the same files and port.</source>
        <translation>Um novo processo, com os mesmos arquivos e a mesma porta.</translation>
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
        <source>default</source>
        <translation>padrão</translation>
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
        <source>Kafka’s protocol does not tell who writes, how many bytes flow, or why a node is down.</source>
        <translation>O protocolo do Kafka não diz quem escreve, quantos bytes passam, nem por que um nó caiu.</translation>
    </message>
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
        <source>Records are fetched in no group, so no offset is committed. Aborted ones are known only below the last stable offset.</source>
        <translation>Os registros são lidos fora de qualquer grupo, então não há commit de offset. Os abortados só são conhecidos abaixo do último offset estável.</translation>
    </message>
    <message>
        <source>No registry was named, so these are the schemas in the topic _schemas, if there is one.</source>
        <translation>Nenhum registry foi indicado, então estes são os schemas do tópico _schemas, se ele existir.</translation>
    </message>
    <message>
        <source>This is how the cluster last was.</source>
        <translation>Este é o último estado conhecido do cluster.</translation>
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
        <source>What it keeps now is gone for good.</source>
        <translation>O que ele guarda agora some de vez.</translation>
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
        <source>All that happened after it is gone for good. Restart your own clients afterwards.</source>
        <translation>Tudo o que aconteceu depois dele some de vez. Depois, reinicie os seus clientes.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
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
        <source>A full cell leads, a half one follows, and a bar is out of sync. Stronger colour is more traffic.</source>
        <translation>Uma célula cheia lidera, meia segue, e uma barra está fora de sincronia. Cor mais forte é mais tráfego.</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Brokers</translation>
    </message>
    <message>
        <source>The cluster does not tell who writes.</source>
        <translation>O cluster não diz quem escreve.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::ComparisonPanel</name>
    <message>
        <source>Runs it again with another value.</source>
        <translation>Roda de novo com outro valor.</translation>
    </message>
    <message>
        <source>Shows this run from its start. Both have the same seed and the same fault.</source>
        <translation>Mostra esta execução desde o início. As duas têm a mesma seed e a mesma falha.</translation>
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
    <name>vitrine::ui::ConfigureDialog</name>
    <message>
        <source>Configure %1</source>
        <translation>Configurar %1</translation>
    </message>
    <message>
        <source>Changes take effect at once. Remove a line to go back to its default.</source>
        <translation>As mudanças valem na hora. Remova uma linha para voltar ao padrão.</translation>
    </message>
    <message>
        <source>Settings, one a line</source>
        <translation>Configurações, uma por linha</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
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
        <source>Settings, one a line (optional)</source>
        <translation>Configurações, uma por linha (opcional)</translation>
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
        <source>Nothing is refused or closed: the bytes are held back until the link heals.</source>
        <translation>Nada é recusado nem fechado: os bytes ficam retidos até o link voltar.</translation>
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
        <source>What, or the link to whom</source>
        <translation>O quê, ou o link com quem</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milissegundos</translation>
    </message>
    <message>
        <source>Slow it down</source>
        <translation>Atrasar</translation>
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
    <name>vitrine::ui::ExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>All records that pass the page’s filter, from its starting point or else the oldest, up to now.</source>
        <translation>Todos os registros que passam pelo filtro da página, do ponto de partida ou do mais antigo até agora.</translation>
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
        <source>The partitions that nobody read meanwhile: all of them with an eager assignor, else those that moved.</source>
        <translation>As partições que ninguém leu nesse tempo: todas, com um assignor eager; senão, as que mudaram de dono.</translation>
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
        <source>Kafka’s figure counts offsets. Transactions’ markers, aborted records and the gaps of compaction have offsets too.</source>
        <translation>O número do Kafka conta offsets. Marcadores de transação, registros abortados e lacunas da compactação também têm offsets.</translation>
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
</context>
<context>
    <name>vitrine::ui::GrowTopicDialog</name>
    <message>
        <source>Add partitions to %1</source>
        <translation>Adicionar partições a %1</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln. Records stay where they are, but most keys go to another partition from now on, so their order is not kept across the change. A topic never shrinks.</source>
        <translation>
            <numerusform>Ele tem %Ln. Os registros ficam onde estão, mas a maioria das chaves passa a ir para outra partição, então a ordem delas não se mantém na mudança. Um tópico nunca encolhe.</numerusform>
            <numerusform>Ele tem %Ln. Os registros ficam onde estão, mas a maioria das chaves passa a ir para outra partição, então a ordem delas não se mantém na mudança. Um tópico nunca encolhe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partitions in all</source>
        <translation>Total de partições</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::Guide</name>
    <message>
        <source>That cannot be played. %1</source>
        <translation>Não foi possível rodar. %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::GuideBar</name>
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
        <source>Playing…</source>
        <translation>Rodando…</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>You have changed the run. Going on returns to the lesson’s own.</source>
        <translation>Você alterou a execução. Ao continuar, volta à da lição.</translation>
    </message>
    <message>
        <source>Your turn: open Add, at the top.</source>
        <translation>Sua vez: abra Adicionar, no alto.</translation>
    </message>
    <message>
        <source>Your turn: use the window’s controls.</source>
        <translation>Sua vez: use os controles da janela.</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Faça por mim</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostre</translation>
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
        <source>Beside this run is the same one with %1=%2. Watch that one too, try a value of your own, or play on: the cluster is yours.</source>
        <translation>Ao lado desta execução está a mesma com %1=%2. Assista a ela também, teste um valor seu ou continue explorando: o cluster é seu.</translation>
    </message>
    <message>
        <source>That was all. The cluster is yours now: look around, and break what you like.</source>
        <translation>É isso. Agora o cluster é seu: explore e quebre o que quiser.</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln step(s) did not hold.</source>
        <translation>
            <numerusform>✗ %Ln passo falhou.</numerusform>
            <numerusform>✗ %Ln passos falharam.</numerusform>
        </translation>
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
    <message>
        <source>Answer %1</source>
        <translation>Resposta %1</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::HealthPage</name>
    <message>
        <source>The ledger’s counts</source>
        <translation>As contagens do ledger</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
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
        <source>The copies beyond the first.</source>
        <translation>As cópias além da primeira.</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>Reordenados</translation>
    </message>
    <message>
        <source>Stored behind a record that was sent later.</source>
        <translation>Gravados depois de um registro enviado mais tarde.</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>Processados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pulados</translation>
    </message>
    <message>
        <source>The group moved past these without processing them.</source>
        <translation>O grupo passou por estes sem processá-los.</translation>
    </message>
    <message>
        <source>Reprocessed</source>
        <translation>Repetidos</translation>
    </message>
    <message>
        <source>Processed again, as after a crash before the commit.</source>
        <translation>Processados de novo, como após uma queda antes do commit.</translation>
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
        <source>From when a built-in producer sends a record until a built-in consumer has it. Each point is a second’s mean.</source>
        <translation>De quando um produtor embutido envia um registro até um consumidor embutido recebê-lo. Cada ponto é a média de um segundo.</translation>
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
        <source>Each bar is one, as tall as it was long.</source>
        <translation>Cada barra é um, tão alta quanto ele foi longo.</translation>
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
        <source>It follows each record of the built-in applications, from the clients’ side alone.</source>
        <translation>Ele acompanha cada registro das aplicações embutidas, só pelo lado dos clientes.</translation>
    </message>
    <message>
        <source>Harmed records, and their causes</source>
        <translation>Registros afetados, e as causas</translation>
    </message>
    <message>
        <source>It follows the built-in applications. Start a producer and a consumer with Add, above.</source>
        <translation>Ele acompanha as aplicações embutidas. Inicie um produtor e um consumidor em Adicionar, acima.</translation>
    </message>
    <message>
        <source>None among the recent events.</source>
        <translation>Nenhum entre os eventos recentes.</translation>
    </message>
    <message>
        <source>%1 in · %2 out</source>
        <translation>entram %1 · saem %2</translation>
    </message>
    <message>
        <source>no built-in consumer reads</source>
        <translation>nenhum consumidor embutido lê</translation>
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
        <source>This is the empty key. A record with no key at all goes to any partition in both.</source>
        <translation>Esta é a chave vazia. Um registro sem chave nenhuma vai para qualquer partição nos dois.</translation>
    </message>
    <message>
        <source>They agree on this key, by chance.</source>
        <translation>Eles concordam nesta chave, por acaso.</translation>
    </message>
    <message>
        <source>They disagree. To mix them on one topic, give librdkafka partitioner=murmur2_random.</source>
        <translation>Eles discordam. Para misturá-los em um tópico, use partitioner=murmur2_random no librdkafka.</translation>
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
    <message>
        <source>%L1 aborted</source>
        <translation>%L1 abortados</translation>
    </message>
    <message>
        <source>%L1 compacted or deleted</source>
        <translation>%L1 compactados ou apagados</translation>
    </message>
    <message>
        <source>all are records to read</source>
        <translation>todos são registros a ler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) to read, besides %1</source>
        <translation>
            <numerusform>%Ln registro a ler, além de %1</numerusform>
            <numerusform>%Ln registros a ler, além de %1</numerusform>
        </translation>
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
        <source>%1 of %2 finished. Each runs on the real engine, in the simulator.</source>
        <translation>%1 de %2 concluídas. Cada uma roda no motor de verdade, no simulador.</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>Continuar o curso</translation>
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
        <source>as %1 has it</source>
        <translation>como está em %1</translation>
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
</context>
<context>
    <name>vitrine::ui::NewRunDialog</name>
    <message>
        <source>Start a new run</source>
        <translation>Iniciar uma nova execução</translation>
    </message>
    <message>
        <source>The present run and its branches are discarded. The same seed and the same deeds always give the same run.</source>
        <translation>A execução atual e os seus ramos são descartados. A mesma seed e as mesmas ações sempre dão a mesma execução.</translation>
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
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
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
        <source>Colours are leader epochs, and a cell shows the end of its key. Dashed: above the high watermark. ×: not in the leader’s log. Amber bar: in an open transaction. Struck through: aborted. Diamond: a commit or abort marker. Rounded: a tombstone. Dot: removed by compaction.</source>
        <translation>As cores são épocas de líder, e a célula mostra o fim da chave. Tracejado: acima do high watermark. ×: fora do log do líder. Barra âmbar: em transação aberta. Riscado: abortado. Losango: marcador de commit ou abort. Arredondado: tombstone. Ponto: removido pela compactação.</translation>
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
        <source>A partition gets its first file with its first record.</source>
        <translation>Uma partição ganha o primeiro arquivo com o primeiro registro.</translation>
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
        <source>epoch %1</source>
        <translation>época %1</translation>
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
        <source>active</source>
        <translation>ativo</translation>
    </message>
    <message>
        <source>Kafka’s protocol does not show them.</source>
        <translation>O protocolo do Kafka não os mostra.</translation>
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
        <source>Whom it voted for in this epoch. It has one vote, which it syncs to its disk.</source>
        <translation>Em quem ele votou nesta época. Ele tem um voto, que sincroniza com o disco.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Solid where it knows that a majority has the records.</source>
        <translation>Cheio até onde ele sabe que a maioria tem os registros.</translation>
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
        <source>None among the recent events.</source>
        <translation>Nenhum entre os eventos recentes.</translation>
    </message>
    <message>
        <source>from %1, committed up to %2</source>
        <translation>desde %1, commitado até %2</translation>
    </message>
    <message>
        <source>%1 (−%2)</source>
        <translation>%1 (−%2)</translation>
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
        <source>New replicas copy the log first, and the old ones go once they are in sync. The first is the preferred leader.</source>
        <translation>As novas réplicas copiam o log primeiro, e as antigas saem quando elas estiverem em sincronia. A primeira é o líder preferido.</translation>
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
        <source>the file’s own bytes from there</source>
        <translation>os próprios bytes do arquivo, dali em diante</translation>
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
</context>
<context>
    <name>vitrine::ui::RecordsPage</name>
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
        <source>A record of a dead-letter topic goes back to where it came from.</source>
        <translation>Um registro de um tópico de dead letter volta para onde veio.</translation>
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
        <source>No record selected</source>
        <translation>Nenhum registro selecionado</translation>
    </message>
    <message>
        <source>Select one to see its key, headers and value.</source>
        <translation>Selecione um para ver a chave, os headers e o valor.</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Não foi possível lê-lo</translation>
    </message>
    <message>
        <source>Retention or compaction has removed it since.</source>
        <translation>A retenção ou a compactação já o removeu.</translation>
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
        <source>epoch %1 begins</source>
        <translation>começa a época %1</translation>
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
</context>
<context>
    <name>vitrine::ui::RewindDialog</name>
    <message>
        <source>Rewind %1</source>
        <translation>Rebobinar %1</translation>
    </message>
    <message>
        <source>Its members are removed, join again and go on from the new offsets, with no restart. Consumers that use assign() instead of subscribe() are not moved.</source>
        <translation>Os membros são removidos, entram de novo e continuam dos novos offsets, sem reiniciar. Consumidores que usam assign() em vez de subscribe() não são movidos.</translation>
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
        <source>Kafka moves only a group without members, so stop its consumers first.</source>
        <translation>O Kafka só move um grupo sem membros, então pare os consumidores dele antes.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SchemaDialog</name>
    <message>
        <source>Register a schema</source>
        <translation>Registrar um schema</translation>
    </message>
    <message>
        <source>Serializers look for a topic’s schemas under its name, with -value or -key after it.</source>
        <translation>Os serializadores procuram os schemas de um tópico pelo nome dele, seguido de -value ou -key.</translation>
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
        <source>They are in the file</source>
        <translation>Estão no arquivo</translation>
    </message>
    <message>
        <source>Avro: %1</source>
        <translation>Avro: %1</translation>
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
</context>
<context>
    <name>vitrine::ui::Session</name>
    <message>
        <source>The simulation has ended: %1</source>
        <translation>A simulação terminou: %1</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 lags by more than %Ln record(s).</source>
        <translation>
            <numerusform>O lag do grupo %1 passou de %Ln registro.</numerusform>
            <numerusform>O lag do grupo %1 passou de %Ln registros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster is not running.</source>
        <translation>O cluster não está rodando.</translation>
    </message>
</context>
<context>
    <name>vitrine::ui::SizingHelper</name>
    <message>
        <source>Work the partitions out from a load</source>
        <translation>Calcular as partições a partir de uma carga</translation>
    </message>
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
    <message numerus="yes">
        <source>%Ln partition(s): writing needs %L1 at 10 MB/s each, keeping up needs %L2, and %L3 leave no consumer idle.</source>
        <translation>
            <numerusform>%Ln partição: escrever exige %L1, a 10 MB/s cada, acompanhar exige %L2, e com %L3 nenhum consumidor fica ocioso.</numerusform>
            <numerusform>%Ln partições: escrever exige %L1, a 10 MB/s cada, acompanhar exige %L2, e com %L3 nenhum consumidor fica ocioso.</numerusform>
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
        <source>A consumer that needs longer than max.poll.interval.ms for what it has polled loses its partitions.</source>
        <translation>Um consumidor que leva mais que max.poll.interval.ms no que recebeu perde as suas partições.</translation>
    </message>
    <message>
        <source>Milliseconds more for each record</source>
        <translation>Milissegundos a mais por registro</translation>
    </message>
    <message>
        <source>Slow it down</source>
        <translation>Atrasar</translation>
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
        <source>Another program listens there, perhaps another Kafka. Stop it and try again, or let Vitrine pick free ports: it keeps them from then on.</source>
        <translation>Outro programa escuta nela, talvez outro Kafka. Pare-o e tente de novo, ou deixe o Vitrine escolher portas livres: ele as mantém daí em diante.</translation>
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
        <source>Choose an empty directory, or a cluster’s</source>
        <translation>Escolha um diretório vazio, ou o de um cluster</translation>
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
        <source>Saves what you did as a scenario file, which plays this very run again.</source>
        <translation>Salva o que você fez como um arquivo de cenário, que repete exatamente esta execução.</translation>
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
        <source>The same engine in virtual time, which you can pause and turn back. The live cluster runs on.</source>
        <translation>O mesmo motor em tempo virtual, que você pode pausar e voltar. O cluster real continua rodando.</translation>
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
        <source>Failures are noticed by Kafka’s default timeouts alone, as in production.</source>
        <translation>As falhas só são notadas pelos timeouts padrão do Kafka, como em produção.</translation>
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
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Goes back to the message before.</source>
        <translation>Volta para a mensagem anterior.</translation>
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
        <source>Acting in the past starts a new branch. The others stay as they were.</source>
        <translation>Agir no passado inicia um novo ramo. Os outros ficam como estavam.</translation>
    </message>
    <message>
        <source>Simulated seconds in a real one.</source>
        <translation>Segundos simulados em um segundo real.</translation>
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
</context>
<context>
    <name>vitrine::ui::WirePage</name>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>KRaft’s routine</source>
        <translation>Rotina do KRaft</translation>
    </message>
    <message>
        <source>The heartbeats and metadata fetches that go to the controllers all the time.</source>
        <translation>Os heartbeats e os fetches de metadados que vão aos controllers o tempo todo.</translation>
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
    <message>
        <source>All parties</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All APIs</source>
        <translation>Todas as APIs</translation>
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
        <source>A solid arrow is a request, and a dashed one its response, with the time between them. Select one to see its fields.</source>
        <translation>Uma seta cheia é uma requisição, e uma tracejada é a resposta, com o tempo entre elas. Selecione uma para ver os campos.</translation>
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
        <source>Kafka’s protocol tells nothing of other clients’ requests. Copy this cluster’s shape, under Cluster, to watch them in a local one.</source>
        <translation>O protocolo do Kafka nada diz sobre as requisições de outros clientes. Copie a forma deste cluster, no menu Cluster, para vê-las em um cluster local.</translation>
    </message>
</context>
</TS>
