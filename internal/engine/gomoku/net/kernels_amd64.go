package net

import (
	"github.com/cornerstone/cornerstone/internal/engine/gomoku/lines"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

//go:noescape
func catchUpAVX2(j *Judge, rows *[lines.Patterns]pointVector, patterns *[lines.Points][4]uint16, changed *lines.Set, unit float32)

//go:noescape
func scoreAVX2(j *Judge, policy *pointVector, scores []int32, points []gomoku.Point)
