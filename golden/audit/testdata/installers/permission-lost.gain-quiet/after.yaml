new permissions:
- ServiceAccount acme/operator may get, list secrets across the cluster
