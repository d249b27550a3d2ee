# A rule leaves the role, which the code may well not need.
to: [{file: role, replace: ["verbs: [get, list]}", "verbs: [get]}"]}]
