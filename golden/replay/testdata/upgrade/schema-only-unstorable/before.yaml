# Without its conversion webhook, an object cannot even be created.
objects:
- spec: {size: 1}
