package main

import (
	"errors"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

// It lacks "offset": franz-go commits in a transaction only what the same client has just polled.
func franzGo(brokers []string) puppet {
	connect := func(options ...kgo.Opt) *kgo.Client {
		return must(kgo.NewClient(append(options, kgo.SeedBrokers(brokers...))...))
	}
	var producer, consumer *kgo.Client
	return func(words []string) string {
		switch words[0] {
		case "create":
			must(kadm.NewClient(connect()).CreateTopic(background, 1, 3, nil, words[1]))
		case "delete":
			must(kadm.NewClient(connect()).DeleteTopic(background, words[1]))
		case "open":
			producer = connect()
		case "init":
			timeout := time.Duration(number(words[2])) * time.Millisecond
			producer = connect(kgo.TransactionalID(words[1]), kgo.TransactionTimeout(timeout))
		case "begin":
			pastFencing(producer.BeginTransaction)
		case "send":
			check(producer.ProduceSync(background, &kgo.Record{Topic: words[1], Value: []byte(words[2])}).FirstErr())
		case "commit":
			check(producer.EndTransaction(background, kgo.TryCommit))
		case "abort":
			check(producer.EndTransaction(background, kgo.TryAbort))
		case "join":
			consumer = connect(kgo.ConsumerGroup(words[1]), kgo.ConsumeTopics(words[1]), kgo.DisableAutoCommit(),
				kgo.FetchIsolationLevel(kgo.ReadCommitted()))
		case "read":
			for {
				fetches := consumer.PollRecords(background, 1)
				// It tells of a lost coordinator, and joins again by itself.
				if session := new(kgo.ErrGroupSession); !errors.As(fetches.Err(), &session) {
					check(fetches.Err())
				}
				if records := fetches.Records(); len(records) > 0 {
					return string(records[0].Value)
				}
			}
		case "leave":
			check(consumer.CommitUncommittedOffsets(background))
			consumer.Close()
		default:
			panic(words[0])
		}
		return ""
	}
}
