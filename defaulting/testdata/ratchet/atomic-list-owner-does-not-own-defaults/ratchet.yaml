# Owning the rules is not owning their names.
defaults: [rule-names]
