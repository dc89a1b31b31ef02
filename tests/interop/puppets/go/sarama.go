package main

import (
	"cmp"
	"context"
	"time"

	"github.com/IBM/sarama"
)

type saramaDelivery struct {
	session sarama.ConsumerGroupSession
	message *sarama.ConsumerMessage
}

type saramaReader struct {
	deliveries chan saramaDelivery
	processing time.Duration
}

func (saramaReader) Setup(sarama.ConsumerGroupSession) error   { return nil }
func (saramaReader) Cleanup(sarama.ConsumerGroupSession) error { return nil }

func (reader saramaReader) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for message := range claim.Messages() {
		time.Sleep(reader.processing)
		select {
		case reader.deliveries <- saramaDelivery{session, message}:
		case <-session.Context().Done():
		}
	}
	return nil
}

func saramaConfig() *sarama.Config {
	config := sarama.NewConfig()
	config.Version = sarama.MaxVersion
	config.ClientID = cmp.Or(chosen["client.id"], config.ClientID)
	config.Net.TLS.Enable = chosen["security.protocol"] == "SSL"
	config.Producer.Idempotent = chosen["enable.idempotence"] != "false"
	if chosen["acks"] != "1" {
		config.Producer.RequiredAcks = sarama.WaitForAll
	}
	config.Producer.MaxMessageBytes = int(number(cmp.Or(chosen["max.request.size"], "1048576")))
	config.Producer.Flush.Frequency = duration("linger.ms", 0)
	config.Producer.Return.Successes = true
	config.Net.MaxOpenRequests = 1
	// The default three tries are over in 300 ms, before any cluster has a new leader.
	config.Producer.Retry.Max = 300
	config.Consumer.Offsets.Initial = sarama.OffsetOldest
	config.Consumer.IsolationLevel = sarama.ReadCommitted
	group := &config.Consumer.Group
	group.Session.Timeout = duration("session.timeout.ms", group.Session.Timeout)
	group.Heartbeat.Interval = duration("heartbeat.interval.ms", group.Heartbeat.Interval)
	group.Rebalance.Timeout = duration("max.poll.interval.ms", group.Rebalance.Timeout)
	return config
}

func saramaPuppet(brokers []string) puppet {
	var producer sarama.SyncProducer
	var leave func()
	var last saramaDelivery
	deliveries := make(chan saramaDelivery)
	take := func(timeout <-chan time.Time) string {
		select {
		case last = <-deliveries:
			last.session.MarkMessage(last.message, "")
			return string(last.message.Value)
		case <-timeout:
			return ""
		}
	}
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
		case "burst":
			var messages []*sarama.ProducerMessage
			for _, value := range words[2:] {
				messages = append(messages, &sarama.ProducerMessage{Topic: words[1], Value: sarama.StringEncoder(value)})
			}
			check(producer.SendMessages(messages))
		case "offset":
			offsets := map[string][]*sarama.PartitionOffsetMetadata{words[1]: {{Offset: number(words[2])}}}
			check(producer.AddOffsetsToTxn(offsets, words[1]))
		case "commit":
			check(producer.CommitTxn())
		case "abort":
			check(producer.AbortTxn())
		case "join":
			// A transactional producer commits for the group.
			config.Consumer.Offsets.AutoCommit.Enable = chosen["enable.auto.commit"] != "false" && !producer.IsTransactional()
			group := must(sarama.NewConsumerGroup(brokers, cmp.Or(chosen["group.id"], words[1]), config))
			reader := saramaReader{deliveries, duration("processing.ms", 0)}
			running, stop := context.WithCancel(background)
			leave = func() { stop(); check(group.Close()) }
			go func() {
				for running.Err() == nil {
					_ = group.Consume(running, words[1:], reader)
				}
			}()
		case "read":
			return take(nil)
		case "poll":
			return take(time.After(pollTime))
		case "save":
			last.session.Commit()
		case "leave":
			leave()
		default:
			panic(words[0])
		}
		return ""
	}
}
