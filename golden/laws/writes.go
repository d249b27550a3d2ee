package laws

import (
	"cmp"
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

const writesPerSequence = 8

// labelEdit changes only metadata.
var labelEdit = clients.Edit{Path: jsontree.Fields("metadata", "labels", "example.com/laws"), Value: jsontree.NewString("edited")}

// improvise makes up a sequence of writes, and plays it under the plain defaulter
// as it goes, since an edit needs to see what is stored.
//
// full is the object with all its values. Each write takes some of them away or
// brings them back, which is when defaults come and go.
func (c *twinCluster) improvise(ctx context.Context, full *jsontree.Value, d *schemas.Dice) (writes []clients.Write, run plainRun) {
	run.defaults = map[scalarAt]bool{}
	c.webhook.Handler = c.plainHandler(run.defaults)
	defer c.cleanUp(ctx)
	manifest := full
	var stored *jsontree.Value
	for range writesPerSequence {
		verbs := []clients.Verb{clients.Create, clients.Apply, clients.ClientSideApply}
		if stored != nil {
			verbs = []clients.Verb{clients.Replace, clients.Apply, clients.ForceApply, clients.ClientSideApply, clients.Patch, clients.Update}
		}
		w := clients.Write{Verb: verbs[d.Roll(len(verbs))], Manager: []string{"user", "chart", "controller"}[d.Roll(3)]}
		if w.Verb == clients.Patch || w.Verb == clients.Update {
			w.Edits = c.edit(ctx, d, stored.With("metadata", clientsMetadata(stored)), full)
		} else {
			w.Manifest = manifest
			for range d.Roll(4) {
				for _, e := range c.edit(ctx, d, w.Manifest, full) {
					w.Manifest = e.Apply(w.Manifest)
				}
			}
		}
		answer := c.client.Send(ctx, objectName, w)
		writes, run.answers = append(writes, w), append(run.answers, answer)
		if answer.Err == nil {
			stored, manifest = answer.Object, cmp.Or(w.Manifest, manifest)
		}
	}
	return writes, run
}

// edit returns one edit of obj, or none.
func (c *twinCluster) edit(ctx context.Context, d *schemas.Dice, obj, full *jsontree.Value) []clients.Edit {
	choose := func(from *jsontree.Value, suits func(jsontree.Path) bool) jsontree.Path {
		paths := slices.DeleteFunc(places(from), func(path jsontree.Path) bool { return !isEditable(path) || !suits(path) })
		if len(paths) == 0 {
			return nil
		}
		return paths[(d.Roll(256)<<8|d.Roll(256))%len(paths)]
	}
	var e clients.Edit
	switch d.Roll(8) {
	case 0:
		e = labelEdit
	case 1, 2: // bring a value back
		e.Path = choose(full, func(path jsontree.Path) bool {
			return obj.At(path[:len(path)-1]) != nil && !jsontree.Equal(obj.At(path), full.At(path))
		})
		e.Value = full.At(e.Path)
	case 3: // change a scalar
		if e.Path = choose(obj, func(path jsontree.Path) bool { return !obj.At(path).IsContainer() && c.schema.At(path) != nil }); e.Path != nil {
			e.Value = schemas.Scalar(d, d.Roll(4), e.Path[len(e.Path)-1].Key, c.schema.At(e.Path), c.Shape.At(e.Path))
		}
	case 4: // reverse a list
		e.Path = choose(obj, func(path jsontree.Path) bool { return len(obj.At(path).Items()) > 1 })
		e.Reverse = true
	case 5: // remove any value
		e.Path = choose(obj, func(path jsontree.Path) bool { return len(path) > 1 })
	default: // remove a value that has a default, if one is found soon
		for range 16 {
			e.Path = choose(obj, func(path jsontree.Path) bool { return len(path) > 1 && path[len(path)-1].IsField() })
			if defaulted, _ := c.plain(ctx, e.Apply(obj)); defaulted.At(e.Path) != nil {
				break
			}
		}
	}
	if e.Path == nil || keyless(c.schema, e.Apply(obj)) > 0 {
		return nil
	}
	return []clients.Edit{e}
}

// isEditable leaves out status, and the annotations, which hold kubectl's own.
func isEditable(path jsontree.Path) bool {
	return path[0].Key != "status" && !path.HasPrefix(jsontree.Fields("metadata", "annotations"))
}

// shrinkWrites removes from a sequence what it can while it still fails: first
// whole writes, and then each value from every manifest.
func shrinkWrites(writes []clients.Write, fails func([]clients.Write) bool) []clients.Write {
	dropWrites := func() {
		for i := len(writes) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(writes), i, i+1); fails(fewer) {
				writes = fewer
			}
		}
	}
	dropWrites()
	for i := range writes {
		for j := 0; j < len(places(writes[i].Manifest)); j++ {
			path := places(writes[i].Manifest)[j]
			smaller := slices.Clone(writes)
			for k := range smaller {
				if smaller[k].Manifest.At(path) != nil {
					smaller[k].Manifest = smaller[k].Manifest.WithAt(path, nil)
				}
			}
			if fails(smaller) {
				writes = smaller
				j--
			}
		}
	}
	dropWrites()
	return writes
}
