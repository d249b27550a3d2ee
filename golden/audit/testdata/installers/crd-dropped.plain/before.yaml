# Another installer may or may not prune.
plain: true
to: [{file: widgets, to: nowhere}]
