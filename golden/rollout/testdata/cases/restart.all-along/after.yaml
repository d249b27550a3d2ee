warnings:
- 'App default/web: reconcile (before): spec.template.metadata.annotations[example.com/started]: Deployment default/web goes from "<time>" to "<time>", so its pods restart. It is so before the upgrade too. Remedy: keep the live value unless the parent''s spec changes; if it is a hash, take it with podmeta.Hash, which no release of k8s.io changes. [restart]'
