# What the release gains is listed, and is no fault.
to: [{file: role, replace: ["resources: [pods]", "resources: [pods, secrets]"]}]
