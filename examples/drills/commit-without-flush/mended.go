// Writes a payment for each order.
package main

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/twmb/franz-go/pkg/kgo"
)

func check(_ *kgo.Record, err error) {
	if err != nil {
		log.Fatal("cannot write: ", err)
	}
}

func main() {
	ctx := context.Background()
	client, err := kgo.NewClient(
		kgo.SeedBrokers(strings.Split(os.Getenv("KAFKA_BOOTSTRAP_SERVERS"), ",")...),
		kgo.ConsumerGroup("billing"),
		kgo.ConsumeTopics("orders"),
		kgo.DisableAutoCommit(),
	)
	if err != nil {
		log.Fatal(err)
	}
	for {
		fetches := client.PollFetches(ctx)
		if err := fetches.Err(); err != nil {
			log.Print("cannot fetch: ", err)
		}
		orders := fetches.Records()
		for _, order := range orders {
			client.Produce(ctx, &kgo.Record{Topic: "payments", Key: order.Key, Value: order.Value}, check)
		}
		client.Flush(ctx)
		if err := client.CommitRecords(ctx, orders...); err != nil {
			log.Print("cannot commit: ", err)
		}
	}
}
