# A new item does not inherit its predecessor's error.
spec: {items: [{name: c}]}
