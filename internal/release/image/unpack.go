package image

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	securejoin "github.com/cyphar/filepath-securejoin"
)

// Unpack writes the image's files into an empty folder, as the caller's own and with no special bit.
// Every path is resolved as if that folder were the root, so no name and no link leads out of it.
func (i Image) Unpack(root string) error {
	// A file may lie behind a link that comes later, and a hard link needs its file.
	for _, kinds := range [][]byte{{tar.TypeSymlink}, {tar.TypeDir, tar.TypeReg}, {tar.TypeLink}} {
		err := i.each(func(header *tar.Header, content io.Reader) error {
			if !bytes.Contains(kinds, []byte{header.Typeflag}) {
				return nil
			}
			// The upper layer comes first, and its entry stays.
			if err := unpack(root, header, content); err != nil && !errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("unpacking %q: %w", header.Name, err)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (i Image) each(visit func(*tar.Header, io.Reader) error) error {
	file, err := os.Open(i.Tar)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	for files := tar.NewReader(file); ; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = visit(header, files)
		}
		if err != nil {
			return err
		}
	}
}

func unpack(root string, header *tar.Header, content io.Reader) error {
	name := path.Clean("/" + header.Name)
	parent, err := securejoin.SecureJoin(root, path.Dir(name))
	if err == nil {
		err = os.MkdirAll(parent, 0o755)
	}
	if err != nil {
		return err
	}
	// None of these follows a link at the end of the path.
	switch target := filepath.Join(parent, path.Base(name)); header.Typeflag {
	case tar.TypeDir:
		return os.Mkdir(target, 0o755)
	case tar.TypeSymlink:
		return os.Symlink(header.Linkname, target)
	case tar.TypeLink:
		source, err := securejoin.SecureJoin(root, header.Linkname)
		if err == nil {
			err = os.Link(source, target)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil // An upper layer has removed it.
		}
		return err
	default:
		file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, header.FileInfo().Mode().Perm()|0o600)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, content)
		return errors.Join(err, file.Close())
	}
}
