// Package image gets the files of a container image, from a registry, a tarball or an OCI layout.
// go-containerregistry reads them. What is written here keeps them within a folder and a size.
package image

import (
	"archive/tar"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// The limits on one image, as it is unpacked.
const (
	maxBytes = 8 << 30
	maxFiles = 1_000_000
)

var platform = v1.Platform{OS: "linux", Architecture: runtime.GOARCH}

// Image is one whose layers have been merged.
type Image struct {
	// Tar is the path of its files.
	Tar    string
	Config v1.Config
}

// Pull gets an image with the user's Docker credentials, and writes its files to a tar.
func Pull(ctx context.Context, reference, tar string) (Image, error) {
	ref, err := name.ParseReference(reference)
	if err != nil {
		return Image{}, err
	}
	img, err := remote.Image(ref, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain), remote.WithPlatform(platform))
	if err != nil {
		return Image{}, err
	}
	return flatten(ctx, img, tar)
}

// Read is Pull for a tarball from docker save, or the folder of an OCI layout.
func Read(ctx context.Context, path, tar string) (Image, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Image{}, err
	}
	var img v1.Image
	if info.IsDir() {
		var index v1.ImageIndex
		if index, err = layout.ImageIndexFromPath(path); err == nil {
			img, err = pick(index)
		}
	} else {
		img, err = tarball.ImageFromPath(path, nil)
	}
	if err != nil {
		return Image{}, fmt.Errorf("%s is no tarball of one image, as docker save writes it, and no folder with an OCI layout: %w", path, err)
	}
	return flatten(ctx, img, tar)
}

// pick returns the one image of an index that is for this machine, or that does not say.
func pick(index v1.ImageIndex) (v1.Image, error) {
	images, err := partial.FindImages(index, func(d v1.Descriptor) bool { return d.Platform == nil || d.Platform.Satisfies(platform) })
	if err != nil {
		return nil, err
	}
	inner, err := partial.FindIndexes(index, func(v1.Descriptor) bool { return true })
	switch {
	case err != nil:
		return nil, err
	case len(images) == 1 && len(inner) == 0:
		return images[0], nil
	case len(images) == 0 && len(inner) == 1:
		return pick(inner[0])
	}
	return nil, fmt.Errorf("it has %d images for %s, and must have one", len(images)+len(inner), platform)
}

func flatten(ctx context.Context, img v1.Image, path string) (_ Image, err error) {
	config, err := img.ConfigFile()
	if err != nil {
		return Image{}, err
	}
	if own := config.Platform(); own != nil && (own.OS != platform.OS || own.Architecture != platform.Architecture) {
		return Image{}, fmt.Errorf("it is for %s, and this machine runs %s: rehearse on such a machine, or build it for this one", own, platform)
	}
	out, err := os.Create(path)
	if err != nil {
		return Image{}, err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	merged := mutate.Extract(img)
	defer merged.Close() //nolint:errcheck // It is a pipe.
	defer context.AfterFunc(ctx, func() { _ = merged.Close() })()

	// A header gives the size of its file, so one that is too large is refused before it is read.
	files := tar.NewReader(io.TeeReader(merged, out))
	for count, size := 1, int64(0); ; count++ {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			// The merge ends the tar even when a layer fails, and reports that only afterwards.
			_, err = io.Copy(io.Discard, merged)
			return Image{path, config.Config}, err
		} else if err != nil {
			return Image{}, cmp.Or(ctx.Err(), err)
		}
		if size += min(header.Size, maxBytes+1); size > maxBytes || count > maxFiles {
			return Image{}, fmt.Errorf("it holds more than %d GiB or %d files: rehearse with a smaller build", maxBytes>>30, maxFiles)
		}
	}
}
