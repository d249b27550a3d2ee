audit warnings:
- 'v2: The storage version was v1 and is now v2, so each object moves with its next write. Remedy: nothing, if that is meant; rewrite every object before a later release drops v1. [storage-moved]'
