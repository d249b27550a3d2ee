check:
- 'version "" => ErrUnset (the feature needs a version before 2.0.0: version is not declared)'
- version "0.1" => ok
- version "2.0.0-rc.1" => ok
- 'version "2" => ErrTooNew (the feature needs a version before 2.0.0: version is too new: 2)'
declare:
- version "" => "" if used, "" if not
- version "0.1" => "0.1" if used, "0.1" if not
- version "2.0.0-rc.1" => "2.0.0-rc.1" if used, "2.0.0-rc.1" if not
- version "2" => "2" if used, "2" if not
