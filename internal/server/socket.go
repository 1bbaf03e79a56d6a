package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/cornerstone/cornerstone/internal/account"
	"github.com/cornerstone/cornerstone/internal/fault"
	"github.com/cornerstone/cornerstone/internal/table"
)

// statusGone closes the socket of a game that was deleted.
const statusGone websocket.StatusCode = 4404

// A viewer is one socket.
type viewer struct {
	socket *websocket.Conn
	player account.Player
	// These two are its gallery's: whether it has been sent anything, and the last game that it was sent.
	told bool
	seq  int

	lock    sync.Mutex
	writing bool
	next    []byte
}

// send never waits, so a slow client delays nobody else. Each message replaces any that is still waiting.
func (v *viewer) send(message []byte) {
	v.told = true
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.next = message; !v.writing {
		v.writing = true
		go v.write()
	}
}

func (v *viewer) busy() bool {
	v.lock.Lock()
	defer v.lock.Unlock()
	return v.writing
}

func (v *viewer) write() {
	for {
		v.lock.Lock()
		message := v.next
		v.next, v.writing = nil, message != nil
		v.lock.Unlock()
		if message == nil {
			return
		}
		if v.socket.Write(context.Background(), websocket.MessageText, message) != nil {
			_ = v.socket.CloseNow()
		}
	}
}

// probe drops a client that has stopped reading, and so cannot answer a ping. That also ends a write that is stuck.
func (v *viewer) probe(interval time.Duration) {
	time.AfterFunc(interval, func() {
		ctx, cancel := context.WithTimeout(context.Background(), interval)
		defer cancel()
		if v.socket.Ping(ctx) == nil {
			v.probe(interval)
		} else {
			_ = v.socket.CloseNow()
		}
	})
}

// stream puts the caller in a gallery, and counts them as present there and at any other places.
func (s *Server) stream(c *call, g *gallery, places ...string) error {
	if err := s.checkSocketOrigin(c.Request); err != nil {
		return err
	}
	if c.Header.Get("Upgrade") == "" {
		return malformed("this address is a WebSocket")
	}
	if !s.galleries.open.TryRLock() {
		return fault.New(fault.Unavailable, "shutting_down", "the server is shutting down")
	}
	c.status = http.StatusSwitchingProtocols
	// The origin has been checked above, with the same refusal as everywhere else.
	socket, err := websocket.Accept(c.w, c.Request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		s.galleries.open.RUnlock()
		return nil // Accept has answered.
	}
	socket.SetReadLimit(maxRequest)
	v := &viewer{socket: socket, player: c.player}
	// On a goroutine of its own it keeps neither the request nor a deep stack, which the collector would go through for every socket.
	go func() {
		defer s.galleries.open.RUnlock()
		defer socket.CloseNow() //nolint:errcheck // It fails only if it is closed already.
		s.Metrics.Sockets.Inc()
		defer s.Metrics.Sockets.Dec()
		for _, place := range append(places, g.topic) {
			defer s.Presence.Enter(place, v.player.ID)()
		}
		defer s.attend(g, v)()
		v.probe(s.PingInterval)
		if _, _, err := socket.Read(context.Background()); err == nil {
			_ = socket.Close(websocket.StatusPolicyViolation, "this socket only sends; act with POST requests")
		}
	}()
	return nil
}

// watchGame sends the whole game whenever it changes, so a client is never behind.
func (s *Server) watchGame(c *call) error {
	t, err := s.table(c)
	if err != nil {
		return err
	}
	var places []string
	if t.Room != "" {
		places = append(places, table.RoomTopic(t.Room))
	}
	return s.stream(c, &gallery{topic: table.Topic(t.ID), feed: s.gameFeed(t.ID)}, places...)
}

func (s *Server) gameFeed(id string) feed {
	return func(ctx context.Context, ping bool) (func(*viewer) ([]byte, error), error) {
		t, err := s.Tables.Latest(ctx, id)
		var view gameView
		var shared []byte
		return func(v *viewer) (message []byte, err error) {
			switch known := v.told && v.seq == t.Seq; {
			case known && ping && !v.busy():
				return fmt.Appendf(nil, `{"type":"ping","seq":%d}`, t.Seq), nil
			case known && !t.Online():
				// Someone came or went, which only an online table shows.
				return nil, nil
			case shared == nil:
				view = s.viewTable(t)
				if shared, err = json.Marshal(view.sharedView); err != nil {
					return nil, err
				}
			}
			v.seq = t.Seq
			own, err := json.Marshal(view.seenBy(t, v.player.ID).withPrompt(t, v.player.ID).ownView)
			if err != nil {
				return nil, err
			}
			// The two objects become one.
			return fmt.Appendf(make([]byte, 0, len(shared)+len(own)+40), `{"type":"game","seq":%d,"game":%s,%s}`, t.Seq, shared[:len(shared)-1], own[1:]), nil
		}, err
	}
}
