// Package conversion converts a custom resource between its API versions without loss,
// and lets one admission handler serve them all.
//
// An old API version has no place for a newer one's fields, so whatever passes through it
// loses them. A [Converter] keeps each such field in an annotation of its own, and restores
// it on the way back, with no code of yours. If a client edits the object in between, the
// edit wins. A kept field follows its list item, and goes when that is removed.
//
// [FromCRD] builds a Converter from the CRD's schemas, with [Move] for what was renamed.
// [FromScheme] builds one from the Hub and Convertible types that controller-runtime asks
// for. [Handler] serves either as the conversion webhook:
//
//	converter, err := conversion.FromCRD(crd, conversion.Hub("v2"), conversion.Move("v1", "spec.size", "spec.replicas"))
//	handler, err := conversion.Handler(converter)
//	mgr.GetWebhookServer().Register("/convert", handler)
//
// Clients can drop and edit annotations, and the API server validates only the version that
// they use. So put the kind's admission webhooks behind [Converter.RouteMutating] and
// [Converter.RouteValidating], even if there is nothing to default or validate: they hold
// kept fields to the rules and rights of a direct write. defaulting.Register does that for you.
package conversion
