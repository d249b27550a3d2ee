# The Service leads to another port than the Pods have.
children: [deployment, service]
from:
  deployment: {spec: {template: {spec: {containers: [{name: web, ports: [{containerPort: 8080}]}]}}}}
  service: {spec: {ports: [{port: 80, targetPort: 8080}]}}
to: {service: {spec: {ports: [{port: 80, targetPort: 9}]}}}
