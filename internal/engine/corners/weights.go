package corners

import (
	"embed"

	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/network"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

//go:embed weights
var weights embed.FS

// A variant's network is read when it is first played. Table options do not change which it is.
type builtIn struct {
	rules *corners.Rules
	model func() *net.Model
}

var networks = []builtIn{
	{&corners.Classic, embedded("classic")}, {&corners.Classic2, embedded("classic_2")}, {&corners.Classic3, embedded("classic_3")},
	{&corners.Duo, embedded("duo")}, {&corners.Junior, embedded("junior")},
	{&corners.Trigon, embedded("trigon")}, {&corners.Trigon2, embedded("trigon_2")}, {&corners.Trigon3, embedded("trigon_3")},
}

func embedded(name string) func() *net.Model { return network.BuiltIn(weights, name, net.Decode) }

func modelFor(r *corners.Rules) *net.Model {
	for _, n := range networks {
		if n.rules.SameGame(r) {
			return n.model()
		}
	}
	panic("no network plays these rules")
}
