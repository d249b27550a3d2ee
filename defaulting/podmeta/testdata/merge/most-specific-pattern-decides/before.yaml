allow: [example.com/*, example.com/secret-name, tie, exact*]
deny: ["*", example.com/secret*, tie, exact]
parents:
- labels: {example.com/team: a, example.com/secret: b, example.com/secret-name: c, other: d, tie: e, exact: f, exactly: g}
