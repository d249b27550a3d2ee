# A bound claim shrinks.
children: [claim]
to: {claim: {spec: {resources: {requests: {storage: 1Gi}}}}}
