# Turning on TLS brings a certificate, and nothing else.
defaults: [cert, tier]
