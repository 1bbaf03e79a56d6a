package main

import (
	"bytes"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cornerstone/cornerstone/internal/testkit/fixtures"
)

// An example is one run of the program, with parts of what it must print.
type example struct {
	// line is split at spaces. Each of the paths then follows as one argument.
	line           string
	paths          []string
	input          string
	stdout, stderr string
	// refusal is expected on standard error, with the exit status 1.
	refusal string
}

func checkExamples(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		arguments := append(strings.Fields(e.line), e.paths...)
		var stdout, stderr bytes.Buffer
		command := program(t, arguments...)
		command.Stdin = strings.NewReader(e.input)
		command.Stdout = &stdout
		command.Stderr = &stderr
		// The exit status is checked below.
		_ = command.Run()

		wantStatus := 0
		if e.refusal != "" {
			wantStatus = 1
		}
		status := command.ProcessState.ExitCode()
		printed := strings.Contains(stdout.String(), e.stdout) && strings.Contains(stderr.String(), e.stderr+e.refusal)
		if status != wantStatus || !printed {
			t.Errorf("%q: status %d, stdout %q, stderr %q", arguments, status, &stdout, &stderr)
		}
	}
}

// gtpScript writes a file of commands as Windows' Notepad would.
func gtpScript(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(path, []byte("\ufeffset_game Blokus Duo\r\nplay b e10\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplayAndAnalyzeReadRecords(t *testing.T) {
	duo := []string{fixtures.Path("records/duo.blksgf")}
	bad := []string{fixtures.Path("records/bad/not-a-piece.blksgf")}
	checkExamples(t, []example{
		{line: "replay --json", paths: duo, stdout: `{"variant":"duo","moves":31,"over":true,"final_score":"B+4"}`},
		{line: "replay -", input: "(;GM[4];B[hh])(;GM[4])", stdout: "1 moves, white to move", stderr: "has 2 games"},
		{line: "replay -", input: "(;GM[4]RE[B+T];B[hh])", stdout: "white ran out of time"},
		{line: "replay --game duo -", input: "(;B[e10])", stdout: "10 . . . . X"},
		{line: "replay -", input: "(;GM[4]C[\xba\xda];B[hh])", stdout: "1 moves", stderr: "Name another with --encoding"},
		{line: "replay --encoding shift_jis -", input: "(;GM[4];B[hh]C[\x95\x5c];W[aa])", stdout: "2 moves"},
		{line: "replay --encoding morse -", input: "(;GM[4])", refusal: `unknown encoding "morse"`},
		{line: "replay -", input: "(;GM[1];B[hh])", refusal: "name the game (see --game)"},
		{line: "replay -n 2 -", input: "(;GM[4])(;GM[4];B[zz])", refusal: "game 2 of 2: line 1"},
		{line: "replay --json", paths: bad, refusal: "line 5: move 3"},
		{
			line:   "analyze --json --movetime 5ms -",
			input:  "h8 a1 i8 a2 j8 a3 k8 a4 o1 a5",
			stdout: `{"number":9,"move":"o1","best":"g8","loss":1}`,
		},
		{line: "analyze --json -", input: "(;GM[4])", stdout: `{"moves":[]}`},
		{line: "analyze --movetime 1ms", paths: duo, stdout: "The moves that cost most"},
		{line: "analyze", paths: bad, refusal: "line 5: move 3"},
	})
}

func TestGTPTakesPentobisFlags(t *testing.T) {
	script := gtpScript(t)
	checkExamples(t, []example{
		{line: "gtp -g d -l 2 -r 1 -q --nobook --noresign --threads 2", input: "genmove b\n", stdout: "e10"},
		{
			line:   "gtp --showboard --color --book duo.blksgf -c",
			paths:  []string{script},
			input:  "final_score\n",
			stdout: "= B+1",
			stderr: "10 . . . .>X",
		},
		{line: "gtp -c", paths: []string{script, script}, input: "name\n", stdout: "= \n\n= \n\n"},
		{line: "gtp -c", paths: []string{fixtures.Path("records/duo.blksgf")}, refusal: "duo.blksgf: unknown command"},
		{line: "gtp -v", stdout: "version"},
		{line: "gtp --game chess", refusal: "unknown variant"},
		{line: "gtp --memory 1", refusal: "--memory goes from 64"},
		{line: "gtp --level 10", refusal: "no level 10"},
	})
}

func TestTrainedWeightsPlayOnlyTheirOwnFamily(t *testing.T) {
	corners := []string{filepath.Join(t.TempDir(), "junior.weights")}
	gomoku := []string{filepath.Join(t.TempDir(), "gomoku.weights")}
	checkExamples(t, []example{
		{
			line:   "train -g j --rounds 1 --moves 1 -o",
			paths:  []string{filepath.Dir(corners[0])},
			stdout: corners[0],
			stderr: "1/1",
		},
		{
			line:   "train -g gomoku --rounds 1 --moves 1 --simulations 1 --threads 1 -o",
			paths:  []string{filepath.Dir(gomoku[0])},
			stdout: gomoku[0],
		},
		{line: "gtp -g j --weights", paths: corners, input: "g\n", stdout: "e10"},
		{line: "gtp --weights", paths: gomoku, input: "set_game gomoku\ngenmove b\n", stdout: "= \n\n= "},
		{line: "pbrain --weights", paths: gomoku, input: "START 15\n", stdout: "OK"},

		{line: "gtp -g gomoku --weights", paths: corners, refusal: "junior.weights: the weights are for"},
		{line: "gtp -g tower_2 --weights", paths: corners, refusal: "junior.weights: the weights are for"},
		{line: "gtp -g duo --weights", paths: gomoku, refusal: "gomoku.weights: the weights are for Gomoku"},
		{line: "pbrain --weights", paths: corners, refusal: "junior.weights: the weights are for"},
		{line: "gtp --weights", paths: gomoku, input: "g\n", stdout: "? the weights are for Gomoku"},
		{line: "gtp --weights", paths: []string{gtpScript(t)}, refusal: "script: not a file of weights"},
		{line: "train -g tower_2 --width 33", refusal: "width is a multiple of 32"},
		{line: "train --rate NaN", refusal: "--rate goes from"},
		{line: "train --raiders 2", refusal: "--raiders goes from"},
	})
}

func TestABookIsBuiltInSittings(t *testing.T) {
	book := []string{filepath.Join(t.TempDir(), "duo.jsonl")}
	checkExamples(t, []example{
		{line: "train book -n 1 --simulations 10", paths: book, stderr: "[]: "},
		{line: "train book -n 2 --simulations 10", paths: book, stderr: "j5"},
		{line: "train book -g classic_2", paths: book, refusal: "line 1 of the book"},
		{line: "train book -g classic", paths: book, refusal: "only a game with two sides"},
		{line: "train book -g gomoku", paths: book, refusal: "only the corner games"},
	})
}

func TestLevelsAreRatedByMatchesThatCanBeResumed(t *testing.T) {
	folder := t.TempDir()
	played := []string{filepath.Join(folder, "tower_2-2")}
	checkExamples(t, []example{
		{line: "match levels -g tower_2 -n 2 --top 2 -o", paths: []string{folder}, stdout: "of 2 games"},
		{line: "match resume -n 4 --for 1ns", paths: played, stdout: "Paused  after 2 of 4 games"},
		{line: "match resume", paths: played, stdout: "Games   4"},
	})
}

func TestMatchSpeaksEachEnginesProtocol(t *testing.T) {
	self := `"` + os.Args[0] + `"`
	checkExamples(t, []example{
		{
			line:   "match -g renju -n 2 -o",
			paths:  []string{t.TempDir(), self + " pbrain -l 6 -r 1", self + " gtp -l 1 -r 1"},
			stdout: "A won 2",
			stderr: "2/2  +2 =0 -0\n",
		},
		{
			line:    "match -n 2 -o",
			paths:   []string{t.TempDir(), self + " pbrain", self + " gtp"},
			refusal: "is for Gomoku",
		},
	})
}

func TestTheOtherToolsAnswer(t *testing.T) {
	checkExamples(t, []example{
		{line: "version", stdout: "cornerstone devel (go1."},
		{line: "completion bash", stdout: "__start_cornerstone"},
		{line: "__complete match --game", paths: []string{""}, stdout: "gomoku_standard\n"},
		{line: "bench --movetime 1ms", stdout: "positions a second\ngomoku"},
		{line: "load --url http://games.example", refusal: "not on loopback"},
		{line: "puzzles find -g classic", refusal: "choose duo or gomoku or renju"},
		{line: "puzzles check", paths: []string{gtpScript(t)}, refusal: "puzzle 1: invalid character"},
	})
}

func TestARefusedStartLeavesNoDatabaseBehind(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	folder := t.TempDir()
	db := filepath.Join(folder, "never.db")
	t.Setenv("CORNERSTONE_DB", db)
	t.Setenv("CORNERSTONE_ADDR", "127.0.0.1:0")
	checkExamples(t, []example{
		{line: "backup", paths: []string{filepath.Join(folder, "copy.db")}, refusal: "no such file"},
		{line: "restore", paths: []string{gtpScript(t)}, refusal: "not a database"},
		{line: "admin reports", refusal: "there is no database"},
		{line: "--nats nats://127.0.0.1:1", refusal: "needs --db postgres://"},
		{line: "--engine-threads 0", refusal: "only with --nats"},
		{line: "--addr " + busy.Addr().String(), refusal: "already in use"},
		{line: "serve --db", paths: []string{folder}, refusal: "cannot be written"},
		{line: "serve --rates cats=1", refusal: `no rate "cats"`},
		{line: "serve --public-url games.example", refusal: "--public-url takes"},
		{line: "serve --trusted-proxy 10.0.0.0/33", refusal: "--trusted-proxy takes"},
	})
	if _, err := os.Stat(db); err == nil {
		t.Error("the database exists")
	}
}

func TestTheOperatorActsWhileTheServerRuns(t *testing.T) {
	db := filepath.Join(t.TempDir(), "test.db")
	server := startNode(t, "--db", db)
	signUp := func(name string) visitor {
		v := server.newVisitor()
		v.call("POST", "/api/me/sign-up", `{"name": "`+name+`", "password": "long enough"}`, nil)
		return v
	}
	ann := signUp("ann")
	rude := signUp("rude")
	ann.call("POST", "/api/reports", `{"player": "rude", "reason": "name"}`, nil)

	steps := []struct {
		command, output string
		banned          bool
	}{
		{command: "reports", output: "rude"},
		{command: "rename rude ann", output: "taken"},
		{command: "rename rude polite", output: "now polite"},
		{command: "ban rude", output: "no player"},
		{command: "ban polite", output: "is banned", banned: true},
		{command: "reports", output: "true", banned: true},
		{command: "unban polite", output: "may play"},
	}
	for _, step := range steps {
		arguments := append([]string{"admin", "--db", db}, strings.Fields(step.command)...)
		// Some steps are refused, and their output says so.
		output, _ := program(t, arguments...).CombinedOutput()
		if !strings.Contains(string(output), step.output) {
			t.Errorf("%s printed %q", step.command, output)
		}
		want := http.StatusCreated
		if step.banned {
			want = http.StatusForbidden
		}
		if status := rude.call("POST", "/api/games", `{"variant": "duo"}`, nil); status != want {
			t.Errorf("after %s, a new game gave %d", step.command, status)
		}
	}
}
