# The next Deployment lacks a flag.
children: [deployment]
both: [creates-only]
from: {deployment: {spec: {template: {spec: {containers: [{name: web, args: [--tls, --workers=4]}]}}}}}
to: {deployment: {spec: {template: {spec: {containers: [{name: web, args: [--workers=4]}]}}}}}
