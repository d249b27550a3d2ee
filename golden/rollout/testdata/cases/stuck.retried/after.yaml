findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: the last step fails. Also on: recreate children. Remedy: handle the objects as the earlier release left them; if the error is for want of another party, play that in Options.World. [stuck]'
