# A number is no string.
to: [{file: deployment, replace: ["value: hunter2", "value: 4712"]}]
