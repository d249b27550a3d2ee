package rehearsal

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/image"
)

// This file gets the images of a release, outside the sandbox.

// imagesOf returns those of some workloads or Jobs, each with the names of its containers.
func imagesOf(objects ...*release.Object) map[string][]string {
	images := map[string][]string{}
	for _, o := range objects {
		spec := o.PodTemplate().Get("spec")
		for _, c := range slices.Concat(spec.Get("initContainers").Items(), spec.Get("containers").Items()) {
			images[c.Get("image").Text()] = append(images[c.Get("image").Text()], c.Get("name").Text())
		}
	}
	return images
}

// filesOf returns the file that stands for each image. A NAME is an image, with or without its tag, or a container.
func filesOf(r Release, ofWorkloads, all map[string][]string) (map[string]string, error) {
	files := map[string]string{}
	for _, arg := range r.Images {
		file, matches := arg, slices.Collect(maps.Keys(ofWorkloads))
		if name, named, isNamed := strings.Cut(arg, "="); isNamed {
			file, matches = named, slices.DeleteFunc(slices.Collect(maps.Keys(all)), func(ref string) bool {
				return ref != name && !strings.HasPrefix(ref, name+":") && !strings.HasPrefix(ref, name+"@") && !slices.Contains(all[ref], name)
			})
		}
		if len(matches) != 1 {
			return nil, fmt.Errorf("%s fits %d images of %s: write it as NAME=FILE, with one of %s", arg, len(matches), r.Name, strings.Join(slices.Sorted(maps.Keys(all)), ", "))
		}
		files[matches[0]] = file
	}
	return files, nil
}

// prepare writes a release's images into work. A Job whose image cannot be had is left out, and later named as not run.
func (r Rehearsal) prepare(ctx context.Context, given Release, s step, work string) (stage, error) {
	st := stage{Name: given.Name, Documents: documentsOf(given.Release), Images: map[string]image.Image{}}
	workloads := given.Bundle.Workloads()
	if len(workloads) == 0 {
		return st, fmt.Errorf("%s has no Deployment to run: give all that is installed, not only the CRDs", given.Name)
	}
	jobs := slices.DeleteFunc(slices.Clone(given.Bundle), func(o *release.Object) bool {
		return !isJob(o) || (o.Placement() == release.Hook && !o.RunsAt("pre-"+string(s)) && !o.RunsAt("post-"+string(s)))
	})
	needed, all := imagesOf(workloads...), imagesOf(slices.Concat(workloads, jobs)...)
	files, err := filesOf(given, needed, all)
	if err != nil {
		return st, err
	}
	for i, ref := range slices.Sorted(maps.Keys(all)) {
		r.Phase("getting the image " + ref)
		get, source, tar := image.Pull, ref, fmt.Sprintf("%s-%d.tar", s, i)
		if files[ref] != "" {
			get, source = image.Read, files[ref]
		}
		img, err := get(ctx, source, filepath.Join(work, tar))
		switch {
		case err == nil:
			img.Tar = filepath.Join(workDir, tar)
			st.Images[ref] = img
		case files[ref] != "":
			return st, fmt.Errorf("the image %s: %w", ref, err)
		case needed[ref] != nil:
			return st, fmt.Errorf("the image %s: %w; log in with docker login, or give it as a file, with --from-image or --to-image", ref, err)
		}
	}
	return st, nil
}

func isJob(o *release.Object) bool { return o.ID.Kind.String() == "Job.batch" }
