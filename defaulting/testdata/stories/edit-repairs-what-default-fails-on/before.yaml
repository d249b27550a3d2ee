# The re-run on the old version fails, so the edit is what made Default work.
steps:
- install: {defaults: [image]}
- apply: {version: "1"}
- install: {defaults: [error-for-version-1, image]}
- replace: {version: "3"}
