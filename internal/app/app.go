// Package app puts the parts of a server together and runs them.
package app

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"github.com/cornerstone/cornerstone/internal/account"
	"github.com/cornerstone/cornerstone/internal/advice"
	"github.com/cornerstone/cornerstone/internal/archive"
	"github.com/cornerstone/cornerstone/internal/bus"
	"github.com/cornerstone/cornerstone/internal/cup"
	"github.com/cornerstone/cornerstone/internal/engine/thought"
	"github.com/cornerstone/cornerstone/internal/lobby"
	"github.com/cornerstone/cornerstone/internal/presence"
	"github.com/cornerstone/cornerstone/internal/review"
	"github.com/cornerstone/cornerstone/internal/server"
	"github.com/cornerstone/cornerstone/internal/store"
	"github.com/cornerstone/cornerstone/internal/table"
	"github.com/cornerstone/cornerstone/internal/uptime"
)

// Config is what the operator chooses.
type Config struct {
	Database           string
	PublicURL, HomeURL *url.URL
	// Proxies are the addresses whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// PingInterval is 10 seconds if it is zero.
	PingInterval time.Duration
	// Rates changes limits, in requests a minute.
	Rates map[string]int
	// EngineThreads is how many computers can think at once.
	EngineThreads int
	// Pause is the wait before a computer starts to think.
	Pause time.Duration
	// Coaching, if set, takes the place of the work that a review or a hint spends on a position.
	Coaching thought.Work
	Now      func() time.Time
}

// App is a server that is ready to run.
type App struct {
	Server *server.Server
	config Config
}

// Open checks the configuration and opens the database.
func Open(ctx context.Context, config Config) (*App, error) {
	limits, err := server.NewLimits(config.Rates, config.Now)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	clock, err := uptime.Start(ctx, db, config.Now)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &server.Server{
		Store: db, Bus: &bus.Bus{}, Clock: clock, Limits: limits,
		Accounts: account.New(db, config.Now), Archive: &archive.Archive{Store: db, Now: config.Now},
		PublicURL: config.PublicURL, HomeURL: config.HomeURL, Proxies: config.Proxies, PingInterval: cmp.Or(config.PingInterval, 10*time.Second),
	}
	s.Adviser = advice.New(cmp.Or(config.Coaching, advice.Each), advice.Patience)
	s.Reviews = &review.Queue{Store: db, Bus: s.Bus, Now: config.Now, Each: cmp.Or(config.Coaching, review.Work)}
	s.Presence = presence.New(s.Bus, config.Now)
	s.Tables = table.NewService(db, s.Bus, s.Presence, clock, config.Now, config.Pause)
	s.Tables.Honours, s.Cups = cup.Honours, &cup.Cups{Store: db, Tables: s.Tables, Now: config.Now}
	s.Lobby = &lobby.Lobby{Store: db, Tables: s.Tables}
	if err := s.Accounts.FinishClosing(ctx, s.Tables.GiveUp); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &App{s, config}, nil
}

const shutdownTime = 5 * time.Second

// Run serves until the context ends, and then closes the database.
func (a *App) Run(ctx context.Context, listener net.Listener) error {
	// Requests in progress get to finish. Sockets and searches end after them.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	for range a.config.EngineThreads {
		workers.Go(func() { a.Server.Tables.Work(background, table.Thinking, table.Fixtures) })
	}
	for range (a.config.EngineThreads + 1) / 2 {
		workers.Go(func() { a.Server.Reviews.Work(background) })
	}
	workers.Go(func() { a.Server.Tables.Work(background, table.Timekeeping) })
	workers.Go(func() { a.Server.Clock.Run(background) })
	web := &http.Server{
		Handler:           a.Server.Handler(),
		BaseContext:       func(net.Listener) context.Context { return background },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()

	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(background, shutdownTime)
		defer cancel()
		if web.Shutdown(grace) != nil {
			err = web.Close()
		}
	}
	stop()
	workers.Wait()
	return errors.Join(err, a.Server.Store.Close())
}
