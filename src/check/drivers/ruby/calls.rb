# Knight's Travails: calls a program on pairs of squares, and reports what it did.
# The format is in src/check/drivers/README.md.
module KnightsTravailsDriver
  MOST_OUTPUT = 5_000_000
  LONGEST_VALUE = 12_000
  MOST_ITEMS = 300
  MOST_VALUES = 20
  PARENTS = %w[parent previous prev predecessor].freeze
  LIBRARIES = [*RbConfig::CONFIG.values_at('rubylibprefix', 'rubyarchdir'), *(Gem.path if defined?(Gem))].freeze
  ARGUMENTS = { 2 => '{from}, {to}', 4 => '{x1}, {y1}, {x2}, {y2}' }.freeze

  # Ends the program where it is, and is no fault of the program's. Its message is what the program lacks.
  class Stop < Exception; end # rubocop:disable Lint/InheritException

  @write = $stdout.method(:write)
  @flush = $stdout.method(:flush)
  @printed = String.new
  @kept = []
  @missing_gems = []
  @typed = nil

  class << self
    attr_reader :printed

    def keep(value)
      @kept << value
      value
    end

    def capture(*texts)
      raise 'The call printed more than 5 MB. Is it in an endless loop?' if @printed.bytesize > MOST_OUTPUT

      texts.sum { |text| text.to_s.b.tap { |bytes| @printed << bytes }.bytesize }
    end

    # The next line of input. What came before it is a prompt, and no answer.
    def type
      raise Stop, 'someone to type' unless @typed
      raise Stop, '' if @typed.empty?

      take_printed
      "#{@typed.shift}\n"
    end

    def report(head, *fields)
      escaped = fields.map { |field| field.to_s.b.gsub(/[^ -~]|[%|]/n) { |byte| format('%%%02X', byte.ord) } }
      send_line("@knight #{head} #{escaped.join('|')}")
    end

    def send_line(line)
      @write.call("#{line}\n")
      @flush.call
    end

    # Ruby's own code comes from its libraries, or from places that are no files.
    def own?(file) = file && File.file?(file) && !File.expand_path(file).start_with?(*LIBRARIES)

    # The message, the line, the file, and what the program lacks here.
    def explain(error)
      return ['', '', '', error.message] if error.is_a?(Stop)
      return ['', '', '', ''] if error.is_a?(SystemExit) && error.success?
      return ['', '', '', 'a part of Ruby that a browser leaves out'] if error.is_a?(NotImplementedError) && RUBY_PLATFORM.include?('wasm')

      place = error.backtrace_locations&.find { |location| own?(location.path) }
      message = error.message.scrub.lines.first.to_s.strip.sub(/#<([\w:]+):0x.*/, 'an instance of \1')
      may_be_gems = error.is_a?(NameError) && !message.include?(' for nil') && @missing_gems.any?
      ["#{error.class}: #{message}"[0, 300], place&.lineno, place&.path, may_be_gems ? "the gem #{@missing_gems.join(' or ')}" : '']
    end

    def fields(value)
      return value.to_h.transform_keys(&:to_s) if value.is_a?(Hash) || value.is_a?(Struct)

      value.instance_variables.to_h { |name| [name[1..], value.instance_variable_get(name)] }
    end

    # The square that a value is or holds, if any.
    def square(value)
      return value if value.is_a?(Array) && value.size == 2 && value.all?(Integer)

      fields = fields(value)
      named = [%w[x y], %w[row col], %w[row column]].map { |names| fields.values_at(*names) }
      (named + fields.values).find { |pair| pair.is_a?(Array) && pair.size == 2 && pair.all?(Integer) }
    end

    # Unlike `inspect`, it does not follow a node through the whole graph.
    def show(value, depth = 0)
      case value
      when Array
        return '[]' if depth > 2

        "[#{value.first(MOST_ITEMS).map { |item| square(item)&.inspect || show(item, depth + 1) }.join(', ')}]"
      when Hash
        depth > 2 ? '{}' : "{#{value.first(MOST_VALUES).map { |key, item| "#{key}: #{show(item, depth + 1)}" }.join(', ')}}"
      when Struct then value.class.to_s
      else value.to_s
      end
    end

    # Each list of squares among other data, and the squares that a node's parents lead back through.
    def routes_in(value, depth = 0)
      is_list = value.is_a?(Array)
      return [show(value)] if is_list && value.any? && value.all? { |item| item.is_a?(String) || square(item) }

      chain = [value]
      chain.unshift(fields(chain.first).values_at(*PARENTS).compact.first) while chain.size < MOST_ITEMS && square(chain.first)
      parts = depth < 2 ? (is_list ? value : fields(value).values).first(MOST_VALUES) : []
      (chain.size == 1 || is_list ? [] : [show(chain.drop(1))]) + parts.flat_map { |part| routes_in(part, depth + 1) }
    end

    def take_printed
      text = @printed.force_encoding('UTF-8').scrub
      @printed = String.new
      text
    end

    def trouble_in
      yield
      ['', '', '', '']
    rescue StandardError, ScriptError, SystemExit, SystemStackError, NoMemoryError, Stop => e
      explain(e)
    end

    # Runs one call, and gives the fields of its report.
    def attempt(&call)
      take_printed
      @kept.clear
      trouble = trouble_in(&call)
      values = []
      trouble_in do
        values = @kept.compact.map { |value| show(value)[0, LONGEST_VALUE] }
        values += @kept.flat_map { |value| routes_in(value) }
      end
      returned, *others = values.uniq.first(MOST_VALUES)
      [take_printed, returned, *trouble, *others]
    end

    def takes?(method, count)
      kinds = method.parameters.map(&:first)
      required = kinds.count(:req)
      !kinds.include?(:keyreq) && count >= required && (kinds.include?(:rest) || count <= required + kinds.count(:opt))
    end

    # A class's own methods, with those that it inherits or includes from the program.
    def own_methods(owner, names = owner.public_instance_methods - Object.public_instance_methods)
      names.grep(/\w\z/).map { |name| owner.instance_method(name) }.select { |method| own?(method.source_location&.first) }
    end

    def own_modules(outer = Object)
      names = outer.constants(false).select { |name| own?(outer.const_source_location(name)&.first) }
      modules = names.map { |name| outer.const_get(name) }.grep(Module) - [self]
      modules.select { |inner| outer == Object || inner.name.start_with?("#{outer}::") }.flat_map { |inner| [inner, *own_modules(inner)] }
    end

    # For each way to make an object of the class: how that is written, and the arguments that a method then needs.
    def objects_of(owner)
      return [["Object.new.extend(#{owner})", ARGUMENTS]] unless owner.is_a?(Class)

      initializer = owner.instance_method(:initialize)
      ways = [[0, '', ARGUMENTS], [1, '({from})', { 1 => '{to}', **ARGUMENTS }], [1, '(8)', ARGUMENTS]]
      ways += ARGUMENTS.map { |count, text| [count, "(#{text})", { 0 => '' }] }
      ways.select { |count,| takes?(initializer, count) }.map { |_, text, arguments| ["#{owner}.new#{text}", arguments] }
    end

    def calls_of(methods, prefix, arguments = ARGUMENTS)
      methods.flat_map do |method|
        fitting = arguments.select { |count, _| takes?(method, count) }
        [[method.name, ''], *fitting.values.map { |text| [method.name, "#{prefix}#{method.name}(#{text})"] }]
      end
    end

    # The name of each of the program's methods, with each call of it that its parameters allow.
    def ways_to_call(scope)
      functions = own_methods(Object, Object.private_instance_methods + Object.public_instance_methods)
      ways = calls_of(functions.reject { |method| method.owner == Kernel }, '')
      scope.local_variables.each { |name| ways += calls_of(own_methods(scope.local_variable_get(name).class), "#{name}.") }
      own_modules.each do |owner|
        ways += calls_of(own_methods(owner.singleton_class), "#{owner}.")
        objects_of(owner).each { |object, arguments| ways += calls_of(own_methods(owner), "#{object}.", arguments) }
        next unless owner.is_a?(Class)

        fitting = ARGUMENTS.select { |count, _| takes?(owner.instance_method(:initialize), count) }
        ways += fitting.values.map { |text| [owner.name, "#{owner}.new(#{text})"] }
      end
      ways
    end
  end

  # $stdout is STDOUT, so what is sent to either is caught.
  $stdout.define_singleton_method(:write) { |*texts| KnightsTravailsDriver.capture(*texts) }
  %i[gets readline getch].each { |name| $stdin.define_singleton_method(name) { |*, chomp: false| KnightsTravailsDriver.type.then { |line| chomp ? line.chomp : line } } }
end

module Kernel
  def __knight_keep__(value) = KnightsTravailsDriver.keep(value)

  # A pause is for someone who watches.
  def sleep(*) = 0
  def gets(*, chomp: false) = $stdin.gets(chomp: chomp)
  module_function :__knight_keep__, :sleep, :gets
end
