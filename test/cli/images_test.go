package cli_test

import (
	"archive/tar"
	"bytes"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

var absolutePath = regexp.MustCompile(`(?m)(?:^|\s)(/\S+) \(`)

// librariesOf returns those that a program is linked with, which are none for a static one or a script.
func librariesOf(t *testing.T, program string) (paths []string) {
	out, _ := exec.CommandContext(t.Context(), "ldd", program).Output()
	for _, m := range absolutePath.FindAllStringSubmatch(string(out), -1) {
		paths = append(paths, m[1])
	}
	return paths
}

// imageOf makes one of files on this machine, by their paths in it, and of their libraries.
func imageOf(t *testing.T, files map[string]string) v1.Image {
	t.Helper()
	var layer bytes.Buffer
	archive := tar.NewWriter(&layer)
	add := func(path, source string) {
		data, err := os.ReadFile(source)
		must(t, err)
		must(t, archive.WriteHeader(&tar.Header{Name: path[1:], Mode: 0o755, Size: int64(len(data))}))
		_, err = archive.Write(data)
		must(t, err)
	}
	for path, source := range files {
		add(path, source)
		for _, shared := range librariesOf(t, source) {
			add(shared, shared)
		}
	}
	must(t, archive.Close())
	img, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: runtime.GOARCH, Config: v1.Config{User: "65532"}})
	must(t, err)
	img, err = mutate.AppendLayers(img, static.NewLayer(layer.Bytes(), types.OCIUncompressedLayer))
	must(t, err)
	return img
}

// push starts a registry, and returns the name that an image has there.
func push(t *testing.T, img v1.Image) string {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	ref, err := name.ParseReference(strings.TrimPrefix(server.URL, "http://") + "/operator:main")
	must(t, err)
	must(t, remote.Write(ref, img))
	return ref.String()
}
