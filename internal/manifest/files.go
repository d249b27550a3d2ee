package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ReadPaths reads each path with read, which is usually ReadPath.
func ReadPaths(paths []string, read func(path string) ([]Document, error)) ([]Document, error) {
	var docs []Document
	for _, path := range paths {
		found, err := read(path)
		if err != nil {
			return nil, err
		}
		docs = append(docs, found...)
	}
	return docs, nil
}

// ReadPath reads a file of any name, or the .yaml, .yml and .json files under a
// folder, in order of name. Under a folder it leaves out hidden files and
// folders, and kustomize's own files, which are not objects.
func ReadPath(path string) ([]Document, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return readFolder(path, []os.FileInfo{info})
	}
	return readFile(path)
}

func readFile(path string) ([]Document, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Read(path, data)
}

// ReadFile is os.ReadFile for at most MaxBytes.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return ReadAll(path, file)
}

// readFolder follows links, except to a folder that it is already inside.
func readFolder(dir string, inside []os.FileInfo) ([]Document, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var docs []Document
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path, wanted := filepath.Join(dir, entry.Name()), isManifestName(entry.Name())
		var found []Document
		info, err := os.Stat(path)
		switch {
		case err != nil && !wanted:
			continue
		case err != nil:
		case info.IsDir():
			if !slices.ContainsFunc(inside, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }) {
				found, err = readFolder(path, append(inside, info))
			}
		case wanted:
			found, err = readFile(path)
		}
		if err != nil {
			return nil, err
		}
		docs = append(docs, found...)
	}
	return docs, nil
}

func isManifestName(name string) bool {
	name = strings.ToLower(name)
	ext := filepath.Ext(name)
	stem := strings.TrimSuffix(name, ext)
	return (ext == ".yaml" || ext == ".yml" || ext == ".json") && stem != "kustomization" && stem != "kustomizeconfig"
}

const originMark = " # skew-source: "

// Join returns the documents as one manifest. Read gives each its Source back,
// so that a function that takes bytes still names the user's own files.
func Join(docs []Document) []byte {
	var out []byte
	for _, doc := range docs {
		source, _ := json.Marshal(doc.Source) // It holds strings and numbers.
		out = fmt.Appendf(out, "---%s%s\n%s\n", originMark, source, doc.JSON)
	}
	return out
}

// origin returns the Source that Join wrote after a "---", if it did.
func origin(comment []byte) Source {
	var source Source
	if data, marked := bytes.CutPrefix(comment, []byte(originMark)); !marked || json.Unmarshal(data, &source) != nil {
		return Source{}
	}
	return source
}
