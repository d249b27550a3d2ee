package consumer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The steps are those of the Dockerfile that kubebuilder writes.
const dockerfile = `FROM golang AS builder
COPY go.mod go.mod
COPY go.sum go.sum
RUN go mod download
COPY cmd/main.go cmd/main.go
RUN go build -o manager cmd/main.go
`

func TestACopyOfTheLibraryBuildsInDocker(t *testing.T) {
	r, dir := newRelease(t), t.TempDir()
	run(t, r.repo, nil, "git", "checkout", "--quiet", "HEAD", "--", ".")
	write(t, filepath.Join(dir, "go.mod"), []byte("module example.com/operator\n\ngo 1.24.0\n"))
	write(t, filepath.Join(dir, "Dockerfile"), []byte(dockerfile))
	write(t, filepath.Join(dir, ".dockerignore"), []byte("**\n!**/*.go\n!go.mod\n!go.sum\n"))
	write(t, filepath.Join(dir, "cmd", "main.go"), []byte("package main\n\nimport _ \""+library+"/defaulting\"\n\nfunc main() {}\n"))
	write(t, filepath.Join(dir, "cmd", "main_test.go"), []byte("package main\n\nimport _ \""+library+"/golden/rollout\"\n"))
	for range 2 { // The second is an update.
		run(t, dir, nil, filepath.Join(r.repo, "hack", "add-to"), ".")
	}
	remove(t, r.repo)
	run(t, dir, nil, "go", "mod", "tidy")
	if got := string(read(t, filepath.Join(dir, ".dockerignore"))); strings.Count(got, "!third_party/skew/go.mod\n") != 1 {
		t.Errorf(".dockerignore is now:\n%s", got)
	}

	image := t.TempDir()
	for line := range strings.Lines(string(read(t, filepath.Join(dir, "Dockerfile")))) {
		switch words := strings.Fields(line); words[0] {
		case "COPY":
			target := filepath.Join(image, words[2])
			if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
				t.Fatal(err)
			}
			run(t, dir, nil, "cp", "-R", words[1], target)
		case "RUN":
			run(t, image, nil, words[1], words[2:]...)
		}
	}
	run(t, image, nil, "./manager")
}
