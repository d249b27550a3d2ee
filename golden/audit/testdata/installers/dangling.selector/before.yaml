# The Service selects no Pod.
to: [{file: service, replace: ["app: manager", "app: webhook"]}]
