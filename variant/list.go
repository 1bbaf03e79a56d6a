package variant

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
	"github.com/cornerstone/cornerstone/internal/rules/stack"
)

var (
	scoring = Option{"scoring", []string{"standard", "basic"}}
	start   = Option{"start", []string{"own_corner", "any_corner"}}
	teams   = Option{"teams", []string{"no", "yes"}}
	size    = Option{"size", []string{"15", "19", "20"}}
	opening = Option{"opening", []string{"free", "swap2"}}

	fourColours = []string{"blue", "yellow", "red", "green"}
	twoColours  = []string{"purple", "orange"}
	stones      = []string{"black", "white"}
)

var list = slices.Concat(flatGames,
	building("tower", "Tower", stack.Tower), building("wall", "Wall", stack.Wall),
	building("steps", "Steps", stack.Steps), building("pyramid", "Pyramid", stack.Pyramid))

var flatGames = []*Variant{
	{"classic", "c", "Blokus", "classic", fourColours, []Option{scoring, start}, cornerGame(corners.Classic)},
	{"classic_2", "c2", "Blokus Two-Player", "classic", fourColours, []Option{scoring, start, teams}, cornerGame(corners.Classic2)},
	{"classic_3", "c3", "Blokus Three-Player", "classic", fourColours, []Option{scoring, start}, cornerGame(corners.Classic3)},
	{"duo", "d", "Blokus Duo", "duo", twoColours, []Option{scoring}, cornerGame(corners.Duo)},
	{"junior", "j", "Blokus Junior", "duo", []string{"green", "orange"}, []Option{scoring}, cornerGame(corners.Junior)},
	{"trigon", "t", "Blokus Trigon", "trigon", fourColours, []Option{scoring}, cornerGame(corners.Trigon)},
	{"trigon_2", "t2", "Blokus Trigon Two-Player", "trigon", fourColours, []Option{scoring, teams}, cornerGame(corners.Trigon2)},
	{"trigon_3", "t3", "Blokus Trigon Three-Player", "trigon", fourColours[:3], []Option{scoring}, cornerGame(corners.Trigon3)},
	{"gomoku", "", "Gomoku", "gomoku", stones, []Option{size, opening}, gomokuGame(gomoku.Freestyle)},
	{"gomoku_standard", "", "Standard Gomoku", "gomoku", stones, []Option{size, opening}, gomokuGame(gomoku.Standard)},
	{"renju", "", "Renju", "gomoku", stones, []Option{opening}, gomokuGame(gomoku.Renju)},
}

func cornerGame(base corners.Rules) func(Options) game.Position {
	return func(options Options) game.Position {
		rules := base
		rules.NoBonus = rules.NoBonus || options[scoring.Name] == "basic"
		rules.AnyStart = rules.AnyStart || options[start.Name] == "any_corner"
		rules.Teams = options[teams.Name] == "yes"
		return rules.Start()
	}
}

// building lists the four forms of one 3D building.
func building(name, title string, plan stack.Plan) []*Variant {
	title = "Blokus 3D " + title
	return []*Variant{
		{name, "", title, "3d", fourColours, []Option{scoring}, stackGame(plan.For(4, 4))},
		{name + "_3", "", title + " Three-Player", "3d", fourColours[:3], []Option{scoring}, stackGame(plan.For(3, 3))},
		{name + "_2", "", title + " Two-Player", "3d", twoColours, []Option{scoring}, stackGame(plan.For(2, 2))},
		{name + "_2_4", "", title + " Two-Player Four-Color", "3d", fourColours, []Option{scoring, teams}, stackGame(plan.For(4, 2))},
	}
}

func stackGame(base stack.Rules) func(Options) game.Position {
	return func(options Options) game.Position {
		rules := base
		rules.Basic, rules.Teams = options[scoring.Name] == "basic", options[teams.Name] == "yes"
		return rules.Start()
	}
}

func gomokuGame(rule gomoku.Rule) func(Options) game.Position {
	return func(options Options) game.Position {
		points, _ := strconv.Atoi(cmp.Or(options[size.Name], size.Values[0])) // Start has checked the value.
		return gomoku.Rules{Rule: rule, Size: points, Swap2: options[opening.Name] == "swap2"}.Start()
	}
}
