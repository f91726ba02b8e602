# Knight's Travails: calls your program on every pair of squares. Paste what this prints into the Test tab.
require 'stringio'

module KnightsTravailsDriver
  FIRST = 0 # 1 if your squares count from 1
  CALL = ENV.fetch('KNIGHT_CALL', '') # such as 'solve([x1, y1], [x2, y2])', if it is not found
  FILE = ENV.fetch('KNIGHT_FILE', nil)
  FOLDER = File.join(File.dirname(File.expand_path(FILE || __FILE__)), '')
  LIBRARIES = [RbConfig::CONFIG['rubylibprefix'], *Gem.path].freeze
  NAMES = [/^knights?_?(moves|travails?)$/i, /knight|travail/i, /path|route|bfs|search|solve/i, //].freeze
  EXAMPLE = /^(?!def |\s|.*=)\S.*\[\s*\d\s*,\s*\d\s*\]\s*,\s*\[\s*\d\s*,\s*\d\s*\]\)+\s*(#.*)?$/.freeze

  class Printed < StringIO
    def write(*) = size > 200_000 ? raise('The call printed more than 200 kB.') : super
  end

  class << self
    def report(head, *fields)
      escaped = fields.map { |field| field.to_s.scrub.gsub(/[%|\n\r]/) { |mark| format('%%%02X', mark.ord) } }
      STDOUT.puts "@knight #{head} #{escaped.join('|')}"
      STDOUT.flush
    end

    # Only the program's own methods are tried. Ruby's come from its libraries, or from places that are no files.
    def own?(place) = place && File.file?(place) && File.expand_path(place).then { _1.start_with?(FOLDER) && !_1.start_with?(*LIBRARIES) }

    def show(value)
      return "[#{value.first(300).map { |item| show(item) }.join(', ')}]" if value.is_a?(Array)
      return "[#{value.x}, #{value.y}]" if value.respond_to?(:x) && value.respond_to?(:y)

      value.is_a?(Hash) ? value.inspect[0, 5000] : value.to_s
    end

    def attempt
      $stdout = printed = Printed.new
      returned = yield
      [printed.string, show(returned), '', '']
    rescue Exception => e # rubocop:disable Lint/RescueException
      ['', '', "#{e.class}: #{e.message}"[0, 300], e.backtrace_locations&.find { |at| own?(at.absolute_path || at.path) }&.lineno]
    ensure
      $stdout = STDOUT
    end

    def compile(written) = TOPLEVEL_BINDING.eval("->(x1, y1, x2, y2) { #{written} }", '-e') # rubocop:disable Security/Eval

    def own_methods(owner, visibility)
      owner.send("#{visibility}_instance_methods", false).select { |name| own?(owner.instance_method(name).source_location&.first) }
    end

    def candidates
      classes = (Object.constants - [:KnightsTravailsDriver]).select { |name| own?(Object.const_source_location(name)&.first) }
      classes = classes.map { |name| Object.const_get(name) }.grep(Module)
      ['[x1, y1], [x2, y2]', 'x1, y1, x2, y2'].flat_map do |args|
        own_methods(Object, :private).map { |name| [name, "#{name}(#{args})"] } +
          classes.flat_map { |owner| calls_of(owner, args) }
      end
    end

    def calls_of(owner, args)
      forms = ["new.%s(#{args})", "new(#{args}).%s", 'new([x1, y1]).%s([x2, y2])', "new([x1, y1]).%s(#{args})"]
      own_methods(owner.singleton_class, :public).map { |name| [name, "#{owner}.#{name}(#{args})"] } +
        own_methods(owner, :public).grep(/\w$/).product(forms).map { |name, form| [name, "#{owner}.#{format(form, name)}"] } +
        [[owner.name, "#{owner}.new(#{args})"]]
    end

    def find_call
      found = candidates.sort_by.with_index { |(name, _), place| [NAMES.index { |pattern| pattern.match?(name) }, place] }
      fallback = nil
      found.each do |name, written|
        report('try', written)
        # A right route from [2,3] to [5,6] settles it. A dump or a wrong route only names the target among others.
        digits = attempt { compile(written).call(2, 3, 5, 6) }.first(2).join.gsub(/#<.*?>|\D/, '')
        plausible = digits != '2356' && digits.include?('56') && digits.match?(/35|44|\d{8}/)
        return written if digits.match?(/23(35|44)56/) || (plausible && NAMES.first.match?(name))

        fallback ||= written if plausible
      end
      fallback || found.find { |name, _| NAMES.first.match?(name) }&.last
    end

    def run
      # The program's own example calls could use up its state before the first test.
      loaded = FILE && attempt { TOPLEVEL_BINDING.eval(File.read(FILE, mode: 'r:bom|utf-8').scrub.gsub(EXAMPLE, ''), File.expand_path(FILE)) && nil } # rubocop:disable Security/Eval
      written = CALL.empty? ? find_call : CALL
      return loaded && !loaded[2].empty? && report('fail', *loaded.last(2)) unless written

      report('call', written)
      call = compile(written)
      asked = ENV.fetch('KNIGHT_PAIRS', '').split.map { |pair| pair.chars.map(&:to_i) }
      (FILE ? asked : (FIRST..FIRST + 7).to_a.repeated_permutation(4)).each do |pair|
        report(pair.join(','), *attempt { call.call(*pair) })
      end
    end
  end
end

KnightsTravailsDriver.run
KnightsTravailsDriver.report('done')
