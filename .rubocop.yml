AllCops:
  TargetRubyVersion: 3.0
  NewCops: disable
  SuggestExtensions: false
