findings:
- 'App default/web: reconcile (after): metadata.annotations[example.com/pass]: There is no rest after 50 rounds: Deployment default/web is changed again and again. Also on: recreate children. Remedy: write only when something differs, and compare with the object as the API server returns it, defaults included. [write-loop]'
