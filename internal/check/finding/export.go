package finding

// Flat is a finding of the replay as its callers get it. It converts to replay.Finding.
type Flat struct{ ID, Object, Phase, Action, Path, Message, Remedy string }

// Export returns the lists of a report in a public type, and the objects of each finding. No list is nil.
func Export[F comparable](r Report, convert func(Flat) F) (failures, warnings, unjudged []F, affected map[F][]string) {
	affected = map[F][]string{}
	export := func(found []Finding) []F {
		exported := make([]F, len(found))
		for i, f := range found {
			exported[i] = convert(Flat{f.ID, f.Object, f.Phase, f.Action, f.Path.String(), f.Message(), f.Remedy})
			affected[exported[i]] = f.Objects
		}
		return exported
	}
	return export(r.Failures), export(r.Warnings), export(r.Unjudged), affected
}
