# Each weight follows its rule, and the tokens are still kept.
spec: {rules: [{}, {match: b, weight: 9}, {match: a}]}
