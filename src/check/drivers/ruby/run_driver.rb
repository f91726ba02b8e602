# Runs a driver in ruby.wasm, as `ruby -e` would.
require 'rbconfig'

# RubyGems takes a second to load, and would only find these.
$LOAD_PATH.concat(Dir['/usr/local/lib/ruby/gems/*/gems/*/lib'])

# A browser starts no commands. A program calls these to clear the screen.
module Kernel
  def system(*) = true
  def `(_command) = ''
  module_function :system, :`
end

$stdout.sync = true
Dir.chdir(File.read('/folder'))
RubyVM::InstructionSequence.compile(File.read('/driver'), '-e').eval
