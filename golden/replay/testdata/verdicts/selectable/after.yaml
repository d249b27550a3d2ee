audit warnings:
- 'v1: spec.size: The field has left selectableFields, so a list or a watch that selects by it is refused. Remedy: keep it in selectableFields, and drop it in a new API version. [selectable-removed]'
