// Writes a payment for each order.
package main

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/twmb/franz-go/pkg/kgo"
)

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
		var payments []*kgo.Record
		for _, order := range orders {
			payments = append(payments, &kgo.Record{Topic: "payments", Key: order.Key, Value: order.Value})
		}
		if err := client.ProduceSync(ctx, payments...).FirstErr(); err != nil {
			log.Print("cannot write: ", err)
		}
		if err := client.CommitRecords(ctx, orders...); err != nil {
			log.Print("cannot commit: ", err)
		}
	}
}
