conditions:
- met: true
  type: Synced
- met: true
  type: Ready
