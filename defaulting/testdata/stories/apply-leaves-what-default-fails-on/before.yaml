# The image follows the plan, or the version, for which Default now fails.
steps:
- install: {defaults: [image-follows-plan]}
- {apply: {size: 1}, metadata: {labels: {plan: old}}}
- install: {defaults: [error-for-old-plan, image-follows-plan]}
- {apply: {size: 1}, metadata: {labels: {plan: new}}}
- install: {defaults: [image-follows]}
- apply: {version: "1"}
- install: {defaults: [error-for-version-1, image-follows]}
- apply: {version: "2"}
