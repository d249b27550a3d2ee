package objects

import (
	"context"
	"fmt"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/jsontree"
)

// tryScale does what an autoscaler does: it reads the scale subresource, and writes it back.
func (r *run) tryScale(ctx context.Context, s *subject, version string) {
	noOp := s.afterwards[attempt{action: finding.ActionUpdate, version: version}]
	if old := r.before.Resource(s.resource); !old.Serves(version) || !old.Version(version).Scale || noOp.refused {
		return
	}
	a := attempt{action: finding.ActionScale, version: version}
	read := func(p *phase) outcome {
		p.put(s.key, s.stored)
		return r.request(ctx, p, s, a, memory.Request{Verb: "get", Subresource: "scale"})
	}
	was := read(r.before).response
	if was == nil {
		return // The object never had a scale.
	}
	r.compare(s, a, func(p *phase) outcome {
		if !p.Resource(s.resource).Version(version).Scale {
			problem := fmt.Sprintf("The scale subresource of %s is gone, so kubectl scale and autoscalers get a 404", version)
			return outcome{refused: true, symptoms: []symptom{{id: finding.Refused, Cause: finding.Cause{Key: "scale"}, problem: problem, remedy: finding.ForChangedScale}}}
		}
		o := read(p)
		if o.response == nil {
			return o
		}
		for _, change := range jsontree.DiffByPosition(tree(was.Object).With("metadata", nil), tree(o.response.Object).With("metadata", nil)) {
			// A Scale leaves out zero replicas. What is new in its status harms nobody.
			if change.From != nil || change.Path.HasPrefix(jsontree.Fields("spec")) {
				problem := fmt.Sprintf("The scale subresource of %s showed %s as %s, and now as %s", version, change.Path, s.orUnset(change.From), s.orUnset(change.To))
				o.symptoms = append(o.symptoms, symptom{id: finding.Lost, Cause: finding.Cause{Key: "scale " + change.Path.String()}, problem: problem, remedy: finding.ForChangedScale})
			}
		}
		if len(o.symptoms) > 0 {
			return o
		}
		// A patch, since an update is refused while the object lacks its replicas field.
		write := mergePatch(fmt.Sprintf(`{"spec":{"replicas":%d}}`, replicasOf(tree(was.Object))))
		write.Subresource = "scale"
		return r.request(ctx, p, s, a, write)
	})
}

func replicasOf(scale *jsontree.Value) int64 {
	n, _ := scale.Get("spec").Get("replicas").Int()
	return n
}

func (s *subject) orUnset(v *jsontree.Value) string {
	if v == nil {
		return "unset"
	}
	return s.quote.Value(v)
}
