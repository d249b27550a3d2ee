# An apply leaves pruning off, and then the defaults are refused.
args: upgrade --cluster --to - --schema-only
installed: ["  scope:", "  preserveUnknownFields: true\n  scope:"]
next: ["color: {type: string}", "color: {type: string, default: red}"]
