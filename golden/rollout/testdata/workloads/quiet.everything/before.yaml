# Nothing changes.
children: [deployment, job, cronjob, pod, service, secret, configmap, claim, budget, autoscaler]
