// Package archive keeps the record files that players open, so that each has an address and survives a reload.
package archive

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/cornerstone/cornerstone/internal/fault"
	"github.com/cornerstone/cornerstone/internal/store"
	"github.com/cornerstone/cornerstone/record"
	"github.com/cornerstone/cornerstone/variant"
)

// Archive keeps files.
type Archive struct {
	Store *store.Store
	Now   func() time.Time
}

// File is a record file as a player gave it.
type File struct {
	Data []byte
	// Variant, if set, is that of the games that name none.
	Variant string
}

// Check refuses a file whose first game cannot be read.
func (f File) Check() error {
	_, _, err := f.read(0)
	return err
}

// Add keeps a file that has passed Check, and returns its id.
func (a *Archive) Add(ctx context.Context, player string, f File) (string, error) {
	id := rand.Text()
	return id, a.Store.AddRecord(ctx, id, player, f.Data, f.Variant, a.Now())
}

// Open returns one of a file's games, counted from 0, and how many it has.
func (a *Archive) Open(ctx context.Context, id string, index int) (*record.Record, int, error) {
	data, fallback, err := a.Store.Record(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, 0, fault.New(fault.NotFound, "no_such_record", "there is no record with this id")
	}
	if err != nil {
		return nil, 0, err
	}
	return File{data, fallback}.read(index)
}

// The largest file takes seconds and nearly 500 MB to check, so files take turns.
var reading sync.Mutex

func (f File) read(index int) (r *record.Record, games int, err error) {
	var fallback *variant.Variant
	if f.Variant != "" {
		if fallback, err = variant.Find(f.Variant); err != nil {
			return nil, 0, fault.New(fault.Invalid, "unknown_variant", "%v", err)
		}
	}
	reading.Lock()
	defer reading.Unlock()
	file, err := record.Read(bytes.NewReader(f.Data), fallback)
	if err == nil {
		r, err = file.Game(index)
	}
	if err != nil {
		return nil, 0, fault.New(fault.Invalid, "bad_record", "%v", err)
	}
	return r, file.Len(), nil
}
