# A version is removed while one object is stored in it and another has a
# manager there. Both blockers are named.
objects:
- {metadata: {name: stored, uid: 0a}, spec: {size: 1}}
- {metadata: {name: managed}, spec: {size: 1}}
