package main

import (
	"time"

	"github.com/segmentio/kafka-go"
)

// kafka-go has no transactional producer.
func kafkaGo(brokers []string) puppet {
	admin := &kafka.Client{Addr: kafka.TCP(brokers...)}
	var producer *kafka.Writer
	var consumer *kafka.Reader
	var last kafka.Message
	return func(words []string) string {
		switch words[0] {
		case "create":
			topics := []kafka.TopicConfig{{Topic: words[1], NumPartitions: 1, ReplicationFactor: 3}}
			check(must(admin.CreateTopics(background, &kafka.CreateTopicsRequest{Topics: topics})).Errors[words[1]])
		case "delete":
			check(must(admin.DeleteTopics(background, &kafka.DeleteTopicsRequest{Topics: words[1:]})).Errors[words[1]])
		case "open":
			// It learns of a new leader only when its metadata expires, so it needs more tries than its ten.
			producer = &kafka.Writer{Addr: kafka.TCP(brokers...), RequiredAcks: kafka.RequireAll,
				BatchTimeout: time.Millisecond, MaxAttempts: 60}
		case "send":
			check(producer.WriteMessages(background, kafka.Message{Topic: words[1], Value: []byte(words[2])}))
		case "join":
			consumer = kafka.NewReader(kafka.ReaderConfig{Brokers: brokers, GroupID: words[1], Topic: words[1],
				MaxWait: time.Second})
		case "read":
			// A rebalance starts again from the last commit, and there is none before "leave".
			for seen := last; ; {
				if last = must(consumer.FetchMessage(background)); seen.Value == nil || last.Offset > seen.Offset {
					return string(last.Value)
				}
			}
		case "save":
			check(consumer.CommitMessages(background, last))
		case "leave":
			check(consumer.CommitMessages(background, last))
			check(consumer.Close())
		default:
			panic(words[0])
		}
		return ""
	}
}
