# The re-run on the old version fails, which does not show that the token came from the edit.
steps:
- install: {defaults: [image, token]}
- apply: {version: "1"}
- install: {defaults: [error-for-version-1, image, token]}
- patch: {metadata.labels.a: b}
- replace: {version: "3"}
