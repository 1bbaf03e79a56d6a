package gomoku

import (
	"fmt"
	"iter"
	"regexp"
	"strings"

	"github.com/cornerstone/cornerstone/game"
)

// A number before a move, such as "12." or "12)", is passed over with the separators.
var listItem = regexp.MustCompile(`^(?i)(?:[\s\pZ,;.–-]|\d+[.):])*(take-black|take-white|add-two|[a-z]\d+|$)`)

// ListedMoves yields the moves in a line such as "h8 i9 g7" or "h8i9g7". It does not check them against any board.
func ListedMoves(line string) iter.Seq2[game.Move, error] {
	return func(yield func(game.Move, error) bool) {
		for line != "" {
			match := listItem.FindStringSubmatch(line)
			if match == nil {
				yield("", fmt.Errorf("%.20q is not a point, such as h8", strings.Fields(strings.TrimLeft(line, " \t,;") + " ?")[0]))
				return
			}
			if line = line[len(match[0]):]; match[1] != "" && !yield(game.Move(strings.ToLower(match[1])), nil) {
				return
			}
		}
	}
}
