package controllers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// pair finds, for each stored child, the one that was made in its place.
//
// Most have the same name. The rest are paired within their parent and kind: web-7d9f8 with
// web-5c6b4, since a hash or a random suffix is no part of what a name means, and last of
// all any two, if the stored one's name is known to be random.
func (r *run) pair(made []*unstructured.Unstructured) map[*unstructured.Unstructured]*unstructured.Unstructured {
	byName := func(obj *unstructured.Unstructured) group {
		return group{kind: kindOf(obj), namespace: obj.GetNamespace(), name: obj.GetName()}
	}
	byParent := func(obj *unstructured.Unstructured) group { return r.siblings(obj, "") }

	pairs, left := map[*unstructured.Unstructured]*unstructured.Unstructured{}, slices.Clone(made)
	match := func(groupOf func(*unstructured.Unstructured) group, isEligible func(*unstructured.Unstructured) bool) {
		waiting, taken := map[group][]*unstructured.Unstructured{}, map[*unstructured.Unstructured]bool{}
		for _, obj := range left {
			waiting[groupOf(obj)] = append(waiting[groupOf(obj)], obj)
		}
		for _, child := range r.children {
			g := groupOf(child)
			if pairs[child] != nil || len(waiting[g]) == 0 || !isEligible(child) {
				continue
			}
			best := slices.MaxFunc(waiting[g], func(a, b *unstructured.Unstructured) int { return likeness(child, a) - likeness(child, b) })
			pairs[child], taken[best] = best, true
			waiting[g] = slices.DeleteFunc(waiting[g], func(obj *unstructured.Unstructured) bool { return obj == best })
		}
		left = slices.DeleteFunc(left, func(obj *unstructured.Unstructured) bool { return taken[obj] })
	}
	anyChild := func(*unstructured.Unstructured) bool { return true }
	match(byName, anyChild)
	match(r.byPattern, anyChild)
	match(byParent, func(child *unstructured.Unstructured) bool {
		return r.isOwn || r.recording.Children[child.GetUID()].RandomName
	})
	for _, child := range r.children {
		if again := pairs[child]; r.isOwn && again != nil && again.GetName() != child.GetName() {
			r.recording.Children[child.GetUID()] = recordedChild{Parent: r.madeFor[child.GetUID()], RandomName: true}
		}
	}
	return pairs
}

// group is some children that may stand in for each other.
type group struct {
	kind, namespace, name string
	parent                types.UID
}

func (r *run) siblings(obj *unstructured.Unstructured, name string) group {
	return group{kindOf(obj), obj.GetNamespace(), name, r.parentOf(obj).GetUID()}
}

// byPattern groups the siblings whose names differ only in what is generated. A Pod may also
// gain or lose a suffix, since no client knows it by its name.
func (r *run) byPattern(obj *unstructured.Unstructured) group {
	pattern := cmp.Or(obj.GetGenerateName(), withoutGenerated(obj.GetName()))
	if kindOf(obj) == "Pod" {
		pattern = strings.TrimRight(pattern, "-*")
	}
	return r.siblings(obj, pattern)
}

// likeness counts the labels that two objects share.
func likeness(a, b *unstructured.Unstructured) (shared int) {
	theirs := b.GetLabels()
	for key, value := range a.GetLabels() {
		if theirs[key] == value {
			shared++
		}
	}
	return shared
}

var (
	// generated matches a word that has the form of a hash or a random suffix.
	generated = regexp.MustCompile(`^(?:[bcdfghjklmnpqrstvwxz0-9]{5,}|[0-9a-f]{6,}|[a-z]*[0-9]+[a-z]+[0-9][a-z0-9]+)$`)
	// meant matches those among them that people write: pgsql15, https, facade.
	meant = regexp.MustCompile(`^(?:(?:[a-z]{0,3}(?:sql|db)|(?:http|grpc|mqtt|smtp)s?)[0-9]{0,2}|[a-f]{6,7})$`)
)

// withoutGenerated returns a name with a star in place of each hash and random suffix.
func withoutGenerated(name string) string {
	return starred(name, func(word string) bool { return generated.MatchString(word) && !meant.MatchString(word) })
}

func starred(name string, isStar func(word string) bool) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		if isStar(word) {
			words[i] = "*"
		}
	}
	return strings.Join(words, "-")
}
