check:
- 'version "" => ErrUnset (a pod template needs version 3.0.0 or later: version is not declared)'
- 'version " " => ErrUnset (a pod template needs version 3.0.0 or later: version is not declared)'
- 'version "latest" => ErrInvalid (a pod template needs version 3.0.0 or later: invalid version "latest": it is a tag that moves; write a release number such as 1.2.3)'
- 'version "2.4.8" => ErrTooOld (a pod template needs version 3.0.0 or later: version is too old: 2.4.8)'
- 'version "3.0.0-preview" => ErrTooOld (a pod template needs version 3.0.0 or later: version is too old: 3.0.0-preview)'
- version "3.0.0-amzn-0" => ok
- version "3.5" => ok
declare:
- version "" => "3.0.0" if used, "" if not
- version " " => "3.0.0" if used, " " if not
- version "latest" => "latest" if used, "latest" if not
- version "2.4.8" => "2.4.8" if used, "2.4.8" if not
- version "3.0.0-preview" => "3.0.0-preview" if used, "3.0.0-preview" if not
- version "3.0.0-amzn-0" => "3.0.0-amzn-0" if used, "3.0.0-amzn-0" if not
- version "3.5" => "3.5" if used, "3.5" if not
