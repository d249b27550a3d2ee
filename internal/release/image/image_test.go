package image_test

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/release/image"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// layerOf takes entries such as "dir/", "file=text", "link->target" and "hard=>file".
func layerOf(entries ...string) []byte {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, entry := range entries {
		header, text := &tar.Header{Name: entry, Typeflag: tar.TypeDir, Mode: 0o6755}, ""
		if name, target, is := strings.Cut(entry, "->"); is {
			header.Name, header.Linkname, header.Typeflag = name, target, tar.TypeSymlink
		} else if name, target, is := strings.Cut(entry, "=>"); is {
			header.Name, header.Linkname, header.Typeflag = name, target, tar.TypeLink
		} else if header.Name, text, is = strings.Cut(entry, "="); is {
			header.Typeflag, header.Size = tar.TypeReg, int64(len(text))
		}
		_ = archive.WriteHeader(header) // It writes to memory.
		_, _ = archive.Write([]byte(text))
	}
	_ = archive.Close()
	return out.Bytes()
}

func imageOf(t *testing.T, architecture string, layers ...[]byte) v1.Image {
	t.Helper()
	img, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: architecture, Config: v1.Config{User: "1"}})
	for _, layer := range layers {
		must(t, err)
		img, err = mutate.AppendLayers(img, static.NewLayer(layer, types.DockerUncompressedLayer))
	}
	must(t, err)
	return img
}

// serve starts a registry with some images. It then wants the password "secret" if isPrivate is set.
func serve(t *testing.T, isPrivate bool, images map[string]v1.Image) (host string, stop func()) {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	handler, isFilled := registry.New(registry.Logger(log.New(io.Discard, "", 0))), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-isFilled:
			if _, password, _ := r.BasicAuth(); isPrivate && password != "secret" {
				w.Header().Set("WWW-Authenticate", "Basic")
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
		default:
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	host = strings.TrimPrefix(server.URL, "http://")
	for tag, img := range images {
		ref, err := name.ParseReference(host + "/" + tag)
		must(t, err)
		must(t, remote.Write(ref, img))
	}
	close(isFilled)
	return host, server.Close
}

func filesIn(t *testing.T, root string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); info.Mode()&(fs.ModeSetuid|fs.ModeSetgid) != 0 {
			t.Errorf("%s has the mode %s", path, info.Mode())
		}
		if entry.Type().IsRegular() {
			data, _ := os.ReadFile(filepath.Join(root, path))
			files[path] = string(data)
		}
		return err
	}))
	return files
}

func TestEverySourceGivesTheSameFiles(t *testing.T) {
	img := imageOf(t, runtime.GOARCH, layerOf("usr/lib/a=old", "gone=x", "lib->usr/lib"), layerOf("usr/lib/a=new", ".wh.gone=", "b=>usr/lib/a"))
	host, _ := serve(t, true, map[string]v1.Image{"operator:1": img})
	dir := t.TempDir()
	must(t, tarball.WriteToFile(filepath.Join(dir, "saved.tar"), name.MustParseReference("operator:1"), img))
	folder, err := layout.Write(filepath.Join(dir, "oci"), empty.Index)
	must(t, err)
	must(t, folder.AppendImage(img))

	if _, err := image.Pull(t.Context(), host+"/operator:1", filepath.Join(dir, "tar")); err == nil {
		t.Error("the registry took no credentials")
	}
	must(t, os.WriteFile(filepath.Join(os.Getenv("DOCKER_CONFIG"), "config.json"), fmt.Appendf(nil, `{"auths": {%q: {"username": "u", "password": "secret"}}}`, host), 0o600))
	for _, source := range []string{host + "/operator:1", filepath.Join(dir, "saved.tar"), string(folder)} {
		get, root := image.Read, t.TempDir()
		if strings.HasPrefix(source, host) {
			get = image.Pull
		}
		got, err := get(t.Context(), source, filepath.Join(dir, "tar"))
		must(t, err)
		must(t, got.Unpack(root))
		if diff := cmp.Diff(map[string]string{"usr/lib/a": "new", "b": "new"}, filesIn(t, root)); diff != "" || got.Config.User != "1" {
			t.Errorf("%s has the user %q, and (-want +got):\n%s", source, got.Config.User, diff)
		}
	}
}

func TestWhatCannotRunIsRefused(t *testing.T) {
	var huge bytes.Buffer
	must(t, tar.NewWriter(&huge).WriteHeader(&tar.Header{Name: "zeros", Size: 9 << 30}))
	host, _ := serve(t, false, map[string]v1.Image{"other:1": imageOf(t, "s390x"), "huge:1": imageOf(t, runtime.GOARCH, huge.Bytes())})
	for tag, want := range map[string]string{"other:1": "it is for linux/s390x", "huge:1": "more than 8 GiB"} {
		if _, err := image.Pull(t.Context(), host+"/"+tag, filepath.Join(t.TempDir(), "tar")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", tag, err, want)
		}
	}
}

func TestNoEntryLeadsOutOfTheFolder(t *testing.T) {
	for seed := range uint64(300) {
		dir, random := t.TempDir(), rand.New(rand.NewPCG(seed, 0))
		outside, root := filepath.Join(dir, "outside"), filepath.Join(dir, "root")
		must(t, os.Mkdir(outside, 0o700))
		must(t, os.WriteFile(filepath.Join(outside, "file"), []byte("the user's"), 0o600))
		pick := func(among ...string) string { return among[random.IntN(len(among))] }
		path := func() string {
			return pick("a", "b", "a/b", "../outside", outside, "a/..") + pick("", "", "/file", "/new")
		}
		var entries []string
		for range 6 {
			entries = append(entries, path()+pick("/", "=the image's", "->"+path(), "=>"+path()))
		}
		img := image.Image{Tar: filepath.Join(t.TempDir(), "tar")}
		must(t, os.WriteFile(img.Tar, layerOf(entries...), 0o600))
		must(t, os.Mkdir(root, 0o700))
		_ = img.Unpack(root) // It may refuse such an image.
		for name, text := range filesIn(t, dir) {
			if isUsers := name == "outside/file"; isUsers != (text == "the user's") || (!isUsers && !strings.HasPrefix(name, "root/")) {
				t.Fatalf("seed %d: %q gives %s with %q", seed, entries, name, text)
			}
		}
	}
}

func TestTheControlPlaneIsPulledOnce(t *testing.T) {
	images := map[string]v1.Image{}
	for _, tag := range []string{"etcd:3.5.21-0", "kube-apiserver:v1.31.0", "kube-controller-manager:v1.31.0"} {
		program, _, _ := strings.Cut(tag, ":")
		images[tag] = imageOf(t, runtime.GOARCH, layerOf("usr/local/bin/"+program+"="+tag))
	}
	host, stop := serve(t, false, images)
	cache := t.TempDir()
	for range 2 {
		dir, err := image.ControlPlane(t.Context(), host, version.MajorMinor(1, 31), cache, func(string) {})
		must(t, err)
		if files := filesIn(t, dir); len(files) != len(images) || files["kube-apiserver"] != "kube-apiserver:v1.31.0" {
			t.Errorf("got %v", files)
		}
		stop()
	}
}
