package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

func franzOptions() []kgo.Opt {
	options := []kgo.Opt{
		kgo.ClientID(cmp.Or(chosen["client.id"], "kgo")),
		kgo.ProducerBatchMaxBytes(int32(number(cmp.Or(chosen["max.request.size"], "1000012")))),
		kgo.SessionTimeout(duration("session.timeout.ms", 45*time.Second)),
		kgo.HeartbeatInterval(duration("heartbeat.interval.ms", 3*time.Second)),
		kgo.RebalanceTimeout(duration("max.poll.interval.ms", time.Minute)),
	}
	if chosen["acks"] == "1" {
		options = append(options, kgo.RequiredAcks(kgo.LeaderAck()))
	}
	if chosen["enable.idempotence"] == "false" {
		options = append(options, kgo.DisableIdempotentWrite())
	}
	if chosen["security.protocol"] == "SSL" {
		options = append(options, kgo.DialTLS())
	}
	if chosen["processing.ms"] != "" {
		options = append(options, kgo.BlockRebalanceOnPoll())
	}
	return options
}

func franzPoll(consumer *kgo.Client) string {
	brief, cancel := context.WithTimeout(background, pollTime)
	defer cancel()
	defer consumer.AllowRebalance()
	fetches := consumer.PollRecords(brief, 1)
	// It tells of a lost coordinator, and joins again by itself.
	session := new(kgo.ErrGroupSession)
	if err := fetches.Err(); !errors.As(err, &session) && !errors.Is(err, context.DeadlineExceeded) {
		check(err)
	}
	for _, record := range fetches.Records() {
		time.Sleep(duration("processing.ms", 0))
		return string(record.Value)
	}
	return ""
}

// It lacks "offset": franz-go commits in a transaction only what the same client has just polled.
func franzGo(brokers []string) puppet {
	connect := func(options ...kgo.Opt) *kgo.Client {
		return must(kgo.NewClient(slices.Concat(franzOptions(), options, []kgo.Opt{kgo.SeedBrokers(brokers...)})...))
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
		case "send", "burst":
			var records []*kgo.Record
			for _, value := range words[2:] {
				records = append(records, &kgo.Record{Topic: words[1], Value: []byte(value)})
			}
			check(producer.ProduceSync(background, records...).FirstErr())
		case "commit":
			check(producer.EndTransaction(background, kgo.TryCommit))
		case "abort":
			check(producer.EndTransaction(background, kgo.TryAbort))
		case "join":
			consumer = connect(kgo.ConsumerGroup(cmp.Or(chosen["group.id"], words[1])), kgo.ConsumeTopics(words[1]),
				kgo.DisableAutoCommit(), kgo.FetchIsolationLevel(kgo.ReadCommitted()))
		case "read":
			for {
				if value := franzPoll(consumer); value != "" {
					return value
				}
			}
		case "poll":
			return franzPoll(consumer)
		case "save":
			check(consumer.CommitUncommittedOffsets(background))
		case "leave":
			check(consumer.CommitUncommittedOffsets(background))
			consumer.Close()
		default:
			panic(words[0])
		}
		return ""
	}
}
