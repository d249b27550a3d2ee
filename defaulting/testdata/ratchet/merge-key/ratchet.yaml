# The Go type's patchMergeKey identifies an item.
defaults: [protocol]
