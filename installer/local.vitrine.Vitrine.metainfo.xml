<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.vitrine.Vitrine</id>
  <name>Vitrine</name>
  <summary>A Kafka-compatible cluster behind glass</summary>
  <summary xml:lang="pt_BR">Um cluster compatível com o Kafka, atrás de um vidro</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Vitrine runs brokers and KRaft controllers as local processes that any Kafka client can use. It shows their
      segments, offsets, rebalances and lag as they change, and lets you kill brokers and rewind consumers.
      Its lessons run the same engine in a simulator, where time can be paused and turned back.
    </p>
  </description>
  <launchable type="desktop-id">vitrine.desktop</launchable>
  <provides>
    <binary>vitrine</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
