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

// Files returns a file of any name, or the .yaml, .yml and .json files under a folder, in order
// of name. Under a folder it leaves out hidden files and folders, kustomize's own files, which
// are not objects, and what exclude picks, if that is not nil.
func Files(path string, exclude func(path string) bool) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return filesUnder(path, []os.FileInfo{info}, exclude)
	}
	return []string{path}, nil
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

// filesUnder follows links, except to a folder that it is already inside.
func filesUnder(dir string, inside []os.FileInfo, exclude func(string) bool) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || (exclude != nil && exclude(path)) {
			continue
		}
		switch info, err := os.Stat(path); {
		case err != nil || !info.IsDir():
			if isManifestName(entry.Name()) { // A broken link fails when it is read.
				files = append(files, path)
			}
		case !slices.ContainsFunc(inside, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }):
			below, err := filesUnder(path, append(inside, info), exclude)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		}
	}
	return files, nil
}

func isManifestName(name string) bool {
	name = strings.ToLower(name)
	ext := filepath.Ext(name)
	stem := strings.TrimSuffix(name, ext)
	return (ext == ".yaml" || ext == ".yml" || ext == ".json") && stem != "kustomization" && stem != "kustomizeconfig"
}

const originMark = "# skew-source: "

// Join returns the documents as one manifest. Read gives each its Source back,
// so that a function that takes bytes still names the user's own files.
func Join(docs []Document) []byte {
	var out []byte
	for _, doc := range docs {
		source, _ := json.Marshal(doc.Source) // It holds strings and numbers.
		out = fmt.Appendf(out, "---\n%s%s\n%s\n", originMark, source, doc.JSON)
	}
	return out
}

// origin returns the Source that Join wrote before a document, if it did.
func origin(comments []byte) Source {
	var source Source
	if _, data, marked := bytes.Cut(comments, []byte(originMark)); !marked || json.Unmarshal(data, &source) != nil {
		return Source{}
	}
	return source
}
