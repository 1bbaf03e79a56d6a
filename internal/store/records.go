package store

import (
	"context"
	"time"
)

// AddRecord stores a file that a player opened.
func (s *Store) AddRecord(ctx context.Context, id, player string, data []byte, variant string, at time.Time) error {
	return s.write(ctx, func(t *transaction) {
		t.exec(`INSERT INTO records (id, player_id, data, variant, created_at) VALUES ($1, $2, $3, $4, $5)`, id, player, data, variant, at.UnixMilli())
	})
}

// Record returns a stored file, and the variant that it was opened as.
func (s *Store) Record(ctx context.Context, id string) (data []byte, variant string, err error) {
	err = s.one(ctx, `SELECT data, variant FROM records WHERE id = $1`, []any{id}, &data, &variant)
	return data, variant, err
}

// RecordsOf lists the ids of the files that a player has opened.
func (s *Store) RecordsOf(ctx context.Context, player string) ([]string, error) {
	return s.ids(ctx, `SELECT id FROM records WHERE player_id = $1 ORDER BY created_at`, player)
}
