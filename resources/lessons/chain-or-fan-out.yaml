title:
  en: Chained consumers against fan-out
  pt_BR: Consumidores em cadeia ou fan-out
summary:
  en: Who waits for whom when a service is down?
  pt_BR: Quem espera por quem quando um serviço cai?
minutes: 4
compare:
    setting: topic
    cause: billed
    cure: orders
    figures:
      - label:
          en: Lag of billing
          pt_BR: Lag de billing
        of: lag of billing
      - label:
          en: Lag of mailer
          pt_BR: Lag de mailer
        of: lag of mailer
      - label:
          en: E-mails that were held up
          pt_BR: E-mails que atrasaram
        of: overdue
cluster:
    topics: [{name: orders, partitions: 1}, {name: billed, partitions: 1}]
apps:
  - producer: {name: checkout, topic: orders, records.per.second: 5}
  - processor: {name: billing, topic: orders, output.topic: billed, commit: after}
  - consumer: {name: mailer, topic: $value, commit: after}
steps:
  - wait: 10s
    show: cluster
    point: {app: mailer}
    say:
      en: >-
        Each order is billed, and its customer gets an e-mail. In a **chain**, `mailer` reads `billed`, the
        topic that `billing` writes. In a **fan-out**, both services read `orders`, each as its own group.
        Here `mailer` reads `$value`.
      pt_BR: >-
        Cada pedido é cobrado, e o cliente recebe um e-mail. Em uma **cadeia**, `mailer` lê `billed`, o tópico
        que `billing` escreve. Em um **fan-out**, os dois serviços leem `orders`, cada um no seu grupo. Aqui
        `mailer` lê `$value`.
  - ask:
      en: If `billing` is down for a while, no e-mails go out. What does the lag of **mailer** do?
      pt_BR: >-
        Se `billing` ficar um tempo fora do ar, nenhum e-mail sai. O que acontece com o lag de **mailer**?
    show: cluster
    point: {group: mailer}
    choices:
      - say:
          en: It keeps growing
          pt_BR: Não para de crescer
        why:
          en: Lag counts only unread records in the group's own topic, and nothing new reaches that topic.
          pt_BR: >-
            O lag só conta os registros não lidos no tópico do próprio grupo, e nada de novo chega a esse
            tópico.
      - say:
          en: It stays at zero
          pt_BR: Continua em zero
    answer: 2
    only: cause
  - prompt:
      en: Stop **billing**.
      pt_BR: Pare **billing**.
    show: cluster
    point: {app: billing}
    stop-app: billing
    hints:
      - en: Select `billing`. Then click **Stop cleanly** in the inspector, the panel with its details.
        pt_BR: Selecione `billing`. Depois clique em **Parar limpo** no inspetor, o painel com os detalhes.
  - wait: 15s
  - let: {overdue: acknowledged of checkout - processed of mailer}
  - expect: overdue > 70 and lag of mailer == 0
    only: cause
    show: topic
    point: {topic: billed}
    say:
      en: >-
        No e-mail went out for {overdue} orders. Yet the **lag of mailer is {lag of mailer}**, because it has
        read all of `billed`. Those orders are waiting one step earlier, in `orders`.
      pt_BR: >-
        Nenhum e-mail saiu para {overdue} pedidos. Mesmo assim, o **lag de mailer é {lag of mailer}**, pois
        ele leu tudo o que há em `billed`. Esses pedidos esperam uma etapa antes, em `orders`.
  - expect: overdue < 3
    only: cure
    show: topic
    point: {topic: orders}
    say:
      en: >-
        `mailer` did not notice, and has sent {processed of mailer} e-mails. But **{lag of billing} orders**
        that it has announced are not billed yet.
      pt_BR: >-
        `mailer` nem percebeu, e já enviou {processed of mailer} e-mails. Mas **{lag of billing} pedidos** que
        ele anunciou ainda não foram cobrados.
  - start-app: billing
  - wait: lag of billing < 3 and acknowledged of checkout - processed of mailer < 3
  - expect: skipped == 0
    show: topic
    point: {topic: orders}
    say:
      en: >-
        The lesson has started `billing` again, and it has caught up. In either design, the log kept its work
        until it returned.
      pt_BR: >-
        A lição iniciou `billing` de novo, e ele recuperou o atraso. Nos dois modelos, o log guardou o
        trabalho até ele voltar.
recap:
  - en: Chain two services when one needs the other's result, and then watch the lag of every step.
    pt_BR: >-
      Encadeie dois serviços quando um precisa do resultado do outro, e então acompanhe o lag de todas as
      etapas.
  - en: Otherwise fan out, so that neither waits for the other.
    pt_BR: Caso contrário, use fan-out, para que nenhum espere pelo outro.
