# Converted to v2, this shows no null and needs no change. The API server still
# holds the null, and goes on with it unless the webhook returns a patch.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {size: 1, tuning: null}
