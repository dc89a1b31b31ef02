<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR">
  <context>
    <name>Engine</name>
    <message>
      <source>%1 %2 is %3</source>
      <translation>%1 %2 is %3</translation>
    </message>
    <message>
      <source>%1 %2 it with %3, or delete the cluster with `vitrinectl reset`.</source>
      <translation>%1 %L2-o por %L3, ou exclua o cluster com `vitrinectl reset`.</translation>
    </message>
    <message>
      <source>%1 (%2) must be below %3 (%4).</source>
      <translation>%1 (%2) precisa ser menor que %3 (%4).</translation>
    </message>
    <message>
      <source>%1 (%2) must not be above %3 (%4).</source>
      <translation>%1 (%2) não pode ser maior que %3 (%4).</translation>
    </message>
    <message>
      <source>%1 (pid %2)</source>
      <translation>%1 (pid %2)</translation>
    </message>
    <message>
      <source>%1 brokers from port %2 would pass %3. Choose a lower %4.</source>
      <translation>%1 brokers a partir da porta %2 passariam de %3. Escolha um valor menor em %4.</translation>
    </message>
    <message>
      <source>%1 can only be changed for one broker.</source>
      <translation>%1 só pode ser alterado para um único broker.</translation>
    </message>
    <message>
      <source>%1 can only be changed for one listener, as listener.name.NAME.%1.</source>
      <translation>%1 só pode ser alterado para um único listener, como listener.name.NOME.%1.</translation>
    </message>
    <message>
      <source>%1 could be %2 or %3. Name the one that is meant, as in {"%3": …}.</source>
      <translation>%1 pode ser %2 ou %3. Diga qual dos dois, como em {"%3": …}.</translation>
    </message>
    <message>
      <source>%1 has '%2' twice.</source>
      <translation>%L1 tem '%2' duas vezes.</translation>
    </message>
    <message>
      <source>%1 has data format %2, from a newer Vitrine; this one reads format %3. Upgrade Vitrine, or choose another directory with --dir.</source>
      <translation>%1 tem o formato de dados %2, de um Vitrine mais novo; este lê o formato %3. Atualize o Vitrine, ou escolha outro diretório com --dir.</translation>
    </message>
    <message>
      <source>%1 has lost offset %2</source>
      <translation>%1 perdeu o offset %2</translation>
    </message>
    <message>
      <source>%1 has no effect in Vitrine.</source>
      <translation>%1 não tem efeito no Vitrine.</translation>
    </message>
    <message>
      <source>%1 has no field '%2'.</source>
      <translation>%1 não tem o campo '%2'.</translation>
    </message>
    <message>
      <source>%1 has too few replicas.</source>
      <translation>%1 tem réplicas de menos.</translation>
    </message>
    <message>
      <source>%1 has yet to be applied to %2.</source>
      <translation>%1 ainda não foi aplicado a %2.</translation>
    </message>
    <message>
      <source>%1 is %2, and Vitrine knows only %3.</source>
      <translation>%1 é %2, e o Vitrine só conhece %3.</translation>
    </message>
    <message>
      <source>%1 is %2, and has no default.</source>
      <translation>%1 está %L2, e não tem default.</translation>
    </message>
    <message>
      <source>%1 is damaged</source>
      <translation>%1 está danificado</translation>
    </message>
    <message>
      <source>%1 is damaged at offset %2</source>
      <translation>%1 está danificado no offset %2</translation>
    </message>
    <message>
      <source>%1 is damaged at offset %2: %3. Delete that directory on this broker, so that it is copied from another replica</source>
      <translation>%1 está danificado no offset %2: %L3. Exclua esse diretório neste broker, para que ele seja copiado de outra réplica</translation>
    </message>
    <message>
      <source>%1 is damaged or missing on controllers %2, and the others are too few to elect a leader. With the cluster stopped, replace %1 in the directory of each of these with a copy of a broker's</source>
      <translation>%1 está danificado ou ausente nos controllers %2, e os outros são poucos para eleger um líder. Com o cluster parado, substitua %1 no diretório de cada um deles por uma cópia do de um broker</translation>
    </message>
    <message>
      <source>%1 is damaged: it ends at offset %2, but had %3 records</source>
      <translation>%1 está danificado: termina no offset %2, mas tinha %3 registros</translation>
    </message>
    <message>
      <source>%1 is damaged: it starts at offset %2, and no snapshot holds what came before</source>
      <translation>%1 está danificado: começa no offset %2, e nenhum snapshot contém o que veio antes</translation>
    </message>
    <message>
      <source>%1 is in use</source>
      <translation>%1 está em uso</translation>
    </message>
    <message>
      <source>%1 is in use by another program</source>
      <translation>%1 está em uso por outro programa</translation>
    </message>
    <message>
      <source>%1 is in use: a cluster is already running there. Stop it with `vitrinectl down`, or choose another directory with --dir.</source>
      <translation>%1 está em uso: já há um cluster rodando nele. Pare-o com `vitrinectl down`, ou escolha outro diretório com --dir.</translation>
    </message>
    <message>
      <source>%1 is missing, though this node has logs of topics</source>
      <translation>%1 está ausente, embora este nó tenha logs de tópicos</translation>
    </message>
    <message>
      <source>%1 is not defined</source>
      <translation>%1 não está definido</translation>
    </message>
    <message>
      <source>%1 is not empty, and is not a Vitrine data directory: it has no %2. If it had one, put that back. Otherwise choose a new or empty directory with --dir.</source>
      <translation>%1 não está vazio, e não é um diretório de dados do Vitrine: ele não tem %2. Se tinha, reponha esse arquivo. Senão, escolha um diretório novo ou vazio com --dir.</translation>
    </message>
    <message>
      <source>%1 is one of Kafka's internal topics, which are not traced.</source>
      <translation>%1 é um dos tópicos internos do Kafka, que não são rastreados.</translation>
    </message>
    <message>
      <source>%1 is too large for '%2'.</source>
      <translation>%1 é grande demais para '%2'.</translation>
    </message>
    <message>
      <source>%1 must be above %2.</source>
      <translation>%1 precisa ser maior que %2.</translation>
    </message>
    <message>
      <source>%1 must be at least %2, the brokers' %3.</source>
      <translation>%1 precisa ser pelo menos %2, o %3 dos brokers.</translation>
    </message>
    <message>
      <source>%1 must be at most %2, the brokers' %3.</source>
      <translation>%1 pode ser no máximo %2, o %3 dos brokers.</translation>
    </message>
    <message>
      <source>%1 needs '%2'%3.</source>
      <translation>%1 precisa de '%2'%L3.</translation>
    </message>
    <message>
      <source>%1 needs a name.</source>
      <translation>%1 precisa de um nome.</translation>
    </message>
    <message>
      <source>%1 of %2 records were written. %3</source>
      <translation>%1 de %2 registros foram escritos. %L3</translation>
    </message>
    <message>
      <source>%1 of the %2 brokers are cordoned by cordoned.log.dirs</source>
      <translation>%1 dos %2 brokers estão interditados por cordoned.log.dirs</translation>
    </message>
    <message>
      <source>%1 partition(s) are added, but %2 are assigned.</source>
      <translation>O número de partições acrescentadas é %1, mas o de atribuídas é %2.</translation>
    </message>
    <message>
      <source>%1 takes %2 as JSON, not %3.</source>
      <translation>%1 aceita %2 como JSON, e não %3.</translation>
    </message>
    <message>
      <source>%1 takes %2, not %3.%4</source>
      <translation>%1 aceita %L2, e não %3.%L4</translation>
    </message>
    <message>
      <source>%1 takes %2, not '%3'.</source>
      <translation>%1 aceita %L2, e não '%3'.</translation>
    </message>
    <message>
      <source>%1 was deleted, or the %2 in it.</source>
      <translation>%1 foi excluído, ou o %2 dentro dele.</translation>
    </message>
    <message>
      <source>%1 would be longer than 32767 bytes.</source>
      <translation>%1 passaria de 32767 bytes.</translation>
    </message>
    <message>
      <source>%1, and no other broker has a copy. Put a sound copy of that file back and delete log-manifest beside it, or move its directory away to go on without what it holds</source>
      <translation>%L1, e nenhum outro broker tem uma cópia. Reponha uma cópia íntegra desse arquivo e exclua o log-manifest ao lado dele, ou tire o diretório do lugar para seguir sem o que ele contém</translation>
    </message>
    <message>
      <source>%1. No other controller has a copy. In the cluster's directory, replace node-%2/%3 with a copy of a broker's or from a backup. Or restore a checkpoint, or reset the cluster</source>
      <translation>%L1. Nenhum outro controller tem uma cópia. No diretório do cluster, substitua node-%2/%3 por uma cópia do de um broker ou de um backup. Ou restaure um checkpoint, ou zere o cluster</translation>
    </message>
    <message>
      <source>%1. Start this node again, and it fetches the rest from the others</source>
      <translation>%L1. Inicie este nó de novo, e ele busca o resto nos outros</translation>
    </message>
    <message>
      <source>%1.%2 is given twice.</source>
      <translation>%1.%2 aparece duas vezes.</translation>
    </message>
    <message>
      <source>%1: '%2' (%3) is used before a step defines the term '%4'.</source>
      <translation>%L1: '%2' (%3) é usado antes que um passo defina o termo '%4'.</translation>
    </message>
    <message>
      <source>%1: The glossary has no term '%2'. Add it to glossary.yaml.</source>
      <translation>%L1: O glossário não tem o termo '%2'. Acrescente-o a glossary.yaml.</translation>
    </message>
    <message>
      <source>%1It keeps its %2 partitions, since a topic never shrinks.</source>
      <translation>%L1Ele mantém suas %2 partições, pois um tópico nunca encolhe.</translation>
    </message>
    <message>
      <source>%1It keeps its %2 replicas. Reassign its partitions to change that.</source>
      <translation>%L1Ele mantém suas %2 réplicas. Reatribua as partições dele para mudar isso.</translation>
    </message>
    <message>
      <source>%1ssl.*: A client's certificate and its key go together, and one of them is missing.</source>
      <translation>%1ssl.*: O certificado de um cliente e sua chave andam juntos, e falta um deles.</translation>
    </message>
    <message>
      <source>'%1' cannot be '%2'. %3</source>
      <translation>'%1' não pode ser '%2'. %L3</translation>
    </message>
    <message>
      <source>'%1' has no '%2'. %3</source>
      <translation>'%1' não tem '%2'. %L3</translation>
    </message>
    <message>
      <source>'%1' has no effect in this step. Move it, or remove it.</source>
      <translation>'%1' não tem efeito neste passo. Mova-o ou remova-o.</translation>
    </message>
    <message>
      <source>'%1' has no value in this run.</source>
      <translation>'%1' não tem valor nesta execução.</translation>
    </message>
    <message>
      <source>'%1' has several partitions. Name one, as in '%1-0'.</source>
      <translation>'%1' tem várias partições. Cite uma, como em '%1-0'.</translation>
    </message>
    <message>
      <source>'%1' is a figure's name. Choose another.</source>
      <translation>'%1' é o nome de uma medida. Escolha outro.</translation>
    </message>
    <message>
      <source>'%1' is a path. Put the lesson in this folder, and give only its name.</source>
      <translation>'%1' é um caminho. Ponha a lição nesta pasta, e dê só o nome dela.</translation>
    </message>
    <message>
      <source>'%1' is defined already.</source>
      <translation>'%1' já está definido.</translation>
    </message>
    <message>
      <source>'%1' is empty. Write it.</source>
      <translation>'%1' está vazio. Preencha-o.</translation>
    </message>
    <message>
      <source>'%1' is given twice. Keep one, or start a new step with '- '.</source>
      <translation>'%1' aparece duas vezes. Deixe só uma, ou comece um novo passo com '- '.</translation>
    </message>
    <message>
      <source>'%1' is no number, figure or name. %2</source>
      <translation>'%1' não é número, medida nem nome. %L2</translation>
    </message>
    <message>
      <source>'%1' is no strike%2. %3</source>
      <translation>'%1' não é um golpe%L2. %L3</translation>
    </message>
    <message>
      <source>'%1' is no version. Give a number from 1, or latest.</source>
      <translation>'%1' não é uma versão. Dê um número a partir de 1, ou latest.</translation>
    </message>
    <message>
      <source>'%1' is not Kafka's name for %2.</source>
      <translation>'%1' não é o nome do Kafka para %L2.</translation>
    </message>
    <message>
      <source>'%1' is one of Vitrine's own clients, which faults on requests never match.</source>
      <translation>'%1' é um dos clientes do próprio Vitrine, que as falhas em requisições nunca atingem.</translation>
    </message>
    <message>
      <source>'%1' measures real processes, so the file needs 'live: true'.</source>
      <translation>'%1' mede processos reais, então o arquivo precisa de 'live: true'.</translation>
    </message>
    <message>
      <source>'%1' must be a list of strings.</source>
      <translation>'%1' deve ser uma lista de strings.</translation>
    </message>
    <message>
      <source>'%1' names no topic. Name one, or remove the line.</source>
      <translation>'%1' não cita nenhum tópico. Cite um, ou remova a linha.</translation>
    </message>
    <message>
      <source>'%1' needs '%2'. Add it.</source>
      <translation>'%1' precisa de '%2'. Acrescente-o.</translation>
    </message>
    <message>
      <source>'%1' needs a subject. Write '%1 of NAME'.</source>
      <translation>'%1' precisa dizer de quê. Escreva '%1 of NOME'.</translation>
    </message>
    <message>
      <source>'%1' needs both 'en' and 'pt_BR'.</source>
      <translation>'%1' precisa de 'en' e de 'pt_BR'.</translation>
    </message>
    <message>
      <source>'%1' takes a whole number from %2 to %3, not '%4'.</source>
      <translation>'%1' aceita um número inteiro de %2 a %3, e não '%4'.</translation>
    </message>
    <message>
      <source>'%1' takes a whole number.</source>
      <translation>'%1' aceita um número inteiro.</translation>
    </message>
    <message>
      <source>'%1' takes from 1s to 30min, not '%2'.</source>
      <translation>'%1' aceita de 1s a 30min, não '%2'.</translation>
    </message>
    <message>
      <source>'%1' takes names with values, as in 'name: value'.</source>
      <translation>'%1' recebe nomes com valores, como em 'nome: valor'.</translation>
    </message>
    <message>
      <source>'%1' takes no '%2'. Remove that.</source>
      <translation>'%1' não aceita '%2'. Remova isso.</translation>
    </message>
    <message>
      <source>'%1' takes one value. Put text in quotes if it holds ': ' or starts with '{'.</source>
      <translation>'%1' recebe um só valor. Ponha um texto entre aspas se ele contém ': ' ou começa com '{'.</translation>
    </message>
    <message>
      <source>'%1' takes up to two hours, as in 250ms, 1.5s or 2min, not '%2'.</source>
      <translation>'%1' aceita até duas horas, como em 250ms, 1.5s ou 2min, e não '%2'.</translation>
    </message>
    <message>
      <source>'%1'%2 is no name. Use the letters A to Z, digits and '_', and no digit first.</source>
      <translation>'%1'%L2 não é um nome válido. Use as letras de A a Z, dígitos e '_', sem dígito no início.</translation>
    </message>
    <message>
      <source>'a chapter' has no '%1'. %2</source>
      <translation>Um capítulo não tem '%1'. %L2</translation>
    </message>
    <message>
      <source>'a chapter' takes names with values, as in 'name: value'.</source>
      <translation>Um capítulo recebe nomes com valores, como em 'nome: valor'.</translation>
    </message>
    <message>
      <source>'a step' has no '%1'. %2</source>
      <translation>Um passo não tem '%1'. %L2</translation>
    </message>
    <message>
      <source>'a step' takes names with values, as in 'name: value'.</source>
      <translation>Um passo recebe nomes com valores, como em 'nome: valor'.</translation>
    </message>
    <message>
      <source>'a term' has no '%1'. %2</source>
      <translation>Um termo não tem '%1'. %L2</translation>
    </message>
    <message>
      <source>'a term' takes names with values, as in 'name: value'.</source>
      <translation>Um termo recebe nomes com valores, como em 'nome: valor'.</translation>
    </message>
    <message>
      <source>'only' chooses between the two runs of 'compare', which the file lacks.</source>
      <translation>'only' escolhe entre as duas execuções de 'compare', que o arquivo não tem.</translation>
    </message>
    <message>
      <source>'ordered' compares the inputs of one key, so it needs 'input', and an id that is not the key.</source>
      <translation>'ordered' compara as entradas de uma chave, então precisa de 'input' e de um id que não seja a chave.</translation>
    </message>
    <message>
      <source>'promises' takes each promise with its points, as in 'at-least-once: 10'.</source>
      <translation>'promises' recebe cada promessa com seus pontos, como em 'at-least-once: 10'.</translation>
    </message>
    <message>
      <source>'references' takes a list.</source>
      <translation>'references' recebe uma lista.</translation>
    </message>
    <message>
      <source>'the file' has no '%1'. %2</source>
      <translation>O arquivo não tem '%1'. %L2</translation>
    </message>
    <message>
      <source>'the file' takes names with values, as in 'name: value'.</source>
      <translation>O arquivo recebe nomes com valores, como em 'nome: valor'.</translation>
    </message>
    <message>
      <source>(?s)^jq: error: | \(Unix shell quoting issues\?\)|,? at &lt;top-level&gt;.*</source>
      <translation>(?s)^jq: error: | \(Unix shell quoting issues\?\)|,? at &lt;top-level&gt;.*</translation>
    </message>
    <message>
      <source>, of JSON type</source>
      <translation>, of JSON type</translation>
    </message>
    <message>
      <source>, of JSON type %1</source>
      <translation>, do tipo JSON %1</translation>
    </message>
    <message>
      <source>A %1 has no setting '%2'. It has: %3.</source>
      <translation>Um %L1 não tem a configuração '%2'. Ele tem: %3.</translation>
    </message>
    <message>
      <source>A '**' or a backtick in '%1' has no partner.</source>
      <translation>Um '**' ou uma crase em '%1' está sem par.</translation>
    </message>
    <message>
      <source>A '`' is never closed. Put another after the name or the text.</source>
      <translation>Um '`' não foi fechado. Ponha outro depois do nome ou do texto.</translation>
    </message>
    <message>
      <source>A '{' is never closed. End the figure with '}', or write '{{' for a brace.</source>
      <translation>Um '{' não foi fechado. Termine a medida com '}', ou escreva '{{' para ter o próprio caractere.</translation>
    </message>
    <message>
      <source>A Streams group cannot change its topology. Delete the group, or use a new application.id.</source>
      <translation>Um grupo Streams não pode mudar de topologia. Exclua o grupo, ou use um novo application.id.</translation>
    </message>
    <message>
      <source>A Streams group cannot choose its source topics by a regular expression.</source>
      <translation>Um grupo Streams não pode escolher os tópicos de origem por uma expressão regular.</translation>
    </message>
    <message>
      <source>A batch of %1 is corrupt: %2.</source>
      <translation>Um lote de %1 está corrompido: %2.</translation>
    </message>
    <message>
      <source>A batch with a producer id needs an epoch and a sequence number.</source>
      <translation>Um lote com id de produtor precisa de uma época e de um número de sequência.</translation>
    </message>
    <message>
      <source>A broker is being removed. Try again in a moment.</source>
      <translation>Um broker está sendo removido. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
      <source>A checkpoint is under way. Try again in a moment.</source>
      <translation>Um checkpoint está em andamento. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
      <source>A checkpoint's name has 1 to 100 bytes, no '/', and no '.' at its start.</source>
      <translation>O nome de um checkpoint tem de 1 a 100 bytes, sem '/', e sem '.' no início.</translation>
    </message>
    <message>
      <source>A client does not listen.</source>
      <translation>Um cliente não escuta conexões.</translation>
    </message>
    <message>
      <source>A cluster cannot have %1 %2. Choose from 1 to %3.</source>
      <translation>Um cluster não pode ter %1 %2. Escolha de 1 a %3.</translation>
    </message>
    <message>
      <source>A cluster may have at most %1 partitions.</source>
      <translation>Um cluster pode ter no máximo %1 partições.</translation>
    </message>
    <message>
      <source>A cluster takes at most %1 faults on requests. Heal it first.</source>
      <translation>Um cluster aceita no máximo %1 falhas em requisições. Desfaça as falhas primeiro.</translation>
    </message>
    <message>
      <source>A config is named more than once.</source>
      <translation>Uma configuração aparece mais de uma vez.</translation>
    </message>
    <message>
      <source>A controller cannot be unregistered while it is a voter.</source>
      <translation>O registro de um controller não pode ser removido enquanto ele for votante.</translation>
    </message>
    <message>
      <source>A controller coordinates no groups or transactions.</source>
      <translation>Um controller não coordena grupos nem transações.</translation>
    </message>
    <message>
      <source>A count is from 1 to %1, or all, not %2.</source>
      <translation>A quantidade vai de 1 a %1, ou todas, e não %2.</translation>
    </message>
    <message>
      <source>A default is too large, or holds itself.</source>
      <translation>Um default é grande demais, ou contém a si mesmo.</translation>
    </message>
    <message>
      <source>A delay is from 0 to %1 ms, not %2.</source>
      <translation>Um atraso vai de 0 a %1 ms, e não %2.</translation>
    </message>
    <message>
      <source>A fault on %1 requests cannot match a %2. Leave that out, or choose a client.</source>
      <translation>Uma falha em requisições %1 não pode filtrar por %L2. Tire isso, ou escolha um cliente.</translation>
    </message>
    <message>
      <source>A fault that was set in Vitrine failed this request.</source>
      <translation>Uma falha armada no Vitrine fez esta requisição falhar.</translation>
    </message>
    <message>
      <source>A field's path has at most %1 names.</source>
      <translation>O caminho de um campo tem no máximo %1 nomes.</translation>
    </message>
    <message>
      <source>A field's path is names with one dot between them, such as field:order.id or field:items.0.id.</source>
      <translation>O caminho de um campo tem nomes separados por um ponto, como field:order.id ou field:items.0.id.</translation>
    </message>
    <message>
      <source>A form cannot be empty. Remove it.</source>
      <translation>Uma forma não pode ser vazia. Remova-a.</translation>
    </message>
    <message>
      <source>A formula has at most %1 characters. Name its parts with 'let'.</source>
      <translation>Uma fórmula tem no máximo %1 caracteres. Dê nome às partes dela com 'let'.</translation>
    </message>
    <message>
      <source>A lab names no command, so that opening one never starts a program. Remove '%1', and tell the students in 'task' what to type.</source>
      <translation>Um laboratório não traz comandos, para que abri-lo nunca inicie um programa. Remova '%1', e diga aos alunos em 'task' o que digitar.</translation>
    </message>
    <message>
      <source>A lab names no other file. Remove '%1', and write the content here.</source>
      <translation>Um laboratório não cita outros arquivos. Remova '%1', e escreva o conteúdo aqui.</translation>
    </message>
    <message>
      <source>A lab names no other file. Write each record here, as in - value: '{"id": ""}'.</source>
      <translation>Um laboratório não cita outros arquivos. Escreva cada registro aqui, como em - value: '{"id": ""}'.</translation>
    </message>
    <message>
      <source>A later version of Vitrine wrote this file. Update Vitrine to read it.</source>
      <translation>Uma versão mais nova do Vitrine escreveu este arquivo. Atualize o Vitrine para lê-lo.</translation>
    </message>
    <message>
      <source>A link joins two nodes, but both ends are node %1.</source>
      <translation>Um link une dois nós, mas as duas pontas são o nó %1.</translation>
    </message>
    <message>
      <source>A member can give only one offset for each task.</source>
      <translation>Um membro só pode informar um offset para cada tarefa.</translation>
    </message>
    <message>
      <source>A member can give only one value for each client tag.</source>
      <translation>Um membro só pode informar um valor para cada client tag.</translation>
    </message>
    <message>
      <source>A member must name its topics when it joins.</source>
      <translation>Um membro precisa indicar seus tópicos ao entrar.</translation>
    </message>
    <message>
      <source>A member must send all three lists of tasks, or none.</source>
      <translation>Um membro deve enviar as três listas de tarefas, ou nenhuma.</translation>
    </message>
    <message>
      <source>A member must send its topology when it joins, and only then.</source>
      <translation>Um membro deve enviar a topologia quando entra, e só então.</translation>
    </message>
    <message>
      <source>A member that joins must send three empty lists of tasks.</source>
      <translation>Um membro que entra deve enviar três listas de tarefas vazias.</translation>
    </message>
    <message>
      <source>A partition is its topic and its number, as in 'orders-0'.</source>
      <translation>Uma partição se escreve com seu tópico e seu número, como em 'orders-0'.</translation>
    </message>
    <message>
      <source>A partition or an epoch cannot be negative.</source>
      <translation>Uma partição ou uma época não pode ser negativa.</translation>
    </message>
    <message>
      <source>A pick has a name and a list of values, as in 'n: [1, 2, 3]'.</source>
      <translation>Um sorteio tem um nome e uma lista de valores, como em 'n: [1, 2, 3]'.</translation>
    </message>
    <message>
      <source>A process id is 1 or more, not %1.</source>
      <translation>Um id de processo é 1 ou mais, e não %1.</translation>
    </message>
    <message>
      <source>A process may open only %1 files here, and this cluster needs %2. Raise the limit, as with `ulimit -n 1024`, and start the cluster again.</source>
      <translation>Aqui um processo só pode abrir %1 arquivos, e este cluster precisa de %2. Aumente o limite, por exemplo com `ulimit -n 1024`, e inicie o cluster de novo.</translation>
    </message>
    <message>
      <source>A producer may not set the timestamp type to LogAppendTime.</source>
      <translation>Um produtor não pode definir o tipo de timestamp como LogAppendTime.</translation>
    </message>
    <message>
      <source>A producer's batch must have base offset 0.</source>
      <translation>O lote de um produtor deve ter offset base 0.</translation>
    </message>
    <message>
      <source>A question has from two to four choices.</source>
      <translation>Uma pergunta tem de duas a quatro alternativas.</translation>
    </message>
    <message>
      <source>A record batch does not match its CRC.</source>
      <translation>Um lote de registros não confere com seu CRC.</translation>
    </message>
    <message>
      <source>A record can take from 0 to %1 ms longer.</source>
      <translation>Um registro pode levar de 0 a %1 ms a mais.</translation>
    </message>
    <message>
      <source>A record expands to %1 bytes, but the topic's max.decompressed.message.bytes is %2.</source>
      <translation>Um registro se expande para %1 bytes, mas o max.decompressed.message.bytes do tópico é %2.</translation>
    </message>
    <message>
      <source>A record for %1 was not acknowledged within %2 ms. %3</source>
      <translation>Um registro para %1 não foi confirmado em %2 ms. %L3</translation>
    </message>
    <message>
      <source>A reference needs '%1', a string.</source>
      <translation>Uma referência precisa de '%1', uma string.</translation>
    </message>
    <message>
      <source>A request can be slowed by 1 to %1 ms, not %2.</source>
      <translation>Uma requisição pode ser atrasada de 1 a %1 ms, e não %2.</translation>
    </message>
    <message>
      <source>A scenario names no other files. Write the content here.</source>
      <translation>Um cenário não cita outros arquivos. Escreva o conteúdo aqui.</translation>
    </message>
    <message>
      <source>A second document begins here. Remove the '---' before it.</source>
      <translation>Um segundo documento começa aqui. Remova o '---' antes dele.</translation>
    </message>
    <message>
      <source>A setting, a rack or a user is not valid UTF-8. Give it again as text.</source>
      <translation>Uma configuração, um rack ou um usuário não é UTF-8 válido. Informe-o de novo como texto.</translation>
    </message>
    <message>
      <source>A share consumer has no %1. Set share.%1 on its group instead.</source>
      <translation>Um share consumer não tem %1. Defina share.%1 no grupo dele.</translation>
    </message>
    <message>
      <source>A share coordinator's key has the form group:topicId:partition.</source>
      <translation>A chave de um coordenador de share groups tem a forma grupo:idDoTópico:partição.</translation>
    </message>
    <message>
      <source>A simulated run ends after two hours.</source>
      <translation>Uma execução simulada termina depois de duas horas.</translation>
    </message>
    <message>
      <source>A step does one thing. Start another with '- %1'.</source>
      <translation>Um passo faz uma coisa só. Comece outro com '- %1'.</translation>
    </message>
    <message>
      <source>A subject is UTF-8 text of up to 1,000 bytes, without control characters.</source>
      <translation>Um subject é um texto em UTF-8 de até 1.000 bytes, sem caracteres de controle.</translation>
    </message>
    <message>
      <source>A throttle must be at least 1 byte a second.</source>
      <translation>O limite precisa ser de pelo menos 1 byte por segundo.</translation>
    </message>
    <message>
      <source>A topic needs a partition, and from 1 to %1 replicas, one for each broker.</source>
      <translation>Um tópico precisa de uma partição, e de 1 a %1 réplicas, uma por broker.</translation>
    </message>
    <message>
      <source>A topic's name cannot be empty, '.' or '..'.</source>
      <translation>O nome de um tópico não pode ser vazio, '.' nem '..'.</translation>
    </message>
    <message>
      <source>A topic's name has at most %1 characters.</source>
      <translation>O nome de um tópico tem no máximo %1 caracteres.</translation>
    </message>
    <message>
      <source>A topology can have at most %1 subtopologies.</source>
      <translation>Uma topologia pode ter no máximo %1 subtopologias.</translation>
    </message>
    <message>
      <source>A topology cannot use %1, which is one of Kafka's own topics.</source>
      <translation>Uma topologia não pode usar %1, que é um dos tópicos do próprio Kafka.</translation>
    </message>
    <message>
      <source>A topology's epoch cannot be negative.</source>
      <translation>A época de uma topologia não pode ser negativa.</translation>
    </message>
    <message>
      <source>A transaction's first batch must have sequence number 0.</source>
      <translation>O primeiro lote de uma transação deve ter o número de sequência 0.</translation>
    </message>
    <message>
      <source>A transactional batch needs a producer id.</source>
      <translation>Um lote transacional precisa de um id de produtor.</translation>
    </message>
    <message>
      <source>A transactional batch needs a transactional id.</source>
      <translation>Um lote transacional precisa de um id transacional.</translation>
    </message>
    <message>
      <source>A union</source>
      <translation>Uma union</translation>
    </message>
    <message>
      <source>A union cannot hold another union.</source>
      <translation>Uma union não pode conter outra union.</translation>
    </message>
    <message>
      <source>A voter needs a listener named CONTROLLER.</source>
      <translation>Um votante precisa de um listener chamado CONTROLLER.</translation>
    </message>
    <message>
      <source>A voter needs a node id and a directory id.</source>
      <translation>Um votante precisa de um id de nó e de um id de diretório.</translation>
    </message>
    <message>
      <source>Acknowledge each record before the next poll.</source>
      <translation>Confirme cada registro antes do próximo poll.</translation>
    </message>
    <message>
      <source>Acknowledgements need rising offsets, and one known type for all or for each.</source>
      <translation>As confirmações precisam de offsets crescentes e de um tipo conhecido, para todos ou para cada um.</translation>
    </message>
    <message>
      <source>Address %1 of bootstrap.servers is not a host and a port, such as kafka:9092.</source>
      <translation>O endereço %1 de bootstrap.servers não é um host com uma porta, como kafka:9092.</translation>
    </message>
    <message>
      <source>Address already in use</source>
      <translation>o endereço já está em uso</translation>
    </message>
    <message>
      <source>An application's name has 1 to %1 bytes, and does not start with 'vitrine-'.</source>
      <translation>O nome de uma aplicação tem de 1 a %1 bytes, e não começa com 'vitrine-'.</translation>
    </message>
    <message>
      <source>An earlier age has only now taken effect, so this one will not.</source>
      <translation>Um envelhecimento anterior só agora fez efeito, então este não fará.</translation>
    </message>
    <message>
      <source>An earlier record for %1 was given up, and so is this one. It may have been written all the same.</source>
      <translation>Um registro anterior para %1 foi abandonado, e este também. Mesmo assim, ele pode ter sido escrito.</translation>
    </message>
    <message>
      <source>An id's place is key, header:NAME or field:PATH, such as field:order.id.</source>
      <translation>O lugar de um id é key, header:NOME ou field:CAMINHO, como field:order.id.</translation>
    </message>
    <message>
      <source>An incident has from 2 to %1 causes.</source>
      <translation>Um incidente tem de 2 a %1 causas.</translation>
    </message>
    <message>
      <source>Application '%1' is not running. Start it first.</source>
      <translation>A aplicação '%1' não está rodando. Inicie-a primeiro.</translation>
    </message>
    <message>
      <source>At most %1 records can be followed at once.</source>
      <translation>É possível seguir no máximo %1 registros de uma vez.</translation>
    </message>
    <message>
      <source>Broker %1 cannot be removed: it is %2.</source>
      <translation>O broker %1 não pode ser removido: ele é %L2.</translation>
    </message>
    <message>
      <source>Broker %1 has no log of %2.</source>
      <translation>O broker %1 não tem log de %2.</translation>
    </message>
    <message>
      <source>Broker %1 is removed, but its directory is left: %2.</source>
      <translation>O broker %1 foi removido, mas seu diretório ficou: %L2.</translation>
    </message>
    <message>
      <source>Broker %1 is stopped, but not removed. %2</source>
      <translation>O broker %1 foi parado, mas não removido. %L2</translation>
    </message>
    <message>
      <source>Broker %1 still has a replica of %2-%3. Move its replicas away first, as with kafka-reassign-partitions.</source>
      <translation>O broker %1 ainda tem uma réplica de %2-%3. Mova antes as réplicas dele, por exemplo com kafka-reassign-partitions.</translation>
    </message>
    <message>
      <source>Broker %1, the coordinator, did not answer.</source>
      <translation>O broker %1, que é o coordenador, não respondeu.</translation>
    </message>
    <message>
      <source>Broker %1, the leader of %2-%3, is down or out of touch.</source>
      <translation>O broker %1, líder de %2-%3, está fora do ar ou incomunicável.</translation>
    </message>
    <message>
      <source>Brokers do not serve %1 requests to clients. They serve %2.</source>
      <translation>Os brokers não atendem requisições %1 de clientes. Eles atendem %2.</translation>
    </message>
    <message>
      <source>Build or install Vitrine again.</source>
      <translation>Compile ou instale o Vitrine de novo.</translation>
    </message>
    <message>
      <source>But %1 is %2, %3 is %4.</source>
      <translation>Mas %1 é %2, e %3 é %4.</translation>
    </message>
    <message>
      <source>But %1 is %2.</source>
      <translation>Mas %1 é %2.</translation>
    </message>
    <message>
      <source>Cannot %1 %2: %3. Mend that, or choose another directory with --dir.</source>
      <translation>Não é possível %L1 %2: %L3. Corrija isso, ou escolha outro diretório com --dir.</translation>
    </message>
    <message>
      <source>Cannot %1 now: %2.</source>
      <translation>Não é possível %L1 agora: %L2.</translation>
    </message>
    <message>
      <source>Cannot allocate memory</source>
      <translation>não há memória disponível</translation>
    </message>
    <message>
      <source>Cannot append to internal topic %1</source>
      <translation>Não é possível escrever no tópico interno %1</translation>
    </message>
    <message>
      <source>Cannot append to or subtract from %1, which is not a list.</source>
      <translation>Não é possível acrescentar a %1 nem retirar dele, pois não é uma lista.</translation>
    </message>
    <message>
      <source>Cannot create a temporary directory: %1. Set TMPDIR to a directory that you can write.</source>
      <translation>Não é possível criar um diretório temporário: %L1. Aponte TMPDIR para um diretório em que você possa escrever.</translation>
    </message>
    <message>
      <source>Cannot delete %1: %2.</source>
      <translation>Não é possível excluir %1: %L2.</translation>
    </message>
    <message>
      <source>Cannot listen on %1: %2. Mend that, or %3.</source>
      <translation>Não é possível escutar em %1: %L2. Corrija isso, ou %L3.</translation>
    </message>
    <message>
      <source>Cannot look for a cluster in %1: %2. Choose a directory of your own with --dir.</source>
      <translation>Não é possível procurar um cluster em %1: %L2. Escolha um diretório seu com --dir.</translation>
    </message>
    <message>
      <source>Cannot make a socket in %1: %2. Choose another directory with --dir.</source>
      <translation>Não é possível criar um socket em %1: %L2. Escolha outro diretório com --dir.</translation>
    </message>
    <message>
      <source>Cannot run %1 in %2: %3.</source>
      <translation>Não é possível executar %1 em %2: %L3.</translation>
    </message>
    <message>
      <source>Cannot run %1: %2.%3</source>
      <translation>Não é possível executar %1: %L2.%L3</translation>
    </message>
    <message>
      <source>Cannot send offsets now: the last are still under way.</source>
      <translation>Não é possível enviar offsets agora: os últimos ainda estão a caminho.</translation>
    </message>
    <message>
      <source>Cannot share memory between a node and its supervisor: %1.</source>
      <translation>Não é possível compartilhar memória entre um nó e seu supervisor: %L1.</translation>
    </message>
    <message>
      <source>Cannot signal process %1: %2.</source>
      <translation>Não é possível enviar um sinal ao processo %1: %L2.</translation>
    </message>
    <message>
      <source>Cannot start a thread: %1. Free some memory, or raise the limits that `ulimit -a` shows.</source>
      <translation>Não é possível iniciar uma thread: %L1. Libere memória, ou aumente os limites que `ulimit -a` mostra.</translation>
    </message>
    <message>
      <source>Cannot truncate %1: %2.</source>
      <translation>Não é possível truncar %1: %L2.</translation>
    </message>
    <message>
      <source>Cannot update %1 dynamically. Use vitrinectl up --set.</source>
      <translation>Não é possível mudar %1 com o cluster rodando. Use vitrinectl up --set.</translation>
    </message>
    <message>
      <source>Check its spelling: a group exists once a consumer has joined it or committed to it.</source>
      <translation>Confira a grafia: um grupo existe depois que um consumidor entra nele ou faz um commit nele.</translation>
    </message>
    <message>
      <source>Checkpoint '%1' has %2 brokers, and the cluster %3. Run `vitrinectl add-broker` first.</source>
      <translation>O checkpoint '%1' tem %2 brokers, e o cluster tem %3. Rode `vitrinectl add-broker` primeiro.</translation>
    </message>
    <message>
      <source>Checkpoint '%1' is half restored, and has the only whole copy of the data. Run `vitrinectl up` first.</source>
      <translation>O checkpoint '%1' está restaurado pela metade, e tem a única cópia inteira dos dados. Rode `vitrinectl up` primeiro.</translation>
    </message>
    <message>
      <source>Client %1 connects through %2 (process %3), which carries other connections too. Signal the program behind it yourself.</source>
      <translation>O cliente %1 se conecta através de %2 (processo %3), que também leva outras conexões. Envie você mesmo o sinal ao programa que está por trás.</translation>
    </message>
    <message>
      <source>Client %1 is not frozen.</source>
      <translation>O cliente %1 não está congelado.</translation>
    </message>
    <message>
      <source>Client %1 is part of Vitrine. Crash or hang a built-in application instead.</source>
      <translation>O cliente %1 faz parte do Vitrine. Derrube ou trave uma aplicação embutida.</translation>
    </message>
    <message>
      <source>Client Key</source>
      <translation>Client Key</translation>
    </message>
    <message>
      <source>Connection refused</source>
      <translation>conexão recusada</translation>
    </message>
    <message>
      <source>Creation of internal topic %1 is prohibited.</source>
      <translation>É proibido criar o tópico interno %1.</translation>
    </message>
    <message>
      <source>Did you mean %1?</source>
      <translation>Você quis dizer %1?</translation>
    </message>
    <message>
      <source>Did you mean '%1'?</source>
      <translation>Você quis dizer '%1'?</translation>
    </message>
    <message>
      <source>Duplicate topic name.</source>
      <translation>Nome de tópico repetido.</translation>
    </message>
    <message>
      <source>Each cause needs an 'id' of its own.</source>
      <translation>Cada causa precisa de um 'id' próprio.</translation>
    </message>
    <message>
      <source>Either SubscribedTopicNames or SubscribedTopicRegex must be non-null when (re-)joining.</source>
      <translation>SubscribedTopicNames ou SubscribedTopicRegex deve ser não nulo ao entrar ou reentrar no grupo.</translation>
    </message>
    <message>
      <source>Everything is older now, but not all that has expired is gone yet.</source>
      <translation>Tudo já está mais velho, mas nem tudo o que expirou foi removido ainda.</translation>
    </message>
    <message>
      <source>Exec format error</source>
      <translation>o formato do executável é inválido</translation>
    </message>
    <message>
      <source>Expected %1.%2</source>
      <translation>Esperava-se %1.%L2</translation>
    </message>
    <message>
      <source>FIXED_SIZE_MISMATCH at %1: the reader takes %2 bytes, and the writer writes %3.</source>
      <translation>FIXED_SIZE_MISMATCH em %1: o leitor recebe %2 bytes, e o escritor escreve %3.</translation>
    </message>
    <message>
      <source>File exists</source>
      <translation>o arquivo já existe</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>o nome do arquivo é longo demais</translation>
    </message>
    <message>
      <source>For the file in this directory, write ./%1.</source>
      <translation>Para o arquivo deste diretório, escreva ./%1.</translation>
    </message>
    <message>
      <source>Four hexadecimal digits must follow \u. Write a backslash itself as \\.</source>
      <translation>Depois de \u devem vir quatro dígitos hexadecimais. Escreva a barra invertida como \\.</translation>
    </message>
    <message>
      <source>Give each word by itself, and use `env` for variables or `sh -c` for a shell's line.</source>
      <translation>Dê cada palavra separadamente, e use `env` para variáveis ou `sh -c` para uma linha de shell.</translation>
    </message>
    <message>
      <source>Give the application a client.tag setting for each of these: %1.</source>
      <translation>Dê à aplicação uma configuração client.tag para cada uma destas: %1.</translation>
    </message>
    <message>
      <source>Give the certificate of the authority that signed it.</source>
      <translation>Informe o certificado da autoridade que o assinou.</translation>
    </message>
    <message>
      <source>Give the time a unit, as in '%1s' or '%1ms'.</source>
      <translation>Dê uma unidade ao tempo, como em '%1s' ou '%1ms'.</translation>
    </message>
    <message>
      <source>Go back, or start a new run.</source>
      <translation>Volte no tempo, ou comece uma nova execução.</translation>
    </message>
    <message>
      <source>Group %1 cannot change to the consumer protocol while it runs: %2. Stop all its members first.</source>
      <translation>O grupo %1 não pode mudar para o protocolo consumer enquanto roda: %L2. Pare todos os seus membros antes.</translation>
    </message>
    <message>
      <source>Group %1 is not a %2 group.</source>
      <translation>O grupo %1 não é do tipo %2.</translation>
    </message>
    <message>
      <source>Group %1 not found.</source>
      <translation>O grupo %1 não foi encontrado.</translation>
    </message>
    <message>
      <source>Group '%1' has no committed offset on %2 to shift from. Move it to an offset or a time instead.</source>
      <translation>O grupo '%1' não tem offset commitado em %2 de onde partir. Mova-o para um offset ou um horário.</translation>
    </message>
    <message>
      <source>Group '%1' has no committed offsets and owns no partitions. Name the topic to move it on.</source>
      <translation>O grupo '%1' não tem offsets commitados nem partições. Diga em qual tópico movê-lo.</translation>
    </message>
    <message>
      <source>Group '%1' has no member with the id '%2'.</source>
      <translation>O grupo '%1' não tem membro com o id '%2'.</translation>
    </message>
    <message>
      <source>Group '%1' is of type '%2'. Only groups of consumers can be rewound.</source>
      <translation>O grupo '%1' é do tipo '%2'. Só grupos de consumidores podem ser rebobinados.</translation>
    </message>
    <message>
      <source>GroupId can't be empty.</source>
      <translation>GroupId não pode ser vazio.</translation>
    </message>
    <message>
      <source>HTTP 404 Not Found</source>
      <translation>HTTP 404 Not Found</translation>
    </message>
    <message>
      <source>HTTP 405 Method Not Allowed</source>
      <translation>HTTP 405 Method Not Allowed</translation>
    </message>
    <message>
      <source>IP address mismatch</source>
      <translation>o endereço IP não confere</translation>
    </message>
    <message>
      <source>Idempotence and transactions need acks=all, retries above 0, at most 5 requests in flight, and enable.idempotence left on.</source>
      <translation>Idempotência e transações precisam de acks=all, retries acima de 0, no máximo 5 requisições em andamento, e enable.idempotence ligado.</translation>
    </message>
    <message>
      <source>In a combined cluster every controller is also a broker, so %1 controllers need as many brokers, not %2. Choose fewer controllers, or more brokers.</source>
      <translation>Em um cluster combinado, todo controller também é broker, então %1 controllers precisam do mesmo número de brokers, e não de %2. Escolha menos controllers, ou mais brokers.</translation>
    </message>
    <message>
      <source>Input/output error</source>
      <translation>erro de entrada ou saída</translation>
    </message>
    <message>
      <source>Instance id %1 is unknown.</source>
      <translation>O id de instância %1 é desconhecido.</translation>
    </message>
    <message>
      <source>InstanceId can't be empty.</source>
      <translation>InstanceId não pode ser vazio.</translation>
    </message>
    <message>
      <source>InstanceId can't be null.</source>
      <translation>InstanceId não pode ser nulo.</translation>
    </message>
    <message>
      <source>Internal topic %1 could not be created. %2</source>
      <translation>Não foi possível criar o tópico interno %1. %L2</translation>
    </message>
    <message>
      <source>Invalid value %1 for configuration %2: %3.</source>
      <translation>O valor %1 é inválido para a configuração %2: %L3.</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>é um diretório</translation>
    </message>
    <message>
      <source>It cannot be read: %1.</source>
      <translation>Não é possível lê-lo: %L1.</translation>
    </message>
    <message>
      <source>It cannot process offset %1 of %2, and has no dead.letter.topic.</source>
      <translation>Ela não consegue processar o offset %1 de %2, e não tem dead.letter.topic.</translation>
    </message>
    <message>
      <source>It cannot process offset %1 of %2.</source>
      <translation>Ele não consegue processar o offset %1 de %2.</translation>
    </message>
    <message>
      <source>It cannot read version %1. %2</source>
      <translation>Ele não consegue ler a versão %1. %L2</translation>
    </message>
    <message>
      <source>It could not prove that it knows the password, so it may be an impostor.</source>
      <translation>Ele não conseguiu provar que conhece a senha, então pode ser um impostor.</translation>
    </message>
    <message>
      <source>It did not end within %1 s.</source>
      <translation>Ele não terminou em %1 s.</translation>
    </message>
    <message>
      <source>It did not stop cleanly in time.</source>
      <translation>Ela não parou de forma limpa a tempo.</translation>
    </message>
    <message>
      <source>It does not answer as Kafka does. Its listener may want TLS: SASL_SSL.</source>
      <translation>Ele não responde como o Kafka. O listener dele pode exigir TLS: SASL_SSL.</translation>
    </message>
    <message>
      <source>It does not answer.</source>
      <translation>Ele não responde.</translation>
    </message>
    <message>
      <source>It does not begin with a schema's id.</source>
      <translation>Não começa com o id de um schema.</translation>
    </message>
    <message>
      <source>It does not fit its schema: %1.</source>
      <translation>Não corresponde ao schema: %L1.</translation>
    </message>
    <message>
      <source>It ended with status %1.</source>
      <translation>Ele terminou com o status %1.</translation>
    </message>
    <message>
      <source>It has a boolean that is neither 0 nor 1.</source>
      <translation>Tem um boolean que não é 0 nem 1.</translation>
    </message>
    <message>
      <source>It has a decimal of more than 1,000 digits.</source>
      <translation>Tem um decimal de mais de 1.000 dígitos.</translation>
    </message>
    <message>
      <source>It has a string that is not UTF-8.</source>
      <translation>Tem uma string que não é UTF-8.</translation>
    </message>
    <message>
      <source>It has a symbol or a branch that its schema lacks.</source>
      <translation>Tem um símbolo ou um ramo que o schema não tem.</translation>
    </message>
    <message>
      <source>It has an int of more than 32 bits.</source>
      <translation>Tem um int de mais de 32 bits.</translation>
    </message>
    <message>
      <source>It has bytes beyond a decimal's end.</source>
      <translation>Tem bytes além do fim de um decimal.</translation>
    </message>
    <message>
      <source>It has bytes beyond what its schema describes.</source>
      <translation>Tem bytes além do que o schema descreve.</translation>
    </message>
    <message>
      <source>It has more than a million values, or is nested too deeply.</source>
      <translation>Tem mais de um milhão de valores, ou é aninhado demais.</translation>
    </message>
    <message>
      <source>It has over 1,000 references.</source>
      <translation>Tem mais de 1.000 referências.</translation>
    </message>
    <message>
      <source>It has timed out, or another producer has taken its id.</source>
      <translation>O prazo dela esgotou, ou outro produtor assumiu seu id.</translation>
    </message>
    <message>
      <source>It hung up during the TLS handshake. Its listener may not use TLS.</source>
      <translation>Ele desligou durante o handshake TLS. O listener dele pode não usar TLS.</translation>
    </message>
    <message>
      <source>It is damaged, or the key's password is wrong.</source>
      <translation>Está danificado, ou a senha da chave está errada.</translation>
    </message>
    <message>
      <source>It is larger than %1 MiB. Split it.</source>
      <translation>Tem mais de %1 MiB. Divida-o.</translation>
    </message>
    <message>
      <source>It is larger than 64 KiB, so its contents were not kept.</source>
      <translation>Tem mais de 64 KiB, então seu conteúdo não foi guardado.</translation>
    </message>
    <message>
      <source>It is malformed:</source>
      <translation>Está malformada:</translation>
    </message>
    <message>
      <source>It is neither PEM nor PKCS12. Convert a JKS file with: keytool -importkeystore -srckeystore OLD.jks -destkeystore NEW.p12 -deststoretype PKCS12</source>
      <translation>Não é PEM nem PKCS12. Converta um arquivo JKS com: keytool -importkeystore -srckeystore ANTIGO.jks -destkeystore NOVO.p12 -deststoretype PKCS12</translation>
    </message>
    <message>
      <source>It is not JSON: %1.</source>
      <translation>Não é JSON: %L1.</translation>
    </message>
    <message>
      <source>It is not JSON: line %1: %2.</source>
      <translation>Não é JSON: linha %1: %L2.</translation>
    </message>
    <message>
      <source>It may have been written all the same.</source>
      <translation>Mesmo assim, ele pode ter sido escrito.</translation>
    </message>
    <message>
      <source>It measures real processes, so it plays only on the live cluster.</source>
      <translation>Ela mede processos reais, então só roda no cluster real.</translation>
    </message>
    <message>
      <source>It mends itself after %1 s.</source>
      <translation>Ele se resolve sozinho depois de %1 s.</translation>
    </message>
    <message>
      <source>It needs 'minutes': about how long it takes a learner.</source>
      <translation>Falta 'minutes': quanto tempo um aluno leva, mais ou menos.</translation>
    </message>
    <message>
      <source>It needs a 'recap': what to remember.</source>
      <translation>Falta um 'recap': o que lembrar.</translation>
    </message>
    <message>
      <source>It printed more than %1 MiB.</source>
      <translation>Ele imprimiu mais de %1 MiB.</translation>
    </message>
    <message>
      <source>It refers to version %1 of '%2', which is not registered.</source>
      <translation>Ele se refere à versão %1 de '%2', que não está registrada.</translation>
    </message>
    <message>
      <source>It refused the user name or the password (%1).</source>
      <translation>Ele recusou o nome de usuário ou a senha (%1).</translation>
    </message>
    <message>
      <source>It still has replicas of %1.</source>
      <translation>Ele ainda tem réplicas de %1.</translation>
    </message>
    <message>
      <source>It takes effect whole or not at all, so look at the cluster's events before you repeat it.</source>
      <translation>Ele vale por inteiro ou não vale, então veja os eventos do cluster antes de repeti-lo.</translation>
    </message>
    <message>
      <source>It takes only these for sasl.mechanism: %1.</source>
      <translation>Ele só aceita estes em sasl.mechanism: %1.</translation>
    </message>
    <message>
      <source>It was closed.</source>
      <translation>Foi fechado.</translation>
    </message>
    <message>
      <source>It was interrupted.</source>
      <translation>Foi interrompido.</translation>
    </message>
    <message>
      <source>It was never sent, for want of a leader that answers.</source>
      <translation>Ele nunca foi enviado, por falta de um líder que responda.</translation>
    </message>
    <message>
      <source>It would lose digits. Round the number, or use a wider type.</source>
      <translation>Perderia dígitos. Arredonde o número, ou use um tipo maior.</translation>
    </message>
    <message>
      <source>It would read its own output for ever. Choose another topic to write to.</source>
      <translation>Ele leria a própria saída para sempre. Escolha outro tópico para escrever.</translation>
    </message>
    <message>
      <source>Its SCRAM challenge is not one that Kafka would give.</source>
      <translation>O desafio SCRAM dele não é um que o Kafka daria.</translation>
    </message>
    <message>
      <source>Its certificate is not trusted: %1. %2</source>
      <translation>O certificado dele não é confiável: %L1. %L2</translation>
    </message>
    <message>
      <source>Its leader did not answer.</source>
      <translation>O líder dele não respondeu.</translation>
    </message>
    <message>
      <source>Its listener may want TLS or SASL: check security.protocol.</source>
      <translation>O listener dele pode exigir TLS ou SASL: confira security.protocol.</translation>
    </message>
    <message>
      <source>Its password is missing or wrong, or its cipher is too old for OpenSSL 3.</source>
      <translation>A senha está ausente ou errada, ou a cifra é antiga demais para o OpenSSL 3.</translation>
    </message>
    <message>
      <source>Joined topics need the same number of partitions, but %1 has %2 and %3 has %4.</source>
      <translation>Os tópicos de um join precisam do mesmo número de partições, mas %1 tem %2 e %3 tem %4.</translation>
    </message>
    <message>
      <source>Kafka does not fail %1 requests with %2. It can fail them with %3.</source>
      <translation>O Kafka não recusa requisições %1 com %2. Ele pode recusá-las com %3.</translation>
    </message>
    <message>
      <source>Kafka does not tell why. A source topic may be missing.</source>
      <translation>O Kafka não diz por quê. Pode estar faltando um tópico de origem.</translation>
    </message>
    <message>
      <source>Kafka moves only a group without members. Stop the consumers of '%1' first.</source>
      <translation>O Kafka só move um grupo sem membros. Pare antes os consumidores de '%1'.</translation>
    </message>
    <message>
      <source>Kafka's clients need %1</source>
      <translation>os clientes do Kafka exigem %L1</translation>
    </message>
    <message>
      <source>Kafka's protocol does not tell what clients ask, or what became of a record. Only a Vitrine cluster traces that.</source>
      <translation>O protocolo do Kafka não diz o que os clientes pedem, nem o que aconteceu com um registro. Só um cluster do Vitrine rastreia isso.</translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation>Linha %1</translation>
    </message>
    <message>
      <source>Line %1:</source>
      <translation>Linha %1:</translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>Linha %1: %L2</translation>
    </message>
    <message>
      <source>MISSING_ENUM_SYMBOLS at %1: the reader's %2 lacks %3, and has no default.</source>
      <translation>MISSING_ENUM_SYMBOLS em %1: %2, do leitor, não tem %3, nem um default.</translation>
    </message>
    <message>
      <source>Make it executable with `chmod +x`, or put its interpreter before it.</source>
      <translation>Torne-o executável com `chmod +x`, ou ponha o interpretador antes dele.</translation>
    </message>
    <message>
      <source>Member %1 has asked the whole application to stop.</source>
      <translation>O membro %1 pediu que a aplicação inteira pare.</translation>
    </message>
    <message>
      <source>Member %1 has taken over instance id %2 from member %3.</source>
      <translation>O membro %1 assumiu o id de instância %2, que era do membro %3.</translation>
    </message>
    <message>
      <source>Member %1 is not a member of group %2.</source>
      <translation>%1 não é membro do grupo %2.</translation>
    </message>
    <message>
      <source>Member %1 still has instance id %2. Stop it, or wait until its session ends.</source>
      <translation>O membro %1 ainda tem o id de instância %2. Pare-o, ou espere a sessão dele terminar.</translation>
    </message>
    <message>
      <source>MemberEpoch is invalid.</source>
      <translation>MemberEpoch é inválido.</translation>
    </message>
    <message>
      <source>MemberId can't be empty.</source>
      <translation>MemberId não pode ser vazio.</translation>
    </message>
    <message>
      <source>MemberId can't be longer than 36 characters.</source>
      <translation>MemberId não pode ter mais de 36 caracteres.</translation>
    </message>
    <message>
      <source>NAME_MISMATCH at %1: the reader's %2 has neither the name of the writer's %3, nor an alias for it.</source>
      <translation>NAME_MISMATCH em %1: %2, do leitor, não tem o nome de %3, do escritor, nem um alias para ele.</translation>
    </message>
    <message>
      <source>Name a partition by its topic and its number, as in 'orders-0'.</source>
      <translation>Cite uma partição por seu tópico e seu número, como em 'orders-0'.</translation>
    </message>
    <message>
      <source>Name each topic once, by either its name or its id.</source>
      <translation>Cite cada tópico uma vez, pelo nome ou pelo id.</translation>
    </message>
    <message>
      <source>No Authorizer is configured on the broker</source>
      <translation>Nenhum Authorizer está configurado no broker</translation>
    </message>
    <message>
      <source>No active controller answered. A majority of the controllers must be running.</source>
      <translation>Nenhum controller ativo respondeu. A maioria dos controllers precisa estar rodando.</translation>
    </message>
    <message>
      <source>No broker answered.</source>
      <translation>Nenhum broker respondeu.</translation>
    </message>
    <message>
      <source>No broker has told of a topic '%1'.</source>
      <translation>Nenhum broker informou um tópico '%1'.</translation>
    </message>
    <message>
      <source>No broker listens at %1.</source>
      <translation>Nenhum broker escuta em %1.</translation>
    </message>
    <message>
      <source>No certificate can have this name.</source>
      <translation>Nenhum certificado pode ter este nome.</translation>
    </message>
    <message>
      <source>No cluster is running in %1. Start one with `vitrinectl up`, or name another with --dir or --file.</source>
      <translation>Nenhum cluster está rodando em %1. Inicie um com `vitrinectl up`, ou indique outro com --dir ou --file.</translation>
    </message>
    <message>
      <source>No member of '%1' has fetched yet.</source>
      <translation>Nenhum membro de '%1' fez fetch ainda.</translation>
    </message>
    <message>
      <source>No name in a request is longer than %1 bytes.</source>
      <translation>Nenhum nome em uma requisição tem mais de %1 bytes.</translation>
    </message>
    <message>
      <source>No node with id %1 found.</source>
      <translation>Nenhum nó com o id %1 foi encontrado.</translation>
    </message>
    <message>
      <source>No other controller runs.</source>
      <translation>Nenhum outro controller está rodando.</translation>
    </message>
    <message>
      <source>No process could be started for the expression.</source>
      <translation>Não foi possível iniciar um processo para a expressão.</translation>
    </message>
    <message>
      <source>No program was given.</source>
      <translation>Nenhum programa foi informado.</translation>
    </message>
    <message>
      <source>No record can have offset %1.</source>
      <translation>Nenhum registro pode ter o offset %1.</translation>
    </message>
    <message>
      <source>No record has been sent yet.</source>
      <translation>Nenhum registro foi enviado ainda.</translation>
    </message>
    <message>
      <source>No replica is running.</source>
      <translation>Nenhuma réplica está rodando.</translation>
    </message>
    <message>
      <source>No source topic leads to these repartition topics: %1.</source>
      <translation>Nenhum tópico de origem leva a estes tópicos de reparticionamento: %1.</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>não há espaço no dispositivo</translation>
    </message>
    <message>
      <source>No such broker is registered.</source>
      <translation>Esse broker não está registrado.</translation>
    </message>
    <message>
      <source>No such controller is registered.</source>
      <translation>Esse controller não está registrado.</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>o arquivo ou diretório não existe</translation>
    </message>
    <message>
      <source>No topic has this id.</source>
      <translation>Nenhum tópico tem este id.</translation>
    </message>
    <message>
      <source>Node %1 %2.</source>
      <translation>O nó %1 %L2.</translation>
    </message>
    <message>
      <source>Node %1 could not start: %2</source>
      <translation>O nó %1 não conseguiu iniciar: %L2</translation>
    </message>
    <message>
      <source>Node %1 did not answer.</source>
      <translation>O nó %1 não respondeu.</translation>
    </message>
    <message>
      <source>Node %1 ended before it answered.</source>
      <translation>O nó %1 terminou antes de responder.</translation>
    </message>
    <message>
      <source>Node %1 has ended, but %2.</source>
      <translation>O nó %1 terminou, mas %L2.</translation>
    </message>
    <message>
      <source>Node %1 is a controller, which has no clients and no replicas. Choose a broker.</source>
      <translation>O nó %1 é um controller, que não tem clientes nem réplicas. Escolha um broker.</translation>
    </message>
    <message>
      <source>Node %1 is frozen, not stopped. Thaw it.</source>
      <translation>O nó %1 está congelado, não parado. Descongele-o.</translation>
    </message>
    <message>
      <source>Node %1 is not running.</source>
      <translation>O nó %1 não está rodando.</translation>
    </message>
    <message>
      <source>Node %1 is stopped. Start it first.</source>
      <translation>O nó %1 está parado. Inicie-o primeiro.</translation>
    </message>
    <message>
      <source>Node %1 was killed before it was ready: by a command, or by the system for lack of memory.</source>
      <translation>O nó %1 foi morto antes de ficar pronto: por um comando, ou pelo sistema, por falta de memória.</translation>
    </message>
    <message>
      <source>Node %1 was started again before its disk was touched.</source>
      <translation>O nó %1 foi iniciado de novo antes que seu disco fosse alterado.</translation>
    </message>
    <message>
      <source>Node %1 was stopped or frozen before it was ready.</source>
      <translation>O nó %1 foi parado ou congelado antes de ficar pronto.</translation>
    </message>
    <message>
      <source>None has been added.</source>
      <translation>Nenhuma foi adicionada.</translation>
    </message>
    <message>
      <source>None of the original replicas is in sync, so going back would lose records.</source>
      <translation>Nenhuma das réplicas originais está em sincronia, então voltar atrás perderia registros.</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>não é um diretório</translation>
    </message>
    <message>
      <source>Nothing can be divided by %1.</source>
      <translation>Nada pode ser dividido por %1.</translation>
    </message>
    <message>
      <source>Nothing was changed: %1 is not as it was saved, according to %2. Put it back from a backup, or delete the manifest to restore the checkpoint as it is now.</source>
      <translation>Nada foi alterado: %1 não está como foi salvo, segundo %2. Reponha-o de um backup, ou exclua o manifesto para restaurar o checkpoint como está agora.</translation>
    </message>
    <message>
      <source>Nothing was changed: %1: %2. Mend that, and try again.</source>
      <translation>Nada foi alterado: %1: %L2. Corrija isso, e tente de novo.</translation>
    </message>
    <message>
      <source>Nothing was changed: the copy needs %1 KiB, and the disk of %2 has %3 KiB free. Free some space, as with `vitrinectl checkpoint delete`, and try again.</source>
      <translation>Nada foi alterado: a cópia precisa de %1 KiB, e o disco de %2 tem %3 KiB livres. Libere espaço, por exemplo com `vitrinectl checkpoint delete`, e tente de novo.</translation>
    </message>
    <message>
      <source>Nothing was made older.</source>
      <translation>Nada foi envelhecido.</translation>
    </message>
    <message>
      <source>Nothing was sent. Record %1 has no key, and a compacted topic needs one.</source>
      <translation>Nada foi enviado. O registro %1 não tem chave, e um tópico compactado exige uma.</translation>
    </message>
    <message>
      <source>Nothing was sent. Record %1 takes about %2 bytes, and the topic's max.message.bytes is %3.</source>
      <translation>Nada foi enviado. O registro %1 ocupa cerca de %2 bytes, e o max.message.bytes do tópico é %3.</translation>
    </message>
    <message>
      <source>Null value not supported for topic configs: %1</source>
      <translation>Configurações de tópico não aceitam valor nulo: %1</translation>
    </message>
    <message>
      <source>Offset %1 has not been delivered.</source>
      <translation>O offset %1 não foi entregue.</translation>
    </message>
    <message>
      <source>Offset %1 of %2 has not been written yet. The next record there gets offset %3.</source>
      <translation>O offset %1 de %2 ainda não foi escrito. O próximo registro ali recebe o offset %3.</translation>
    </message>
    <message>
      <source>Offset delivery count exceeded the threshold.</source>
      <translation>Offset delivery count exceeded the threshold.</translation>
    </message>
    <message>
      <source>Offset rejected by client.</source>
      <translation>Offset rejected by client.</translation>
    </message>
    <message>
      <source>One request may create at most %1 partitions.</source>
      <translation>Uma requisição pode criar no máximo %1 partições.</translation>
    </message>
    <message>
      <source>Only a broker may write control records or a delete horizon.</source>
      <translation>Só um broker pode escrever registros de controle ou um horizonte de exclusão.</translation>
    </message>
    <message>
      <source>Only a live cluster has checkpoints. In the simulator, go back in time.</source>
      <translation>Só um cluster real tem checkpoints. No simulador, volte no tempo.</translation>
    </message>
    <message>
      <source>Only a record of the last poll can be acknowledged, and only in the explicit mode.</source>
      <translation>Só um registro do último poll pode ser confirmado, e só no modo explícito.</translation>
    </message>
    <message>
      <source>Only the broker with the highest id, %1, can be removed.</source>
      <translation>Só o broker de maior id, %1, pode ser removido.</translation>
    </message>
    <message>
      <source>Only the marker 'committed' belongs to a group. Remove 'group'.</source>
      <translation>Só o marcador 'committed' pertence a um grupo. Remova 'group'.</translation>
    </message>
    <message>
      <source>Operation not permitted</source>
      <translation>operação não permitida</translation>
    </message>
    <message>
      <source>PRIVATE KEY</source>
      <translation>PRIVATE KEY</translation>
    </message>
    <message>
      <source>Partition %1 has no leader.</source>
      <translation>A partição %1 não tem líder.</translation>
    </message>
    <message>
      <source>Partition %1 has no leader. Start the brokers that are down.</source>
      <translation>A partição %1 não tem líder. Inicie os brokers que estão fora do ar.</translation>
    </message>
    <message>
      <source>Partition %1 is damaged. %2 `vitrinectl events` names the file, the offset and the remedy.</source>
      <translation>A partição %1 está danificada. %L2 `vitrinectl events` diz o arquivo, o offset e a solução.</translation>
    </message>
    <message>
      <source>Partition %1-%2 has no leader.</source>
      <translation>A partição %1-%2 não tem líder.</translation>
    </message>
    <message>
      <source>Partition was not added to the transaction</source>
      <translation>A partição não foi adicionada à transação</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>permissão negada</translation>
    </message>
    <message>
      <source>Point at one thing, as in 'point: {topic: orders}'.</source>
      <translation>Aponte para uma coisa só, como em 'point: {topic: orders}'.</translation>
    </message>
    <message>
      <source>Port %1 is in use by %2. Stop that, or %3.</source>
      <translation>A porta %1 está em uso por %L2. Pare-o, ou %L3.</translation>
    </message>
    <message>
      <source>Process %1 has ended.</source>
      <translation>O processo %1 terminou.</translation>
    </message>
    <message>
      <source>Process %1 is no client of this cluster with the id %2.</source>
      <translation>O processo %1 não é um cliente deste cluster com o id %2.</translation>
    </message>
    <message>
      <source>Process %1 no longer runs a program of yours.</source>
      <translation>O processo %1 não roda mais um programa seu.</translation>
    </message>
    <message>
      <source>Process %1 of client %2 belongs to another user.</source>
      <translation>O processo %1 do cliente %2 pertence a outro usuário.</translation>
    </message>
    <message>
      <source>Process %1 of client %2 has ended.</source>
      <translation>O processo %1 do cliente %2 terminou.</translation>
    </message>
    <message>
      <source>Producer %1 sent sequence number %2, but the next is %3.</source>
      <translation>O produtor %1 enviou o número de sequência %2, mas o próximo é %3.</translation>
    </message>
    <message>
      <source>Producer %1 wrote with epoch %2, but has already used epoch %3.</source>
      <translation>O produtor %1 escreveu com a época %2, mas já usou a época %3.</translation>
    </message>
    <message>
      <source>Put spaces around signs, and compare with ' == '.</source>
      <translation>Ponha espaços em volta dos sinais, e compare com ' == '.</translation>
    </message>
    <message>
      <source>READER_FIELD_MISSING_DEFAULT_VALUE at %1: the writer lacks this field, and the reader has no default for it.</source>
      <translation>READER_FIELD_MISSING_DEFAULT_VALUE em %1: o escritor não tem este campo, e o leitor não tem default para ele.</translation>
    </message>
    <message>
      <source>RackId can't be empty.</source>
      <translation>RackId não pode ser vazio.</translation>
    </message>
    <message>
      <source>Raise `ulimit -n`.</source>
      <translation>Aumente `ulimit -n`.</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>o sistema de arquivos é somente para leitura</translation>
    </message>
    <message>
      <source>RebalanceTimeoutMs must be provided in first request.</source>
      <translation>RebalanceTimeoutMs deve vir na primeira requisição.</translation>
    </message>
    <message>
      <source>Record %1 of the batch has another offset.</source>
      <translation>O registro %1 do lote tem outro offset.</translation>
    </message>
    <message>
      <source>Record %1 of the batch has no key, which a compacted topic needs.</source>
      <translation>O registro %1 do lote não tem chave, que um tópico compactado exige.</translation>
    </message>
    <message>
      <source>Record %1 of the seed of %2: %3</source>
      <translation>Registro %1 do seed de %2: %L3</translation>
    </message>
    <message>
      <source>Records can only be deleted from a topic whose cleanup.policy includes delete.</source>
      <translation>Só é possível excluir registros de um tópico cuja cleanup.policy inclui delete.</translation>
    </message>
    <message>
      <source>Resource temporarily unavailable</source>
      <translation>recurso temporariamente indisponível</translation>
    </message>
    <message>
      <source>SASL needs a %1. Give it in sasl.jaas.config, or as %2.</source>
      <translation>O SASL precisa de %1. Informe isso em sasl.jaas.config, ou como %2.</translation>
    </message>
    <message>
      <source>Schema %1 not found.</source>
      <translation>O schema %1 não foi encontrado.</translation>
    </message>
    <message>
      <source>Schema not found.</source>
      <translation>O schema não foi encontrado.</translation>
    </message>
    <message>
      <source>Send one whole record batch of version 2 for each partition.</source>
      <translation>Envie um lote de registros inteiro, da versão 2, para cada partição.</translation>
    </message>
    <message>
      <source>Server Key</source>
      <translation>Server Key</translation>
    </message>
    <message>
      <source>ServerAssignor %1 is not supported. Supported assignors: uniform, range.</source>
      <translation>O ServerAssignor %1 não é aceito. Os aceitos são: uniform, range.</translation>
    </message>
    <message>
      <source>Several processes use the client id %1: %2. Choose one by its pid.</source>
      <translation>Vários processos usam o id de cliente %1: %2. Escolha um pelo pid.</translation>
    </message>
    <message>
      <source>Share group %1 has members. Stop them first.</source>
      <translation>O share group %1 tem membros. Pare-os antes.</translation>
    </message>
    <message>
      <source>Something is missing before '%1'. If that is a name or a text, write `%1`.</source>
      <translation>Falta algo antes de '%1'. Se isso é um nome ou um texto, escreva `%1`.</translation>
    </message>
    <message>
      <source>Start, thaw or heal the nodes, and try again.</source>
      <translation>Inicie ou descongele os nós, ou desfaça as falhas, e tente de novo.</translation>
    </message>
    <message>
      <source>Subject '%1' has no compatibility level of its own.</source>
      <translation>O subject '%1' não tem um nível de compatibilidade próprio.</translation>
    </message>
    <message>
      <source>Subject '%1' has no deleted version.</source>
      <translation>O subject '%1' não tem versão excluída.</translation>
    </message>
    <message>
      <source>Subject '%1' not found.</source>
      <translation>O subject '%1' não foi encontrado.</translation>
    </message>
    <message>
      <source>SubscribedTopicRegex `%1` is not a valid regular expression: %2.</source>
      <translation>SubscribedTopicRegex `%1` não é uma expressão regular válida: %2.</translation>
    </message>
    <message>
      <source>Subtopology %1 has no task %2.</source>
      <translation>A subtopologia %1 não tem a tarefa %2.</translation>
    </message>
    <message>
      <source>Subtopology %1 joins a topic that is not among its inputs.</source>
      <translation>A subtopologia %1 faz join com um tópico que não está entre as entradas dela.</translation>
    </message>
    <message>
      <source>Subtopology %1 reads no topic.</source>
      <translation>A subtopologia %1 não lê nenhum tópico.</translation>
    </message>
    <message>
      <source>TLS failed: %1.</source>
      <translation>O TLS falhou: %L1.</translation>
    </message>
    <message>
      <source>TYPE_MISMATCH at %1: the writer's %3 cannot be read as %2.</source>
      <translation>TYPE_MISMATCH em %1: %3, do escritor, não pode ser lido como %2.</translation>
    </message>
    <message>
      <source>That cannot be done to an attached cluster. Copy its shape, and do it to the copy.</source>
      <translation>Isso não pode ser feito em um cluster conectado. Copie o formato dele, e faça isso na cópia.</translation>
    </message>
    <message>
      <source>That must be soft deleted before it is deleted for good.</source>
      <translation>É preciso fazer a exclusão lógica antes da definitiva.</translation>
    </message>
    <message>
      <source>That was not done within %1 s. The cluster's events say what it waits for.</source>
      <translation>Isso não terminou em %1 s. Os eventos do cluster dizem o que ele espera.</translation>
    </message>
    <message>
      <source>That was soft deleted. Set permanent=true to delete it for good.</source>
      <translation>A exclusão lógica já foi feita. Use permanent=true para a definitiva.</translation>
    </message>
    <message>
      <source>The %1's name is %2.</source>
      <translation>Nome de %L1 %L2.</translation>
    </message>
    <message>
      <source>The %1's name is empty. Leave it out to match every %1.</source>
      <translation>O nome do %L1 está vazio. Tire-o para atingir qualquer %L1.</translation>
    </message>
    <message>
      <source>The ISR of %1 has %2 replica(s), and min.insync.replicas is %3.</source>
      <translation>O ISR de %1 tem %2 réplica(s), e min.insync.replicas é %3.</translation>
    </message>
    <message>
      <source>The KRaft quorum did not answer in time.</source>
      <translation>O quórum KRaft não respondeu a tempo.</translation>
    </message>
    <message>
      <source>The acknowledgements could not be stored.</source>
      <translation>Não foi possível gravar as confirmações.</translation>
    </message>
    <message>
      <source>The active controller did not answer. Try again.</source>
      <translation>O controller ativo não respondeu. Tente de novo.</translation>
    </message>
    <message>
      <source>The age must be from 1 ms to 100 years (36500d).</source>
      <translation>A idade deve ser de 1 ms a 100 anos (36500d).</translation>
    </message>
    <message>
      <source>The age was not confirmed.</source>
      <translation>O envelhecimento não foi confirmado.</translation>
    </message>
    <message>
      <source>The batch at offset %1 of %2 is corrupt: %3.</source>
      <translation>O lote no offset %1 de %2 está corrompido: %L3.</translation>
    </message>
    <message>
      <source>The batch has %1 bytes, but the topic's max.message.bytes is %2.</source>
      <translation>O lote tem %1 bytes, mas o max.message.bytes do tópico é %2.</translation>
    </message>
    <message>
      <source>The batch has %1 bytes, but the topic's segment.bytes is %2.</source>
      <translation>O lote tem %1 bytes, mas o segment.bytes do tópico é %2.</translation>
    </message>
    <message>
      <source>The batch's record count does not match its range of offsets.</source>
      <translation>O número de registros do lote não corresponde à sua faixa de offsets.</translation>
    </message>
    <message>
      <source>The body is not JSON: %1.</source>
      <translation>O corpo não é JSON: %L1.</translation>
    </message>
    <message>
      <source>The body is not a JSON object.</source>
      <translation>O corpo não é um objeto JSON.</translation>
    </message>
    <message>
      <source>The body needs 'schema', a string that holds the schema's JSON.</source>
      <translation>O corpo precisa de 'schema', uma string com o JSON do schema.</translation>
    </message>
    <message>
      <source>The broker answered %1.</source>
      <translation>O broker respondeu %1.</translation>
    </message>
    <message>
      <source>The broker at %1 closed the connection.</source>
      <translation>O broker em %1 fechou a conexão.</translation>
    </message>
    <message>
      <source>The broker at %1 did not answer in time.</source>
      <translation>O broker em %1 não respondeu a tempo.</translation>
    </message>
    <message>
      <source>The broker at %1 serves no version of %2 that Vitrine sends.</source>
      <translation>O broker em %1 não atende nenhuma versão de %2 que o Vitrine envia.</translation>
    </message>
    <message>
      <source>The broker is starting or stopping.</source>
      <translation>O broker está iniciando ou parando.</translation>
    </message>
    <message>
      <source>The broker that has these records is out of service.</source>
      <translation>O broker que tem estes registros está fora de serviço.</translation>
    </message>
    <message>
      <source>The broker's answer does not match the request.</source>
      <translation>A resposta do broker não corresponde à requisição.</translation>
    </message>
    <message>
      <source>The broker's answer left a partition out.</source>
      <translation>A resposta do broker omitiu uma partição.</translation>
    </message>
    <message>
      <source>The brokers have not heard of it.</source>
      <translation>Os brokers não ficaram sabendo dele.</translation>
    </message>
    <message>
      <source>The change of %1 needs a known operation and a value.</source>
      <translation>A mudança de %1 precisa de uma operação conhecida e de um valor.</translation>
    </message>
    <message>
      <source>The chapter that begins with '%1' needs a title in both 'en' and 'pt_BR'.</source>
      <translation>O capítulo que começa com '%1' precisa de um título em 'en' e em 'pt_BR'.</translation>
    </message>
    <message>
      <source>The checkpoint is only half restored: %1: %2. Mend that, and start the cluster again to finish.</source>
      <translation>O checkpoint foi restaurado só pela metade: %1: %L2. Corrija isso, e inicie o cluster de novo para terminar.</translation>
    </message>
    <message>
      <source>The cleanup.policy of _schemas must be compact, or the registry would lose schemas.</source>
      <translation>A cleanup.policy de _schemas deve ser compact, senão o registry perderia schemas.</translation>
    </message>
    <message>
      <source>The client's key does not belong to its certificate.</source>
      <translation>A chave do cliente não pertence ao certificado dele.</translation>
    </message>
    <message>
      <source>The cluster does not describe its controllers. It may use ZooKeeper.</source>
      <translation>O cluster não descreve seus controllers. Ele pode usar ZooKeeper.</translation>
    </message>
    <message>
      <source>The cluster does not tell %1: %2.</source>
      <translation>O cluster não informa %L1: %2.</translation>
    </message>
    <message>
      <source>The cluster goes on with that, so do not repeat the age.</source>
      <translation>O cluster continua esse trabalho, então não repita o envelhecimento.</translation>
    </message>
    <message>
      <source>The cluster has no broker in service.</source>
      <translation>O cluster não tem nenhum broker em serviço.</translation>
    </message>
    <message>
      <source>The cluster has returned to a checkpoint meanwhile.</source>
      <translation>O cluster voltou a um checkpoint nesse meio-tempo.</translation>
    </message>
    <message>
      <source>The cluster has stopped.</source>
      <translation>O cluster parou.</translation>
    </message>
    <message>
      <source>The cluster in %1 has --brokers %2 --controllers %3%4, and its shape cannot change. Leave those flags out, run `vitrinectl add-broker` while it runs, delete its data with `vitrinectl reset`, or choose another directory with --dir.</source>
      <translation>O cluster em %1 tem --brokers %2 --controllers %3%4, e seu formato não pode mudar. Tire essas opções, rode `vitrinectl add-broker` com ele no ar, exclua seus dados com `vitrinectl reset`, ou escolha outro diretório com --dir.</translation>
    </message>
    <message>
      <source>The cluster in %1 is run by another build of Vitrine. Stop it with `vitrinectl down`, and start it again.</source>
      <translation>O cluster em %1 é executado por outro build do Vitrine. Pare-o com `vitrinectl down`, e inicie-o de novo.</translation>
    </message>
    <message>
      <source>The cluster is detached.</source>
      <translation>O cluster foi desconectado.</translation>
    </message>
    <message>
      <source>The cluster is shutting down.</source>
      <translation>O cluster está parando.</translation>
    </message>
    <message>
      <source>The cluster may lack the nodes for this. Start or thaw those that are down, and try again.</source>
      <translation>Podem faltar nós ao cluster para isso. Inicie ou descongele os que estão fora do ar, e tente de novo.</translation>
    </message>
    <message>
      <source>The cluster was stopped.</source>
      <translation>O cluster foi parado.</translation>
    </message>
    <message>
      <source>The compatibility level is one of %1.</source>
      <translation>O nível de compatibilidade é um destes: %1.</translation>
    </message>
    <message>
      <source>The consumer's group has rebalanced, so its offsets were refused.</source>
      <translation>O grupo do consumidor foi rebalanceado, então seus offsets foram recusados.</translation>
    </message>
    <message>
      <source>The consumer's partitions have changed, or are about to.</source>
      <translation>As partições do consumidor mudaram, ou estão para mudar.</translation>
    </message>
    <message>
      <source>The controller is no longer active.</source>
      <translation>O controller não está mais ativo.</translation>
    </message>
    <message>
      <source>The controllers have lost metadata that this broker still has, up to offset %2. With the cluster stopped, replace %1 in each controller's directory with a copy of node-%3/%1. If another broker names a higher offset, take its copy. To start without the topics instead, move every broker's %1 away: their logs are then set aside</source>
      <translation>Os controllers perderam metadados que este broker ainda tem, até o offset %2. Com o cluster parado, substitua %1 no diretório de cada controller por uma cópia de node-%3/%1. Se outro broker citar um offset maior, use a cópia dele. Para iniciar sem os tópicos, tire o %1 de cada broker do lugar: os logs deles são então postos de lado</translation>
    </message>
    <message>
      <source>The cure changes %1, which is under 'keep'.</source>
      <translation>A solução muda %1, que está em 'keep'.</translation>
    </message>
    <message>
      <source>The cure does not mend it.</source>
      <translation>A solução não o resolve.</translation>
    </message>
    <message>
      <source>The cure uses '%1', which a learner on call cannot.</source>
      <translation>A solução usa '%1', que um aluno de plantão não pode usar.</translation>
    </message>
    <message>
      <source>The default of %1 is none of its symbols.</source>
      <translation>O default de %1 não é nenhum de seus símbolos.</translation>
    </message>
    <message>
      <source>The default of %1.%2 does not suit its type, %3.</source>
      <translation>O default de %1.%2 não serve para seu tipo, %3.</translation>
    </message>
    <message>
      <source>The demo needs the topic name '%1', and a topic that it did not create has that name. Delete that topic, or run the demo in another data directory.</source>
      <translation>A demonstração precisa do nome de tópico '%1', e um tópico que ela não criou tem esse nome. Exclua esse tópico, ou rode a demonstração em outro diretório de dados.</translation>
    </message>
    <message>
      <source>The drill cannot read the output. %1</source>
      <translation>O ensaio não consegue ler a saída. %L1</translation>
    </message>
    <message>
      <source>The drill cannot send its input as Avro. %1</source>
      <translation>O ensaio não consegue enviar sua entrada como Avro. %L1</translation>
    </message>
    <message>
      <source>The drill cannot write its input. %1</source>
      <translation>O ensaio não consegue escrever sua entrada. %L1</translation>
    </message>
    <message>
      <source>The expression ends too early.</source>
      <translation>A expressão termina cedo demais.</translation>
    </message>
    <message>
      <source>The expression was stopped, because it needed more than %1 MiB of memory.</source>
      <translation>A expressão foi interrompida, pois precisou de mais de %1 MiB de memória.</translation>
    </message>
    <message>
      <source>The expression was stopped, because it took more than %1 s for one record.</source>
      <translation>A expressão foi interrompida, pois levou mais de %1 s em um só registro.</translation>
    </message>
    <message>
      <source>The file has no 'compare', so there is no setting to change.</source>
      <translation>O arquivo não tem 'compare', então não há configuração a mudar.</translation>
    </message>
    <message>
      <source>The file is cut short: it lacks its last line.</source>
      <translation>O arquivo está cortado: falta sua última linha.</translation>
    </message>
    <message>
      <source>The file is larger than 8 MiB.</source>
      <translation>O arquivo tem mais de 8 MiB.</translation>
    </message>
    <message>
      <source>The file is too large or too deeply nested, once its aliases are written out.</source>
      <translation>O arquivo fica grande ou aninhado demais quando seus aliases são expandidos.</translation>
    </message>
    <message>
      <source>The file system of %1 keeps no extended attributes, so nobody knows what was synced. Choose a directory on another, such as ext4.</source>
      <translation>O sistema de arquivos de %1 não guarda atributos estendidos, então não se sabe o que foi sincronizado. Escolha um diretório em outro, como ext4.</translation>
    </message>
    <message>
      <source>The folder has no lesson %1, and none of that name is built in.%2</source>
      <translation>A pasta não tem a lição %1, e não há lição embutida com esse nome.%L2</translation>
    </message>
    <message>
      <source>The formula is empty.</source>
      <translation>A fórmula está vazia.</translation>
    </message>
    <message>
      <source>The group already has the %1 members that group.consumer.max.size allows.</source>
      <translation>O grupo já tem os %1 membros que group.consumer.max.size permite.</translation>
    </message>
    <message>
      <source>The group already has the %1 members that group.share.max.size allows.</source>
      <translation>O grupo já tem os %1 membros que group.share.max.size permite.</translation>
    </message>
    <message>
      <source>The group already has the %1 members that group.streams.max.size allows.</source>
      <translation>O grupo já tem os %1 membros que group.streams.max.size permite.</translation>
    </message>
    <message>
      <source>The group has no coordinator.</source>
      <translation>O grupo não tem coordenador.</translation>
    </message>
    <message>
      <source>The group has no offsets in that topic.</source>
      <translation>O grupo não tem offsets nesse tópico.</translation>
    </message>
    <message>
      <source>The group has no topology. Join it again.</source>
      <translation>O grupo não tem topologia. Entre nele de novo.</translation>
    </message>
    <message>
      <source>The group has share.renew.acknowledge.enable=false.</source>
      <translation>O grupo tem share.renew.acknowledge.enable=false.</translation>
    </message>
    <message>
      <source>The group waits for streams.assignment.interval.ms.</source>
      <translation>O grupo espera por streams.assignment.interval.ms.</translation>
    </message>
    <message>
      <source>The group waits for streams.initial.rebalance.delay.ms.</source>
      <translation>O grupo espera por streams.initial.rebalance.delay.ms.</translation>
    </message>
    <message>
      <source>The group's coordinator answered %1.</source>
      <translation>O coordenador do grupo respondeu %1.</translation>
    </message>
    <message>
      <source>The group's name is missing.</source>
      <translation>Nome de grupo ausente.</translation>
    </message>
    <message>
      <source>The interpreter that it names is missing, or its lines end with CRLF.</source>
      <translation>O interpretador que ele cita não existe, ou suas linhas terminam com CRLF.</translation>
    </message>
    <message>
      <source>The keeper has ended.</source>
      <translation>O processo que guarda o programa terminou.</translation>
    </message>
    <message>
      <source>The last transaction is still ending.</source>
      <translation>A última transação ainda está terminando.</translation>
    </message>
    <message>
      <source>The latest values need more than %1 MiB of memory. Choose one partition, or add a filter.</source>
      <translation>Os últimos valores precisam de mais de %1 MiB de memória. Escolha uma partição, ou acrescente um filtro.</translation>
    </message>
    <message>
      <source>The leader of %1 gives no records.</source>
      <translation>O líder de %1 não entrega registros.</translation>
    </message>
    <message>
      <source>The leader of %1 gives no records. %2</source>
      <translation>O líder de %1 não entrega registros. %L2</translation>
    </message>
    <message>
      <source>The leader sent offsets that this log already has.</source>
      <translation>O líder enviou offsets que este log já tem.</translation>
    </message>
    <message>
      <source>The lesson '%1' is named twice. Keep one.</source>
      <translation>A lição '%1' aparece duas vezes. Deixe só uma.</translation>
    </message>
    <message>
      <source>The manual partition assignment %1.</source>
      <translation>A atribuição manual de partições %L1.</translation>
    </message>
    <message>
      <source>The manual partition assignment must name each partition once, counting from 0.</source>
      <translation>A atribuição manual de partições deve citar cada partição uma vez, contando de 0.</translation>
    </message>
    <message>
      <source>The member's epoch is %1, not %2. It must give up its partitions and join again.</source>
      <translation>A época do membro é %1, e não %2. Ele deve abrir mão de suas partições e entrar de novo.</translation>
    </message>
    <message>
      <source>The member's epoch is %1, not %2. It must give up its tasks and join again.</source>
      <translation>A época do membro é %1, e não %2. Ele deve abrir mão de suas tarefas e entrar de novo.</translation>
    </message>
    <message>
      <source>The member's topology has epoch %1, and the group's %2.</source>
      <translation>A topologia do membro tem a época %1, e a do grupo, %2.</translation>
    </message>
    <message>
      <source>The name %1 cannot be resolved: %2.</source>
      <translation>O nome %1 não pode ser resolvido: %L2.</translation>
    </message>
    <message>
      <source>The number of partitions must be at least 1, or -1 for the default.</source>
      <translation>O número de partições deve ser pelo menos 1, ou -1 para o padrão.</translation>
    </message>
    <message>
      <source>The number of replies is negative.</source>
      <translation>O número de respostas é negativo.</translation>
    </message>
    <message>
      <source>The order of %1.%2 must be ascending, descending or ignore.</source>
      <translation>O order de %1.%2 deve ser ascending, descending ou ignore.</translation>
    </message>
    <message>
      <source>The partition does not exist.</source>
      <translation>A partição não existe.</translation>
    </message>
    <message>
      <source>The partition has a later leader.</source>
      <translation>A partição tem um líder mais recente.</translation>
    </message>
    <message>
      <source>The partition has such a leader already.</source>
      <translation>A partição já tem um líder assim.</translation>
    </message>
    <message>
      <source>The partition is not being reassigned.</source>
      <translation>A partição não está sendo reatribuída.</translation>
    </message>
    <message>
      <source>The partition's leader did not tell its end offset.</source>
      <translation>O líder da partição não informou o offset final dela.</translation>
    </message>
    <message>
      <source>The partition's locks were lost with its last leader.</source>
      <translation>Os locks da partição se perderam com o líder anterior.</translation>
    </message>
    <message>
      <source>The partitions of %1 are 0 to %2.</source>
      <translation>As partições de %1 vão de 0 a %2.</translation>
    </message>
    <message>
      <source>The preferred replica is not in sync.</source>
      <translation>A réplica preferida não está em sincronia.</translation>
    </message>
    <message>
      <source>The process of client %1 is unknown. It may run in a container, on another machine or as another user, or it may have ended.</source>
      <translation>O processo do cliente %1 é desconhecido. Ele pode rodar em um contêiner, em outra máquina ou como outro usuário, ou pode ter terminado.</translation>
    </message>
    <message>
      <source>The process that keeps the program was killed, or waits for a process that it cannot kill, such as one under sudo.</source>
      <translation>O processo que guarda o programa foi morto, ou espera por um processo que não consegue matar, como um sob sudo.</translation>
    </message>
    <message>
      <source>The producer has an open transaction, and wrote outside it.</source>
      <translation>O produtor tem uma transação aberta, e escreveu fora dela.</translation>
    </message>
    <message>
      <source>The producer is fenced: another has taken the id '%1', or its transaction was open for more than %2 ms. Only a new producer can go on.</source>
      <translation>O produtor foi barrado: outro assumiu o id '%1', ou sua transação ficou aberta por mais de %2 ms. Só um novo produtor pode continuar.</translation>
    </message>
    <message>
      <source>The producer's buffer is full. Wait until earlier records are acknowledged.</source>
      <translation>O buffer do produtor está cheio. Espere até que os registros anteriores sejam confirmados.</translation>
    </message>
    <message>
      <source>The recap</source>
      <translation>O resumo</translation>
    </message>
    <message>
      <source>The record takes %1 bytes, and the limit is %2.</source>
      <translation>O registro ocupa %1 bytes, e o limite é %2.</translation>
    </message>
    <message>
      <source>The record's transaction was aborted.</source>
      <translation>A transação do registro foi abortada.</translation>
    </message>
    <message>
      <source>The records cannot be read: %1.</source>
      <translation>Os registros não podem ser lidos: %L1.</translation>
    </message>
    <message>
      <source>The records end in the middle of a batch.</source>
      <translation>Os registros terminam no meio de um lote.</translation>
    </message>
    <message>
      <source>The registry cannot use its topic _schemas, perhaps since brokers are down. %1</source>
      <translation>O registry não consegue usar seu tópico _schemas, talvez por haver brokers fora do ar. %L1</translation>
    </message>
    <message>
      <source>The registry has no subject '%1'.</source>
      <translation>O registry não tem o subject '%1'.</translation>
    </message>
    <message>
      <source>The replication factor must be at least 1, or -1 for the default.</source>
      <translation>O fator de replicação deve ser pelo menos 1, ou -1 para o padrão.</translation>
    </message>
    <message>
      <source>The request does not allow the replication factor to change.</source>
      <translation>A requisição não permite mudar o fator de replicação.</translation>
    </message>
    <message>
      <source>The request has %1 bytes, but socket.request.max.bytes is %2. The broker closed the connection.</source>
      <translation>A requisição tem %1 bytes, mas socket.request.max.bytes é %2. O broker fechou a conexão.</translation>
    </message>
    <message>
      <source>The request names another cluster.</source>
      <translation>A requisição cita outro cluster.</translation>
    </message>
    <message>
      <source>The schema is incompatible with an earlier one of '%1', under %2. %3</source>
      <translation>O schema é incompatível com um anterior de '%1', no nível %2. %L3</translation>
    </message>
    <message>
      <source>The schema is invalid.</source>
      <translation>O schema é inválido.</translation>
    </message>
    <message>
      <source>The schema is too large. %1</source>
      <translation>O schema é grande demais. %L1</translation>
    </message>
    <message>
      <source>The schemas are too large to compare.</source>
      <translation>Os schemas são grandes demais para comparar.</translation>
    </message>
    <message>
      <source>The search was cancelled.</source>
      <translation>A busca foi cancelada.</translation>
    </message>
    <message>
      <source>The session that had acquired the records has ended.</source>
      <translation>A sessão que tinha adquirido os registros terminou.</translation>
    </message>
    <message>
      <source>The set of controllers cannot change, since kraft.version is 0.</source>
      <translation>O conjunto de controllers não pode mudar, pois kraft.version é 0.</translation>
    </message>
    <message>
      <source>The setting 'output.topic' is missing.</source>
      <translation>Falta a configuração 'output.topic'.</translation>
    </message>
    <message>
      <source>The setting 'topic' is missing.</source>
      <translation>Falta a configuração 'topic'.</translation>
    </message>
    <message>
      <source>The share group has no state for this partition.</source>
      <translation>O share group não tem estado para esta partição.</translation>
    </message>
    <message>
      <source>The share group's start offset has been set since.</source>
      <translation>O offset inicial do share group foi redefinido desde então.</translation>
    </message>
    <message>
      <source>The simulator runs no programs of yours. Crash or hang a built-in application instead.</source>
      <translation>O simulador não roda programas seus. Derrube ou trave uma aplicação embutida.</translation>
    </message>
    <message>
      <source>The simulator's clients have no processes. Choose one by its client id.</source>
      <translation>Os clientes do simulador não têm processos. Escolha um pelo id de cliente.</translation>
    </message>
    <message>
      <source>The size of %1 is above 2 GiB.</source>
      <translation>O tamanho de %1 passa de 2 GiB.</translation>
    </message>
    <message>
      <source>The size of %1 is no count of bytes.</source>
      <translation>O tamanho de %1 não é um número de bytes.</translation>
    </message>
    <message>
      <source>The step's own Action does not reach its 'goal' within a second.</source>
      <translation>A ação do próprio passo não atinge seu 'goal' em um segundo.</translation>
    </message>
    <message>
      <source>The steps of an incident have no 'prompt', 'ask' or 'at'.</source>
      <translation>Os passos de um incidente não têm 'prompt', 'ask' nem 'at'.</translation>
    </message>
    <message>
      <source>The supervisor could not start: %1</source>
      <translation>O supervisor não conseguiu iniciar: %L1</translation>
    </message>
    <message>
      <source>The supervisor failed, and its cluster has ended: %1</source>
      <translation>O supervisor falhou, e o cluster dele terminou: %L1</translation>
    </message>
    <message>
      <source>The supervisor of %1 does not answer. If it is suspended, resume it; otherwise try again.</source>
      <translation>O supervisor de %1 não responde. Se ele está suspenso, retome-o; senão, tente de novo.</translation>
    </message>
    <message>
      <source>The supervisor of %1 has ended, and its cluster with it.</source>
      <translation>O supervisor de %1 terminou, e o cluster com ele.</translation>
    </message>
    <message>
      <source>The term '%1' is given twice. Keep one.</source>
      <translation>O termo '%1' aparece duas vezes. Deixe só uma.</translation>
    </message>
    <message>
      <source>The term '%1' needs 'name', 'forms' and 'means' in both 'en' and 'pt_BR'.</source>
      <translation>O termo '%1' precisa de 'name', 'forms' e 'means' em 'en' e em 'pt_BR'.</translation>
    </message>
    <message>
      <source>The text to look for is too long.</source>
      <translation>O texto procurado é longo demais.</translation>
    </message>
    <message>
      <source>The topic %1 already has %2 partition(s), and can only grow.</source>
      <translation>O número de partições do tópico %1 já é %2, e só pode crescer.</translation>
    </message>
    <message>
      <source>The topic %1 does not exist.</source>
      <translation>O tópico %1 não existe.</translation>
    </message>
    <message>
      <source>The topic %1 has no partition %2.</source>
      <translation>O tópico %1 não tem a partição %2.</translation>
    </message>
    <message>
      <source>The topic %1 was deleted.</source>
      <translation>O tópico %1 foi excluído.</translation>
    </message>
    <message>
      <source>The topology cannot set the number of partitions of changelog %1.</source>
      <translation>A topologia não pode definir o número de partições do changelog %1.</translation>
    </message>
    <message>
      <source>The topology has %1 tasks, and a group can have at most %2.</source>
      <translation>A topologia tem %1 tarefas, e um grupo pode ter no máximo %2.</translation>
    </message>
    <message>
      <source>The topology has no subtopology %1.</source>
      <translation>A topologia não tem a subtopologia %1.</translation>
    </message>
    <message>
      <source>The topology names '%1', which is no valid topic name.</source>
      <translation>A topologia cita '%1', que não é um nome de tópico válido.</translation>
    </message>
    <message>
      <source>The transaction coordinator could not confirm the partition.</source>
      <translation>O coordenador de transações não conseguiu confirmar a partição.</translation>
    </message>
    <message>
      <source>The transaction must be aborted. %1</source>
      <translation>A transação precisa ser abortada. %L1</translation>
    </message>
    <message>
      <source>The transaction's coordinator answered %1.</source>
      <translation>O coordenador da transação respondeu %1.</translation>
    </message>
    <message>
      <source>The two languages of '%1' hold different figures.</source>
      <translation>Os dois idiomas de '%1' têm medidas diferentes.</translation>
    </message>
    <message>
      <source>The type of upgrade is unknown.</source>
      <translation>O tipo de atualização é desconhecido.</translation>
    </message>
    <message>
      <source>The vitrinectl beside this program is of another build, or could not start. Build or install Vitrine again.</source>
      <translation>O vitrinectl ao lado deste programa é de outro build, ou não conseguiu iniciar. Compile ou instale o Vitrine de novo.</translation>
    </message>
    <message>
      <source>The wrong choice %1 needs a 'why'.</source>
      <translation>A alternativa errada %1 precisa de um 'why'.</translation>
    </message>
    <message>
      <source>There are %1 applications, which is the limit. Remove one first.</source>
      <translation>Há %1 aplicações, que é o limite. Remova uma primeiro.</translation>
    </message>
    <message>
      <source>There are: %1.</source>
      <translation>Existem: %1.</translation>
    </message>
    <message>
      <source>There is a stray comma here, or one '---' too many. Remove it.</source>
      <translation>Há uma vírgula solta aqui, ou um '---' a mais. Remova isso.</translation>
    </message>
    <message>
      <source>There is no %1 '%2'. %3</source>
      <translation>Não existe %L1 '%2'. %L3</translation>
    </message>
    <message>
      <source>There is no active controller.</source>
      <translation>Não há controller ativo.</translation>
    </message>
    <message>
      <source>There is no active controller. Start the controllers first.</source>
      <translation>Não há controller ativo. Inicie os controllers primeiro.</translation>
    </message>
    <message>
      <source>There is no application '%1'. %2</source>
      <translation>Não existe aplicação '%1'. %L2</translation>
    </message>
    <message>
      <source>There is no broker '%1'.</source>
      <translation>Não existe o broker '%1'.</translation>
    </message>
    <message>
      <source>There is no checkpoint '%1'. `vitrinectl checkpoint list` names them.</source>
      <translation>Não existe o checkpoint '%1'. `vitrinectl checkpoint list` lista os que existem.</translation>
    </message>
    <message>
      <source>There is no feature named %1.</source>
      <translation>Não existe um recurso chamado %1.</translation>
    </message>
    <message>
      <source>There is no group '%1'.</source>
      <translation>Não existe o grupo '%1'.</translation>
    </message>
    <message>
      <source>There is no node %1. The nodes are %2.</source>
      <translation>Não existe o nó %1. Os nós são %2.</translation>
    </message>
    <message>
      <source>There is no partition %1.</source>
      <translation>Não existe a partição %1.</translation>
    </message>
    <message>
      <source>There is no partition '%1'.</source>
      <translation>Não existe a partição '%1'.</translation>
    </message>
    <message>
      <source>There is no share group '%1'.</source>
      <translation>Não existe o share group '%1'.</translation>
    </message>
    <message>
      <source>There is no such topic or partition.</source>
      <translation>Não existe esse tópico ou essa partição.</translation>
    </message>
    <message>
      <source>There is no topic %1.</source>
      <translation>Não existe o tópico %1.</translation>
    </message>
    <message>
      <source>There is no topic '%1'. Check its spelling.</source>
      <translation>Não existe o tópico '%1'. Confira a grafia.</translation>
    </message>
    <message>
      <source>There is no topic '%1'. `vitrinectl topics list` names them.</source>
      <translation>Não existe o tópico '%1'. `vitrinectl topics list` lista os que existem.</translation>
    </message>
    <message>
      <source>There is no transactional id '%1'.</source>
      <translation>Não existe o id transacional '%1'.</translation>
    </message>
    <message>
      <source>There is no type '%1'. Define it before it is used, or add a reference.</source>
      <translation>Não existe o tipo '%1'. Defina-o antes de usá-lo, ou acrescente uma referência.</translation>
    </message>
    <message>
      <source>There is none.</source>
      <translation>Não há nenhum.</translation>
    </message>
    <message>
      <source>These internal topics do not exist yet: %1.</source>
      <translation>Estes tópicos internos ainda não existem: %1.</translation>
    </message>
    <message>
      <source>These source topics do not exist: %1.</source>
      <translation>Estes tópicos de origem não existem: %1.</translation>
    </message>
    <message>
      <source>This broker does not store descriptions of topologies.</source>
      <translation>Este broker não guarda descrições de topologias.</translation>
    </message>
    <message>
      <source>This broker holds no locks of the group in this partition.</source>
      <translation>Este broker não tem locks do grupo nesta partição.</translation>
    </message>
    <message>
      <source>This cluster has seen no client with the id %1.</source>
      <translation>Este cluster não viu nenhum cliente com o id %1.</translation>
    </message>
    <message>
      <source>This cluster is attached read-only. Unlock it first.</source>
      <translation>Este cluster está conectado somente para leitura. Desbloqueie-o primeiro.</translation>
    </message>
    <message>
      <source>This controller does not lead the quorum.</source>
      <translation>Este controller não lidera o quórum.</translation>
    </message>
    <message>
      <source>This controller is not the active one.</source>
      <translation>Este controller não é o ativo.</translation>
    </message>
    <message>
      <source>This happens only when the learner does what the prompts ask.</source>
      <translation>Isso só acontece quando o aluno faz o que é pedido.</translation>
    </message>
    <message>
      <source>This is a broker's endpoint.</source>
      <translation>Este é o endpoint de um broker.</translation>
    </message>
    <message>
      <source>This is a controller's endpoint.</source>
      <translation>Este é o endpoint de um controller.</translation>
    </message>
    <message>
      <source>This is not UTF-8 text. Save the file as UTF-8.</source>
      <translation>Isto não é texto em UTF-8. Salve o arquivo como UTF-8.</translation>
    </message>
    <message>
      <source>This is not YAML: %1. Indent with spaces, and put text in quotes if it holds ': ' or starts with '{'.</source>
      <translation>Isto não é YAML: %L1. Indente com espaços, e ponha um texto entre aspas se ele contém ': ' ou começa com '{'.</translation>
    </message>
    <message>
      <source>This is not a file of a student's results.</source>
      <translation>Este não é um arquivo de resultados de um aluno.</translation>
    </message>
    <message>
      <source>This listener does not use SASL. Change security.protocol.</source>
      <translation>Este listener não usa SASL. Mude security.protocol.</translation>
    </message>
    <message>
      <source>This machine has no user '%1'. Give --allow-users the names or numbers of its users, or all, or none.</source>
      <translation>Esta máquina não tem o usuário '%1'. Dê a --allow-users os nomes ou números de seus usuários, ou all, ou none.</translation>
    </message>
    <message>
      <source>This member does not hold offset %1. Its lock may have run out.</source>
      <translation>Este membro não retém o offset %1. O seu lock pode ter expirado.</translation>
    </message>
    <message>
      <source>This node is no controller.</source>
      <translation>Este nó não é um controller.</translation>
    </message>
    <message>
      <source>This topic is listed twice. Keep one.</source>
      <translation>Este tópico aparece duas vezes. Deixe só uma.</translation>
    </message>
    <message>
      <source>This version of the request has no such type of coordinator.</source>
      <translation>Esta versão da requisição não tem esse tipo de coordenador.</translation>
    </message>
    <message>
      <source>This was expected to fail, but it was done.</source>
      <translation>Esperava-se que isto falhasse, mas deu certo.</translation>
    </message>
    <message>
      <source>This would be version %1, not %2.</source>
      <translation>Esta seria a versão %1, e não a %2.</translation>
    </message>
    <message>
      <source>Timestamp %1 is further from the broker's time, %2, than the topic's message.timestamp.%3.max.ms allows.</source>
      <translation>O timestamp %1 está mais longe do horário do broker, %2, do que o message.timestamp.%3.max.ms do tópico permite.</translation>
    </message>
    <message>
      <source>To release, reject or renew a record, it needs share.acknowledgement.mode=explicit.</source>
      <translation>Para liberar, rejeitar ou renovar um registro, ele precisa de share.acknowledgement.mode=explicit.</translation>
    </message>
    <message>
      <source>Too many open files</source>
      <translation>há arquivos abertos demais</translation>
    </message>
    <message>
      <source>Topic %1 cannot have a negative number of partitions.</source>
      <translation>O tópico %1 não pode ter um número negativo de partições.</translation>
    </message>
    <message>
      <source>Topic %1 has %2 partitions, but the topology needs %3.</source>
      <translation>O tópico %1 tem %2 partições, mas a topologia precisa de %3.</translation>
    </message>
    <message>
      <source>Topic %1 has no partition %2. Its partitions are 0 to %3.</source>
      <translation>O tópico %1 não tem a partição %2. As partições dele vão de 0 a %3.</translation>
    </message>
    <message>
      <source>Topic %1:</source>
      <translation>Tópico %1:</translation>
    </message>
    <message>
      <source>Topic '%1' already exists.</source>
      <translation>O tópico '%1' já existe.</translation>
    </message>
    <message>
      <source>Topic '%1' collides with existing topic: %2</source>
      <translation>O tópico '%1' colide com um tópico que já existe: %2</translation>
    </message>
    <message>
      <source>Topic '%1' has no partition %2. Choose from 0 to %3.</source>
      <translation>O tópico '%1' não tem a partição %2. Escolha de 0 a %3.</translation>
    </message>
    <message>
      <source>Topic '%1' was created, but some of its partitions have no leader.</source>
      <translation>O tópico '%1' foi criado, mas algumas de suas partições não têm líder.</translation>
    </message>
    <message>
      <source>Topic deletion is disabled by delete.topic.enable.</source>
      <translation>A exclusão de tópicos está desativada por delete.topic.enable.</translation>
    </message>
    <message>
      <source>Topic name '%1' is invalid: use only ASCII letters, digits, '.', '_' and '-'.</source>
      <translation>O nome de tópico '%1' é inválido: use só letras ASCII, dígitos, '.', '_' e '-'.</translation>
    </message>
    <message>
      <source>TopicPartitions must be empty when (re-)joining.</source>
      <translation>TopicPartitions deve ser vazio ao entrar ou reentrar no grupo.</translation>
    </message>
    <message>
      <source>Two subtopologies have the id %1.</source>
      <translation>Duas subtopologias têm o id %1.</translation>
    </message>
    <message>
      <source>Unable to replicate the partition %1 time(s): %2.</source>
      <translation>Não é possível dar %1 réplica(s) à partição: %L2.</translation>
    </message>
    <message>
      <source>Unexpected broker id, expected %1 or empty string, but received %2</source>
      <translation>Id de broker inesperado: esperava-se %1 ou um texto vazio, mas veio %2</translation>
    </message>
    <message>
      <source>Unknown group config name: %1</source>
      <translation>Configuração de grupo desconhecida: %1</translation>
    </message>
    <message>
      <source>Unknown setting %1. %2</source>
      <translation>A configuração %1 é desconhecida. %L2</translation>
    </message>
    <message>
      <source>Unknown topic config name: %1</source>
      <translation>Configuração de tópico desconhecida: %1</translation>
    </message>
    <message>
      <source>Use one of: %1.</source>
      <translation>Use um destes: %1.</translation>
    </message>
    <message>
      <source>Use the name of one of Kafka's broker or topic settings.</source>
      <translation>Use o nome de uma das configurações de broker ou de tópico do Kafka.</translation>
    </message>
    <message>
      <source>Use the name that it was issued for.</source>
      <translation>Use o nome para o qual ele foi emitido.</translation>
    </message>
    <message>
      <source>Version %1 cannot read it. %2</source>
      <translation>A versão %1 não consegue lê-lo. %L2</translation>
    </message>
    <message>
      <source>Version %1 not found.</source>
      <translation>A versão %1 não foi encontrada.</translation>
    </message>
    <message>
      <source>Version %1 of '%2' is a %3 schema, and Vitrine reads only Avro.</source>
      <translation>A versão %1 de '%2' é um schema %3, e o Vitrine só lê Avro.</translation>
    </message>
    <message>
      <source>Version %1 of '%2' is referred to by the schemas %3.</source>
      <translation>A versão %1 de '%2' é referenciada pelos schemas %3.</translation>
    </message>
    <message>
      <source>Vitrine alters only the configs of topics, brokers and groups.</source>
      <translation>O Vitrine só altera as configurações de tópicos, brokers e grupos.</translation>
    </message>
    <message>
      <source>Vitrine describes only the configs of topics, brokers and groups.</source>
      <translation>O Vitrine só descreve as configurações de tópicos, brokers e grupos.</translation>
    </message>
    <message>
      <source>Vitrine does not know this API.</source>
      <translation>O Vitrine não conhece esta API.</translation>
    </message>
    <message>
      <source>Vitrine only reads an attached cluster's schemas. Use its registry's own tools.</source>
      <translation>O Vitrine só lê os schemas de um cluster conectado. Use as ferramentas do registry dele.</translation>
    </message>
    <message>
      <source>Vitrine supports only level %1 of %2.</source>
      <translation>O Vitrine só aceita o nível %1 de %2.</translation>
    </message>
    <message>
      <source>Vitrine's registry always checks new schemas. Leave 'validateNewSchemas' out.</source>
      <translation>O registry do Vitrine sempre verifica os novos schemas. Tire 'validateNewSchemas'.</translation>
    </message>
    <message>
      <source>Vitrine's registry does not support '%1'. Leave it out.</source>
      <translation>O registry do Vitrine não aceita '%1'. Tire isso.</translation>
    </message>
    <message>
      <source>Vitrine's registry has no contexts. Give a subject that does not start with ':.'.</source>
      <translation>O registry do Vitrine não tem contextos. Dê um subject que não comece com ':.'.</translation>
    </message>
    <message>
      <source>Vitrine's registry has no import mode, and gives each 'id' itself. Leave it out.</source>
      <translation>O registry do Vitrine não tem modo de importação, e escolhe cada 'id' por conta própria. Tire esse campo.</translation>
    </message>
    <message>
      <source>Vitrine's registry takes only AVRO schemas, not %1.</source>
      <translation>O registry do Vitrine só aceita schemas AVRO, e não %1.</translation>
    </message>
    <message>
      <source>Waited %1 for %2.%3</source>
      <translation>Esperou %1 por %2.%L3</translation>
    </message>
    <message>
      <source>With %1: %2</source>
      <translation>Com %1: %L2</translation>
    </message>
    <message>
      <source>With a manual partition assignment, the replication factor and the number of partitions must be -1.</source>
      <translation>Com uma atribuição manual de partições, o fator de replicação e o número de partições devem ser -1.</translation>
    </message>
    <message>
      <source>With a transactional.id, offsets are committed in the transaction. Leave 'commit' out.</source>
      <translation>Com um transactional.id, os offsets são commitados na transação. Tire 'commit'.</translation>
    </message>
    <message>
      <source>With commit=before, it accepts each record at once, and has none to release, reject or renew.</source>
      <translation>Com commit=before, ele aceita cada registro na hora, e não tem nenhum para liberar, rejeitar ou renovar.</translation>
    </message>
    <message>
      <source>With its references, it is nested too deeply.</source>
      <translation>Com suas referências, ele fica aninhado demais.</translation>
    </message>
    <message>
      <source>With the cause '%1' (seed %2): %3</source>
      <translation>Com a causa '%1' (seed %2): %L3</translation>
    </message>
    <message>
      <source>Without 'input', the program is a producer, and writes its own records. Add 'input', or remove '%1'.</source>
      <translation>Sem 'input', o programa é um produtor, e escreve seus próprios registros. Acrescente 'input', ou remova '%1'.</translation>
    </message>
    <message>
      <source>Write numbers in full, with a decimal point and no mark between thousands.</source>
      <translation>Escreva os números por inteiro, com ponto decimal e sem separador de milhares.</translation>
    </message>
    <message>
      <source>a UUID</source>
      <translation>um UUID</translation>
    </message>
    <message>
      <source>a backup</source>
      <translation>um backup</translation>
    </message>
    <message>
      <source>a batch holds more records than its header says</source>
      <translation>um lote contém mais registros do que seu cabeçalho diz</translation>
    </message>
    <message>
      <source>a cause</source>
      <translation>a cause</translation>
    </message>
    <message>
      <source>a chapter</source>
      <translation>a chapter</translation>
    </message>
    <message>
      <source>a controller too</source>
      <translation>também um controller</translation>
    </message>
    <message>
      <source>a copy of %1 beside it</source>
      <translation>uma cópia de %1, que está ao lado dele</translation>
    </message>
    <message>
      <source>a date such as 2026-03-01</source>
      <translation>uma data como 2026-03-01</translation>
    </message>
    <message>
      <source>a decimal</source>
      <translation>um decimal</translation>
    </message>
    <message>
      <source>a decimal with up to %1 digits before the point and %2 after it</source>
      <translation>um decimal com até %1 dígitos antes do ponto e %2 depois</translation>
    </message>
    <message>
      <source>a duration such as P1M2DT3.500S</source>
      <translation>uma duração como P1M2DT3.500S</translation>
    </message>
    <message>
      <source>a field that must have a value is null</source>
      <translation>um campo que precisa de valor é nulo</translation>
    </message>
    <message>
      <source>a member's subscription or assignment is malformed</source>
      <translation>a assinatura ou a atribuição de um membro está malformada</translation>
    </message>
    <message>
      <source>a message of %1 bytes is larger than the limit of %2</source>
      <translation>uma mensagem de %1 bytes passa do limite de %2</translation>
    </message>
    <message>
      <source>a name of 1 to %1 bytes</source>
      <translation>um nome de 1 a %1 bytes</translation>
    </message>
    <message>
      <source>a number has more than 64 bits</source>
      <translation>um número tem mais de 64 bits</translation>
    </message>
    <message>
      <source>a record batch has a damaged header, or is not of version 2</source>
      <translation>um lote de registros tem o cabeçalho danificado, ou não é da versão 2</translation>
    </message>
    <message>
      <source>a record has more than a million headers</source>
      <translation>um registro tem mais de um milhão de headers</translation>
    </message>
    <message>
      <source>a record header has no key</source>
      <translation>um header de registro não tem chave</translation>
    </message>
    <message>
      <source>a record's length does not match its fields</source>
      <translation>o tamanho de um registro não corresponde a seus campos</translation>
    </message>
    <message>
      <source>a request, such as offset-commit</source>
      <translation>uma requisição, como offset-commit</translation>
    </message>
    <message>
      <source>a response matches no request</source>
      <translation>uma resposta não corresponde a nenhuma requisição</translation>
    </message>
    <message>
      <source>a rewind needs at least one partition</source>
      <translation>para rebobinar, é preciso pelo menos uma partição</translation>
    </message>
    <message>
      <source>a segment is damaged</source>
      <translation>um segmento está danificado</translation>
    </message>
    <message>
      <source>a step</source>
      <translation>a step</translation>
    </message>
    <message>
      <source>a string is longer than 32,767 bytes</source>
      <translation>uma string tem mais de 32.767 bytes</translation>
    </message>
    <message>
      <source>a term</source>
      <translation>a term</translation>
    </message>
    <message>
      <source>a time such as 12:30:00.%1</source>
      <translation>um horário como 12:30:00.%1</translation>
    </message>
    <message>
      <source>a time such as 2026-03-01T12:30:00.%1Z</source>
      <translation>um horário como 2026-03-01T12:30:00.%1Z</translation>
    </message>
    <message>
      <source>a time without a zone, such as 2026-03-01T12:30:00.%1</source>
      <translation>um horário sem fuso, como 2026-03-01T12:30:00.%1</translation>
    </message>
    <message>
      <source>a transaction has an unknown state</source>
      <translation>uma transação tem um estado desconhecido</translation>
    </message>
    <message>
      <source>a transaction is open</source>
      <translation>uma transação está aberta</translation>
    </message>
    <message>
      <source>a varint is longer than ten bytes</source>
      <translation>um varint tem mais de dez bytes</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
      <source>abort</source>
      <translation>abortar</translation>
    </message>
    <message>
      <source>abort.percent needs a transactional.id.</source>
      <translation>abort.percent precisa de um transactional.id.</translation>
    </message>
    <message>
      <source>about its groups</source>
      <translation>seus grupos</translation>
    </message>
    <message>
      <source>about its quorum</source>
      <translation>seu quórum</translation>
    </message>
    <message>
      <source>about its transactions</source>
      <translation>suas transações</translation>
    </message>
    <message>
      <source>about some groups</source>
      <translation>alguns grupos</translation>
    </message>
    <message>
      <source>active controller</source>
      <translation>active controller</translation>
    </message>
    <message>
      <source>all brokers are fenced</source>
      <translation>todos os brokers estão barrados</translation>
    </message>
    <message>
      <source>an array has more elements than the message has bytes</source>
      <translation>um array tem mais elementos do que a mensagem tem bytes</translation>
    </message>
    <message>
      <source>an error, such as NOT_ENOUGH_REPLICAS</source>
      <translation>um erro, como NOT_ENOUGH_REPLICAS</translation>
    </message>
    <message>
      <source>an offset cannot be negative</source>
      <translation>um offset não pode ser negativo</translation>
    </message>
    <message>
      <source>an unknown one</source>
      <translation>um desconhecido</translation>
    </message>
    <message>
      <source>another Vitrine cluster</source>
      <translation>outro cluster do Vitrine</translation>
    </message>
    <message>
      <source>another process's files are only read</source>
      <translation>os arquivos de outro processo são só para leitura</translation>
    </message>
    <message>
      <source>another program</source>
      <translation>outro programa</translation>
    </message>
    <message>
      <source>application</source>
      <translation>aplicação</translation>
    </message>
    <message>
      <source>begin a transaction</source>
      <translation>começar uma transação</translation>
    </message>
    <message>
      <source>bootstrap.servers is missing. Give a broker's address, such as kafka:9092.</source>
      <translation>Falta bootstrap.servers. Dê o endereço de um broker, como kafka:9092.</translation>
    </message>
    <message>
      <source>built-in producer or group</source>
      <translation>produtor embutido ou grupo</translation>
    </message>
    <message>
      <source>busy members</source>
      <translation>busy members</translation>
    </message>
    <message>
      <source>cached bytes</source>
      <translation>cached bytes</translation>
    </message>
    <message>
      <source>cannot %1 %2: %3</source>
      <translation>não é possível %L1 %2: %L3</translation>
    </message>
    <message>
      <source>cannot create</source>
      <translation>não é possível criar</translation>
    </message>
    <message>
      <source>cannot listen on %1: %2</source>
      <translation>não é possível escutar em %1: %L2</translation>
    </message>
    <message>
      <source>cannot open %1: %2</source>
      <translation>não é possível abrir %1: %L2</translation>
    </message>
    <message>
      <source>cannot overwrite %1: no such file</source>
      <translation>não é possível sobrescrever %1: o arquivo não existe</translation>
    </message>
    <message>
      <source>cannot read %1: %2</source>
      <translation>não é possível ler %1: %L2</translation>
    </message>
    <message>
      <source>cannot rename</source>
      <translation>não é possível renomear</translation>
    </message>
    <message>
      <source>cannot rename %1: no such file</source>
      <translation>não é possível renomear %1: o arquivo não existe</translation>
    </message>
    <message>
      <source>cannot sync</source>
      <translation>não é possível sincronizar</translation>
    </message>
    <message>
      <source>cannot write</source>
      <translation>não é possível escrever</translation>
    </message>
    <message>
      <source>cannot write: No space left on device</source>
      <translation>não é possível escrever: não há espaço no dispositivo</translation>
    </message>
    <message>
      <source>certificate has expired</source>
      <translation>o certificado expirou</translation>
    </message>
    <message>
      <source>choose other ports with %1 (%1 0 picks free ones)</source>
      <translation>escolha outras portas com %1 (%1 0 escolhe portas livres)</translation>
    </message>
    <message>
      <source>client</source>
      <translation>cliente</translation>
    </message>
    <message>
      <source>cold read time</source>
      <translation>cold read time</translation>
    </message>
    <message>
      <source>commit</source>
      <translation>commitar</translation>
    </message>
    <message>
      <source>consumer</source>
      <translation>consumidor</translation>
    </message>
    <message>
      <source>copying cpu</source>
      <translation>copying cpu</translation>
    </message>
    <message>
      <source>create</source>
      <translation>criar</translation>
    </message>
    <message>
      <source>def input: empty; def inputs: empty; def input_filename: null; . as [$value, $key, $headers, $partition, $offset, $timestamp] | $value |</source>
      <translation>def input: empty; def inputs: empty; def input_filename: null; . as [$value, $key, $headers, $partition, $offset, $timestamp] | $value |</translation>
    </message>
    <message>
      <source>delete</source>
      <translation>excluir</translation>
    </message>
    <message>
      <source>delivery count</source>
      <translation>delivery count</translation>
    </message>
    <message>
      <source>delivery limit</source>
      <translation>delivery limit</translation>
    </message>
    <message>
      <source>doctor errors</source>
      <translation>doctor errors</translation>
    </message>
    <message>
      <source>doctor warnings</source>
      <translation>doctor warnings</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vazio</translation>
    </message>
    <message>
      <source>end of map flow not found</source>
      <translation>falta fechar um '{'</translation>
    </message>
    <message>
      <source>end of map not found</source>
      <translation>o fim de um mapa não foi encontrado</translation>
    </message>
    <message>
      <source>end of sequence flow not found</source>
      <translation>falta fechar um '['</translation>
    </message>
    <message>
      <source>end of sequence not found</source>
      <translation>o fim de uma lista não foi encontrado</translation>
    </message>
    <message>
      <source>events of</source>
      <translation>events of</translation>
    </message>
    <message>
      <source>expired locks</source>
      <translation>expired locks</translation>
    </message>
    <message>
      <source>fetch sessions</source>
      <translation>fetch sessions</translation>
    </message>
    <message>
      <source>findings of</source>
      <translation>findings of</translation>
    </message>
    <message>
      <source>finds no active controller</source>
      <translation>não encontra um controller ativo</translation>
    </message>
    <message>
      <source>finished in window</source>
      <translation>finished in window</translation>
    </message>
    <message>
      <source>fired faults</source>
      <translation>fired faults</translation>
    </message>
    <message>
      <source>for a lab without 'input'</source>
      <translation>para um laboratório sem 'input'</translation>
    </message>
    <message>
      <source>group</source>
      <translation>grupo</translation>
    </message>
    <message>
      <source>group.consumer.migration.policy forbids that</source>
      <translation>group.consumer.migration.policy proíbe isso</translation>
    </message>
    <message>
      <source>has a partition whose brokers are all fenced or shutting down</source>
      <translation>tem uma partição cujos brokers estão todos barrados ou parando</translation>
    </message>
    <message>
      <source>has a partition with %1 replica(s), but the others have %2</source>
      <translation>tem uma partição com %1 réplica(s), mas as outras têm %2</translation>
    </message>
    <message>
      <source>has an empty replica list</source>
      <translation>tem uma lista de réplicas vazia</translation>
    </message>
    <message>
      <source>held records</source>
      <translation>held records</translation>
    </message>
    <message>
      <source>held requests</source>
      <translation>held requests</translation>
    </message>
    <message>
      <source>high watermark</source>
      <translation>high watermark</translation>
    </message>
    <message>
      <source>hostname mismatch</source>
      <translation>o nome do host não confere</translation>
    </message>
    <message>
      <source>idle members</source>
      <translation>idle members</translation>
    </message>
    <message>
      <source>illegal EOF in scalar</source>
      <translation>o arquivo termina no meio de um texto</translation>
    </message>
    <message>
      <source>illegal block entry</source>
      <translation>há um item de lista fora do lugar</translation>
    </message>
    <message>
      <source>illegal map value</source>
      <translation>há um ':' fora do lugar</translation>
    </message>
    <message>
      <source>illegal tab when looking for indentation</source>
      <translation>há uma tabulação na indentação</translation>
    </message>
    <message>
      <source>in '%1'</source>
      <translation>em '%1'</translation>
    </message>
    <message>
      <source>initialise again</source>
      <translation>inicializar de novo</translation>
    </message>
    <message>
      <source>is damaged. Replace</source>
      <translation>está danificado. Substitua</translation>
    </message>
    <message>
      <source>is missing. Replace</source>
      <translation>está ausente. Substitua</translation>
    </message>
    <message>
      <source>is still fenced</source>
      <translation>ainda está barrado</translation>
    </message>
    <message>
      <source>is still reading its logs</source>
      <translation>ainda está lendo seus logs</translation>
    </message>
    <message>
      <source>it did not stop cleanly within %1 s, and was killed</source>
      <translation>ele não parou de forma limpa em %1 s, e foi morto</translation>
    </message>
    <message>
      <source>it ended on signal %1 (%2)</source>
      <translation>ele terminou com o sinal %1 (%2)</translation>
    </message>
    <message>
      <source>it ended with status %1</source>
      <translation>ele terminou com o status %1</translation>
    </message>
    <message>
      <source>it has more members than group.consumer.max.size allows</source>
      <translation>ele tem mais membros do que group.consumer.max.size permite</translation>
    </message>
    <message>
      <source>it has too many connections for its limit of %1 open files; raise `ulimit -n`, and start the cluster again</source>
      <translation>ele tem conexões demais para seu limite de %1 arquivos abertos; aumente `ulimit -n`, e inicie o cluster de novo</translation>
    </message>
    <message>
      <source>it holds a zero byte</source>
      <translation>contém um byte zero</translation>
    </message>
    <message>
      <source>it is nested more than 100 levels deep</source>
      <translation>tem mais de 100 níveis de aninhamento</translation>
    </message>
    <message>
      <source>it is not UTF-8</source>
      <translation>não é UTF-8</translation>
    </message>
    <message>
      <source>it must be *, or pairs of a partition and a broker, as in 0:1,0:2</source>
      <translation>deve ser *, ou pares de partição e broker, como em 0:1,0:2</translation>
    </message>
    <message>
      <source>it must be -1, or from 1 to 9</source>
      <translation>deve ser -1, ou de 1 a 9</translation>
    </message>
    <message>
      <source>it must be a number</source>
      <translation>deve ser um número</translation>
    </message>
    <message>
      <source>it must be a whole number of at most %1 bits</source>
      <translation>deve ser um número inteiro de no máximo %1 bits</translation>
    </message>
    <message>
      <source>it must be at least %1</source>
      <translation>deve ser pelo menos %1</translation>
    </message>
    <message>
      <source>it must be at most %1</source>
      <translation>deve ser no máximo %1</translation>
    </message>
    <message>
      <source>it must be earliest, latest, or a length of time such as by_duration:PT2H30M</source>
      <translation>deve ser earliest, latest ou uma duração, como by_duration:PT2H30M</translation>
    </message>
    <message>
      <source>it must be from 0 to 4</source>
      <translation>deve ser de 0 a 4</translation>
    </message>
    <message>
      <source>it must be one of: %1</source>
      <translation>deve ser um destes: %1</translation>
    </message>
    <message>
      <source>it must be true or false</source>
      <translation>deve ser true ou false</translation>
    </message>
    <message>
      <source>it must include classic</source>
      <translation>deve incluir classic</translation>
    </message>
    <message>
      <source>it must not be empty</source>
      <translation>não pode ficar vazio</translation>
    </message>
    <message>
      <source>it must not have an empty item</source>
      <translation>não pode ter um item vazio</translation>
    </message>
    <message>
      <source>it must not repeat an item</source>
      <translation>não pode repetir um item</translation>
    </message>
    <message>
      <source>it must not start with two underscores</source>
      <translation>não pode começar com dois sublinhados</translation>
    </message>
    <message>
      <source>it was broken off</source>
      <translation>foi interrompido</translation>
    </message>
    <message>
      <source>it was truncated meanwhile</source>
      <translation>ele foi truncado nesse meio-tempo</translation>
    </message>
    <message>
      <source>its CRC does not match</source>
      <translation>seu CRC não confere</translation>
    </message>
    <message>
      <source>its assignor sends data of its own, which would be lost</source>
      <translation>seu assignor envia dados próprios, que seriam perdidos</translation>
    </message>
    <message>
      <source>its directory %1 was deleted</source>
      <translation>o diretório dele, %1, foi excluído</translation>
    </message>
    <message>
      <source>its members are not consumers</source>
      <translation>seus membros não são consumidores</translation>
    </message>
    <message>
      <source>its supervisor has gone</source>
      <translation>o supervisor dele sumiu</translation>
    </message>
    <message>
      <source>jq cannot read the expression: %1.</source>
      <translation>O jq não consegue ler a expressão: %L1.</translation>
    </message>
    <message>
      <source>jq crashed on this expression.</source>
      <translation>O jq caiu com esta expressão.</translation>
    </message>
    <message>
      <source>jq would round %1, and so find other numbers too. Search for it as text instead.</source>
      <translation>O jq arredondaria %1, e assim acharia outros números também. Procure-o como texto.</translation>
    </message>
    <message>
      <source>last id</source>
      <translation>last id</translation>
    </message>
    <message>
      <source>last stable offset</source>
      <translation>last stable offset</translation>
    </message>
    <message>
      <source>lock</source>
      <translation>bloquear</translation>
    </message>
    <message>
      <source>lock time</source>
      <translation>lock time</translation>
    </message>
    <message>
      <source>log end</source>
      <translation>log end</translation>
    </message>
    <message>
      <source>log start</source>
      <translation>log start</translation>
    </message>
    <message>
      <source>log.cleaner.threads must be at least 1, and each needs more than 1 MiB of log.cleaner.dedupe.buffer.size.</source>
      <translation>log.cleaner.threads precisa ser pelo menos 1, e cada uma precisa de mais de 1 MiB de log.cleaner.dedupe.buffer.size.</translation>
    </message>
    <message>
      <source>log.cleanup.policy must not name a policy twice.</source>
      <translation>log.cleanup.policy não pode repetir uma política.</translation>
    </message>
    <message>
      <source>look for</source>
      <translation>procurar</translation>
    </message>
    <message>
      <source>lz4 blocks to be independent, and without a dictionary</source>
      <translation>que os blocos lz4 sejam independentes, e sem dicionário</translation>
    </message>
    <message>
      <source>lz4 data to be one frame</source>
      <translation>que os dados em lz4 sejam um só frame</translation>
    </message>
    <message>
      <source>max.connections.per.ip.overrides must be pairs such as host:100, and is needed if max.connections.per.ip is 0.</source>
      <translation>max.connections.per.ip.overrides precisa ter pares como host:100, e é obrigatório se max.connections.per.ip for 0.</translation>
    </message>
    <message>
      <source>metadata offset</source>
      <translation>metadata offset</translation>
    </message>
    <message>
      <source>min.compaction.lag.ms must not be above max.compaction.lag.ms.</source>
      <translation>min.compaction.lag.ms não pode ser maior que max.compaction.lag.ms.</translation>
    </message>
    <message>
      <source>min.insync.replicas can be set for a topic or for all brokers, but not for one broker.</source>
      <translation>min.insync.replicas pode ser definido para um tópico ou para todos os brokers, mas não para um só broker.</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>ausente</translation>
    </message>
    <message>
      <source>names broker %1 more than once</source>
      <translation>cita o broker %1 mais de uma vez</translation>
    </message>
    <message>
      <source>names broker %1, which is cordoned by cordoned.log.dirs</source>
      <translation>cita o broker %1, que está interditado por cordoned.log.dirs</translation>
    </message>
    <message>
      <source>names broker %1, which is not registered</source>
      <translation>cita o broker %1, que não está registrado</translation>
    </message>
    <message>
      <source>never fetched</source>
      <translation>never fetched</translation>
    </message>
    <message>
      <source>no host has that name</source>
      <translation>nenhum host tem esse nome</translation>
    </message>
    <message>
      <source>no transaction is open</source>
      <translation>nenhuma transação está aberta</translation>
    </message>
    <message>
      <source>node</source>
      <translation>nó</translation>
    </message>
    <message>
      <source>offline partitions</source>
      <translation>offline partitions</translation>
    </message>
    <message>
      <source>offset %1</source>
      <translation>offset %1</translation>
    </message>
    <message>
      <source>one of %1</source>
      <translation>um destes: %1</translation>
    </message>
    <message>
      <source>one request has batches of two transactional producers</source>
      <translation>uma requisição tem lotes de dois produtores transacionais</translation>
    </message>
    <message>
      <source>only %1 broker(s) are registered</source>
      <translation>só há %1 broker(s) registrado(s)</translation>
    </message>
    <message>
      <source>open</source>
      <translation>abrir</translation>
    </message>
    <message>
      <source>partition</source>
      <translation>partição</translation>
    </message>
    <message>
      <source>partitions below min isr</source>
      <translation>partitions below min isr</translation>
    </message>
    <message>
      <source>pick %1</source>
      <translation>pick %1</translation>
    </message>
    <message>
      <source>poll timeout</source>
      <translation>poll timeout</translation>
    </message>
    <message>
      <source>processor</source>
      <translation>processador</translation>
    </message>
    <message>
      <source>producer</source>
      <translation>produtor</translation>
    </message>
    <message>
      <source>quorum epoch</source>
      <translation>quorum epoch</translation>
    </message>
    <message>
      <source>read</source>
      <translation>ler</translation>
    </message>
    <message>
      <source>read time</source>
      <translation>read time</translation>
    </message>
    <message>
      <source>remote.storage.enable needs tiered storage, which Vitrine lacks.</source>
      <translation>remote.storage.enable precisa de armazenamento em camadas, que o Vitrine não tem.</translation>
    </message>
    <message>
      <source>rename</source>
      <translation>renomear</translation>
    </message>
    <message>
      <source>schema.registry.url must be an address such as https://registry:8081.</source>
      <translation>schema.registry.url deve ser um endereço como https://registry:8081.</translation>
    </message>
    <message>
      <source>second follower</source>
      <translation>second follower</translation>
    </message>
    <message>
      <source>second.topic is written outside any transaction. Leave it or transactional.id out.</source>
      <translation>second.topic é escrito fora de qualquer transação. Tire essa configuração ou transactional.id.</translation>
    </message>
    <message>
      <source>self-signed certificate</source>
      <translation>o certificado é autoassinado</translation>
    </message>
    <message>
      <source>self-signed certificate in certificate chain</source>
      <translation>há um certificado autoassinado na cadeia</translation>
    </message>
    <message>
      <source>send a record</source>
      <translation>enviar um registro</translation>
    </message>
    <message>
      <source>send offsets</source>
      <translation>enviar offsets</translation>
    </message>
    <message>
      <source>sendfile cpu</source>
      <translation>sendfile cpu</translation>
    </message>
    <message>
      <source>snappy's header to name version 1</source>
      <translation>que o cabeçalho do snappy indique a versão 1</translation>
    </message>
    <message>
      <source>some groups' offsets</source>
      <translation>os offsets de alguns grupos</translation>
    </message>
    <message>
      <source>some offsets</source>
      <translation>alguns offsets</translation>
    </message>
    <message>
      <source>some settings, so retention and min.insync.replicas may show wrongly</source>
      <translation>algumas configurações, então a retenção e min.insync.replicas podem aparecer errados</translation>
    </message>
    <message>
      <source>standby controller</source>
      <translation>standby controller</translation>
    </message>
    <message>
      <source>syntax error, unexpected $end</source>
      <translation>syntax error, unexpected $end</translation>
    </message>
    <message>
      <source>syntax error, unexpected %1</source>
      <translation>erro de sintaxe, não se esperava %1</translation>
    </message>
    <message>
      <source>syntax error, unexpected %1, expecting %2</source>
      <translation>erro de sintaxe, não se esperava %1, e sim %2</translation>
    </message>
    <message>
      <source>text/plain; version=0.0.4</source>
      <translation>text/plain; version=0.0.4</translation>
    </message>
    <message>
      <source>the %1 data is damaged</source>
      <translation>os dados em %1 estão danificados</translation>
    </message>
    <message>
      <source>the answer would hold more than a million settings</source>
      <translation>a resposta teria mais de um milhão de configurações</translation>
    </message>
    <message>
      <source>the assignment could not be stored: %1</source>
      <translation>a atribuição não pôde ser guardada: %1</translation>
    </message>
    <message>
      <source>the batch at offset %1 does not match its CRC</source>
      <translation>o lote no offset %1 não confere com seu CRC</translation>
    </message>
    <message>
      <source>the built-in client sends this request</source>
      <translation>o cliente embutido envia esta requisição</translation>
    </message>
    <message>
      <source>the cluster is not running</source>
      <translation>o cluster não está rodando</translation>
    </message>
    <message>
      <source>the data ends in the middle of a field</source>
      <translation>os dados terminam no meio de um campo</translation>
    </message>
    <message>
      <source>the file</source>
      <translation>the file</translation>
    </message>
    <message>
      <source>the last one</source>
      <translation>o último</translation>
    </message>
    <message>
      <source>the log of broker %1 is damaged</source>
      <translation>o log do broker %1 está danificado</translation>
    </message>
    <message>
      <source>the message has more than %1 array elements</source>
      <translation>a mensagem tem mais de %1 elementos de array</translation>
    </message>
    <message>
      <source>the metadata log has a record in an unknown frame</source>
      <translation>o log de metadados tem um registro em um formato desconhecido</translation>
    </message>
    <message>
      <source>the metadata log has a record of unknown type %1, version %2</source>
      <translation>o log de metadados tem um registro de tipo desconhecido %1, versão %2</translation>
    </message>
    <message>
      <source>the metadata log has an age that cannot be read</source>
      <translation>o log de metadados tem um envelhecimento que não pode ser lido</translation>
    </message>
    <message>
      <source>the metadata log is damaged</source>
      <translation>o log de metadados está danificado</translation>
    </message>
    <message>
      <source>the name of a topic, in letters, digits, '.', '_' and '-'</source>
      <translation>o nome de um tópico, com letras, dígitos, '.', '_' e '-'</translation>
    </message>
    <message>
      <source>the new offsets could not be committed:</source>
      <translation>os novos offsets não puderam ser commitados:</translation>
    </message>
    <message>
      <source>the new offsets could not be committed: %1</source>
      <translation>os novos offsets não puderam ser commitados: %1</translation>
    </message>
    <message>
      <source>the producer has not been initialised</source>
      <translation>o produtor não foi inicializado</translation>
    </message>
    <message>
      <source>the records expand to more than %1 bytes: send smaller batches</source>
      <translation>os registros descomprimidos passam de %1 bytes: envie lotes menores</translation>
    </message>
    <message>
      <source>the sizes of its logs</source>
      <translation>os tamanhos de seus logs</translation>
    </message>
    <message>
      <source>the transaction is being aborted</source>
      <translation>a transação está sendo abortada</translation>
    </message>
    <message>
      <source>the transaction is being committed</source>
      <translation>a transação está sendo commitada</translation>
    </message>
    <message>
      <source>there is no compression type %1</source>
      <translation>não existe o tipo de compressão %1</translation>
    </message>
    <message>
      <source>there is no group %1</source>
      <translation>não existe o grupo %1</translation>
    </message>
    <message>
      <source>there is no partition %1</source>
      <translation>não existe a partição %1</translation>
    </message>
    <message>
      <source>these records are damaged, or in a format from before Kafka 0.11</source>
      <translation>estes registros estão danificados, ou em um formato anterior ao Kafka 0.11</translation>
    </message>
    <message>
      <source>this broker cannot serve the group now:</source>
      <translation>este broker não pode atender o grupo agora:</translation>
    </message>
    <message>
      <source>too long</source>
      <translation>longo demais</translation>
    </message>
    <message>
      <source>topic</source>
      <translation>tópico</translation>
    </message>
    <message>
      <source>topic or partition</source>
      <translation>tópico ou partição</translation>
    </message>
    <message>
      <source>transaction</source>
      <translation>transação</translation>
    </message>
    <message>
      <source>truncate</source>
      <translation>truncar</translation>
    </message>
    <message>
      <source>unable to get local issuer certificate</source>
      <translation>o certificado do emissor não foi encontrado</translation>
    </message>
    <message>
      <source>unknown kind of action</source>
      <translation>tipo de ação desconhecido</translation>
    </message>
    <message>
      <source>unknown kind of message</source>
      <translation>tipo de mensagem desconhecido</translation>
    </message>
    <message>
      <source>unknown token</source>
      <translation>há um símbolo desconhecido</translation>
    </message>
    <message>
      <source>version %1 of API %2 is not served here</source>
      <translation>a versão %1 da API %2 não é atendida aqui</translation>
    </message>
    <message>
      <source>vitrinectl: Cannot run %1: %2.</source>
      <translation>vitrinectl: Cannot run %1: %2.</translation>
    </message>
    <message>
      <source>was edited or is damaged. If you edited it, delete its "checksum" line. If not, replace</source>
      <translation>foi editado ou está danificado. Se você o editou, apague a linha "checksum" dele. Se não, substitua</translation>
    </message>
    <message>
      <source>window end</source>
      <translation>window end</translation>
    </message>
    <message>
      <source>window start</source>
      <translation>window start</translation>
    </message>
    <message>
      <source>write</source>
      <translation>escrever</translation>
    </message>
    <message>
      <source>written offset</source>
      <translation>written offset</translation>
    </message>
    <message>
      <source>written partition</source>
      <translation>written partition</translation>
    </message>
    <message>
      <source>zstd's window to be at most 128 MiB</source>
      <translation>que a janela do zstd tenha no máximo 128 MiB</translation>
    </message>
  </context>
</TS>
