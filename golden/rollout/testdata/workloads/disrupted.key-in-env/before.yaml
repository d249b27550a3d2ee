# A key that a variable reads goes.
children: [secret, deployment]
from: {deployment: {spec: {template: {spec: {containers: [{name: web, env: [{name: LOGIN, valueFrom: {secretKeyRef: {name: login, key: user}}}]}]}}}}}
to: {secret: {data: {user: null}}}
