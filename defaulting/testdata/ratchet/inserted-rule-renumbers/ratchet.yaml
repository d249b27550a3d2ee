# A new rule does not end up with its neighbour's name.
defaults: [rule-names]
