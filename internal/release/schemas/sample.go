package schemas

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// sampleKey is the key that is made up for a map.
const sampleKey = "sample"

// Fill returns obj with a value at one of the places that a pattern stands for, and
// the path of that place. The value is neither empty nor the default, so that it shows
// if it is lost; such a value that is there stays. What is missing on the way is
// made up: the objects with their required fields, an item of a list, a key of a map.
func Fill(obj *jsontree.Value, s *fieldtype.Shape, pattern jsontree.Path) (*jsontree.Value, jsontree.Path) {
	var path jsontree.Path
	var name string
	for i, step := range pattern {
		parent := obj.At(path)
		switch {
		case step.IsField():
			name = step.Key
		case s.Type == fieldtype.List:
			step = jsontree.Index(0)
		case parent.Len() > 0:
			step = jsontree.Field(parent.Members()[0].Key)
		default:
			step = jsontree.Field(sampleKey)
		}
		s = s.Child(step)
		g := generator{Dice: &Dice{}, visible: i == len(pattern)-1}
		if there := parent.Child(step); there == nil || g.isInvisible(s, there) {
			if value := g.value(name, s, nil, 1); step.IsField() {
				obj = obj.WithAt(path.Child(step), value)
			} else if value != nil {
				obj = obj.WithAt(path, jsontree.NewList([]*jsontree.Value{value}))
			}
		}
		path = path.Child(step)
	}
	return obj, path
}
