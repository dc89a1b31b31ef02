// Usage: puppet franz-go|sarama|kafka-go BOOTSTRAP. Obeys the commands of harness/puppet.py.
// Or: puppet franz-go-share BOOTSTRAP TOPIC.
package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

var background = context.Background()

// What "set" has set.
var chosen = map[string]string{}

const pollTime = 100 * time.Millisecond

// A puppet's commands fail by way of check and must.
type puppet func(words []string) string

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// While the transaction of its predecessor is being aborted, a producer gets CONCURRENT_TRANSACTIONS, from Kafka too.
// franz-go and sarama leave it to the application to try again.
func pastFencing(attempt func() error) {
	err := attempt()
	for ; err != nil && strings.Contains(err.Error(), "concurrent operation"); err = attempt() {
		time.Sleep(50 * time.Millisecond)
	}
	check(err)
}

func number(word string) int64 {
	return must(strconv.ParseInt(word, 10, 64))
}

func duration(setting string, otherwise time.Duration) time.Duration {
	if chosen[setting] == "" {
		return otherwise
	}
	return time.Duration(number(chosen[setting])) * time.Millisecond
}

func obey(client puppet, line string) {
	defer func() {
		if why := recover(); why != nil {
			fmt.Printf("error %q\n", fmt.Sprint(why))
		}
	}()
	if words := strings.Fields(line); words[0] == "set" {
		chosen[words[1]] = words[2]
		fmt.Println("ok")
	} else {
		fmt.Println("ok", client(words))
	}
}

func main() {
	if os.Args[1] == "franz-go-share" {
		franzShareWorker(strings.Split(os.Args[2], ","), os.Args[3])
	}
	clients := map[string]func([]string) puppet{"franz-go": franzGo, "sarama": saramaPuppet, "kafka-go": kafkaGo}
	client := clients[os.Args[1]](strings.Split(os.Args[2], ","))
	input := bufio.NewScanner(os.Stdin)
	for input.Buffer(nil, 1<<24); input.Scan(); {
		obey(client, input.Text())
	}
}
