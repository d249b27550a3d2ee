# kubectl apply leaves a webhook that the release has dropped.
plain: true
to: [{file: webhook, to: nowhere}]
