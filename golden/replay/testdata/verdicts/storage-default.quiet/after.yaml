audit warnings:
- 'v2: The storage version was v1 and is now v2, so each object moves with its next write. Remedy: ForStorageMove(v1). [storage-moved]'
