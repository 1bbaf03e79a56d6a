package server

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/cornerstone/cornerstone/internal/fault"
	"github.com/cornerstone/cornerstone/internal/table"
)

// statusGone closes the socket of a game that was deleted.
const statusGone websocket.StatusCode = 4404

// A feed returns a socket's next message, or nil if there is nothing new. A ping asks for one in any case.
type feed func(ping bool) (any, error)

// sockets lets a server that is shutting down send its clients on to another.
type sockets struct {
	// Each open socket holds this for reading.
	open    sync.RWMutex
	once    sync.Once
	closing chan struct{}
}

func (s *sockets) closed() chan struct{} {
	s.once.Do(func() { s.closing = make(chan struct{}) })
	return s.closing
}

// CloseSockets tells every client that the server is going away, and waits until they have left or the context ends.
func (s *Server) CloseSockets(ctx context.Context) {
	close(s.sockets.closed())
	left := make(chan struct{})
	go func() {
		// It is never unlocked, so that no socket opens afterwards.
		s.sockets.open.Lock()
		close(left)
	}()
	select {
	case <-left:
	case <-ctx.Done():
	}
}

// stream counts the caller as present at some places, and sends a feed whenever the first of them changes.
// Every client has its own goroutine, and the bus never waits for one, so a slow client delays nobody else.
func (s *Server) stream(c *call, next feed, rest time.Duration, places ...string) error {
	if err := s.checkSocketOrigin(c.Request); err != nil {
		return err
	}
	if c.Header.Get("Upgrade") == "" {
		return malformed("this address is a WebSocket")
	}
	if !s.sockets.open.TryRLock() {
		return fault.New(fault.Unavailable, "shutting_down", "the server is shutting down")
	}
	defer s.sockets.open.RUnlock()
	c.status = http.StatusSwitchingProtocols
	// The origin has been checked above, with the same refusal as everywhere else.
	socket, err := websocket.Accept(c.w, c.Request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered.
	}
	defer socket.CloseNow() //nolint:errcheck // It fails only if it is closed already.
	s.Metrics.Sockets.Inc()
	defer s.Metrics.Sockets.Dec()
	socket.SetReadLimit(maxRequest)
	ctx, stop := context.WithCancel(c.Context())
	defer stop()
	go func() {
		defer stop()
		if _, _, err := socket.Read(ctx); err == nil {
			_ = socket.Close(websocket.StatusPolicyViolation, "this socket only sends; act with POST requests")
		}
	}()

	for _, place := range places {
		defer s.Presence.Enter(place, c.player.ID)()
	}
	changed, stopListening := s.Bus.Listen(places[0])
	defer stopListening()
	pings := time.NewTicker(s.PingInterval)
	defer pings.Stop()
	for ping := false; ; {
		message, err := next(ping)
		if fault.Is(err, fault.NotFound) {
			_ = socket.Close(statusGone, err.Error())
		}
		if err != nil || message != nil && s.send(ctx, socket, message, ping) != nil {
			return nil // The client reconnects, and learns the cause then.
		}
		time.Sleep(rest)
		select {
		case <-changed:
			ping = false
		case <-pings.C:
			ping = true
		case <-s.sockets.closed():
			_ = socket.Close(websocket.StatusGoingAway, "the server is shutting down")
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}

// send drops a client that has stopped reading: it can neither take a message nor answer a ping.
func (s *Server) send(ctx context.Context, socket *websocket.Conn, message any, ping bool) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.PingInterval)
	if err = socket.Write(ctx, websocket.MessageText, data); err != nil || !ping {
		cancel()
		return err
	}
	// The answer is awaited on the side, so that a move need not wait for it.
	go func() {
		defer cancel()
		if socket.Ping(ctx) != nil {
			_ = socket.CloseNow()
		}
	}()
	return nil
}

type gameMessage struct {
	Type string    `json:"type"`
	Seq  int       `json:"seq"`
	Game *gameView `json:"game,omitempty"`
}

// watchGame sends the whole game whenever it changes, so a client is never behind.
func (s *Server) watchGame(c *call) error {
	t, err := s.table(c)
	if err != nil {
		return err
	}
	places := []string{table.Topic(t.ID)}
	if t.Room != "" {
		places = append(places, table.RoomTopic(t.Room))
	}
	sent := -1
	return s.stream(c, func(ping bool) (_ any, err error) {
		// A move made through this process is in its cache, which saves reading it back. Another node may have made a later one.
		t := s.Tables.Recent(c.PathValue("id"))
		if t == nil || t.Seq <= sent || sent < 0 || s.Store.Shared() {
			if t, err = s.table(c); err != nil {
				return nil, err
			}
		}
		switch {
		case t.Seq == sent && ping:
			return gameMessage{Type: "ping", Seq: sent}, nil
		case t.Seq == sent && !t.Online():
			// Someone came or went, which only an online table shows.
			return nil, nil
		}
		sent = t.Seq
		return gameMessage{"game", sent, new(s.viewCompact(t, c.player.ID))}, nil
	}, 0, places...)
}
