title:
  en: An exactly-once pipeline
  pt_BR: Um pipeline que processa exatamente uma vez

task:
  en: |
    billing.py and Billing.java read the topic "orders", and write a payment for
    each order to the topic "payments". They lose nothing. But after a crash,
    some orders are paid twice.

    Change one of the two programs, so that a consumer with
    isolation.level=read_committed finds exactly one payment for each order, and
    each customer's payments in the order of the orders. The program may be
    killed at any moment, and two copies of it may run at once. Each copy finds
    its number in the variable VITRINE_INSTANCE, and keeps it after a restart.
    In the lab's folder, run the command for your language:

      vitrinectl drill --lab lab.yaml -- python3 billing.py
      vitrinectl drill --lab lab.yaml -- java -cp "libs/*" Billing.java
  pt_BR: |
    billing.py e Billing.java leem o tópico "orders" e gravam um pagamento para
    cada pedido no tópico "payments". Eles não perdem nada. Mas, depois de uma
    queda, alguns pedidos são pagos duas vezes.

    Altere um dos dois programas, para que um consumidor com
    isolation.level=read_committed encontre exatamente um pagamento para cada
    pedido, e os pagamentos de cada cliente na ordem dos pedidos. O programa
    pode ser morto a qualquer momento, e duas cópias dele podem rodar ao mesmo
    tempo. Cada cópia encontra o seu número na variável VITRINE_INSTANCE, e o
    mantém ao reiniciar. Na pasta do laboratório, execute o comando da sua
    linguagem:

      vitrinectl drill --lab lab.yaml -- python3 billing.py
      vitrinectl drill --lab lab.yaml -- java -cp "libs/*" Billing.java

input: orders
output: payments

records:
  - value: '{"id": "", "item": "coffee", "cents": 1250}'
  - value: '{"id": "", "item": "bread", "cents": 899}'

promises:
  at-least-once: 2
  exactly-once: 7
  ordered: 1
