# The default of rollingUpdate has no manager, so an apply does not remove it.
to: [{file: deployment, replace: ["spec:\n  selector", "spec:\n  strategy: {type: Recreate}\n  selector"]}]
