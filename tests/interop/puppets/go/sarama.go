package main

import (
	"context"
	"time"

	"github.com/IBM/sarama"
)

type saramaReader struct {
	deliveries chan func() string
}

func (saramaReader) Setup(sarama.ConsumerGroupSession) error   { return nil }
func (saramaReader) Cleanup(sarama.ConsumerGroupSession) error { return nil }

func (reader saramaReader) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for message := range claim.Messages() {
		select {
		case reader.deliveries <- func() string { session.MarkMessage(message, ""); return string(message.Value) }:
		case <-session.Context().Done():
		}
	}
	return nil
}

func saramaConfig() *sarama.Config {
	config := sarama.NewConfig()
	config.Version = sarama.MaxVersion
	config.Producer.Idempotent = true
	config.Producer.RequiredAcks = sarama.WaitForAll
	config.Producer.Return.Successes = true
	config.Net.MaxOpenRequests = 1
	// The default three tries are over in 300 ms, before any cluster has a new leader.
	config.Producer.Retry.Max = 300
	config.Consumer.Offsets.Initial = sarama.OffsetOldest
	config.Consumer.IsolationLevel = sarama.ReadCommitted
	return config
}

func saramaPuppet(brokers []string) puppet {
	var producer sarama.SyncProducer
	var leave func()
	reader := saramaReader{make(chan func() string)}
	return func(words []string) string {
		config := saramaConfig()
		switch words[0] {
		case "create":
			detail := &sarama.TopicDetail{NumPartitions: 1, ReplicationFactor: 3}
			check(must(sarama.NewClusterAdmin(brokers, config)).CreateTopic(words[1], detail, false))
		case "delete":
			check(must(sarama.NewClusterAdmin(brokers, config)).DeleteTopic(words[1]))
		case "init":
			config.Producer.Transaction.ID = words[1]
			config.Producer.Transaction.Timeout = time.Duration(number(words[2])) * time.Millisecond
			fallthrough
		case "open":
			pastFencing(func() (err error) {
				producer, err = sarama.NewSyncProducer(brokers, config)
				return err
			})
		case "begin":
			check(producer.BeginTxn())
		case "send":
			_, _, err := producer.SendMessage(&sarama.ProducerMessage{Topic: words[1], Value: sarama.StringEncoder(words[2])})
			check(err)
		case "offset":
			offsets := map[string][]*sarama.PartitionOffsetMetadata{words[1]: {{Offset: number(words[2])}}}
			check(producer.AddOffsetsToTxn(offsets, words[1]))
		case "commit":
			check(producer.CommitTxn())
		case "abort":
			check(producer.AbortTxn())
		case "join":
			// A transactional producer commits for the group.
			config.Consumer.Offsets.AutoCommit.Enable = !producer.IsTransactional()
			group := must(sarama.NewConsumerGroup(brokers, words[1], config))
			running, stop := context.WithCancel(background)
			leave = func() { stop(); check(group.Close()) }
			go func() {
				for running.Err() == nil {
					_ = group.Consume(running, words[1:], reader)
				}
			}()
		case "read":
			return (<-reader.deliveries)()
		case "leave":
			leave()
		default:
			panic(words[0])
		}
		return ""
	}
}
