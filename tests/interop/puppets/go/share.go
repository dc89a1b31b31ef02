package main

import (
	"fmt"
	"strings"

	"github.com/twmb/franz-go/pkg/kgo"
	"sync/atomic"
)

// See checks/share_groups.py.
func franzShareWorker(brokers []string, topic string) {
	var failed atomic.Bool
	consumer := must(kgo.NewClient(kgo.SeedBrokers(brokers...), kgo.ShareGroup(topic), kgo.ConsumeTopics(topic),
		kgo.ShareMaxRecords(20), kgo.ShareAckCallback(func(_ *kgo.Client, results kgo.ShareAckResults) {
			if !results.Ok() {
				failed.Store(true)
			}
		})))
	verdicts := map[string]kgo.AckStatus{"job": kgo.AckAccept, "poison": kgo.AckRelease, "bad": kgo.AckReject}
	for {
		// It tells of lost brokers, and finds the new ones by itself.
		records := consumer.PollFetches(background).Records()
		failed.Store(false)
		for _, record := range records {
			fmt.Println("got", string(record.Value), record.DeliveryCount())
			record.Ack(verdicts[strings.Split(string(record.Value), "-")[0]])
		}
		if consumer.FlushAcks(background) == nil && !failed.Load() {
			for _, record := range records {
				fmt.Println("stored", string(record.Value), 0)
			}
		}
	}
}
