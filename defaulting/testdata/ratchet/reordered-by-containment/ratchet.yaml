# Names that came from positions follow their rules.
defaults: [rule-names]
