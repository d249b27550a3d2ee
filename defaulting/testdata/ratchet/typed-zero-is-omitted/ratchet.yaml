# A typed client's "" and {} say nothing.
defaults: [token, note]
