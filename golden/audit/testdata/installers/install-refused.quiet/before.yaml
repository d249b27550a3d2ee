# A template may gain a label, and an image may change.
to: [{file: deployment, replace: ["tier: control", "tier: control, team: a", "operator:1", "operator:2"]}]
