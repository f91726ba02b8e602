# Follows calls.rb and trace.rb. It loads a program and carries out the job on standard input, which program/run/job.rs writes.
require 'json'

# Ruby 3.2 and later do this themselves.
autoload :Set, 'set'

module KnightsTravailsDriver
  JOB = JSON.parse($stdin.read)
  FOLDER = File.dirname(JOB['entry'])
  PROGRAM_GLOBALS = JOB['sources'].values.join.scan(/\$[a-z]\w*/).uniq - global_variables.map(&:to_s)

  class << self
    attr_accessor :missing_gems

    def reach_example(scope)
      @example_scope ||= scope
      raise Stop, ''
    end

    def forget_program
      $LOADED_FEATURES.reject! { |file| own?(file) }
      own_constants = Object.constants.select { |name| own?(Object.const_source_location(name)&.first) }
      own_constants.each { |name| Object.send(:remove_const, name) }
      main = TOPLEVEL_BINDING.receiver
      main.instance_variables.each { |name| main.remove_instance_variable(name) }
      PROGRAM_GLOBALS.each { |name| TOPLEVEL_BINDING.eval("#{name} = nil") }
    end

    def start_afresh
      forget_program if @scope
      @scope = TOPLEVEL_BINDING.dup
      @example_scope = nil
      @scope.eval(JOB['sources'][JOB['entry']], JOB['entry'])
    rescue LocalJumpError
      # A file may end itself with `return`.
    end

    # Runs the program to its end, or to its example.
    def load_program
      trouble = trouble_in { start_afresh }
      report('fail', *trouble) unless trouble.join.empty?
    end

    # Runs the program as a command, with these lines of input and these arguments.
    def run_whole(typed, arguments)
      @typed = typed
      ARGV.replace(arguments)
      $PROGRAM_NAME = JOB['entry']
      start_afresh
      nil
    ensure
      @typed = nil
      ARGV.clear
      $PROGRAM_NAME = '-e'
    end

    def traced(&call) = JOB['trace'] ? Tracer.new(JOB['trace'], PROGRAM_GLOBALS).trace(&call) : yield

    def ask(statements)
      example_file = JOB['example_file']
      JOB['pairs'].each_with_index do |values, place|
        if place.zero? || JOB['is_each_afresh']
          load_program
          break if example_file && !@example_scope

          report('ready')
        end
        filling = JOB['placeholders'].zip(values).to_h
        filled = statements.map { |statement| statement.gsub(/__KNIGHT_\w+?__/, filling) }
        fields = attempt { traced { filled.each { |code| (@example_scope || @scope).eval(code, example_file || '(call)') } } }
        report(values.first(4).join(','), *fields)
      end
    end

    def run
      $PROGRAM_NAME = JOB['entry'] if JOB['is_main']
      $LOAD_PATH.push(FOLDER, File.join(FOLDER, 'lib'))
      if JOB['runs_whole']
        report('ready')
        report(JOB['pairs'][0].join(','), *attempt { traced { run_whole([], []) } })
      elsif JOB['calls'].empty?
        load_program
        ways_to_call(@scope).each { |name, call| report('has', name, call) }
      end
      JOB['calls'].each { |statements| ask(statements) }
      report('done')
    end
  end
end

# Ruby asks this for the code of each file that is required.
def (RubyVM::InstructionSequence).load_iseq(path)
  source = KnightsTravailsDriver::JOB['sources'][path]
  compile(source, path, path) if source
end

class Object
  private

  def __knight_example__(scope) = KnightsTravailsDriver.reach_example(scope)

  def __knight_run__(typed, arguments) = KnightsTravailsDriver.run_whole(typed, arguments)

  def require(name)
    super
  rescue LoadError
    raise unless KnightsTravailsDriver.own?(caller_locations.find { |place| place.path != '-e' }&.path)

    # `require './board'` depends on the folder that the program's author ran it from.
    if name.start_with?('.')
      folder = KnightsTravailsDriver::FOLDER
      places = [folder, File.dirname(folder)].map { |base| File.expand_path(name, base) }
      return super(places.find { |place| File.file?(place) || File.file?("#{place}.rb") } || name)
    end
    # A gem is often required and never used, and a debugger always is.
    KnightsTravailsDriver.missing_gems |= [name] unless name.match?(/pry|debug/)
    false
  end
end

KnightsTravailsDriver.run
