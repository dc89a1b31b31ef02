// Writes a payment for each order, with a pool of workers.
package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
)

const workers = 8

func work(ctx context.Context, client *kgo.Client, queue <-chan *kgo.Record, unfinished *sync.WaitGroup) {
	for order := range queue {
		time.Sleep(rand.N(20 * time.Millisecond)) // The call to the bank.
		payment := &kgo.Record{Topic: "payments", Key: order.Key, Value: order.Value}
		if err := client.ProduceSync(ctx, payment).FirstErr(); err != nil {
			log.Fatal("cannot write: ", err)
		}
		unfinished.Done()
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
	var unfinished sync.WaitGroup
	var queues [workers]chan *kgo.Record
	for i := range queues {
		queues[i] = make(chan *kgo.Record, 100)
		go work(ctx, client, queues[i], &unfinished)
	}
	for {
		fetches := client.PollFetches(ctx)
		if err := fetches.Err(); err != nil {
			log.Print("cannot fetch: ", err)
		}
		orders := fetches.Records()
		unfinished.Add(len(orders))
		for _, order := range orders {
			queues[order.Offset%workers] <- order
		}
		unfinished.Wait()
		if err := client.CommitRecords(ctx, orders...); err != nil {
			log.Print("cannot commit: ", err)
		}
	}
}
