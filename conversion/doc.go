// Package conversion converts a custom resource between its API versions
// without loss and without restore code, and lets one admission handler serve
// them all.
//
// [FromCRD] builds a [Converter] from the schemas, with [Move] for what was
// renamed. [FromScheme] builds one from controller-runtime's Hub and
// Convertible types. [Handler] serves either as a conversion webhook.
//
// What the target version cannot hold travels in annotations, one for each
// lost leaf, and comes back by itself. An edit wins over a kept value, and a
// kept value follows its list item and dies with it.
//
// Clients can drop and edit annotations, so register [Converter.RouteMutating]
// for CREATE and UPDATE even if there is nothing to default: it takes kept
// values from the stored object instead.
package conversion
