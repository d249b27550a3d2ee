# A Service keeps its address.
to: [{file: service, replace: ["spec:", "spec:\n  clusterIP: None"]}]
