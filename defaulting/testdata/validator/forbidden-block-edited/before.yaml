# The same words do not cover a change to what is forbidden.
spec: {args: [-worse]}
