audit warnings:
- 'v1: spec.size: The field has left selectableFields, so a list or a watch that selects by it is refused. Remedy: ForRemovedSelectableField. [selectable-removed]'
