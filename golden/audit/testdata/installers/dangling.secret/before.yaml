# A Secret leaves the chart, and is still mounted.
filesOnly: true
to: [{file: secret, to: nowhere}]
