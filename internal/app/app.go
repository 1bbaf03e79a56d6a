// Package app puts the parts of a server together and runs them.
package app

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"net/url"
	"time"

	"github.com/cornerstone/cornerstone/internal/account"
	"github.com/cornerstone/cornerstone/internal/advice"
	"github.com/cornerstone/cornerstone/internal/archive"
	"github.com/cornerstone/cornerstone/internal/bus"
	"github.com/cornerstone/cornerstone/internal/cup"
	"github.com/cornerstone/cornerstone/internal/engine/thought"
	"github.com/cornerstone/cornerstone/internal/lobby"
	"github.com/cornerstone/cornerstone/internal/metrics"
	"github.com/cornerstone/cornerstone/internal/presence"
	"github.com/cornerstone/cornerstone/internal/review"
	"github.com/cornerstone/cornerstone/internal/server"
	"github.com/cornerstone/cornerstone/internal/store"
	"github.com/cornerstone/cornerstone/internal/strain"
	"github.com/cornerstone/cornerstone/internal/table"
	"github.com/cornerstone/cornerstone/internal/uptime"
)

// Config is what the operator chooses.
type Config struct {
	// Database is a SQLite file or a PostgreSQL URL. NATS is empty for a node that is alone.
	Database, NATS     string
	PublicURL, HomeURL *url.URL
	// Proxies are the addresses whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// PingInterval is 10 seconds if it is zero.
	PingInterval time.Duration
	// Rates changes limits, in requests a minute.
	Rates map[string]int
	// EngineThreads is how many computers can think at once. With none, other nodes do all the thinking.
	EngineThreads int
	// Pause is the wait before a computer starts to think.
	Pause time.Duration
	// Coaching, if set, takes the place of the work that a review or a hint spends on a position.
	Coaching thought.Work
	// Now, if set, takes the place of the database's clock.
	Now func() time.Time
}

// App is a server that is ready to run.
type App struct {
	Server *server.Server
	config Config
	// follower is set if the database's clock is another machine's.
	follower *uptime.Follower
}

// Open checks the configuration, and connects to the database and the bus.
func Open(ctx context.Context, config Config) (*App, error) {
	a := &App{config: config, Server: &server.Server{
		Bus: &bus.Bus{}, Metrics: metrics.New(), Strain: &strain.Gauge{},
		PublicURL: config.PublicURL, HomeURL: config.HomeURL, Proxies: config.Proxies, PingInterval: cmp.Or(config.PingInterval, 10*time.Second),
	}}
	s := a.Server
	var err error
	if s.Limits, err = server.NewLimits(config.Rates, func() time.Time { return a.config.Now() }); err != nil {
		return nil, err
	}
	if s.Store, err = store.Open(ctx, config.Database); err != nil {
		return nil, err
	}
	if err := a.assemble(ctx); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func (a *App) assemble(ctx context.Context) (err error) {
	s, db, config := a.Server, a.Server.Store, &a.config
	db.Observe = func(took time.Duration) {
		s.Strain.Observe(took)
		s.Metrics.Writes.Observe(took.Seconds())
	}
	if config.Now == nil && db.Shared() {
		a.follower = &uptime.Follower{Source: db.Time}
		if err := a.follower.Sync(ctx); err != nil {
			return err
		}
		config.Now = a.follower.Now
	} else if config.Now == nil {
		config.Now = time.Now
	}
	if s.Clock, err = uptime.Start(ctx, db, config.Now); err != nil {
		return err
	}
	if s.Presence = presence.New(s.Bus, s.Clock.Now); db.Shared() {
		s.Presence.Share(db)
	}
	if config.NATS != "" {
		if err := s.Bus.Connect(config.NATS); err != nil {
			return err
		}
	}
	s.Accounts, s.Archive = account.New(db, config.Now), &archive.Archive{Store: db, Now: config.Now}
	s.Adviser = advice.New(cmp.Or(config.Coaching, advice.Each), s.Bus, config.EngineThreads > 0)
	s.Reviews = &review.Queue{Store: db, Bus: s.Bus, Now: config.Now, Strain: s.Strain, Each: cmp.Or(config.Coaching, review.Work)}
	s.Tables = table.NewService(db, s.Bus, s.Presence, s.Clock, config.Now, config.Pause)
	s.Tables.Honours, s.Cups = cup.Honours, &cup.Cups{Store: db, Tables: s.Tables, Now: config.Now}
	s.Lobby = &lobby.Lobby{Store: db, Tables: s.Tables}
	a.addGauges()
	return s.Accounts.FinishClosing(ctx, s.Tables.GiveUp)
}

// Close leaves the bus and closes the database. Run does that itself.
func (a *App) Close() error {
	a.Server.Bus.Close()
	return a.Server.Store.Close()
}
