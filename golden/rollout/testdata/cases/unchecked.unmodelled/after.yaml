warnings:
- 'the operator: reconcile (after): A request was not answered: replay: the path "authorization.k8s.io/v1" is not modelled: only custom resources and the stored kinds of client-go are served, at their newest stable version; CRDs come from Release.Manifests. Also on: recreate children. Remedy: ForUnmodelledRequest. [unchecked]'
