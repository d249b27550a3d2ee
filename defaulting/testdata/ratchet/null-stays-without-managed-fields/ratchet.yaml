# Only server-side apply leaves a null for an emptied block.
defaults: []
