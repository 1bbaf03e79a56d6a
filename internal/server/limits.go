package server

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// Rate names a kind of request that one address may make only so often.
type Rate string

// The rates.
const (
	Moves      Rate = "moves"
	NewGames   Rate = "games"
	SignIns    Rate = "sign-ins"
	EngineWork Rate = "engine"
	Reads      Rate = "reads"
	// Guesses counts by account, and not by address.
	Guesses Rate = "guesses"
)

// defaultRates are requests a minute, all of which may come at once. Thirty
// people who each move every second, or start a game every ten, use under half.
var defaultRates = map[Rate]int{Moves: 12_000, NewGames: 600, SignIns: 120, EngineWork: 6000, Reads: 60_000, Guesses: 20}

// everyRate names those that are not named themselves.
const everyRate = "all"

// The address that has been quiet longest is forgotten first.
const rememberedAddresses = 100_000

// Limits counts requests by address.
type Limits struct {
	perMinute map[Rate]int
	now       func() time.Time
	lock      sync.Mutex
	buckets   *simplelru.LRU[bucketKey, *rate.Limiter]
}

type bucketKey struct {
	rate Rate
	who  [sha256.Size]byte
}

// NewLimits returns the default limits with some changed. A rate of 0 means no limit.
func NewLimits(changes map[string]int, now func() time.Time) (*Limits, error) {
	perMinute := maps.Clone(defaultRates)
	if value, given := changes[everyRate]; given {
		for kind := range perMinute {
			perMinute[kind] = value
		}
	}
	for name, value := range changes {
		if _, known := perMinute[Rate(name)]; !known && name != everyRate {
			return nil, fmt.Errorf("there is no rate %q; the rates are %v, or all", name, slices.Sorted(maps.Keys(defaultRates)))
		}
		if value < 0 {
			return nil, fmt.Errorf("the rate %s cannot be %d", name, value)
		}
		perMinute[Rate(name)] = value
	}
	buckets, err := simplelru.NewLRU[bucketKey, *rate.Limiter](rememberedAddresses, nil)
	return &Limits{perMinute: perMinute, now: now, buckets: buckets}, err
}

type tooFast struct {
	rate  Rate
	limit int
	wait  time.Duration
}

func (e *tooFast) Error() string {
	return fmt.Sprintf("too many requests: the limit for %s is %d a minute", e.rate, e.limit)
}

func (l *Limits) take(kind Rate, who string) error {
	limit := l.perMinute[kind]
	if limit == 0 {
		return nil
	}
	// The digest bounds what a long name can cost.
	key := bucketKey{kind, sha256.Sum256([]byte(who))}
	l.lock.Lock()
	defer l.lock.Unlock()
	bucket, known := l.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(limit)/60, limit)
		l.buckets.Add(key, bucket)
	}
	now := l.now()
	reservation := bucket.ReserveN(now, 1)
	if wait := reservation.DelayFrom(now); wait > 0 {
		reservation.CancelAt(now)
		return &tooFast{kind, limit, wait}
	}
	return nil
}

func (s *Server) charge(c *call, kind Rate) error {
	// One IPv6 customer has a whole /64.
	address := s.clientAddress(c)
	return s.Limits.take(kind, netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked().String())
}

// clientAddress goes back through X-Forwarded-For only as far as configured proxies vouch for it.
func (s *Server) clientAddress(c *call) netip.Addr {
	client := parseAddress(c.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(c.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseAddress(hop)
		if !earlier.IsValid() || !slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(client) }) {
			break
		}
		client = earlier
	}
	return client
}

// parseAddress takes an address with or without a port, and returns the zero address for anything else.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
