# Fixing the value needs no warning.
spec: {tier: gold, size: 1}
