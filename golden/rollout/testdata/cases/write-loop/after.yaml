findings:
- 'App default/web: reconcile (after): metadata.annotations[example.com/pass]: There is no rest after 50 rounds: Deployment default/web is changed again and again. Also on: recreate children. Remedy: ForWriteLoop. [write-loop]'
